#include "base/path.h"

#include <string.h>

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

const char *path_folder(Arena *arena, const char *path) {
    return arena_copy(arena, path, (size_t)(path_name(path) - path));
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot != NULL ? dot + 1 : "";
}

const char *path_without_extension(Arena *arena, const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot != NULL ? arena_copy(arena, path, (size_t)(dot - path)) : path;
}
