/* A text file as a stream of lines: UTF-8 or UTF-16, with any kind of line end. */
#ifndef INPUT_LINES_H
#define INPUT_LINES_H

#include "base/buffer.h"

#include <iconv.h>
#include <stdio.h>

/* Start with lines_open, or as {.file, .name, .error} for a stream that is open already. */
typedef struct {
    FILE *file;
    const char *name; /* as messages give it */
    Error *error;
    long most_lines;   /* a limit, or 0 */
    size_t most_bytes; /* a limit, or 0; a file that has one is read whole */
    long number;       /* of the last line given, from 1 */

    Buffer text; /* UTF-8, of which `used` bytes are given out */
    size_t used;
    bool begun, ended;
    bool is_wide;      /* the file is UTF-16 */
    iconv_t converter; /* if so */
    Buffer wide;       /* the bytes that are not converted yet */
} Lines;

/* "-" is standard input. `what` is the kind of file, such as "log". Close it after a failure too.
 */
bool lines_open(Lines *lines, const char *path, const char *what, Error *error);

/* The next line without its end; NULL after the last, and on an error. The caller may change it,
 * and it lasts until the next call. */
char *lines_next(Lines *lines);

void lines_close(Lines *lines);

static inline bool lines_failed(const Lines *lines) {
    return lines->error->status != EXIT_DONE;
}

/* Refuses the file, and names a line of it. */
#define refuse_line(lines, line, format, ...)                                                      \
    refuse((lines)->error, "%s, line %ld: " format, (lines)->name, (long)(line), __VA_ARGS__)

#endif
