/* Looping GIF files, through giflib. A frame holds only the pixels that changed, in a palette of
 * its own. */
#ifndef OUTPUT_GIF_H
#define OUTPUT_GIF_H

#include "base/buffer.h"
#include "output/raster.h"

typedef struct GifWriter GifWriter;

GifWriter *gif_open(ByteSink sink);

/* Every frame has the size of the first. */
bool gif_add_frame(GifWriter *gif, const Raster *raster, double seconds, Error *error);

/* Finishes the file and frees the writer; call it after a failure too. */
bool gif_close(GifWriter *gif, Error *error);

#endif
