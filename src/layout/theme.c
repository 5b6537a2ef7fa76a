#include "layout/theme.h"

#include "base/text.h"

#include <string.h>

/* The roles: ink, guide, target, construction, then the shots. */
const Theme themes[] = {
    {.name = "light",
     .background = 0xFFFFFF,
     .grid = 0xE9EBEE,
     .axis = 0x50555C,
     .shades = {0xF1F2F3, 0xE7F6EF, 0xCBEBDC, 0xB6E2CD, 0xA3D9BF},
     .roles = {0x1C1F24, 0x70757D, 0xEE6A00, 0x00835A, 0x62259D, 0x1273C4, 0xC2185B, 0x00797F,
               0x7A5230, 0x5C7A00, 0x283593, 0xC62828, 0x455A64, 0xA23BB8, 0x8A6D00, 0x1B5E20}},
    {.name = "dark",
     .background = 0x14171C,
     .grid = 0x292E36,
     .axis = 0xA9B0BA,
     .shades = {0x20242A, 0x172B26, 0x1A3C31, 0x1D493A, 0x205643},
     .roles = {0xEEF0F3, 0x9AA1AB, 0xFF9A33, 0x45D19E, 0xC096FF, 0x55B4FF, 0xFF80AB, 0x4DD9DF,
               0xD2B090, 0xB5D94C, 0x94A3FF, 0xFF7B72, 0xAEC3CE, 0xEE9DF5, 0xEBD252, 0x86DB8A}},
    {.name = "print",
     .background = 0xFFFFFF,
     .grid = 0xE4E4E4,
     .axis = 0x333333,
     .shades = {0xF7F7F7, 0xE8E8E8, 0xD4D4D4, 0xC4C4C4, 0xB6B6B6},
     .roles = {0x000000, 0x6E6E6E, 0x7A7A7A, 0x4A4A4A, 0x000000, 0x303030, 0x000000, 0x303030,
               0x000000, 0x303030, 0x555555, 0x555555, 0x555555, 0x555555, 0x555555, 0x555555}},
};

const size_t theme_count = COUNT_OF(themes);

/* The gaps are small, so that from the back of a room each is still a line. */
static const double shot_dashes[MAX_SHOTS][MAX_DASHES] = {
    {9, 1},
    {3.2, 1},
    {7, 1, 1.2, 1},
    {1.2, 0.9},
    {7, 1, 1.2, 1, 1.2, 1},
    {18, 1.2},
    {10, 1, 3.5, 1},
    {3.2, 1, 1.2, 1},
    {14, 1, 1.2, 1, 1.2, 1, 1.2, 1},
    {4, 1, 4, 1, 1.2, 1},
    {13, 1, 3, 1, 3, 1},
    {3.2, 1, 1.2, 1, 1.2, 1},
};

const Theme *theme_named(const char *name) {
    for (size_t i = 0; name != NULL && i < theme_count; i++) {
        if (text_equal_any_case(name, themes[i].name)) {
            return &themes[i];
        }
    }
    return &themes[0];
}

Colour theme_shade(const Theme *theme, int shade) {
    return theme->shades[shade < 0 ? 0 : shade < SHADE_COUNT ? shade : SHADE_COUNT - 1];
}

static double channel(Colour colour, unsigned shift) {
    return (double)((colour >> shift) & 0xFFU) / 255;
}

/* A cubic stands in for the sRGB curve's pow, which differs between platforms. */
static double linear_light(double value) {
    return value * (value * (value * 0.305306 + 0.682171) + 0.012523);
}

static double luminance(Colour colour) {
    return 0.2126 * linear_light(channel(colour, 16)) + 0.7152 * linear_light(channel(colour, 8)) +
           0.0722 * linear_light(channel(colour, 0));
}

static Colour mixed(Colour colour, double grey, double share) {
    Colour mix = 0;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        double value = channel(colour, shift) * (1 - share) + grey * share;
        mix |= (Colour)(255 * value + 0.5) << shift;
    }
    return mix;
}

Colour theme_text(const Theme *theme, Role role, Colour backdrop) {
    enum { STEPS = 40 };
    const double wanted = 4.6; /* with room for the cubic's error */
    double behind = luminance(backdrop) + 0.05;
    Colour colour = theme->roles[role];
    for (int step = 1; step <= STEPS; step++) {
        double text = luminance(colour) + 0.05;
        if (greater(text, behind) >= wanted * lesser(text, behind)) {
            break;
        }
        colour = mixed(theme->roles[role], behind > 0.25 ? 0 : 1, (double)step / STEPS);
    }
    return colour;
}

Pen theme_pen(const Theme *theme, Role role, Stroke stroke, double em) {
    static const Pen strokes[] = {
        [STROKE_MAIN] = {.width = 0.185},
        [STROKE_SOLID] = {.width = 0.185},
        [STROKE_HEAVY_DASHED] = {.width = 0.185, .dashes = {2.6, 1.6}},
        [STROKE_THIN] = {.width = 0.075},
        [STROKE_DASHED] = {.width = 0.095, .dashes = {4.5, 2.8}},
        [STROKE_DOTTED] = {.width = 0.1, .dashes = {1, 1.8}},
    };
    Pen pen = strokes[stroke];
    pen.colour = theme->roles[role];
    pen.width = greater(pen.width * em, 0.9);
    if (stroke == STROKE_MAIN && role >= ROLE_SHOT) {
        memcpy(pen.dashes, shot_dashes[role - ROLE_SHOT], sizeof pen.dashes);
    }
    return pen;
}

Shape role_shape(Role role) {
    static const Shape shapes[] = {SHAPE_CIRCLE,   SHAPE_DIAMOND, SHAPE_WEDGE,
                                   SHAPE_PENTAGON, SHAPE_SQUARE,  SHAPE_TRIANGLE};
    if (role < ROLE_SHOT) {
        return role == ROLE_TARGET ? SHAPE_SQUARE : SHAPE_CIRCLE;
    }
    return shapes[(size_t)(role - ROLE_SHOT) % COUNT_OF(shapes)];
}
