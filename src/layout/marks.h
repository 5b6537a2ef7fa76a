/* Marks. No hit is ever hidden: one outside the window becomes an arrow at the edge, and one on
 * top of another becomes a ring around it. */
#ifndef LAYOUT_MARKS_H
#define LAYOUT_MARKS_H

#include "layout/plot.h"

/* Fills in `plot->placed->marks`, once the plot has its lines. */
void marks_project(const Plot *plot);
void marks_draw(const Plot *plot, bool moving);

/* A mark as it looks by itself, for a key. */
Path mark_sample(const Sheet *sheet, const Mark *mark, Point at, double size);

#endif
