/* The second method: give the shot the target's sideways velocity, and close in with the rest. */
#include "report/explain_parts.h"

#include <math.h>

typedef struct {
    Real head_start; /* how long the shot would take to pass down the barrel */
    RealVec offset;  /* of the target, that long before firing */
    Real range;
    Real along, across; /* the target's speeds; `along` is negative as it approaches */
    Real left_squared;  /* the square of the shot's speed along the line of sight */
} Triangle;

static Triangle triangle_of(const Lesson *lesson) {
    const Givens *givens = &lesson->givens;
    const Working *working = &lesson->working;
    Triangle triangle = {.head_start = real_div(givens->barrel, working->speed)};
    triangle.offset =
        real_vec_advance(givens->offset, givens->drift, real_negated(triangle.head_start));
    Real range_squared = real_vec_dot(triangle.offset, triangle.offset);
    triangle.range = real_sqrt(range_squared);
    triangle.along = real_div(real_vec_dot(triangle.offset, givens->drift), triangle.range);
    triangle.across = real_sqrt(sideways_squared(triangle.offset, givens->drift));
    /* This equals s² − across², and taking it from the discriminant keeps a tie a tie. */
    triangle.left_squared = real_div(working->discriminant, real_times(4, range_squared));
    if (!real_is_exact(triangle.left_squared) && working->discriminant.value > 0) {
        triangle.left_squared = real_square(real_div(working->root, real_times(2, triangle.range)));
    }
    return triangle;
}

/* The square of a number that is shown rounded is rounded too: as a fraction it would be huge. */
static const char *square_of(const Notation *notation, Real x) {
    Real square = real_square(x);
    return math_number(notation, is_shown_exactly(x) ? square : real_rounded(square.value));
}

/* The two closing speeds multiply to v·v − s², which gives the smaller without cancellation. */
static Real closing_speed(const Lesson *lesson, const Triangle *triangle, Real shot_along) {
    if (shot_along.value * triangle->along.value <= 0) {
        return real_sub(shot_along, triangle->along);
    }
    return real_div(lesson->working.a, real_negated(real_add(shot_along, triangle->along)));
}

/* NULL if the quadratic has none. */
static const Root *nearest_root(const Working *working, double flight) {
    const Root *roots = working->roots;
    bool second = working->root_count == 2 &&
                  fabs(roots[1].flight.value - flight) < fabs(roots[0].flight.value - flight);
    return working->root_count > 0 ? &roots[second] : NULL;
}

static void close_in(const Lesson *lesson, const Triangle *triangle, Real shot_along) {
    static const char *const verdicts[] = {
        [ROOT_HIT] = "This is a hit, as the quadratic found.",
        [ROOT_BEFORE_FIRING] = "That is before the shot leaves the barrel, so it is no hit.",
        [ROOT_AFTER_HORIZON] = "That is after the horizon, so it is rejected."};
    const Notation *notation = &lesson->notation;
    Real closing = closing_speed(lesson, triangle, shot_along);
    const char *opening =
        arena_printf(notation->arena, "With $s∥ = %s$ the closing speed is $%s − %s = %s$",
                     math_number(notation, shot_along), math_number(notation, shot_along),
                     math_term(notation, triangle->along), math_value(notation, closing));
    const Root *root = nearest_root(&lesson->working, triangle->range.value / closing.value -
                                                          triangle->head_start.value);
    if (closing.value <= 0 || root == NULL) {
        add_prose(lesson, "%s: the gap %s, so this is no hit.", opening,
                  closing.value < 0 ? "grows" : "stays as it is");
        return;
    }
    const char *head_start =
        triangle->head_start.value > 0
            ? arena_printf(notation->arena, " − %s", math_number(notation, triangle->head_start))
            : "";
    add_prose(lesson, "%s, so", opening);
    add_step(lesson, "%s = {%s:%s}%s = %s", lesson->flight, math_number(notation, triangle->range),
             math_number(notation, closing), head_start, math_answer(notation, root->flight));
    add_prose(lesson, "%s", verdicts[root->verdict]);
}

static void split_velocity(const Lesson *lesson, const Triangle *triangle) {
    const Notation *notation = &lesson->notation;
    const char *offset = "@d";
    if (triangle->head_start.value > 0) {
        offset = "@e";
        add_prose(lesson,
                  "A shot that starts at the muzzle flies like one that left the gun's centre "
                  "${L:s} = %s$ earlier. So start from where the target was then, and take that "
                  "head start off the time at the end:",
                  math_number(notation, triangle->head_start));
        add_step(lesson, "@e = @d − ({L:s})@v = %s", math_vector(notation, triangle->offset));
    }
    add_prose(lesson,
              "The range is $R = |%s| = %s$. Split the target's velocity into a part along the "
              "line of sight, which is negative if it approaches, and a part across it:",
              offset, math_value(notation, triangle->range));
    add_step(lesson, "v∥ = {%s·@v:R} = {%s:%s} = %s", offset,
             math_number(notation, real_vec_dot(triangle->offset, lesson->givens.drift)),
             math_number(notation, triangle->range), math_value(notation, triangle->along));
    add_step(lesson, "v⊥ = √[@v·@v − v∥²] = √[%s − %s] = %s",
             math_number(notation, lesson->givens.drift_squared),
             square_of(notation, triangle->along), math_value(notation, triangle->across));
}

static void match_sideways(const Lesson *lesson, const Triangle *triangle) {
    const Notation *notation = &lesson->notation;
    add_prose(lesson, "To stay in line with the target, the shot needs the same sideways speed. "
                      "By Pythagoras, what is left for its speed along the line of sight is");
    add_step(lesson, "s∥² = s² − v⊥² = %s − %s = %s",
             math_number(notation, real_square(lesson->working.speed)),
             square_of(notation, triangle->across),
             math_value(notation, is_shown_exactly(triangle->across)
                                      ? triangle->left_squared
                                      : real_rounded(triangle->left_squared.value)));
    if (triangle->left_squared.value < 0) {
        add_prose(lesson, "No square is negative. The shot is slower than the target's sideways "
                          "speed, so the triangle cannot close, and there is no hit.");
        return;
    }
    Real left = real_sqrt(triangle->left_squared);
    add_prose(lesson, "%s The time is the range over the closing speed, $s∥ − v∥$.",
              left.value == 0 ? "Nothing is left: the shot spends all its speed sideways."
                              : "So $s∥$ has two values: the shot may head towards the target or "
                                "away from it.");
    close_in(lesson, triangle, left);
    if (left.value > 0) {
        close_in(lesson, triangle, real_negated(left));
    }
}

void explain_triangle(const Lesson *lesson) {
    add_heading(lesson, "Method 2: the velocity triangle");
    if (lesson->working.speed.value == 0) {
        add_prose(lesson, "A shot with no speed has no velocity to build a triangle from.");
        return;
    }
    Triangle triangle = triangle_of(lesson);
    if (!isnormal(triangle.range.value)) {
        add_prose(lesson, "Traced back down the barrel, the shot starts where the target was then. "
                          "So there is no line of sight to build a triangle on.");
        return;
    }
    split_velocity(lesson, &triangle);
    match_sideways(lesson, &triangle);
}
