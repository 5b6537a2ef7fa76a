#include "output/csv.h"

#include "base/escape.h"
#include "base/number.h"
#include "base/text.h"

#include <math.h>

/* What is the same for all of a panel's rows. */
typedef struct {
    const char *view;
    size_t x_column, y_column, column_count;
} Table;

static size_t column_of(Arena *arena, Texts *columns, const char *heading) {
    for (size_t i = 0; i < columns->count; i++) {
        if (text_equal(columns->items[i], heading)) {
            return i;
        }
    }
    *list_add(arena, columns) = heading;
    return columns->count - 1;
}

static Table table_of(Arena *arena, Texts *columns, const Panel *panel) {
    Table table = {panel->view != NULL ? panel->view : ""};
    table.x_column = column_of(arena, columns, panel->x.column != NULL ? panel->x.column : "x");
    table.y_column = column_of(arena, columns, panel->y.column != NULL ? panel->y.column : "y");
    table.column_count = columns->count;
    return table;
}

static void add_row(Buffer *out, const Table *table, const char *kind, const char *name, Point at) {
    if (!point_is_finite(at)) {
        return;
    }
    escape_csv(out, table->view);
    buffer_printf(out, ",%s,", kind);
    escape_csv(out, name != NULL ? name : "");
    for (size_t i = 0; i < table->column_count; i++) {
        buffer_add(out, ",");
        if (i == table->x_column || i == table->y_column) {
            buffer_add(out, number_exact(i == table->x_column ? at.x : at.y).text);
        }
    }
    buffer_add(out, "\n");
}

static void add_panel(Buffer *out, const Table *table, const Panel *panel) {
    for (size_t s = 0; s < panel->series.count; s++) {
        const Series *series = &panel->series.items[s];
        for (size_t i = 0; series->is_data && i < series->points.count; i++) {
            add_row(out, table, "line", series->name, series->points.items[i]);
        }
    }
    for (size_t i = 0; i < panel->marks.count; i++) {
        const Mark *mark = &panel->marks.items[i];
        if (mark->is_hit) {
            add_row(out, table, "hit", mark->name, mark->at);
        }
    }
}

void csv_write(const Figure *figure, Buffer *out) {
    Arena arena = {0};
    Texts columns = {0};
    for (size_t p = 0; p < figure->panels.count; p++) {
        table_of(&arena, &columns, &figure->panels.items[p]);
    }
    buffer_add(out, "view,kind,series");
    for (size_t i = 0; i < columns.count; i++) {
        buffer_add(out, ",");
        escape_csv(out, columns.items[i]);
    }
    buffer_add(out, "\n");
    for (size_t p = 0; p < figure->panels.count; p++) {
        Table table = table_of(&arena, &columns, &figure->panels.items[p]);
        add_panel(out, &table, &figure->panels.items[p]);
    }
    arena_free(&arena);
}
