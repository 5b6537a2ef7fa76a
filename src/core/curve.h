/* Tools for searching the curve of a target that is pulled or turns. */
#ifndef AIM_CORE_CURVE_H
#define AIM_CORE_CURVE_H

#include "motion.h"

/* No search goes beyond this flight time, which leaves room for sums below overflow. */
#define LAST_SEARCHED 0x1p1000

/* A range of flight times. */
typedef struct {
    double from, to;
} Span;

/* A function's value and its derivative. */
typedef struct {
    double value, slope;
} Reading;

typedef Reading (*Gauge)(const void *context, double flight);

/* A straight line over a span, by its values at the two ends. */
typedef struct {
    double at_from, at_to;
} Bound;

/* Ascending flight times. The last is the end of the search. */
typedef struct {
    double flights[4];
    int count;
} Cuts;

/* Whether a span covers so many orders of magnitude that halving it would be slow. */
static inline bool span_is_vast(Span span) {
    return span.to > 16 * fmax(span.from, 1);
}

static inline double span_middle(Span span) {
    return span_is_vast(span) ? sqrt(fmax(span.from, 1)) * sqrt(span.to)
                              : span.from + (span.to - span.from) / 2;
}

/* Where a function that changes sign over `span`, upwards if `rising`, is zero. */
double aimi_root(Gauge gauge, const void *context, Span span, bool rising);

/* The turning points of curve^2 - line^2, for a target that is pulled and does not turn. */
Cuts aimi_parabola_turning_points(const Motion *motion, double end);

/* How fast the curve rises. */
double aimi_curve_slope(State state);

/* Whether the target drifts away exactly as fast as the line rises, so that for ever after it
 * neither escapes nor is overtaken. */
bool aimi_keeps_pace(const Motion *motion);

/* A flight time after which the curve never again comes as near to the line as it starts. Where
 * the target keeps pace there is none, and this is a time by which the gap has settled. */
double aimi_parting_time(const Motion *motion);

/* A line that stays below side * (curve - line) over a span that is not vast. `middle` is the
 * state half way through. */
Bound aimi_bound_nearby(const Motion *motion, State middle, Span span, int side);

/* The same from the target's whole circle, wherever on it the target is, which stays tight over
 * any number of turns. It is -INFINITY before the target has turned far. */
Bound aimi_bound_of_circle(const Motion *motion, Span span, int side);

#endif
