/* The nearest that a line comes to a curve that is pulled or turns.
 *
 * The line is shifted, or tilted about the muzzle, until it touches. Branch and bound finds the
 * right dip of the curve among any number, and the slope then pins down the bottom of that dip. */
#include "curve.h"
#include "search.h"

enum { MOST_BRANCHES = 1 << 15, MOST_PENDING = 128 };

typedef struct {
    const Motion *motion;
    int side;
    bool tilts; /* the value sought is the gap over the flight time, and not the gap */
    double end;
    Lowest best;
} Hunt;

typedef struct {
    Span span;
    Bound gap;
    bool resolved; /* the bound is within rounding of the value in the middle */
} Branch;

static double weight_at(const Hunt *hunt, double flight) {
    return hunt->tilts ? flight : 1;
}

static double tolerance_at(const Hunt *hunt, double flight) {
    return motion_slack_at(hunt->motion, flight) / 2;
}

/* The height of a gap above the line that has the given value. */
static double height(const Hunt *hunt, double gap, double flight, double value) {
    return gap - value * weight_at(hunt, flight);
}

/* Whether a bound stays above the line with the given value, by `margin` times the tolerance. */
static bool stays_above(const Hunt *hunt, Branch branch, double value, double margin) {
    Span span = branch.span;
    return height(hunt, branch.gap.at_from, span.from, value) >=
               margin * tolerance_at(hunt, span.from) &&
           height(hunt, branch.gap.at_to, span.to, value) >= margin * tolerance_at(hunt, span.to);
}

/* The lowest value that a bound allows. */
static double promise(const Hunt *hunt, Span span, Bound gap) {
    double from = weight_at(hunt, span.from);
    double at_from = from > 0 ? gap.at_from / from : copysign(INFINITY, gap.at_from);
    return fmin(at_from, gap.at_to / weight_at(hunt, span.to));
}

/* Returns the value at that moment. Of two values that tie, the earlier is the better. */
static double sample(Hunt *hunt, State state, double flight) {
    double gap = hunt->side * (vec_length(state.offset) - motion_reach_at(hunt->motion, flight));
    double value = gap / weight_at(hunt, flight);
    Lowest *best = &hunt->best;
    double above = height(hunt, gap, flight, best->value);
    if (above < -tolerance_at(hunt, flight)) {
        *best = (Lowest){true, flight, value};
    } else if (best->attained && flight < best->flight && above <= tolerance_at(hunt, flight)) {
        best->flight = flight;
    }
    return value;
}

static Branch branch_over(Hunt *hunt, Span span) {
    const Motion *motion = hunt->motion;
    double flight = span_middle(span);
    State middle = aimi_state_at(motion, flight);
    double value = sample(hunt, middle, flight);
    if (span_is_vast(span)) {
        return (Branch){span, {-INFINITY, -INFINITY}, false};
    }
    Branch branch = {span, aimi_bound_nearby(motion, middle, span, hunt->side), false};
    Bound circle = aimi_bound_of_circle(motion, span, hunt->side);
    if (promise(hunt, span, circle) > promise(hunt, span, branch.gap)) {
        branch.gap = circle;
    }
    branch.resolved =
        span.to - span.from <= 0x1p-50 * span.to || stays_above(hunt, branch, value, -1);
    return branch;
}

/* An earlier branch need only tie with the best so far, and a later one must beat it. */
static bool may_improve(const Hunt *hunt, Branch branch) {
    bool earlier = hunt->best.attained && branch.span.to < hunt->best.flight;
    return !branch.resolved && !stays_above(hunt, branch, hunt->best.value, earlier ? 1 : -1);
}

/* Depth first, into the more promising half first. */
static void explore(Hunt *hunt) {
    Branch pending[MOST_PENDING];
    int count = 0;
    pending[count++] = branch_over(hunt, (Span){0, hunt->end});
    for (int branches = 0; count > 0 && branches < MOST_BRANCHES; branches++) {
        Branch branch = pending[--count];
        if (!may_improve(hunt, branch) || count + 2 > MOST_PENDING) {
            continue;
        }
        double middle = span_middle(branch.span);
        Branch early = branch_over(hunt, (Span){branch.span.from, middle});
        Branch late = branch_over(hunt, (Span){middle, branch.span.to});
        bool late_first = !span_is_vast(branch.span) &&
                          promise(hunt, late.span, late.gap) < promise(hunt, early.span, early.gap);
        pending[count++] = late_first ? early : late;
        pending[count++] = late_first ? late : early;
    }
}

