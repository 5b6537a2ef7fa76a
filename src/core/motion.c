#include "motion.h"

#include <limits.h>

/* The most that a distant origin alone adds to the slack, as a share of the range. It keeps a
 * difference of 1e-12 of the speeds from counting as a tie. */
#define MOST_ORIGIN_SLACK 0x1p-43

/* In a motion's units, a fainter pull or turn is raised to this. It then still shows only after
 * LONGEST_FLIGHT, but does not underflow. */
enum { FAINTEST_EXPONENT = -900 };

/* A circle that is this many powers of two smaller than the range counts as a point. */
enum { POINT_EXPONENT = 200 };

static aim_vec turned(aim_vec level, double sine, double cosine) {
    return (aim_vec){level.x * cosine - level.y * sine, level.x * sine + level.y * cosine, 0};
}

/* An angle that overflows has long since lost its phase, so any value will do. */
static double angle_after(double turn, double time) {
    double angle = turn * time;
    return isfinite(angle) ? angle : 0;
}

/* The chord of the arc, which points half way between the first and the last heading. */
aim_vec aimi_arc(aim_vec velocity, double turn, double time) {
    double half = angle_after(turn, time) / 2;
    double sine = sin(half);
    double chord = fabs(turn * time) < 0x1p-30 ? time : 2 * sine / turn;
    return vec_scale(turned(velocity, sine, cos(half)), chord);
}

/* Half a unit in the last place for a decimal fraction of up to 12 digits, such as 1000000.1.
 * Whole numbers are exact, and longer numbers were computed, so they mean what they say. */
static double typing_error(double number) {
    double power = 1;
    for (int places = 0; places <= 22 && fabs(number) * power < 1e12; places++) {
        if (rint(number * power) / power == number) {
            return places == 0 ? 0 : 0x1p-53 * fabs(number);
        }
        power *= 10;
    }
    return 0;
}

static double typing_error_between(double a, double b) {
    return a == b ? 0 : typing_error(a) + typing_error(b);
}

static double rounding_in(aim_vec a) {
    return ROUNDING * 4 * vec_length(vec_scale(a, 0.25));
}

static double position_slack(aim_vec target, aim_vec shooter) {
    double slack = rounding_in(target) + rounding_in(shooter);
    double most = MOST_ORIGIN_SLACK * vec_length(vec_sub(target, shooter));
    if (slack <= most) {
        return slack;
    }
    return most + typing_error_between(target.x, shooter.x) +
           typing_error_between(target.y, shooter.y) + typing_error_between(target.z, shooter.z);
}

/* A term that ties with zero is zero, and exactly so from then on. */
static void drop_if_tied(WideVec *term, double *slack) {
    if (wide_vec_size(*term) <= *slack) {
        *term = (WideVec){0};
        *slack = 0;
    }
}

/* Moves the target and the gun on to the moment of firing. */
static void wait_for_firing(const aim_problem *problem, aim_vec straight, Motion *motion) {
    double delay = problem->delay;
    WideVec mean_velocity =
        wide_vec_advance(wide_vec_difference(straight, problem->shooter_velocity),
                         wide_vec(problem->accel), delay / 2);
    motion->offset = wide_vec_advance(motion->offset, mean_velocity, delay);
    motion->drift = wide_vec_advance(motion->drift, wide_vec(problem->accel), delay);

    double gained_slack = rounding_in(problem->accel) * delay;
    motion->speed_slack += gained_slack;
    if (motion->turn != 0 || !vec_is_zero(wide_vec_round(mean_velocity))) {
        motion->offset_slack +=
            delay * (rounding_in(straight) + gained_slack + rounding_in(problem->shooter_velocity));
    }
    if (motion->turn != 0) {
        aim_vec arc = aimi_arc(motion->swing, motion->turn, delay);
        double angle = angle_after(motion->turn, delay);
        motion->offset = wide_vec_add(motion->offset, wide_vec(arc));
        motion->offset_slack += rounding_in(motion->swing) * fmin(delay, 8 / fabs(motion->turn));
        motion->swing = turned(motion->swing, sin(angle), cos(angle));
    }
}

