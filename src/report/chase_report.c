#include "report/chase_report.h"

#include "base/escape.h"
#include "base/number.h"
#include "core/vec.h"
#include "report/study_json.h"
#include "report/summary_log.h"
#include "scenario/vector.h"
#include "study/tracking.h"

enum { TYPED_DIGITS = 6, FEW_TICKS = 5 };

static const char *turn_rate_of(const Speech *speech, double rate) {
    const char *unit = speech_unit(speech, MEASURE_TIME);
    return arena_printf(speech->arena, "%s%s%s",
                        speech_amount(speech, to_degrees(fabs(rate)), MEASURE_ANGLE, 4),
                        *unit != '\0' ? "/" : " in a unit of time", unit);
}

static void write_log(const Speech *speech, const Quarry *quarry, Buffer *out) {
    aim_model model = model_chosen(quarry->scenario);
    summary_log(speech, out);
    buffer_printf(out, "  The chase starts at the scan at %s, and the times below count from it.\n",
                  log_time(speech, quarry->start));
    buffer_printf(out,
                  quarry->logged
                      ? "  The leader predicts with the %s model, from up to %zu past scans.\n\n"
                      : "  That is the last, so the %s model of up to %zu scans is chased.\n\n",
                  model_name(model), scans_wanted(quarry->scenario, model));
}

static void write_target(const Speech *speech, const Chase *chase, Buffer *out) {
    const aim_problem *course = &chase->quarry.course;
    Weave weave = chase->scenario->chase.weave;
    bool flat = chase->unguided.flat;
    buffer_printf(out, "The chase\n  The target starts %s away at %s",
                  speech_length(speech, chase->unguided.relative.range),
                  speech_vector(speech, course->target, flat));
    if (chase->quarry.logged) {
        buffer_add(out, ", and moves as the log says.\n");
        return;
    }
    buffer_printf(out, ", with velocity %s.\n", speech_vector(speech, course->velocity, flat));
    if (!vec_is_zero(course->accel)) {
        buffer_printf(out, "  It accelerates at %s.\n", speech_vector(speech, course->accel, flat));
    }
    if (course->turn != 0) {
        buffer_printf(out, "  It turns %s at %s.\n",
                      course->turn > 0 ? "anticlockwise" : "clockwise",
                      turn_rate_of(speech, course->turn));
    }
    if (weave.amplitude != 0) {
        buffer_printf(out, "  It weaves %s to each side, once every %s.\n",
                      speech_length(speech, fabs(weave.amplitude)),
                      speech_time(speech, weave.period));
    }
}

static void write_rules(const Speech *speech, const Chase *chase, Buffer *out) {
    const ChaseOptions *rules = &chase->scenario->chase;
    const aim_problem *problem = &chase->scenario->problem;
    buffer_printf(out, "  The chasers re-aim every %s",
                  speech_amount(speech, rules->tick, MEASURE_TIME, TYPED_DIGITS));
    if (rules->turn_limit > 0) {
        buffer_printf(out, ", and turn at up to %s", turn_rate_of(speech, rules->turn_limit));
    }
    buffer_add(out, ".\n");
    if (!vec_is_zero(problem->shooter_velocity)) {
        buffer_printf(out, "  They start along the gun's velocity, at their own speed%s.\n",
                      rules->turn_limit > 0 ? "" : "; without --turn-limit that changes nothing");
    }
    double radius = problem->target_radius + problem->shot_radius;
    if (radius > 0) {
        buffer_printf(out, "  A catch is within %s of the target's centre.\n",
                      speech_length(speech, radius));
    }
}

static void write_chaser(const Speech *speech, const Chase *chase, const Chaser *chaser,
                         Buffer *out) {
    static const char *const endings[] = {[CHASE_GIVEN_UP] = "in a run of",
                                          [CHASE_AT_HORIZON] = "by the horizon of",
                                          [CHASE_AT_END_OF_LOG] = "before the log ends, at"};
    buffer_add(out, chaser->strategy == AIM_LEAD ? "  Leading (aim ahead):    "
                                                 : "  Following (aim at it):  ");
    if (chaser->caught) {
        buffer_printf(out, "caught at %s, after a path of %s.\n", speech_time(speech, chaser->time),
                      speech_length(speech, chaser->path_length));
    } else if (chaser->gaining) {
        buffer_printf(out, "not caught %s %s.\n    It is %s away and still gaining%s.\n",
                      endings[chase->ending], speech_time(speech, chaser->time),
                      speech_length(speech, chaser->closest),
                      chase->ending == CHASE_AT_END_OF_LOG ? "" : ": give a longer --horizon");
    } else {
        buffer_printf(out, "never caught %s %s.\n    The closest it comes is %s, at %s.\n",
                      endings[chase->ending], speech_time(speech, chaser->time),
                      speech_length(speech, chaser->closest),
                      speech_time(speech, chaser->closest_time));
    }
}

