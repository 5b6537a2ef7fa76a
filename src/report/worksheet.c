#include "report/worksheet.h"

#include "base/text.h"
#include "report/notation.h"
#include "report/study_json.h"

#include <stdlib.h>

typedef struct {
    const char *target, *gun, *shot;
    const char *moves; /* what the target does */
    const char *fires; /* what the gun does, up to the shot's speed */
    const char *asks;
    const char *units;
} Story;

static const Story stories[] = {
    {"drone", "launcher", "net", "flies", "fires a net now, at",
     "Can the net catch the drone? If so, when, and with what aim?", "m,s"},
    {"yacht", "harbour", "pilot boat", "sails", "sends out a pilot boat now, at",
     "Can the boat meet the yacht? If it can, find the time and the direction to steer.", "km,h"},
    {"comet", "space station", "probe", "drifts", "launches a probe now, at",
     "Decide whether the probe can reach the comet and, if so, when and in which direction.",
     "km,s"},
    {"toy car", "chute", "marble", "rolls", "lets a marble go now, at",
     "Is there a direction in which the marble hits the car? If so, give it, and the time.",
     "cm,s"},
    {"pirate ship", "turret", "torpedo", "moves", "fires a torpedo now, at",
     "Can the torpedo hit? If it can, say when, and where the turret must point.", "m,s"},
    {"skater", "player", "puck", "glides", "passes a puck now, at",
     "Can the pass reach the skater? If so, when, and which way must it go?", "m,s"},
    {"runaway robot", "base", "rescue rover", "drives", "sends a rescue rover now, at",
     "Can the rover meet the robot? If it can, find when, and the direction to take.", "km,h"}};

/* "8 m east and 6 m north". */
static const char *compass_words(const Notation *notation, Pair pair, Measure measure) {
    const char *unit = prose_unit(notation, measure);
    const char *across =
        arena_printf(notation->arena, "%d%s %s", abs(pair.x), unit, pair.x > 0 ? "east" : "west");
    const char *up =
        arena_printf(notation->arena, "%d%s %s", abs(pair.y), unit, pair.y > 0 ? "north" : "south");
    return pair.y == 0   ? across
           : pair.x == 0 ? up
                         : arena_printf(notation->arena, "%s and %s", across, up);
}

static const char *vector_words(const Notation *notation, aim_vec vector, Measure measure) {
    return arena_printf(notation->arena, "$%s$%s", math_vector(notation, real_vec_typed(vector)),
                        prose_unit(notation, measure));
}

static const char *wording_of(Arena *arena, const Question *question, const Story *story) {
    const Exercise *exercise = &question->exercise;
    const aim_problem *problem = &question->study.problem;
    Notation notation = notation_for(arena, &question->study, NULL);
    Buffer text = {0};
    /* Space has no north. */
    if (exercise->by_compass && !text_equal(story->target, "comet")) {
        buffer_printf(&text, "A %s is %s of a %s, and %s at a steady %s. The %s", story->target,
                      compass_words(&notation, exercise->target, MEASURE_LENGTH), story->gun,
                      story->moves, compass_words(&notation, exercise->velocity, MEASURE_SPEED),
                      story->gun);
    } else {
        buffer_printf(
            &text, "A %s is at %s and %s with a steady velocity of %s. A %s at the origin",
            story->target, vector_words(&notation, problem->target, MEASURE_LENGTH), story->moves,
            vector_words(&notation, problem->velocity, MEASURE_SPEED), story->gun);
    }
    buffer_printf(&text, " %s %d%s. %s", story->fires, exercise->speed,
                  prose_unit(&notation, MEASURE_SPEED), story->asks);
    return block_text(arena, &(Block){BLOCK_PARAGRAPH, buffer_finish(&text, arena)});
}

/* As a teacher would type it, so that the key shows what aimplot plot does. */
static Settings settings_of(Arena *arena, const Scenario *request, const Exercise *exercise,
                            const Story *story) {
    const char *const pairs[][2] = {
        {"target", arena_printf(arena, "%d,%d", exercise->target.x, exercise->target.y)},
        {"velocity", arena_printf(arena, "%d,%d", exercise->velocity.x, exercise->velocity.y)},
        {"shot",
         arena_printf(arena, "%s=%d", text_capitalised(arena, story->shot), exercise->speed)},
        {"label", arena_printf(arena, "target=%s", text_capitalised(arena, story->target))},
        {"units", story->units},
        {"decimal-comma", request->decimal_comma ? "yes" : "no"},
        {"mark", "none"}};
    Settings settings = {0};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        settings_add(arena, &settings, pairs[i][0], pairs[i][1]);
    }
    return settings;
}

bool worksheet_make(Arena *arena, const Scenario *request, Worksheet *worksheet, Error *error) {
    const WorksheetOptions *asked = &request->worksheet;
    size_t count = (size_t)asked->count;
    const Exercise *exercises = exercises_make(arena, count, (uint64_t)asked->seed, &asked->kinds);
    *worksheet = (Worksheet){request, arena_alloc(arena, count, sizeof(Question)), count};
    for (size_t i = 0; i < count; i++) {
        const Story *story = &stories[exercises[i].story % COUNT_OF(stories)];
        Settings settings = settings_of(arena, request, &exercises[i], story);
        Question *question = &worksheet->questions[i];
        *question = (Question){exercises[i], .gun = story->gun};
        if (!scenario_build(arena, &settings, COMMAND_PLOT, &question->scenario, error) ||
            !study_make(arena, &question->scenario, &question->study, error)) {
            return false;
        }
        question->text = wording_of(arena, question, story);
    }
    return true;
}

static void write_question(Json *json, const Question *question) {
    const ShotStudy *shot = question->study.shots;
    double times[MAX_HITS];
    for (size_t i = 0; i < shot->hit_count; i++) {
        times[i] = shot->hits[i].at.time;
    }
    json_open(json, NULL, '{');
    json_vector(json, "target", shot->problem.target);
    json_vector(json, "velocity", shot->problem.velocity);
    json_number(json, "shot", shot->problem.speed);
    json_numbers(json, "hits", times, shot->hit_count);
    json_text(json, "kind", question->exercise.kind);
    json_text(json, "text", question->text);
    json_close(json, '}');
}

void worksheet_write_json(const Worksheet *worksheet, Buffer *out) {
    Json json = {.out = out};
    json_open(&json, NULL, '{');
    json_open(&json, "problems", '[');
    for (size_t i = 0; i < worksheet->count; i++) {
        write_question(&json, &worksheet->questions[i]);
    }
    json_close(&json, ']');
    json_close(&json, '}');
}