/* Against a level line, a parabola's dips are the zeros of a cubic, and need no search. */
static void find_dip(Hunt *hunt) {
    const Motion *motion = hunt->motion;
    if (hunt->tilts || motion->turn != 0 || motion->speed != 0) {
        explore(hunt);
        return;
    }
    Cuts dips = aimi_parabola_turning_points(motion, hunt->end);
    for (int i = 0; i < dips.count - 1; i++) {
        sample(hunt, aimi_state_at(motion, dips.flights[i]), dips.flights[i]);
    }
}

/* A function with the sign of the value's slope. */
static Reading read_trend(const void *context, double flight) {
    const Hunt *hunt = context;
    State state = aimi_state_at(hunt->motion, flight);
    state.offset = wide_vec_round(aimi_offset_at(hunt->motion, flight));
    double distance = vec_length(state.offset);
    if (distance == 0) {
        return (Reading){0, 0};
    }
    aim_vec towards = vec_divide(state.offset, distance);
    aim_vec across = vec_cross(towards, state.velocity);
    double slope = vec_dot(towards, state.velocity);
    double bend = vec_dot(across, across) / distance + vec_dot(towards, state.accel);
    if (hunt->tilts) {
        return (Reading){slope * flight - (distance - hunt->motion->barrel), bend * flight};
    }
    return (Reading){hunt->side * (slope - hunt->motion->speed), hunt->side * bend};
}

/* Values place a smooth dip to only half the digits of a double, so follow the slope from there. */
static double bottom_near(const Hunt *hunt, double start) {
    bool falling = read_trend(hunt, start).value < 0;
    double step = 0x1p-44 * start;
    while (step < 0x1p-6 * fmax(start, 1)) {
        double beyond = falling ? fmin(start + step, hunt->end) : fmax(start - step, 0);
        if ((read_trend(hunt, beyond).value < 0) != falling) {
            Span span = {fmin(start, beyond), fmax(start, beyond)};
            return aimi_root(read_trend, hunt, span, true);
        }
        if (beyond == hunt->end || beyond == 0) {
            return beyond;
        }
        step *= 8;
    }
    return start;
}

static Lowest exactly_at(const Hunt *hunt, double flight) {
    double gap = hunt->side * aimi_gap_at(hunt->motion, flight);
    return (Lowest){true, flight, gap / weight_at(hunt, flight)};
}

static Lowest hunt_down(Hunt hunt) {
    if (hunt.end > 0) {
        sample(&hunt, aimi_state_at(hunt.motion, hunt.end), hunt.end);
        find_dip(&hunt);
    }
    if (!hunt.best.attained || hunt.best.flight == 0) {
        return hunt.best;
    }
    Lowest rough = exactly_at(&hunt, hunt.best.flight);
    Lowest fine = exactly_at(&hunt, bottom_near(&hunt, rough.flight));
    double allowed = tolerance_at(&hunt, rough.flight) / weight_at(&hunt, rough.flight);
    return fine.value <= rough.value + allowed ? fine : rough;
}

Lowest aimi_curved_lowest_gap(const Motion *motion, int side) {
    bool keeps_pace = aimi_keeps_pace(motion);
    bool repeats = keeps_pace && motion->speed == 0;
    double parting = repeats ? 2 * AIM_PI / fabs(motion->turn) : aimi_parting_time(motion);
    Hunt hunt = {motion, side, .end = fmin(fmin(motion->limit, parting), LAST_SEARCHED)};
    hunt.best = exactly_at(&hunt, 0);
    Lowest lowest = hunt_down(hunt);
    if (keeps_pace && !repeats && isinf(motion->limit) && lowest.flight > 0x1p-8 * hunt.end) {
        lowest.attained = false; /* it was still closing when the gap had settled */
    }
    return lowest;
}

Lowest aimi_curved_lowest_speed(const Motion *motion) {
    Hunt hunt = {motion, 1, .tilts = true, .end = motion->limit};
    Motion rival = *motion; /* with a speed to beat */
    if (motion_is_pulled(motion)) {
        double fall_time = sqrt(wide_vec_size(motion->offset) / wide_vec_size(motion->pull));
        hunt.best = exactly_at(&hunt, fmin(fall_time, motion->limit));
        rival.speed = hunt.best.value;
        hunt.end = fmin(motion->limit, aimi_parting_time(&rival));
    } else if (isfinite(motion->limit)) {
        hunt.best = exactly_at(&hunt, motion->limit);
    } else {
        /* Given time, any shot that is faster than the circle's drift gets there. */
        rival.speed = wide_vec_size(motion->drift);
        hunt.best = (Lowest){false, LONGEST_FLIGHT, rival.speed};
        hunt.end = rival.speed > 0 ? fmin(aimi_parting_time(&rival), LAST_SEARCHED) : 0;
    }
    return hunt_down(hunt);
}
