/* Finds the layout of a table from its first rows. */
#ifndef INPUT_TABLE_HEAD_H
#define INPUT_TABLE_HEAD_H

#include "base/arena.h"
#include "input/cell_number.h"

/* A row as the file has it. A quoted cell may run over several lines. */
typedef struct {
    char *text;
    long line;
} RawRow;

typedef LIST_OF(RawRow) RawRows;

/* Tells the names of the columns that a reader looks for, which mark the header. */
typedef struct {
    bool (*knows)(Arena *arena, const char *name, const void *context);
    const void *context;
} Vocabulary;

typedef struct {
    NumberStyle notation;
    Texts names;      /* with the unit from a row of units, as in "x (mm)"; none without a header */
    size_t width;     /* the number of columns */
    size_t header;    /* the index of the header's row, which is `first_row` if there is none */
    size_t first_row; /* the index of the first row of data */
} TableHead;

TableHead table_head(Arena *arena, const RawRows *rows, Vocabulary vocabulary);

/* The text after the mark of a comment, or NULL if the row is none. */
const char *comment_in(const char *row);

#endif
