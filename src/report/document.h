/* A document of prose and formulas, which can be written as text, Markdown or LaTeX.
 *
 * Prose holds formulas between $ signs, and ~ for a space at which no line breaks. A formula is
 * written as it reads, such as "t₁ = 2(@d·@v) − s²", with these additions:
 *
 *     @d       a vector            {a:b}    a fraction            √[x]    a root
 *     ROUNDED  stands before a rounded number, and turns the = on each side of it into ≈
 */
#ifndef REPORT_DOCUMENT_H
#define REPORT_DOCUMENT_H

#include "base/buffer.h"

#define ROUNDED "\x01"

/* Surrounds a user's text, which never holds a control character. For prose only. */
#define VERBATIM "\x02"

typedef enum {
    BLOCK_TITLE,
    BLOCK_SECTION,
    BLOCK_SUBSECTION,
    BLOCK_PARAGRAPH,
    BLOCK_FORMULA /* on a line of its own, without $ signs */
} BlockKind;

typedef struct {
    BlockKind kind;
    const char *markup;
} Block;

typedef struct {
    Arena *arena;
    LIST_OF(Block) blocks;
} Document;

void document_add(Document *document, BlockKind kind, const char *format, ...) PRINTF_LIKE(3);

/* Marks a user's text, so that nothing in it is taken for markup. */
const char *document_verbatim(Arena *arena, const char *text);

/* For the writers: a block as stretches of one kind, with every = and ≈ settled. */
typedef enum { SPAN_PROSE, SPAN_VERBATIM, SPAN_FORMULA } SpanKind;

typedef struct {
    SpanKind kind;
    const char *text;
} TextSpan;

typedef LIST_OF(TextSpan) Spans;

Spans block_spans(Arena *arena, const Block *block);

/* The length of a formula's start, up to the first of `ends` that lies outside all brackets. */
size_t formula_reach(const char *formula, const char *ends);

/* One block as one line of plain text, with no-break spaces where it should not be wrapped. */
const char *block_text(Arena *arena, const Block *block);

/* The writers. Each is false if the format cannot show all of the user's text. */
bool document_write_text(const Document *document, Buffer *out);
bool document_write_markdown(const Document *document, Buffer *out);
bool document_write_latex(const Document *document, Buffer *out);

#endif
