#include "input/cells.h"

#include "scenario/spaces.h"

#include <csv.h>
#include <string.h>

typedef struct {
    Arena *arena;
    Texts *cells;
    char separator;
    char *free; /* where the next quoted cell goes: the row has been read past it */
} Cutter;

static void add_cell(const Cutter *cutter, char *start, char *end) {
    size_t length = (size_t)(end - start);
    start += spaces_trim(start, &length);
    end = start + length;
    *end = '\0';
    if (start < end || cutter->separator != ALIGNED) {
        *list_add(cutter->arena, cutter->cells) = start;
    }
}

static void cut_plain(const Cutter *cutter, char *row) {
    for (char *end; (end = strchr(row, cutter->separator)) != NULL; row = end + 1) {
        add_cell(cutter, row, end);
    }
    add_cell(cutter, row, row + strlen(row));
}

static void take_cell(void *text, size_t length, void *context) {
    Cutter *cutter = context;
    if (length > 0) {
        memcpy(cutter->free, text, length);
    }
    add_cell(cutter, cutter->free, cutter->free + length);
    cutter->free += length + 1;
}

static int never(unsigned char c) {
    (void)c;
    return 0;
}

static void cut_quoted(Cutter *cutter, const char *row) {
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)cutter->separator);
    csv_set_term_func(&parser, never);
    csv_parse(&parser, row, strlen(row), take_cell, NULL, cutter);
    csv_fini(&parser, take_cell, NULL, cutter);
    csv_free(&parser);
}

void cells_cut(Arena *arena, char *row, char separator, Texts *cells) {
    Cutter cutter = {arena, cells, separator, row};
    cells->count = 0;
    for (char *tab = row; separator == ALIGNED && (tab = strchr(tab, '\t')) != NULL;) {
        *tab = ' ';
    }
    /* Most rows have no quotes, and need no parser. */
    if (strchr(row, '"') == NULL) {
        cut_plain(&cutter, row);
    } else {
        cut_quoted(&cutter, row);
    }
}

/* A quote opens a cell only at its start, so 5" is five inches. */
static bool starts_cell(const char *line, const char *at) {
    while (at > line && at[-1] == ' ') {
        at--;
    }
    return at == line || strchr(",;\t|", at[-1]) != NULL;
}

bool cells_quote_is_open(const char *line, bool open) {
    for (const char *quote = line; (quote = strchr(quote, '"')) != NULL; quote++) {
        if (open && quote[1] == '"') {
            quote++;
        } else {
            open = !open && starts_cell(line, quote);
        }
    }
    return open;
}

size_t cells_width(const Texts *cells) {
    size_t width = cells->count;
    while (width > 0 && *cells->items[width - 1] == '\0') {
        width--;
    }
    return width;
}
