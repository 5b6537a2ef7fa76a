/* Chase to figure. */
#ifndef VIEWS_CHASE_FIGURE_H
#define VIEWS_CHASE_FIGURE_H

#include "study/chase.h"
#include "views/stage.h"

/* The user's --time, or the times that show each catch and each closest approach. */
Range chase_times(const Chase *chase);

/* The paths beside distance against time. `framing` is NULL for a still figure. */
bool figure_of_chase(Arena *arena, const Chase *chase, const Framing *framing, Figure *figure,
                     Error *error);

#endif
