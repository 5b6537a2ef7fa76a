/* A document as plain text. */
#include "report/document.h"

#include "base/text.h"
#include "base/utf8.h"

#include <string.h>

#define NO_BREAK_SPACE "\u00a0"

enum { COLUMNS = 80, PROSE_INDENT = 2, FORMULA_INDENT = 6 };

/* For the part of a fraction or root that starts at `part`. */
static bool needs_brackets(Arena *arena, const char *part, bool is_numerator) {
    size_t length = formula_reach(part, ":}]");
    if (is_numerator) {
        return formula_reach(part, " {") < length;
    }
    bool is_root = strncmp(part, "√", strlen("√")) == 0 && part[length - 1] == ']';
    return !is_root && strspn(part, "0123456789.,") < length &&
           utf8_length(arena_copy(arena, part, length)) > 1;
}

static void add_formula(Arena *arena, Buffer *out, const char *formula) {
    unsigned bracketed = 0; /* a stack, with one bit for each open part */
    for (const char *c = formula; *c != '\0'; c++) {
        if (strchr(":}]", *c) != NULL) {
            buffer_add(out, (bracketed & 1U) != 0 ? ")" : "");
            buffer_add(out, *c == ':' ? "/" : "");
            bracketed >>= 1U;
        }
        if (strchr(":{[", *c) != NULL) {
            bool needed = needs_brackets(arena, c + 1, *c == '{');
            buffer_add(out, needed ? "(" : "");
            bracketed = bracketed << 1U | (needed ? 1U : 0U);
        } else if (*c == ' ') {
            buffer_add(out, NO_BREAK_SPACE);
        } else if (strchr("}]@", *c) == NULL) {
            buffer_append(out, c, 1);
        }
    }
}

static void add_replacing(Buffer *out, const char *text, const char *old, const char *new) {
    for (const char *found; (found = strstr(text, old)) != NULL; text = found + strlen(old)) {
        buffer_append(out, text, (size_t)(found - text));
        buffer_add(out, new);
    }
    buffer_add(out, text);
}

const char *block_text(Arena *arena, const Block *block) {
    Spans spans = block_spans(arena, block);
    Buffer line = {0};
    for (size_t i = 0; i < spans.count; i++) {
        TextSpan span = spans.items[i];
        if (span.kind == SPAN_FORMULA) {
            add_formula(arena, &line, span.text);
        } else {
            add_replacing(&line, span.text, "~", span.kind == SPAN_PROSE ? NO_BREAK_SPACE : "~");
        }
    }
    return buffer_finish(&line, arena);
}

static void add_wrapped(Arena *arena, Buffer *out, const char *text, int indent, size_t columns) {
    Texts words = text_split(arena, text, ' ');
    size_t used = (size_t)indent;
    buffer_printf(out, "%*s", indent, "");
    for (size_t i = 0; i < words.count; i++) {
        size_t width = utf8_length(words.items[i]);
        if (i > 0 && used + 1 + width > columns) {
            buffer_printf(out, "\n%*s", indent, "");
            used = (size_t)indent;
        } else if (i > 0) {
            buffer_add(out, " ");
            used++;
        }
        add_replacing(out, words.items[i], NO_BREAK_SPACE, " ");
        used += width;
    }
    buffer_add(out, "\n");
}

static void add_underline(Buffer *out, const char *text, const char *stroke) {
    for (size_t i = utf8_length(text); i > 0; i--) {
        buffer_add(out, stroke);
    }
    buffer_add(out, "\n");
}

bool document_write_text(const Document *document, Buffer *out) {
    Arena *arena = document->arena;
    for (size_t i = 0; i < document->blocks.count; i++) {
        const Block *block = &document->blocks.items[i];
        const char *text = block_text(arena, block);
        if (block->kind == BLOCK_PARAGRAPH || block->kind == BLOCK_FORMULA) {
            add_wrapped(arena, out, text,
                        block->kind == BLOCK_FORMULA ? FORMULA_INDENT : PROSE_INDENT, COLUMNS);
            continue;
        }
        buffer_add(out, i > 0 ? "\n" : "");
        add_wrapped(arena, out, text, 0, SIZE_MAX);
        if (block->kind != BLOCK_SUBSECTION) {
            add_underline(out, text, block->kind == BLOCK_TITLE ? "=" : "-");
        }
    }
    return true;
}
