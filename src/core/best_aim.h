/* Where to aim, hit or miss, for callers that ask at every tick or scan. It leaves out what makes
 * the public calls slow there: later hits, contact and the reason for a miss. */
#ifndef AIM_CORE_BEST_AIM_H
#define AIM_CORE_BEST_AIM_H

#include "aimplot.h"

typedef struct {
    bool hits;
    aim_vec aim;
    double time; /* of the hit or the nearest miss; INFINITY where there is none to tell */
} BestAim;

/* The first hit of aim_solve, or else the aim of aim_nearest_miss. */
BestAim aimi_best_aim(const aim_problem *problem);

/* The same for a shot that is known to miss. */
BestAim aimi_nearest_aim(const aim_problem *problem);

#endif
