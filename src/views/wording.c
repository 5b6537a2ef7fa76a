#include "views/wording.h"

#include "base/buffer.h"
#include "base/text.h"
#include "core/vec.h"
#include "scenario/vector.h"
#include "views/text_id.h"

#include <string.h>

#define WITH_UNIT ":unit"

typedef struct {
    Fact items[24];
    size_t count;
} Facts;

static void add_fact(Facts *facts, Fact fact) {
    facts->items[facts->count++] = fact;
}

static void add_shot_facts(const Stage *stage, const ShotStudy *shot, Facts *facts) {
    add_fact(facts, (Fact){"shot", .text = speech_shot_title(&stage->speech, stage->study, shot)});
    add_fact(facts, (Fact){"name", .text = shot->name});
    add_fact(facts, (Fact){"speed", shot->problem.speed, MEASURE_SPEED,
                           speed_digits(stage->study, shot->problem.speed)});
}

/* Degrees above the level, where up is against gravity, and otherwise +z. */
static double elevation_of(const aim_problem *problem, aim_vec aim) {
    aim_vec up = vec_is_zero(problem->gravity) ? (aim_vec){0, 0, 1}
                                               : vec_scale(vec_unit(problem->gravity), -1);
    return to_degrees(atan2(vec_dot(aim, up), vec_length(vec_cross(aim, up))));
}

static void add_hit_facts(const ShotStudy *shot, const Hit *hit, Facts *facts) {
    add_fact(facts, (Fact){"tag", .text = hit->tag});
    add_fact(facts, (Fact){"time", hit->at.time, MEASURE_TIME, hit_time_digits(shot, hit)});
    add_fact(facts, (Fact){"flight", hit->at.flight, MEASURE_TIME});
    add_fact(facts, (Fact){"distance", hit->at.distance, MEASURE_LENGTH});
    add_fact(facts, (Fact){"bearing", hit->bearing, MEASURE_ANGLE});
    add_fact(facts, (Fact){"lead", hit->lead, MEASURE_ANGLE});
    add_fact(facts, (Fact){"elevation", elevation_of(&shot->problem, hit->at.aim), MEASURE_ANGLE});
}

/* The phrase's own come first, and so win. */
static Facts facts_of(const Stage *stage, const Phrase *phrase) {
    Facts facts = {.count = 0};
    for (size_t i = 0; i < COUNT_OF(phrase->facts) && phrase->facts[i].name != NULL; i++) {
        add_fact(&facts, phrase->facts[i]);
    }
    if (phrase->shot != NULL) {
        add_shot_facts(stage, phrase->shot, &facts);
        if (phrase->hit != NULL) {
            add_hit_facts(phrase->shot, phrase->hit, &facts);
        }
    }
    if (stage->study != NULL) {
        double speed = vec_length(stage->study->problem.velocity);
        add_fact(&facts, (Fact){"target-speed", speed, MEASURE_SPEED});
    }
    add_fact(&facts, (Fact){"newline", .text = "\n"});
    return facts;
}

/* NULL if no fact has that name. */
static const char *fact_text(const Stage *stage, const Facts *facts, const char *name,
                             size_t length) {
    size_t suffix = strlen(WITH_UNIT);
    bool with_unit = length > suffix && strncmp(name + length - suffix, WITH_UNIT, suffix) == 0;
    length -= with_unit ? suffix : 0;
    for (const Fact *fact = facts->items; fact < facts->items + facts->count; fact++) {
        if (strlen(fact->name) != length || strncmp(fact->name, name, length) != 0) {
            continue;
        }
        if (fact->text != NULL) {
            return fact->text;
        }
        return with_unit ? speech_amount(&stage->speech, fact->value, fact->measure, fact->digits)
                         : speech_number(&stage->speech, fact->value, fact->measure, fact->digits);
    }
    return NULL;
}

static void warn_of_placeholder(Stage *stage, const Phrase *phrase, const Facts *facts,
                                const char *name, size_t length) {
    Arena *arena = stage->figure->arena;
    const char *names[COUNT_OF(facts->items)];
    for (size_t i = 0; i < facts->count; i++) {
        names[i] = facts->items[i].name;
    }
    *list_add(arena, &stage->figure->warnings) = arena_printf(
        arena, "{%.*s} is shown as typed: the placeholders of '%s' are %s", (int)length, name,
        phrase->kind, text_join(arena, names, facts->count, " and "));
}

