/* By how much the two common shortcuts miss. */
#include "report/explain_parts.h"

#include "core/vec.h"

/* A gap that is a smaller share of the range than this is the noise of rounding. */
#define NO_GAP 1e-12

static aim_vec gun_at_firing(const aim_problem *problem) {
    return aim_shot_at(problem, (aim_vec){0}, problem->delay);
}

/* The closest approach of the target to a "gun" that flies with the shot. */
static bool closest_pass(const Lesson *lesson, aim_vec aim, aim_approach *pass) {
    const aim_problem *problem = &lesson->working.shot->problem;
    const Relative *relative = &lesson->study->relative;
    aim_vec carried = vec_scale(problem->shooter_velocity, problem->inherit);
    aim_problem flight = *problem;
    flight.target = relative->offset;
    flight.velocity = vec_add(relative->velocity, carried);
    flight.shooter = vec_scale(aim, problem->barrel);
    flight.shooter_velocity = vec_advance(carried, aim, problem->speed);
    flight.inherit = 1;
    flight.delay = flight.barrel = flight.horizon = 0;
    return aim_closest(&flight, pass) == AIM_OK;
}

/* Of a shot aimed at where the target is `lead_time` after firing. */
static const char *outcome_of(const Lesson *lesson, double lead_time) {
    const Notation *notation = &lesson->notation;
    const aim_problem *problem = &lesson->working.shot->problem;
    aim_vec point = aim_target_at(problem, problem->delay + lead_time);
    aim_vec aim = vec_unit(vec_sub(point, gun_at_firing(problem)));
    aim_approach pass;
    if (vec_is_zero(aim) || !closest_pass(lesson, aim, &pass)) {
        return "That gives no direction to aim in.";
    }
    if (pass.distance <= NO_GAP * lesson->study->relative.range) {
        return "Here that happens to hit.";
    }
    bool touches = pass.distance <= problem->target_radius + problem->shot_radius;
    return arena_printf(
        notation->arena, "That misses by about %s%s.%s",
        prose_rough(notation, pass.distance, MEASURE_LENGTH),
        pass.time > 0
            ? arena_printf(notation->arena, ", passing closest at about %s",
                           prose_rough(notation, problem->delay + pass.time, MEASURE_TIME))
            : ": it never gains on the target",
        touches ? " Given their sizes, they still touch." : "");
}

void explain_shortcuts(const Lesson *lesson) {
    const Notation *notation = &lesson->notation;
    const aim_problem *problem = &lesson->working.shot->problem;
    double range = lesson->study->relative.range;
    double guess = range / problem->speed;
    aim_vec point = aim_target_at(problem, problem->delay + guess);
    if (!isnormal(guess) || !vec_is_finite(point)) {
        return;
    }
    bool exact = lesson->study->course != COURSE_TURNING && lesson->givens.moderate;
    Real distance = exact ? real_sqrt(lesson->givens.offset_squared) : real_rounded(range);
    Real flight = real_div(distance, lesson->working.speed);
    add_heading(lesson, "Would a shortcut do?");
    add_prose(lesson, "No lead: aim at where the target is as the shot leaves. %s",
              outcome_of(lesson, 0));
    add_prose(lesson,
              "Range over speed: a shot covers the present range in %s, so aim at where the "
              "target is by then, about $%s$. %s",
              prose_amount(notation, flight, MEASURE_TIME),
              math_vector(notation, real_vec_rounded(point)), outcome_of(lesson, guess));
}
