#include "report/table.h"

#include "base/utf8.h"

static size_t column_width(const Texts *cells, size_t columns, size_t column) {
    size_t width = 0;
    for (size_t i = column; i < cells->count; i += columns) {
        size_t length = utf8_length(cells->items[i]);
        width = length > width ? length : width;
    }
    return width;
}

void table_write(const Texts *cells, size_t columns, Buffer *out) {
    for (size_t i = 0; i < cells->count; i++) {
        size_t column = i % columns;
        int padding = (int)(column_width(cells, columns, column) - utf8_length(cells->items[i]));
        if (column == 0) {
            buffer_printf(out, "  %s%*s", cells->items[i], padding, "");
        } else {
            buffer_printf(out, "   %*s%s", padding, "", cells->items[i]);
        }
        buffer_add(out, column + 1 == columns ? "\n" : "");
    }
}
