/* A panel's box, with its ticks, grid and axis titles around it. */
#ifndef LAYOUT_AXES_H
#define LAYOUT_AXES_H

#include "layout/sheet.h"

/* How a panel's room is shared out. The frames of a sequence keep it. */
typedef struct {
    Box extent; /* the box and all that is written around it */
    Box box;
    double x_title_band, y_title_band;
} AxesFrame;

typedef struct {
    AxesFrame frame;
    const char *x_title, *y_title;
} Axes;

/* Finds the largest box in `room`, and fills in the ranges and ticks of `placed`. */
Axes axes_arrange(const Sheet *sheet, const Panel *panel, Box room, ScenePanel *placed);

/* The same in a frame that is already settled. */
Axes axes_in_frame(const Sheet *sheet, const Panel *panel, AxesFrame frame, ScenePanel *placed);

/* The grid leaves gaps for the boxes that are to hold text. */
void axes_draw_grid(const Sheet *sheet, size_t panel, const Box *gaps, size_t gap_count);
void axes_draw(const Sheet *sheet, size_t panel, const Axes *axes);

#endif
