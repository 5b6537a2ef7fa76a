/* Seeded random numbers for property tests: SplitMix64, the same on every machine. */
#ifndef TESTS_DICE_H
#define TESTS_DICE_H

#include "core/aimplot.h"

#include <stdint.h>

typedef struct {
    uint64_t state;
} Dice;

static inline uint64_t dice_bits(Dice *dice) {
    uint64_t bits = dice->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

static inline double dice_between(Dice *dice, double low, double high) {
    return low + (high - low) * ((double)(dice_bits(dice) >> 11U) * 0x1p-53);
}

/* Each part is within `size` of 0. */
static inline aim_vec dice_vector(Dice *dice, double size) {
    aim_vec vector;
    vector.x = dice_between(dice, -size, size);
    vector.y = dice_between(dice, -size, size);
    vector.z = dice_between(dice, -size, size);
    return vector;
}

/* From low to high, both included. */
static inline int dice_whole(Dice *dice, int low, int high) {
    return low + (int)(dice_bits(dice) % (uint64_t)((int64_t)high - low + 1));
}

#endif
