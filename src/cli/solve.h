/* What the commands that solve a scenario share. */
#ifndef CLI_SOLVE_H
#define CLI_SOLVE_H

#include "cli/command.h"
#include "study/study.h"

/* Prints the summary, or the JSON. */
bool job_report(const Job *job, const Study *study);

#endif
