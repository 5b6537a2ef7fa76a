#include "report/summary_html.h"

#include "base/escape.h"
#include "report/summary.h"

#include <string.h>

#define NO_BREAK_SPACE "\xc2\xa0"

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

/* Whether the space lies between a number and its unit, or between the parts of a vector. */
static bool ties(const char *text, const char *space) {
    size_t before = (size_t)(space - text);
    bool after_part = before >= 2 && is_digit(space[-2]) && strchr(",;", space[-1]) != NULL;
    if (after_part && space[strspn(space, " ,;.-e0123456789")] == ')') {
        return true;
    }
    return before >= 1 && is_digit(space[-1]) && space[1] != ' ';
}

/* So that no line breaks inside an amount or a vector. */
static const char *with_numbers_tied(Arena *arena, const char *text) {
    Buffer tied = {0};
    for (const char *c = text; *c != '\0'; c++) {
        if (*c == ' ' && ties(text, c)) {
            buffer_add(&tied, NO_BREAK_SPACE);
        } else {
            buffer_append(&tied, c, 1);
        }
    }
    return buffer_finish(&tied, arena);
}

static void add_element(Buffer *out, const char *open, const char *text, const char *close) {
    buffer_add(out, open);
    escape_xml(out, text);
    buffer_add(out, close);
}

/* The summary indents a detail twice, and parts the columns of a table by two spaces or more. */
static void add_line(Arena *arena, Buffer *out, const char *line) {
    size_t indent = strspn(line, " ");
    const char *text = line + indent;
    const char *gap = strstr(text, "  ");
    if (indent == 0) {
        add_element(out, "<h3>", text, "</h3>");
    } else if (gap != NULL) {
        add_element(out, "<p class=\"row\"><span>", arena_copy(arena, text, (size_t)(gap - text)),
                    "</span> ");
        add_element(out, "<span>", gap + strspn(gap, " "), "</span></p>");
    } else {
        add_element(out, indent > 2 ? "<p class=\"detail\">" : "<p>", text, "</p>");
    }
}

void summary_write_html(Arena *arena, const Study *study, Buffer *out) {
    Buffer summary = {0};
    summary_write(arena, study, &summary);
    buffer_add(out, "<section>");
    for (const char *rest = buffer_text(&summary); *rest != '\0';) {
        size_t length = strcspn(rest, "\n");
        if (length == 0) {
            buffer_add(out, "</section>\n<section>");
        } else {
            add_line(arena, out, with_numbers_tied(arena, arena_copy(arena, rest, length)));
        }
        rest += length + (rest[length] == '\n');
    }
    buffer_add(out, "</section>\n");
    buffer_free(&summary);
}
