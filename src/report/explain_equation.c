/* Solving the equation of a hit: the quadratic by hand, and any other numerically. */
#include "report/explain_parts.h"

enum { ROOTS_LISTED = 8 };

static void state_coefficients(const Lesson *lesson) {
    const Notation *notation = &lesson->notation;
    const Givens *givens = &lesson->givens;
    const Working *working = &lesson->working;
    add_prose(lesson, "The coefficients are");
    add_step(lesson, "a = @v·@v − s² = %s − %s² = %s", math_number(notation, givens->drift_squared),
             math_factor(notation, working->speed), math_value(notation, working->a));
    if (givens->barrel.value > 0) {
        const char *barrel = math_factor(notation, givens->barrel);
        add_step(lesson, "b = 2(@d·@v − Ls) = 2(%s − %s × %s) = %s",
                 math_number(notation, givens->offset_dot_drift), barrel,
                 math_number(notation, working->speed), math_value(notation, working->b));
        add_step(lesson, "c = @d·@d − L² = %s − %s² = %s",
                 math_number(notation, givens->offset_squared), barrel,
                 math_value(notation, working->c));
    } else {
        add_step(lesson, "b = 2(@d·@v) = %s", math_value(notation, working->b));
        add_step(lesson, "c = @d·@d = %s", math_value(notation, working->c));
    }
}

static void state_polynomial(const Lesson *lesson, const Real *coefficients, int degree) {
    add_step(lesson, "%s = 0",
             math_polynomial(&lesson->notation, coefficients, degree, lesson->flight));
}

static void solve_equal_speeds(const Lesson *lesson) {
    const Notation *notation = &lesson->notation;
    const Working *working = &lesson->working;
    add_prose(lesson,
              "The shot and the target have equal speeds, so the $%s²$ term vanishes. The "
              "quadratic formula would divide by zero, and is not needed. What is left is",
              lesson->flight);
    state_polynomial(lesson, (Real[]){working->b, working->c}, 1);
    if (working->b.value != 0) {
        add_step(
            lesson, "%s = {%s:%s} = %s", lesson->flight,
            math_number(notation, working->b.value < 0 ? working->c : real_negated(working->c)),
            math_number(notation, real_abs(working->b)),
            math_answer(notation, working->roots[0].flight));
    } else if (working->root_count > 0) {
        add_prose(lesson, "That is always true: the target starts at the muzzle and keeps pace "
                          "with the shot. They meet at once.");
    } else {
        add_prose(lesson, "That is never true, so there is no root and no hit.");
    }
}

static void solve_double_root(const Lesson *lesson) {
    const Notation *notation = &lesson->notation;
    const Working *working = &lesson->working;
    const Root *root = &working->roots[0];
    bool grazes = root->verdict == ROOT_HIT && root->flight.value > 0 && working->speed.value > 0;
    add_prose(lesson, "It is zero, so the two roots merge into one%s:",
              grazes ? ". This is a grazing hit, where the shot only just reaches the target" : "");
    add_step(lesson, "%s = {−b:2a} = {%s:%s} = %s", lesson->flight,
             math_number(notation, real_negated(working->b)),
             math_number(notation, real_times(2, working->a)), math_answer(notation, root->flight));
}

static void solve_two_roots(const Lesson *lesson) {
    const Notation *notation = &lesson->notation;
    const Working *working = &lesson->working;
    Real root = working->root;
    add_prose(lesson,
              "It is positive, so there are two roots. With $√[Δ] = %s$, the formula "
              "$%s = {−b ± √[Δ]:2a}$ gives",
              math_value(notation, root), lesson->flight);
    for (size_t i = 0; i < 2; i++) {
        add_step(lesson, "%s%s = {%s %s %s:%s} = %s", lesson->flight, i == 0 ? "₁" : "₂",
                 math_number(notation, real_negated(working->b)),
                 working->roots[i].plus ? "+" : "−", math_number(notation, root),
                 math_number(notation, real_times(2, working->a)),
                 math_answer(notation, working->roots[i].flight));
    }
}

static void solve_by_formula(const Lesson *lesson) {
    const Notation *notation = &lesson->notation;
    const Working *working = &lesson->working;
    add_prose(lesson, "so the equation is");
    state_polynomial(lesson, (Real[]){working->a, working->b, working->c}, 2);
    add_prose(lesson, "Its discriminant is");
    add_step(lesson, "Δ = b² − 4ac = %s² − 4 × %s × %s = %s", math_factor(notation, working->b),
             math_term(notation, working->a), math_term(notation, working->c),
             math_value(notation, working->discriminant));
    if (working->root_count == 0) {
        add_prose(lesson, "It is negative, so there is no real root, and no hit: the target is "
                          "always farther away than the shot.");
    } else if (working->root_count == 1) {
        solve_double_root(lesson);
    } else {
        solve_two_roots(lesson);
    }
}

