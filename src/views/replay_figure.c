#include "views/replay_figure.h"

#include "base/text.h"
#include "views/text_id.h"
#include "views/wording.h"

#include <math.h>

enum { TYPICAL_PERCENT = 75 };

#define TOP_RATE 108 /* leaves room for labels above a line at 100% */

static const View rates_panel = {"rates", "none,linear,accel,turn,speed"};
static const View gaps_panel = {"gaps", "none,linear,accel,turn,radius"};

static Series *add_predictor(Stage *stage, Panel *panel, Predictor predictor) {
    static const Role roles[] = {[PREDICTOR_NONE] = ROLE_SHOT + 3,
                                 [PREDICTOR_LINEAR] = ROLE_SHOT + 1,
                                 [PREDICTOR_ACCEL] = ROLE_SHOT + 2,
                                 [PREDICTOR_TURN] = ROLE_SHOT};
    return panel_add_series(
        stage->figure, panel,
        (Series){predictor_key(predictor), .role = roles[predictor], .is_data = true});
}

static Phrase predictor_phrase(const Stage *stage, const Volley *volley, Predictor predictor,
                               const char *text) {
    const char *title = text_capitalised(stage->figure->arena, predictor_title(predictor));
    return (Phrase){predictor_key(predictor), .text = text, .brief = "{predictor}",
                    .facts = {{"predictor", .text = title},
                              {"rate", whole_hit_rate(volley, predictor), MEASURE_PLAIN, 3},
                              {"median", median_gap(volley, predictor), MEASURE_LENGTH}}};
}

static void draw_upright(Stage *stage, Panel *panel, const Phrase *phrase, double x) {
    panel_add_line(stage->figure, panel,
                   (Series){phrase->kind, .role = ROLE_GUIDE, .stroke = STROKE_DASHED},
                   (Point){x, 0}, (Point){x, TOP_RATE});
    label_series(stage, panel, phrase, (Label){.small = true});
}

/* Of the volleys that scored, the slowest above `speed`; or NULL. One that was asked for wins a
 * tie, since it is fired at every scan. */
static const Volley *next_faster(const Replay *replay, double speed) {
    size_t asked = replay->scenario->shots.count;
    const Volley *next = NULL;
    for (size_t i = 0; i < asked + replay->sweep.count; i++) {
        const Volley *volley = i < asked ? &replay->volleys[i] : &replay->sweep.items[i - asked];
        if (volley->shots > 0 && volley->speed > speed &&
            (next == NULL || volley->speed < next->speed)) {
            next = volley;
        }
    }
    return next;
}

static void draw_rates(Stage *stage, const Replay *replay, const Volley *featured) {
    stage->view = rates_panel.name;
    Panel *panel = stage_add_panel(stage, "Hit rate by shot speed");
    stage_title_axes(stage, panel, "Shot speed ({unit})", MEASURE_SPEED, "Shots that hit (%)",
                     MEASURE_PLAIN);
    panel->x.column = "speed";
    panel->y.column = "percent";
    double fastest = 0;
    for (Predictor each = 0; each < PREDICTOR_COUNT; each++) {
        Series *line = add_predictor(stage, panel, each);
        for (const Volley *volley = next_faster(replay, -1); volley != NULL;
             volley = next_faster(replay, volley->speed)) {
            series_add_point(stage->figure, line, (Point){volley->speed, hit_rate(volley, each)});
            fastest = volley->speed;
        }
        Phrase phrase = predictor_phrase(stage, featured, each, "{predictor}");
        label_series(stage, panel, &phrase, (Label){.bold = true});
        for (size_t i = 0; i < replay->scenario->shots.count; i++) {
            const Volley *volley = &replay->volleys[i];
            if (volley->shots > 0) {
                panel_add_mark(
                    stage->figure, panel,
                    (Mark){line->name, {volley->speed, hit_rate(volley, each)}, line->role});
            }
        }
    }
    stage_set_window(stage, panel, (Range){0, 1.03 * fastest}, (Range){0, TOP_RATE});
    Phrase speed = {"speed", .text = "{speed:unit}",
                    .facts = {{"speed", featured->speed, MEASURE_SPEED}}};
    draw_upright(stage, panel, &speed, featured->speed);
}