/* Still in the problem's units. */
static Motion relative_motion(const aim_problem *problem) {
    Motion motion = {.barrel = fabs(problem->barrel), .speed = problem->speed}; /* not -0 */
    aim_vec straight = problem->velocity;
    if (problem->turn != 0 && (straight.x != 0 || straight.y != 0)) {
        motion.turn = problem->turn;
        motion.swing = (aim_vec){straight.x, straight.y, 0};
        straight = (aim_vec){0, 0, straight.z};
    }
    motion.offset = wide_vec_difference(problem->target, problem->shooter);
    motion.drift = wide_vec_advance(wide_vec(straight), wide_vec(problem->shooter_velocity),
                                    -problem->inherit);
    motion.pull = wide_vec_difference(problem->accel, problem->gravity);
    motion.offset_slack = position_slack(problem->target, problem->shooter);
    motion.speed_slack =
        rounding_in(straight) + problem->inherit * rounding_in(problem->shooter_velocity);
    motion.pull_slack = rounding_in(problem->accel) + rounding_in(problem->gravity);
    if (problem->delay > 0) {
        wait_for_firing(problem, straight, &motion);
    }
    motion.limit = problem->horizon > 0 ? problem->horizon - problem->delay : INFINITY;
    return motion;
}

static double length_of(const Motion *motion) {
    return fmax(wide_vec_size(motion->offset), motion->barrel);
}

static void drop_turn_if_on_a_point(Motion *motion) {
    if (motion->turn == 0 || length_of(motion) == 0) {
        return;
    }
    double swing = vec_length(motion->swing);
    if (swing == 0 ||
        ilogb(swing) - ilogb(motion->turn) < ilogb(length_of(motion)) - POINT_EXPONENT) {
        motion->turn = 0;
        motion->swing = (aim_vec){0};
    }
}

static void choose_units(Motion *motion) {
    double length = length_of(motion);
    double speed =
        fmax(fmax(wide_vec_size(motion->drift), vec_length(motion->swing)), motion->speed);
    double pull = wide_vec_size(motion->pull);

    /* The unit of time is the shortest in which the speeds or the pull cover the length. */
    int time = INT_MAX;
    if (length > 0) {
        motion->length_exponent = ilogb(length);
        if (speed > 0) {
            time = ilogb(length) - ilogb(speed);
        }
        if (pull > 0 && (ilogb(length) - ilogb(pull)) / 2 < time) {
            time = (ilogb(length) - ilogb(pull)) / 2;
        }
        if (time == INT_MAX) {
            time = motion->limit > 0 && isfinite(motion->limit) ? ilogb(motion->limit) : 0;
        }
    } else if (speed > 0) {
        time = pull > 0 ? ilogb(speed) - ilogb(pull) : motion->turn != 0 ? -ilogb(motion->turn) : 0;
        motion->length_exponent = ilogb(speed) + time;
    } else {
        time = 0;
        motion->length_exponent = pull > 0 ? ilogb(pull) : 0;
    }
    motion->time_exponent = time;
}

static int short_of_underflow(double size, int exponent) {
    bool faint = size != 0 && ilogb(size) + exponent < FAINTEST_EXPONENT;
    return faint ? FAINTEST_EXPONENT - ilogb(size) : exponent;
}

static void convert_to_units(Motion *motion) {
    int time = motion->time_exponent;
    int length = -motion->length_exponent;
    int speed = length + time;
    motion->offset = wide_vec_ldexp(motion->offset, length);
    motion->barrel = ldexp(motion->barrel, length);
    motion->offset_slack = ldexp(motion->offset_slack, length);
    motion->drift = wide_vec_ldexp(motion->drift, speed);
    motion->speed = ldexp(motion->speed, speed);
    motion->speed_slack = ldexp(motion->speed_slack, speed);
    if (motion_is_pulled(motion)) {
        int pull = short_of_underflow(wide_vec_size(motion->pull), speed + time);
        motion->pull = wide_vec_ldexp(motion->pull, pull);
        motion->pull_slack = ldexp(motion->pull_slack, pull);
    }
    if (motion->turn != 0) {
        motion->swing = wide_vec_round(wide_vec_ldexp(wide_vec(motion->swing), speed));
        motion->turn = ldexp(motion->turn, short_of_underflow(motion->turn, time));
        if (vec_is_zero(motion->swing)) {
            motion->turn = 0;
            motion->swing = (aim_vec){0};
        }
    }
    if (isfinite(motion->limit)) {
        double limit = motion->limit < 0 ? -1 : ldexp(motion->limit, -time);
        motion->limit = limit > LONGEST_FLIGHT ? INFINITY : limit;
    }
}