static const char *filled(Stage *stage, const Phrase *phrase, const Facts *facts,
                          const char *template) {
    Buffer out = {0};
    /* Without a unit, its brackets go too. */
    const char *bracketed = " ({unit})";
    const char *unit = fact_text(stage, facts, "unit", strlen("unit"));
    bool unitless = unit != NULL && *unit == '\0';
    while (*template != '\0') {
        if (unitless && strncmp(template, bracketed, strlen(bracketed)) == 0) {
            template += strlen(bracketed);
            continue;
        }
        size_t length = *template == '{' ? strspn(template + 1, "abcdefghijklmnopqrstuvwxyz:-") : 0;
        bool placeholder = length > 1 && template[length + 1] == '}';
        const char *value = placeholder ? fact_text(stage, facts, template + 1, length) : NULL;
        if (value != NULL) {
            buffer_add(&out, value);
            template += length + 2;
            continue;
        }
        if (placeholder) {
            warn_of_placeholder(stage, phrase, facts, template + 1, length);
        }
        buffer_append(&out, *template == '\t' ? " " : template, 1);
        template ++;
    }
    return buffer_finish(&out, stage->figure->arena);
}

static const char *own_template(const Stage *stage, const Phrase *phrase) {
    const PictureOptions *picture = &stage->scenario->picture;
    if (picture->title != NULL && text_equal(phrase->kind, "title")) {
        return picture->title;
    }
    return rewording_for(stage, &picture->labels, phrase);
}

const char *say(Stage *stage, const Phrase *phrase) {
    const char *own = own_template(stage, phrase);
    const char *template = own != NULL ? own : phrase->text;
    if (template == NULL || *template == '\0') {
        return NULL;
    }
    Facts facts = facts_of(stage, phrase);
    return filled(stage, phrase, &facts, template);
}

Side side_wished(const Stage *stage, const Phrase *phrase) {
    static const char *const names[] = {
        [SIDE_ANY] = "auto",
        [SIDE_ABOVE] = "above",
        [SIDE_BELOW] = "below",
        [SIDE_LEFT] = "left",
        [SIDE_RIGHT] = "right",
        [SIDE_ABOVE_LEFT] = "above-left",
        [SIDE_ABOVE_RIGHT] = "above-right",
        [SIDE_BELOW_LEFT] = "below-left",
        [SIDE_BELOW_RIGHT] = "below-right",
    };
    const char *wish = rewording_for(stage, &stage->scenario->picture.places, phrase);
    for (size_t side = 0; wish != NULL && side < COUNT_OF(names); side++) {
        if (text_equal(wish, names[side])) {
            return (Side)side;
        }
    }
    return SIDE_ANY;
}

void add_label(Stage *stage, Panel *panel, const Phrase *phrase, Label label) {
    const char *own = own_template(stage, phrase);
    if (own != NULL && *own == '\0') {
        return;
    }
    Facts facts = facts_of(stage, phrase);
    label.id = phrase_id(stage, phrase);
    label.text = filled(stage, phrase, &facts, own != NULL ? own : phrase->text);
    /* The user's words have no shorter form: English must not stand in for them. */
    if (own == NULL && phrase->brief != NULL) {
        label.brief = filled(stage, phrase, &facts, phrase->brief);
    }
    label.optional = label.optional && own == NULL;
    label.tag = phrase->hit != NULL ? phrase->hit->tag : label.tag;
    label.side = side_wished(stage, phrase);
    *list_add(stage->figure->arena, &panel->labels) = label;
}

void label_mark(Stage *stage, Panel *panel, const Phrase *phrase, Label label) {
    label.anchor = ANCHOR_MARK;
    label.index = panel->marks.count - 1;
    label.role = panel->marks.items[label.index].role;
    label.cue = panel->marks.items[label.index].cue;
    add_label(stage, panel, phrase, label);
}

void label_series(Stage *stage, Panel *panel, const Phrase *phrase, Label label) {
    label.anchor = ANCHOR_SERIES;
    label.index = panel->series.count - 1;
    label.role = panel->series.items[label.index].role;
    label.cue = panel->series.items[label.index].cue;
    add_label(stage, panel, phrase, label);
}
