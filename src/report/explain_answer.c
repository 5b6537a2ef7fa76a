/* The end of a shot's working: each hit with its aim and a check, or why there is none. */
#include "report/explain_parts.h"

#include "core/vec.h"
#include "scenario/vector.h"

enum { HITS_CHECKED = 4 };

/* One hit, exact where the working is. */
typedef struct {
    Real flight, time, reach;
    RealVec target, centre, aim;
} Meeting;

static Meeting meeting_of(const Lesson *lesson, const Hit *hit) {
    const Givens *g = &lesson->givens;
    Meeting m = {.flight = flight_of(&lesson->working, hit)};
    m.time = real_add(g->delay, m.flight);
    m.reach = real_add(g->barrel, real_mul(lesson->working.speed, m.flight));

    RealVec mean_velocity = real_vec_advance(g->velocity, g->accel, real_half(m.time));
    m.target = real_vec_advance(g->target, mean_velocity, m.time);
    if (lesson->study->course == COURSE_TURNING || !real_vec_is_exact(m.target)) {
        m.target = real_vec_rounded(hit->at.point);
    }
    Real carried_for = real_add(g->delay, real_mul(g->inherit, m.flight));
    m.centre = real_vec_advance(real_vec_advance(g->gun, g->gun_velocity, carried_for),
                                real_vec_scale(g->gravity, m.flight), real_half(m.flight));
    m.aim = real_vec_scale(real_vec_sub(m.target, m.centre), real_div(real_whole(1), m.reach));
    if (!hit->has_aim || !real_vec_is_exact(m.aim)) {
        m.aim = real_vec_rounded(hit->at.aim);
    }
    return m;
}

static const char *direction_of(const Lesson *lesson, aim_vec aim) {
    const Notation *notation = &lesson->notation;
    if (aim.x == 0 && aim.y == 0) {
        return aim.z > 0 ? "straight up" : "straight down";
    }
    double bearing = vector_bearing(aim);
    double elevation = to_degrees(atan2(aim.z, hypot(aim.x, aim.y)));
    const char *level =
        arena_printf(notation->arena, "on a bearing of %s, clockwise from $+y$",
                     prose_rough(notation, bearing_rounded(bearing), MEASURE_ANGLE));
    return aim.z == 0 ? level
                      : arena_printf(notation->arena, "%s, and %s %s the $xy$ plane", level,
                                     prose_rough(notation, fabs(elevation), MEASURE_ANGLE),
                                     elevation > 0 ? "above" : "below");
}

static const char *lead_of(const Lesson *lesson, const Hit *hit) {
    if (vec_is_zero(vec_sub(lesson->study->problem.target, lesson->study->problem.shooter))) {
        return "";
    }
    const char *in_line = speech_in_line(lesson->study, hit);
    if (in_line != NULL) {
        return arena_printf(lesson->notation.arena, ": %s", in_line);
    }
    return arena_printf(lesson->notation.arena, ": a lead of %s from the line of sight at $t = 0$",
                        prose_rough(&lesson->notation, hit->lead, MEASURE_ANGLE));
}

static void check_meeting(const Lesson *lesson, const Meeting *meeting) {
    const Notation *notation = &lesson->notation;
    const char *centre = centre_formula(lesson);
    RealVec shot = real_vec_advance(meeting->centre, meeting->aim, meeting->reach);
    const char *travel = arena_printf(
        notation->arena, lesson->givens.barrel.value > 0 ? "(%s)@n" : "%s@n", lesson->reach);
    add_prose(lesson, "Check: at that time the target and the shot are at the same point.");
    add_step(lesson, "%s = %s", target_formula(lesson),
             math_vector_value(notation, meeting->target));
    add_step(lesson, "%s%s%s = %s", centre, *centre != '\0' ? " + " : "", travel,
             math_vector_value(notation, shot));
}

