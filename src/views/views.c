#include "views/views.h"

#include "base/text.h"
#include "views/outcome.h"
#include "views/text_id.h"
#include "views/time_window.h"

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

bool views_check_rewordings(Arena *arena, const Scenario *scenario, Error *error) {
    Figure unused;
    Stage stage = stage_open(arena, scenario, NULL, NULL, &unused);
    return check_rewordings(&stage, views, COUNT_OF(views), error);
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
    stage_finish(&stage, own_headline ? first->headline(&stage) : outcome_headline(&stage),
                 outcome_description(&stage));
    return true;
}
