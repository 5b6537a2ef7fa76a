/* A gnuplot script that draws the same picture as the scene. */
#ifndef OUTPUT_GNUPLOT_SCRIPT_H
#define OUTPUT_GNUPLOT_SCRIPT_H

#include "base/buffer.h"
#include "layout/scene.h"

typedef enum { TERMINAL_PNG, TERMINAL_SVG, TERMINAL_PDF } Terminal;

typedef struct {
    Terminal terminal;
    const char *data_file; /* or NULL to put the data in the script */
    const char *output;    /* or NULL for standard output */
} ScriptTarget;

void script_write(const Figure *figure, const Scene *scene, ScriptTarget target, Buffer *out);

#endif
