#include "views/chase_paths.h"

#include "core/vec.h"
#include "views/plane.h"

enum { TARGET_SAMPLES = 800, MOST_DOTS = 8, DOTS_LABELLED = 2, SURVEY_SAMPLES = 200 };

typedef struct {
    Stage *stage;
    const Chase *chase;
    Panel *panel;
    Plane plane;
    double dot_step;
} Sketch;

const Chaser *chaser_to_draw(const Chase *chase, size_t index) {
    return &chase->chasers.items[index ^ 1U];
}

Series chaser_style(const Stage *stage, const Chaser *chaser) {
    bool leads = chaser->strategy == AIM_LEAD;
    Role lone = leads ? ROLE_SHOT : ROLE_SHOT + 1;
    return (Series){arena_printf(stage->figure->arena, "%s %s", chaser->shot->name,
                                 strategy_name(chaser->strategy)),
                    .role =
                        stage->study->shot_count > 1 ? shot_role(stage->study, chaser->shot) : lone,
                    .stroke = leads ? STROKE_SOLID : STROKE_HEAVY_DASHED, .is_data = true,
                    .cue = {.step = 2 * (int)chaser->shot->number + leads}};
}

Phrase chaser_phrase(const Chaser *chaser, const char *kind) {
    return (Phrase){kind, chaser->shot,
                    .facts = {{"time", chaser->closest_time, MEASURE_TIME},
                              {"path", chaser->path_length, MEASURE_LENGTH},
                              {"closest", chaser->closest, MEASURE_LENGTH}}};
}

void mark_chaser_end(const Stage *stage, Panel *panel, const Chaser *chaser, Point at) {
    Series style = chaser_style(stage, chaser);
    panel_add_mark(stage->figure, panel,
                   (Mark){style.name, at, style.role,
                          chaser->strategy == AIM_LEAD ? SHAPE_CIRCLE : SHAPE_DIAMOND,
                          .hollow = !chaser->caught, .is_hit = chaser->caught, .cue = style.cue});
}

Range times_before(const Stage *stage, double end) {
    return (Range){fmin(stage->time.from, end), fmin(stage->time.to, end)};
}

static double time_along(Range times, int sample, int samples) {
    return times.from + (times.to - times.from) * sample / samples;
}

static Point target_point(const Sketch *sketch, double time) {
    return plane_point(sketch->plane, quarry_at(&sketch->chase->quarry, time));
}

static Point chaser_point(const Sketch *sketch, const Chaser *chaser, double time) {
    return plane_point(sketch->plane, chaser_at(chaser, time));
}

static Range target_times(const Sketch *sketch) {
    return times_before(sketch->stage, quarry_end(&sketch->chase->quarry));
}

static void frame_chase(Sketch *sketch) {
    Stage *stage = sketch->stage;
    const Chase *chase = sketch->chase;
    Arena *arena = stage->figure->arena;
    Places places = {0};
    for (int sample = 0; sample <= SURVEY_SAMPLES; sample++) {
        double time = time_along(target_times(sketch), sample, SURVEY_SAMPLES);
        *list_add(arena, &places) = quarry_at(&chase->quarry, time);
        for (size_t i = 0; i < chase->chasers.count; i++) {
            *list_add(arena, &places) = chaser_at(&chase->chasers.items[i], time);
        }
    }
    sketch->plane = plane_for(stage->scenario, &places);
    Points points = {0};
    for (size_t i = 0; i < places.count; i++) {
        *list_add(arena, &points) = plane_point(sketch->plane, places.items[i]);
    }
    frame_points(stage, sketch->panel, &points);
    title_plane_axes(stage, sketch->panel, sketch->plane);
    Phrase heading = {"heading",
                      .text = plane_flattens(sketch->plane, &places)
                                  ? "Paths without {axis}, with a dot every {step:unit}"
                                  : "Paths, with a dot every {step:unit}",
                      .facts = {{"step", sketch->dot_step, MEASURE_TIME, 3},
                                {"axis", .text = plane_lost_axis(sketch->plane)}}};
    sketch->panel->title = say(stage, &heading);
}

