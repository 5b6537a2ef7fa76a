#include "web/form.h"

#include "base/text.h"
#include "scenario/vector.h"
#include "web/edits.h"

#include <string.h>

/* These have controls of their own, or say again what the target's two vectors say. */
static const char *const no_field[] = {"preset",   "shot",         "view", "moment",
                                       "distance", "target-speed", "miss"};

static bool has_field(const Option *option) {
    for (size_t i = 0; i < COUNT_OF(no_field); i++) {
        if (text_equal(option->key, no_field[i])) {
            return false;
        }
    }
    return page_takes(option);
}

static const char *control_for(const Option *option) {
    if (option->kind == KIND_SWITCH) {
        return "switch";
    }
    return option->kind == KIND_CHOICE ? "choice" : option_repeats(option) ? "lines" : "text";
}

/* "shooter-velocity" becomes "Shooter velocity". */
static const char *title_of(Arena *arena, const char *key) {
    char *title = text_capitalised(arena, key);
    for (char *dash = title; (dash = strchr(dash, '-')) != NULL;) {
        *dash = ' ';
    }
    return title;
}

static void write_choices(Json *json, Arena *arena, const char *key, const Option *option) {
    Texts choices = option->choices != NULL ? text_split(arena, option->choices, ',') : (Texts){0};
    json_open(json, key, '[');
    for (size_t i = 0; i < choices.count; i++) {
        json_text(json, NULL, choices.items[i]);
    }
    json_close(json, ']');
}

static void write_field(Json *json, Arena *arena, const Option *option) {
    json_open(json, NULL, '{');
    json_text(json, "key", option->key);
    json_text(json, "title", title_of(arena, option->key));
    json_text(json, "help", text_capitalised(arena, option->help));
    json_text(json, "control", control_for(option));
    json_text(json, "hint",
              option->fallback != NULL ? option->fallback
                                       : arena_printf(arena, "e.g. %s", option->example));
    write_choices(json, arena, "choices", option);
    json_close(json, '}');
}

void form_write(Json *json, Arena *arena) {
    static const Group groups[] = {GROUP_TARGET, GROUP_SHOT, GROUP_PICTURE};
    json_open(json, "form", '{');
    write_choices(json, arena, "presets", option_named("preset"));
    write_choices(json, arena, "views", option_named("view"));
    json_open(json, "groups", '[');
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        json_open(json, NULL, '{');
        json_text(json, "title", group_titles[groups[i]]);
        json_open(json, "fields", '[');
        for (const Option *option = options; option < options + option_count; option++) {
            if (option->group == groups[i] && has_field(option)) {
                write_field(json, arena, option);
            }
        }
        json_close(json, ']');
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
}

/* A value to a line, so a line feed inside one is given by its placeholder. */
static const char *lines_of(Arena *arena, const Settings *settings, const Option *option) {
    Buffer lines = {0};
    for (size_t i = 0; i < settings->count; i++) {
        if (settings->items[i].option == option) {
            Texts parts = text_split(arena, settings->items[i].text, '\n');
            for (size_t part = 0; part < parts.count; part++) {
                buffer_add(&lines, part > 0 ? "{newline}" : lines.length > 0 ? "\n" : "");
                buffer_add(&lines, parts.items[part]);
            }
        }
    }
    return buffer_finish(&lines, arena);
}

static const char *value_of(Arena *arena, const Scenario *scenario, const Setting *setting) {
    const Option *option = setting->option;
    const void *field = (const char *)scenario + option->field;
    if (option->kind == KIND_SWITCH) {
        return *(const bool *)field ? "yes" : "";
    }
    if (option->kind == KIND_CHOICE) {
        return *(const char *const *)field;
    }
    return option_repeats(option) ? lines_of(arena, &scenario->settings, option) : setting->text;
}

void form_write_values(Json *json, Arena *arena, const Scenario *scenario) {
    json_open(json, "values", '{');
    if (scenario_has(scenario, "distance")) {
        json_text(json, "target", vector_typed(arena, scenario->problem.target));
        json_text(json, "velocity", vector_typed(arena, scenario->problem.velocity));
    }
    for (const Option *option = options; option < options + option_count; option++) {
        const Setting *setting = settings_find(&scenario->settings, option->key);
        if (setting != NULL && has_field(option)) {
            json_text(json, option->key, value_of(arena, scenario, setting));
        }
    }
    json_close(json, '}');
}
