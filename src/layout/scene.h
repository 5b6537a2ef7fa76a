/* A picture in page space: pixels at scale 1, from the top left. */
#ifndef LAYOUT_SCENE_H
#define LAYOUT_SCENE_H

#include "figure/figure.h"

typedef struct {
    double width, height;
    double scale;
    const char *title;
    const char *description;
    Texts warnings;
} Scene;

#endif