/* The time of the dot with a number from 0 to MOST_DOTS. */
static double dot_time(const Sketch *sketch, int dot) {
    return (ceil(sketch->stage->time.from / sketch->dot_step) + dot) * sketch->dot_step;
}

static void add_mark(const Sketch *sketch, Mark mark) {
    panel_add_mark(sketch->stage->figure, sketch->panel, mark);
}

static Series *trace_target(const Sketch *sketch, Series style, double end) {
    Series *path = panel_add_series(sketch->stage->figure, sketch->panel, style);
    Range times = times_before(sketch->stage, fmin(end, target_times(sketch).to));
    for (int sample = 0; sample <= TARGET_SAMPLES; sample++) {
        series_add_point(sketch->stage->figure, path,
                         target_point(sketch, time_along(times, sample, TARGET_SAMPLES)));
    }
    return path;
}

static Series *trace_chaser(const Sketch *sketch, const Chaser *chaser, Series style, double end) {
    Figure *figure = sketch->stage->figure;
    Series *path = panel_add_series(figure, sketch->panel, style);
    Range times = times_before(sketch->stage, fmin(end, chaser->time));
    series_add_point(figure, path, chaser_point(sketch, chaser, times.from));
    for (size_t i = 0; i < chaser->trail.count; i++) {
        Sighting place = chaser->trail.items[i];
        if (place.time > times.from && place.time < times.to) {
            series_add_point(figure, path, plane_point(sketch->plane, place.at));
        }
    }
    series_add_point(figure, path, chaser_point(sketch, chaser, times.to));
    return path;
}

/* The side of the target's path that the chasers do not come from. */
static Side far_side(const Sketch *sketch, double time) {
    Point at = target_point(sketch, time);
    Point before = target_point(sketch, fmax(0, time - sketch->dot_step / 4));
    Point start = plane_point(sketch->plane, sketch->stage->study->problem.shooter);
    if (fabs(at.x - before.x) >= fabs(at.y - before.y)) {
        return at.y >= start.y ? SIDE_ABOVE : SIDE_BELOW;
    }
    return at.x >= start.x ? SIDE_RIGHT : SIDE_LEFT;
}

/* The first few are labelled: the later ones lie among the chasers. */
static void draw_target_dots(const Sketch *sketch) {
    size_t count = 0;
    for (int dot = 0; dot <= MOST_DOTS; dot++) {
        double time = dot_time(sketch, dot);
        if (time <= sketch->stage->time.from || time >= target_times(sketch).to) {
            continue;
        }
        add_mark(sketch, (Mark){"time", target_point(sketch, time), ROLE_TARGET, SHAPE_DOT,
                                .cue = cue_for_target()});
        if (++count <= DOTS_LABELLED) {
            Phrase phrase = {"dot", .number = count, .text = "{time:unit}",
                             .facts = {{"time", time, MEASURE_TIME, 6}}};
            label_mark(sketch->stage, sketch->panel, &phrase,
                       (Label){.small = true, .optional = true, .hint = far_side(sketch, time)});
        }
    }
}

static void draw_target(const Sketch *sketch) {
    Stage *stage = sketch->stage;
    Cue cue = cue_for_target();
    Series style = {"target", .role = ROLE_TARGET, .is_data = true, .cue = cue,
                    .stroke = stage->has_moment ? STROKE_THIN : STROKE_SOLID};
    Series *path = trace_target(sketch, style, INFINITY);
    bool moves = path->arrow = window_size(window_around(&path->points)) > 0;
    add_mark(sketch,
             (Mark){"target", path->points.items[0], ROLE_TARGET, SHAPE_SQUARE, .cue = cue});
    label_mark(stage, sketch->panel, &(Phrase){"target", .text = "Target"}, (Label){.bold = true});
    if (moves) {
        draw_target_dots(sketch);
    }
}

static void label_chaser(const Sketch *sketch, const Chaser *chaser) {
    bool leads = chaser->strategy == AIM_LEAD;
    Phrase phrase = chaser_phrase(chaser, strategy_name(chaser->strategy));
    if (sketch->stage->study->shot_count > 1) {
        phrase.text = leads ? "Lead, {speed:unit}" : "Follow, {speed:unit}";
    } else {
        phrase.text = leads ? "Lead:\naim ahead" : "Follow:\naim at it";
        phrase.brief = leads ? "Lead" : "Follow";
    }
    label_series(sketch->stage, sketch->panel, &phrase, (Label){.bold = true});
}

