#include "input/track_clock.h"

#include "base/number.h"
#include "input/column_name.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum { DAY = 86400, LONGEST_GAP_AT_MIDNIGHT = 6 * 3600 };

/* From a line such as "FREQUENCY<tab>100" or "# frame rate: 29.97 fps"; 0 for any other. */
static double rate_in(Arena *arena, const char *line) {
    size_t length = strcspn(line, DIGITS);
    length -= length > 0 && line[length - 1] == '.';
    ColumnName key = column_name(arena, arena_copy(arena, line, length));
    bool named = name_has(&key, "frequency fps framerate samplerate") ||
                 (name_has(&key, "rate") &&
                  (key.words.count == 1 || name_has(&key, "frame sample sampling data hz")));
    if (!named || key.words.count > 3 || name_has(&key, "analog filter cutoff")) {
        return 0;
    }
    const char *number = line + length;
    const char *rest = number + strspn(number, DIGITS ".,eE+-");
    while (rest > number && rest[-1] == ',') {
        rest--;
    }
    /* 1/30 and 2 kHz are not what their first number says. */
    double rate = 0;
    bool plain = strpbrk(rest, DIGITS "kK") == NULL &&
                 cell_number(arena_copy(arena, number, (size_t)(rest - number)), (NumberStyle){0},
                             &rate) == CELL_NUMBER;
    return plain ? rate : 0;
}

static double rate_of(Arena *arena, const Table *table, const TrackOptions *asked) {
    double rate = asked->rate;
    for (size_t i = 0; i < table->head.header && rate <= 0; i++) {
        rate = rate_in(arena, table->ahead.items[i].text);
    }
    return rate;
}

static double ticks_in_name(Arena *arena, const char *name) {
    ColumnName parts = column_name(arena, name);
    double ticks = units_in_a_second(parts.unit);
    for (size_t i = 0; i < parts.words.count && ticks == 0; i++) {
        ticks = strlen(parts.words.items[i]) > 1 ? units_in_a_second(parts.words.items[i]) : 0;
    }
    return ticks;
}

static bool count_rows(Arena *arena, const Table *table, const TrackOptions *asked, double rate,
                       TrackClock *clock) {
    *clock = (TrackClock){
        rate, arena_printf(arena, "time from %s scans a second", number_exact(rate).text), true,
        .rate = rate};
    if (rate > 0) {
        return true;
    }
    if (asked->columns != NULL) {
        return refuse(table->lines->error,
                      "--columns %s counts the rows of %s, and so needs a rate.\n  Give the scans "
                      "a second, as in --rate 30",
                      asked->columns, table->lines->name);
    }
    return refuse_line(
        table->lines, table_head_line(table),
        "it has no time column.\n  Its columns are %s.\n  Give the scans a second, as in "
        "--rate 30; or if a column is the time, name it first in --columns T,X,Y",
        table_column_list(arena, table));
}

static void count_time(Arena *arena, const char *name, const char *title, TrackClock *clock,
                       Texts *warnings) {
    double ticks = ticks_in_name(arena, name);
    *clock = (TrackClock){fmax(ticks, 1), arena_printf(arena, "time %s", title), ticks > 0};
    if (ticks > 1) {
        clock->says = arena_printf(arena, "time %s converted to seconds", title);
    } else if (ticks < 1 && (ticks > 0 || strpbrk(name, "([") != NULL)) {
        *list_add(arena, warnings) = arena_printf(
            arena, "%s is not converted to seconds: give speeds and times in its unit", title);
    }
}

bool track_clock_set(Arena *arena, const Table *table, const TrackColumns *columns,
                     const TrackOptions *asked, TrackClock *clock, Texts *warnings) {
    double rate = rate_of(arena, table, asked);
    if (!columns->has_time) {
        return count_rows(arena, table, asked, rate, clock);
    }
    const char *name = table->head.names.count > 0 ? table->head.names.items[columns->time] : "";
    const char *title = table_column_title(arena, table, columns->time);
    Counting counting = column_counts(arena, name);
    if (counting == COUNTS_TIME || (counting == COUNTS_NOTHING && asked->rate <= 0)) {
        count_time(arena, name, title, clock, warnings);
        if (asked->rate > 0) {
            *list_add(arena, warnings) = arena_printf(
                arena, "--rate is not used, as %s gives the time; --columns -,X,Y would use it",
                title);
        }
        return true;
    }
    if (rate <= 0 && asked->columns != NULL) {
        *clock = (TrackClock){1, arena_printf(arena, "time %s in frames", title), true};
        *list_add(arena, warnings) = arena_printf(
            arena, "%s counts frames, so speeds are per frame; --rate gives seconds", title);
        return true;
    }
    *clock = (TrackClock){
        rate, arena_printf(arena, "time %s at %s a second", title, number_exact(rate).text), true,
        .rate = rate};
    return rate > 0 || refuse_line(table->lines, table_head_line(table),
                                   "%s counts frames, not time.\n  Give the frames a second, as in "
                                   "--rate 30. With --rate 1, times and speeds are in frames.",
                                   title);
}

