#include "input/lines.h"

#include "base/limits.h"
#include "base/text.h"

#include <errno.h>
#include <stdint.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { BLOCK_BYTES = 65536 };

bool lines_open(Lines *lines, const char *path, const char *what, Error *error) {
    bool piped = text_equal(path, "-");
    *lines = (Lines){.file = piped ? stdin : fopen(path, "rb"),
                     .name = piped ? "standard input" : path,
                     .error = error};
    return lines->file != NULL ||
           refuse(error, "cannot read the %s %s: %s.", what, path, strerror(errno));
}

void lines_close(Lines *lines) {
    if (lines->file != NULL && lines->file != stdin) {
        fclose(lines->file);
    }
    if (lines->is_wide) {
        iconv_close(lines->converter);
    }
    buffer_free(&lines->text);
    buffer_free(&lines->wide);
}

static bool refuse_binary(const Lines *lines) {
    return refuse(lines->error,
                  "%s is not UTF-8 text.\n  Save it as plain text, or from a spreadsheet as CSV.",
                  lines->name);
}

static void drop_front(Buffer *buffer, size_t count) {
    if (count > 0) {
        buffer->length -= count;
        memmove(buffer->bytes, buffer->bytes + count, buffer->length);
    }
}

static bool read_block(Lines *lines, Buffer *into) {
    size_t most = lines->most_bytes;
    size_t wanted = most > 0 ? most + 1 : BLOCK_BYTES;
    size_t count = fread(buffer_reserve(into, wanted), 1, wanted, lines->file);
    into->length += count;
    into->bytes[into->length] = '\0';
    lines->ended = count < wanted;
    if (ferror(lines->file)) {
        return refuse(lines->error, "cannot read %s: %s.", lines->name, strerror(errno));
    }
    return most == 0 || lines->ended ||
           refuse(lines->error, "%s is too large: the limit is %zu bytes.", lines->name, most);
}

/* Windows tools write UTF-16, which its byte-order mark announces. */
static bool notice_utf16(Lines *lines) {
    const char *start = lines->text.bytes;
    if (strncmp(start, "\xff\xfe", 2) != 0 && strncmp(start, "\xfe\xff", 2) != 0) {
        return true;
    }
    lines->converter = iconv_open("UTF-8", "UTF-16");
    lines->is_wide = (intptr_t)lines->converter != -1;
    lines->wide = lines->text;
    lines->text = (Buffer){0};
    return lines->is_wide || refuse_binary(lines);
}

/* A character that the block cuts in two waits for the next block. */
static bool convert_block(Lines *lines) {
    char *from = lines->wide.bytes;
    size_t left = lines->wide.length;
    size_t room = 2 * left;
    char *to = buffer_reserve(&lines->text, room);
    bool whole = iconv(lines->converter, &from, &left, &to, &room) != (size_t)-1;
    bool valid = whole || (errno == EINVAL && !lines->ended);
    *to = '\0';
    lines->text.length = (size_t)(to - lines->text.bytes);
    drop_front(&lines->wide, lines->wide.length - left);
    return valid || refuse_binary(lines);
}

static bool read_more(Lines *lines) {
    bool first = !lines->begun;
    lines->begun = true;
    drop_front(&lines->text, lines->used);
    lines->used = 0;
    return read_block(lines, lines->is_wide ? &lines->wide : &lines->text) &&
           (!first || notice_utf16(lines)) && (!lines->is_wide || convert_block(lines)) &&
           (strlen(lines->text.bytes) == lines->text.length || refuse_binary(lines));
}

/* Reads on until the next line is at hand, with both bytes that may end it. */
static bool find_line(Lines *lines, size_t *length) {
    for (;;) {
        *length = lines->begun ? strcspn(lines->text.bytes + lines->used, "\r\n") : 0;
        if (*length > MAX_LINE_BYTES) {
            return refuse_line(lines, lines->number + 1, "it is longer than the limit of %d bytes.",
                               MAX_LINE_BYTES);
        }
        if (lines->ended || lines->used + *length + 2 <= lines->text.length) {
            return lines->used < lines->text.length;
        }
        if (!read_more(lines)) {
            return false;
        }
    }
}

static bool count_line(Lines *lines) {
    return lines->number++ != lines->most_lines || lines->most_lines == 0 ||
           refuse(lines->error, "%s has more than the limit of %ld lines.", lines->name,
                  lines->most_lines);
}

char *lines_next(Lines *lines) {
    size_t length = 0;
    if (lines_failed(lines) || !find_line(lines, &length) || !count_line(lines)) {
        return NULL;
    }
    char *line = lines->text.bytes + lines->used;
    char *end = line + length;
    lines->used += length + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    *end = '\0';
    /* On any line, since files get joined. */
    bool marked = strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0;
    return marked ? line + strlen(BYTE_ORDER_MARK) : line;
}
