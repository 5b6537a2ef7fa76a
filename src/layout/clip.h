/* Data to the page, cut to a panel's window. Cutting comes first and in doubles, because far
 * points overflow the page's coordinates, and cairo misplaces them. */
#ifndef LAYOUT_CLIP_H
#define LAYOUT_CLIP_H

#include "layout/scene.h"

/* True on the edge too, give or take rounding. */
bool window_holds(const ScenePanel *panel, Point data);

/* The visible pieces, each of two points or more. A point that is not finite breaks the line. */
Pieces clip_line(Arena *arena, const ScenePanel *panel, const Points *points);

/* The visible part of a ring; it has no points if there is none. */
Points clip_ring(Arena *arena, const ScenePanel *panel, const Points *ring);

/* What is left of lines on the page once the parts inside `gap` are taken out. */
Pieces pieces_outside(Arena *arena, const Pieces *pieces, Box gap);

#endif
