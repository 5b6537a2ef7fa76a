#include "study/swings.h"

#include "core/vec.h"

#include <float.h>

enum { TURNS_SCANNED = 32, SAMPLES_A_TURN = 32, MOST_GROWTHS = 2000, NARROWINGS = 44 };

#define GROWTH 1.04
#define EARLIEST 1e-6           /* of the time scale */
#define EARLIEST_AT_MUZZLE 1e-3 /* any sooner, and the speed is all rounding */
#define CENTRED 1e-14           /* of the lengths involved: an offset that is only rounding */
#define GOLDEN 0.3819660112501051

typedef struct {
    double flight, speed;
} Sample;

static Sample sample_at(const aim_problem *problem, double flight) {
    return (Sample){flight, speed_to_hit_after(problem, flight)};
}

/* 1 for a trough, -1 for a peak, and 0 for neither. */
static double swing_sign(Sample before, Sample middle, Sample after) {
    double sign = middle.speed < before.speed ? 1 : -1;
    bool turns =
        sign * middle.speed < sign * before.speed && sign * middle.speed <= sign * after.speed;
    return turns ? sign : 0;
}

/* Golden-section search. */
static Sample narrowed(const aim_problem *problem, double early, Sample best, double late,
                       double sign) {
    for (int i = 0; i < NARROWINGS; i++) {
        double far_end = late - best.flight > best.flight - early ? late : early;
        Sample tried = sample_at(problem, best.flight + GOLDEN * (far_end - best.flight));
        Sample worse = tried;
        if (sign * tried.speed < sign * best.speed) {
            worse = best;
            best = tried;
        }
        *(worse.flight < best.flight ? &early : &late) = worse.flight;
    }
    return best;
}

double swing_between(const aim_problem *problem, double early, double middle, double late) {
    Sample best = sample_at(problem, middle);
    double sign = swing_sign(sample_at(problem, early), best, sample_at(problem, late));
    return sign != 0 ? narrowed(problem, early, best, late, sign).flight : NAN;
}

/* A ratio between flights that gets from one to the other in a bounded number of steps. */
static double growth_between(double early, double late) {
    return fmax(GROWTH, exp((log(late) - log(early)) / MOST_GROWTHS));
}

static void scan(Arena *arena, const aim_problem *problem, double from, double to, double period,
                 Speeds *turns) {
    double growth = growth_between(from, to);
    Sample before = sample_at(problem, from);
    Sample middle = before;
    while (middle.flight < to) {
        double next = fmin(middle.flight * growth, middle.flight + period / SAMPLES_A_TURN);
        /* The last step is tiny, to catch a peak or trough just short of the end. */
        double almost = to * (1 - 1e-6);
        Sample after = sample_at(problem, fmin(next, middle.flight < almost ? almost : to));
        double sign = swing_sign(before, middle, after);
        if (sign != 0) {
            *list_add(arena, turns) =
                narrowed(problem, before.flight, middle, after.flight, sign).speed;
        }
        before = middle;
        middle = after;
    }
}

static aim_vec pull_of(const aim_problem *problem) {
    return vec_sub(problem->accel, problem->gravity);
}

/* No less than the target's speed from the shot's centre, but for what the pull adds in flight. */
static double top_speed(const aim_problem *problem) {
    return vec_length(vec_advance(problem->velocity, problem->accel, problem->delay)) +
           problem->inherit * vec_length(problem->shooter_velocity);
}

/* After this flight the pull outweighs all else, and the speed only rises. */
static double settling_flight(const aim_problem *problem, double range) {
    double pull = vec_length(pull_of(problem));
    return pull > 0 ? fmax(16 * top_speed(problem) / pull, sqrt(8 * range) / sqrt(pull)) : INFINITY;
}

aim_vec relative_velocity(const aim_problem *problem, double flight) {
    double time = problem->delay + flight;
    aim_vec own = problem->turn != 0 ? vec_turned(problem->velocity, problem->turn * time)
                                     : vec_advance(problem->velocity, problem->accel, time);
    return vec_sub(own, vec_advance(vec_scale(problem->shooter_velocity, problem->inherit),
                                    problem->gravity, flight));
}

/* The solver says what counts as a tie. A fast shot gives it the least to do. */
bool starts_at_muzzle(const aim_problem *problem) {
    aim_problem fast = *problem;
    fast.speed = 2 * top_speed(problem);
    aim_hit hit;
    return aim_solve(&fast, &hit, 1).count > 0 && hit.flight == 0;
}

/* From the muzzle, the shot has only to keep pace with the target. */
static double speed_at_start(const aim_problem *problem, bool at_muzzle) {
    aim_vec offset = vec_sub(aim_target_at(problem, problem->delay),
                             aim_shot_at(problem, (aim_vec){0}, problem->delay));
    if (!at_muzzle) {
        return vec_length(offset) > problem->barrel ? INFINITY : -INFINITY;
    }
    aim_vec velocity = relative_velocity(problem, 0);
    return problem->barrel > 0 ? vec_dot(vec_unit(offset), velocity) : vec_length(velocity);
}

