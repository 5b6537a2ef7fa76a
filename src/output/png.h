/* PNG files. cairo's own writer would take most of the time of a whole run. */
#ifndef OUTPUT_PNG_H
#define OUTPUT_PNG_H

#include "base/buffer.h"
#include "output/raster.h"

/* Adds an opaque RGB image to `out`. The same pixels give the same bytes on any thread. */
bool png_write(const Raster *raster, Buffer *out, Error *error);

#endif
