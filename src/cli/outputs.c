#include "cli/outputs.h"

#include "base/text.h"
#include "cli/console.h"
#include "output/file.h"

#include <string.h>

static const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

/* At its dot, or at the end of the path if it has none. */
static const char *extension_of(const char *path) {
    const char *dot = strrchr(base_name(path), '.');
    return dot != NULL ? dot : path + strlen(path);
}

static const char *companion_path(Arena *arena, const Output *output) {
    if (output->format == NULL || output->format->companion == NULL ||
        text_equal(output->path, "-")) {
        return NULL;
    }
    return arena_printf(arena, "%.*s.%s", (int)(extension_of(output->path) - output->path),
                        output->path, output->format->companion);
}

static Texts known_formats(Arena *arena, const char *own_formats) {
    Texts known = {0};
    for (size_t i = 0; i < format_count; i++) {
        *list_add(arena, &known) = formats[i].extension;
    }
    Texts own = own_formats != NULL ? text_split(arena, own_formats, ',') : (Texts){0};
    for (size_t i = 0; i < own.count; i++) {
        *list_add(arena, &known) = own.items[i];
    }
    return known;
}

static bool is_among(const Texts *texts, const char *text) {
    for (size_t i = 0; i < texts->count; i++) {
        if (text_equal(texts->items[i], text)) {
            return true;
        }
    }
    return false;
}

static bool choose_format(const Job *job, const Texts *known, Output *output) {
    Arena *arena = job->arena;
    const char *dotted = extension_of(output->path);
    const char *own = text_lowered(arena, dotted + (*dotted == '.'));
    const char *asked = job->scenario.run.format;
    asked = asked != NULL ? text_lowered(arena, asked) : NULL;
    const char *list = text_join(arena, known->items, known->count, " and ");
    if (asked != NULL && !is_among(known, asked)) {
        return refuse_setting(job->error, settings_find(&job->scenario.settings, "format"),
                              "the formats are %s.%s", list,
                              text_suggestion(arena, "", asked, known->items, known->count));
    }
    if (asked != NULL && job->scenario.run.outputs.count == 1 && is_among(known, own) &&
        !text_equal(own, asked)) {
        return refuse(job->error, "--format %s and -o %s disagree.\n  Example: -o figure.%s", asked,
                      output->path, asked);
    }
    output->extension = is_among(known, own) ? own : asked;
    if (output->extension == NULL) {
        return refuse(
            job->error,
            "-o %s: the extension must give the format, or --format must.%s\n"
            "  The formats are %s.\n  Example: -o figure.png, or -o - --format svg",
            output->path,
            *own != '\0' ? text_suggestion(arena, ".", own, known->items, known->count) : "", list);
    }
    output->format = format_named(output->extension);
    return true;
}

static bool check_destination(const Job *job, const Outputs *earlier, const char *path) {
    const RunOptions *run = &job->scenario.run;
    const char *log = job->scenario.track.path;
    bool streamed = text_equal(path, "-");
    for (size_t i = 0; i < earlier->count; i++) {
        if (text_equal(earlier->items[i].path, path)) {
            return refuse(job->error, "-o %s is given twice.\n  Example: -o a.png -o a.svg", path);
        }
    }
    if ((run->save_path != NULL && text_equal(run->save_path, path)) || (streamed && run->json)) {
        return refuse(job->error,
                      "-o %s and --%s would write to the same place.\n  Example: -o "
                      "figure.png",
                      path, streamed && run->json ? "json" : "save");
    }
    return streamed || log == NULL || !files_are_one(log, path) ||
           refuse(job->error, "-o %s would overwrite the log of --track.\n  Example: -o figure.csv",
                  path);
}

bool outputs_plan(const Job *job, const char *own_formats, Outputs *outputs) {
    const Texts *paths = &job->scenario.run.outputs;
    if (paths->count > MAX_OUTPUTS) {
        return refuse(job->error, "-o can be given at most %d times.", MAX_OUTPUTS);
    }
    Texts known = known_formats(job->arena, own_formats);
    *outputs = (Outputs){0};
    for (size_t i = 0; i < paths->count; i++) {
        Output output = {.path = paths->items[i]};
        if (!choose_format(job, &known, &output) || !check_destination(job, outputs, output.path)) {
            return false;
        }
        const char *companion = companion_path(job->arena, &output);
        if (companion != NULL && !check_destination(job, &(Outputs){0}, companion)) {
            return false;
        }
        *list_add(job->arena, outputs) = output;
    }
    return true;
}

static bool write_format(const Job *job, const Drawing *drawing, const Format *format,
                         const char *path) {
    bool by_gnuplot =
        format->encode_by_gnuplot != NULL && text_equal(job->scenario.picture.backend, "gnuplot");
    Buffer content = {0};
    bool written =
        (by_gnuplot ? format->encode_by_gnuplot : format->encode)(drawing, &content, job->error) &&
        file_put(path, &content, job->error);
    buffer_free(&content);
    return written;
}

static bool write_output(const Job *job, Drawing drawing, const Output *output) {
    const char *name = base_name(output->path);
    const char *companion = companion_path(job->arena, output);
    if (!text_equal(output->path, "-")) {
        drawing.stem = arena_copy(job->arena, name, (size_t)(extension_of(name) - name));
    }
    drawing.companion = companion != NULL ? base_name(companion) : NULL;
    return write_format(job, &drawing, output->format, output->path) &&
           (companion == NULL ||
            write_format(job, &drawing, format_named(output->format->companion), companion));
}

bool outputs_draw(const Job *job, const Figure *figure, const Outputs *outputs) {
    Fonts *fonts = fonts_open(job->error);
    if (fonts == NULL) {
        return false;
    }
    Scene scene = layout_figure(job->arena, figure, fonts_ruler(fonts), NULL);
    fonts_check_glyphs(fonts, job->arena, &scene);
    console_warn(&figure->warnings);
    console_warn(&scene.warnings);
    bool written = true;
    for (size_t i = 0; i < outputs->count && written; i++) {
        const Output *output = &outputs->items[i];
        written =
            output->format == NULL || write_output(job, (Drawing){figure, &scene, fonts}, output);
    }
    fonts_close(fonts);
    return written;
}
