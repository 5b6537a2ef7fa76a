#include "report/replay_report.h"

#include "report/study_json.h"
#include "report/summary_log.h"
#include "report/table.h"
#include "study/tracking.h"

enum { SCORE_COLUMNS = 5, MOST_MISSES_UNDER = 90 };

static void add_cell(const Speech *speech, Texts *cells, const char *text) {
    *list_add(speech->arena, cells) = text;
}

static const char *rate_of(const Speech *speech, const Volley *volley, Predictor predictor) {
    return arena_printf(speech->arena, "%.0f%%", whole_hit_rate(volley, predictor));
}

static void write_rules(const Speech *speech, const Replay *replay, Buffer *out) {
    const Scenario *scenario = replay->scenario;
    buffer_printf(out,
                  "  Each predictor fires at every scan from the third, and sees no later one.\n"
                  "  The linear one fits the last %zu scans, and the curved ones the last %zu.\n",
                  scans_wanted(scenario, AIM_LINEAR), scans_wanted(scenario, AIM_TURNING));
    buffer_printf(out, "  A shot hits if it passes within %s of the target's centre.\n",
                  speech_amount(speech, replay->radius, MEASURE_LENGTH, 6));
    if (replay->radius_is_assumed) {
        buffer_add(out, "  That is assumed, as about 2% of the range: give --target-radius for "
                        "the true size.\n");
    }
}

static void write_scores(const Speech *speech, const Volley *volley, Buffer *out) {
    static const char *const headings[SCORE_COLUMNS] = {"Predictor", "Hits", "Hit rate",
                                                        "Median gap", "9 in 10 within"};
    Texts cells = {0};
    for (size_t i = 0; i < SCORE_COLUMNS; i++) {
        add_cell(speech, &cells, headings[i]);
    }
    for (Predictor each = 0; each < PREDICTOR_COUNT; each++) {
        const Score *score = &volley->scores[each];
        add_cell(speech, &cells, predictor_title(each));
        add_cell(speech, &cells, arena_printf(speech->arena, "%zu", score->hits));
        add_cell(speech, &cells, rate_of(speech, volley, each));
        add_cell(speech, &cells, speech_length(speech, median_gap(volley, each)));
        add_cell(speech, &cells, speech_length(speech, score->gaps[MOST_MISSES_UNDER]));
    }
    table_write(&cells, SCORE_COLUMNS, out);
}

static void write_no_intercept(const Replay *replay, const Volley *volley, Buffer *out) {
    bool any = false;
    for (Predictor each = 0; each < PREDICTOR_COUNT; each++) {
        if (volley->no_intercept[each] == 0) {
            continue;
        }
        if (!any) {
            buffer_add(out, "  Where a predictor saw no intercept, it fired its nearest miss:\n");
        }
        any = true;
        buffer_printf(out, "    %s, at %zu of %zu scans\n", predictor_title(each),
                      volley->no_intercept[each], replay->chances);
    }
}

static void write_volley(const Speech *speech, const Replay *replay, size_t index, Buffer *out) {
    const Shot *shot = &replay->scenario->shots.items[index];
    const Volley *volley = &replay->volleys[index];
    buffer_printf(out, "\nShots of %s", speech_amount(speech, volley->speed, MEASURE_SPEED, 6));
    if (shot->named) {
        buffer_printf(out, " (%s)", shot->name);
    }
    if (volley->shots == 0) {
        buffer_add(out, ": the log ends before any gets to the target\n");
        write_no_intercept(replay, volley, out);
        return;
    }
    if (volley->scores[volley->best].hits == 0) {
        buffer_add(out, ": no predictor hits\n");
    } else {
        buffer_printf(out, ": %s is best\n", predictor_title(volley->best));
    }
    write_scores(speech, volley, out);
    buffer_printf(out, "  Each fired the same %zu shot%s.", volley->shots,
                  volley->shots > 1 ? "s" : "");
    if (volley->shots < replay->chances) {
        buffer_printf(out, " The log ends too soon to score %zu more.",
                      replay->chances - volley->shots);
    }
    buffer_add(out, "\n");
    write_no_intercept(replay, volley, out);
}

static void write_sweep(const Speech *speech, const Replay *replay, Buffer *out) {
    Texts cells = {0};
    add_cell(speech, &cells, "Speed");
    add_cell(speech, &cells, "Shots");
    for (Predictor each = 0; each < PREDICTOR_COUNT; each++) {
        add_cell(speech, &cells, predictor_title(each));
    }
    for (size_t i = replay->sweep.count; i-- > 0;) {
        const Volley *volley = &replay->sweep.items[i];
        add_cell(speech, &cells, speech_amount(speech, volley->speed, MEASURE_SPEED, 0));
        add_cell(speech, &cells, arena_printf(speech->arena, "%zu", volley->shots));
        for (Predictor each = 0; each < PREDICTOR_COUNT; each++) {
            add_cell(speech, &cells, rate_of(speech, volley, each));
        }
    }
    buffer_add(out, "\nHit rate as shots get slower\n");
    table_write(&cells, 2 + PREDICTOR_COUNT, out);
    if (replay->sweep_chances < replay->chances) {
        buffer_printf(out, "  These are fired at %zu scans, spread evenly through the log.\n",
                      replay->sweep_chances);
    }
}

void replay_summary_write(Arena *arena, const Replay *replay, Buffer *out) {
    Speech speech = {arena, replay->scenario, false};
    summary_log(&speech, out);
    write_rules(&speech, replay, out);
    for (size_t i = 0; i < replay->scenario->shots.count; i++) {
        write_volley(&speech, replay, i, out);
    }
    if (replay->sweep.count > 0) {
        write_sweep(&speech, replay, out);
    }
}

static void write_predictors(Json *json, const Volley *volley, const char *name) {
    for (Predictor each = 0; each < PREDICTOR_COUNT; each++) {
        json_open(json, NULL, '{');
        json_text(json, "model", predictor_key(each));
        json_text(json, "name", name);
        json_number(json, "speed", volley->speed);
        json_number(json, "shots", (double)volley->shots);
        json_number(json, "hits", (double)volley->scores[each].hits);
        json_number(json, "no_intercept", (double)volley->no_intercept[each]);
        json_number_or_null(json, "median_gap", volley->shots > 0, median_gap(volley, each));
        json_bool(json, "best", volley->shots > 0 && each == volley->best);
        json_close(json, '}');
    }
}

void replay_json_write(Json *json, const Replay *replay) {
    const Scenario *scenario = replay->scenario;
    json_open(json, NULL, '{');
    json_open(json, "track", '{');
    json_log(json, &scenario->log);
    json_close(json, '}');
    json_number(json, "radius", replay->radius);
    json_bool(json, "radius_assumed", replay->radius_is_assumed);
    json_open(json, "predictors", '[');
    for (size_t i = 0; i < scenario->shots.count; i++) {
        write_predictors(json, &replay->volleys[i], scenario->shots.items[i].name);
    }
    json_close(json, ']');
    json_open(json, "sweep", '[');
    for (size_t i = 0; i < replay->sweep.count; i++) {
        write_predictors(json, &replay->sweep.items[i], NULL);
    }
    json_close(json, ']');
    json_close(json, '}');
}
