#include "input/track.h"

#include "base/limits.h"
#include "base/number.h"
#include "base/utf8.h"
#include "input/cells.h"
#include "input/track_clock.h"
#include "input/track_identity.h"

#include <math.h>
#include <stdlib.h>

#define EXAMPLE_LOG "A log has a row for each scan, such as 0.1,10,5.2 under the header t,x,y."

/* As seconds, this is over 3,000 years; as milliseconds since 1970, it is long past. */
static const double suspect_time = 1e11;

typedef struct {
    Table table;
    TrackColumns columns;
    TrackClock clock;
    Identities identities;
    bool has_height; /* a z has been read */
    TrackLog *log;
    size_t capacity;
    size_t rows; /* scans, lost ones included */
    long first_lost_line;
    size_t empty_rows; /* since the last row that was not */
    long first_empty_line;
} Reader;

static void count_lost(Reader *reader, size_t count, long line) {
    if (reader->log->lost == 0) {
        reader->first_lost_line = line;
    }
    reader->log->lost += count;
    reader->rows += count;
}

static bool check_time(const Reader *reader, double time) {
    const TrackLog *log = reader->log;
    const Table *table = &reader->table;
    if (!isfinite(time)) {
        return refuse_line(table->lines, table->line, "%s",
                           "its time is too large for a number.\n  Give a higher --rate.");
    }
    double before = log->count > 0 ? log->scans[log->count - 1].time : -INFINITY;
    if (time == before) {
        return refuse_line(table->lines, table->line,
                           "the time %s repeats that of line %d.\n  Keep one target's rows, each "
                           "with its own time.",
                           number_exact(time).text, log->last_line);
    }
    return time > before ||
           refuse_line(table->lines, table->line,
                       "the time goes backward, from %s on line %d to %s.\n  Keep one run in a "
                       "file, and sort its rows by time.",
                       number_exact(before).text, log->last_line, number_exact(time).text);
}

static void add_scan(Reader *reader, aim_scan scan) {
    TrackLog *log = reader->log;
    if (log->count == reader->capacity) {
        reader->capacity += reader->capacity / 2 + 256;
        log->scans = reallocate(log->scans, reader->capacity, sizeof scan);
    }
    log->last_line = (int)reader->table.line;
    log->first_line = log->count == 0 ? log->last_line : log->first_line;
    log->scans[log->count++] = scan;
    reader->rows++;
}

/* Refuses text, and notes a cell that is missing. */
static bool accept_cell(const Table *table, size_t column, CellKind kind, bool *lost) {
    *lost |= kind == CELL_MISSING;
    return kind == CELL_NUMBER || kind == CELL_MISSING ||
           refuse_cell(table, column, table->lines->error);
}

/* A z that is missing throughout makes a flat log. Once there is one, scans without it are lost. */
static void note_height(Reader *reader) {
    TrackLog *log = reader->log;
    if (!reader->has_height && log->count > 0) {
        if (log->lost == 0 || log->first_line < reader->first_lost_line) {
            reader->first_lost_line = log->first_line;
        }
        log->lost += log->count;
        log->count = 0;
    }
    reader->has_height = true;
}

static bool read_scan(Reader *reader) {
    const Table *table = &reader->table;
    const TrackColumns *columns = &reader->columns;
    NumberStyle notation = table->head.notation;
    bool lost = false;
    double time = (double)reader->rows / reader->clock.ticks;
    if (columns->has_time) {
        const char *cell = table_cell(table, columns->time);
        CellKind kind = track_clock_read(&reader->clock, cell, notation, &time);
        if (!accept_cell(table, columns->time, kind, &lost)) {
            return false;
        }
    }
    double at[3] = {0};
    for (size_t i = 0; i < columns->axis_count; i++) {
        CellKind kind = cell_number(table_cell(table, columns->axes[i]), notation, &at[i]);
        if (i == 2 && kind == CELL_MISSING && !reader->has_height) {
            at[i] = 0;
            continue;
        }
        if (i == 2) {
            note_height(reader);
        }
        if (!accept_cell(table, columns->axes[i], kind, &lost)) {
            return false;
        }
    }
    if (lost) {
        count_lost(reader, 1, table->line);
    } else if (check_time(reader, time)) {
        add_scan(reader, (aim_scan){time, {at[0], at[1], at[2]}});
    }
    return !lines_failed(table->lines);
}

