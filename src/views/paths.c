/* The scene itself, to scale: the gun, the target's path, and each shot's path to each hit. */
#include "views/views.h"

#include "core/vec.h"
#include "views/hit_marks.h"
#include "views/paths_extras.h"

#define NEARLY_A_LAP 0.97 /* leaves the arrowhead clear of the target's start */

#define HIDDEN_LEAD 1.5 /* degrees: a straight shot with less lead covers the line of sight */

enum { HEAVY_FLIGHTS_A_SHOT = 4 };

static bool target_moves(const aim_problem *problem) {
    return !vec_is_zero(problem->velocity) || !vec_is_zero(problem->accel);
}

/* Beyond the times shown: on to the last hit, or round the rest of a circle. */
static void draw_onward_path(const PathsPanel *field, double from) {
    double to = isfinite(lap_time(field)) ? lap_time(field) : from;
    for (size_t i = 0; i < field->flights.count && isinf(lap_time(field)); i++) {
        to = fmax(to, field->flights.items[i].until);
    }
    if (to > from) {
        panel_add_series(field->stage->figure, field->panel,
                         (Series){"target later", target_path(field, (Range){from, to}),
                                  ROLE_TARGET, STROKE_DASHED, .cue = cue_for_target()});
    }
}

static void draw_target(const PathsPanel *field) {
    Stage *stage = field->stage;
    const aim_problem *problem = &stage->study->problem;
    bool moves = target_moves(problem);
    double end = fmin(field->target_end, NEARLY_A_LAP * lap_time(field));
    panel_add_series(stage->figure, field->panel,
                     (Series){"target", target_path(field, (Range){0, end}), ROLE_TARGET,
                              .arrow = moves, .is_data = true, .cue = cue_for_target()});
    if (moves && stage->study->seen.count > 0) {
        label_series(stage, field->panel, &(Phrase){"prediction", .text = "Prediction"},
                     (Label){.optional = true});
    }
    if (moves) {
        draw_onward_path(field, end);
    }
    panel_add_mark(stage->figure, field->panel,
                   (Mark){"target", target_point(field, 0), ROLE_TARGET, SHAPE_SQUARE,
                          .hollow = stage->has_moment && moves, .cue = cue_for_target()});
    Phrase phrase = {"target", .text = "Target at {time:unit}\n{speed:unit}", .brief = "Target",
                     .facts = {{"speed", vec_length(problem->velocity), MEASURE_SPEED},
                               {"time", 0, MEASURE_TIME}}};
    if (vec_is_zero(problem->velocity)) {
        phrase.text = moves ? "Target at {time:unit}" : "Target, still";
    }
    label_mark(stage, field->panel, &phrase, (Label){.bold = true, .hint = SIDE_ABOVE});
}

static void draw_gun(const PathsPanel *field) {
    Stage *stage = field->stage;
    const aim_problem *problem = &stage->study->problem;
    bool moves = !vec_is_zero(problem->shooter_velocity);
    Cue cue = cue_for_target();
    Phrase phrase = {"shooter", .text = "Shooter", .brief = "Shooter",
                     .facts = {{"speed", vec_length(problem->shooter_velocity), MEASURE_SPEED},
                               {"time", problem->delay, MEASURE_TIME}}};
    if (moves) {
        panel_add_line(
            stage->figure, field->panel,
            (Series){"shooter", .role = ROLE_INK, .stroke = STROKE_THIN, .arrow = true, .cue = cue},
            gun_point(field, 0), gun_point(field, field->end));
        phrase.text = "Shooter\n{speed:unit}";
    } else if (problem->delay > 0) {
        phrase.text = "Shooter\nfires at {time:unit}";
    }
    panel_add_mark(stage->figure, field->panel,
                   (Mark){"shooter", gun_point(field, 0), ROLE_INK, SHAPE_TRIANGLE,
                          .hollow = stage->has_moment && moves, .cue = cue});
    label_mark(stage, field->panel, &phrase, (Label){.bold = true, .hint = SIDE_BELOW});
    if (moves && problem->delay > 0) {
        panel_add_mark(stage->figure, field->panel,
                       (Mark){"firing", gun_point(field, problem->delay), ROLE_INK, SHAPE_TRIANGLE,
                              .hollow = true, .cue = cue});
        label_mark(stage, field->panel,
                   &(Phrase){"firing", .text = "fires at {time:unit}",
                             .facts = {{"time", problem->delay, MEASURE_TIME}}},
                   (Label){.small = true});
    }
}

static bool covers_line_of_sight(const Flight *flight) {
    const aim_problem *problem = &flight->shot->problem;
    return flight->hit != NULL && flight->hit->lead < HIDDEN_LEAD &&
           vec_is_zero(problem->gravity) && vec_is_zero(problem->shooter_velocity);
}

