/* From -o and --format to files. */
#ifndef CLI_OUTPUTS_H
#define CLI_OUTPUTS_H

#include "cli/command.h"
#include "output/format.h"

typedef struct {
    const char *path;
    const char *extension; /* in lower case */
    const Format *format;  /* NULL for one of the command's own formats */
} Output;

typedef LIST_OF(Output) Outputs;

/* Checks every -o before any work is done. `own_formats` lists, with commas, the extensions that
 * the command writes by itself; it may be NULL. */
bool outputs_plan(const Job *job, const char *own_formats, Outputs *outputs);

/* Lays the figure out once, warns of what it lacks, and writes it to each output that has a still
 * format. */
bool outputs_draw(const Job *job, const Figure *figure, const Outputs *outputs);

#endif
