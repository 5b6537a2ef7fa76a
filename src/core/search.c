#include "search.h"

double aimi_find_crossings(const Motion *motion, Sink sink) {
    if (motion->limit < 0) {
        return INFINITY;
    }
    if (!motion_is_steady(motion)) {
        return aimi_curved_crossings(motion, sink);
    }
    aimi_steady_crossings(motion, sink);
    return INFINITY;
}

static bool keep_and_stop(void *context, Crossing crossing) {
    *(Crossing *)context = crossing;
    return false;
}

bool aimi_first_crossing(const Motion *motion, Crossing *first) {
    *first = (Crossing){.flight = INFINITY};
    aimi_find_crossings(motion, (Sink){keep_and_stop, first});
    return isfinite(first->flight);
}

Lowest aimi_lowest_gap(const Motion *motion, int side) {
    if (motion->limit <= 0) {
        return (Lowest){true, 0, side * aimi_gap_at(motion, 0)};
    }
    return motion_is_steady(motion) ? aimi_steady_lowest_gap(motion, side)
                                    : aimi_curved_lowest_gap(motion, side);
}

Lowest aimi_lowest_speed(const Motion *motion) {
    return motion_is_steady(motion) ? aimi_steady_lowest_speed(motion)
                                    : aimi_curved_lowest_speed(motion);
}

/* Seen from the shot, contact is a hit by a shot of no speed whose barrel is the two radii. */
aim_contact aimi_contact(const aim_problem *problem, const Motion *motion, aim_vec aim,
                         double latest) {
    double radii = problem->target_radius + problem->shot_radius;
    if (radii == 0) {
        return (aim_contact){0};
    }
    Motion from_shot = *motion;
    from_shot.offset = wide_vec_advance(motion->offset, wide_vec(aim), -motion->barrel);
    from_shot.drift = wide_vec_advance(motion->drift, wide_vec(aim), -motion->speed);
    from_shot.barrel = ldexp(radii, -motion->length_exponent);
    from_shot.speed = 0;
    from_shot.limit = latest;

    double flight = 0;
    if (wide_vec_size(from_shot.offset) > from_shot.barrel) {
        Crossing first;
        flight = aimi_first_crossing(&from_shot, &first) ? first.flight : latest;
    }
    double time = aimi_time_of(problem, motion, flight);
    aim_vec point = aim_shot_at(problem, aim, time);
    return isfinite(time) && vec_is_finite(point) ? (aim_contact){true, time, point}
                                                  : (aim_contact){0};
}
