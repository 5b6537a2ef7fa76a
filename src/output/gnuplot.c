#include "output/gnuplot.h"

#include "base/text.h"
#include "base/utf8.h"

#include <errno.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

/* Its standard streams are nameless files, which unlike pipes cannot fill up and stall it. */
enum { STREAM_COUNT = 3 };

static void read_back(FILE *file, Buffer *out) {
    char bytes[1 << 14];
    rewind(file);
    for (size_t length = 0; (length = fread(bytes, 1, sizeof bytes, file)) > 0;) {
        buffer_append(out, bytes, length);
    }
}

/* Returns 0 or an errno. */
static int run_on(FILE *const *streams, int *status) {
    char program[] = "gnuplot";
    char no_start_up_files[] = "--default-settings";
    char *arguments[] = {program, no_start_up_files, NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < STREAM_COUNT; i++) {
        posix_spawn_file_actions_adddup2(&actions, fileno(streams[i]), i);
    }
    pid_t child = 0;
    int trouble = posix_spawnp(&child, program, &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    while (trouble == 0 && waitpid(child, status, 0) < 0) {
        trouble = errno == EINTR ? 0 : errno;
    }
    return trouble;
}

static bool report(FILE *complaints, int status, Error *error) {
    enum { MOST_QUOTED = 600 };
    Arena arena = {0};
    Buffer said = {0};
    read_back(complaints, &said);
    size_t skipped = said.length > MOST_QUOTED ? said.length - MOST_QUOTED : 0;
    char *words = text_trimmed(&arena, buffer_text(&said) + skipped, said.length - skipped);
    utf8_make_printable(words);
    const char *outcome = WIFSIGNALED(status)
                              ? arena_printf(&arena, "was ended by signal %d", WTERMSIG(status))
                          : WEXITSTATUS(status) != 0
                              ? arena_printf(&arena, "failed with status %d", WEXITSTATUS(status))
                              : "drew nothing";
    error_set(error, EXIT_FAILED, "gnuplot %s%s%s\nLeave out --backend gnuplot to draw without it.",
              outcome, *words != '\0' ? ", and said:\n" : ".", words);
    buffer_free(&said);
    arena_free(&arena);
    return false;
}

static bool run_with(FILE *const *streams, const Buffer *script, Buffer *out, Error *error) {
    FILE *input = streams[STDIN_FILENO];
    if (fwrite(buffer_text(script), 1, script->length, input) != script->length ||
        fseek(input, 0, SEEK_SET) != 0) {
        return failure(error, "cannot write a temporary file for gnuplot: %s", strerror(errno));
    }
    int status = 0;
    int trouble = run_on(streams, &status);
    if (trouble == ENOENT) {
        return failure(error,
                       "--backend gnuplot needs gnuplot, which was not found. Install it (on "
                       "Debian or Ubuntu, 'apt install gnuplot-nox'), or leave the option out.");
    }
    if (trouble != 0) {
        return failure(error, "cannot run gnuplot: %s", strerror(trouble));
    }
    size_t before = out->length;
    if (status == 0) {
        read_back(streams[STDOUT_FILENO], out);
    }
    return out->length > before || report(streams[STDERR_FILENO], status, error);
}

bool gnuplot_run(const Buffer *script, Buffer *out, Error *error) {
    FILE *streams[STREAM_COUNT];
    int opened = 0;
    while (opened < STREAM_COUNT && (streams[opened] = tmpfile()) != NULL) {
        opened++;
    }
    bool done =
        opened == STREAM_COUNT
            ? run_with(streams, script, out, error)
            : failure(error, "cannot make a temporary file for gnuplot: %s", strerror(errno));
    while (opened > 0) {
        fclose(streams[--opened]);
    }
    return done;
}
