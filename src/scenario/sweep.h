/* --vary: one number of a scenario, taken through evenly spaced values. */
#ifndef SCENARIO_SWEEP_H
#define SCENARIO_SWEEP_H

#include "scenario/scenario.h"

/* Reads `scenario->frames.vary` into `scenario->sweep`. An option that is varied need not be given
 * as well: it is then set to the first value. */
bool sweep_read(Arena *arena, Scenario *scenario, Error *error);

double sweep_value(const Sweep *sweep, int index);

/* `base`, with its swept number at `value`. */
bool sweep_scenario(Arena *arena, const Scenario *base, double value, Scenario *varied,
                    Error *error);

#endif