static double speed_at_end(const BandSearch *search, double longest) {
    const aim_problem *problem = search->problem;
    if (isfinite(longest)) {
        return speed_to_hit_after(problem, longest);
    }
    if (search->steady) {
        return search->drift_speed;
    }
    /* In the long run a turning target gets no further than the centre of its circle. */
    aim_vec drift = vec_advance((aim_vec){0, 0, problem->velocity.z}, problem->shooter_velocity,
                                -problem->inherit);
    return vec_is_zero(pull_of(problem)) ? vec_length(drift) : INFINITY;
}

static double level_length(aim_vec a) {
    return vec_length((aim_vec){a.x, a.y, 0});
}

/* From a turning target's start to the centre of its circle. */
static aim_vec inwards_of(const aim_problem *problem) {
    return vec_divide((aim_vec){-problem->velocity.y, problem->velocity.x, 0}, problem->turn);
}

/* The most that going round adds to how fast the distance changes, where the circle stays put as
 * seen from above: 0 for one that is centred on the shots. INFINITY where it drifts. */
static double swing_rate(const aim_problem *problem) {
    if (level_length(pull_of(problem)) > 0 ||
        problem->inherit * level_length(problem->shooter_velocity) > 0) {
        return INFINITY;
    }
    aim_vec inwards = inwards_of(problem);
    aim_vec gun = aim_shot_at(problem, (aim_vec){0}, problem->delay);
    double radius = vec_length(inwards);
    double off_centre = level_length(vec_add(vec_sub(problem->target, gun), inwards));
    bool centred = off_centre <= CENTRED * radius + DBL_EPSILON * level_length(gun);
    return centred ? 0 : fmin(off_centre, radius) * fabs(problem->turn);
}

/* Bounds the speeds between two flights, wherever on its circle the target may be. */
static void bound_unscanned(const aim_problem *problem, double from, double to, Swings *swings) {
    aim_vec inwards = inwards_of(problem);
    double radius = vec_length(inwards);
    aim_problem centre = *problem;
    centre.target = vec_add(problem->target, inwards);
    centre.velocity = (aim_vec){0, 0, problem->velocity.z};
    centre.turn = 0;

    double lowest = INFINITY;
    double highest = 0;
    double growth = growth_between(from, to);
    Sample now = sample_at(&centre, from);
    while (now.flight < to) {
        Sample next = sample_at(&centre, fmin(to, now.flight * growth));
        double slack = radius / now.flight + fabs(next.speed - now.speed);
        lowest = fmin(lowest, now.speed - slack);
        highest = fmax(highest, now.speed + slack);
        now = next;
    }
    /* At a peak or trough the shot only keeps pace with the target. */
    double fastest = fmin(top_speed(problem), swing_rate(problem) + top_speed(&centre)) +
                     vec_length(pull_of(problem)) * to;
    if (lowest < fmin(highest, fastest)) {
        swings->unsure_from = lowest;
        swings->unsure_to = fmin(highest, fastest);
    }
}

static void follow_curve(Arena *arena, const BandSearch *search, double range, double longest,
                         Swings *swings) {
    const aim_problem *problem = search->problem;
    bool turning = problem->turn != 0 && (problem->velocity.x != 0 || problem->velocity.y != 0);
    double period = turning ? 2 * AIM_PI / fabs(problem->turn) : INFINITY;
    double end = fmin(fmin(longest, settling_flight(problem, range)), DBL_MAX / 4);
    double scanned = fmin(end, TURNS_SCANNED * period);
    double far_off = fmin(end, 1e15 * fmax(scanned, search->time_scale));
    double share = swings->hits_at_once ? EARLIEST_AT_MUZZLE : EARLIEST;
    double soon = fmax(DBL_MIN, share * fmin(fmin(search->time_scale, period), end));

    if (turning && swing_rate(problem) == 0) {
        /* Going round changes no distance, so there is no need to follow it turn by turn. */
        scan(arena, problem, soon, far_off, INFINITY, &swings->turns);
        return;
    }
    scan(arena, problem, soon, scanned, period, &swings->turns);
    if (scanned < end) {
        bound_unscanned(problem, fmax(DBL_MIN, scanned - period), far_off, swings);
    }
}

Swings swings_find(Arena *arena, const BandSearch *search) {
    const aim_problem *problem = search->problem;
    double range = aim_distance_at(problem, problem->delay);
    double longest = problem->horizon > 0 ? problem->horizon - problem->delay : INFINITY;
    Swings swings = {.hits_at_once = starts_at_muzzle(problem)};
    bool point_blank = search->steady && swings.hits_at_once && problem->barrel == 0;
    if (!search->slowest.exists || longest <= 0 || point_blank) {
        return swings;
    }
    *list_add(arena, &swings.turns) = speed_at_start(problem, swings.hits_at_once);
    if (!search->steady) {
        follow_curve(arena, search, range, longest, &swings);
    } else if (range > problem->barrel && !swings.hits_at_once) {
        /* A steady target's curve is convex, so the only trough is the slowest speed. */
        *list_add(arena, &swings.turns) = search->slowest.speed;
    }
    *list_add(arena, &swings.turns) = speed_at_end(search, longest);
    return swings;
}
