#include "study/speech.h"

#include "base/number.h"
#include "base/text.h"
#include "core/vec.h"

#include <string.h>

enum { SPEED_DIGITS = 4, VECTOR_DIGITS = 4, TYPED_DIGITS = 6, MOST_DIGITS = 15 };

/* Smaller shares than this are the noise of rounding. */
#define NOISE 1e-13
#define IN_LINE 1e-9 /* degrees */

const char *speech_unit(const Speech *speech, Measure measure) {
    const Units *units = &speech->scenario->units;
    const char *const names[] = {"", units->time, units->length, units->speed, "°"};
    return names[measure];
}

static NumberText rounded(double value, Measure measure, int digits) {
    if (digits > 0) {
        return number_rounded(value, digits);
    }
    if (measure == MEASURE_ANGLE) {
        return number_rounded(round(value * 10) / 10, 6);
    }
    return measure == MEASURE_SPEED ? number_rounded(value, SPEED_DIGITS) : number_brief(value);
}

const char *speech_number(const Speech *speech, double value, Measure measure, int digits) {
    NumberText number = rounded(value, measure, digits);
    char *point = strchr(number.text, '.');
    if (speech->typeset) {
        number = number_typeset(number, speech->scenario->decimal_comma);
    } else if (speech->scenario->decimal_comma && point != NULL) {
        *point = ',';
    }
    return arena_copy(speech->arena, number.text, strlen(number.text));
}

const char *speech_amount(const Speech *speech, double value, Measure measure, int digits) {
    const char *unit = speech_unit(speech, measure);
    bool spaced = *unit != '\0' && measure != MEASURE_ANGLE;
    return arena_printf(speech->arena, "%s%s%s", speech_number(speech, value, measure, digits),
                        spaced ? " " : "", unit);
}

const char *speech_time(const Speech *speech, double time) {
    return speech_amount(speech, time, MEASURE_TIME, 0);
}

const char *speech_length(const Speech *speech, double length) {
    return speech_amount(speech, length, MEASURE_LENGTH, 0);
}

static const char *vector_to(const Speech *speech, aim_vec vector, bool flat, int digits) {
    double parts[] = {vector.x, vector.y, vector.z};
    double noise = vec_length(vec_scale(vector, NOISE));
    const char *joint = speech->scenario->decimal_comma ? "; " : ", ";
    const char *text = "";
    for (size_t i = 0; i < (flat ? 2U : 3U); i++) {
        double part = fabs(parts[i]) > noise ? parts[i] : 0;
        text = arena_printf(speech->arena, "%s%s%s", text, i > 0 ? joint : "",
                            speech_number(speech, part, MEASURE_PLAIN, digits));
    }
    return arena_printf(speech->arena, "(%s)", text);
}

const char *speech_vector(const Speech *speech, aim_vec vector, bool flat) {
    return vector_to(speech, vector, flat, VECTOR_DIGITS);
}

const char *speech_place(const Speech *speech, const Study *study, aim_vec place) {
    int digits = VECTOR_DIGITS;
    double size = vec_length(study->problem.shooter);
    while (size > 10 * study->relative.range && study->relative.range > 0 && digits < MOST_DIGITS) {
        size /= 10;
        digits++;
    }
    return vector_to(speech, place, study->flat, digits);
}

const char *speech_in_line(const Study *study, const Hit *hit) {
    if (hit->lead > IN_LINE && hit->lead < 180 - IN_LINE) {
        return NULL;
    }
    if (hit->lead < 90) {
        return "straight at the target";
    }
    return study->course == COURSE_HEAD_ON
               ? "the other way, and the target catches up with the shot"
               : "opposite to the line of sight at time 0";
}

const char *speech_hits(const Speech *speech, size_t count) {
    static const char *const few[] = {"no hit",     "one hit",   "two hits", "three hits",
                                      "four hits",  "five hits", "six hits", "seven hits",
                                      "eight hits", "nine hits"};
    return count < COUNT_OF(few) ? few[count] : arena_printf(speech->arena, "%zu hits", count);
}

const char *speech_ordinal(const Speech *speech, size_t number) {
    static const char *const few[] = {"",      "first", "second",  "third",  "fourth",
                                      "fifth", "sixth", "seventh", "eighth", "ninth"};
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    if (number < COUNT_OF(few)) {
        return few[number];
    }
    bool regular = number % 10 >= COUNT_OF(endings) || number % 100 / 10 == 1;
    return arena_printf(speech->arena, "%zu%s", number, endings[regular ? 0 : number % 10]);
}

const char *speech_shot(const Speech *speech, const Study *study, const ShotStudy *shot) {
    static const char *const adjectives[] = {"fast",    "faster", "fastest", "slow",   "slower",
                                             "slowest", "medium", "equal",   "grazing"};
    if (!shot->named) {
        return study->shot_count > 1 ? arena_printf(speech->arena, "shot %zu", shot->number)
                                     : "shot";
    }
    for (size_t i = 0; i < COUNT_OF(adjectives); i++) {
        if (text_equal_any_case(shot->name, adjectives[i])) {
            return arena_printf(speech->arena, "%s shot", shot->name);
        }
    }
    return shot->name;
}

const char *speech_shot_title(const Speech *speech, const Study *study, const ShotStudy *shot) {
    const char *called = speech_shot(speech, study, shot);
    return called == shot->name ? called : text_capitalised(speech->arena, called);
}

const char *speech_miss(aim_reason reason) {
    switch (reason) {
    case AIM_PASSES_WIDE:
        return "The target passes wide before the shot can get there.";
    case AIM_OUTRUNS:
        return "The target outruns the shot.";
    case AIM_BEYOND_HORIZON:
        return "The shot would hit, but only after the horizon.";
    case AIM_OUT_OF_REACH:
        return "The target is out of the shot's reach.";
    case AIM_INSIDE_BARREL:
        return "The target is nearer than the muzzle, so the shot starts beyond it.";
    case AIM_BEYOND_NUMBERS:
        return "The shot would hit, but at a time or place too large to represent.";
    case AIM_UNDECIDED:
    case AIM_NO_MISS:
        break;
    }
    return "No hit was found, and none is ruled out.";
}

int hit_time_digits(const ShotStudy *shot, const Hit *hit) {
    size_t last = hit->number < shot->hit_count ? hit->number : hit->number - 1;
    int digits = 0;
    for (size_t i = hit->number > 1 ? hit->number - 2 : 0; i <= last; i++) {
        double other = shot->hits[i].at.time;
        if (other != hit->at.time &&
            text_equal(number_brief(other).text, number_brief(hit->at.time).text)) {
            digits = number_digits_apart(hit->at.time, other, digits > 3 ? digits : 3);
        }
    }
    return digits;
}

static int digits_apart(double speed, double other, int digits) {
    double apart = fabs(speed - other);
    bool easily_confused = apart > NOISE * speed && apart < 0.01 * speed;
    return easily_confused ? number_digits_apart(speed, other, digits) : digits;
}

int speed_digits(const Study *study, double speed) {
    /* A speed that was typed is shown as it was typed. */
    bool typed = text_equal(number_rounded(speed, TYPED_DIGITS).text, number_exact(speed).text);
    int digits = typed ? TYPED_DIGITS : SPEED_DIGITS;
    for (size_t i = 0; i < study->bands.count; i++) {
        digits = digits_apart(speed, study->bands.items[i].from, digits);
    }
    for (size_t i = 0; i < study->shot_count; i++) {
        digits = digits_apart(speed, study->shots[i].problem.speed, digits);
    }
    return digits;
}
