/* Runs the real gnuplot: directly, and without the user's start-up files. */
#ifndef OUTPUT_GNUPLOT_H
#define OUTPUT_GNUPLOT_H

#include "base/buffer.h"

/* Adds to `out` what the script writes to standard output. */
bool gnuplot_run(const Buffer *script, Buffer *out, Error *error);

#endif