/* Steps over a whole number up to `most`, and over one of `endings` after it. */
static bool read_field(const char **text, long most, const char *endings, long *field) {
    size_t length = strspn(*text, DIGITS);
    if (length == 0 || length > 4 || (*endings != '\0' && strspn(*text + length, endings) == 0)) {
        return false;
    }
    *field = strtol(*text, NULL, 10);
    *text += length + (*endings != '\0');
    return *field <= most;
}

static bool is_date(long year, long month, long day) {
    static const long lengths[] = {0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return day >= 1 && day <= lengths[month] + (leap && month == 2);
}

/* Days from a fixed day long ago. Years start in March here, so that a leap day ends them. */
static bool read_date(const char **text, long *days) {
    long year = 0;
    long month = 0;
    long day = 0;
    if (strspn(*text, DIGITS) != 4 || !read_field(text, 9999, "-/", &year) ||
        !read_field(text, 12, "-/", &month) || !read_field(text, 31, "T ", &day) ||
        !is_date(year, month, day)) {
        return false;
    }
    year -= month <= 2;
    *days =
        365 * year + year / 4 - year / 100 + year / 400 + (153 * ((month + 9) % 12) + 2) / 5 + day;
    return true;
}

/* Nothing, Z or an offset such as +01:00. */
static bool read_zone(const char *text, long *seconds_ahead) {
    long sign = *text == '-' ? -1 : 1;
    long hours = 0;
    long minutes = 0;
    if (*text == '+' || *text == '-') {
        text++;
        if (!read_field(&text, 23, ":", &hours) || !read_field(&text, 59, "", &minutes)) {
            return false;
        }
    }
    *seconds_ahead = sign * 60 * (60 * hours + minutes);
    return text[*text == 'Z'] == '\0';
}

/* H:MM:SS or M:SS.S. Without a fraction, 10:30 may be hours or minutes, and is not read. */
static bool read_time_of_day(const char *text, double *seconds, double *fraction) {
    long fields[3] = {0};
    bool has_hours =
        read_field(&text, 9999, ":", &fields[0]) && read_field(&text, 59, ":", &fields[1]);
    if (!read_field(&text, 60, "", &fields[2])) {
        return false;
    }
    *fraction = 0;
    if (*text == '.' || *text == ',') {
        size_t digits = strspn(++text, DIGITS);
        for (size_t i = digits; i-- > 0;) {
            *fraction = (*fraction + (text[i] - '0')) / 10;
        }
        text += digits;
    } else if (!has_hours) {
        return false;
    }
    long ahead = 0;
    bool valid = read_zone(text, &ahead);
    long minutes = has_hours ? 60 * fields[0] + fields[1] : fields[0];
    *seconds = (double)(60 * minutes + fields[2] - ahead);
    return valid;
}

CellKind track_clock_read(TrackClock *clock, const char *cell, NumberStyle notation, double *time) {
    CellKind kind = cell_number(cell, notation, time);
    if (kind != CELL_TEXT || strchr(cell, ':') == NULL) {
        *time /= clock->ticks;
        return kind;
    }
    long days = 0;
    double seconds = 0;
    double fraction = 0;
    bool has_date = cell[strspn(cell, DIGITS)] != ':';
    if ((has_date && !read_date(&cell, &days)) || !read_time_of_day(cell, &seconds, &fraction)) {
        return CELL_TEXT;
    }
    if (!has_date) {
        double gap = seconds + DAY - clock->last_second;
        clock->midnights += gap >= 0 && gap <= LONGEST_GAP_AT_MIDNIGHT;
        clock->last_second = seconds;
        days = clock->midnights;
    }
    seconds += DAY * (double)days;
    if (has_date && !clock->dated) {
        clock->dated = true;
        clock->first_second = seconds;
        clock->first_fraction = fraction;
    }
    /* Whole nanoseconds subtract exactly. */
    double nanoseconds = round(1e9 * fraction) - round(1e9 * clock->first_fraction);
    *time = (1e9 * (seconds - clock->first_second) + nanoseconds) / 1e9;
    return CELL_NUMBER;
}
