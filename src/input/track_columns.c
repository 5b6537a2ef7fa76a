#include "input/track_columns.h"

#include "base/escape.h"
#include "base/number.h"
#include "base/text.h"
#include "input/column_name.h"

#include <math.h>
#include <string.h>

#define TIME_WORDS "t time times timestamp datetime clock elapsed zeit temps tiempo tempo tijd tid"
#define FRAME_WORDS "frame frames framenumber tick ticks step timestep sample"
#define NOT_A_CLOCK_WORDS "delta d diff duration interval rate scale sub zone"
#define POSITION_WORDS "pos position loc location coord coordinate coordinates"
#define NOT_A_POSITION_WORDS                                                                       \
    "v vel velocity speed acc accel acceleration rot rotation angle angular euler orientation q "  \
    "quat quaternion scale size force momentum dir direction forward d delta err error std sigma " \
    "gyro"

#define ANGULAR_WORDS "range bearing azimuth az theta phi lat latitude lon lng long longitude"
#define IDENTITY_WORDS "id uid object target entity name label particle body player marker track"

enum { MOST_EXAMPLES = 4 };

/* The columns that give one thing's position: "red x" and "red y" have the stem "red". */
typedef struct {
    const char *stem;
    size_t axes[3];
    bool has[3];
} Body;

typedef LIST_OF(Body) Bodies;
typedef LIST_OF(size_t) Indexes;

Counting column_counts(Arena *arena, const char *name) {
    ColumnName parts = column_name(arena, name);
    const Texts *words = &parts.words;
    if (name_has(&parts, NOT_A_CLOCK_WORDS)) {
        return COUNTS_NOTHING;
    }
    bool timed = name_has(&parts, TIME_WORDS);
    if (name_has(&parts, FRAME_WORDS) && units_in_a_second(parts.unit) == 0) {
        /* "time (frames)" counts frames, and "frame time" does not. */
        bool ends_in_time = word_is_in(words->items[words->count - 1], TIME_WORDS);
        return ends_in_time ? COUNTS_TIME : COUNTS_FRAMES;
    }
    /* A unit may be the whole name, but one as short as "s" or "min" may mean something else. */
    bool only_a_unit =
        words->count == 1 && units_in_a_second(words->items[0]) >= 1 && strlen(words->items[0]) > 1;
    return timed || only_a_unit ? COUNTS_TIME : COUNTS_NOTHING;
}

/* 0, 1 or 2 for a word such as x, posy or north; else -1. */
static int axis_of_word(const char *word) {
    static const char *const spellings[] = {"x posx xpos positionx xposition px east easting",
                                            "y posy ypos positiony yposition py north northing",
                                            "z posz zpos positionz zposition pz"};
    for (int axis = 0; axis < 3; axis++) {
        if (word_is_in(word, spellings[axis])) {
            return axis;
        }
    }
    return -1;
}

/* The axis of a column that gives a position, with its stem; -1 for any other column. */
static int axis_of(Arena *arena, const char *name, const char **stem) {
    ColumnName parts = column_name(arena, name);
    if (name_has(&parts, NOT_A_POSITION_WORDS) || strchr(parts.unit, '/') != NULL) {
        return -1;
    }
    int axis = -1;
    Buffer rest = {0};
    for (size_t i = parts.words.count; i-- > 0;) {
        const char *word = parts.words.items[i];
        if (axis < 0 && axis_of_word(word) >= 0) {
            axis = axis_of_word(word);
        } else if (!word_is_in(word, POSITION_WORDS)) {
            buffer_printf(&rest, "%s%s", rest.length > 0 ? " " : "", word);
        }
    }
    *stem = buffer_finish(&rest, arena);
    return axis;
}

static bool knows(Arena *arena, const char *name, const void *context) {
    const Texts *given = context;
    for (size_t i = 0; i < given->count; i++) {
        if (*name != '\0' && *name != '-' && text_equal_any_case(given->items[i], name)) {
            return true;
        }
    }
    const char *stem = NULL;
    return axis_of(arena, name, &stem) >= 0 || column_counts(arena, name) != COUNTS_NOTHING;
}

Vocabulary track_vocabulary(Arena *arena, const TrackOptions *asked) {
    Texts *given = arena_alloc(arena, 1, sizeof *given);
    if (asked->columns != NULL) {
        *given = text_split(arena, asked->columns, ',');
    }
    return (Vocabulary){knows, given};
}

static Indexes columns_that_count(Arena *arena, const Texts *names, Counting counting) {
    Indexes found = {0};
    for (size_t i = 0; i < names->count; i++) {
        if (column_counts(arena, names->items[i]) == counting) {
            *list_add(arena, &found) = i;
        }
    }
    return found;
}

/* A second x with the same stem starts another body. */
static Body *body_for(Arena *arena, Bodies *bodies, const char *stem, int axis) {
    for (size_t i = bodies->count; i-- > 0;) {
        if (text_equal(bodies->items[i].stem, stem)) {
            if (!bodies->items[i].has[axis]) {
                return &bodies->items[i];
            }
            break;
        }
    }
    Body *added = list_add(arena, bodies);
    added->stem = stem;
    return added;
}