/* Wide enough for most shots of the predictors that lead, and for the hits to have room. */
static double widest_gap(const Replay *replay, const Volley *volley) {
    double widest = 0;
    for (Predictor each = PREDICTOR_LINEAR; each < PREDICTOR_COUNT; each++) {
        widest = fmax(widest, volley->scores[each].gaps[TYPICAL_PERCENT]);
    }
    widest = fmax(widest, median_gap(volley, PREDICTOR_NONE));
    return fmax(1.3 * widest, 3 * replay->radius);
}

static void draw_gaps(Stage *stage, const Replay *replay, const Volley *volley) {
    stage->view = gaps_panel.name;
    Panel *panel = stage_add_panel(stage, NULL);
    panel->title = say(stage, &(Phrase){"heading", .text = "How close shots of {speed:unit} come",
                                        .facts = {{"speed", volley->speed, MEASURE_SPEED}}});
    stage_set_window(stage, panel, (Range){0, widest_gap(replay, volley)}, (Range){0, TOP_RATE});
    stage_title_axes(stage, panel, "Closest pass ({unit})", MEASURE_LENGTH,
                     "Shots at least that close (%)", MEASURE_PLAIN);
    panel->x.column = "gap";
    panel->y.column = "percent";
    for (Predictor each = 0; each < PREDICTOR_COUNT; each++) {
        const double *gaps = volley->scores[each].gaps;
        Series *line = add_predictor(stage, panel, each);
        for (int percent = 0; percent <= PERCENT; percent++) {
            series_add_point(stage->figure, line, (Point){gaps[percent], percent});
        }
        if (gaps[PERCENT] < panel->x.range.to) {
            series_add_point(stage->figure, line, (Point){panel->x.range.to, PERCENT});
        }
        Phrase phrase = predictor_phrase(stage, volley, each, "{predictor}: {rate}% hit");
        label_series(stage, panel, &phrase, (Label){.bold = true});
    }
    Phrase radius = {"radius", .facts = {{"radius", replay->radius, MEASURE_LENGTH}},
                     .text = replay->radius_is_assumed ? "A hit: within {radius:unit}, assumed"
                                                       : "A hit: within {radius:unit}",
                     .brief = "Hit"};
    draw_upright(stage, panel, &radius, replay->radius);
}

static const char *headline_of(const Stage *stage, const Volley *volley) {
    static const char *const verdicts[] = {
        "This target needs no lead", "Linear prediction suits this target",
        "Predicting acceleration suits this target", "Predicting turns suits this target"};
    Arena *arena = stage->figure->arena;
    const char *speed = speech_amount(&stage->speech, volley->speed, MEASURE_SPEED, 0);
    if (volley->scores[volley->best].hits == 0) {
        return arena_printf(arena, "No predictor hits this target with shots of %s", speed);
    }
    return arena_printf(arena, "%s: %.0f%% of shots hit at %s", verdicts[volley->best],
                        whole_hit_rate(volley, volley->best), speed);
}

static const char *description_of(const Stage *stage, const Volley *volley) {
    Arena *arena = stage->figure->arena;
    const char *rates[PREDICTOR_COUNT];
    for (Predictor each = 0; each < PREDICTOR_COUNT; each++) {
        rates[each] =
            arena_printf(arena, "%s %.0f%%", predictor_title(each), whole_hit_rate(volley, each));
    }
    return arena_printf(arena,
                        "Each predictor's hit rate against shot speed, and how close its shots "
                        "come. The hit rates at %s are: %s.",
                        speech_amount(&stage->speech, volley->speed, MEASURE_SPEED, 0),
                        text_join(arena, rates, PREDICTOR_COUNT, " and "));
}

bool figure_of_replay(Arena *arena, const Replay *replay, Figure *figure, Error *error) {
    static const View *const views[] = {&rates_panel, &gaps_panel};
    Stage stage = stage_open(arena, replay->scenario, NULL, NULL, figure);
    if (!check_rewordings(&stage, views, COUNT_OF(views), error)) {
        return false;
    }
    const Volley *featured = replay->volleys;
    while (featured->shots == 0) {
        featured++;
    }
    stage.alone = stage.has_moment = false;
    draw_rates(&stage, replay, featured);
    draw_gaps(&stage, replay, featured);
    stage_finish(&stage, headline_of(&stage, featured), description_of(&stage, featured));
    return true;
}
