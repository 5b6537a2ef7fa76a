#include "input/track_identity.h"

#include "base/text.h"
#include "base/utf8.h"

static bool is_taken(const TrackColumns *taken, size_t column) {
    for (size_t i = 0; i < taken->axis_count; i++) {
        if (taken->axes[i] == column) {
            return true;
        }
    }
    return taken->has_time && taken->time == column;
}

Identities identities_in(Arena *arena, const Table *table, const TrackColumns *taken) {
    Identities found = {0};
    for (size_t i = 0; i < table->head.names.count; i++) {
        if (!is_taken(taken, i) && column_identifies(arena, table->head.names.items[i])) {
            *list_add(arena, &found) = (Identity){.column = i};
        }
    }
    return found;
}

void identities_note(Arena *arena, Identities *identities, const Table *table) {
    for (size_t i = 0; i < identities->count; i++) {
        Identity *identity = &identities->items[i];
        const char *cell = table_cell(table, identity->column);
        if (*cell == '\0') {
            continue;
        }
        if (identity->first == NULL) {
            identity->first = arena_printf(arena, "%s", cell);
        } else if (text_equal(cell, identity->first)) {
            identity->repeats = true;
        } else if (identity->second == NULL) {
            identity->second = arena_printf(arena, "%s", cell);
            identity->second_line = table->line;
        } else {
            identity->repeats |= text_equal(cell, identity->second);
        }
    }
}

void identities_warn(Arena *arena, const Identities *identities, const Table *table,
                     Texts *warnings) {
    for (size_t i = 0; i < identities->count; i++) {
        const Identity *identity = &identities->items[i];
        if (identity->second != NULL && identity->repeats) {
            char *warning =
                arena_printf(arena,
                             "%s, line %ld: %s changes from '%.40s' to '%.40s', yet all rows are "
                             "fitted as one target; keep one target's rows",
                             table->lines->name, identity->second_line,
                             table_column_title(arena, table, identity->column), identity->first,
                             identity->second);
            utf8_make_printable(warning);
            *list_add(arena, warnings) = warning;
            return;
        }
    }
}
