/* Keeps the files of one run apart, so that none is lost under another. */
#ifndef CLI_DESTINATIONS_H
#define CLI_DESTINATIONS_H

#include "cli/command.h"

/* Refuses too many outputs, two that go to one place, and one that goes over an input. Only --save
 * may replace the scenario file that was read. */
bool destinations_check(const Job *job);

/* Refuses to write `path` over a file that the run reads. `flag` is the one that asks for it. */
bool destination_spares_inputs(const Job *job, const char *flag, const char *path);

#endif
