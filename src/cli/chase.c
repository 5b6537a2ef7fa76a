#include "cli/command.h"

static bool run(Job *job) {
    return failure(job->error, "chase is not built yet.");
}

const CommandInfo chase_command = {"chase",        COMMAND_CHASE, "", "not built yet",
                                   "chase --help", true,          run};
