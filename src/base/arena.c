#include "base/arena.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* One allocation a block, so that the address sanitizer sees every overrun. */
struct ArenaBlock {
    struct ArenaBlock *older;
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

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    struct ArenaBlock *block = calloc(1, sizeof *block + bytes_for(count, size));
    if (block == NULL) {
        out_of_memory();
    }
    block->older = arena->newest;
    arena->newest = block;
    return block->room;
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

void *arena_grow(Arena *arena, void *items, size_t count, size_t *capacity, size_t size) {
    if (count < *capacity) {
        memset((char *)items + count * size, 0, size);
        return items;
    }
    *capacity = count < 4 ? 8 : 2 * count;
    void *grown = arena_alloc(arena, *capacity, size);
    if (count > 0) {
        memcpy(grown, items, count * size);
    }
    return grown;
}
