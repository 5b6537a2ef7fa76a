#include "cli/command.h"

static bool run(Job *job) {
    return failure(job->error, "batch is not built yet.");
}

const CommandInfo batch_command = {"batch",        COMMAND_BATCH, "", "not built yet",
                                   "batch --help", true,          run};
