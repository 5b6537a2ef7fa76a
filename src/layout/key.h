/* The list that says what a crowded panel's tags stand for. */
#ifndef LAYOUT_KEY_H
#define LAYOUT_KEY_H

#include "layout/plot.h"

typedef struct {
    size_t label;
    const char *tag;
    Paragraph tag_text, text;
    Point at; /* from the key's top left */
    bool listed;
} KeyEntry;

typedef struct {
    LIST_OF(KeyEntry) entries;
    double width, height;
    double size;      /* of its type */
    double tag_width; /* of the column of tags */
    bool tall;        /* set beforehand, for as few columns as possible instead of as few rows */
    bool complete;    /* every entry is listed */
} Key;

/* Sets the entries in columns within a width and a height, in type no smaller than `smallest`:
 * the full texts if they fit, and otherwise the brief ones. */
void key_fit(const Plot *plot, Key *key, double width, double height, double smallest);

void key_draw(const Plot *plot, const Key *key, Point top_left, Colour backdrop);

#endif
