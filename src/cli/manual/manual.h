/* The man page and the shell completions, written at build time from the tables of commands and
 * options. */
#ifndef CLI_MANUAL_MANUAL_H
#define CLI_MANUAL_MANUAL_H

#include "cli/help.h"

/* For scdoc. `page` is the text of docs/aimplot.1.scd, whose comments name the lists to fill in. */
void write_man(Arena *arena, const char *page, Buffer *out);

void write_bash(Arena *arena, Buffer *out);
void write_zsh(Arena *arena, Buffer *out);
void write_fish(Arena *arena, Buffer *out);

#endif
