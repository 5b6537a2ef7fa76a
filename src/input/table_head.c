#include "input/table_head.h"

#include "base/text.h"
#include "input/cells.h"
#include "input/column_name.h"

#include <string.h>

/* A row, cut at one separator. */
typedef struct {
    Texts cells;
    bool is_comment;
    size_t numbers, number_bytes, words;
} Survey;

const char *comment_in(const char *row) {
    row += strspn(row, " \t");
    if (*row == '#' && !starts_with_spreadsheet_error(row)) {
        return row + strspn(row, "#");
    }
    bool marked = *row == '%' || strncmp(row, "//", 2) == 0 || strncmp(row, "```", 3) == 0;
    return marked ? row + strspn(row, "%/`") : NULL;
}

static Survey survey_of(Arena *arena, const char *row, char separator) {
    const char *comment = comment_in(row);
    const char *text = comment != NULL ? comment : row;
    Survey survey = {.is_comment = comment != NULL};
    cells_cut(arena, arena_copy(arena, text, strlen(text)), separator, &survey.cells);
    for (size_t i = 0; i < survey.cells.count; i++) {
        const char *cell = survey.cells.items[i];
        double value = 0;
        CellKind kind = cell_number(cell, (NumberStyle){0}, &value);
        bool number = kind == CELL_NUMBER || kind == CELL_UNSURE;
        survey.numbers += number;
        survey.number_bytes += number ? strlen(cell) : 0;
        survey.words += kind == CELL_TEXT && (*cell < '0' || *cell > '9');
    }
    return survey;
}

static bool holds_data(const Survey *row) {
    return !row->is_comment && row->numbers >= 2;
}

static size_t known_names(Arena *arena, const Texts *cells, Vocabulary vocabulary) {
    size_t known = 0;
    for (size_t i = 0; i < cells->count; i++) {
        known += !cell_is_number(cells->items[i]) &&
                 vocabulary.knows(arena, cells->items[i], vocabulary.context);
    }
    return known;
}

/* How much of the rows turns into numbers and known names when they are cut at `separator`. */
static size_t merit_of(const RawRows *rows, char separator, Vocabulary vocabulary) {
    size_t merit = 0;
    for (size_t i = 0; i < rows->count; i++) {
        Arena scratch = {0};
        Survey row = survey_of(&scratch, rows->items[i].text, separator);
        if (holds_data(&row)) {
            merit += row.number_bytes;
        } else if (!row.is_comment && row.numbers == 0 && row.cells.count >= 2) {
            merit += 2 * known_names(&scratch, &row.cells, vocabulary);
        }
        arena_free(&scratch);
    }
    return merit;
}

/* Commas and spaces also occur inside cells, so they come last and must win clearly. */
static char separator_of(const RawRows *rows, Vocabulary vocabulary) {
    static const char separators[] = {'\t', ';', '|', ',', ALIGNED};
    char best = ',';
    size_t most = 0;
    for (size_t i = 0; i < COUNT_OF(separators); i++) {
        size_t merit = merit_of(rows, separators[i], vocabulary);
        if (2 * merit > 3 * most) {
            best = separators[i];
            most = merit;
        }
    }
    return best;
}

/* Aligned names may hold single spaces, as in "ball x   ball y" and "t (s) x (m)". */
static Texts aligned_names(Arena *arena, const char *row, const Texts *words, size_t width) {
    Texts joined = {0};
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        if (joined.count > 0 && (*word == '(' || *word == '[')) {
            const char **last = &joined.items[joined.count - 1];
            *last = arena_printf(arena, "%.100s %s", *last, word);
        } else {
            *list_add(arena, &joined) = word;
        }
    }
    Texts spaced = {0};
    for (const char *rest = row; *(rest += strspn(rest, " ")) != '\0';) {
        const char *gap = strstr(rest, "  ");
        size_t length = gap != NULL ? (size_t)(gap - rest) : strlen(rest);
        *list_add(arena, &spaced) = text_trimmed(arena, rest, length);
        rest += length;
    }
    return joined.count != width && spaced.count == width ? spaced : joined;
}

/* The rows, cut at the table's separator. */
typedef struct {
    Arena *arena;
    const RawRows *raw;
    Survey *rows;
    size_t count;
    char separator;
} Sample;

static size_t next_data(const Sample *sample, size_t from) {
    while (from < sample->count && !holds_data(&sample->rows[from])) {
        from++;
    }
    return from;
}

/* Of the data below a row; 0 if there is none. */
static size_t width_below(const Sample *sample, size_t index) {
    size_t data = next_data(sample, index + 1);
    return data < sample->count ? cells_width(&sample->rows[data].cells) : 0;
}

