#include "manual.h"

#include "base/text.h"

#include <string.h>

static void add_plain(Buffer *out, const char *text) {
    for (; *text != '\0'; text++) {
        buffer_add(out, strchr("\\*_", *text) != NULL ? "\\" : "");
        buffer_append(out, text, 1);
    }
}

static void write_commands(Arena *arena, Buffer *out) {
    for (const CommandInfo *const *command = commands; *command != NULL; command++) {
        buffer_printf(out, "*aimplot %s* ", (*command)->name);
        add_plain(out, (*command)->usage);
        buffer_add(out, "\n\t");
        add_plain(out, text_capitalised(arena, (*command)->purpose));
        buffer_add(out, ".\n\n");
    }
}

static void write_options(Arena *arena, Buffer *out) {
    for (const Option *option = options; option < options + option_count; option++) {
        if (option == options || option->group != option[-1].group) {
            buffer_printf(out, "## %s\n\n", group_titles[option->group]);
        }
        buffer_printf(out, "%s*--%s* ", text_equal(option->key, "output") ? "*-o*, " : "",
                      option->key);
        add_plain(out, option->form != NULL ? option->form : "");
        buffer_add(out, "\n\t");
        add_plain(out, text_capitalised(arena, option_explained(arena, option)));
        buffer_printf(out, ". For %s.\n\n", command_names(arena, option->commands));
    }
}

static void write_examples(Arena *arena, Buffer *out) {
    buffer_add(out, "```\n");
    for (const CommandInfo *const *command = commands; *command != NULL; command++) {
        Texts lines = text_split(arena, (*command)->examples, '\n');
        for (size_t i = 0; i < lines.count; i++) {
            buffer_printf(out, "aimplot %s\n", lines.items[i]);
        }
    }
    buffer_add(out, "```\n");
}

void write_man(Arena *arena, const char *page, Buffer *out) {
    while (*page != '\0') {
        size_t length = strcspn(page, "\n");
        const char *line = arena_copy(arena, page, length);
        if (text_equal(line, "; commands")) {
            write_commands(arena, out);
        } else if (text_equal(line, "; options")) {
            write_options(arena, out);
        } else if (text_equal(line, "; examples")) {
            write_examples(arena, out);
        } else {
            buffer_printf(out, "%s\n", line);
        }
        page += length + (page[length] == '\n');
    }
}
