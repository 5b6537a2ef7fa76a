/* Solves a scenario that a test has written out. */
#ifndef TESTS_SOLVING_H
#define TESTS_SOLVING_H

#include "scenario/aim_text.h"
#include "study/study.h"
#include "support/check.h"

/* `text` is a scenario file with semicolons in place of line feeds. The test fails on a refusal. */
static inline void solve_lines(Arena *arena, const char *text, Scenario *scenario, Study *study) {
    char *file = arena_copy(arena, text, strlen(text));
    for (char *end = file; (end = strchr(end, ';')) != NULL;) {
        *end = '\n';
    }
    Settings typed = {0};
    Settings merged = {0};
    Texts warnings = {0};
    Error error = {0};
    if (!aim_text_read(arena, file, "test.aim", &typed, &warnings, &error) ||
        !settings_override(arena, &merged, &typed, &error) ||
        !scenario_build(arena, &merged, COMMAND_PLOT, scenario, &error) ||
        !study_make(arena, scenario, study, &error)) {
        fail_msg("%s: %s", text, error.message);
    }
}

#endif
