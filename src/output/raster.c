#include "output/raster.h"

#include "output/paint.h"

#include <stdlib.h>

bool raster_draw(Raster *raster, const Scene *scene, Fonts *fonts, Error *error) {
    int width = scene_pixel_width(scene);
    int height = scene_pixel_height(scene);
    if ((double)width * height > MAX_PIXELS) {
        return refuse(error, "a picture of %d by %d has more than the limit of %d pixels", width,
                      height, MAX_PIXELS);
    }
    if (raster->width != width || raster->height != height) {
        raster_free(raster);
        *raster = (Raster){width, height,
                           reallocate(NULL, (size_t)width * (size_t)height, sizeof(uint32_t))};
    }
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((unsigned char *)raster->pixels, CAIRO_FORMAT_RGB24,
                                            width, height, width * (int)sizeof(uint32_t));
    cairo_t *cairo = cairo_create(surface);
    paint_scene(&(Painter){cairo, fonts, scene->scale, .in_pixels = true}, scene);
    cairo_status_t status = cairo_status(cairo);
    cairo_destroy(cairo);
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
    return status == CAIRO_STATUS_SUCCESS ||
           failure(error, "cairo could not draw the picture: %s", cairo_status_to_string(status));
}

void raster_free(Raster *raster) {
    free(raster->pixels);
    *raster = (Raster){0};
}
