/* The rules that span more than one option. */
#ifndef SCENARIO_RULES_H
#define SCENARIO_RULES_H

#include "scenario/scenario.h"

bool rules_check(Arena *arena, const Scenario *scenario, Command command, Error *error);

/* Refuses a size that, with --scale, is past the limits. */
bool rules_check_pixels(const Scenario *scenario, PixelSize size, Error *error);

/* Turns distance, target-speed and miss, where they are given, into the target's two vectors. */
bool rules_apply_shorthand(Scenario *scenario, Error *error);

#endif
