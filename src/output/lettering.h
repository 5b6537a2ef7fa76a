/* Draws a scene's text with cairo. Safe from several threads at once. */
#ifndef OUTPUT_LETTERING_H
#define OUTPUT_LETTERING_H

#include "output/fonts.h"

#include <cairo.h>

/* Both draw in the current source, from the origin along +x. */

/* As glyphs that keep their characters, for vector formats. */
void lettering_show(Fonts *fonts, cairo_t *cairo, const char *text, double size, bool bold);

/* As pixels, for a context whose units are pixels and whose origin is on one. */
void lettering_stamp(Fonts *fonts, cairo_t *cairo, const char *text, double size, bool bold);

#endif
