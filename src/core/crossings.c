/* The crossings of a curve that is pulled or turns.
 *
 * They are the zeros of the excess, (curve^2 - line^2) / 2, which is smooth even where the curve
 * has a sharp tip. Between two of its turning points there is at most one. So a walk visits the
 * turning points in order, and looks at which side of the line the curve is on at each. */
#include "curve.h"
#include "search.h"

/* Steps along a turning target's path: to begin with, and more for each crossing found. */
enum { FIRST_STEPS = 1 << 16, STEPS_PER_CROSSING = 256 };

typedef struct {
    const Motion *motion;
    Sink sink;
    double flight; /* of the last visit */
    int side;      /* of the curve then; 0 for a tie */
    long steps_left;
    bool stopped;
} Walk;

/* The first and second derivatives of the excess. */
static Reading rise_of(const Motion *motion, State state, double flight) {
    double speed = motion->speed;
    return (Reading){vec_dot(state.offset, state.velocity) -
                         motion_reach_at(motion, flight) * speed,
                     vec_dot(state.velocity, state.velocity) - speed * speed +
                         vec_dot(state.offset, state.accel)};
}

static Reading read_rise(const void *motion, double flight) {
    return rise_of(motion, aimi_state_at(motion, flight), flight);
}

/* The second and third derivatives, for a target that does not turn. */
static Reading read_bend(const void *motion, double flight) {
    State state = aimi_state_at(motion, flight);
    return (Reading){rise_of(motion, state, flight).slope,
                     3 * vec_dot(state.velocity, state.accel)};
}

static Reading read_gap(const void *context, double flight) {
    const Motion *motion = context;
    return (Reading){aimi_gap_at(motion, flight),
                     aimi_curve_slope(aimi_state_at(motion, flight)) - motion->speed};
}

static void report(Walk *walk, Crossing crossing) {
    walk->stopped = !walk->sink.take(walk->sink.context, crossing);
    walk->steps_left += STEPS_PER_CROSSING;
}

/* The aim of a very slow shot swings round within the last digit of the flight time, so it is
 * taken one more Newton step on, at a time that a double cannot hold. */
static Crossing crossing_within(const Motion *motion, Span span, bool rising) {
    double flight = aimi_root(read_gap, motion, span, rising);
    State state = aimi_state_at(motion, flight);
    state.offset = wide_vec_round(aimi_offset_at(motion, flight));
    double gap = aimi_gap_at(motion, flight);
    double slope = aimi_curve_slope(state) - motion->speed;
    double rest = fabs(gap) < 0x1p-44 * flight * fabs(slope) ? -gap / slope : 0;
    return (Crossing){flight, vec_advance(state.offset, state.velocity, rest), false};
}

static Crossing tie_at(const Motion *motion, double flight) {
    State state = aimi_state_at(motion, flight);
    aim_vec offset = wide_vec_round(aimi_offset_at(motion, flight));
    double speeds = vec_length(state.velocity) + motion->speed;
    bool level = fabs(aimi_curve_slope(state) - motion->speed) <= 0x1p-22 * speeds;
    return (Crossing){flight, vec_is_zero(offset) ? vec_scale(state.velocity, -1) : offset,
                      level && flight > 0};
}

typedef enum {
    WAYPOINT,      /* a tie here belongs to a crossing nearby, which a later visit finds */
    TURNING_POINT, /* a tie here is a grazing crossing */
    BOUNDARY       /* a tie here is a crossing: the walk sees no further, or no finer */
} Stop;

/* A run of ties is one crossing, and ends only once the gap is well clear of the slack. */
static void visit(Walk *walk, double flight, Stop stop) {
    if (walk->stopped) {
        return;
    }
    const Motion *motion = walk->motion;
    double gap = aimi_gap_at(motion, flight);
    double slack = motion_slack_at(motion, flight) * (walk->side == 0 ? 2 : 1);
    int side = gap > slack ? 1 : gap < -slack ? -1 : 0;
    if (side == 0 && stop == WAYPOINT) {
        return;
    }
    if (side * walk->side < 0) {
        report(walk, crossing_within(motion, (Span){walk->flight, flight}, side > 0));
    } else if (side == 0 && walk->side != 0) {
        Crossing tie = tie_at(motion, flight);
        tie.grazing = tie.grazing || stop == TURNING_POINT;
        report(walk, tie);
    }
    walk->flight = flight;
    walk->side = side;
}

/* The zeros of a function that is monotonic between the given cuts. */
static Cuts zeros_between(Gauge gauge, const Motion *motion, Cuts cuts) {
    Cuts zeros = {0};
    double from = 0;
    bool was_negative = gauge(motion, from).value < 0;
    for (int i = 0; i < cuts.count; i++) {
        double to = cuts.flights[i];
        bool negative = gauge(motion, to).value < 0;
        if (negative != was_negative) {
            zeros.flights[zeros.count++] = aimi_root(gauge, motion, (Span){from, to}, was_negative);
        }
        from = to;
        was_negative = negative;
    }
    zeros.flights[zeros.count++] = from;
    return zeros;
}

