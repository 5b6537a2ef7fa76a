/* The fast path: the usual formula in plain doubles, for the problems on which it can be trusted.
 * It is a header so that it is compiled into aim_solve. */
#ifndef AIM_CORE_PLAIN_H
#define AIM_CORE_PLAIN_H

#include "motion.h"

#include <stdint.h>
#include <string.h>

/* A difference is trusted if it keeps this share of its terms, and so 39 of its 53 bits. */
#define PLAIN_MARGIN 0x1p-14

/* Whether every field from `delay` on, `reserved` included, is zero. */
static inline bool plain_has_no_extras(const aim_problem *problem) {
    const char *bytes = (const char *)problem;
    uint64_t any = 0;
    for (size_t at = offsetof(aim_problem, delay); at < sizeof *problem; at += sizeof any) {
        uint64_t word;
        memcpy(&word, bytes + at, sizeof word);
        any |= word;
    }
    return any == 0;
}

/* False for NaN and infinity too, which is all the checking that the vectors need. */
static inline bool plain_is_moderate(double square) {
    return square > 0x1p-200 && square < 0x1p200;
}

static inline aim_hit plain_hit(const aim_problem *problem, aim_vec offset, aim_vec drift,
                                double time) {
    aim_vec towards = vec_advance(offset, drift, time);
    return (aim_hit){
        .time = time,
        .flight = time,
        .distance = problem->speed * time,
        .point = without_negative_zeros(vec_advance(problem->target, problem->velocity, time)),
        .aim = without_negative_zeros(vec_divide(towards, sqrt(vec_dot(towards, towards)))),
    };
}

/* Returns the number of hits and writes those that fit, or returns -1 to leave a problem that is
 * invalid, not steady, extreme or near a tie to the careful code. */
static inline int plain_solve(const aim_problem *problem, aim_hit *hits, size_t capacity) {
    aim_vec carried = vec_scale(problem->shooter_velocity, problem->inherit);
    aim_vec offset = vec_sub(problem->target, problem->shooter);
    aim_vec drift = vec_sub(problem->velocity, carried);
    double range_squared = vec_dot(offset, offset);
    double drift_squared = vec_dot(drift, drift);
    double speed_squared = problem->speed * problem->speed;
    double speeds = drift_squared + speed_squared;
    double outrun = drift_squared - speed_squared;
    double approach = -vec_dot(offset, drift);
    double discriminant = approach * approach - outrun * range_squared;

    bool valid = problem->speed >= 0 && problem->inherit >= 0 && problem->inherit <= 1 &&
                 plain_has_no_extras(problem);
    bool moderate = plain_is_moderate(range_squared) && plain_is_moderate(speeds) &&
                    vec_dot(problem->shooter, problem->shooter) < 0x1p60 * range_squared &&
                    vec_dot(carried, carried) < 0x1p8 * speeds;
    bool clear = fabs(outrun) > PLAIN_MARGIN * speeds &&
                 fabs(discriminant) > PLAIN_MARGIN * speeds * range_squared;
    if (!(valid && moderate && clear)) {
        return -1;
    }
    if (outrun > 0 && (discriminant < 0 || approach < 0)) {
        return 0;
    }
    double sum = fabs(approach) + sqrt(discriminant);
    if (capacity > 0) {
        double time = approach > 0 ? range_squared / sum : sum / -outrun;
        hits[0] = plain_hit(problem, offset, drift, time);
    }
    if (outrun < 0) {
        return 1;
    }
    if (capacity > 1) {
        hits[1] = plain_hit(problem, offset, drift, sum / outrun);
    }
    return 2;
}

#endif
