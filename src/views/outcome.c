#include "views/outcome.h"

#include "base/buffer.h"
#include "base/text.h"
#include "core/vec.h"

enum { HITS_DESCRIBED = 4, MOST_SHOTS_NAMED = 3 };

static const char *course_name(const Study *study) {
    static const char *const names[] = {[COURSE_POINT_BLANK] = "Point-blank",
                                        [COURSE_STILL] = "Still target",
                                        [COURSE_HEAD_ON] = "Head-on",
                                        [COURSE_PASSING] = "Passing by",
                                        [COURSE_RECEDING] = "Moving away",
                                        [COURSE_FALLING] = "Under gravity",
                                        [COURSE_ACCELERATING] = "Accelerating target",
                                        [COURSE_TURNING] = "Turning target"};
    if (study_is_steady(study) && !vec_is_zero(study->problem.gravity)) {
        return "Falling together";
    }
    if (study->course == COURSE_STILL && !vec_is_zero(study->problem.velocity)) {
        return "In formation";
    }
    const Relative *relative = &study->relative;
    bool crossing = study->course == COURSE_RECEDING && -relative->closing < relative->speed / 100;
    return crossing ? "Crossing" : names[study->course];
}

/* How much there is to tell about a shot. */
static int interest_of(const ShotStudy *shot) {
    if (shot->hit_count == 1) {
        return shot->hits[0].at.grazing ? 3 : 0;
    }
    return shot->hit_count > 1 ? 2 : 1;
}

static const char *the_shot(Stage *stage, const ShotStudy *shot) {
    const char *called = speech_shot(&stage->speech, stage->study, shot);
    bool numbered = !shot->named && stage->study->shot_count > 1;
    return called == shot->name || numbered ? called
                                            : arena_printf(stage->figure->arena, "the %s", called);
}

static const char *fate_of(Stage *stage, const ShotStudy *shot) {
    static const char *const chances[] = {"two", "three", "four"};
    Arena *arena = stage->figure->arena;
    if (shot->hit_count == 0) {
        return shot->miss.contact.touches ? "only touches its edge"
               : shot_may_hit_later(shot) ? "does not hit in time"
                                          : "never hits";
    }
    if (shot->hit_count == 1) {
        const aim_hit *hit = &shot->hits[0].at;
        return arena_printf(arena, "%s at %s", hit->grazing ? "only just hits," : "hits",
                            speech_time(&stage->speech, hit->time));
    }
    if (shot->hits[0].arc != ARC_NONE) {
        return "has a low arc and a high arc";
    }
    return shot->hit_count - 2 < COUNT_OF(chances)
               ? arena_printf(arena, "gets %s chances", chances[shot->hit_count - 2])
               : arena_printf(arena, "gets %zu chances%s", shot->hit_count,
                              shot->result.ending == AIM_COMPLETE ? "" : " or more");
}

static const char *verdict(Stage *stage) {
    const Study *study = stage->study;
    Arena *arena = stage->figure->arena;
    const ShotStudy *telling = &study->shots[0];
    size_t hitting = 0;
    size_t twice = 0;
    for (const ShotStudy *shot = study->shots; shot < study->shots + study->shot_count; shot++) {
        hitting += shot->hit_count > 0;
        twice += shot->hit_count == 2;
        telling = interest_of(shot) > interest_of(telling) ? shot : telling;
    }
    if (study->shot_count > 1 && hitting == 0) {
        return study->shot_count == 2 ? "neither shot hits" : "no shot hits";
    }
    if (twice == study->shot_count && twice > 1) {
        return telling->hits[0].arc != ARC_NONE ? "each shot has a low arc and a high arc"
                                                : "each shot gets two chances";
    }
    bool many = study->shot_count > MOST_SHOTS_NAMED;
    if (hitting == study->shot_count && hitting > 1 && (many || interest_of(telling) == 0)) {
        return hitting == 2 ? "both shots hit" : "every shot hits";
    }
    if (many || (study->shot_count - hitting > 1 && telling->hit_count == 0)) {
        return arena_printf(arena, "%zu of the %zu shots %s", hitting, study->shot_count,
                            hitting == 1 ? "hits" : "hit");
    }
    return arena_printf(arena, "%s %s", the_shot(stage, telling), fate_of(stage, telling));
}

/* A hit on a logged target is only a prediction, which the rest of the log may bear out. */
static const char *logged_headline(Stage *stage) {
    const ShotStudy *shot = &stage->study->shots[0];
    Arena *arena = stage->figure->arena;
    if (stage->study->shot_count > 1 || !shot->outcome.known || shot->hit_count == 0) {
        return arena_printf(arena, "Predicted from the scans: %s", verdict(stage));
    }
    const char *gap = speech_length(&stage->speech, shot->outcome.gap);
    return arena_printf(arena, "Aimed at the prediction, %s %s", the_shot(stage, shot),
                        really_hits(shot) ? "really hits"
                                          : arena_printf(arena, "misses by %s", gap));
}

const char *outcome_headline(Stage *stage) {
    if (stage->study->seen.count > 0) {
        return logged_headline(stage);
    }
    return arena_printf(stage->figure->arena, "%s: %s", course_name(stage->study), verdict(stage));
}

static void describe_shot(Stage *stage, const ShotStudy *shot, Buffer *out) {
    const Speech *speech = &stage->speech;
    buffer_printf(out, " At %s, %s ", speech_amount(speech, shot->problem.speed, MEASURE_SPEED, 0),
                  the_shot(stage, shot));
    buffer_add(out, shot->hit_count == 0 ? fate_of(stage, shot) : "hits");
    for (size_t i = 0; i < shot->hit_count && i < HITS_DESCRIBED; i++) {
        const Hit *hit = &shot->hits[i];
        buffer_printf(
            out, "%s at %s", i > 0 ? " or" : "",
            speech_amount(speech, hit->at.time, MEASURE_TIME, hit_time_digits(shot, hit)));
    }
    buffer_add(out, shot->hit_count > HITS_DESCRIBED ? ", or later." : ".");
}

const char *outcome_description(Stage *stage) {
    const Study *study = stage->study;
    const Speech *speech = &stage->speech;
    const Texts *views = &study->scenario->picture.views;
    Buffer out = {0};
    buffer_printf(&out, "The %s view%s of a target that starts %s away at %s",
                  text_join(speech->arena, views->items, views->count, " and "),
                  views->count > 1 ? "s" : "",
                  speech_length(speech, aim_distance_at(&study->problem, 0)),
                  speech_amount(speech, vec_length(study->problem.velocity), MEASURE_SPEED, 0));
    if (study->closest.time > 0) {
        buffer_printf(&out, " and comes closest, to %s, at %s",
                      speech_length(speech, study->closest.distance),
                      speech_time(speech, study->closest.time));
    }
    buffer_add(&out, ".");
    for (size_t i = 0; i < study->shot_count; i++) {
        describe_shot(stage, &study->shots[i], &out);
    }
    return buffer_finish(&out, speech->arena);
}