static void explain_hit(const Lesson *lesson, const Hit *hit) {
    const Notation *notation = &lesson->notation;
    Arena *arena = notation->arena;
    Speech speech = {arena, notation->scenario};
    size_t count = lesson->working.shot->hit_count;
    Meeting meeting = meeting_of(lesson, hit);
    const char *name = hit->arc != ARC_NONE ? arc_name(hit->arc)
                       : count > 1
                           ? arena_printf(arena, "%s hit", speech_ordinal(&speech, hit->number))
                       : hit->at.grazing && hit->has_aim ? "one grazing hit"
                                                         : "one hit";
    add_heading(lesson, "Answer: %s", name);
    add_prose(lesson, "The shot hits at $t = %s%s$%s.%s %s",
              lesson->givens.delay.value > 0 ? "T + τ = " : "", math_answer(notation, meeting.time),
              prose_unit(notation, MEASURE_TIME),
              hit->number == 1 && count > 1
                  ? " Use this one: it leaves the target the least time to swerve."
                  : "",
              hit->has_aim
                  ? "Aim along the unit vector"
                  : arena_printf(arena, "Any aim will do: the target is at the shot, at $%s$.",
                                 math_vector_value(notation, meeting.target)));
    if (hit->has_aim) {
        add_step(lesson, "@n = {%s:%s} = %s", separation_formula(lesson), lesson->reach,
                 math_vector_value(notation, meeting.aim));
        add_prose(lesson, "That is %s%s.", direction_of(lesson, hit->at.aim), lead_of(lesson, hit));
        check_meeting(lesson, &meeting);
    }
    if (hit->at.contact.touches) {
        add_prose(lesson,
                  "That is where their centres meet. Given their sizes, they first touch at %s.",
                  prose_amount(notation, real_rounded(hit->at.contact.time), MEASURE_TIME));
    }
}

static const char *cause_of_miss(const Lesson *lesson) {
    aim_reason reason = lesson->working.shot->miss.reason;
    if (study_is_steady(lesson->study) && reason == AIM_PASSES_WIDE) {
        return "The target passes wide: it comes nearer for a while, but it crosses the line of "
               "sight faster than the shot can follow.";
    }
    if (study_is_steady(lesson->study) && reason == AIM_OUTRUNS) {
        return "The target outruns the shot: it is not coming any nearer, and the shot is no "
               "faster than it is.";
    }
    return speech_miss(reason);
}

static void explain_miss(const Lesson *lesson) {
    const Notation *notation = &lesson->notation;
    const aim_miss *miss = &lesson->working.shot->miss;
    aim_threshold slowest = lesson->study->slowest;
    Real needed = slowest_speed(lesson->study, &lesson->givens);
    bool too_slow = slowest.exists && needed.value >= lesson->working.speed.value * (1 - 1e-13);
    add_heading(lesson, "Answer: no hit");
    add_prose(lesson, "%s%s", cause_of_miss(lesson),
              too_slow ? arena_printf(notation->arena, " A hit needs $s %s %s$%s.",
                                      slowest.has_time ? "≥" : ">", math_value(notation, needed),
                                      prose_unit(notation, MEASURE_SPEED))
                       : "");
    if (miss->has_time && miss->gap > 0 && miss->time > lesson->study->problem.delay) {
        add_prose(lesson, "The best aim is about $%s$, which misses by about %s, at about %s.%s",
                  math_vector(notation, real_vec_rounded(miss->aim)),
                  prose_rough(notation, miss->gap, MEASURE_LENGTH),
                  prose_rough(notation, miss->time, MEASURE_TIME),
                  miss->contact.touches ? " Given their sizes, they still touch." : "");
    }
}

void explain_answer(const Lesson *lesson) {
    const ShotStudy *shot = lesson->working.shot;
    if (shot->hit_count == 0) {
        explain_miss(lesson);
    }
    for (size_t i = 0; i < shot->hit_count && i < HITS_CHECKED; i++) {
        explain_hit(lesson, &shot->hits[i]);
    }
    if (shot->hit_count > HITS_CHECKED) {
        add_prose(lesson, "The aims of the later hits are found in the same way.");
    }
}