static Bodies bodies_in(Arena *arena, const Texts *names) {
    Bodies all = {0};
    bool has_plain = false;
    for (size_t i = 0; i < names->count; i++) {
        const char *stem = NULL;
        int axis = axis_of(arena, names->items[i], &stem);
        if (axis >= 0) {
            Body *body = body_for(arena, &all, stem, axis);
            body->axes[axis] = i;
            body->has[axis] = true;
            has_plain |= *stem == '\0';
        }
    }
    Bodies whole = {0};
    for (size_t i = 0; i < all.count; i++) {
        const Body *body = &all.items[i];
        /* Beside a plain x, a_x is its acceleration and p_x its momentum. */
        bool derived = has_plain && word_is_in(body->stem, "a p");
        if (body->has[0] && body->has[1] && !derived) {
            *list_add(arena, &whole) = *body;
        }
    }
    return whole;
}

static TrackColumns columns_of(const Body *body, const Indexes *clocks, size_t clock) {
    return (TrackColumns){.has_time = clocks->count > 0,
                          .time = clocks->count > 0 ? clocks->items[clock] : 0,
                          .axes = {body->axes[0], body->axes[1], body->axes[2]},
                          .axis_count = body->has[2] ? 3 : 2};
}

/* The columns that a word of --columns may mean: by their whole name, or else without the unit. */
static Indexes columns_named(Arena *arena, const Texts *names, const char *word) {
    Indexes exact = {0};
    Indexes loose = {0};
    Texts wanted = column_name(arena, word).words;
    for (size_t i = 0; i < names->count; i++) {
        Texts has = column_name(arena, names->items[i]).words;
        bool same = has.count == wanted.count && has.count > 0;
        for (size_t j = 0; j < has.count && same; j++) {
            same = text_equal(has.items[j], wanted.items[j]);
        }
        if (*word != '\0' && text_equal_any_case(names->items[i], word)) {
            *list_add(arena, &exact) = i;
        } else if (same) {
            *list_add(arena, &loose) = i;
        }
    }
    return exact.count > 0 ? exact : loose;
}

/* How to give a column in --columns: by name if that is short and sure, or else by number. */
static const char *word_for(Arena *arena, const Table *table, size_t column) {
    const Texts *names = &table->head.names;
    const char *name = column < names->count ? names->items[column] : "";
    bool usable = strlen(name) <= 30 && strpbrk(name, ",\n") == NULL && !cell_is_number(name) &&
                  columns_named(arena, names, name).count == 1;
    return usable ? name : arena_printf(arena, "%zu", column + 1);
}

static void add_example(Arena *arena, const Table *table, TrackColumns columns, Buffer *out) {
    Buffer words = {0};
    buffer_add(&words, columns.has_time ? word_for(arena, table, columns.time) : "-");
    for (size_t i = 0; i < columns.axis_count; i++) {
        buffer_printf(&words, ",%s", word_for(arena, table, columns.axes[i]));
    }
    buffer_add(out, out->length > 0 ? "\n  or --columns " : "--columns ");
    escape_shell(out, buffer_finish(&words, arena));
}

/* Without an example, no choice of columns would be right. */
static bool refuse_columns(Arena *arena, const Table *table, const char *fault,
                           const char *example) {
    return refuse_line(
        table->lines, table_head_line(table), "%s.\n  Its columns are %s.\n  %s%s", fault,
        table_column_list(arena, table),
        example != NULL
            ? "Choose the time, x and y, as in "
            : "Positions must be x and y in one unit of length, as under the header t,x,y.",
        example != NULL ? example : "");
}

bool column_identifies(Arena *arena, const char *name) {
    Texts words = column_name(arena, name).words;
    return words.count > 0 && word_is_in(words.items[words.count - 1], IDENTITY_WORDS);
}

static Indexes clocks_in(Arena *arena, const Texts *names) {
    Indexes clocks = columns_that_count(arena, names, COUNTS_TIME);
    return clocks.count > 0 ? clocks : columns_that_count(arena, names, COUNTS_FRAMES);
}

/* The columns that their names do not rule out as x or y. None, where positions are angles. */
static Indexes possible_axes(Arena *arena, const Table *table) {
    Indexes found = {0};
    for (size_t i = 0; i < table->head.width; i++) {
        const char *name = i < table->head.names.count ? table->head.names.items[i] : "";
        ColumnName parts = column_name(arena, name);
        if (name_has(&parts, ANGULAR_WORDS)) {
            return (Indexes){0};
        }
        if (!name_has(&parts, NOT_A_POSITION_WORDS " vx vy vz ax ay heading") &&
            !word_is_in(parts.unit, "deg degrees ° rad") && strchr(parts.unit, '/') == NULL &&
            column_counts(arena, name) == COUNTS_NOTHING && !column_identifies(arena, name)) {
            *list_add(arena, &found) = i;
        }
    }
    return found;
}

