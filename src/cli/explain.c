#include "cli/command.h"

static bool run(Job *job) {
    return failure(job->error, "explain is not built yet.");
}

const CommandInfo explain_command = {
    "explain", COMMAND_EXPLAIN, "", "not built yet", "explain --help", true, run};
