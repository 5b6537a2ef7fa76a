#include "support/shell.h"

#include "base/buffer.h"
#include "base/text.h"

#include <cairo.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static Arena memory;
static const char *scratch;
static json_t *documents;

static int shell(const char *command) {
    pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

int scratch_enter(void **state) {
    (void)state;
    const char *temporary = getenv("TMPDIR");
    scratch = mkdtemp(arena_printf(&memory, "%s/aimplot-XXXXXX", temporary ? temporary : "/tmp"));
    const char *work = arena_printf(&memory, "%s/work", scratch);
    documents = json_array();
    return scratch == NULL || mkdir(work, 0777) != 0 || chdir(work) != 0;
}

int scratch_leave(void **state) {
    (void)state;
    int failed = chdir("/") != 0 || shell(arena_printf(&memory, "rm -rf '%s'", scratch)) != 0;
    json_decref(documents);
    arena_free(&memory);
    return failed;
}

static Run run_command(const char *command) {
    int status = shell(arena_printf(&memory,
                                    "PATH='" PROGRAM_FOLDER "':$PATH SOURCE='" SOURCE_FOLDER "'\n"
                                    "export SOURCE\n{ %s\n} </dev/null >../out 2>../err",
                                    command));
    return (Run){status, read_text("../out"), read_text("../err")};
}

#define COMMAND_FROM(format)                                                                       \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    const char *command = arena_vprintf(&memory, format, arguments);                               \
    va_end(arguments)

Run run(const char *format, ...) {
    COMMAND_FROM(format);
    return run_command(command);
}

static const char *output_of(const char *command) {
    Run done = run_command(command);
    if (done.status != 0) {
        fail_msg("%s\nexited with %d:\n%s%s", command, done.status, done.out, done.err);
    }
    return done.out;
}

const char *run_ok(const char *format, ...) {
    COMMAND_FROM(format);
    return output_of(command);
}

json_t *run_json(const char *format, ...) {
    COMMAND_FROM(format);
    json_error_t fault;
    json_t *root = json_loads(output_of(command), JSON_DECODE_INT_AS_REAL, &fault);
    if (root == NULL) {
        fail_msg("%s\ngave no JSON: %s", command, fault.text);
    }
    json_array_append_new(documents, root);
    return root;
}

void assert_fails(int status, const char *part, const char *format, ...) {
    COMMAND_FROM(format);
    Run done = run_command(command);
    bool one_message = strncmp(done.err, "aimplot: ", strlen("aimplot: ")) == 0 &&
                       strstr(done.err, "\naimplot: ") == NULL;
    if (done.status != status || *done.out != '\0' || !one_message || !strstr(done.err, part)) {
        fail_msg("%s\nshould exit with %d and say \"%s\", but gave %d:\n%s%s", command, status,
                 part, done.status, done.out, done.err);
    }
}

json_t *json_at(json_t *root, const char *path) {
    Texts steps = text_split(&memory, path, '.');
    for (size_t i = 0; i < steps.count; i++) {
        root = json_is_array(root) ? json_array_get(root, strtoul(steps.items[i], NULL, 10))
                                   : json_object_get(root, steps.items[i]);
    }
    if (root == NULL) {
        fail_msg("the JSON has no %s", path);
    }
    return root;
}

double number_at(json_t *root, const char *path) {
    json_t *member = json_at(root, path);
    if (!json_is_number(member)) {
        fail_msg("%s is no number", path);
    }
    return json_number_value(member);
}

void write_text(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

const char *read_text(const char *path) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        fail_msg("there is no file %s", path);
        return "";
    }
    Buffer content = {0};
    char chunk[4096];
    for (size_t got = 0; (got = fread(chunk, 1, sizeof chunk, file)) > 0;) {
        buffer_append(&content, chunk, got);
    }
    fclose(file);
    return buffer_finish(&content, &memory);
}

const char *files_here(void) {
    return output_of("LC_ALL=C ls -A");
}

Picture read_picture(const char *path) {
    cairo_surface_t *image = cairo_image_surface_create_from_png(path);
    assert_int_equal(cairo_surface_status(image), CAIRO_STATUS_SUCCESS);
    Picture picture = {cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)};
    size_t size = (size_t)picture.width * (size_t)picture.height * sizeof *picture.pixels;
    picture.pixels =
        memcpy(arena_alloc(&memory, size, 1), cairo_image_surface_get_data(image), size);
    cairo_surface_destroy(image);
    return picture;
}
