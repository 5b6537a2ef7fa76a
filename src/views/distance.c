/* Distance against time: the target's curve, each shot's line, and the hits where they cross. */
#include "views/views.h"

#include "base/text.h"
#include "core/vec.h"
#include "views/hit_marks.h"
#include "views/time_window.h"

#define HEADROOM 1.08
#define PAST_LAST_HIT 1.1
#define FAR_ABOVE 1e3 /* times the window's height: no line is sampled higher */

enum { LINE_SAMPLES = 20 };

static const char *distance_title(const Study *study) {
    const aim_problem *problem = &study->problem;
    bool leaves_gun_behind = problem->inherit != 1 && !vec_is_zero(problem->shooter_velocity);
    if (!vec_is_zero(problem->gravity)) {
        return "Distance from a dropped shot ({unit})";
    }
    if (leaves_gun_behind) {
        return problem->inherit == 0 ? "Distance from the firing point ({unit})"
                                     : "Distance from the drifting firing point ({unit})";
    }
    return vec_is_zero(problem->shooter_velocity) ? "Distance from shooter ({unit})"
                                                  : "Distance from the moving shooter ({unit})";
}

static double reach_at(const aim_problem *problem, double time) {
    return problem->barrel + problem->speed * (time - problem->delay);
}

/* Exact at the tip of a V, where rounding would leave the curve a hair above zero. */
static double curve_at(const Study *study, double time) {
    return time == study->closest.time ? study->closest.distance
                                       : aim_distance_at(&study->problem, time);
}

/* Under acceleration the curve soars once the last hit is past, and may leave by the top. */
static double end_of_interest(const Stage *stage) {
    const Study *study = stage->study;
    double last = 0;
    for (const ShotStudy *shot = study->shots; shot < study->shots + study->shot_count; shot++) {
        last = shot->hit_count > 0 ? fmax(last, shot->hits[shot->hit_count - 1].at.time) : last;
    }
    bool soars = !vec_is_zero(study->relative.accel) && !stage->has_moment;
    return soars && last > (stage->time.from + stage->time.to) / 2 ? PAST_LAST_HIT * last
                                                                   : INFINITY;
}

static Range distances_shown(const Stage *stage, const Times *times) {
    const Study *study = stage->study;
    double end = end_of_interest(stage);
    double highest = study->problem.barrel;
    double lowest = INFINITY;
    for (size_t i = 0; i < times->count && times->items[i] <= end; i++) {
        double distance = curve_at(study, times->items[i]);
        highest = fmax(highest, distance);
        lowest = fmin(lowest, distance);
    }
    /* A level curve needs room above it for the lines to cross it. */
    bool level = highest < 1.2 * lowest;
    return (Range){0, highest * (level ? 1.4 : HEADROOM)};
}

static void draw_target(Stage *stage, Panel *panel, const Times *times) {
    const Study *study = stage->study;
    Series *curve = panel_add_series(
        stage->figure, panel,
        (Series){"target", .role = ROLE_TARGET, .is_data = true, .cue = cue_for_target()});
    for (size_t i = 0; i < times->count; i++) {
        series_add_point(stage->figure, curve,
                         (Point){times->items[i], curve_at(study, times->items[i])});
    }
    bool still = vec_is_zero(study->problem.velocity) && vec_is_zero(study->problem.accel);
    bool changing_speed = !vec_is_zero(study->problem.accel);
    Phrase phrase = {"target", .text = "Target, {speed:unit}", .brief = "Target",
                     .facts = {{"speed", vec_length(study->problem.velocity), MEASURE_SPEED}}};
    phrase.text = still ? "Target, still" : changing_speed ? "Target" : phrase.text;
    label_series(stage, panel, &phrase, (Label){.bold = true});
}

