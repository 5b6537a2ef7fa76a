/* Runs the real program as a user would: through the shell, in a scratch folder. There `aimplot`
 * is the one just built, and $SOURCE is the project's root. What these functions return lasts
 * until the test ends. */
#ifndef TESTS_SHELL_H
#define TESTS_SHELL_H

#include "base/arena.h"
#include "support/check.h"

#include <jansson.h>

typedef struct {
    int status; /* 128 + the signal, for a command that one ended */
    const char *out, *err;
} Run;

/* A test in a fresh scratch folder, which is its working directory. */
#define SHELL_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_enter, scratch_leave)
int scratch_enter(void **state);
int scratch_leave(void **state);

Run run(const char *format, ...) PRINTF_LIKE(1);

/* Standard output of a command that must succeed. */
const char *run_ok(const char *format, ...) PRINTF_LIKE(1);

/* The same, parsed as JSON. */
json_t *run_json(const char *format, ...) PRINTF_LIKE(1);

/* The command must exit with `status`, print nothing to standard output, and give one message that
 * holds `part`. */
void assert_fails(int status, const char *part, const char *format, ...) PRINTF_LIKE(3);

/* The member at a path such as "shots.0.hits.1.time", which must exist. */
json_t *json_at(json_t *root, const char *path);
double number_at(json_t *root, const char *path);

void write_text(const char *path, const char *text);
const char *read_text(const char *path);

/* The names in the scratch folder, hidden ones too, each followed by a line feed. */
const char *files_here(void);

typedef struct {
    int width, height;
    const uint32_t *pixels; /* 0xAARRGGBB, row by row */
} Picture;

/* Decoded by cairo and libpng, which share no code with the program's PNG writer. */
Picture read_picture(const char *path);

#endif
