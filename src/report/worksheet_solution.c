/* The short working in a worksheet's key. */
#include "report/worksheet.h"

#include "report/notation.h"
#include "report/working.h"
#include "scenario/vector.h"

#include <math.h>

typedef struct {
    Document lines;
    const Study *study;
    Notation notation;
    Givens givens;
    Working working;
} Solution;

#define add_line(solution, ...) document_add(&(solution)->lines, BLOCK_PARAGRAPH, __VA_ARGS__)

static void state_outcome(Solution *solution) {
    const Notation *notation = &solution->notation;
    const Working *working = &solution->working;
    const ShotStudy *shot = working->shot;
    const char *times[2] = {"", ""};
    for (size_t i = 0; i < shot->hit_count && i < COUNT_OF(times); i++) {
        times[i] = prose_amount(notation, flight_of(working, &shot->hits[i]), MEASURE_TIME);
    }
    if (shot->hit_count == 0) {
        add_line(solution, "No hit");
    } else if (shot->hit_count == 1) {
        add_line(solution, "One %shit, at %s", shot->hits[0].at.grazing ? "grazing " : "",
                 times[0]);
    } else {
        add_line(solution, "Two hits, at %s and %s", times[0], times[1]);
    }
}

static void state_equation(Solution *solution) {
    const Notation *notation = &solution->notation;
    const Givens *givens = &solution->givens;
    const Working *working = &solution->working;
    add_line(solution, "$@d = %s$,  $@v = %s$,  $s = %s$", math_vector(notation, givens->offset),
             math_vector(notation, givens->drift), math_number(notation, working->speed));
    add_line(solution, "$@v·@v = %s$,  $@d·@v = %s$,  $@d·@d = %s$",
             math_number(notation, givens->drift_squared),
             math_number(notation, givens->offset_dot_drift),
             math_number(notation, givens->offset_squared));
    add_line(solution, "$%s = 0$",
             math_polynomial(notation, (Real[]){working->a, working->b, working->c}, 2, "t"));
}

/* Where that leaves smaller whole numbers. The discriminant is then that of the new equation. */
static void divide_through(Solution *solution) {
    const Working *working = &solution->working;
    const Real monic[] = {real_whole(1), real_div(working->b, working->a),
                          real_div(working->c, working->a)};
    if (working->a.value != 1 && monic[1].denominator == 1 && monic[2].denominator == 1) {
        add_line(solution, "Divided by $%s$: $%s = 0$",
                 math_number(&solution->notation, working->a),
                 math_polynomial(&solution->notation, monic, 2, "t"));
        solution->working.discriminant = real_div(working->discriminant, real_square(working->a));
    }
}

static void state_roots(Solution *solution) {
    const Notation *notation = &solution->notation;
    const Working *working = &solution->working;
    const char *discriminant = math_number(notation, working->discriminant);
    const char *first = math_number(notation, working->roots[0].flight);
    if (working->a.value == 0) {
        add_line(solution, "The speeds are equal, so there is no $t²$ term, and $t = %s$.", first);
    } else if (working->root_count == 0) {
        add_line(solution, "$Δ = %s$, so there is no real root.", discriminant);
    } else if (working->root_count == 1) {
        add_line(solution, "$Δ = 0$, so there is one root, $t = %s$.", first);
    } else {
        static const char *const rejections[] = {" Both are in the past.",
                                                 " The negative root is in the past.", ""};
        add_line(solution, "$Δ = %s$, so $t = %s$ or $t = %s$.%s", discriminant, first,
                 math_number(notation, working->roots[1].flight),
                 rejections[working->shot->hit_count]);
    }
}

static void state_aim(Solution *solution, const Hit *hit) {
    const Notation *notation = &solution->notation;
    Real time = flight_of(&solution->working, hit);
    RealVec point = real_vec_advance(solution->givens.offset, solution->givens.drift, time);
    add_line(solution, "For %s, aim at $%s$%s: a bearing of %s.",
             prose_amount(notation, time, MEASURE_TIME), math_vector(notation, point),
             prose_unit(notation, MEASURE_LENGTH),
             prose_rough(notation, bearing_rounded(hit->bearing), MEASURE_ANGLE));
}

static void state_miss(Solution *solution) {
    bool passes_wide = solution->working.shot->miss.reason == AIM_PASSES_WIDE;
    add_line(solution, "%s %s.",
             passes_wide ? "The target passes wide. A hit needs at least its sideways speed,"
                         : "The target gets away. A hit needs more than its speed,",
             prose_amount(&solution->notation, slowest_speed(solution->study, &solution->givens),
                          MEASURE_SPEED));
}

Texts worksheet_solution(Arena *arena, const Question *question) {
    const Study *study = &question->study;
    const ShotStudy *shot = study->shots;
    Solution solution = {{arena}, study, notation_for(arena, study, shot), givens_of(study)};
    solution.working = working_of(study, &solution.givens, shot);
    state_outcome(&solution);
    state_equation(&solution);
    divide_through(&solution);
    state_roots(&solution);
    for (size_t i = 0; i < shot->hit_count; i++) {
        state_aim(&solution, &shot->hits[i]);
    }
    if (shot->hit_count == 0) {
        state_miss(&solution);
    }
    Texts lines = {0};
    for (size_t i = 0; i < solution.lines.blocks.count; i++) {
        *list_add(arena, &lines) = block_text(arena, &solution.lines.blocks.items[i]);
    }
    return lines;
}
