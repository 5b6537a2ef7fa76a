#include "curve.h"

enum { MOST_ROOT_STEPS = 200 };

/* Newton's method, with a bisection in place of any step that leaves the bracket or is slow. */
double aimi_root(Gauge gauge, const void *context, Span span, bool rising) {
    double flight = span_middle(span);
    double last_step = span.to - span.from;
    for (int i = 0; i < MOST_ROOT_STEPS; i++) {
        Reading reading = gauge(context, flight);
        if (reading.value == 0) {
            break;
        }
        if ((reading.value > 0) == rising) {
            span.to = flight;
        } else {
            span.from = flight;
        }
        double step = reading.slope != 0 ? -reading.value / reading.slope : INFINITY;
        double next = flight + step;
        bool inside = next >= span.from && next <= span.to;
        if (inside && fabs(step) <= 0x1p-47 * flight) {
            return next;
        }
        if (!inside || fabs(step) > last_step / 2 || span_is_vast(span)) {
            next = span_middle(span);
        }
        if (next == flight) {
            break;
        }
        last_step = fabs(next - flight);
        flight = next;
    }
    return flight;
}

double aimi_curve_slope(State state) {
    return vec_dot(vec_unit(state.offset), state.velocity);
}

static double radius_of(const Motion *motion) {
    return motion->turn != 0 ? vec_length(motion->swing) / fabs(motion->turn) : 0;
}

bool aimi_keeps_pace(const Motion *motion) {
    double drift = wide_vec_size(motion->drift);
    return !motion_is_pulled(motion) && fabs(drift - motion->speed) <= motion->speed_slack;
}

double aimi_parting_time(const Motion *motion) {
    double size = wide_vec_size(motion->offset) + motion->barrel;
    double drift = wide_vec_size(motion->drift);
    double speeds = drift + vec_length(motion->swing) + motion->speed;
    if (motion_is_pulled(motion)) {
        double pull = wide_vec_size(motion->pull);
        return 3 * (speeds / pull + sqrt(size / pull));
    }
    size += 2 * radius_of(motion);
    return aimi_keeps_pace(motion) ? 0x1p26 * size / speeds
                                   : 2 * size / fabs(drift - motion->speed);
}

static double level_length(aim_vec a) {
    return vec_length((aim_vec){a.x, a.y, 0});
}

/* The distance from the origin to the far side of a level circle. It is convex in `centre`. */
static double far_side(aim_vec centre, double radius) {
    return vec_length((aim_vec){level_length(centre) + radius, 0, centre.z});
}

/* At most the distance to the near side of that circle, and equal to it where `centre` is
 * `exact_at`. It is concave in `centre`. */
static double near_side(aim_vec centre, double radius, aim_vec exact_at) {
    double out = level_length(exact_at);
    aim_vec towards = vec_unit((aim_vec){out - radius, 0, exact_at.z});
    double level = out > radius ? exact_at.x / out * centre.x + exact_at.y / out * centre.y
                                : level_length(centre);
    return towards.x * (level - radius) + towards.z * centre.z;
}

/* The target is somewhere on a circle whose centre follows its tangent, give or take what `accel`
 * can add. Along the tangent, either side's distance is bounded by its values at the ends. */
static Bound bound(const Motion *motion, State centre, double radius, double accel, Span span,
                   int side) {
    double half = (span.to - span.from) / 2;
    double stray = accel * half / 2 * half;
    aim_vec first = vec_advance(centre.offset, centre.velocity, -half);
    aim_vec last = vec_advance(centre.offset, centre.velocity, half);
    double from = side > 0 ? near_side(first, radius, centre.offset) : far_side(first, radius);
    double to = side > 0 ? near_side(last, radius, centre.offset) : far_side(last, radius);
    return (Bound){side * (from - motion_reach_at(motion, span.from)) - stray,
                   side * (to - motion_reach_at(motion, span.to)) - stray};
}

Bound aimi_bound_nearby(const Motion *motion, State middle, Span span, int side) {
    double accel = wide_vec_size(motion->pull) + vec_length(motion->swing) * fabs(motion->turn);
    return bound(motion, middle, 0, accel, span, side);
}

Bound aimi_bound_of_circle(const Motion *motion, Span span, int side) {
    /* Any sooner, the circle is so much larger than the path that its rounding would show. */
    if (fabs(motion->turn) * span.to < 1) {
        return (Bound){-INFINITY, -INFINITY};
    }
    State centre = aimi_unturned_state_at(motion, span_middle(span));
    aim_vec inwards = {-motion->swing.y / motion->turn, motion->swing.x / motion->turn, 0};
    centre.offset = vec_add(centre.offset, inwards);
    return bound(motion, centre, radius_of(motion), wide_vec_size(motion->pull), span, side);
}
