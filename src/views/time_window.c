#include "views/time_window.h"

#include "base/number.h"
#include "core/vec.h"

#include <float.h>
#include <stdlib.h>

enum { SAMPLES = 160, SAMPLES_A_TURN = 64, MOST_SAMPLES = 4000, SAMPLES_NEAR_TIP = 12 };

#define MARGIN 1.2        /* room after the last thing of interest */
#define RUNAWAY_FIRST 8   /* times the target's own span: a first hit later than this is left out */
#define RUNAWAY_LATER 1.5 /* the same for a later hit of a steady target */
#define RUNAWAY_CURVED 5  /* and of a curving one, whose later hits are the point of the figure */
#define SQUEEZED (1.0 / 16) /* hits in this first share of the window cannot be told from 0 */
#define HITS_WORTH_A_WINDOW 6

/* How long the target takes to show its course. */
static double span_of_target(const Study *study) {
    double span = fmax(2 * study->closest.time, study->problem.delay + study_time_scale(study));
    bool grazed_soon = study->slowest.has_time && study->slowest.time * MARGIN < 1.6 * span;
    return grazed_soon ? fmax(span, 1.5 * study->slowest.time) : span;
}

/* The latest hit no later than `limit`, among each shot's first `depth`; 0 if there is none. */
static double latest_hit(const Study *study, size_t depth, double limit) {
    double latest = 0;
    for (const ShotStudy *shot = study->shots; shot < study->shots + study->shot_count; shot++) {
        for (size_t i = 0; i < shot->hit_count && i < depth; i++) {
            latest = shot->hits[i].at.time <= limit ? fmax(latest, shot->hits[i].at.time) : latest;
        }
    }
    return latest;
}

static bool all_shots_hit(const Study *study) {
    for (size_t i = 0; i < study->shot_count; i++) {
        if (study->shots[i].hit_count == 0) {
            return false;
        }
    }
    return true;
}

static double end_of_interest(const Study *study) {
    double every_hit = latest_hit(study, HITS_WORTH_A_WINDOW, INFINITY);
    if (study->course == COURSE_STILL && every_hit > 0) {
        return 1.5 * every_hit;
    }
    double span = span_of_target(study);
    /* Without a turn to show, or with every hit at the very start, the hits set the scale. */
    bool nothing_else = study->course == COURSE_RECEDING || every_hit < SQUEEZED * span;
    if (nothing_else && all_shots_hit(study) && every_hit > 0) {
        span = fmin(span, 2.5 * every_hit);
    }
    /* A target that circles comes closest on any lap, and one lap shows its course. */
    if (study->course == COURSE_TURNING && all_shots_hit(study)) {
        double lap = 2 * AIM_PI / fabs(study->problem.turn);
        span = fmin(span, fmax(study->problem.delay + lap, 1.5 * latest_hit(study, 1, INFINITY)));
    }
    double end = fmax(span, MARGIN * latest_hit(study, 1, RUNAWAY_FIRST * span));
    double reach = study_is_steady(study) ? RUNAWAY_LATER : RUNAWAY_CURVED;
    return fmax(end, MARGIN * latest_hit(study, HITS_WORTH_A_WINDOW, reach * end));
}

Range time_window(const Study *study) {
    TimeWindow asked = study->scenario->picture.time;
    if (asked.to > 0) {
        return (Range){asked.from, asked.to};
    }
    double end = fmax(end_of_interest(study), MARGIN * study->scenario->picture.moment);
    for (size_t i = 0; i < study->shot_count; i++) {
        const Outcome *outcome = &study->shots[i].outcome;
        end = outcome->known ? fmax(end, MARGIN * outcome->time) : end;
    }
    end = fmax(1e-300, fmin(end, DBL_MAX / 1e5));
    double step = neat_step(end / 10);
    return (Range){0, ceil(end / step - 1e-9) * step};
}

static void add_time(Arena *arena, Times *times, Range window, double time) {
    if (range_holds(window, time)) {
        *list_add(arena, times) = time;
    }
}

/* A near miss bends sharply at its closest, between two of the even samples. */
static void add_times_near_tip(Arena *arena, const Study *study, Range window, double step,
                               Times *times) {
    add_time(arena, times, window, study->closest.time);
    for (int i = 1; i <= SAMPLES_NEAR_TIP && study->closest.distance > 0; i++) {
        double apart = 3 * step * i * i / (SAMPLES_NEAR_TIP * SAMPLES_NEAR_TIP);
        add_time(arena, times, window, study->closest.time - apart);
        add_time(arena, times, window, study->closest.time + apart);
    }
}

/* Ascending: the times that must be sampled, whatever the even ones are. */
static Times special_times(Arena *arena, const Study *study, Range window, double step) {
    Times times = {0};
    *list_add(arena, &times) = window.to;
    add_time(arena, &times, window, study->problem.delay);
    add_times_near_tip(arena, study, window, step, &times);
    for (const ShotStudy *shot = study->shots; shot < study->shots + study->shot_count; shot++) {
        for (size_t i = 0; i < shot->hit_count; i++) {
            add_time(arena, &times, window, shot->hits[i].at.time);
        }
    }
    qsort(times.items, times.count, sizeof *times.items, number_order);
    return times;
}

Times sample_times(Arena *arena, const Study *study, Range window) {
    double width = window.to - window.from;
    double turns = fabs(study->problem.turn) * width / (2 * AIM_PI);
    int count = (int)fmin(MOST_SAMPLES, fmax(SAMPLES, turns * SAMPLES_A_TURN));
    Times special = special_times(arena, study, window, width / count);
    Times times = {0};
    int evens = 0;
    for (size_t next = 0; next < special.count;) {
        double even = evens < count ? window.from + width * evens / count : INFINITY;
        bool takes_even = even < special.items[next];
        double time = takes_even ? even : special.items[next++];
        evens += takes_even;
        if (times.count == 0 || time > times.items[times.count - 1]) {
            *list_add(arena, &times) = time;
        }
    }
    return times;
}
