#include "study/replay.h"

#include "base/number.h"
#include "core/vec.h"
#include "study/route.h"
#include "study/tracking.h"

#include <stdlib.h>

enum {
    FIRST_FIRED = 2, /* the third scan is the first that every predictor can fit */
    SWEEP_CHANCES = 500,
    SWEEP_STEPS = 10,
    FEWEST_SWEEP_SHOTS = 10
};

#define ASSUMED_RADIUS 0.02 /* of the median range: about one degree, seen from the gun */
#define SWEEP_BEYOND 1.4    /* times the fastest shot */
#define SAME_MEDIAN 0.01    /* of the radius */

typedef struct {
    const Replay *replay;
    Route route;
    double *gaps[PREDICTOR_COUNT]; /* room for one for each chance */
} Trial;

const char *predictor_key(Predictor predictor) {
    return predictor == PREDICTOR_NONE ? "none" : model_name((aim_model)(predictor - 1));
}

const char *predictor_title(Predictor predictor) {
    static const char *const titles[] = {"no lead", "linear", "accelerating", "turning"};
    return titles[predictor];
}

double hit_rate(const Volley *volley, Predictor predictor) {
    return PERCENT * (double)volley->scores[predictor].hits / (double)volley->shots;
}

double whole_hit_rate(const Volley *volley, Predictor predictor) {
    double rate = hit_rate(volley, predictor);
    return rate > 0 && rate < PERCENT ? fmin(fmax(round(rate), 1), PERCENT - 1) : rate;
}

double median_gap(const Volley *volley, Predictor predictor) {
    return volley->scores[predictor].gaps[PERCENT / 2];
}

static double percentile(const double *sorted, size_t count, size_t percent) {
    size_t place = (count - 1) * percent;
    const double *below = &sorted[place / PERCENT];
    double share = (double)(place % PERCENT) / PERCENT;
    return share > 0 ? *below + (below[1] - *below) * share : *below;
}

/* The gun is at --shooter at the first scan, and moves on from there. */
static aim_vec gun_at(const Scenario *scenario, size_t scan) {
    const aim_scan *scans = scenario->log.scans;
    return vec_advance(scenario->problem.shooter, scenario->problem.shooter_velocity,
                       scans[scan].time - scans[0].time);
}

static Outcome fire(const Trial *trial, size_t now, Predictor predictor, Volley *volley) {
    const Scenario *scenario = trial->replay->scenario;
    aim_problem problem = scenario->problem;
    problem.speed = volley->speed;
    problem.shooter = gun_at(scenario, now);
    problem.target = scenario->log.scans[now].at;
    Tracking tracking;
    if (predictor != PREDICTOR_NONE &&
        !track_target(scenario, now, (aim_model)(predictor - 1), &tracking, &problem)) {
        return (Outcome){0};
    }
    Firing firing = firing_at(&problem, now);
    volley->no_intercept[predictor] += !firing.intercepts;
    return route_outcome(&trial->route, &firing);
}

/* Counts the shot only if the log shows how it ends for every predictor. */
static void fire_each(const Trial *trial, size_t now, Volley *volley) {
    bool known = true;
    for (Predictor predictor = 0; predictor < PREDICTOR_COUNT; predictor++) {
        Outcome outcome = fire(trial, now, predictor, volley);
        known = known && outcome.known;
        trial->gaps[predictor][volley->shots] = outcome.gap;
    }
    volley->shots += known;
}

static Score score_of(double *gaps, size_t count, double radius) {
    qsort(gaps, count, sizeof *gaps, number_order);
    Score score = {0};
    while (score.hits < count && gaps[score.hits] <= radius) {
        score.hits++;
    }
    for (size_t percent = 0; percent <= PERCENT; percent++) {
        score.gaps[percent] = percentile(gaps, count, percent);
    }
    return score;
}

/* The most hits; of those, the one that passes clearly closest; of those, the simplest. */
static Predictor best_of(const Volley *volley, double radius) {
    Predictor best = PREDICTOR_NONE;
    for (Predictor rival = PREDICTOR_LINEAR; rival < PREDICTOR_COUNT; rival++) {
        size_t hits = volley->scores[rival].hits;
        bool closer = median_gap(volley, rival) + SAME_MEDIAN * radius < median_gap(volley, best);
        if (hits > volley->scores[best].hits || (hits == volley->scores[best].hits && closer)) {
            best = rival;
        }
    }
    return best;
}

