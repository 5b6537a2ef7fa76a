/* Not written yet: the search of a motion that is not steady gives up at once. */
#include "search.h"

double aimi_curved_crossings(const Motion *motion, Sink sink) {
    (void)motion;
    (void)sink;
    return 0;
}

Lowest aimi_curved_lowest_gap(const Motion *motion, int side) {
    return (Lowest){true, 0, side * aimi_gap_at(motion, 0)};
}

Lowest aimi_curved_lowest_speed(const Motion *motion) {
    return (Lowest){false, motion->limit, 0};
}
