/* Shows places in the world on a panel: the plane they are seen in, and the window around them. */
#ifndef VIEWS_PLANE_H
#define VIEWS_PLANE_H

#include "views/stage.h"

typedef enum { PLANE_XY, PLANE_XZ, PLANE_YZ } Plane;

typedef LIST_OF(aim_vec) Places;

/* The user's --plane, or the one in which `places` spread out most from the first two of them,
 * which should be where the gun and the target start. */
Plane plane_for(const Scenario *scenario, const Places *places);

Point plane_point(Plane plane, aim_vec place);

/* Its part along the axis that the plane leaves out. */
double plane_depth(Plane plane, aim_vec place);

/* Whether `places` differ along the axis that the plane leaves out. */
bool plane_flattens(Plane plane, const Places *places);

/* As --plane spells it. */
const char *plane_name(Plane plane);

/* "x", "y" or "z": the axis that the plane leaves out. */
const char *plane_lost_axis(Plane plane);

/* "from above" or "from the side". Up is against gravity, and otherwise +z. */
const char *plane_viewpoint(Plane plane, aim_vec gravity);

/* The least window that holds all the finite points. */
Window window_around(const Points *points);

/* The longer of its two sides. */
double window_size(Window window);

/* Sets a window of equal aspect that holds `points`, with room for labels on every side. */
void frame_points(Stage *stage, Panel *panel, const Points *points);

void title_plane_axes(Stage *stage, Panel *panel, Plane plane);

Series *add_circle(Stage *stage, Panel *panel, Series style, Point centre, double radius);

#endif
