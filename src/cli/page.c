#include "cli/page.h"

#include "base/escape.h"
#include "base/number.h"
#include "base/text.h"
#include "cli/console.h"
#include "cli/storyboard.h"
#include "core/vec.h"
#include "output/file.h"
#include "output/inline_figure.h"
#include "report/summary_html.h"
#include "scenario/aim_text.h"
#include "scenario/vector.h"
#include "views/views.h"

#include <string.h>

#define OPENING_VIEWS "paths,distance"
#define SLOT_MARK "@@"

/* In bytes: small enough to mail. */
enum { LARGEST_PAGE = 399999 };

/* The page with its style, scripts and module, and with slots such as @@title@@. */
#ifdef WITH_PAGE
extern const unsigned char page_template[];
#else
static const unsigned char page_template[] = "";
#endif

/* What the page shows before its script runs, and what that script starts from. */
typedef struct {
    Scenario scenario;
    Study study;
    const char *title;  /* or NULL */
    const char *figure; /* SVG; empty until it is drawn */
} Opening;

/* The page reads no files, so it gets the motion that was fitted to the log. */
static Settings fitted_target(Arena *arena, const aim_problem *problem) {
    Settings target = {0};
    settings_add(arena, &target, "target", vector_typed(arena, problem->target));
    settings_add(arena, &target, "velocity", vector_typed(arena, problem->velocity));
    if (!vec_is_zero(problem->accel)) {
        settings_add(arena, &target, "accel", vector_typed(arena, problem->accel));
    }
    if (problem->turn != 0) {
        settings_add(arena, &target, "turn",
                     arena_printf(arena, "%s", number_exact(to_degrees(problem->turn)).text));
    }
    return target;
}

static bool opening_solve(const Job *job, const Study *study, Opening *opening) {
    Arena *arena = job->arena;
    Settings settings = job->scenario.settings;
    Settings changes =
        job->scenario.track.path != NULL ? fitted_target(arena, &study->problem) : (Settings){0};
    if (!scenario_has(&job->scenario, "view")) {
        settings_add(arena, &changes, "view", OPENING_VIEWS);
    }
    return settings_override(arena, &settings, &changes, job->error) &&
           scenario_build(arena, &settings, COMMAND_PLOT, &opening->scenario, job->error) &&
           study_make(arena, &opening->scenario, &opening->study, job->error);
}

static void fill_slot(Arena *arena, const Opening *opening, const char *slot, Buffer *out) {
    if (text_equal(slot, "title")) {
        const char *title = opening->title;
        escape_xml(out, title != NULL && *title != '\0' ? title : "aimplot");
    } else if (text_equal(slot, "theme")) {
        escape_xml(out, opening->scenario.picture.theme);
    } else if (text_equal(slot, "figure")) {
        buffer_add(out, opening->figure);
    } else if (text_equal(slot, "summary")) {
        summary_write_html(arena, &opening->study, out);
    } else if (text_equal(slot, "scenario")) {
        Buffer file = {0};
        aim_text_write(&opening->scenario.settings, &file);
        escape_json(out, buffer_text(&file));
        buffer_free(&file);
    }
}

/* In one pass, so that users' text is never searched for slots. */
static void fill_template(Arena *arena, const Opening *opening, Buffer *out) {
    const char *rest = (const char *)page_template;
    bool in_slot = false;
    for (const char *mark; (mark = strstr(rest, SLOT_MARK)) != NULL; in_slot = !in_slot) {
        size_t length = (size_t)(mark - rest);
        if (in_slot) {
            fill_slot(arena, opening, arena_copy(arena, rest, length), out);
        } else {
            buffer_append(out, rest, length);
        }
        rest = mark + strlen(SLOT_MARK);
    }
    buffer_add(out, rest);
}

static size_t room_for_figure(Arena *arena, const Opening *opening) {
    Buffer rest = {0};
    fill_template(arena, opening, &rest);
    size_t room = rest.length < LARGEST_PAGE ? LARGEST_PAGE - rest.length : 0;
    buffer_free(&rest);
    return room;
}

static bool opening_draw(const Job *job, Opening *opening) {
    Arena *arena = job->arena;
    Figure figure;
    if (!figure_of_study(arena, &opening->study, NULL, &figure, job->error)) {
        return false;
    }
    Fonts *fonts = fonts_open(job->error);
    if (fonts == NULL) {
        return false;
    }
    opening->title = figure.title;
    Scene scene = layout_figure(arena, &figure, fonts_ruler(fonts), NULL);
    Buffer svg = {0};
    bool drawn =
        inline_figure_write(&scene, fonts, room_for_figure(arena, opening), &svg, job->error);
    opening->figure = buffer_finish(&svg, arena);
    fonts_close(fonts);
    return drawn;
}

static void warn_of_frames(const Job *job, const char *path) {
    Texts warnings = {0};
    *list_add(job->arena, &warnings) = arena_printf(
        job->arena,
        "-o %s has sliders in place of frames: --vary, --animate and --steps do not change it",
        path);
    console_warn(&warnings);
}

static bool page_write(const Job *job, const Study *study, const char *path) {
    if (page_template[0] == '\0') {
        return failure(job->error,
                       "-o %s: this aimplot was built without the interactive page.\n"
                       "  It needs clang, lld, wasi-libc and libclang-rt-dev-wasm32: install them, "
                       "and build again with -Dweb=enabled.",
                       path);
    }
    if (wants_frames(&job->scenario)) {
        warn_of_frames(job, path);
    }
    Opening opening = {.figure = ""};
    if (!opening_solve(job, study, &opening) || !opening_draw(job, &opening)) {
        return false;
    }
    Buffer page = {0};
    fill_template(job->arena, &opening, &page);
    bool written = file_put(path, &page, job->error);
    buffer_free(&page);
    return written;
}

bool pages_write(const Job *job, const Study *study, const Outputs *outputs) {
    for (size_t i = 0; i < outputs->count; i++) {
        const Output *output = &outputs->items[i];
        if (text_equal(output->extension, "html") && !page_write(job, study, output->path)) {
            return false;
        }
    }
    return true;
}
