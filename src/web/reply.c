#include "web/reply.h"

#include "base/text.h"
#include "output/svg.h"
#include "report/study_json.h"
#include "report/summary_html.h"
#include "scenario/aim_text.h"
#include "views/views.h"
#include "web/clock.h"
#include "web/edits.h"
#include "web/form.h"
#include "web/share.h"
#include "web/sketch.h"

/* What leaves the page has the colours that it had there, even if the system chose them. */
static Settings settings_as_seen(Arena *arena, const Scenario *scenario) {
    Settings settings = settings_kept(arena, &scenario->settings, page_takes);
    const char *theme = scenario->picture.theme;
    if (!scenario_has(scenario, "theme") && !text_equal(theme, option_named("theme")->fallback)) {
        settings_add(arena, &settings, "theme", theme);
    }
    return settings;
}

void reply_state(Json *json, Arena *arena, const Showing *shown) {
    const Scenario *scenario = &shown->scenario;
    json_open(json, "state", '{');
    json_bool(json, "moving", shown->in_motion);
    json_text(json, "title", shown->figure.title);
    json_text(json, "description", shown->figure.description);
    json_text(json, "theme", scenario->picture.theme);

    json_open(json, "views", '[');
    for (size_t i = 0; i < scenario->picture.views.count; i++) {
        json_text(json, NULL, scenario->picture.views.items[i]);
    }
    json_close(json, ']');
    handles_write(json, arena, board_of(shown));
    sliders_write(json, arena, &shown->study, shown->speeds);
    clock_write(json, arena, scenario, shown->time);
    form_write_values(json, arena, scenario);

    Settings seen = settings_as_seen(arena, scenario);
    json_text(json, "command", command_line(arena, &seen));
    json_text(json, "link", link_write(arena, &scenario->settings));
    json_close(json, '}');
}

void reply_markup(Reply *reply, Arena *arena, const Showing *shown) {
    buffer_add(&reply->text, "\f");
    if (shown->in_motion) {
        sketch_write(&shown->scene, &reply->sketch);
    } else {
        svg_write_for_measurer(&shown->scene, &reply->text);
    }
    buffer_add(&reply->text, "\f");
    summary_write_html(arena, &shown->study, &reply->text);
}

bool reply_file(Json *json, Arena *arena, const Explorer *explorer, const char *format,
                Error *error) {
    const Showing *shown = explorer->shown;
    Buffer text = {0};
    if (text_equal(format, "aim")) {
        Settings seen = settings_as_seen(arena, &shown->scenario);
        aim_text_write(&seen, &text);
    } else if (text_equal(format, "json")) {
        study_json_write(&(Json){.out = &text}, NULL, &shown->study);
    } else {
        Figure figure;
        if (!figure_of_study(arena, &shown->study, NULL, &figure, error)) {
            return false;
        }
        Scene scene = layout_figure(arena, &figure, explorer->ruler, NULL);
        svg_write(&scene, &text);
    }
    json_text(json, "text", buffer_text(&text));
    buffer_free(&text);
    return true;
}
