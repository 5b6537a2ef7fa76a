#include "scenario/values.h"

#include "base/limits.h"
#include "base/number.h"
#include "base/text.h"
#include "base/utf8.h"
#include "scenario/vector.h"

#include <math.h>
#include <string.h>

/* One setting on its way into a field. */
typedef struct {
    Arena *arena;
    const Setting *setting;
    const char *text;
    Error *error;
} Reading;

#define wrong(reading, ...) refuse_setting((reading)->error, (reading)->setting, __VA_ARGS__)

static const Bounds not_negative = {0, INFINITY, false};

/* `what` is the subject of the message, such as "the speed". */
static bool read_bounded(const Reading *in, const char *what, const char *text, Bounds bounds,
                         double *value) {
    if (!number_parse(text, strlen(text), value)) {
        const char *hint = strchr(text, ',') != NULL ? ", with a point for decimals" : "";
        return wrong(in, "%s must be one finite number%s.", what, hint);
    }
    if (*value <= bounds.most && (bounds.above ? *value > bounds.least : *value >= bounds.least)) {
        return true;
    }
    NumberText least = number_exact(bounds.least);
    if (isfinite(bounds.most)) {
        return wrong(in, "%s must be from %s to %s.", what, least.text,
                     number_exact(bounds.most).text);
    }
    return bounds.above ? wrong(in, "%s must be more than %s.", what, least.text)
                        : wrong(in, "%s must be %s or more.", what, least.text);
}

static bool read_whole(const Reading *in, const char *what, const char *text, Bounds bounds,
                       int *whole) {
    double value = 0;
    if (!read_bounded(in, what, text, bounds, &value)) {
        return false;
    }
    *whole = (int)value;
    return *whole == value || wrong(in, "%s must be a whole number.", what);
}

static bool read_degrees(const Reading *in, double *radians) {
    double degrees = 0;
    bool valid = read_bounded(in, "it", in->text, in->setting->option->bounds, &degrees);
    *radians = to_radians(degrees);
    return valid;
}

static bool read_switch(const Reading *in, bool *on) {
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (text_equal_any_case(in->text, words[i])) {
            *on = i % 2 == 1;
            return true;
        }
    }
    return wrong(in, "it must be yes or no.");
}

static bool read_vector(const Reading *in, aim_vec *vector) {
    return vector_parse(in->arena, in->text, vector) ||
           wrong(in, "a vector is X,Y or X,Y,Z or LENGTH@BEARING (a length of 0 or more), in "
                     "finite numbers with a point "
                     "for decimals.");
}

static bool read_choice(const Reading *in, const char *text, const char **chosen) {
    Texts choices = text_split(in->arena, in->setting->option->choices, ',');
    const char *word = text_trimmed(in->arena, text, strlen(text));
    for (size_t i = 0; i < choices.count; i++) {
        if (text_equal_any_case(word, choices.items[i])) {
            *chosen = choices.items[i];
            return true;
        }
    }
    return wrong(in, "choose from %s.%s",
                 text_join(in->arena, choices.items, choices.count, " and "),
                 text_suggestion(in->arena, "", word, choices.items, choices.count));
}

static bool read_choices(const Reading *in, Texts *chosen) {
    *chosen = text_split(in->arena, in->text, ',');
    for (size_t i = 0; i < chosen->count; i++) {
        if (!read_choice(in, chosen->items[i], &chosen->items[i])) {
            return false;
        }
        if (texts_hold(&(Texts){chosen->items, i, i}, chosen->items[i])) {
            return wrong(in, "%s is listed twice.", chosen->items[i]);
        }
    }
    return true;
}

static bool read_path(const Reading *in, const char **path) {
    *path = in->text;
    return *in->text != '\0' || wrong(in, "it needs a file name.");
}

static bool check_name(const Reading *in, const char *name) {
    return (strlen(name) <= MAX_NAME_BYTES && strpbrk(name, "\n\t") == NULL) ||
           wrong(in, "a name is one line of at most %d bytes.", MAX_NAME_BYTES);
}

static bool check_shot_name(const Reading *in, const Scenario *scenario, const char *name) {
    for (size_t i = 0; i < scenario->shots.count; i++) {
        if (text_equal(scenario->shots.items[i].name, name)) {
            return wrong(in, "another shot has the name %s.", name);
        }
    }
    return *name != '\0' ? check_name(in, name) : wrong(in, "the name before = is empty.");
}

static bool read_shot(const Reading *in, Scenario *scenario) {
    if (scenario->shots.count == MAX_SHOTS) {
        return wrong(in, "there can be at most %d shots.", MAX_SHOTS);
    }
    const char *equals = strrchr(in->text, '=');
    const char *speed = equals != NULL ? equals + 1 : in->text;
    Shot shot = {
        .named = equals != NULL,
        .name = equals != NULL ? text_trimmed(in->arena, in->text, (size_t)(equals - in->text))
                               : arena_printf(in->arena, "shot%zu", scenario->shots.count + 1),
        .slowest = text_equal_any_case(text_trimmed(in->arena, speed, strlen(speed)), "min")};
    if (!check_shot_name(in, scenario, shot.name) ||
        (!shot.slowest && !read_bounded(in, "the speed", speed, not_negative, &shot.speed))) {
        return false;
    }
    *list_add(in->arena, &scenario->shots) = shot;
    return true;
}

