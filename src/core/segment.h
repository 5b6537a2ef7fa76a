/* Straight motion from one place to another. */
#ifndef AIM_CORE_SEGMENT_H
#define AIM_CORE_SEGMENT_H

#include "vec.h"

static inline aim_vec vec_between(aim_vec from, aim_vec to, double share) {
    return vec_advance(from, vec_sub(to, from), share);
}

/* How far along the way, from 0 to 1, it is nearest to the origin. */
static inline double share_nearest_zero(aim_vec from, aim_vec to) {
    aim_vec way = vec_sub(to, from);
    double length = vec_length(way);
    double share = length > 0 ? -vec_dot(from, vec_divide(way, length)) / length : 0;
    return share > 1 ? 1 : share > 0 ? share : 0;
}

#endif
