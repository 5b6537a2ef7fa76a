#include "views/chase_figure.h"

#include "base/text.h"
#include "core/vec.h"
#include "views/chase_paths.h"
#include "views/text_id.h"

enum { GAP_SAMPLES = 600 };

#define AFTER_CATCH 1.15    /* times the time of a catch */
#define AFTER_CLOSEST 1.8   /* times the time by which a chaser is about as close as it gets */
#define ABOUT_AS_CLOSE 0.02 /* of the starting range */
#define HEADROOM 1.08

static const View paths_panel = {"paths", "target,dot,follow,lead,start"};
static const View distance_panel = {"distance", "follow,lead,radius"};

/* A gap that only tends to its least value is followed until little is left to gain. */
static double settling_time(const Chase *chase, const Chaser *chaser) {
    double near = chaser->closest + ABOUT_AS_CLOSE * chase->unguided.relative.range;
    for (size_t i = 0; i < chaser->trail.count; i++) {
        double time = chaser->trail.items[i].time;
        if (time < chaser->closest_time && chaser_gap_at(chase, chaser, time) <= near) {
            return fmin(chaser->closest_time, 1.5 * time);
        }
    }
    return chaser->closest_time;
}

Range chase_times(const Chase *chase) {
    TimeWindow asked = chase->scenario->picture.time;
    if (asked.to > 0) {
        return (Range){asked.from, asked.to};
    }
    double end = chase->scenario->picture.moment;
    for (size_t i = 0; i < chase->chasers.count; i++) {
        const Chaser *chaser = &chase->chasers.items[i];
        double missing = AFTER_CLOSEST *
                         fmax(settling_time(chase, chaser), chaser_time_scale(chase, chaser->shot));
        end = fmax(end, chaser->caught ? AFTER_CATCH * chaser->time : fmin(missing, chaser->time));
    }
    return (Range){0, end > 0 ? end : chase->scenario->chase.tick};
}

/* Returns the highest distance. The curve passes through the closest approach itself. */
static double trace_gap(Stage *stage, const Chase *chase, const Chaser *chaser, Series *curve) {
    Range times = times_before(stage, chaser->time);
    double highest = 0;
    double before = times.from;
    for (int i = 0; i <= GAP_SAMPLES; i++) {
        double time =
            i < GAP_SAMPLES ? times.from + (times.to - times.from) * i / GAP_SAMPLES : times.to;
        if (before < chaser->closest_time && chaser->closest_time < time) {
            series_add_point(stage->figure, curve, (Point){chaser->closest_time, chaser->closest});
        }
        double gap = chaser_gap_at(chase, chaser, time);
        series_add_point(stage->figure, curve, (Point){time, gap});
        highest = fmax(highest, gap);
        before = time;
    }
    return highest;
}

static Phrase result_phrase(const Stage *stage, const Chaser *chaser) {
    Arena *arena = stage->figure->arena;
    const char *who = chaser->strategy == AIM_LEAD ? "Lead" : "Follow";
    Phrase phrase = chaser_phrase(chaser, strategy_name(chaser->strategy));
    if (stage->study->shot_count > 1) {
        phrase.text = arena_printf(arena, "%s, {speed:unit}\n%s", who,
                                   chaser->caught    ? "caught at {time:unit}"
                                   : chaser->gaining ? "still gaining at {time:unit}"
                                                     : "never caught: {closest:unit} off");
    } else {
        phrase.text =
            arena_printf(arena, "%s: %s", who,
                         chaser->caught    ? "caught at {time:unit}\nafter {path:unit}"
                         : chaser->gaining ? "still gaining\n{closest:unit} off at {time:unit}"
                                           : "never caught\nclosest {closest:unit}");
    }
    phrase.brief = chaser->caught    ? "{time:unit}"
                   : chaser->gaining ? "Still gaining"
                                     : "Never caught";
    return phrase;
}

static double draw_gap(Stage *stage, Panel *panel, const Chase *chase, const Chaser *chaser) {
    Series *curve = panel_add_series(stage->figure, panel, chaser_style(stage, chaser));
    double highest = trace_gap(stage, chase, chaser, curve);
    Phrase phrase = result_phrase(stage, chaser);
    if (chaser->caught ||
        (chaser->closest_time > 0 && range_holds(stage->time, chaser->closest_time))) {
        mark_chaser_end(stage, panel, chaser, (Point){chaser->closest_time, chaser->closest});
        label_mark(stage, panel, &phrase, (Label){.bold = true});
    } else {
        label_series(stage, panel, &phrase, (Label){.bold = true});
    }
    return highest;
}

static void draw_cursor(Stage *stage, Panel *panel, const Chase *chase) {
    double now = stage->moment;
    Cue moving = {.moving = true};
    panel_add_line(stage->figure, panel,
                   (Series){"cursor", .role = ROLE_GUIDE, .stroke = STROKE_THIN, .cue = moving},
                   (Point){now, panel->y.range.from}, (Point){now, panel->y.range.to});
    for (size_t i = 0; i < chase->chasers.count; i++) {
        const Chaser *chaser = &chase->chasers.items[i];
        Series style = chaser_style(stage, chaser);
        if (now < chaser->time) {
            Point at = {now, chaser_gap_at(chase, chaser, now)};
            panel_add_mark(stage->figure, panel,
                           (Mark){style.name, at, style.role, SHAPE_CIRCLE, .cue = moving});
        }
    }
}