static void judge_roots(const Lesson *lesson) {
    static const char *const verdicts[] = {
        [ROOT_HIT] = "is not negative, so it is a hit.",
        [ROOT_BEFORE_FIRING] = "is negative, so it is rejected: it lies before the shot is fired.",
        [ROOT_AFTER_HORIZON] = "is rejected: it comes after the horizon."};
    const Working *working = &lesson->working;
    const Root *roots = working->roots;
    const char *t = lesson->flight;
    if (working->root_count == 1) {
        add_prose(lesson, "This root %s", verdicts[roots[0].verdict]);
    } else if (working->root_count == 0) {
        return;
    } else if (working->shot->hit_count == 2) {
        add_prose(lesson, "Neither root is negative, so both are hits, each with its own aim.");
    } else if (roots[1].verdict == ROOT_BEFORE_FIRING) {
        add_prose(lesson, "Both roots are negative, so both are rejected: they lie before the "
                          "shot is fired. There is no hit.");
    } else {
        add_prose(lesson, "The root $%s₁$ %s The root $%s₂$ %s", t, verdicts[roots[0].verdict], t,
                  verdicts[roots[1].verdict]);
    }
}

void explain_quadratic(const Lesson *lesson) {
    add_heading(lesson, "Method 1: the quadratic");
    if (lesson->study->course == COURSE_STILL) {
        add_prose(lesson, "Seen in this way the target is still, so the shot needs no lead and "
                          "has only to cover the range. The quadratic says the same.");
    }
    state_coefficients(lesson);
    if (lesson->working.a.value == 0) {
        solve_equal_speeds(lesson);
    } else {
        solve_by_formula(lesson);
    }
    judge_roots(lesson);
}

static void state_quartic(const Lesson *lesson) {
    const Givens *givens = &lesson->givens;
    const Working *working = &lesson->working;
    const Real coefficients[] = {real_half(real_half(real_vec_dot(givens->bend, givens->bend))),
                                 real_vec_dot(givens->drift, givens->bend),
                                 real_add(working->a, real_vec_dot(givens->offset, givens->bend)),
                                 working->b, working->c};
    add_prose(lesson, "With this speed the quartic is");
    state_polynomial(lesson, coefficients, 4);
}

static const char *why_not_by_hand(const Lesson *lesson) {
    if (lesson->study->course == COURSE_TURNING) {
        return "With sines and cosines in it, the equation has no formula for its roots, and no "
               "velocity triangle fits a target that turns.";
    }
    if (!study_is_steady(lesson->study)) {
        return "Most quartics have no handy formula, and the velocity triangle needs steady "
               "velocities.";
    }
    return lesson->working.moderate
               ? "These numbers are so near a borderline that rounded steps would mislead."
               : "These numbers are too large or too small to square step by step.";
}

void explain_numerically(const Lesson *lesson) {
    const Notation *notation = &lesson->notation;
    const ShotStudy *shot = lesson->working.shot;
    const char *range = lesson->study->problem.horizon > 0 ? " within the horizon" : "";
    add_heading(lesson, "The equation and its roots");
    if (lesson->study->course == COURSE_TURNING) {
        add_prose(lesson, "With this speed the equation is");
        add_step(lesson, "|%s| = %s", separation_formula(lesson),
                 math_polynomial(notation, (Real[]){lesson->working.speed, lesson->givens.barrel},
                                 1, lesson->flight));
    } else if (!study_is_steady(lesson->study) && lesson->working.moderate) {
        state_quartic(lesson);
    }
    add_prose(lesson,
              "%s A negative root would lie before the shot is fired, so only $%s ≥ 0$ counts. A "
              "numerical search%s finds%s",
              why_not_by_hand(lesson), lesson->flight, range,
              shot->hit_count == 0 ? " no such root." : "");
    for (size_t i = 0; i < shot->hit_count && i < ROOTS_LISTED; i++) {
        add_step(lesson, "%s = %s", lesson->flight,
                 math_number(notation, flight_of(&lesson->working, &shot->hits[i])));
    }
    if (shot->hit_count > ROOTS_LISTED) {
        add_prose(lesson, "and %zu more.", shot->hit_count - ROOTS_LISTED);
    }
    if (shot->result.ending != AIM_COMPLETE) {
        add_prose(lesson, "The search had to stop, so later roots are not ruled out.");
    }
}
