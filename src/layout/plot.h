/* A panel's regions, lines and marks, as shapes on the page. */
#ifndef LAYOUT_PLOT_H
#define LAYOUT_PLOT_H

#include "layout/sheet.h"

/* A series. */
typedef struct {
    Pieces pieces;
    Pen pen;
    bool has_head;
    Point head[3]; /* the tip first */
} Trace;

typedef struct {
    const Sheet *sheet;
    size_t number;
    const Panel *panel;
    ScenePanel *placed;
    Pieces *regions; /* one for each of the panel's */
    Trace *traces;   /* one for each series */
    Colour backdrop; /* the hardest that text in the box may have to be read on */
} Plot;

/* For a panel whose box and ranges are settled. Fills in its marks. */
Plot plot_project(const Sheet *sheet, size_t number);

/* Breaks the moving lines where they would run through a text. */
void plot_make_way(const Plot *plot, Box text);

void plot_draw_regions(const Plot *plot);

/* The lines and marks that stand still, or those that move. */
void plot_draw(const Plot *plot, bool moving);

#endif
