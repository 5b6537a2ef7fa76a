#include "cli/command.h"

static bool run(Job *job) {
    return failure(job->error, "worksheet is not built yet.");
}

const CommandInfo worksheet_command = {
    "worksheet", COMMAND_WORKSHEET, "", "not built yet", "worksheet --help", true, run};
