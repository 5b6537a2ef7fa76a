#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *buffer_reserve(Buffer *buffer, size_t length) {
    size_t needed = buffer->length + length + 1;
    if (buffer->bytes == NULL || needed > buffer->capacity) {
        buffer->capacity = needed + buffer->capacity + 256;
        buffer->bytes = reallocate(buffer->bytes, buffer->capacity, 1);
    }
    return buffer->bytes + buffer->length;
}

void buffer_append(Buffer *buffer, const void *bytes, size_t length) {
    char *end = buffer_reserve(buffer, length);
    if (length > 0) {
        memcpy(end, bytes, length);
    }
    end[length] = '\0';
    buffer->length += length;
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    /* Most text fits the first guess; the rest takes a second pass. */
    for (size_t room = 200;;) {
        va_list arguments;
        va_start(arguments, format);
        int written = vsnprintf(buffer_reserve(buffer, room), room + 1, format, arguments);
        va_end(arguments);
        size_t length = written > 0 ? (size_t)written : 0;
        if (length <= room) {
            buffer->length += length;
            return;
        }
        room = length;
    }
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->length > 0 ? buffer->bytes : "";
}

char *buffer_finish(Buffer *buffer, Arena *arena) {
    char *text = arena_copy(arena, buffer_text(buffer), buffer->length);
    buffer_free(buffer);
    return text;
}

void buffer_clear(Buffer *buffer) {
    buffer->length = 0;
    buffer_append(buffer, "", 0);
}

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

static bool take_bytes(void *buffer, const void *bytes, size_t length) {
    buffer_append(buffer, bytes, length);
    return true;
}

ByteSink buffer_sink(Buffer *buffer) {
    return (ByteSink){take_bytes, buffer};
}