static void draw_distances(Stage *stage, const Chase *chase) {
    Panel *panel = stage_add_panel(stage, "How the gap closes");
    stage_title_axes(stage, panel, "Time ({unit})", MEASURE_TIME, "Distance to the target ({unit})",
                     MEASURE_LENGTH);
    panel->x.column = "time";
    panel->y.column = "distance";
    double highest = 0;
    for (size_t i = 0; i < chase->chasers.count; i++) {
        highest = fmax(highest, draw_gap(stage, panel, chase, chaser_to_draw(chase, i)));
    }
    stage_set_window(stage, panel, stage->time, (Range){0, HEADROOM * highest});
    double radius = stage->scenario->problem.target_radius + stage->scenario->problem.shot_radius;
    if (radius > 0) {
        panel_add_line(stage->figure, panel,
                       (Series){"radius", .role = ROLE_GUIDE, .stroke = STROKE_DOTTED},
                       (Point){stage->time.from, radius}, (Point){stage->time.to, radius});
        Phrase phrase = {"radius", .text = "A catch: within {radius:unit}",
                         .facts = {{"radius", radius, MEASURE_LENGTH}}};
        label_series(stage, panel, &phrase, (Label){.small = true, .optional = true});
    }
    if (stage->has_moment) {
        draw_cursor(stage, panel, chase);
    }
}

static const char *verdict_of(const Stage *stage, const Chaser *follower, const Chaser *leader) {
    Arena *arena = stage->figure->arena;
    const Speech *speech = &stage->speech;
    if (!follower->caught && !leader->caught) {
        return arena_printf(arena, "the target is %s: the closest a chaser comes is %s",
                            follower->gaining || leader->gaining ? "not caught yet"
                                                                 : "never caught",
                            speech_length(speech, fmin(follower->closest, leader->closest)));
    }
    bool leader_wins = leader->caught && (!follower->caught || leader->time <= follower->time);
    const Chaser *first = leader_wins ? leader : follower;
    const Chaser *second = leader_wins ? follower : leader;
    const char *time = speech_time(speech, first->time);
    if (second->caught && second->time - first->time <= NO_GAIN * second->time) {
        return arena_printf(arena, "leading gains nothing here: both catch the target at %s", time);
    }
    const char *lag = second->gaining ? " is still gaining" : " never does";
    const char *gain = speech_time(speech, second->time - first->time);
    return arena_printf(arena, "%s catches the target at %s%s %s%s",
                        leader_wins ? "leading" : "following", time,
                        second->caught ? arena_printf(arena, ", %s sooner than", gain) : ", and",
                        leader_wins ? "following" : "leading", second->caught ? "" : lag);
}

static const char *sentence_of(const Stage *stage, const Chaser *pair) {
    Arena *arena = stage->figure->arena;
    const char *verdict = verdict_of(stage, &pair[0], &pair[1]);
    const char *speed = speech_amount(&stage->speech, pair->shot->problem.speed, MEASURE_SPEED, 0);
    return stage->study->shot_count > 1 ? arena_printf(arena, "At %s, %s", speed, verdict)
                                        : text_capitalised(arena, verdict);
}

/* Of several speeds, the slowest that catches the target is the one that tests the strategies. */
static const char *headline_of(const Stage *stage, const Chase *chase) {
    const Chaser *chosen = NULL;
    const Chaser *fastest = chase->chasers.items;
    for (size_t i = 0; i < chase->chasers.count; i += 2) {
        const Chaser *pair = &chase->chasers.items[i];
        double speed = pair->shot->problem.speed;
        fastest = speed > fastest->shot->problem.speed ? pair : fastest;
        if ((pair[0].caught || pair[1].caught) &&
            (chosen == NULL || speed < chosen->shot->problem.speed)) {
            chosen = pair;
        }
    }
    return sentence_of(stage, chosen != NULL ? chosen : fastest);
}

static const char *description_of(const Stage *stage, const Chase *chase) {
    const char *text = "The paths of a target and its chasers, beside their distance from it "
                       "against time.";
    for (size_t i = 0; i < chase->chasers.count; i += 2) {
        text = arena_printf(stage->figure->arena, "%s %s.", text,
                            sentence_of(stage, &chase->chasers.items[i]));
    }
    return text;
}

bool figure_of_chase(Arena *arena, const Chase *chase, const Framing *framing, Figure *figure,
                     Error *error) {
    static const View *const views[] = {&paths_panel, &distance_panel};
    Stage stage = stage_open(arena, chase->scenario, &chase->unguided, framing, figure);
    if (!check_rewordings(&stage, views, COUNT_OF(views), error)) {
        return false;
    }
    stage.alone = false;
    stage.time = stage.framing->time.to > 0 ? stage.framing->time : chase_times(chase);
    stage.view = paths_panel.name;
    draw_chase_paths(&stage, chase);
    stage.view = distance_panel.name;
    draw_distances(&stage, chase);
    stage_finish(&stage, headline_of(&stage, chase), description_of(&stage, chase));
    return true;
}
