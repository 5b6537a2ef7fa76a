#include "views/text_id.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

/* Kinds that every figure has. */
#define COMMON_TEXTS "title,heading,status,description,x,y"

/* If `*id` starts with the whole word, steps over it and its dot. */
static bool take(const char **id, const char *word) {
    char start[MAX_NAME_BYTES + 1];
    size_t length = strlen(word);
    snprintf(start, sizeof start, "%.*s", (int)length, *id);
    if (!text_equal_any_case(start, word) || strchr(".", (*id)[length]) == NULL) {
        return false;
    }
    *id += length + ((*id)[length] == '.');
    return true;
}

static bool take_number(const char **id, const char *prefix, size_t number) {
    char word[32];
    snprintf(word, sizeof word, "%s%zu", prefix, number);
    return take(id, word);
}

static bool take_shot(const char **id, const char *name, size_t number) {
    return take(id, name) || take_number(id, "shot", number);
}

static size_t number_of(const Phrase *phrase) {
    return phrase->hit != NULL ? phrase->hit->number : phrase->number;
}

/* 0 if `id` does not pick out the phrase; otherwise more for a narrower pick. */
static int narrowness(const Stage *stage, const char *id, const Phrase *phrase) {
    const ShotStudy *shot = phrase->shot;
    int score = stage->view != NULL && take(&id, stage->view) ? 3 : 2;
    bool of_a_miss = text_equal(phrase->kind, "miss");
    if (!take(&id, phrase->kind)) {
        /* `shot` words a shot that misses too, and a shot's name alone stands for its label. */
        bool names_a_shot = of_a_miss || text_equal(phrase->kind, "shot");
        bool as_shot = of_a_miss && take(&id, "shot");
        if (!as_shot && !(names_a_shot && *id != '\0')) {
            return 0;
        }
        score--;
    }
    score += shot != NULL && take_shot(&id, shot->name, shot->number) ? 8 : 0;
    score += number_of(phrase) > 0 && take_number(&id, "", number_of(phrase)) ? 4 : 0;
    return *id == '\0' ? score : 0;
}

const char *rewording_for(const Stage *stage, const Rewordings *rewordings, const Phrase *phrase) {
    const char *value = NULL;
    int best = 1;
    for (size_t i = 0; i < rewordings->count; i++) {
        int score = narrowness(stage, rewordings->items[i].id, phrase);
        if (score >= best) {
            best = score;
            value = rewordings->items[i].value;
        }
    }
    return value;
}

const char *phrase_id(const Stage *stage, const Phrase *phrase) {
    Arena *arena = stage->figure->arena;
    const char *id = phrase->kind;
    if (phrase->shot != NULL) {
        id = arena_printf(arena, "%s.shot%zu", id, phrase->shot->number);
    }
    return number_of(phrase) > 0 ? arena_printf(arena, "%s.%zu", id, number_of(phrase)) : id;
}

static bool take_any_shot(const Scenario *scenario, const char **id) {
    for (size_t i = 0; i < scenario->shots.count; i++) {
        if (take_shot(id, scenario->shots.items[i].name, i + 1)) {
            return true;
        }
    }
    return false;
}

static Texts kinds_of(Arena *arena, const View *view) {
    return text_split(arena, arena_printf(arena, COMMON_TEXTS ",%s", view->texts), ',');
}

/* A file's rewording may name a shot that a --shot flag has since replaced, so any name will do. */
static bool view_knows(const Stage *stage, const View *view, const Rewording *rewording) {
    const char *id = rewording->id;
    take(&id, view->name);
    Texts kinds = kinds_of(stage->figure->arena, view);
    bool has_kind = false;
    for (size_t i = 0; i < kinds.count && !has_kind; i++) {
        has_kind = take(&id, kinds.items[i]);
    }
    bool has_shot = take_any_shot(stage->scenario, &id);
    const Setting *shot = settings_find(&stage->scenario->settings, "shot");
    if (rewording->setting->file != NULL && shot != NULL && shot->file == NULL) {
        return true;
    }
    return (has_kind || has_shot) && id[strspn(id, "0123456789")] == '\0';
}

static bool refuse_id(const Stage *stage, const View *const *views, size_t count,
                      const Rewording *rewording, Error *error) {
    Arena *arena = stage->figure->arena;
    Texts known = text_split(arena, COMMON_TEXTS, ',');
    const char *list = arena_printf(arena, "\n    every view: %s",
                                    text_join(arena, known.items, known.count, ", "));
    for (size_t i = 0; i < count; i++) {
        Texts kinds = text_split(arena, views[i]->texts, ',');
        list = arena_printf(arena, "%s\n    %s: %s", list, views[i]->name,
                            text_join(arena, kinds.items, kinds.count, ", "));
        for (size_t k = 0; k < kinds.count; k++) {
            *list_add(arena, &known) = kinds.items[k];
        }
    }
    Texts shots = {0};
    for (size_t i = 0; i < stage->scenario->shots.count; i++) {
        *list_add(arena, &shots) = *list_add(arena, &known) = stage->scenario->shots.items[i].name;
    }
    return refuse_setting(error, rewording->setting,
                          "no text has that ID.%s\n  An ID is [VIEW.]KIND[.SHOT][.HIT], as in "
                          "hit.shot1.2, or a shot's name (%s). The kinds are:%s",
                          text_suggestion(arena, "", rewording->id, known.items, known.count),
                          text_join(arena, shots.items, shots.count, ", "), list);
}

static bool check_ids(const Stage *stage, const View *const *views, size_t count,
                      const Rewordings *rewordings, Error *error) {
    for (size_t i = 0; i < rewordings->count; i++) {
        bool known = false;
        for (size_t v = 0; v < count && !known; v++) {
            known = view_knows(stage, views[v], &rewordings->items[i]);
        }
        if (!known) {
            return refuse_id(stage, views, count, &rewordings->items[i], error);
        }
    }
    return true;
}

bool check_rewordings(const Stage *stage, const View *const *views, size_t count, Error *error) {
    const PictureOptions *picture = &stage->scenario->picture;
    return check_ids(stage, views, count, &picture->labels, error) &&
           check_ids(stage, views, count, &picture->places, error);
}
