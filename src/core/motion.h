/* A problem reduced to one line and one curve: the target's motion as seen from the centre of the
 * sphere of shots, from the moment of firing on.
 *
 * Names that start with aimi_ are shared between the library's files and are not exported. */
#ifndef AIM_CORE_MOTION_H
#define AIM_CORE_MOTION_H

#include "wide.h"

/* The share of an input that may be rounding. Eight units in the last place cover a decimal
 * number, and also a vector made from a length and a bearing in degrees. */
#define ROUNDING 0x1p-49

/* In a motion's own units, a later flight time counts as more than a double can hold. */
#define LONGEST_FLIGHT 0x1p800

/* After a flight time t the target is at offset + drift * t + pull * t^2 / 2, plus the arc that
 * `swing` traces as it turns, and the shot has reached barrel + speed * t.
 *
 * The units are powers of two that bring the largest length and the largest speed near 1, so that
 * squares stay in range and scaling a problem changes no digit of its answer. */
typedef struct {
    WideVec offset, drift, pull;
    aim_vec swing; /* the part of the velocity that turns; zero exactly where `turn` is */
    double turn;
    double barrel, speed;
    double limit; /* the flight time at the horizon: may be negative, or INFINITY for none */

    /* How far rounding the inputs could have moved each term. A smaller difference is a tie. */
    double offset_slack, speed_slack, pull_slack, swing_slack;

    int length_exponent, time_exponent;
} Motion;

/* The target at one moment, as seen from the centre of the sphere. */
typedef struct {
    aim_vec offset, velocity, accel;
} State;

/* Checks a problem and reduces it. */
aim_status aimi_motion_of(const aim_problem *problem, Motion *motion);

/* Checks each field of a problem against its stated range. */
aim_status aimi_check(const aim_problem *problem);

/* Where a level velocity that turns at the rate `turn` leads after `time`. */
aim_vec aimi_arc(aim_vec velocity, double turn, double time);

/* In plain doubles. */
State aimi_state_at(const Motion *motion, double flight);

/* The same without the arc. */
State aimi_unturned_state_at(const Motion *motion, double flight);

/* Without the error of cancellation. */
WideVec aimi_offset_at(const Motion *motion, double flight);

/* The curve minus the line, without the error of cancellation. */
double aimi_gap_at(const Motion *motion, double flight);

/* 1 where the target is beyond the shot's reach, -1 where it is within, and 0 for a tie. */
int aimi_side_at(const Motion *motion, double flight);

/* A flight time as a time from now in the problem's units; INFINITY if it is too late to hold. */
double aimi_time_of(const aim_problem *problem, const Motion *motion, double flight);

static inline bool motion_is_pulled(const Motion *motion) {
    return !vec_is_zero(wide_vec_round(motion->pull));
}

static inline bool motion_is_steady(const Motion *motion) {
    return motion->turn == 0 && !motion_is_pulled(motion);
}

static inline double motion_reach_at(const Motion *motion, double flight) {
    return motion->barrel + motion->speed * flight;
}

/* The widest gap at `flight` that rounding the inputs could explain. Doubt about the phase
 * of a turn stops growing after 4096 radians, since it never takes the target off its circle. */
static inline double motion_slack_at(const Motion *motion, double flight) {
    double turning = fabs(motion->turn) * flight > 0x1p12 ? 0x1p12 / fabs(motion->turn) : flight;
    return motion->offset_slack + motion->swing_slack * turning +
           (motion->speed_slack + motion->pull_slack * flight / 2) * flight;
}

/* Adding zero turns a negative zero, which would print as "-0", into a plain one. */
static inline aim_vec without_negative_zeros(aim_vec a) {
    return vec_add(a, (aim_vec){0, 0, 0});
}

#endif