static Volley fire_volley(const Trial *trial, double speed, size_t chances) {
    const Replay *replay = trial->replay;
    Volley volley = {.speed = speed};
    for (size_t i = 0; i < chances; i++) {
        size_t chance = (size_t)((double)i * (double)replay->chances / (double)chances);
        fire_each(trial, FIRST_FIRED + chance, &volley);
    }
    for (Predictor each = 0; each < PREDICTOR_COUNT && volley.shots > 0; each++) {
        volley.scores[each] = score_of(trial->gaps[each], volley.shots, replay->radius);
    }
    volley.best = best_of(&volley, replay->radius);
    return volley;
}

static double to_one_digit(double value) {
    const NumberText rounded = number_rounded(value, 1);
    return strtod(rounded.text, NULL);
}

static double assumed_radius(const Replay *replay, double *ranges) {
    const Scenario *scenario = replay->scenario;
    for (size_t i = 0; i < replay->chances; i++) {
        size_t scan = FIRST_FIRED + i;
        ranges[i] = vec_length(vec_sub(scenario->log.scans[scan].at, gun_at(scenario, scan)));
    }
    qsort(ranges, replay->chances, sizeof *ranges, number_order);
    return to_one_digit(ASSUMED_RADIUS * percentile(ranges, replay->chances, PERCENT / 2));
}

static void sweep_speeds(Arena *arena, const Trial *trial, Replay *replay) {
    double fastest = 0;
    for (size_t i = 0; i < replay->scenario->shots.count; i++) {
        fastest = fmax(fastest, replay->volleys[i].speed);
    }
    replay->sweep_chances = replay->chances < SWEEP_CHANCES ? replay->chances : SWEEP_CHANCES;
    double step = to_one_digit(fastest / SWEEP_STEPS);
    for (int i = 1; step > 0 && i * (step / fastest) <= SWEEP_BEYOND; i++) {
        Volley volley = fire_volley(trial, i * step, replay->sweep_chances);
        /* A rate from a handful of shots would be noise. */
        if (volley.shots >= FEWEST_SWEEP_SHOTS || 2 * volley.shots >= replay->sweep_chances) {
            *list_add(arena, &replay->sweep) = volley;
        }
    }
}

static bool check_replay(const Scenario *scenario, Error *error) {
    const TrackLog *log = &scenario->log;
    if (log->count < FIRST_FIRED + 2) {
        return refuse(error,
                      "%s:%d: the log ends after %zu scans. A replay needs at least 4: three to "
                      "aim by, and later ones to score by.",
                      log->source, log->last_line, log->count);
    }
    double count = (double)log->count;
    if (count * fmin(scenario->track.fit, count) > MAX_SCANS_FITTED) {
        return refuse_setting(error, settings_find(&scenario->settings, "fit"),
                              "a replay fits at most %d scans in all, which is --fit %zu here.",
                              MAX_SCANS_FITTED, MAX_SCANS_FITTED / log->count);
    }
    for (size_t i = 0; i < scenario->shots.count; i++) {
        if (scenario->shots.items[i].slowest) {
            return refuse(error, "--shot min: the slowest shot differs from scan to scan, so a "
                                 "replay needs a speed.\n  Example: --shot 10");
        }
    }
    return true;
}

bool replay_make(Arena *arena, const Scenario *scenario, Replay *replay, Error *error) {
    if (!check_replay(scenario, error)) {
        return false;
    }
    const TrackLog *log = &scenario->log;
    *replay = (Replay){scenario, .chances = log->count - FIRST_FIRED - 1,
                       .volleys = arena_alloc(arena, scenario->shots.count, sizeof(Volley))};
    Arena scratch = {0};
    Trial trial = {replay, route_of(&scratch, log)};
    for (Predictor each = 0; each < PREDICTOR_COUNT; each++) {
        trial.gaps[each] = arena_alloc(&scratch, replay->chances, sizeof(double));
    }
    replay->radius_is_assumed =
        !scenario_has(scenario, "target-radius") && !scenario_has(scenario, "shot-radius");
    replay->radius = replay->radius_is_assumed
                         ? assumed_radius(replay, trial.gaps[0])
                         : scenario->problem.target_radius + scenario->problem.shot_radius;
    size_t scored = 0;
    for (size_t i = 0; i < scenario->shots.count; i++) {
        replay->volleys[i] = fire_volley(&trial, scenario->shots.items[i].speed, replay->chances);
        scored += replay->volleys[i].shots;
    }
    if (scored > 0) {
        sweep_speeds(arena, &trial, replay);
    }
    arena_free(&scratch);
    return scored > 0 || refuse(error,
                                "%s:%d: the log ends before any shot gets to the target, so there "
                                "is nothing to score.\n  Give a longer log, or a faster --shot.",
                                log->source, log->last_line);
}
