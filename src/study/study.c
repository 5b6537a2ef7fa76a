#include "study/study.h"

#include "core/vec.h"
#include "scenario/vector.h"
#include "study/swings.h"
#include "study/tracking.h"

#include <float.h>

/* Directions closer than this, in radians, are described as one. It changes words, never hits. */
#define SAME_DIRECTION 1e-13

static Relative relative_motion(const aim_problem *problem) {
    Relative relative = {.offset = vec_sub(aim_target_at(problem, problem->delay),
                                           aim_shot_at(problem, (aim_vec){0}, problem->delay)),
                         .velocity = relative_velocity(problem, 0),
                         .accel = vec_sub(problem->accel, problem->gravity)};
    aim_vec sight = vec_unit(relative.offset);
    relative.range = vec_length(relative.offset);
    relative.speed = vec_length(relative.velocity);
    relative.closing = 0 - vec_dot(sight, relative.velocity);
    relative.sideways = vec_length(vec_cross(sight, relative.velocity));
    return relative;
}

static Course course_of(const aim_problem *problem, const Relative *relative) {
    if (problem->turn != 0 && (problem->velocity.x != 0 || problem->velocity.y != 0)) {
        return COURSE_TURNING;
    }
    if (!vec_is_zero(relative->accel)) {
        return vec_is_zero(problem->gravity) ? COURSE_ACCELERATING : COURSE_FALLING;
    }
    if (relative->range == 0) {
        return COURSE_POINT_BLANK;
    }
    if (relative->speed == 0) {
        return COURSE_STILL;
    }
    if (relative->closing <= SAME_DIRECTION * relative->speed) {
        return COURSE_RECEDING;
    }
    return relative->sideways <= SAME_DIRECTION * relative->speed ? COURSE_HEAD_ON : COURSE_PASSING;
}

static bool is_flat(const aim_problem *problem) {
    return problem->target.z == 0 && problem->velocity.z == 0 && problem->shooter.z == 0 &&
           problem->shooter_velocity.z == 0 && problem->accel.z == 0 && problem->gravity.z == 0;
}

/* A to Z, then A2 to Z2, and so on. */
static const char *tag_for(Arena *arena, size_t index) {
    char letter = (char)('A' + index % 26);
    return index < 26 ? arena_printf(arena, "%c", letter)
                      : arena_printf(arena, "%c%zu", letter, index / 26 + 1);
}

/* The longer flight is the one that bends more. */
static void name_arcs(ShotStudy *shot) {
    if (shot->hit_count == 2 && !vec_is_zero(shot->problem.gravity)) {
        shot->hits[0].arc = ARC_LOW;
        shot->hits[1].arc = ARC_HIGH;
    }
}

static void solve_shot(Arena *arena, ShotStudy *shot, size_t *tags_used) {
    aim_hit found[MAX_HITS];
    shot->result = aim_solve(&shot->problem, found, MAX_HITS);
    shot->hit_count = shot->result.count;
    shot->hits = arena_alloc(arena, shot->hit_count, sizeof *shot->hits);
    for (size_t i = 0; i < shot->hit_count; i++) {
        shot->hits[i] = (Hit){.at = found[i],
                              .number = i + 1,
                              .tag = tag_for(arena, (*tags_used)++),
                              .has_aim = !vec_is_zero(found[i].aim),
                              .bearing = vector_bearing(found[i].aim),
                              .lead = to_degrees(aim_lead(&shot->problem, found[i].aim))};
    }
    name_arcs(shot);
    if (shot->hit_count == 0) {
        aim_nearest_miss(&shot->problem, &shot->miss);
    }
}

static bool solve_shots(Arena *arena, Study *study, Error *error) {
    study->shot_count = study->scenario->shots.count;
    study->shots = arena_alloc(arena, study->shot_count, sizeof *study->shots);
    size_t tags_used = 0;
    for (size_t i = 0; i < study->shot_count; i++) {
        const Shot *asked = &study->scenario->shots.items[i];
        if (asked->slowest && !study->slowest.exists) {
            return refuse(error, "--shot min: no speed hits this target.\n  Example: --shot 10");
        }
        ShotStudy *shot = &study->shots[i];
        *shot = (ShotStudy){asked->name, asked->named, i + 1, study->problem};
        shot->problem.speed = asked->slowest ? study->slowest.speed : asked->speed;
        solve_shot(arena, shot, &tags_used);
    }
    return true;
}

bool study_make(Arena *arena, const Scenario *scenario, Study *study, Error *error) {
    *study = (Study){.scenario = scenario, .problem = scenario->problem};
    bool logged = scenario->log.count > 0;
    if (logged && !tracking_estimate(study, error)) {
        return false;
    }
    /* The horizon ends the search for hits, and the target's curve goes on. */
    aim_problem endless = study->problem;
    endless.horizon = 0;
    aim_status status = aim_closest(&endless, &study->closest);
    if (status == AIM_OK) {
        status = aim_slowest(&study->problem, &study->slowest);
    }
    if (status != AIM_OK) {
        return refuse(error, "this scenario cannot be solved: %s", aim_status_text(status));
    }
    study->relative = relative_motion(&study->problem);
    study->course = course_of(&study->problem, &study->relative);
    study->flat = is_flat(&study->problem);
    study->bands = bands_find(arena, &(BandSearch){.problem = &study->problem,
                                                   .slowest = study->slowest,
                                                   .drift_speed = study->relative.speed,
                                                   .time_scale = study_time_scale(study),
                                                   .steady = study_is_steady(study)});
    if (!solve_shots(arena, study, error)) {
        return false;
    }
    if (logged) {
        tracking_follow_up(arena, study);
    }
    return true;
}

bool study_is_steady(const Study *study) {
    return study->course < COURSE_FALLING;
}

double study_time_scale(const Study *study) {
    const Relative *relative = &study->relative;
    double accel = vec_length(relative->accel);
    double range = fmax(relative->range, study->problem.barrel);
    double scale = INFINITY;
    if (range > 0) {
        scale = fmin(range / relative->speed, sqrt(2 * range) / sqrt(accel));
    } else if (study->course == COURSE_TURNING) {
        scale = AIM_PI / fabs(study->problem.turn);
    } else if (accel > 0) {
        scale = relative->speed / accel;
    }
    return scale >= DBL_MIN && scale <= DBL_MAX ? scale : 1;
}

bool shot_may_hit_later(const ShotStudy *shot) {
    aim_reason reason = shot->miss.reason;
    return reason == AIM_BEYOND_HORIZON || reason == AIM_BEYOND_NUMBERS || reason == AIM_UNDECIDED;
}

bool really_hits(const ShotStudy *shot) {
    return shot->outcome.known &&
           shot->outcome.gap <= shot->problem.target_radius + shot->problem.shot_radius;
}

const char *arc_name(Arc arc) {
    return arc == ARC_LOW ? "low arc" : arc == ARC_HIGH ? "high arc" : NULL;
}
