#include "cli/outputs.h"
#include "cli/page.h"
#include "cli/solve.h"
#include "views/views.h"

static bool plot(Job *job) {
    const RunOptions *run = &job->scenario.run;
    if (run->outputs.count == 0 && run->save_path == NULL) {
        return refuse(job->error, "plot needs a file to draw in.\n  Example: -o figure.png");
    }
    Outputs outputs;
    Study study;
    Figure figure;
    return outputs_plan(job, "html", &outputs) && job_study(job, &study) &&
           figure_of_study(job->arena, &study, NULL, &figure, job->error) &&
           outputs_draw(job, &figure, &outputs) && pages_write(job, &study, &outputs) &&
           job_report(job, &study);
}

const CommandInfo plot_command = {
    .name = "plot",
    .id = COMMAND_PLOT,
    .usage = "[FILE.aim] [options] -o OUT...",
    .purpose = "draw the target's curve, each shot's line and the hits",
    .examples = "plot --preset head-on -o head-on.png\n"
                "plot --preset passing --shot 3.4 --view paths,distance -o slide.svg\n"
                "plot --distance 10 --target-speed 5 --miss 6 --shot 10 -o passing.gp",
    .reads_scenario = true,
    .run = plot,
};
