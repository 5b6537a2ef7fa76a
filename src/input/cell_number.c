#include "input/cell_number.h"

#include "base/number.h"
#include "base/text.h"

#include <stdint.h>
#include <string.h>

#define DIGITS "0123456789"

enum { LONGEST_NUMBER = 64, EXACT_DIGITS = 15 };

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *after_sign(const char *cell) {
    return cell + (*cell == '-' || *cell == '+' ? 1 : starts_with(cell, "−") ? strlen("−") : 0);
}

/* Most cells are short decimals, which need only a fraction of the time that strtod takes. */
static bool read_short_decimal(const char *cell, double *value) {
    int64_t whole = 0;
    int digits = 0;
    int before_point = -1;
    for (const char *c = cell + (*cell == '-'); *c != '\0'; c++) {
        if (*c >= '0' && *c <= '9' && digits < EXACT_DIGITS) {
            whole = 10 * whole + (*c - '0');
            digits++;
        } else if (*c == '.' && before_point < 0) {
            before_point = digits;
        } else {
            return false;
        }
    }
    *value = number_from_decimal(*cell == '-' ? -whole : whole,
                                 before_point < 0 ? 0 : before_point - digits);
    return digits > 0;
}

static bool read_plain(const char *cell, double *value) {
    return read_short_decimal(cell, value) || number_parse(cell, strlen(cell), value);
}

/* The length of the mark between groups of thousands that `text` starts with, or 0. */
static size_t group_mark(const char *text, char decimal_mark) {
    static const char *const marks[] = {",", ".", " ", "'", "’", "\u00a0", "\u202f"};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        size_t length = strlen(marks[i]);
        if (*text != decimal_mark && starts_with(text, marks[i]) &&
            strspn(text + length, DIGITS) == 3) {
            return length;
        }
    }
    return 0;
}

static bool read_with_mark(const char *cell, char decimal_mark, double *value) {
    char plain[LONGEST_NUMBER];
    if (strlen(cell) >= sizeof plain) {
        return false;
    }
    const char *digits = after_sign(cell);
    size_t leading = strspn(digits, DIGITS);
    const char *rest = digits + leading;
    size_t length = (size_t)(rest - cell);
    memcpy(plain, cell, length);
    bool may_group = leading >= 1 && leading <= 3 && *digits != '0' && !strpbrk(cell, "eE");
    for (size_t mark; may_group && (mark = group_mark(rest, decimal_mark)) > 0; rest += mark + 3) {
        memcpy(plain + length, rest + mark, 3);
        length += 3;
    }
    memcpy(plain + length, rest, strlen(rest) + 1);
    if (*rest == decimal_mark && strspn(rest + 1, DIGITS) > 0) {
        plain[length] = '.';
    } else if (*rest == '.') {
        return false;
    }
    return read_plain(plain, value);
}

static bool is_missing(const char *cell) {
    static const char *const words[] = {"",   "nan", "nan(ind)", "inf",  "infinity", "∞",
                                        "na", "n/a", "#n/a",     "null", "none",     "nil",
                                        "-",  "?",   "–",        "—"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (text_equal_any_case(after_sign(cell), words[i])) {
            return true;
        }
    }
    return false;
}

/* Semicolons go with decimal commas, unless the table shows otherwise. */
static bool expects_commas(NumberStyle notation) {
    return !notation.decimal_point && (notation.decimal_comma || notation.separator == ';');
}

/* Of a cell such as 1,234 or 1.234, which is a number with either decimal mark. Among decimal
 * commas, 1.234 may as well be a slip as a thousand. */
static CellKind settle(const char *cell, NumberStyle notation, double with_point, double with_comma,
                       double *value) {
    bool commas = expects_commas(notation);
    bool points = notation.decimal_point && !notation.decimal_comma && notation.separator == ',';
    *value = commas ? with_comma : with_point;
    return strchr(cell, ',') != NULL && (commas || points) ? CELL_NUMBER : CELL_UNSURE;
}

CellKind cell_number(const char *cell, NumberStyle notation, double *value) {
    if (!expects_commas(notation) && read_plain(cell, value)) {
        return CELL_NUMBER;
    }
    double with_point = 0;
    double with_comma = 0;
    bool by_point = read_with_mark(cell, '.', &with_point);
    bool by_comma = read_with_mark(cell, ',', &with_comma);
    if (by_point && by_comma && with_point != with_comma) {
        return settle(cell, notation, with_point, with_comma, value);
    }
    *value = by_point ? with_point : with_comma;
    return by_point || by_comma ? CELL_NUMBER : is_missing(cell) ? CELL_MISSING : CELL_TEXT;
}

bool cell_is_number(const char *cell) {
    double value = 0;
    CellKind kind = cell_number(cell, (NumberStyle){0}, &value);
    return kind == CELL_NUMBER || kind == CELL_UNSURE;
}

void notation_learn(NumberStyle *notation, const char *cell) {
    double value = 0;
    bool by_point = read_with_mark(cell, '.', &value);
    bool by_comma = read_with_mark(cell, ',', &value);
    notation->decimal_point |= by_point && !by_comma;
    notation->decimal_comma |= by_comma && !by_point;
}

bool starts_with_spreadsheet_error(const char *text) {
    size_t length = *text == '#' ? strspn(text + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0") : 0;
    const char *rest = text + 1 + length;
    bool closed = length >= 3 && (*rest == '!' || *rest == '?');
    return closed || starts_with(text, "#N/A");
}