static void draw_chaser(const Sketch *sketch, const Chaser *chaser) {
    Stage *stage = sketch->stage;
    Series style = chaser_style(stage, chaser);
    if (stage->has_moment) {
        style.stroke = chaser->strategy == AIM_LEAD ? STROKE_THIN : STROKE_DASHED;
    }
    bool ends_in_view = chaser->caught && chaser->time <= stage->time.to;
    style.arrow = !ends_in_view && chaser->path_length > 0;
    trace_chaser(sketch, chaser, style, INFINITY);
    label_chaser(sketch, chaser);
    for (int dot = 0; dot <= MOST_DOTS; dot++) {
        double time = dot_time(sketch, dot);
        if (time > 0 && time < fmin(chaser->time, stage->time.to)) {
            add_mark(sketch, (Mark){"time", chaser_point(sketch, chaser, time), style.role,
                                    SHAPE_DOT, .cue = style.cue});
        }
    }
    if (chaser->closest_time == 0 || !range_holds(stage->time, chaser->closest_time)) {
        return;
    }
    Point closest = chaser_point(sketch, chaser, chaser->closest_time);
    if (!chaser->caught) {
        panel_add_line(
            stage->figure, sketch->panel,
            (Series){"closest", .role = style.role, .stroke = STROKE_DOTTED, .cue = style.cue},
            closest, target_point(sketch, chaser->closest_time));
    }
    mark_chaser_end(stage, sketch->panel, chaser, closest);
}

static void draw_start(const Sketch *sketch) {
    const Study *study = sketch->stage->study;
    add_mark(sketch, (Mark){"start", plane_point(sketch->plane, study->problem.shooter), ROLE_INK,
                            SHAPE_TRIANGLE});
    Phrase phrase = {"start", study->shots, .brief = "Start",
                     .text = study->shot_count > 1 ? "Start" : "Both start here, at {speed:unit}"};
    label_mark(sketch->stage, sketch->panel, &phrase, (Label){0});
}

/* The paths so far, drawn heavily over the whole ones, and where everything is. */
static void draw_moment(const Sketch *sketch) {
    Stage *stage = sketch->stage;
    double now = fmin(stage->moment, quarry_end(&sketch->chase->quarry));
    Cue moving = {.moving = true};
    trace_target(sketch, (Series){"target so far", .role = ROLE_TARGET, .cue = moving}, now);
    add_mark(sketch, (Mark){"target now", target_point(sketch, now), ROLE_TARGET, SHAPE_SQUARE,
                            .cue = moving});
    for (size_t i = 0; i < sketch->chase->chasers.count; i++) {
        const Chaser *chaser = chaser_to_draw(sketch->chase, i);
        Series style = chaser_style(stage, chaser);
        Series trail = {"so far", .role = style.role, .stroke = style.stroke, .cue = moving};
        trace_chaser(sketch, chaser, trail, now);
        if (now >= chaser->time) {
            continue;
        }
        Point at = chaser_point(sketch, chaser, now);
        panel_add_line(
            stage->figure, sketch->panel,
            (Series){"line of sight", .role = ROLE_GUIDE, .stroke = STROKE_DOTTED, .cue = moving},
            at, target_point(sketch, now));
        add_mark(sketch, (Mark){style.name, at, style.role, SHAPE_CIRCLE, .cue = moving});
    }
}

void draw_chase_paths(Stage *stage, const Chase *chase) {
    Sketch sketch = {stage, chase, stage_add_panel(stage, NULL),
                     .dot_step = neat_step((stage->time.to - stage->time.from) / MOST_DOTS)};
    frame_chase(&sketch);
    draw_target(&sketch);
    for (size_t i = 0; i < chase->chasers.count; i++) {
        draw_chaser(&sketch, chaser_to_draw(chase, i));
    }
    draw_start(&sketch);
    if (stage->has_moment) {
        draw_moment(&sketch);
    }
}
