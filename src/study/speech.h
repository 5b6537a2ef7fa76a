/* Numbers and counts in the words that figures and prose share. */
#ifndef STUDY_SPEECH_H
#define STUDY_SPEECH_H

#include "study/study.h"

typedef enum {
    MEASURE_PLAIN,
    MEASURE_TIME,
    MEASURE_LENGTH,
    MEASURE_SPEED,
    MEASURE_ANGLE /* in degrees */
} Measure;

/* Texts live in the arena. */
typedef struct {
    Arena *arena;
    const Scenario *scenario; /* for its units and decimal mark */
    bool typeset;             /* true minus signs and powers of ten, as in a figure */
} Speech;

/* May be empty. */
const char *speech_unit(const Speech *speech, Measure measure);

/* `digits` is significant digits, or 0 for as many as suit the measure. */
const char *speech_number(const Speech *speech, double value, Measure measure, int digits);

/* The same with its unit: "0.67 s", "17.5°". */
const char *speech_amount(const Speech *speech, double value, Measure measure, int digits);

const char *speech_time(const Speech *speech, double time);
const char *speech_length(const Speech *speech, double length);

/* "(8, 6)", or with three parts where not `flat`. */
const char *speech_vector(const Speech *speech, aim_vec vector, bool flat);

/* A position, with digits enough to tell it from a gun that is far from the origin. */
const char *speech_place(const Speech *speech, const Study *study, aim_vec place);

/* "straight at the target" or the like, for an aim along the line of sight; otherwise NULL. */
const char *speech_in_line(const Study *study, const Hit *hit);

/* "no hit", "one hit", "two hits", "17 hits". */
const char *speech_hits(const Speech *speech, size_t count);

/* "first", "second", "11th". */
const char *speech_ordinal(const Speech *speech, size_t number);

/* "fast shot", "arrow", "shot 2", or "shot" for a lone one without a name. */
const char *speech_shot(const Speech *speech, const Study *study, const ShotStudy *shot);

/* The same, to start a line. A name of the user's own keeps its letter case. */
const char *speech_shot_title(const Speech *speech, const Study *study, const ShotStudy *shot);

/* Why a shot misses, as a sentence. */
const char *speech_miss(aim_reason reason);

/* Digits for a hit's time that tell it from the shot's other hits; 0 where the usual ones do. */
int hit_time_digits(const ShotStudy *shot, const Hit *hit);

/* Digits for a speed that tell it from the other speeds that matter in the study. */
int speed_digits(const Study *study, double speed);

#endif
