/* The parts of a file's path. */
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include "base/arena.h"

/* What follows the last slash. */
const char *path_name(const char *path);

/* What comes before the name, with its closing slash; empty for a bare name. */
const char *path_folder(Arena *arena, const char *path);

/* What follows the name's last dot; empty where it has none. */
const char *path_extension(const char *path);

/* The path without that dot and extension. */
const char *path_without_extension(Arena *arena, const char *path);

#endif