/* Left out where another line would lie on top of it. */
static void draw_line_of_sight(const PathsPanel *field) {
    const Study *study = field->stage->study;
    bool covered = false;
    for (size_t i = 0; i < field->flights.count; i++) {
        covered |= covers_line_of_sight(&field->flights.items[i]);
    }
    if (field->in_lanes || covered || aim_distance_at(&study->problem, 0) == 0) {
        return;
    }
    panel_add_line(field->stage->figure, field->panel,
                   (Series){"line of sight", .role = ROLE_GUIDE, .stroke = STROKE_DOTTED,
                            .cue = cue_for_target()},
                   gun_point(field, 0), target_point(field, 0));
    label_series(field->stage, field->panel, &(Phrase){"sight", .text = "line of sight"},
                 (Label){.small = true, .optional = true});
}

static bool is_minor(const Flight *flight) {
    return flight->hit != NULL && flight->hit->number > HEAVY_FLIGHTS_A_SHOT;
}

/* Ties a flight that is drawn aside to its true place at this time. */
static void draw_tie(const PathsPanel *field, const Flight *flight, double time) {
    panel_add_line(field->stage->figure, field->panel,
                   (Series){"tie", .role = ROLE_GUIDE, .stroke = STROKE_DOTTED,
                            .cue = cue_for_shot(flight->shot)},
                   shot_point(field, flight, time), lane_point(field, flight, time));
}

/* Several shots keep the dashes that tell them apart without colour. */
static Stroke stroke_of(const Stage *stage, const Flight *flight) {
    if (stage->has_moment || is_minor(flight)) {
        return STROKE_THIN;
    }
    if (stage->study->shot_count > 1) {
        return STROKE_MAIN;
    }
    return flight->hit != NULL ? STROKE_SOLID : STROKE_HEAVY_DASHED;
}

/* Later aims fly farther, and so have more room beside them. In a sweep they come and go, so there
 * the name stays with the first. */
static bool bears_name(const PathsPanel *field, const Flight *flight) {
    const ShotStudy *shot = flight->shot;
    size_t number = 1;
    while (field->stage->scenario->sweep.count == 0 && number < shot->hit_count &&
           number < HEAVY_FLIGHTS_A_SHOT && shot->hits[number].at.time <= field->end) {
        number++;
    }
    return flight->hit == NULL || flight->hit->number == number;
}

static void draw_flight(const PathsPanel *field, const Flight *flight) {
    Stage *stage = field->stage;
    const ShotStudy *shot = flight->shot;
    Series path = {shot->name,
                   flight_path(field, flight, flight->until),
                   shot_role(stage->study, shot),
                   stroke_of(stage, flight),
                   .arrow = true,
                   .is_data = true,
                   .cue = cue_for_shot(shot)};
    if (field->in_lanes) {
        path.name = arena_printf(stage->figure->arena, "%s, drawn aside", shot->name);
        draw_tie(field, flight, shot->problem.delay);
    }
    if (field->in_lanes && flight->framed) {
        draw_tie(field, flight, flight->until);
    }
    panel_add_series(stage->figure, field->panel, path);
    if (bears_name(field, flight)) {
        Phrase phrase = shot_phrase(shot);
        label_series(stage, field->panel, &phrase,
                     (Label){.bold = true, .hint = field->in_lanes ? SIDE_BELOW : SIDE_ANY});
    }
}

static void draw_aims(const PathsPanel *field) {
    Stage *stage = field->stage;
    Point breech = gun_point(field, stage->study->problem.delay);
    bool named = false;
    for (size_t i = 0; i < field->flights.count; i++) {
        const Flight *flight = &field->flights.items[i];
        if (!flight->aims_off || is_minor(flight)) {
            continue;
        }
        Series arrow = {"aim", .role = shot_role(stage->study, flight->shot),
                        .stroke = STROKE_DASHED, .arrow = true, .cue = cue_for_shot(flight->shot)};
        panel_add_line(stage->figure, field->panel, arrow, breech, flight->aim_tip);
        if (!named) {
            add_label(stage, field->panel,
                      &(Phrase){"barrel", .text = "barrel points here", .brief = "barrel"},
                      (Label){.anchor = ANCHOR_POINT,
                              .at = flight->aim_tip,
                              .role = arrow.role,
                              .small = true,
                              .optional = true,
                              .cue = arrow.cue});
        }
        named = true;
    }
}

static void draw_barrel(const PathsPanel *field, const Flight *flight) {
    double delay = flight->shot->problem.delay;
    panel_add_line(field->stage->figure, field->panel,
                   (Series){"barrel", .role = ROLE_INK, .stroke = STROKE_SOLID,
                            .cue = cue_for_shot(flight->shot)},
                   gun_point(field, delay), shot_point(field, flight, delay));
}

