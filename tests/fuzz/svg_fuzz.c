/* The whole way from a scenario's text to its summary and its SVG, in the views that it names. */
#include "fuzz/fuzz.h"
#include "layout/layout.h"
#include "output/svg.h"
#include "report/summary.h"
#include "scenario/aim_text.h"
#include "views/views.h"

static double fixed_width(void *context, const char *text, double size, bool bold) {
    (void)context;
    return (double)utf8_length(text) * size * (bold ? 0.6 : 0.55);
}

/* Whatever log the scenario names, it gets this one. */
static void lend_log(Scenario *scenario) {
    static aim_scan scans[] = {{0, {12, 4, 0}},     {0.5, {10, 5, 0}}, {1, {8, 5.5, 0}},
                               {1.25, {7, 5.6, 0}}, {2, {4, 5, 0.5}},  {3, {1, 3, 1}}};
    if (scenario->track.path != NULL) {
        scenario->log = (TrackLog){.scans = scans,
                                   .count = COUNT_OF(scans),
                                   .source = "log",
                                   .columns = "time column 1, x column 2, y column 3",
                                   .first_line = 1,
                                   .last_line = COUNT_OF(scans)};
    }
}

/* printf's words for what is no number may appear only where the user wrote them. */
static void require_clean(const Buffer *output, const char *lowered_input) {
    static const char *const words[] = {"nan", "inf"};
    const char *text = buffer_text(output);
    require(utf8_is_printable(text));
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        for (const char *at = text; (at = strstr(at, words[i])) != NULL; at++) {
            bool in_a_word =
                (at > text && at[-1] >= 'a' && at[-1] <= 'z') || (at[3] >= 'a' && at[3] <= 'z');
            require(in_a_word || strstr(lowered_input, words[i]) != NULL);
        }
    }
}

static bool draw(Arena *arena, const Scenario *scenario, const char *input, Error *error) {
    Study study;
    Figure figure;
    if (!study_make(arena, scenario, &study, error) ||
        !figure_of_study(arena, &study, NULL, &figure, error)) {
        return false;
    }
    Scene scene = layout_figure(arena, &figure, (TextRuler){fixed_width, NULL}, NULL);
    Buffer output = {0};
    summary_write(arena, &study, &output);
    svg_write(&scene, &output);
    require_clean(&output, text_lowered(arena, input));
    buffer_free(&output);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Error error = {0};
    Settings settings = {0};
    Settings merged = {0};
    Texts warnings = {0};
    Scenario scenario = {0};
    const char *text = fuzz_text(&arena, data, size);
    bool built = aim_text_read(&arena, text, "input", &settings, &warnings, &error) &&
                 settings_override(&arena, &merged, &settings, &error) &&
                 scenario_build(&arena, &merged, COMMAND_PLOT, &scenario, &error);
    lend_log(&scenario);
    require_answer(built && draw(&arena, &scenario, text, &error), &error);
    arena_free(&arena);
    return 0;
}
