/* The formats of a still figure. Each encodes into memory; output/file.h writes files. */
#ifndef OUTPUT_FORMAT_H
#define OUTPUT_FORMAT_H

#include "base/buffer.h"
#include "output/fonts.h"

typedef struct {
    const Figure *figure;
    const Scene *scene;
    Fonts *fonts;
    const char *stem;      /* the output's name without folder or extension; NULL on a stream */
    const char *companion; /* the name, without folder, of the file written beside it, or NULL */
} Drawing;

typedef bool Encoder(const Drawing *drawing, Buffer *out, Error *error);

typedef struct {
    const char *extension; /* in lower case, without the dot */
    Encoder *encode;
    Encoder *encode_by_gnuplot; /* NULL where the back end makes no difference */
    const char *companion;      /* the extension of a file that must lie beside it, or NULL */
} Format;

extern const Format formats[];
extern const size_t format_count;

/* In any letter case; NULL if there is none. */
const Format *format_named(const char *extension);

#endif
