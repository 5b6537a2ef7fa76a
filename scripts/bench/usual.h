/* The solver's peers: the quadratic formula as aiming code usually has it, built at -O2 in a file
 * of its own. */
#ifndef BENCH_USUAL_H
#define BENCH_USUAL_H

#include "core/aimplot.h"

/* The soonest hit's time, or 0, and its aim. */
double usual_solve(const aim_problem *problem, aim_vec *aim);

/* Fills `hits` and `time`; with `aim_x`, the second time and the aim too. Needs `z` and `vz`. */
void usual_batch(const aim_batch *batch);

#endif