/* A row of empty cells means nothing, unless rows are the clock and it stands between scans. */
static bool read_row(Reader *reader) {
    const Table *table = &reader->table;
    if (cells_width(&table->cells) == 0) {
        reader->first_empty_line =
            reader->empty_rows++ == 0 ? table->line : reader->first_empty_line;
        return true;
    }
    if (!reader->columns.has_time && reader->rows > 0 && reader->empty_rows > 0) {
        count_lost(reader, reader->empty_rows, reader->first_empty_line);
    }
    reader->empty_rows = 0;
    if (reader->rows >= MAX_TRACK_ROWS) {
        return refuse_line(table->lines, table->line,
                           "the log has more than the limit of %d rows.\n  Keep the part that "
                           "matters, or every tenth row.",
                           MAX_TRACK_ROWS);
    }
    return table_check_row(table, table->lines->error) && read_scan(reader);
}

static bool check_count(const Reader *reader) {
    const TrackLog *log = reader->log;
    const Lines *lines = reader->table.lines;
    const char *found = log->count == 0 ? "no scan" : "only one scan";
    if (log->count < 2 && log->lost > 0) {
        return refuse_line(lines, reader->first_lost_line,
                           "a number is missing, which leaves %s; a velocity needs at least 2.\n"
                           "  The columns taken are %s.",
                           found, log->columns);
    }
    return log->count >= 2 ||
           refuse_line(lines, log->count > 0 ? log->last_line : lines->number,
                       "the log ends with %s; a velocity needs at least 2.\n  " EXAMPLE_LOG, found);
}

static const char *columns_taken(Arena *arena, const Reader *reader) {
    Buffer text = {0};
    buffer_add(&text, reader->clock.says);
    for (size_t i = 0; i < reader->columns.axis_count; i++) {
        buffer_printf(&text, ", %c %s", (char)('x' + i),
                      table_column_title(arena, &reader->table, reader->columns.axes[i]));
    }
    utf8_make_printable(text.bytes);
    return buffer_finish(&text, arena);
}

static void add_warnings(Arena *arena, const Reader *reader, Texts *warnings) {
    const TrackLog *log = reader->log;
    table_add_warnings(arena, &reader->table, warnings);
    identities_warn(arena, &reader->identities, &reader->table, warnings);
    if (log->lost > 0) {
        *list_add(arena, warnings) = arena_printf(
            arena, "%s: skipped %zu lost %s line %ld", log->source, log->lost,
            log->lost == 1 ? "scan, on" : "scans, the first on", reader->first_lost_line);
    }
    if (!reader->clock.names_unit && log->scans[0].time > suspect_time) {
        *list_add(arena, warnings) =
            arena_printf(arena,
                         "%s: times as large as %s are rarely seconds; if they are not, put their "
                         "unit in the header, as in \"time (ms)\"",
                         log->source, number_brief(log->scans[0].time).text);
    }
}

static bool read_log(Arena *arena, Reader *reader, const TrackOptions *asked, Texts *warnings) {
    Table *table = &reader->table;
    if (table->head.width < 2) {
        return refuse(table->lines->error, "%s %s.\n  " EXAMPLE_LOG, table->lines->name,
                      table->ahead.count == 0 ? "is empty"
                                              : "has no row of two or more numbers near its start");
    }
    if (!track_columns_choose(arena, table, asked, &reader->columns) ||
        !track_clock_set(arena, table, &reader->columns, asked, &reader->clock, warnings)) {
        return false;
    }
    reader->identities = identities_in(arena, table, &reader->columns);
    while (table_next(table)) {
        if (!read_row(reader)) {
            return false;
        }
        identities_note(arena, &reader->identities, table);
    }
    reader->columns.axis_count = reader->has_height ? 3 : 2;
    reader->log->columns = columns_taken(arena, reader);
    reader->log->rate = reader->clock.rate;
    if (lines_failed(table->lines) || !check_count(reader)) {
        return false;
    }
    add_warnings(arena, reader, warnings);
    return true;
}

bool track_read_lines(Arena *arena, Lines *lines, const TrackOptions *asked, TrackLog *log,
                      Texts *warnings) {
    char *source = arena_printf(arena, "%s", lines->name);
    utf8_make_printable(source);
    *log = (TrackLog){.source = source};
    lines->most_lines = MAX_TRACK_LINES;
    Reader reader = {.log = log};
    bool read = table_open(&reader.table, lines, track_vocabulary(arena, asked)) &&
                read_log(arena, &reader, asked, warnings);
    table_close(&reader.table);
    return read;
}

bool track_read(Arena *arena, const TrackOptions *asked, TrackLog *log, Texts *warnings,
                Error *error) {
    Lines lines;
    *log = (TrackLog){0};
    bool read = lines_open(&lines, asked->path, "log", error) &&
                track_read_lines(arena, &lines, asked, log, warnings);
    lines_close(&lines);
    return read;
}

void track_free(TrackLog *log) {
    free(log->scans);
}