aim_status aimi_motion_of(const aim_problem *problem, Motion *motion) {
    aim_status status = aimi_check(problem);
    if (status != AIM_OK) {
        return status;
    }
    *motion = relative_motion(problem);
    if (!isfinite(wide_vec_size(motion->offset)) || !isfinite(wide_vec_size(motion->drift)) ||
        !isfinite(wide_vec_size(motion->pull)) || !isfinite(vec_length(motion->swing)) ||
        !isfinite(motion->offset_slack + motion->speed_slack)) {
        return AIM_OUT_OF_RANGE;
    }
    drop_if_tied(&motion->offset, &motion->offset_slack);
    drop_if_tied(&motion->drift, &motion->speed_slack);
    drop_if_tied(&motion->pull, &motion->pull_slack);
    drop_turn_if_on_a_point(motion);
    choose_units(motion);
    convert_to_units(motion);
    motion->swing_slack = rounding_in(motion->swing);
    motion->offset_slack += ROUNDING * motion->barrel;
    motion->speed_slack += ROUNDING * motion->speed;
    return AIM_OK;
}

State aimi_unturned_state_at(const Motion *motion, double flight) {
    aim_vec drift = wide_vec_round(motion->drift);
    aim_vec pull = wide_vec_round(motion->pull);
    aim_vec mean_velocity = vec_advance(drift, pull, flight / 2);
    return (State){vec_advance(wide_vec_round(motion->offset), mean_velocity, flight),
                   vec_advance(drift, pull, flight), pull};
}

State aimi_state_at(const Motion *motion, double flight) {
    State state = aimi_unturned_state_at(motion, flight);
    if (motion->turn != 0) {
        /* The arc is square to the change in velocity, and as long as that over the turn rate. */
        aim_vec arc = aimi_arc(motion->swing, motion->turn, flight);
        aim_vec swing = vec_advance(motion->swing, turned(arc, 1, 0), motion->turn);
        state.offset = vec_add(state.offset, arc);
        state.velocity = vec_add(state.velocity, swing);
        state.accel = vec_advance(state.accel, turned(swing, 1, 0), motion->turn);
    }
    return state;
}

WideVec aimi_offset_at(const Motion *motion, double flight) {
    WideVec mean_velocity = motion_is_pulled(motion)
                                ? wide_vec_advance(motion->drift, motion->pull, flight / 2)
                                : motion->drift;
    WideVec offset = wide_vec_advance(motion->offset, mean_velocity, flight);
    if (motion->turn != 0) {
        offset = wide_vec_add(offset, wide_vec(aimi_arc(motion->swing, motion->turn, flight)));
    }
    return offset;
}

double aimi_gap_at(const Motion *motion, double flight) {
    Wide reach = wide_add(wide(motion->barrel), wide_product(motion->speed, flight));
    return wide_sub(wide_vec_length(aimi_offset_at(motion, flight)), reach).high;
}

int aimi_side_at(const Motion *motion, double flight) {
    double gap = aimi_gap_at(motion, flight);
    double slack = motion_slack_at(motion, flight);
    return gap > slack ? 1 : gap < -slack ? -1 : 0;
}

double aimi_time_of(const aim_problem *problem, const Motion *motion, double flight) {
    if (flight > LONGEST_FLIGHT) {
        return INFINITY;
    }
    double time = problem->delay + ldexp(flight, motion->time_exponent);
    bool at_horizon = flight >= motion->limit || (problem->horizon > 0 && time > problem->horizon);
    return at_horizon ? fmax(problem->horizon, problem->delay) : time;
}
