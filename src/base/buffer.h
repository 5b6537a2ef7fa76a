/* Text or bytes that grow at the end. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/arena.h"

#include <string.h>

/* Starts zeroed. Once anything is added, a NUL follows the last byte. */
typedef struct {
    char *bytes;
    size_t length, capacity;
} Buffer;

/* Room for `length` more bytes, to fill in place; add to `buffer->length` what was used. */
char *buffer_reserve(Buffer *buffer, size_t length);
void buffer_append(Buffer *buffer, const void *bytes, size_t length);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

/* Inline, so that the length of a literal is known at once. */
static inline void buffer_add(Buffer *buffer, const char *text) {
    buffer_append(buffer, text, strlen(text));
}

/* Never NULL. */
const char *buffer_text(const Buffer *buffer);

/* Moves the text into the arena, and frees the buffer. */
char *buffer_finish(Buffer *buffer, Arena *arena);
void buffer_clear(Buffer *buffer);
void buffer_free(Buffer *buffer);

/* Takes a file's bytes as they are made; false if it cannot. */
typedef struct {
    bool (*write)(void *context, const void *bytes, size_t length);
    void *context;
} ByteSink;

ByteSink buffer_sink(Buffer *buffer);

#endif
