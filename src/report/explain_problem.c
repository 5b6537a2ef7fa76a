/* The start of a worked solution: what is given, and the equation of a hit. */
#include "report/explain_parts.h"

#include "core/vec.h"
#include "scenario/vector.h"

static bool is_turning(const Lesson *lesson) {
    return lesson->study->course == COURSE_TURNING;
}

/* Adds a term to a sum that may be empty so far. */
static void add_term(Buffer *sum, bool present, const char *term) {
    if (present) {
        buffer_printf(sum, "%s%s", sum->length > 0 ? " + " : "", term);
    }
}

const char *target_formula(const Lesson *lesson) {
    const aim_problem *problem = &lesson->study->problem;
    Buffer sum = {0};
    add_term(&sum, true, "@P");
    if (is_turning(lesson)) {
        bool climbs = problem->velocity.z != 0;
        add_term(&sum, true, climbs ? "{@h sin ωt:ω}" : "{@u sin ωt:ω}");
        add_term(&sum, true, "{@m(1 − cos ωt):ω}");
        add_term(&sum, climbs, "(@u − @h)t");
    } else {
        add_term(&sum, !vec_is_zero(problem->velocity), "@ut");
        add_term(&sum, !vec_is_zero(problem->accel), "½@At²");
    }
    return buffer_finish(&sum, lesson->notation.arena);
}

const char *centre_formula(const Lesson *lesson) {
    const aim_problem *problem = &lesson->study->problem;
    Arena *arena = lesson->notation.arena;
    const char *carried = problem->inherit == 1 ? "@wt"
                          : problem->delay > 0  ? "@w(T + kτ)"
                                                : "k@wt";
    Buffer sum = {0};
    add_term(&sum, !vec_is_zero(problem->shooter), "@G");
    add_term(&sum, !vec_is_zero(problem->shooter_velocity), carried);
    add_term(&sum, !vec_is_zero(problem->gravity), arena_printf(arena, "½@g%s²", lesson->flight));
    return buffer_finish(&sum, arena);
}

const char *separation_formula(const Lesson *lesson) {
    Arena *arena = lesson->notation.arena;
    const char *t = lesson->flight;
    if (is_turning(lesson)) {
        return *centre_formula(lesson) != '\0' ? "@X(t) − @C(t)" : "@X(t)";
    }
    return study_is_steady(lesson->study) ? arena_printf(arena, "@d + @v%s", t)
                                          : arena_printf(arena, "@d + @v%s + ½@q%s²", t, t);
}

/* To follow an angle. */
static const char *per_time(const Notation *notation) {
    const char *unit = prose_unit(notation, MEASURE_TIME);
    return *unit != '\0' ? arena_printf(notation->arena, "per%s", unit) : "per unit of time";
}

static void describe_target(const Lesson *lesson, Buffer *text) {
    const Notation *notation = &lesson->notation;
    const Givens *givens = &lesson->givens;
    buffer_printf(text, "At time $t = 0$ a target is at $@P = %s$",
                  math_vector(notation, givens->target));
    bool still = real_vec_is_zero(givens->velocity);
    buffer_printf(text, ", %swith velocity $@u = %s$.", still ? "at rest, " : "",
                  math_vector(notation, givens->velocity));
    if (!real_vec_is_zero(givens->accel)) {
        buffer_printf(text, " Its acceleration is $@A = %s$.",
                      math_vector(notation, givens->accel));
    }
    if (is_turning(lesson)) {
        double turn = lesson->study->problem.turn;
        buffer_printf(
            text, " Its velocity turns %s, by %s %s.", turn > 0 ? "anticlockwise" : "clockwise",
            prose_rough(notation, fabs(to_degrees(turn)), MEASURE_ANGLE), per_time(notation));
    }
}

