/* The times that a figure covers, and those at which to sample the target's path. */
#ifndef VIEWS_TIME_WINDOW_H
#define VIEWS_TIME_WINDOW_H

#include "views/stage.h"

typedef LIST_OF(double) Times;

/* The user's --time, or a window that comes from the target: its start, its closest approach and
 * the first hits. Neither the fastest shot nor a runaway hit decides it. */
Range time_window(const Study *study);

/* Ascending times in `window`, close enough for a smooth curve. They include every hit, the
 * closest approach and the moment of firing, so that tips stay sharp and marks sit on the line. */
Times sample_times(Arena *arena, const Study *study, Range window);

#endif
