#include "report/study_json.h"

#include "core/vec.h"
#include "scenario/vector.h"
#include "study/tracking.h"

void json_vector(Json *json, const char *key, aim_vec vector) {
    json_numbers(json, key, (double[]){vector.x, vector.y, vector.z}, 3);
}

static const char *reason_name(aim_reason reason) {
    static const char *const names[] = {[AIM_NO_MISS] = "",
                                        [AIM_PASSES_WIDE] = "passes-wide",
                                        [AIM_OUTRUNS] = "outruns",
                                        [AIM_BEYOND_HORIZON] = "beyond-horizon",
                                        [AIM_OUT_OF_REACH] = "out-of-reach",
                                        [AIM_INSIDE_BARREL] = "inside-barrel",
                                        [AIM_BEYOND_NUMBERS] = "too-late",
                                        [AIM_UNDECIDED] = "undecided"};
    return names[reason];
}

static const char *ending_name(aim_ending ending) {
    static const char *const names[] = {[AIM_COMPLETE] = "complete",
                                        [AIM_MORE_HITS] = "hit-limit",
                                        [AIM_TOO_LATE] = "too-late",
                                        [AIM_GAVE_UP] = "gave-up"};
    return names[ending];
}

static void write_aim(Json *json, aim_vec aim) {
    if (vec_is_zero(aim)) {
        json_null(json, "aim");
    } else {
        json_vector(json, "aim", aim);
    }
    json_number_or_null(json, "bearing", !vec_is_zero(aim), vector_bearing(aim));
}

static void write_contact(Json *json, aim_contact contact) {
    if (!contact.touches) {
        json_null(json, "contact");
        return;
    }
    json_open(json, "contact", '{');
    json_number(json, "time", contact.time);
    json_vector(json, "point", contact.point);
    json_close(json, '}');
}

static void write_hit(Json *json, const Hit *hit) {
    json_open(json, NULL, '{');
    json_text(json, "tag", hit->tag);
    json_number(json, "time", hit->at.time);
    json_number(json, "flight", hit->at.flight);
    json_number(json, "distance", hit->at.distance);
    json_vector(json, "point", hit->at.point);
    write_aim(json, hit->at.aim);
    json_number_or_null(json, "lead", hit->has_aim, hit->lead);
    json_bool(json, "grazing", hit->at.grazing);
    json_text(json, "arc", hit->arc == ARC_NONE ? NULL : hit->arc == ARC_LOW ? "low" : "high");
    write_contact(json, hit->at.contact);
    json_close(json, '}');
}

static void write_miss(Json *json, const aim_miss *miss) {
    json_open(json, "miss", '{');
    json_text(json, "reason", reason_name(miss->reason));
    write_contact(json, miss->contact);
    json_open(json, "nearest", '{');
    json_number_or_null(json, "time", miss->has_time, miss->time);
    json_number(json, "gap", miss->gap);
    write_aim(json, miss->aim);
    json_close(json, '}');
    json_close(json, '}');
}

static void write_outcome(Json *json, const Outcome *outcome) {
    if (!outcome->known) {
        json_null(json, "outcome");
        return;
    }
    json_open(json, "outcome", '{');
    json_number(json, "time", outcome->time);
    json_number(json, "gap", outcome->gap);
    json_vector(json, "shot", outcome->shot);
    json_vector(json, "target", outcome->target);
    json_close(json, '}');
}

void json_log(Json *json, const TrackLog *log) {
    json_text(json, "columns", log->columns);
    json_number(json, "scans", (double)log->count);
    json_number(json, "lost", (double)log->lost);
}

static void write_track(Json *json, const Study *study) {
    const TrackLog *log = &study->scenario->log;
    const Tracking *tracking = &study->tracking;
    if (tracking->fitted == 0) {
        json_null(json, "track");
        return;
    }
    json_open(json, "track", '{');
    json_log(json, log);
    json_number(json, "now", log->scans[tracking->now].time);
    json_text(json, "model", model_name(tracking->model));
    json_number(json, "fitted", (double)tracking->fitted);
    json_number(json, "rms_error", tracking->estimate.rms_error);
    json_number(json, "worst_error", tracking->estimate.worst_error);
    json_close(json, '}');
}

static void write_shot(Json *json, const ShotStudy *shot) {
    json_open(json, NULL, '{');
    json_text(json, "name", shot->name);
    json_number(json, "speed", shot->problem.speed);
    json_open(json, "hits", '[');
    for (size_t i = 0; i < shot->hit_count; i++) {
        write_hit(json, &shot->hits[i]);
    }
    json_close(json, ']');
    if (shot->hit_count == 0) {
        write_miss(json, &shot->miss);
    } else {
        json_null(json, "miss");
    }
    json_text(json, "search", ending_name(shot->result.ending));
    json_number_or_null(json, "searched_to", shot->result.ending == AIM_GAVE_UP,
                        shot->result.searched_to);
    write_outcome(json, &shot->outcome);
    json_close(json, '}');
}

void study_json_write(Json *json, const char *key, const Study *study) {
    json_open(json, key, '{');
    json_open(json, "target", '{');
    json_vector(json, "position", study->problem.target);
    json_vector(json, "velocity", study->problem.velocity);
    json_vector(json, "accel", study->problem.accel);
    json_number(json, "turn", to_degrees(study->problem.turn));
    json_close(json, '}');
    write_track(json, study);

    json_open(json, "closest", '{');
    json_number(json, "time", study->closest.time);
    json_number(json, "distance", study->closest.distance);
    json_close(json, '}');

    json_open(json, "slowest", '{');
    json_number_or_null(json, "speed", study->slowest.exists, study->slowest.speed);
    json_number_or_null(json, "time", study->slowest.has_time, study->slowest.time);
    json_close(json, '}');

    json_open(json, "shots", '[');
    for (size_t i = 0; i < study->shot_count; i++) {
        write_shot(json, &study->shots[i]);
    }
    json_close(json, ']');
    json_close(json, '}');
}