static void describe_gun(const Lesson *lesson, Buffer *text) {
    const Notation *notation = &lesson->notation;
    const Givens *givens = &lesson->givens;
    bool moves = !real_vec_is_zero(givens->gun_velocity);
    buffer_printf(text, " The gun %s at ", moves ? "starts" : "stands");
    if (real_vec_is_zero(givens->gun)) {
        buffer_add(text, "the origin");
    } else {
        buffer_printf(text, "$@G = %s$", math_vector(notation, givens->gun));
    }
    if (moves) {
        buffer_printf(text, " and moves with velocity $@w = %s$, of which a shot keeps ",
                      math_vector(notation, givens->gun_velocity));
        buffer_add(text, givens->inherit.value == 1
                             ? "all"
                             : arena_printf(notation->arena, "the share $k = %s$",
                                            math_number(notation, givens->inherit)));
    }
    buffer_add(text, ". It fires ");
    if (givens->delay.value > 0) {
        buffer_printf(text, "at $T = %s$%s", math_number(notation, givens->delay),
                      prose_unit(notation, MEASURE_TIME));
    } else {
        buffer_add(text, "at once");
    }
    if (givens->barrel.value > 0) {
        buffer_printf(text, ", from a barrel of length $L = %s$%s",
                      math_number(notation, givens->barrel), prose_unit(notation, MEASURE_LENGTH));
    }
    buffer_add(text, ".");
    if (!real_vec_is_zero(givens->gravity)) {
        buffer_printf(text, " A shot falls with acceleration $@g = %s$.",
                      math_vector(notation, givens->gravity));
    }
}

static void state_problem(const Lesson *lesson) {
    const Notation *notation = &lesson->notation;
    const Units *units = &notation->scenario->units;
    double horizon = lesson->study->problem.horizon;
    Buffer text = {0};
    describe_target(lesson, &text);
    describe_gun(lesson, &text);
    if (*units->length != '\0') {
        buffer_printf(&text, " Lengths are in%s.", prose_unit(notation, MEASURE_LENGTH));
    }
    if (*units->time != '\0') {
        buffer_printf(&text, " Times are in%s.", prose_unit(notation, MEASURE_TIME));
    }
    document_add(lesson->document, BLOCK_SECTION, "The problem");
    add_prose(lesson, "%s", buffer_finish(&text, notation->arena));
    add_prose(lesson, "Can a shot of speed $s$ hit the target%s%s? If so, when, and with what aim?",
              horizon > 0 ? " by the horizon, " : "",
              horizon > 0 ? prose_amount(notation, real_typed(horizon), MEASURE_TIME) : "");
}

static void state_relative_motion(const Lesson *lesson) {
    const Notation *notation = &lesson->notation;
    const Givens *givens = &lesson->givens;
    bool delayed = givens->delay.value > 0;
    bool moves = !real_vec_is_zero(givens->gun_velocity);
    bool accelerates = !real_vec_is_zero(givens->accel);
    bool falls = !real_vec_is_zero(givens->gravity);
    const char *kept = givens->inherit.value == 1 ? " − @w" : " − k@w";
    add_prose(lesson, "%s, the target's position and velocity%s are",
              falls                                 ? "Seen from a shot that is simply dropped"
              : moves && givens->inherit.value != 1 ? "Seen from a shot that is simply let go"
                                                    : "Seen from the gun",
              delayed ? " at the moment of firing" : "");
    add_step(lesson, "@d = @P%s%s%s%s = %s", delayed ? " + @uT" : "",
             delayed && accelerates ? " + ½@AT²" : "", real_vec_is_zero(givens->gun) ? "" : " − @G",
             delayed && moves ? " − @wT" : "", math_vector(notation, givens->offset));
    add_step(lesson, "@v = @u%s%s = %s", delayed && accelerates ? " + @AT" : "", moves ? kept : "",
             math_vector(notation, givens->drift));
    if (!study_is_steady(lesson->study)) {
        add_prose(lesson, "and its acceleration is");
        add_step(lesson, "@q = %s = %s",
                 !falls        ? "@A"
                 : accelerates ? "@A − @g"
                               : "−@g",
                 math_vector(notation, givens->bend));
    } else if (falls) {
        add_prose(lesson, "Target and shot fall alike, so gravity drops out.");
    }
}

