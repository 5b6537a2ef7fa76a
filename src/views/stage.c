#include "views/stage.h"

#include "base/text.h"
#include "views/wording.h"

#include <float.h>
#include <math.h>

/* Leaves layout room to add margins without overflow. */
#define WIDEST (DBL_MAX / 1e4)
#define NARROWEST 1e-305
#define LEAST_SHARE 1e-13

Stage stage_open(Arena *arena, const Scenario *scenario, const Study *study, const Framing *framing,
                 Figure *figure) {
    static const Framing unframed;
    const PictureOptions *picture = &scenario->picture;
    framing = framing != NULL ? framing : &unframed;
    *figure = (Figure){.arena = arena,
                       .page = {.width = picture->size.width,
                                .height = picture->size.height,
                                .scale = picture->scale,
                                .text_size = picture->text_size,
                                .theme = picture->theme,
                                .decimal_comma = scenario->decimal_comma}};
    return (Stage){.figure = figure,
                   .scenario = scenario,
                   .study = study,
                   .framing = framing,
                   .speech = {arena, scenario, true},
                   .alone = true,
                   .has_moment = framing->has_moment || scenario_has(scenario, "moment"),
                   .moment = framing->has_moment ? framing->moment : picture->moment};
}

void stage_finish(Stage *stage, const char *headline, const char *description) {
    const Study *study = stage->study;
    Phrase title = {.kind = "title", .text = "{outcome}", .facts = {{"outcome", .text = headline}}};
    if (study != NULL && study->shot_count > 0) {
        title.shot = &study->shots[0];
        title.hit = title.shot->hit_count > 0 ? &title.shot->hits[0] : NULL;
    }
    stage->view = NULL;
    stage->figure->title = say(stage, &title);
    stage->figure->title_side = side_wished(stage, &title);
    stage->figure->description = say(stage, &(Phrase){.kind = "description",
                                                      .text = "{outcome}",
                                                      .facts = {{"outcome", .text = description}}});
    if (stage->has_moment) {
        stage->figure->status =
            say(stage, &(Phrase){.kind = "status",
                                 .text = "t = {value:unit}",
                                 .facts = {{"value", stage->moment, MEASURE_TIME}}});
    }
}

Panel *stage_add_panel(Stage *stage, const char *title) {
    Panel *panel = figure_add_panel(stage->figure, stage->view);
    if (!stage->alone) {
        panel->title = say(stage, &(Phrase){.kind = "heading", .text = title});
    }
    return panel;
}

static Range drawable(Range wish) {
    double from = isnan(wish.from) ? 0 : fmax(-WIDEST, fmin(wish.from, WIDEST / 2));
    double to = isnan(wish.to) ? from : fmin(wish.to, WIDEST);
    if (from == 0 && to <= 0) {
        return (Range){0, 1};
    }
    return (Range){from, fmax(to, from + fmax(fabs(from) * LEAST_SHARE, NARROWEST))};
}

void stage_set_window(Stage *stage, Panel *panel, Range x, Range y) {
    size_t index = (size_t)(panel - stage->figure->panels.items);
    Window window = {x, y};
    if (index < stage->framing->windows.count) {
        window = stage->framing->windows.items[index];
    }
    panel->x.range = drawable(window.x);
    panel->y.range = drawable(window.y);
}

static void title_axis(Stage *stage, Axis *axis, const char *kind, const char *title,
                       Measure measure) {
    const char *unit = speech_unit(&stage->speech, measure);
    Phrase phrase = {.kind = kind, .text = title, .facts = {{"unit", .text = unit}}};
    axis->title = say(stage, &phrase);
    axis->side = side_wished(stage, &phrase);
}

void stage_title_axes(Stage *stage, Panel *panel, const char *x_title, Measure x_measure,
                      const char *y_title, Measure y_measure) {
    title_axis(stage, &panel->x, "x", x_title, x_measure);
    title_axis(stage, &panel->y, "y", y_title, y_measure);
}

static size_t index_of_shot(const Study *study, const char *name) {
    size_t index = 0;
    while (index < study->shot_count && !text_equal_any_case(study->shots[index].name, name)) {
        index++;
    }
    return index;
}

Role shot_role(const Study *study, const ShotStudy *shot) {
    size_t owners[] = {index_of_shot(study, "fast"), index_of_shot(study, "slow")};
    size_t index = shot->number - 1;
    if (index == owners[0] || index == owners[1]) {
        return index == owners[0] ? ROLE_SHOT : ROLE_SHOT + 1;
    }
    size_t slot = index - (owners[0] < index) - (owners[1] < index);
    for (size_t reserved = 0; reserved < COUNT_OF(owners); reserved++) {
        slot += owners[reserved] < study->shot_count && reserved <= slot;
    }
    return (Role)(ROLE_SHOT + slot);
}

Cue cue_for_target(void) {
    return (Cue){.step = 1};
}

Cue cue_for_shot(const ShotStudy *shot) {
    return (Cue){.step = 1 + (int)shot->number};
}

Cue cue_for_hits(const Study *study) {
    return (Cue){.step = 2 + (int)study->shot_count};
}

Cue cue_for_extras(const Study *study) {
    return (Cue){.step = 3 + (int)study->shot_count};
}
