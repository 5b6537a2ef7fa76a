#include "input/table.h"

#include "base/limits.h"
#include "base/text.h"
#include "input/cells.h"
#include "input/column_name.h"

#include <string.h>

enum { LISTED_COLUMNS = 30 };

/* Adds lines to a row until its quoted cell is closed. */
static bool join_lines(Table *table, RawRow *row) {
    buffer_clear(&table->joined);
    buffer_add(&table->joined, row->text);
    for (bool open = true; open;) {
        const char *line = lines_next(table->lines);
        if (line == NULL || table->joined.length + strlen(line) >= MAX_LINE_BYTES) {
            return refuse_line(table->lines, row->line, "%s",
                               "a quote opens a cell, and none closes it.\n"
                               "  Write a quote inside a cell twice, as in \"a 5\"\" gun\".");
        }
        buffer_printf(&table->joined, "\n%s", line);
        open = cells_quote_is_open(line, true);
    }
    row->text = table->joined.bytes;
    return true;
}

/* A line of tabs is not blank: it is a row of empty cells. */
static bool read_row(Table *table, RawRow *row) {
    do {
        row->text = lines_next(table->lines);
    } while (row->text != NULL && row->text[strspn(row->text, " \x1a")] == '\0');
    row->line = table->lines->number;
    return row->text != NULL && (!cells_quote_is_open(row->text, false) ||
                                 comment_in(row->text) != NULL || join_lines(table, row));
}

bool table_open(Table *table, Lines *lines, Vocabulary vocabulary) {
    *table = (Table){.lines = lines};
    RawRow row;
    for (size_t bytes = 0;
         table->ahead.count < MAX_HEAD_ROWS && bytes < MAX_HEAD_BYTES && read_row(table, &row);) {
        bytes += strlen(row.text);
        row.text = arena_copy(&table->arena, row.text, strlen(row.text));
        *list_add(&table->arena, &table->ahead) = row;
    }
    if (lines_failed(lines)) {
        return false;
    }
    table->head = table_head(&table->arena, &table->ahead, vocabulary);
    table->next = table->head.first_row;
    return true;
}

void table_close(Table *table) {
    arena_free(&table->arena);
    buffer_free(&table->joined);
}

/* Aligned rows may end in a comment. */
static void drop_comment(Texts *cells) {
    for (size_t i = 1; i < cells->count; i++) {
        if (comment_in(cells->items[i]) != NULL) {
            cells->count = i;
        }
    }
}

bool table_at_total(const Table *table) {
    const char *cell = table_cell(table, 0);
    static const char *const words[] = {"total", "totals",  "grand total", "sum",
                                        "mean",  "average", "summe",       "gesamt"};
    for (size_t i = 0; i < COUNT_OF(words) && *cell >= 'A'; i++) {
        if (text_equal_any_case(cell, words[i])) {
            return true;
        }
    }
    return false;
}

bool table_next(Table *table) {
    char separator = table->head.notation.separator;
    for (;;) {
        RawRow row;
        if (table->next < table->ahead.count) {
            row = table->ahead.items[table->next++];
        } else if (!read_row(table, &row)) {
            return false;
        }
        bool like_a_comment = comment_in(row.text) != NULL;
        table->line = row.line;
        cells_cut(&table->arena, row.text, separator, &table->cells);
        if (separator == ALIGNED) {
            drop_comment(&table->cells);
        }
        bool full = table->starts_with_text && table->cells.count >= table->head.width;
        if (like_a_comment ? !full || separator == ALIGNED : table->cells.count == 0) {
            continue;
        }
        if (table->keeps_totals || !table_at_total(table)) {
            return true;
        }
        table->total_line = table->total_line > 0 ? table->total_line : row.line;
    }
}

long table_head_line(const Table *table) {
    return table->head.header < table->ahead.count ? table->ahead.items[table->head.header].line
                                                   : 1;
}

void table_add_warnings(Arena *arena, const Table *table, Texts *warnings) {
    if (table->total_line > 0) {
        *list_add(arena, warnings) =
            arena_printf(arena, "%s: skipped the rows of totals and averages, from line %ld",
                         table->lines->name, table->total_line);
    }
}

bool table_check_row(const Table *table, Error *error) {
    size_t width = cells_width(&table->cells);
    char separator = table->head.notation.separator;
    /* In aligned columns an empty cell leaves no trace, and those after it would shift. */
    bool shifted = separator == ALIGNED && width > 1 && width < table->head.width;
    if (width <= table->head.width && !shifted) {
        return true;
    }
    return refuse(error, "%s, line %ld: it has %zu cells, and the table has %zu columns.\n  %s",
                  table->lines->name, table->line, width, table->head.width,
                  separator == ALIGNED
                      ? "Give each column one word, and write NaN for an empty cell."
                  : separator == ','
                      ? "Name every column, and put a cell that holds a comma in quotes: \"2,5\"."
                      : "Name every column, and put a cell that holds the separator in quotes.");
}

bool table_check_units(Arena *arena, const Table *table, const Texts *names) {
    for (size_t i = 0; i < names->count; i++) {
        for (size_t j = i + 1; j < names->count; j++) {
            if (units_differ(arena, names->items[i], names->items[j])) {
                return refuse_line(table->lines, table_head_line(table),
                                   "\"%.60s\" and \"%.60s\" have different units.\n"
                                   "  Convert them to one set, such as m and m/s.",
                                   names->items[i], names->items[j]);
            }
        }
    }
    return true;
}

static const char *fault_of(Arena *arena, const char *cell, NumberStyle notation) {
    double value = 0;
    if (cell_number(cell, notation, &value) == CELL_UNSURE) {
        return arena_printf(arena,
                            "is '%s', whose mark may be for decimals or for thousands.\n"
                            "  Use one decimal mark, and none for thousands, as in 1234.5",
                            cell);
    }
    return *cell == '\0'
               ? "is empty, and needs a number such as -2.5."
               : arena_printf(arena, "is '%.40s', which is not a number such as -2.5.", cell);
}

void table_blame_cell(const Table *table, size_t column, Error *error) {
    Arena scratch = {0};
    error_set(error, EXIT_BAD_INPUT, "%s, line %ld: %s %s", table->lines->name, table->line,
              table_column_title(&scratch, table, column),
              fault_of(&scratch, table_cell(table, column), table->head.notation));
    arena_free(&scratch);
}

const char *table_column_title(Arena *arena, const Table *table, size_t column) {
    const Texts *names = &table->head.names;
    return column < names->count && *names->items[column] != '\0'
               ? arena_printf(arena, "\"%.60s\"", names->items[column])
               : arena_printf(arena, "column %zu", column + 1);
}

const char *table_column_list(Arena *arena, const Table *table) {
    const Texts *names = &table->head.names;
    if (names->count == 0) {
        return arena_printf(arena, "1 to %zu, without names", table->head.width);
    }
    Buffer list = {0};
    for (size_t i = 0; i < names->count && i < LISTED_COLUMNS; i++) {
        buffer_printf(&list, "%s%zu \"%.36s\"", i > 0 ? ", " : "", i + 1, names->items[i]);
    }
    if (names->count > LISTED_COLUMNS) {
        buffer_printf(&list, " and %zu more", names->count - LISTED_COLUMNS);
    }
    return buffer_finish(&list, arena);
}
