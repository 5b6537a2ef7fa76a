/* A figure to stand inside a web page, in a limited number of bytes. */
#ifndef OUTPUT_INLINE_FIGURE_H
#define OUTPUT_INLINE_FIGURE_H

#include "base/buffer.h"
#include "output/fonts.h"

/* Adds an <svg> element: the drawing itself if that fits in `room` bytes, and otherwise the
 * sharpest image of it that does. No image is narrower than 300 pixels, even to fit. */
bool inline_figure_write(const Scene *scene, Fonts *fonts, size_t room, Buffer *out, Error *error);

#endif
