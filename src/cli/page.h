/* The interactive page. */
#ifndef CLI_PAGE_H
#define CLI_PAGE_H

#include "cli/outputs.h"
#include "study/study.h"

/* Writes it to each of the outputs whose extension is html. */
bool pages_write(const Job *job, const Study *study, const Outputs *outputs);

#endif
