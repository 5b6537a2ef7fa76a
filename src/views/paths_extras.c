#include "views/paths_extras.h"

#include "core/vec.h"
#include "views/outcome.h"
#include "views/wording.h"

static void draw_disc(const PathsPanel *field, Role role, Cue cue, Point centre, double radius) {
    if (radius > 0) {
        add_circle(field->stage, field->panel,
                   (Series){"radius", .role = role, .stroke = STROKE_THIN, .cue = cue}, centre,
                   radius);
    }
}

static void draw_pair(const PathsPanel *field, const Flight *flight, const aim_contact *contact) {
    const Study *study = field->stage->study;
    Role role = shot_role(study, flight->shot);
    Cue cue = cue_for_hits(study);
    double time = contact->touches ? contact->time : flight->until;
    Point shot = shot_point(field, flight, time);
    draw_disc(field, ROLE_TARGET, cue, target_point(field, time), study->problem.target_radius);
    draw_disc(field, role, cue, shot, study->problem.shot_radius);
    if (contact->touches) {
        panel_add_mark(field->stage->figure, field->panel,
                       (Mark){"contact", shot, role, SHAPE_DOT, .cue = cue});
        label_mark(field->stage, field->panel,
                   &(Phrase){"contact", flight->shot, .text = "touches at {time:unit}",
                             .facts = {{"time", time, MEASURE_TIME}}},
                   (Label){.small = true, .optional = true});
    }
}

void draw_sizes(const PathsPanel *field) {
    draw_disc(field, ROLE_TARGET, cue_for_target(), target_point(field, 0),
              field->stage->study->problem.target_radius);
    for (size_t i = 0; i < field->flights.count; i++) {
        const Flight *flight = &field->flights.items[i];
        if (flight->framed && flight->hit == NULL) {
            draw_pair(field, flight, &flight->shot->miss.contact);
        } else if (flight->framed && flight->hit->number == 1) {
            draw_pair(field, flight, &flight->hit->at.contact);
        }
    }
}

static void draw_scans(const PathsPanel *field) {
    Stage *stage = field->stage;
    const Sightings *seen = &stage->study->seen;
    Series style = {"scans", .role = ROLE_INK, .stroke = STROKE_DOTTED, .cue = cue_for_target()};
    Series *trail = panel_add_series(stage->figure, field->panel, style);
    for (size_t i = 0; i < seen->count; i++) {
        Point at = plane_point(field->plane, seen->items[i].at);
        series_add_point(stage->figure, trail, at);
        panel_add_mark(stage->figure, field->panel,
                       (Mark){"scan", at, ROLE_INK, SHAPE_DOT, .cue = style.cue});
    }
    label_series(stage, field->panel, &(Phrase){"scans", .text = "Scans"}, (Label){0});
}

static void draw_actual(const PathsPanel *field) {
    Stage *stage = field->stage;
    const Study *study = stage->study;
    Series *path = panel_add_series(stage->figure, field->panel,
                                    (Series){"actual", .role = ROLE_INK, .stroke = STROKE_THIN,
                                             .arrow = true, .cue = cue_for_extras(study)});
    series_add_point(stage->figure, path,
                     study->seen.count > 0
                         ? plane_point(field->plane, study->seen.items[study->seen.count - 1].at)
                         : target_point(field, 0));
    double reached = 0;
    for (size_t i = 0; i < study->later.count && reached < field->end; i++) {
        series_add_point(stage->figure, path, plane_point(field->plane, study->later.items[i].at));
        reached = study->later.items[i].time;
    }
    label_series(stage, field->panel,
                 &(Phrase){"actual", .text = "What it really did", .brief = "Really"}, (Label){0});
}

/* From the hit that was predicted to where the shot really passes nearest. */
static void draw_flight_onward(const PathsPanel *field, const ShotStudy *shot, Series style) {
    enum { SAMPLES = 24 };
    const aim_hit *hit = &shot->hits[0].at;
    Series *path = panel_add_series(field->stage->figure, field->panel, style);
    for (int i = 0; i <= SAMPLES; i++) {
        double time = hit->time + (shot->outcome.time - hit->time) * i / SAMPLES;
        series_add_point(field->stage->figure, path,
                         plane_point(field->plane, aim_shot_at(&shot->problem, hit->aim, time)));
    }
}

