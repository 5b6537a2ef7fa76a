#include "cli/command.h"

const CommandInfo *const commands[] = {
    &plot_command,    &solve_command,     &chase_command, &replay_command,
    &explain_command, &worksheet_command, &batch_command, NULL};
