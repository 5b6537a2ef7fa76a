#include "cli/command.h"

static bool run(Job *job) {
    return failure(job->error, "replay is not built yet.");
}

const CommandInfo replay_command = {"replay",        COMMAND_REPLAY, "", "not built yet",
                                    "replay --help", true,           run};
