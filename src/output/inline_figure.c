#include "output/inline_figure.h"

#include "output/gif.h"
#include "output/svg.h"

#include <glib.h>

/* In pixels. */
#define WIDEST_IMAGE 2400.0
#define NARROWEST_IMAGE 300.0

#define SHRINKING 0.9

/* With its few colours, a GIF of a figure has less than half the bytes of a PNG. */
static bool add_gif(const Scene *scene, Fonts *fonts, Buffer *out, Error *error) {
    Raster raster = {0};
    if (!raster_draw(&raster, scene, fonts, error)) {
        raster_free(&raster);
        return false;
    }
    GifWriter *gif = gif_open(buffer_sink(out));
    bool added = gif_add_frame(gif, &raster, 0, error);
    raster_free(&raster);
    return gif_close(gif, error) && added;
}

static bool add_image(const Scene *scene, Fonts *fonts, double width, Buffer *out, Error *error) {
    Scene shrunk = *scene;
    shrunk.scale = width / scene->width;
    Buffer gif = {0};
    bool drawn = add_gif(&shrunk, fonts, &gif, error);
    if (drawn) {
        char *base64 = g_base64_encode((const guchar *)gif.bytes, gif.length);
        svg_write_image(scene, arena_printf(scene->arena, "data:image/gif;base64,%s", base64), out);
        g_free(base64);
    }
    buffer_free(&gif);
    return drawn;
}

bool inline_figure_write(const Scene *scene, Fonts *fonts, size_t room, Buffer *out, Error *error) {
    Buffer figure = {0};
    svg_write(scene, &figure);
    bool drawn = true;
    double width = clamped(scene->width, NARROWEST_IMAGE, WIDEST_IMAGE);
    while (drawn && figure.length > room && width >= NARROWEST_IMAGE) {
        buffer_clear(&figure);
        drawn = add_image(scene, fonts, width, &figure, error);
        width *= SHRINKING;
    }
    buffer_append(out, figure.bytes, figure.length);
    buffer_free(&figure);
    return drawn;
}
