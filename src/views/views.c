#include "views/views.h"

#include "base/text.h"
#include "views/outcome.h"
#include "views/time_window.h"
#include "views/wording.h"

#include <assert.h>

static const View *const views[] = {&distance_view, &paths_view, &speeds_view, &map_view,
                                    &triangle_view};

static const View *view_named(const char *name) {
    size_t index = 0;
    while (!text_equal(views[index]->name, name)) {
        index++;
        assert(index < COUNT_OF(views) && "the option table offers a view that is not listed here");
    }
    return views[index];
}

void stage_finish(Stage *stage, const char *headline) {
    const Study *study = stage->study;
    Phrase title = {.kind = "title", .text = "{outcome}", .facts = {{"outcome", .text = headline}}};
    if (study != NULL && study->shot_count > 0) {
        title.shot = &study->shots[0];
        title.hit = title.shot->hit_count > 0 ? &title.shot->hits[0] : NULL;
    }
    stage->view = NULL;
    stage->figure->title = say(stage, &title);
    stage->figure->title_side = side_wished(stage, &title);
    if (stage->has_moment) {
        stage->figure->status =
            say(stage, &(Phrase){.kind = "status",
                                 .text = "t = {value:unit}",
                                 .facts = {{"value", stage->moment, MEASURE_TIME}}});
    }
}

bool figure_of_study(Arena *arena, const Study *study, const Framing *framing, Figure *figure,
                     Error *error) {
    const Texts *names = &study->scenario->picture.views;
    Stage stage = stage_open(arena, study->scenario, study, framing, figure);
    if (!check_rewordings(&stage, views, COUNT_OF(views), error)) {
        return false;
    }
    stage.alone = names->count == 1;
    stage.time = stage.framing->time.to > 0 ? stage.framing->time : time_window(study);
    for (size_t i = 0; i < names->count; i++) {
        stage.view = names->items[i];
        view_named(stage.view)->draw(&stage);
    }
    const View *first = view_named(names->items[0]);
    bool own_headline = stage.alone && first->headline != NULL;
    stage_finish(&stage, own_headline ? first->headline(&stage) : outcome_headline(&stage));
    figure->description =
        say(&stage, &(Phrase){.kind = "description",
                              .text = "{outcome}",
                              .facts = {{"outcome", .text = outcome_description(&stage)}}});
    return true;
}
