/* A scenario, solved once. Pictures, summaries, JSON and worked solutions all read this. */
#ifndef STUDY_STUDY_H
#define STUDY_STUDY_H

#include "base/limits.h"
#include "scenario/scenario.h"
#include "study/bands.h"

/* Two hits under gravity are the low and the high arc. */
typedef enum { ARC_NONE, ARC_LOW, ARC_HIGH } Arc;

typedef struct {
    aim_hit at;
    size_t number;   /* from 1, within its shot */
    const char *tag; /* "A", "B", ... through all shots */
    bool has_aim;    /* false at zero range */
    double bearing;  /* degrees clockwise from +y */
    double lead;     /* degrees from the line of sight */
    Arc arc;
} Hit;

/* What a shot at a predicted target really did, where the log goes on for long enough. */
typedef struct {
    bool known;
    double time; /* of the closest pass */
    double gap;
    aim_vec shot, target;
} Outcome;

typedef struct {
    const char *name;
    bool named;
    size_t number; /* from 1 */
    aim_problem problem;
    aim_result result;
    Hit *hits;
    size_t hit_count;
    aim_miss miss; /* zero where there are hits */
    Outcome outcome;
} ShotStudy;

/* The shape of the target's curve. */
typedef enum {
    COURSE_POINT_BLANK, /* it is at the gun as the shot leaves */
    COURSE_STILL,       /* relative to the shot's centre, like the three below */
    COURSE_HEAD_ON,
    COURSE_PASSING,
    COURSE_RECEDING,
    COURSE_FALLING, /* a quartic, under gravity */
    COURSE_ACCELERATING,
    COURSE_TURNING
} Course;

/* The target as the centre of the shot's sphere sees it at the moment of firing. */
typedef struct {
    aim_vec offset, velocity, accel;
    double range, speed;
    double closing;  /* the speed along the line of sight; negative if it recedes */
    double sideways; /* the speed across it */
} Relative;

/* A logged position, at a time from now. */
typedef struct {
    double time;
    aim_vec at;
} Sighting;

typedef LIST_OF(Sighting) Sightings;

/* How a log gave the target. */
typedef struct {
    size_t now;    /* the index of the scan at time 0 */
    size_t fitted; /* how many scans, up to that one; 0 where there is no log */
    aim_model model;
    aim_estimate estimate;
} Tracking;

typedef struct {
    const Scenario *scenario;
    aim_problem problem; /* but for the shot's speed */
    Relative relative;
    Course course;
    bool flat; /* nothing leaves the plane z = 0 */
    aim_approach closest;
    aim_threshold slowest;
    SpeedBands bands;
    ShotStudy *shots;
    size_t shot_count;
    Sightings seen, later; /* from a log, thinned for drawing: up to now, and after it */
    Tracking tracking;
} Study;

/* The study points to the scenario, and lives in the arena. */
bool study_make(Arena *arena, const Scenario *scenario, Study *study, Error *error);

/* Whether the curve is a V or a hyperbola, so that the quadratic and the triangle apply. */
bool study_is_steady(const Study *study);

/* A time over which the curve changes by about its own height; always finite and above 0. */
double study_time_scale(const Study *study);

/* Whether a miss is only a hit too late to count, or to be found. */
bool shot_may_hit_later(const ShotStudy *shot);

/* Whether a shot at a logged target touched it, going by the rest of the log. */
bool really_hits(const ShotStudy *shot);

/* "low arc", "high arc" or NULL. */
const char *arc_name(Arc arc);

#endif