static void draw_outcome(const PathsPanel *field, const ShotStudy *shot) {
    Stage *stage = field->stage;
    const Outcome *outcome = &shot->outcome;
    Role role = shot_role(stage->study, shot);
    Cue cue = cue_for_extras(stage->study);
    Point target = plane_point(field->plane, outcome->target);
    if (shot->hit_count > 0 && outcome->time > shot->hits[0].at.time) {
        draw_flight_onward(field, shot,
                           (Series){"onward", .role = role, .stroke = STROKE_DASHED, .cue = cue});
    }
    panel_add_line(stage->figure, field->panel,
                   (Series){"real gap", .role = role, .stroke = STROKE_DOTTED, .cue = cue},
                   plane_point(field->plane, outcome->shot), target);
    panel_add_mark(stage->figure, field->panel,
                   (Mark){"real target", target, role, SHAPE_CROSS, .cue = cue});

    label_mark(stage, field->panel,
               &(Phrase){"outcome", shot,
                         .text = really_hits(shot) ? "Really hits,\n{gap:unit} off centre"
                                                   : "Really misses\nby {gap:unit}",
                         .brief = "{gap:unit} off",
                         .facts = {{"gap", outcome->gap, MEASURE_LENGTH},
                                   {"time", outcome->time, MEASURE_TIME}}},
               (Label){0});
}

void draw_log(const PathsPanel *field) {
    const Study *study = field->stage->study;
    if (study->seen.count > 0) {
        draw_scans(field);
    }
    if (study->later.count > 0) {
        draw_actual(field);
    }
    for (size_t i = 0; i < study->shot_count; i++) {
        if (study->shots[i].outcome.known) {
            draw_outcome(field, &study->shots[i]);
        }
    }
}

static const Cue moving = {.moving = true};

/* A shot stops at its hit; one that misses flies on. */
static void draw_shot_now(const PathsPanel *field, const Flight *flight) {
    Stage *stage = field->stage;
    Role role = shot_role(stage->study, flight->shot);
    double time = flight->hit != NULL ? fmin(stage->moment, flight->until) : stage->moment;
    Point at = lane_point(field, flight, time);
    panel_add_series(
        stage->figure, field->panel,
        (Series){"flown", flight_path(field, flight, time), role, STROKE_SOLID, .cue = moving});
    panel_add_mark(stage->figure, field->panel,
                   (Mark){"shot now", at, role, SHAPE_OF_ROLE, .cue = moving});
    draw_disc(field, role, moving, at, flight->shot->problem.shot_radius);
}

static void draw_reach(const PathsPanel *field, const ShotStudy *shot) {
    Stage *stage = field->stage;
    const aim_problem *problem = &shot->problem;
    add_circle(stage, field->panel,
               (Series){"reach", .role = shot_role(stage->study, shot), .stroke = STROKE_DASHED,
                        .cue = moving},
               plane_point(field->plane, aim_shot_at(problem, (aim_vec){0}, stage->moment)),
               problem->barrel + problem->speed * (stage->moment - problem->delay));
}

void draw_moment(const PathsPanel *field) {
    Stage *stage = field->stage;
    const Study *study = stage->study;
    bool fired = stage->moment >= study->problem.delay;
    for (size_t i = 0; i < study->shot_count && fired; i++) {
        draw_reach(field, &study->shots[i]);
    }
    if (!vec_is_zero(study->problem.shooter_velocity)) {
        panel_add_mark(stage->figure, field->panel,
                       (Mark){"shooter now", gun_point(field, stage->moment), ROLE_INK,
                              SHAPE_TRIANGLE, .cue = moving});
    }
    Point target = target_point(field, stage->moment);
    draw_disc(field, ROLE_TARGET, moving, target, study->problem.target_radius);
    panel_add_mark(stage->figure, field->panel,
                   (Mark){"target now", target, ROLE_TARGET, SHAPE_SQUARE, .cue = moving});
    for (size_t i = 0; i < field->flights.count && fired; i++) {
        draw_shot_now(field, &field->flights.items[i]);
    }
}
