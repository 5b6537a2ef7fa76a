/* Figure to scene: arranges the panels, chooses ticks, clips, and places the labels. */
#ifndef LAYOUT_LAYOUT_H
#define LAYOUT_LAYOUT_H

#include "figure/figure.h"
#include "layout/scene.h"

/* Measures one line of text, in pixels at scale 1. */
typedef struct {
    double (*width)(void *context, const char *text, double size, bool bold);
    void *context;
} TextRuler;

/* What one frame hands to the next, so that axes, type and labels stay put. */
typedef struct LayoutMemory LayoutMemory;

LayoutMemory *layout_memory_new(Arena *arena);

/* Lays out any figure, in `arena`; the scene may point into the figure. The same figure gives the
 * same scene. `memory` is NULL for a still figure. */
Scene layout_figure(Arena *arena, const Figure *figure, TextRuler ruler, LayoutMemory *memory);

#endif
