/* The line that says which value a frame of a sweep shows. */
#ifndef VIEWS_SWEEP_STATUS_H
#define VIEWS_SWEEP_STATUS_H

#include "scenario/scenario.h"

/* "shot = 3.4 m/s", or NULL if the user hides it. */
const char *sweep_status(Arena *arena, const Scenario *scenario, double value);

#endif
