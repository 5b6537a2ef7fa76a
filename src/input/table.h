/* Streams the rows of a table as people have them: with any separator and decimal mark, with or
 * without a header, and with titles, comments and blank lines. Memory does not grow with it. */
#ifndef INPUT_TABLE_H
#define INPUT_TABLE_H

#include "input/lines.h"
#include "input/table_head.h"

typedef struct {
    Lines *lines;
    TableHead head;
    RawRows ahead; /* the first rows, which gave the head; those above the header are a preamble */
    bool starts_with_text; /* set it where the first column may hold text such as "#7" */
    bool keeps_totals;     /* set it to be given the rows of totals too */

    /* The current row. Its cells last until the next. */
    Texts cells;
    long line;

    Arena arena;
    size_t next; /* in `ahead` */
    Buffer joined;
    long total_line; /* of the first row of totals; 0 for none */
} Table;

/* Reads up to the first row of data. Close the table after a failure too; `lines` stays open. */
bool table_open(Table *table, Lines *lines, Vocabulary vocabulary);
void table_close(Table *table);

/* Steps over blank lines, comments and totals to the next row. False at the end, and on an error.
 */
bool table_next(Table *table);

/* Whether the row starts with a word such as Total or Mean. */
bool table_at_total(const Table *table);

/* Of the header, or of the first row where there is none. */
long table_head_line(const Table *table);

/* Says what was stepped over that may have been data. */
void table_add_warnings(Arena *arena, const Table *table, Texts *warnings);

/* Empty where the row is too short. */
static inline const char *table_cell(const Table *table, size_t column) {
    return column < table->cells.count ? table->cells.items[column] : "";
}

/* Refuses a row whose cells cannot be matched with the columns. */
bool table_check_row(const Table *table, Error *error);

/* Refuses columns whose names show units that do not go together, such as m and km/h. */
bool table_check_units(Arena *arena, const Table *table, const Texts *names);

/* Refuses a cell that is not the number that it should be. */
void table_blame_cell(const Table *table, size_t column, Error *error);
#define refuse_cell(table, column, error) (table_blame_cell(table, column, error), false)

/* Its name in quotes, or "column 3" where it has none. */
const char *table_column_title(Arena *arena, const Table *table, size_t column);

/* As in: 1 "t", 2 "red x", 3 "red y" */
const char *table_column_list(Arena *arena, const Table *table);

#endif
