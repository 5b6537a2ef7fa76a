/* How the shot speed that hits rises and falls as the flight gets longer. */
#ifndef STUDY_SWINGS_H
#define STUDY_SWINGS_H

#include "study/bands.h"

typedef LIST_OF(double) Speeds;

typedef struct {
    /* The speed at the start, at each peak and trough, and at the end; either end may be infinite.
     * A shot hits once for each two neighbours that its speed lies between. */
    Speeds turns;
    bool hits_at_once; /* the target is at the muzzle: one more hit, at any speed */
    /* Peaks and troughs between these speeds may be missing. Both are 0 where none is. */
    double unsure_from, unsure_to;
} Swings;

Swings swings_find(Arena *arena, const BandSearch *search);

/* The flight of the peak or trough that three flights, in order, enclose; NaN if they show none. */
double swing_between(const aim_problem *problem, double early, double middle, double late);

/* Whether every shot hits as it leaves the barrel. */
bool starts_at_muzzle(const aim_problem *problem);

/* The target's velocity after this flight, as the centre of the shot's sphere sees it. */
aim_vec relative_velocity(const aim_problem *problem, double flight);

#endif
