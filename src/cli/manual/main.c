/* Usage: manual bash|zsh|fish, or manual man <aimplot.1.scd */
#include "manual.h"

#include "base/text.h"

#include <stdio.h>

static const char *read_input(Arena *arena) {
    Buffer text = {0};
    char line[BUFSIZ];
    while (fgets(line, sizeof line, stdin) != NULL) {
        buffer_add(&text, line);
    }
    return buffer_finish(&text, arena);
}

int main(int argc, char **argv) {
    Arena arena = {0};
    Buffer out = {0};
    const char *wanted = argc == 2 ? argv[1] : "";
    if (text_equal(wanted, "man")) {
        write_man(&arena, read_input(&arena), &out);
    } else if (text_equal(wanted, "bash")) {
        write_bash(&arena, &out);
    } else if (text_equal(wanted, "zsh")) {
        write_zsh(&arena, &out);
    } else if (text_equal(wanted, "fish")) {
        write_fish(&arena, &out);
    }
    bool written = out.length > 0 && fputs(buffer_text(&out), stdout) >= 0 && fflush(stdout) == 0;
    buffer_free(&out);
    arena_free(&arena);
    return written ? EXIT_DONE : EXIT_FAILED;
}
