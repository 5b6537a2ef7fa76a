/* Every hit: the crossings of a motion, put back into the caller's units and coordinates. */
#include "plain.h"
#include "search.h"

#include <float.h>

typedef struct {
    const aim_problem *problem;
    Motion motion;
    aim_hit *hits;
    size_t capacity;
    aim_result result;
} Solution;

/* The target's position, unless that is a small difference of large numbers and the shot's is
 * not: a very slow shot meets a head-on target right beside the gun. */
static aim_vec meeting_point(const aim_problem *problem, const aim_hit *hit) {
    double shot_terms = vec_length(problem->shooter) + hit->distance +
                        vec_length(problem->shooter_velocity) * hit->time +
                        vec_length(problem->gravity) * hit->flight * hit->flight;
    return shot_terms < 0x1p-10 * vec_length(problem->target)
               ? aim_shot_at(problem, hit->aim, hit->time)
               : aim_target_at(problem, hit->time);
}

static bool add_hit(void *context, Crossing crossing) {
    Solution *solution = context;
    const aim_problem *problem = solution->problem;
    const Motion *motion = &solution->motion;
    aim_hit hit = {
        .time = aimi_time_of(problem, motion, crossing.flight),
        .flight = ldexp(crossing.flight, motion->time_exponent),
        .distance = ldexp(motion_reach_at(motion, crossing.flight), motion->length_exponent),
        .grazing = crossing.grazing,
    };
    if (hit.distance > 0) {
        hit.aim = without_negative_zeros(vec_unit(crossing.aim));
    }
    hit.point = meeting_point(problem, &hit);
    if (!isfinite(hit.time) || !isfinite(hit.distance) || !vec_is_finite(hit.point)) {
        solution->result.ending = AIM_TOO_LATE;
        return false;
    }
    if (solution->result.count == solution->capacity) {
        solution->result.ending = AIM_MORE_HITS;
        return false;
    }
    hit.contact = aimi_contact(problem, motion, hit.aim, crossing.flight);
    solution->hits[solution->result.count++] = hit;
    return true;
}

static aim_result solve_with_care(const aim_problem *problem, aim_hit *hits, size_t capacity) {
    Solution solution = {.problem = problem, .hits = hits, .capacity = capacity};
    solution.result.status = aimi_motion_of(problem, &solution.motion);
    if (solution.result.status != AIM_OK) {
        return solution.result;
    }
    double gave_up_at = aimi_find_crossings(&solution.motion, (Sink){add_hit, &solution});
    if (isfinite(gave_up_at)) {
        solution.result.ending = AIM_GAVE_UP;
        solution.result.searched_to =
            fmin(aimi_time_of(problem, &solution.motion, gave_up_at), DBL_MAX);
    }
    return solution.result;
}

aim_result aim_solve(const aim_problem *problem, aim_hit *hits, size_t capacity) {
    if (problem == NULL || (hits == NULL && capacity > 0)) {
        return (aim_result){.status = AIM_NULL_ARGUMENT};
    }
    int count = plain_solve(problem, hits, capacity);
    if (count < 0) {
        return solve_with_care(problem, hits, capacity);
    }
    if ((size_t)count > capacity) {
        return (aim_result){.ending = AIM_MORE_HITS, .count = capacity};
    }
    return (aim_result){.count = (size_t)count};
}
