#include "scenario/sweep.h"

#include "base/limits.h"
#include "base/number.h"
#include "base/text.h"
#include "scenario/values.h"
#include "scenario/vector.h"

#include <math.h>
#include <string.h>

static bool can_vary(const Option *option) {
    Kind kind = option->kind;
    bool numeric = kind == KIND_NUMBER || kind == KIND_DEGREES || kind == KIND_WHOLE ||
                   kind == KIND_VECTOR || kind == KIND_WEAVE || kind == KIND_SHOT;
    bool of_the_scene = option->group < GROUP_PICTURE || text_equal(option->key, "moment");
    return numeric && of_the_scene;
}

typedef LIST_OF(Sweep) Sweeps;

static void add_choice(Arena *arena, Sweeps *choices, Sweep choice) {
    *list_add(arena, choices) = choice;
}

static Sweeps sweep_choices(Arena *arena, const Scenario *scenario) {
    Sweeps choices = {0};
    for (const Option *option = options; option < options + option_count; option++) {
        if (!can_vary(option) || (option->commands & scenario->command) == 0) {
            continue;
        }
        for (size_t axis = 0; axis < 3 && option->kind == KIND_VECTOR; axis++) {
            add_choice(
                arena, &choices,
                (Sweep){arena_printf(arena, "%s.%c", option->key, "xyz"[axis]), option, axis});
        }
        if (option->kind == KIND_WEAVE) {
            add_choice(arena, &choices, (Sweep){"weave.amplitude", option, 0});
            add_choice(arena, &choices, (Sweep){"weave.period", option, 1});
        } else if (option->kind != KIND_VECTOR) {
            add_choice(arena, &choices, (Sweep){option->key, option});
        }
        for (size_t i = 0; i < scenario->shots.count && option->kind == KIND_SHOT; i++) {
            const char *name = scenario->shots.items[i].name;
            add_choice(arena, &choices, (Sweep){arena_printf(arena, "shot.%s", name), option, i});
        }
    }
    return choices;
}

static bool read_key(Arena *arena, Scenario *scenario, const Setting *vary, const char *key,
                     Error *error) {
    Sweeps choices = sweep_choices(arena, scenario);
    Texts keys = {0};
    for (size_t i = 0; i < choices.count; i++) {
        if (text_equal(choices.items[i].key, key)) {
            scenario->sweep = choices.items[i];
            return true;
        }
        *list_add(arena, &keys) = choices.items[i].key;
    }
    return refuse_setting(error, vary,
                          "KEY must be a number of the scenario.%s\n  The keys are %s.",
                          text_suggestion(arena, "", key, keys.items, keys.count),
                          text_join(arena, keys.items, keys.count, " and "));
}

static bool read_values(Arena *arena, Sweep *sweep, const Setting *vary, const char *text,
                        Error *error) {
    Texts parts = text_split(arena, text, ':');
    double numbers[3] = {0};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (parts.count != COUNT_OF(numbers) ||
            !number_parse(parts.items[i], strlen(parts.items[i]), &numbers[i])) {
            return refuse_setting(error, vary, "FROM:TO:COUNT must be three finite numbers.");
        }
    }
    if (numbers[2] < 1 || numbers[2] > MAX_FRAMES || numbers[2] != floor(numbers[2])) {
        return refuse_setting(error, vary, "COUNT must be a whole number from 1 to %d.",
                              MAX_FRAMES);
    }
    sweep->from = numbers[0];
    sweep->to = numbers[1];
    sweep->count = (int)numbers[2];
    return true;
}

double sweep_value(const Sweep *sweep, int index) {
    if (index == 0 || index == sweep->count - 1) {
        return index == 0 ? sweep->from : sweep->to;
    }
    double share = (double)index / (sweep->count - 1);
    double value = sweep->from * (1 - share) + sweep->to * share;
    if (sweep->option->kind == KIND_WHOLE) {
        return round(value);
    }
    /* So that 1:10:91 passes through exactly 3. The noise is a share of the larger end, so a value
     * nearer 0 keeps fewer digits. */
    int digits = CLEAN_DIGITS;
    double size = fmax(fabs(sweep->from), fabs(sweep->to));
    for (; digits > 0 && size > 3 * fabs(value); digits--) {
        size /= 10;
    }
    NumberText neat = number_rounded(digits > 0 ? value : 0, digits);
    number_parse(neat.text, strlen(neat.text), &value);
    return value;
}

