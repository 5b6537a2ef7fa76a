#include "report/explain.h"
#include "base/path.h"
#include "base/text.h"
#include "cli/console.h"
#include "output/file.h"

typedef struct {
    const char *name, *extension;
    bool (*write)(const Document *document, Buffer *out);
} Language;

static const Language languages[] = {{"text", "txt", document_write_text},
                                     {"markdown", "md", document_write_markdown},
                                     {"latex", "tex", document_write_latex}};

/* By its name or its extension; NULL if there is none. */
static const Language *language_called(const char *word) {
    for (const Language *each = languages; each < languages + COUNT_OF(languages); each++) {
        if (text_equal_any_case(word, each->name) || text_equal_any_case(word, each->extension)) {
            return each;
        }
    }
    return NULL;
}

static bool check_format(const Job *job) {
    const char *asked = job->scenario.run.format;
    const char *const names[] = {languages[0].name, languages[1].name, languages[2].name};
    return asked == NULL || language_called(asked) != NULL ||
           refuse(job->error,
                  "--format %s: the formats are text, markdown and latex.%s\n"
                  "  Example: --format latex",
                  asked, text_suggestion(job->arena, "", asked, names, COUNT_OF(names)));
}

static bool choose_language(const Job *job, const char *path, const Language **language) {
    const RunOptions *run = &job->scenario.run;
    bool has_extension = *path_extension(path) != '\0';
    const Language *own = language_called(path_extension(path));
    const Language *asked = run->format != NULL ? language_called(run->format) : NULL;
    *language = own != NULL ? own : asked != NULL ? asked : &languages[0];
    if (has_extension && own == NULL && asked == NULL) {
        return refuse(job->error,
                      "-o %s: a worked solution is written to .txt, .md or .tex, unless --format "
                      "is given.\n  Example: -o solution.tex",
                      path);
    }
    return asked == NULL || asked == *language || run->outputs.count > 1 ||
           refuse(job->error, "--format %s and -o %s disagree.\n  Example: -o solution.%s",
                  run->format, path, asked->extension);
}

static bool write_solution(const Job *job, const Document *document, const char *path) {
    const Language *language = NULL;
    if (!choose_language(job, path, &language)) {
        return false;
    }
    Buffer text = {0};
    if (!language->write(document, &text)) {
        const char *warning = "pdflatex has no type for some characters of the names or units, so "
                              "they are written as numbers, such as [U+77E2].";
        console_warn(&(Texts){&warning, 1, 1});
    }
    if (language == &languages[0] && text_equal(path, "-")) {
        return console_print(&text, job->error);
    }
    bool written = file_put(path, &text, job->error);
    buffer_free(&text);
    return written;
}

static bool explain(Job *job) {
    Texts paths = job->scenario.run.outputs;
    if (paths.count == 0) {
        *list_add(job->arena, &paths) = "-";
    }
    Study study;
    if (!check_format(job) || !study_make(job->arena, &job->scenario, &study, job->error)) {
        return false;
    }
    Document document = explain_study(job->arena, &study);
    for (size_t i = 0; i < paths.count; i++) {
        if (!write_solution(job, &document, paths.items[i])) {
            return false;
        }
    }
    return true;
}

const CommandInfo explain_command = {
    .name = "explain",
    .id = COMMAND_EXPLAIN,
    .usage = "[FILE.aim] [options] [--format text|markdown|latex] [-o OUT]",
    .purpose = "work the solution step by step, by the quadratic and by the triangle",
    .examples = "explain --target 8,6 --velocity -5,0 --shot 3.4\n"
                "explain --preset passing --format markdown\n"
                "explain --target 200,0 --gravity 0,-9.8 --shot 50 -o solution.tex",
    .reads_scenario = true,
    .run = explain,
};