static void write_gain(const Speech *speech, const Chaser *follower, const Chaser *leader,
                       Buffer *out) {
    double later = fmax(follower->time, leader->time);
    double gain = fabs(follower->time - leader->time);
    if (gain > NO_GAIN * later) {
        buffer_printf(out, "  %s saves %s, or %.0f%%.\n",
                      leader->time < later ? "Leading" : "Following", speech_time(speech, gain),
                      100 * gain / later);
    }
    if (later > 0 && later < FEW_TICKS * speech->scenario->chase.tick) {
        buffer_add(out, "  That is only a few ticks: a shorter --tick gives a smoother chase.\n");
    }
}

void chase_summary_write(Arena *arena, const Chase *chase, Buffer *out) {
    Speech speech = {arena, chase->scenario, false};
    if (chase->scenario->log.count > 0) {
        write_log(&speech, &chase->quarry, out);
    }
    write_target(&speech, chase, out);
    write_rules(&speech, chase, out);
    for (size_t i = 0; i < chase->chasers.count; i += 2) {
        const Chaser *follower = &chase->chasers.items[i];
        const Chaser *leader = follower + 1;
        const ShotStudy *shot = follower->shot;
        buffer_printf(out, "\nAt %s",
                      speech_amount(&speech, shot->problem.speed, MEASURE_SPEED, 0));
        buffer_printf(out, "%s\n", shot->named ? arena_printf(arena, " (%s)", shot->name) : "");
        write_chaser(&speech, chase, follower, out);
        write_chaser(&speech, chase, leader, out);
        if (follower->caught && leader->caught) {
            write_gain(&speech, follower, leader, out);
        }
    }
}

void chase_json_write(Json *json, const Chase *chase) {
    json_open(json, NULL, '{');
    if (chase->scenario->log.count > 0) {
        json_open(json, "track", '{');
        json_log(json, &chase->scenario->log);
        json_number(json, "now", chase->scenario->log.scans[chase->quarry.start].time);
        json_close(json, '}');
    } else {
        json_null(json, "track");
    }
    json_number(json, "tick", chase->scenario->chase.tick);
    json_open(json, "chasers", '[');
    for (size_t i = 0; i < chase->chasers.count; i++) {
        const Chaser *chaser = &chase->chasers.items[i];
        json_open(json, NULL, '{');
        json_text(json, "name", chaser->shot->name);
        json_number(json, "speed", chaser->shot->problem.speed);
        json_text(json, "strategy", strategy_name(chaser->strategy));
        json_bool(json, "caught", chaser->caught);
        json_bool(json, "gaining", chaser->gaining);
        json_number_or_null(json, "time", chaser->caught, chaser->time);
        json_number(json, "path_length", chaser->path_length);
        json_number(json, "closest", chaser->closest);
        json_number(json, "closest_time", chaser->closest_time);
        json_number(json, "end_time", chaser->time);
        json_vector(json, "end_point", chaser_at(chaser, chaser->time));
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
}

void chase_table_add(const Chase *chase, double value, bool first, Buffer *out) {
    if (first) {
        escape_csv(out, chase->scenario->sweep.key);
        buffer_add(out, ",name,speed,strategy,caught,time,path_length,closest\n");
    }
    for (size_t i = 0; i < chase->chasers.count; i++) {
        const Chaser *chaser = &chase->chasers.items[i];
        buffer_printf(out, "%s,", number_exact(value).text);
        escape_csv(out, chaser->shot->name);
        buffer_printf(out, ",%s,%s,%d,%s,%s,%s\n", number_exact(chaser->shot->problem.speed).text,
                      strategy_name(chaser->strategy), chaser->caught,
                      chaser->caught ? number_exact(chaser->time).text : "",
                      number_exact(chaser->path_length).text, number_exact(chaser->closest).text);
    }
}