static void state_turning_motion(const Lesson *lesson) {
    const Notation *notation = &lesson->notation;
    const Real *u = lesson->givens.velocity.parts;
    add_prose(lesson,
              "The target turns at $ω = %s$ radians %s. Let $@m = %s$ be %s "
              "turned a quarter turn anticlockwise. At time $t$ the target is at",
              math_number(notation, real_rounded(lesson->study->problem.turn)), per_time(notation),
              math_vector(notation, (RealVec){{real_negated(u[1]), u[0], real_whole(0)}}),
              u[2].value == 0
                  ? "its velocity"
                  : arena_printf(notation->arena, "the level part of its velocity, $@h = %s$,",
                                 math_vector(notation, (RealVec){{u[0], u[1], real_whole(0)}})));
    add_step(lesson, "@X(t) = %s", target_formula(lesson));
    if (*centre_formula(lesson) != '\0') {
        add_prose(lesson, "Distances count from where a shot would be if it were simply let go:");
        add_step(lesson, "@C(t) = %s", centre_formula(lesson));
    }
}

static void state_equation(const Lesson *lesson) {
    const char *t = lesson->flight;
    add_prose(lesson,
              "After flying for a time $%s$ a shot is $%s$ away, in whichever direction it was "
              "aimed. So it can hit when the target is just that far away:",
              lesson->givens.delay.value > 0 ? "τ = t − T" : "t", lesson->reach);
    add_step(lesson, "|%s| = %s", separation_formula(lesson), lesson->reach);
    if (is_turning(lesson)) {
        return;
    }
    bool barrel = lesson->givens.barrel.value > 0;
    const char *rest = arena_printf(lesson->notation.arena, "2(@d·@v%s)%s + %s = 0",
                                    barrel ? " − Ls" : "", t, barrel ? "(@d·@d − L²)" : "@d·@d");
    if (study_is_steady(lesson->study)) {
        add_prose(lesson,
                  "Square both sides and collect the powers of $%s$, to get a quadratic:", t);
        add_step(lesson, "(@v·@v − s²)%s² + %s", t, rest);
    } else {
        add_prose(lesson, "Square both sides and collect the powers of $%s$, to get a quartic:", t);
        add_step(lesson, "¼(@q·@q)%s⁴ + (@v·@q)%s³ + (@v·@v + @d·@q − s²)%s² + %s", t, t, t, rest);
    }
}

static void state_product(const Lesson *lesson, const char *name, RealVec a, RealVec b) {
    const Notation *notation = &lesson->notation;
    Buffer sum = {0};
    for (int i = 0; i < (notation->flat ? 2 : 3); i++) {
        add_term(&sum, true,
                 arena_printf(notation->arena, "%s × %s", math_term(notation, a.parts[i]),
                              math_term(notation, b.parts[i])));
    }
    add_step(lesson, "%s = %s = %s", name, buffer_finish(&sum, notation->arena),
             math_value(notation, real_vec_dot(a, b)));
}

static void state_products(const Lesson *lesson) {
    const Givens *givens = &lesson->givens;
    add_prose(lesson, "The dot products are");
    state_product(lesson, "@d·@d", givens->offset, givens->offset);
    state_product(lesson, "@d·@v", givens->offset, givens->drift);
    state_product(lesson, "@v·@v", givens->drift, givens->drift);
    if (!study_is_steady(lesson->study)) {
        state_product(lesson, "@d·@q", givens->offset, givens->bend);
        state_product(lesson, "@v·@q", givens->drift, givens->bend);
        state_product(lesson, "@q·@q", givens->bend, givens->bend);
    }
}

void explain_problem(const Lesson *lesson) {
    state_problem(lesson);
    document_add(lesson->document, BLOCK_SECTION, "Relative motion");
    if (is_turning(lesson)) {
        state_turning_motion(lesson);
    } else {
        state_relative_motion(lesson);
    }
    state_equation(lesson);
    if (!is_turning(lesson) && lesson->givens.moderate) {
        state_products(lesson);
    }
}
