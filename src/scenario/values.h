/* Reads each setting's text into its field. */
#ifndef SCENARIO_VALUES_H
#define SCENARIO_VALUES_H

#include "scenario/scenario.h"

/* Fills the scenario from the table's defaults and from `scenario->settings`. */
bool values_read(Arena *arena, Scenario *scenario, Error *error);

#endif