static void sample_line(Stage *stage, const Panel *panel, const ShotStudy *shot, Series *line) {
    const aim_problem *problem = &shot->problem;
    double from = fmax(problem->delay, panel->x.range.from);
    double leaves_page = from + FAR_ABOVE * panel->y.range.to / problem->speed;
    double to = fmax(from, fmin(panel->x.range.to, leaves_page));
    const Hit *hit = shot->hits;
    for (int i = 0; i <= LINE_SAMPLES; i++) {
        double time = from + (to - from) * i / LINE_SAMPLES;
        for (; hit < shot->hits + shot->hit_count && hit->at.time <= time; hit++) {
            if (hit->at.time > from && hit->at.time < time) {
                series_add_point(stage->figure, line, (Point){hit->at.time, hit->at.distance});
            }
        }
        series_add_point(stage->figure, line, (Point){time, reach_at(problem, time)});
    }
}

static void draw_shot(Stage *stage, Panel *panel, const ShotStudy *shot) {
    Series style = {shot->name, .role = shot_role(stage->study, shot), .is_data = true,
                    .cue = cue_for_shot(shot)};
    sample_line(stage, panel, shot, panel_add_series(stage->figure, panel, style));
    Phrase phrase = shot_phrase(shot);
    label_series(stage, panel, &phrase, (Label){.bold = true});
}

static Point place_hit(const void *context, const ShotStudy *shot, const Hit *hit) {
    (void)context;
    (void)shot;
    return (Point){hit->at.time, hit->at.distance};
}

/* Left to choose, the view explains a shot that passes wide, where there is room to. */
static bool is_marked(const Stage *stage, const char *extra) {
    const Study *study = stage->study;
    bool passes_wide = false;
    for (size_t i = 0; i < study->shot_count; i++) {
        passes_wide |= study->shots[i].miss.reason == AIM_PASSES_WIDE;
    }
    bool helpful = passes_wide && stage->alone && study->shot_count <= 2 &&
                   stage->framing->time.to == 0 && !stage->scenario->frames.vary;
    const Texts *marks = &stage->scenario->picture.marks;
    return texts_hold(marks, extra) || (helpful && texts_hold(marks, "auto"));
}

static void mark_closest(Stage *stage, Panel *panel) {
    aim_approach closest = stage->study->closest;
    panel_add_mark(stage->figure, panel,
                   (Mark){"closest approach",
                          {closest.time, closest.distance},
                          ROLE_TARGET,
                          SHAPE_DIAMOND,
                          .cue = cue_for_extras(stage->study)});
    Phrase phrase = {"closest", .text = "Closest approach\n{time:unit}, {distance:unit}",
                     .brief = "Closest",
                     .facts = {{"time", closest.time, MEASURE_TIME},
                               {"distance", closest.distance, MEASURE_LENGTH}}};
    label_mark(stage, panel, &phrase, (Label){.hint = SIDE_BELOW});
}

static void mark_slowest(Stage *stage, Panel *panel) {
    const Study *study = stage->study;
    aim_problem slowest = study->problem;
    slowest.speed = study->slowest.speed;
    double end = panel->x.range.to;
    Cue cue = cue_for_extras(study);
    panel_add_line(stage->figure, panel,
                   (Series){"slowest shot", .role = ROLE_INK, .stroke = STROKE_DASHED, .cue = cue},
                   (Point){slowest.delay, slowest.barrel}, (Point){end, reach_at(&slowest, end)});
    Point touch = {study->slowest.time, reach_at(&slowest, study->slowest.time)};
    Phrase phrase = {
        "slowest", .brief = "Slowest: {speed:unit}",
        .facts = {{"speed", slowest.speed, MEASURE_SPEED, speed_digits(study, slowest.speed)},
                  {"time", touch.x, MEASURE_TIME},
                  {"distance", touch.y, MEASURE_LENGTH}}};
    phrase.text = study->slowest.has_time
                      ? "Slowest shot that hits: {speed:unit}\njust touches at {time:unit}"
                      : "A hit needs more than {speed:unit}";
    if (study->slowest.has_time && range_holds(panel->x.range, touch.x)) {
        panel_add_mark(stage->figure, panel,
                       (Mark){"slowest shot", touch, ROLE_INK, SHAPE_CIRCLE, .cue = cue});
        label_mark(stage, panel, &phrase, (Label){.hint = SIDE_BELOW_RIGHT});
    } else {
        label_series(stage, panel, &phrase, (Label){0});
    }
}