static void draw_gap(const PathsPanel *field, const Flight *flight) {
    Stage *stage = field->stage;
    const ShotStudy *shot = flight->shot;
    Role role = shot_role(stage->study, shot);
    Cue cue = cue_for_hits(stage->study);
    Point target = target_point(field, flight->until);
    panel_add_line(stage->figure, field->panel,
                   (Series){"gap", .role = role, .stroke = STROKE_DOTTED, .cue = cue},
                   shot_point(field, flight, flight->until), target);
    panel_add_mark(stage->figure, field->panel,
                   (Mark){"nearest miss", target, role, SHAPE_CROSS, .cue = cue});
    label_mark(stage, field->panel,
               &(Phrase){"gap", shot, .text = "Best aim misses\nby {gap:unit}",
                         .brief = "{gap:unit} off",
                         .facts = {{"gap", shot->miss.gap, MEASURE_LENGTH},
                                   {"time", shot->miss.time, MEASURE_TIME}}},
               (Label){.hint = SIDE_ABOVE});
}

static Point place_hit(const void *context, const ShotStudy *shot, const Hit *hit) {
    (void)shot;
    return plane_point(((const PathsPanel *)context)->plane, hit->at.point);
}

static HitMarking marking_for(const PathsPanel *field) {
    const Stage *stage = field->stage;
    const char *angle = vec_is_zero(stage->study->problem.gravity) ? "lead {lead:unit}"
                                                                   : "elevation {elevation:unit}";
    Arena *arena = stage->figure->arena;
    HitMarking marking = {place_hit, field};
    if (stage->study->course == COURSE_POINT_BLANK) {
        marking.text = stage->alone ? "{what} at {time:unit}" : "{tag}: {time:unit}";
    } else if (stage->alone) {
        marking.text = arena_printf(arena, "{what}\n{time:unit}, %s", angle);
        marking.brief = "{time:unit}";
    } else {
        marking.text = arena_printf(arena, "{tag}: %s", angle);
        marking.brief = "{tag}";
    }
    return marking;
}

static void draw_shots(const PathsPanel *field) {
    const Study *study = field->stage->study;
    for (size_t i = 0; i < field->flights.count; i++) {
        const Flight *flight = &field->flights.items[i];
        draw_flight(field, flight);
        if (study->problem.barrel > 0) {
            draw_barrel(field, flight);
        }
        if (flight->hit == NULL && flight->framed) {
            draw_gap(field, flight);
        }
    }
    draw_aims(field);
    HitMarking marking = marking_for(field);
    for (size_t i = 0; i < study->shot_count; i++) {
        mark_hits(field->stage, field->panel, &study->shots[i], &marking);
    }
}

static const char *caption_of(const PathsPanel *field, const char *viewpoint) {
    const char *text = arena_printf(
        field->stage->figure->arena, "%s%s%s",
        field->flattened ? " A projection {viewpoint}: {axis} is not shown." : "",
        field->cuts_arc ? " The high arc rises far out of the picture." : "",
        field->in_lanes ? " The paths overlap, so the shots are drawn beside their true line."
                        : "");
    text += *text == ' ';
    return say(field->stage, &(Phrase){"caption", .text = text,
                                       .facts = {{"viewpoint", .text = viewpoint},
                                                 {"axis", .text = plane_lost_axis(field->plane)}}});
}

static void draw(Stage *stage) {
    PathsPanel field = field_survey(stage);
    const aim_problem *problem = &stage->study->problem;
    const char *viewpoint = plane_viewpoint(field.plane, problem->gravity);
    /* Nothing says whether such a target is falling or steering. */
    bool up_unknown = vec_is_zero(problem->gravity) && problem->accel.y < 0 && stage->study->flat;
    field.panel =
        stage_add_panel(stage, up_unknown ? "Where to aim"
                                          : arena_printf(stage->figure->arena,
                                                         "Where to aim (seen %s)", viewpoint));
    frame_points(stage, field.panel, &field.framed);
    title_plane_axes(stage, field.panel, field.plane);
    field.panel->caption = caption_of(&field, viewpoint);
    field.panel->caption_lines = stage->scenario->sweep.count > 0 ? 1 + field.flattened : 0;

    draw_line_of_sight(&field);
    draw_target(&field);
    draw_gun(&field);
    draw_shots(&field);
    draw_sizes(&field);
    draw_log(&field);
    if (stage->has_moment) {
        draw_moment(&field);
    }
}

const View paths_view = {"paths",
                         "target,shooter,firing,sight,shot,miss,barrel,hit,more,gap,contact,scans,"
                         "prediction,actual,outcome,caption,handle",
                         draw};
