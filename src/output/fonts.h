/* The system's fonts, through pango. Several threads may measure and draw with one Fonts. */
#ifndef OUTPUT_FONTS_H
#define OUTPUT_FONTS_H

#include "layout/layout.h"

typedef struct Fonts Fonts;

/* NULL, with an error that says what to install, where the system has no font. */
Fonts *fonts_open(Error *error);
void fonts_close(Fonts *fonts);

TextRuler fonts_ruler(Fonts *fonts);

/* Adds a warning that names the characters of the scene that no font has. */
void fonts_check_glyphs(Fonts *fonts, Arena *arena, Scene *scene);

#endif