static void draw_upright(Stage *stage, Panel *panel, Series style, double time) {
    panel_add_line(stage->figure, panel, style, (Point){time, panel->y.range.from},
                   (Point){time, panel->y.range.to});
}

static void mark_horizon(Stage *stage, Panel *panel) {
    double horizon = stage->study->problem.horizon;
    draw_upright(stage, panel, (Series){"horizon", .role = ROLE_GUIDE, .stroke = STROKE_DOTTED},
                 horizon);
    label_series(stage, panel,
                 &(Phrase){"horizon", .text = "Horizon, {time:unit}", .brief = "Horizon",
                           .facts = {{"time", horizon, MEASURE_TIME}}},
                 (Label){.small = true});
}

/* What a logged target really did, beside the prediction. */
static void draw_actual(Stage *stage, Panel *panel) {
    const Study *study = stage->study;
    Series *actual = panel_add_series(
        stage->figure, panel,
        (Series){"actual", .role = ROLE_INK, .stroke = STROKE_THIN, .cue = cue_for_extras(study)});
    series_add_point(stage->figure, actual, (Point){0, curve_at(study, 0)});
    for (size_t i = 0; i < study->later.count; i++) {
        Sighting scan = study->later.items[i];
        aim_vec centre = aim_shot_at(&study->problem, (aim_vec){0}, scan.time);
        series_add_point(stage->figure, actual,
                         (Point){scan.time, vec_length(vec_sub(scan.at, centre))});
    }
    label_series(stage, panel, &(Phrase){"actual", .text = "What it really did", .brief = "Really"},
                 (Label){0});
}

static void draw_cursor(Stage *stage, Panel *panel) {
    const Study *study = stage->study;
    double now = stage->moment;
    Cue moving = {.moving = true};
    draw_upright(stage, panel,
                 (Series){"cursor", .role = ROLE_GUIDE, .stroke = STROKE_THIN, .cue = moving}, now);
    panel_add_mark(
        stage->figure, panel,
        (Mark){
            "target now", {now, curve_at(study, now)}, ROLE_TARGET, SHAPE_SQUARE, .cue = moving});
    for (size_t i = 0; i < study->shot_count && now >= study->problem.delay; i++) {
        const ShotStudy *shot = &study->shots[i];
        panel_add_mark(stage->figure, panel,
                       (Mark){shot->name,
                              {now, reach_at(&shot->problem, now)},
                              shot_role(study, shot),
                              SHAPE_DOT,
                              .cue = moving});
    }
}

static void draw_extras(Stage *stage, Panel *panel) {
    const Study *study = stage->study;
    if (is_marked(stage, "closest")) {
        mark_closest(stage, panel);
    }
    if (is_marked(stage, "slowest") && study->slowest.exists) {
        mark_slowest(stage, panel);
    }
    if (study->problem.horizon > 0 && study->problem.horizon < panel->x.range.to) {
        mark_horizon(stage, panel);
    }
    if (study->later.count > 0) {
        draw_actual(stage, panel);
    }
    if (stage->has_moment) {
        draw_cursor(stage, panel);
    }
}

static void draw(Stage *stage) {
    const Study *study = stage->study;
    Panel *panel = stage_add_panel(stage, "When it hits");
    Times times = sample_times(stage->figure->arena, study, stage->time);
    stage_set_window(stage, panel, stage->time, distances_shown(stage, &times));
    stage_title_axes(stage, panel, "Time ({unit})", MEASURE_TIME, distance_title(study),
                     MEASURE_LENGTH);
    panel->x.column = "time";
    panel->y.column = "distance";

    draw_target(stage, panel, &times);
    HitMarking marking = {place_hit,
                          .text = stage->alone ? "{what}\n{time:unit}, {distance:unit}"
                                               : "{tag}: {time:unit}",
                          .brief = stage->alone ? "{time:unit}" : NULL};
    for (size_t i = 0; i < study->shot_count; i++) {
        draw_shot(stage, panel, &study->shots[i]);
        mark_hits(stage, panel, &study->shots[i], &marking);
    }
    draw_extras(stage, panel);
}

const View distance_view = {"distance", "target,shot,miss,hit,more,closest,slowest,horizon,actual",
                            draw};
