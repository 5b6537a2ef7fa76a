#include "cli/solve.h"

#include "cli/console.h"
#include "report/study_json.h"
#include "report/summary.h"

bool job_report(const Job *job, const Study *study) {
    Buffer text = {0};
    if (job->scenario.run.json) {
        study_json_write(&(Json){.out = &text}, NULL, study);
    } else {
        summary_write(job->arena, study, &text);
    }
    return console_report(job, &text);
}

static bool solve(Job *job) {
    Study study;
    return study_make(job->arena, &job->scenario, &study, job->error) && job_report(job, &study);
}

const CommandInfo solve_command = {
    .name = "solve",
    .id = COMMAND_SOLVE,
    .usage = "[FILE.aim] [options] [--json]",
    .purpose = "print when each shot hits and where to aim it",
    .examples = "solve --target 8,6 --velocity -5,0 --shot 3.4\n"
                "solve --target 9500@60 --velocity 5@325 --shot 8.5 --json\n"
                "solve --target 200,0 --gravity 0,-9.8 --shot 50 --shot min",
    .reads_scenario = true,
    .run = solve,
};
