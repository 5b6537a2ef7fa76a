#include "cli/command.h"

const CommandInfo *const commands[] = {&plot_command, &solve_command, NULL};
