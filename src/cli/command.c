#include "cli/command.h"

#include "base/text.h"

const CommandInfo *const commands[] = {
    &plot_command,    &solve_command,     &chase_command, &replay_command,
    &explain_command, &worksheet_command, &batch_command, NULL};

const char *command_names(Arena *arena, unsigned ids) {
    Texts names = {0};
    for (const CommandInfo *const *command = commands; *command != NULL; command++) {
        if ((ids & (*command)->id) != 0) {
            *list_add(arena, &names) = (*command)->name;
        }
    }
    return text_join(arena, names.items, names.count, " and ");
}