/* A --columns that agrees with what the header says; NULL if there is none. */
static const char *fitting_example(Arena *arena, const Table *table) {
    Indexes clocks = clocks_in(arena, &table->head.names);
    Bodies bodies = bodies_in(arena, &table->head.names);
    if (bodies.count > 0) {
        Buffer example = {0};
        add_example(arena, table, columns_of(&bodies.items[0], &clocks, 0), &example);
        buffer_add(&example, clocks.count == 0 ? " --rate 30" : "");
        return buffer_finish(&example, arena);
    }
    Indexes axes = possible_axes(arena, table);
    if (axes.count < 2) {
        return NULL;
    }
    const size_t *at = axes.items;
    if (clocks.count > 0) {
        return arena_printf(arena, "--columns %zu,%zu,%zu", clocks.items[0] + 1, at[0] + 1,
                            at[1] + 1);
    }
    return axes.count > 2
               ? arena_printf(arena, "--columns %zu,%zu,%zu", at[0] + 1, at[1] + 1, at[2] + 1)
               : arena_printf(arena, "--columns -,%zu,%zu --rate 30", at[0] + 1, at[1] + 1);
}

static bool find_by_name(Arena *arena, const Table *table, TrackColumns *columns) {
    const Texts *names = &table->head.names;
    Bodies bodies = bodies_in(arena, names);
    Indexes clocks = clocks_in(arena, names);
    if (bodies.count == 0) {
        return refuse_columns(arena, table, "no two columns are named as the x and y of a position",
                              fitting_example(arena, table));
    }
    *columns = columns_of(&bodies.items[0], &clocks, 0);
    if (bodies.count == 1 && clocks.count <= 1) {
        return true;
    }
    bool by_body = bodies.count > 1;
    Buffer examples = {0};
    for (size_t i = 0; i < (by_body ? bodies.count : clocks.count) && i < MOST_EXAMPLES; i++) {
        add_example(arena, table,
                    columns_of(&bodies.items[by_body ? i : 0], &clocks, by_body ? 0 : i),
                    &examples);
    }
    return refuse_columns(arena, table,
                          by_body ? "it has more than one position"
                                  : "more than one column may be the time",
                          buffer_finish(&examples, arena));
}

/* With --rate, three columns may be x, y and z, or a frame number, x and y. */
static bool find_by_count(Arena *arena, const Table *table, bool has_rate, TrackColumns *columns) {
    size_t width = table->head.width;
    if (width == 3 && has_rate) {
        return refuse_columns(arena, table, "the first column may be x or a frame number",
                              "--columns -,1,2,3\n  or --columns 1,2,3");
    }
    if (width > 4) {
        return refuse_columns(arena, table, "no header says which columns to take",
                              fitting_example(arena, table));
    }
    *columns = width == 2 ? (TrackColumns){false, 0, {0, 1}, 2}
                          : (TrackColumns){true, 0, {1, 2, 3}, width - 1};
    return true;
}

static bool find_given(Arena *arena, const Table *table, const char *word, size_t *column) {
    const Texts *names = &table->head.names;
    double number = 0;
    if (number_parse(word, strlen(word), &number) && number == floor(number) && number >= 1 &&
        number <= (double)table->head.width) {
        *column = (size_t)number - 1;
        return true;
    }
    Indexes found = columns_named(arena, names, word);
    if (found.count == 1) {
        *column = found.items[0];
        return true;
    }
    return refuse_columns(arena, table,
                          arena_printf(arena, "--columns asks for '%s', and it has %s such column",
                                       word, found.count == 0 ? "no" : "more than one"),
                          fitting_example(arena, table));
}

static bool read_given(Arena *arena, const Table *table, const char *given, TrackColumns *columns) {
    Texts words = text_split(arena, given, ',');
    if (words.count < 3 || words.count > 4) {
        return refuse_columns(arena, table, "--columns needs T,X,Y or T,X,Y,Z, where T may be -",
                              fitting_example(arena, table));
    }
    size_t found[4] = {0};
    size_t first = text_equal(words.items[0], "-");
    for (size_t i = first; i < words.count; i++) {
        if (!find_given(arena, table, words.items[i], &found[i])) {
            return false;
        }
        for (size_t earlier = first; earlier < i; earlier++) {
            if (found[earlier] == found[i]) {
                return refuse_columns(arena, table, "--columns takes one column twice",
                                      fitting_example(arena, table));
            }
        }
    }
    *columns =
        (TrackColumns){first == 0, found[0], {found[1], found[2], found[3]}, words.count - 1};
    return true;
}

static bool check_units(Arena *arena, const Table *table, const TrackColumns *columns) {
    Texts names = {0};
    for (size_t i = 0; i < columns->axis_count && table->head.names.count > 0; i++) {
        *list_add(arena, &names) = table->head.names.items[columns->axes[i]];
    }
    return table_check_units(arena, table, &names);
}

bool track_columns_choose(Arena *arena, const Table *table, const TrackOptions *asked,
                          TrackColumns *columns) {
    bool chosen = asked->columns != NULL ? read_given(arena, table, asked->columns, columns)
                  : table->head.names.count > 0
                      ? find_by_name(arena, table, columns)
                      : find_by_count(arena, table, asked->rate > 0, columns);
    return chosen && check_units(arena, table, columns);
}