static const char *vector_with(Arena *arena, const Scenario *base, double value) {
    const aim_vec *given = (const void *)((const char *)base + base->sweep.option->field);
    double parts[] = {given->x, given->y, given->z};
    parts[base->sweep.part] = value;
    return vector_typed(arena, (aim_vec){parts[0], parts[1], parts[2]});
}

static const char *text_with(Arena *arena, const Scenario *base, double value) {
    Kind kind = base->sweep.option->kind;
    if (kind == KIND_WEAVE) {
        aim_vec pair = {base->chase.weave.amplitude, base->chase.weave.period, 0};
        *(base->sweep.part == 0 ? &pair.x : &pair.y) = value;
        return vector_typed(arena, pair);
    }
    return kind == KIND_VECTOR ? vector_with(arena, base, value)
                               : arena_printf(arena, "%s", number_exact(value).text);
}

static void add_shots(Arena *arena, const Scenario *base, double value, Settings *change) {
    for (size_t i = 0; i < base->shots.count || i == 0; i++) {
        Shot shot = i < base->shots.count ? base->shots.items[i] : (Shot){0};
        bool varied = i == base->sweep.part;
        NumberText speed = number_exact(varied ? value : shot.speed);
        settings_add(arena, change, "shot",
                     arena_printf(arena, "%s%s%s", shot.named ? shot.name : "",
                                  shot.named ? "=" : "",
                                  shot.slowest && !varied ? "min" : speed.text));
    }
}

static bool settings_at(Arena *arena, const Scenario *base, double value, Settings *settings,
                        Error *error) {
    const Option *option = base->sweep.option;
    Settings change = {0};
    if (option->kind == KIND_SHOT) {
        add_shots(arena, base, value, &change);
    } else {
        settings_add(arena, &change, option->key, text_with(arena, base, value));
    }
    *settings = base->settings;
    return settings_override(arena, settings, &change, error);
}

static bool blame_value(const Sweep *sweep, double value, Error *error) {
    error_prefix(error, "--vary reaches %s = %s, and ", sweep->key, number_exact(value).text);
    return false;
}

bool sweep_read(Arena *arena, Scenario *scenario, Error *error) {
    const Setting *vary = settings_find(&scenario->settings, "vary");
    if (vary == NULL) {
        return true;
    }
    const char *equals = strrchr(vary->text, '=');
    if (equals == NULL) {
        return refuse_setting(error, vary, "write it as KEY=FROM:TO:COUNT.");
    }
    const char *key = text_trimmed(arena, vary->text, (size_t)(equals - vary->text));
    if (!read_key(arena, scenario, vary, key, error) ||
        !read_values(arena, &scenario->sweep, vary, equals + 1, error)) {
        return false;
    }
    const Option *option = scenario->sweep.option;
    if (option->kind == KIND_WEAVE && !scenario_has(scenario, "weave")) {
        return refuse_setting(error, vary, "give --weave too, for the part that stays.");
    }
    if (option->kind == KIND_VECTOR || scenario_has(scenario, option->key)) {
        return true;
    }
    Scenario seeded = {.command = scenario->command, .sweep = scenario->sweep};
    if (!settings_at(arena, scenario, seeded.sweep.from, &seeded.settings, error)) {
        return blame_value(&seeded.sweep, seeded.sweep.from, error);
    }
    *scenario = seeded;
    return values_read(arena, scenario, error);
}

/* The log as that rate would have read it: a stream cannot be read again. */
static TrackLog log_at_rate(Arena *arena, TrackLog log, double rate) {
    if (log.rate == 0 || rate == 0 || rate == log.rate) {
        return log;
    }
    aim_scan *scans = arena_alloc(arena, log.count, sizeof *scans);
    for (size_t i = 0; i < log.count; i++) {
        scans[i] = (aim_scan){log.scans[i].time * log.rate / rate, log.scans[i].at};
    }
    log.scans = scans;
    log.rate = rate;
    return log;
}

bool sweep_scenario(Arena *arena, const Scenario *base, double value, Scenario *varied,
                    Error *error) {
    Settings settings;
    if (!settings_at(arena, base, value, &settings, error) ||
        !scenario_build(arena, &settings, base->command, varied, error)) {
        return blame_value(&base->sweep, value, error);
    }
    varied->log = log_at_rate(arena, base->log, varied->track.rate);
    return true;
}
