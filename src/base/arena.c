#include "base/arena.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Under the address sanitizer each allocation has a block of its own, so that overruns show.
 * gcc and clang each have their own way to say that it is on. */
#ifndef __has_feature
#define __has_feature(feature) 0 /* NOLINT(bugprone-reserved-identifier) */
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#define USUAL_BLOCK_BYTES 0
#else
#define USUAL_BLOCK_BYTES 65536
#endif

struct ArenaBlock {
    struct ArenaBlock *older;
    size_t size, used;
    max_align_t room[];
};

static _Noreturn void out_of_memory(void) {
    fputs("aimplot: out of memory\n", stderr);
    exit(EXIT_FAILED);
}

static size_t bytes_for(size_t count, size_t size) {
    if (size != 0 && count > SIZE_MAX / 2 / size) {
        out_of_memory();
    }
    return count * size;
}

void *reallocate(void *memory, size_t count, size_t size) {
    size_t bytes = bytes_for(count, size);
    void *moved = realloc(memory, bytes > 0 ? bytes : 1);
    if (moved == NULL) {
        out_of_memory();
    }
    return moved;
}

/* Not zeroed. */
static void *take_room(Arena *arena, size_t bytes) {
    const size_t alignment = _Alignof(max_align_t);
    struct ArenaBlock *block = arena->newest;
    size_t start = block != NULL ? (block->used + alignment - 1) / alignment * alignment : 0;
    if (block == NULL || start + bytes > block->size) {
        size_t size = bytes > USUAL_BLOCK_BYTES ? bytes : USUAL_BLOCK_BYTES;
        block = reallocate(NULL, 1, sizeof *block + size);
        *block = (struct ArenaBlock){arena->newest, size};
        arena->newest = block;
        start = 0;
    }
    block->used = start + bytes;
    return (char *)block->room + start;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    size_t bytes = bytes_for(count, size);
    return memset(take_room(arena, bytes), 0, bytes);
}

char *arena_copy(Arena *arena, const char *text, size_t length) {
    char *copy = arena_alloc(arena, length + 1, 1);
    if (length > 0) {
        memcpy(copy, text, length);
    }
    return copy;
}

char *arena_vprintf(Arena *arena, const char *format, va_list arguments) {
    char usual[256]; /* most text fits; the rest takes a second pass */
    va_list trial;
    va_copy(trial, arguments);
    int written = vsnprintf(usual, sizeof usual, format, trial);
    va_end(trial);
    size_t length = written > 0 ? (size_t)written : 0;
    if (length < sizeof usual) {
        return arena_copy(arena, usual, length);
    }
    char *text = arena_alloc(arena, length + 1, 1);
    vsnprintf(text, length + 1, format, arguments);
    return text;
}

char *arena_printf(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    return text;
}

void arena_free(Arena *arena) {
    while (arena->newest != NULL) {
        struct ArenaBlock *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}

/* The last thing that was allocated can grow where it is. */
static void *lengthened(Arena *arena, char *items, size_t bytes, size_t new_bytes) {
    struct ArenaBlock *block = arena->newest;
    if (bytes == 0) {
        return take_room(arena, new_bytes);
    }
    if (block != NULL && items + bytes == (char *)block->room + block->used &&
        block->used - bytes + new_bytes <= block->size) {
        block->used += new_bytes - bytes;
        return items;
    }
    return memcpy(take_room(arena, new_bytes), items, bytes);
}

void *arena_grow(Arena *arena, void *items, size_t count, size_t *capacity, size_t size) {
    if (count >= *capacity) {
        *capacity = count < 4 ? 8 : 2 * count;
        items = lengthened(arena, items, count * size, bytes_for(*capacity, size));
    }
    memset((char *)items + count * size, 0, size);
    return items;
}
