#include "report/document.h"

#include <string.h>

void document_add(Document *document, BlockKind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *markup = arena_vprintf(document->arena, format, arguments);
    va_end(arguments);
    *list_add(document->arena, &document->blocks) = (Block){kind, markup};
}

const char *document_verbatim(Arena *arena, const char *text) {
    return arena_printf(arena, VERBATIM "%s" VERBATIM, text);
}

static const char *settled(Arena *arena, const char *formula, size_t length) {
    const char *text = arena_copy(arena, formula, length);
    Buffer out = {0};
    bool rounded_before = false;
    for (const char *c = text; *c != '\0'; c++) {
        if (*c == '=') {
            bool rounded_after = c[1 + strcspn(c + 1, "=" ROUNDED)] == *ROUNDED;
            buffer_add(&out, rounded_before || rounded_after ? "≈" : "=");
            rounded_before = false;
        } else if (*c == *ROUNDED) {
            rounded_before = true;
        } else {
            buffer_append(&out, c, 1);
        }
    }
    return buffer_finish(&out, arena);
}

Spans block_spans(Arena *arena, const Block *block) {
    Spans spans = {0};
    const char *rest = block->markup;
    if (block->kind == BLOCK_FORMULA) {
        *list_add(arena, &spans) = (TextSpan){SPAN_FORMULA, settled(arena, rest, strlen(rest))};
        return spans;
    }
    while (*rest != '\0') {
        SpanKind kind = *rest == '$'         ? SPAN_FORMULA
                        : *rest == *VERBATIM ? SPAN_VERBATIM
                                             : SPAN_PROSE;
        size_t fence = kind == SPAN_PROSE ? 0 : 1;
        const char *start = rest + fence;
        size_t length = strcspn(start, kind == SPAN_VERBATIM ? VERBATIM : "$" VERBATIM);
        const char *text =
            kind == SPAN_FORMULA ? settled(arena, start, length) : arena_copy(arena, start, length);
        *list_add(arena, &spans) = (TextSpan){kind, text};
        rest = start + length + (start[length] != '\0' ? fence : 0);
    }
    return spans;
}

size_t formula_reach(const char *formula, const char *ends) {
    size_t length = 0;
    for (int depth = 0; formula[length] != '\0'; length++) {
        char c = formula[length];
        if (depth == 0 && strchr(ends, c) != NULL) {
            break;
        }
        depth += (strchr("([{", c) != NULL) - (strchr(")]}", c) != NULL);
    }
    return length;
}