static Texts names_in(const Sample *sample, size_t index) {
    const Survey *row = &sample->rows[index];
    const char *text = sample->raw->items[index].text;
    if (sample->separator != ALIGNED) {
        return row->cells;
    }
    const char *comment = comment_in(text);
    return aligned_names(sample->arena, comment != NULL ? comment : text, &row->cells,
                         width_below(sample, index));
}

/* The row above the data with the most known names, two at least; `count` if there is none. A
 * comment counts where it has a name for each column. */
static size_t known_header(const Sample *sample, Vocabulary vocabulary) {
    size_t header = sample->count;
    size_t most = 2;
    for (size_t i = 0; i < sample->count; i++) {
        const Survey *row = &sample->rows[i];
        if (holds_data(row) && header < sample->count) {
            break;
        }
        if (row->words < 2 || holds_data(row)) {
            continue;
        }
        Texts names = names_in(sample, i);
        size_t known = known_names(sample->arena, &names, vocabulary);
        if (known >= most && (!row->is_comment || cells_width(&names) == width_below(sample, i))) {
            header = i;
            most = known;
        }
    }
    return header;
}

/* Also the rule that Markdown draws under a header. */
static bool is_units_row(Arena *arena, const Survey *row) {
    size_t units = 0;
    size_t filled = 0;
    for (size_t i = 0; i < row->cells.count; i++) {
        const char *cell = row->cells.items[i];
        filled += *cell != '\0';
        units += *cell != '\0' && (cell[strspn(cell, "-:=")] == '\0' || is_unit(arena, cell));
    }
    return !row->is_comment && row->numbers == 0 && units > 0 && 2 * units >= filled;
}

/* The last row of words above the data that is as wide as the data; `count` if there is none. */
static size_t unknown_header(const Sample *sample) {
    size_t data = next_data(sample, 0);
    for (size_t i = data; data < sample->count && i-- > 0;) {
        const Survey *row = &sample->rows[i];
        if (row->is_comment || row->numbers > 0 || row->words < 2 ||
            is_units_row(sample->arena, row)) {
            continue;
        }
        if (names_in(sample, i).count >= sample->rows[data].numbers) {
            return i;
        }
    }
    return sample->count;
}

static void add_units(Arena *arena, Texts *names, const Texts *units) {
    for (size_t i = 0; i < names->count && i < units->count; i++) {
        const char *unit = units->items[i];
        if (unit[strspn(unit, "-:=")] != '\0') {
            bool bracketed = *unit == '(' || *unit == '[';
            names->items[i] = arena_printf(arena, "%s %s%s%s", names->items[i],
                                           bracketed ? "" : "(", unit, bracketed ? "" : ")");
        }
    }
}

static void take_header(const Sample *sample, TableHead *head) {
    head->names = names_in(sample, head->header);
    head->names.count = cells_width(&head->names);
    head->width = head->names.count;
    head->first_row = head->header + 1;
    if (head->first_row < sample->count &&
        is_units_row(sample->arena, &sample->rows[head->first_row])) {
        add_units(sample->arena, &head->names, &sample->rows[head->first_row++].cells);
    }
}

/* Without a header, the data may start with a row that has only its time. */
static void take_bare_data(const Sample *sample, TableHead *head) {
    size_t first = next_data(sample, 0);
    head->width = first < sample->count ? cells_width(&sample->rows[first].cells) : 0;
    for (; first > 0 && head->width > 0; first--) {
        const Survey *above = &sample->rows[first - 1];
        if (above->is_comment || above->words > 0 || above->cells.count < head->width) {
            break;
        }
    }
    head->header = head->first_row = first;
}

TableHead table_head(Arena *arena, const RawRows *rows, Vocabulary vocabulary) {
    Sample sample = {arena, rows, arena_alloc(arena, rows->count, sizeof(Survey)), rows->count,
                     separator_of(rows, vocabulary)};
    for (size_t i = 0; i < rows->count; i++) {
        sample.rows[i] = survey_of(arena, rows->items[i].text, sample.separator);
    }
    TableHead head = {.notation = {sample.separator}, .header = known_header(&sample, vocabulary)};
    if (head.header == sample.count) {
        head.header = unknown_header(&sample);
    }
    (head.header < sample.count ? take_header : take_bare_data)(&sample, &head);
    for (size_t i = head.first_row; i < sample.count; i++) {
        for (size_t j = 0; j < sample.rows[i].cells.count && !sample.rows[i].is_comment; j++) {
            notation_learn(&head.notation, sample.rows[i].cells.items[j]);
        }
    }
    return head;
}