/* Under a pull the excess is a quartic, and the zeros of each derivative separate those of the
 * one before. Unlike the quartic formula, this loses nothing when the pull is tiny. */
Cuts aimi_parabola_turning_points(const Motion *motion, double end) {
    aim_vec pull = wide_vec_round(motion->pull);
    double vertex = -vec_dot(wide_vec_round(motion->drift), vec_unit(pull)) / vec_length(pull);
    Cuts cuts = vertex > 0 && vertex < end ? (Cuts){{vertex, end}, 2} : (Cuts){{end}, 1};
    return zeros_between(read_rise, motion, zeros_between(read_bend, motion, cuts));
}

static void walk_parabola(Walk *walk, double end) {
    Cuts cuts = aimi_parabola_turning_points(walk->motion, end);
    for (int i = 0; i < cuts.count - 1; i++) {
        visit(walk, cuts.flights[i], TURNING_POINT);
    }
}

static bool clears(const Motion *motion, Bound bound, Span span) {
    return bound.at_from > motion_slack_at(motion, span.from) &&
           bound.at_to > motion_slack_at(motion, span.to);
}

static bool stays_on_side(const Motion *motion, State middle, Span span, int side) {
    return side != 0 && (clears(motion, aimi_bound_nearby(motion, middle, span, side), span) ||
                         clears(motion, aimi_bound_of_circle(motion, span, side), span));
}

/* Whether the excess has at most one turning point in the span: a bound on its third derivative
 * shows that the first or the second keeps its sign. */
static bool turns_at_most_once(const Motion *motion, State middle, Span span) {
    double half = (span.to - span.from) / 2;
    double flight = span.from + half;
    double pull = wide_vec_size(motion->pull);
    double swing = vec_length(motion->swing);
    double turn = fabs(motion->turn);
    double drift = vec_length(aimi_unturned_state_at(motion, flight).velocity) + pull * half;
    double range = vec_length(middle.offset) + (drift + swing) * half;
    double third =
        3 * ((drift + swing) * pull + drift * swing * turn) + range * turn * swing * turn;
    Reading rise = rise_of(motion, middle, flight);
    return fabs(rise.slope) > third * half ||
           fabs(rise.value) > (fabs(rise.slope) + third * half / 2) * half;
}

/* Whether the gap can change by no more than rounding over the span. */
static bool is_instant(const Motion *motion, State middle, Span span) {
    double length = span.to - span.from;
    double speeds = vec_length(middle.velocity) + 2 * vec_length(motion->swing) + motion->speed;
    return length <= 0x1p-50 * span.to || length * speeds <= motion_slack_at(motion, span.to);
}

/* Walks over the span, if it can show that no crossing would be stepped over. */
static bool step_over(Walk *walk, Span span) {
    const Motion *motion = walk->motion;
    State middle = aimi_state_at(motion, span_middle(span));
    if (walk->flight == span.from && stays_on_side(motion, middle, span, walk->side)) {
        walk->flight = span.to;
        return true;
    }
    if (turns_at_most_once(motion, middle, span)) {
        bool falling = read_rise(motion, span.from).value < 0;
        if (falling != (read_rise(motion, span.to).value < 0)) {
            visit(walk, aimi_root(read_rise, motion, span, falling), TURNING_POINT);
        }
        visit(walk, span.to, WAYPOINT);
        return true;
    }
    if (is_instant(motion, middle, span)) {
        visit(walk, span.to, BOUNDARY);
        return true;
    }
    return false;
}

/* Steps double while they are safe and halve while they are not. Returns how far it got. */
static double walk_turns(Walk *walk, double end) {
    double flight = 0;
    double step = 1;
    while (flight < end && !walk->stopped && walk->steps_left-- > 0) {
        Span span = {flight, fmin(flight + step, end)};
        if (step_over(walk, span)) {
            flight = span.to;
            step *= 2;
        } else {
            step = (span.to - span.from) / 2;
        }
    }
    return flight;
}

double aimi_curved_crossings(const Motion *motion, Sink sink) {
    Walk walk = {motion, sink, .side = aimi_side_at(motion, 0), .steps_left = FIRST_STEPS};
    if (walk.side == 0) {
        report(&walk, tie_at(motion, 0));
    }
    double end = fmin(motion->limit, aimi_parting_time(motion));
    if (motion->turn == 0) {
        walk_parabola(&walk, end);
    } else {
        double reached = walk_turns(&walk, fmin(end, LAST_SEARCHED));
        if (reached < end && !walk.stopped) {
            return walk.side == 0 ? reached : walk.flight;
        }
    }
    visit(&walk, end, end == motion->limit ? BOUNDARY : WAYPOINT);
    return INFINITY;
}