static bool read_size(const Reading *in, PixelSize *size) {
    Texts sides = text_split(in->arena, text_lowered(in->arena, in->text), 'x');
    Bounds bounds = {MIN_SIDE_PIXELS, MAX_SIDE_PIXELS, false};
    if (sides.count != 2) {
        return wrong(in, "a size is WIDTHxHEIGHT, in pixels.");
    }
    return read_whole(in, "the width", sides.items[0], bounds, &size->width) &&
           read_whole(in, "the height", sides.items[1], bounds, &size->height);
}

static bool read_window(const Reading *in, TimeWindow *window) {
    Texts ends = text_split(in->arena, in->text, ':');
    if (ends.count > 2) {
        return wrong(in, "a window is TO or FROM:TO.");
    }
    const char *from = ends.count == 2 ? ends.items[0] : "0";
    return read_bounded(in, "the start", from, not_negative, &window->from) &&
           read_bounded(in, "the end", ends.items[ends.count - 1], not_negative, &window->to) &&
           (window->from < window->to || wrong(in, "the end must come after the start."));
}

static bool read_units(const Reading *in, Units *units) {
    Texts names = text_split(in->arena, in->text, ',');
    if (names.count != 2) {
        return wrong(in, "give a length and a time; either may be empty.");
    }
    *units = (Units){names.items[0], names.items[1], ""};
    if (*units->length != '\0' && *units->time != '\0') {
        units->speed = arena_printf(in->arena, "%s/%s", units->length, units->time);
    }
    return check_name(in, units->length) && check_name(in, units->time);
}

static bool read_weave(const Reading *in, Weave *weave) {
    Texts parts = text_split(in->arena, in->text, ',');
    if (parts.count != 2) {
        return wrong(in, "give an amplitude and a period.");
    }
    return read_bounded(in, "the amplitude", parts.items[0], not_negative, &weave->amplitude) &&
           read_bounded(in, "the period", parts.items[1], (Bounds){0, INFINITY, true},
                        &weave->period);
}

static bool read_rewording(const Reading *in, Rewordings *rewordings) {
    const Option *option = in->setting->option;
    const char *equals = strchr(in->text, '=');
    if (equals == NULL) {
        return wrong(in, "write it as %s.", option->form);
    }
    if (rewordings->count == MAX_LABELS) {
        return wrong(in, "there can be at most %d of these.", MAX_LABELS);
    }
    Rewording *added = list_add(in->arena, rewordings);
    *added = (Rewording){text_trimmed(in->arena, in->text, (size_t)(equals - in->text)),
                         text_trimmed(in->arena, equals + 1, strlen(equals + 1)), in->setting};
    return option->choices == NULL || read_choice(in, added->value, &added->value);
}

/* A path is whatever the system takes; everything else is text that may reach a figure. */
static bool check_text(const Reading *in) {
    Kind kind = in->setting->option->kind;
    if (kind == KIND_PATH || kind == KIND_PATHS) {
        return true;
    }
    if (strlen(in->text) > MAX_TEXT_BYTES) {
        return wrong(in, "it is longer than the limit of %d bytes.", MAX_TEXT_BYTES);
    }
    return utf8_is_printable(in->text) ||
           wrong(in, "it must be UTF-8 text without control characters.");
}

static bool read_field(const Reading *in, Scenario *scenario) {
    const Option *option = in->setting->option;
    void *field = (char *)scenario + option->field;
    const char *preset = NULL;
    switch (option->kind) {
    case KIND_SWITCH:
        return read_switch(in, field);
    case KIND_NUMBER:
        return read_bounded(in, "it", in->text, option->bounds, field);
    case KIND_DEGREES:
        return read_degrees(in, field);
    case KIND_WHOLE:
        return read_whole(in, "it", in->text, option->bounds, field);
    case KIND_VECTOR:
        return read_vector(in, field);
    case KIND_TEXT:
        *(const char **)field = in->text;
        return true;
    case KIND_PATH:
        return read_path(in, field);
    case KIND_PATHS:
        return read_path(in, list_add(in->arena, (Texts *)field));
    case KIND_CHOICE:
        return read_choice(in, in->text, field);
    case KIND_CHOICES:
        return read_choices(in, field);
    case KIND_PRESET:
        return read_choice(in, in->text, &preset);
    case KIND_SHOT:
        return read_shot(in, scenario);
    case KIND_SIZE:
        return read_size(in, field);
    case KIND_WINDOW:
        return read_window(in, field);
    case KIND_UNITS:
        return read_units(in, field);
    case KIND_WEAVE:
        return read_weave(in, field);
    case KIND_LABEL:
    case KIND_PLACE:
        return read_rewording(in, field);
    }
    return false;
}

static bool read_setting(Arena *arena, const Setting *setting, Scenario *scenario, Error *error) {
    Reading reading = {arena, setting, setting->text, error};
    return check_text(&reading) && read_field(&reading, scenario);
}

bool values_read(Arena *arena, Scenario *scenario, Error *error) {
    for (size_t i = 0; i < option_count; i++) {
        Setting fallback = {.option = &options[i], .text = options[i].fallback};
        if (fallback.text != NULL && !read_setting(arena, &fallback, scenario, error)) {
            return false;
        }
    }
    for (size_t i = 0; i < scenario->settings.count; i++) {
        if (!read_setting(arena, &scenario->settings.items[i], scenario, error)) {
            return false;
        }
    }
    return true;
}
