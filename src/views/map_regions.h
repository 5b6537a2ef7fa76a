/* Shades one shot's map, and draws and names the edges of its regions. */
#ifndef VIEWS_MAP_REGIONS_H
#define VIEWS_MAP_REGIONS_H

#include "views/plane.h"

/* The panel's window must be set. Returns a remark on what the shading leaves out, or NULL. */
const char *draw_regions(Stage *stage, Panel *panel, const ShotStudy *shot, Plane plane);

#endif
