/* Memory that is freed all at once, and growing lists inside it. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include "base/error.h"

#include <stdarg.h>
#include <stddef.h>

/* Starts zeroed. For one thread at a time. */
typedef struct {
    struct ArenaBlock *newest;
} Arena;

/* realloc for `count` items. The limits keep every run small, so running out of memory is not
 * recovered from: the program says so and exits, which removes its unfinished files. */
void *reallocate(void *memory, size_t count, size_t size) __attribute__((returns_nonnull));

/* Zeroed room for `count` items. */
void *arena_alloc(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
char *arena_copy(Arena *arena, const char *text, size_t length);
char *arena_printf(Arena *arena, const char *format, ...) PRINTF_LIKE(2);
char *arena_vprintf(Arena *arena, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0), nonnull(2)));

/* Leaves the arena empty and ready for use. */
void arena_free(Arena *arena);

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* A list starts zeroed. */
#define LIST_OF(Type) /* NOLINTBEGIN(bugprone-macro-parentheses): a type takes none */             \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count, capacity;                                                                    \
    } /* NOLINTEND(bugprone-macro-parentheses) */

/* Adds a zeroed item and points to it. The pointer holds until the next item is added. */
#define list_add(arena, list)                                                                      \
    ((list)->items = arena_grow(arena, (list)->items, (list)->count, &(list)->capacity,            \
                                sizeof((list)->items[0])),                                         \
     &(list)->items[(list)->count++])

void *arena_grow(Arena *arena, void *items, size_t count, size_t *capacity, size_t size)
    __attribute__((returns_nonnull));

typedef LIST_OF(const char *) Texts;

#endif
