/* The velocity triangle in numbered steps: match the sideways speed, spend the rest on closing. */
#include "views/views.h"

#include "core/vec.h"
#include "views/outcome.h"
#include "views/triangle_steps.h"

enum { MOST_PANELS = 3 };

static size_t panel_count(const Stage *stage) {
    size_t most = stage->alone ? MOST_PANELS : 1;
    return stage->study->shot_count < most ? stage->study->shot_count : most;
}

/* Whose point of view makes both paths straight and keeps the gun at rest. */
static const char *frame_note(const aim_problem *problem) {
    if (!vec_is_zero(problem->gravity)) {
        return " Seen while falling with the shot.";
    }
    if (vec_is_zero(problem->shooter_velocity)) {
        return "";
    }
    return problem->inherit == 1   ? " Seen from the moving shooter."
           : problem->inherit == 0 ? " Seen from the firing point."
                                   : " Seen from the drifting firing point.";
}

static const char *caption_of(Stage *stage, const Construction *made) {
    const Study *study = stage->study;
    bool leaves_out =
        made->shot->number == panel_count(stage) && panel_count(stage) < study->shot_count;
    const char *left_out = !leaves_out    ? ""
                           : stage->alone ? " Only the first three shots are drawn."
                                          : " Only the first shot is drawn.";
    const char *text = arena_printf(
        stage->figure->arena, "%s {range:unit} apart. Arrows show {travel:unit} of travel.%s%s%s",
        study->problem.delay > 0 ? "At firing, shooter and target are" : "Shooter and target start",
        frame_note(&study->problem), study->flat ? "" : " Drawn in the triangle's own plane.",
        left_out);
    return say(stage, &(Phrase){"caption", made->shot, .text = text,
                                .facts = {{"range", made->range, MEASURE_LENGTH},
                                          {"travel", made->travel, MEASURE_TIME, 3}}});
}

static Panel *add_panel(Stage *stage, const ShotStudy *shot) {
    Panel *panel = stage_add_panel(stage, "Why that aim");
    if (panel_count(stage) > 1) {
        panel->title = say(stage, &(Phrase){"heading", shot, .text = "{shot}, {speed:unit}"});
    }
    panel->bare = true;
    panel->caption_lines = stage->scenario->sweep.count > 0;
    panel->x.column = "along";
    panel->y.column = "sideways";
    return panel;
}

static void draw(Stage *stage) {
    const Study *study = stage->study;
    const char *obstacle = construction_obstacle(study);
    for (size_t i = 0; i < panel_count(stage); i++) {
        const ShotStudy *shot = &study->shots[i];
        Panel *panel = add_panel(stage, shot);
        if (obstacle != NULL) {
            stage_set_window(stage, panel, (Range){0, 0}, (Range){0, 0});
            panel->notice = say(stage, &(Phrase){"notice", shot, .text = obstacle});
        } else {
            Construction made = construction_of(study, shot);
            draw_construction(stage, panel, &made);
            panel->caption = caption_of(stage, &made);
        }
    }
}

static bool all_fail_alike(const Stage *stage, Closure closure) {
    for (size_t i = 0; i < panel_count(stage); i++) {
        if (construction_of(stage->study, &stage->study->shots[i]).closure != closure) {
            return false;
        }
    }
    return closure != CLOSURE_HITS;
}

static const char *headline(Stage *stage) {
    const Study *study = stage->study;
    Construction made = construction_of(study, &study->shots[0]);
    if (construction_obstacle(study) != NULL || made.sideways == 0 ||
        made.closure == CLOSURE_TOO_LATE) {
        return outcome_headline(stage);
    }
    if (all_fail_alike(stage, made.closure)) {
        return made.closure == CLOSURE_TOO_SLOW
                   ? "Too slow to match the sideways speed: the triangle cannot close"
                   : "The triangle closes, but the shot never catches up";
    }
    if (study->shot_count == 1 && made.rest == 0) {
        return "Only just: the whole speed goes on matching the sideways part";
    }
    return study->shot_count == 1 && made.shot->hit_count == 2
               ? "Match the sideways speed, and spend the rest either way"
               : "Match the sideways speed, spend the rest on closing";
}

const View triangle_view = {
    "triangle", "target,shooter,velocity,split,copy,rest,aim,hit,failure,circle,caption,notice",
    draw, headline};
