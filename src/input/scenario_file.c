#include "input/scenario_file.h"

#include "base/limits.h"
#include "base/text.h"
#include "scenario/aim_text.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool read_bytes(const char *path, Buffer *bytes, Error *error) {
    FILE *file = text_equal(path, "-") ? stdin : fopen(path, "rb");
    if (file == NULL) {
        return refuse(error, "cannot read the scenario file %s: %s.", path, strerror(errno));
    }
    char *room = buffer_reserve(bytes, MAX_SCENARIO_BYTES + 1);
    bytes->length = fread(room, 1, MAX_SCENARIO_BYTES + 1, file);
    room[bytes->length] = '\0';
    int cause = ferror(file) ? errno : 0;
    if (file != stdin) {
        fclose(file);
    }
    if (cause != 0) {
        return refuse(error, "cannot read the scenario file %s: %s.", path, strerror(cause));
    }
    return bytes->length <= MAX_SCENARIO_BYTES ||
           refuse(error, "%s is too large for a scenario file: the limit is %d bytes.", path,
                  MAX_SCENARIO_BYTES);
}

/* Windows tools write UTF-16, which its byte-order mark announces. NULL if it is not text. */
static const char *as_utf8(Arena *arena, const Buffer *bytes) {
    const char *text = buffer_text(bytes);
    if (strncmp(text, "\xff\xfe", 2) != 0 && strncmp(text, "\xfe\xff", 2) != 0) {
        return strlen(text) == bytes->length ? text : NULL;
    }
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1) {
        return NULL;
    }
    char *from = bytes->bytes;
    size_t left = bytes->length;
    size_t room = 2 * left;
    char *converted = arena_alloc(arena, room + 1, 1);
    char *to = converted;
    iconv(converter, &from, &left, &to, &room);
    iconv_close(converter);
    return left == 0 && converted + strlen(converted) == to ? converted : NULL;
}

/* With its closing slash; empty for a bare name. */
static const char *folder_of(Arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    return arena_copy(arena, path, slash != NULL ? (size_t)(slash - path) + 1 : 0);
}

static bool is_relative_log(const Setting *setting) {
    return text_equal(setting->option->key, "track") && setting->text[0] != '/' &&
           setting->text[0] != '\0' && !text_equal(setting->text, "-");
}

bool scenario_file_read(Arena *arena, const char *path, Settings *settings, Texts *warnings,
                        Error *error) {
    Buffer bytes = {0};
    bool read = read_bytes(path, &bytes, error);
    const char *text = read ? as_utf8(arena, &bytes) : NULL;
    if (read && text == NULL) {
        read = refuse(error, "%s is not UTF-8 text.\n  A scenario file has lines like target = 8,6",
                      path);
    }
    read = read && aim_text_read(arena, text, path, settings, warnings, error);
    buffer_free(&bytes);
    for (size_t i = 0; i < settings->count; i++) {
        Setting *setting = &settings->items[i];
        if (is_relative_log(setting)) {
            setting->text = arena_printf(arena, "%s%s", folder_of(arena, path), setting->text);
        }
    }
    return read;
}

/* The way from one absolute folder, which ends in a slash, to an absolute path. */
static const char *relative_path(Arena *arena, const char *folder, const char *path) {
    size_t shared = 0;
    for (size_t i = 0; folder[i] != '\0' && folder[i] == path[i]; i++) {
        shared = folder[i] == '/' ? i + 1 : shared;
    }
    Buffer way = {0};
    for (const char *c = folder + shared; *c != '\0'; c++) {
        buffer_add(&way, *c == '/' ? "../" : "");
    }
    buffer_add(&way, path + shared);
    return buffer_finish(&way, arena);
}

static bool point_log_from(Arena *arena, Setting *log, const char *path, Error *error) {
    char *folder = realpath(arena_printf(arena, "%s.", folder_of(arena, path)), NULL);
    char *absolute = folder != NULL ? realpath(log->text, NULL) : NULL;
    bool found = absolute != NULL || failure(error, "cannot write %s: %s.", path, strerror(errno));
    if (found) {
        const char *slash = text_equal(folder, "/") ? "" : "/";
        log->text = relative_path(arena, arena_printf(arena, "%s%s", folder, slash), absolute);
    }
    free(folder);
    free(absolute);
    return found;
}

bool scenario_file_text(Arena *arena, const Settings *settings, const char *path, Buffer *out,
                        Error *error) {
    Settings saved = {0};
    for (size_t i = 0; i < settings->count; i++) {
        Setting *setting = list_add(arena, &saved);
        *setting = settings->items[i];
        if (is_relative_log(setting) && !point_log_from(arena, setting, path, error)) {
            return false;
        }
    }
    aim_text_write(&saved, out);
    return true;
}
