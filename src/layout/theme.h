/* What each role looks like. */
#ifndef LAYOUT_THEME_H
#define LAYOUT_THEME_H

#include "layout/scene.h"

enum { SHADE_COUNT = 5 };

typedef struct {
    const char *name;
    Colour background, grid, axis;
    Colour shades[SHADE_COUNT]; /* each farther from the background than the last, after grey */
    Colour roles[ROLE_COUNT];
} Theme;

extern const Theme themes[];
extern const size_t theme_count;

/* The first theme for NULL or an unknown name. */
const Theme *theme_named(const char *name);

Colour theme_shade(const Theme *theme, int shade);

/* The role's colour, deepened as far as a contrast of 4.5:1 on `backdrop` needs. */
Colour theme_text(const Theme *theme, Role role, Colour backdrop);

/* `em` is the size of the type that the line goes with. */
Pen theme_pen(const Theme *theme, Role role, Stroke stroke, double em);

Shape role_shape(Role role);

#endif
