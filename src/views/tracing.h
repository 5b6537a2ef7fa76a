/* Turns a curve into points: close together where it bends inside a window, and few elsewhere. */
#ifndef VIEWS_TRACING_H
#define VIEWS_TRACING_H

#include "views/stage.h"

typedef struct {
    Arena *arena;
    /* The curve's point for a parameter; not finite where the curve has a gap. */
    Point (*at)(const void *context, double parameter);
    const void *context;
    Window window;
    Points points; /* so far, with one that is not finite for each gap */
    double reached;
    Point last;
    int splits; /* counted to bound the work */
} Tracing;

/* Extends the curve to a later parameter; the first call starts it. Steps must be short enough to
 * hold no more than one bend, and one end of a gap. */
void trace_to(Tracing *tracing, double parameter);

/* Adds `more` to `lines`, with a gap between them. */
void lines_join(Arena *arena, Points *lines, const Points *more);

/* From a point to its shares of the window's width and height, and back. */
Point window_shares(Window window, Point point);
Point window_point(Window window, Point shares);

#endif
