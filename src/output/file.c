#include "output/file.h"

#include "base/path.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct OutFile {
    OutFile *older;
    const char *name;      /* as the user gave it */
    const char *path;      /* with links followed */
    const char *temporary; /* NULL once in place, and for a file that is written directly */
    int descriptor;
};

static const int stopping_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/* Global, since a signal handler must find the temporary files. */
static OutFile *_Atomic newest;
static Arena memory;
static mode_t usual_mode;

static void remove_temporaries(void) {
    for (OutFile *file = newest; file != NULL; file = file->older) {
        if (file->temporary != NULL) {
            unlink(file->temporary);
        }
    }
}

static void stop(int signal_number) {
    remove_temporaries();
    raise(signal_number);
}

static sigset_t stopping_set(void) {
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < COUNT_OF(stopping_signals); i++) {
        sigaddset(&set, stopping_signals[i]);
    }
    return set;
}

static void hold_signals(int how) {
    sigset_t set = stopping_set();
    pthread_sigmask(how, &set, NULL);
}

void files_start(void) {
    mode_t mask = umask(0);
    umask(mask);
    usual_mode = 0666 & ~mask;
    atexit(remove_temporaries);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    struct sigaction action = {
        .sa_handler = stop, .sa_mask = stopping_set(), .sa_flags = (int)SA_RESETHAND};
    for (size_t i = 0; i < COUNT_OF(stopping_signals); i++) {
        struct sigaction before;
        sigaction(stopping_signals[i], NULL, &before);
        if (before.sa_handler != SIG_IGN) {
            sigaction(stopping_signals[i], &action, NULL);
        }
    }
}

static bool cannot_write(const OutFile *file, Error *error) {
    return failure(error, "cannot write %s: %s.", file->name, strerror(errno));
}

/* Replaces what a link points to, rather than the link. */
static const char *followed(const char *path) {
    char *real = realpath(path, NULL);
    const char *chosen = real != NULL ? real : path;
    const char *kept = arena_copy(&memory, chosen, strlen(chosen));
    free(real);
    return kept;
}

/* Beside the real file, since a rename cannot cross file systems. */
static int open_temporary(OutFile *file, mode_t mode) {
    char *name = arena_printf(&memory, "%s.aimplot-XXXXXX", path_folder(&memory, file->path));
    hold_signals(SIG_BLOCK);
    int descriptor = mkstemp(name);
    if (descriptor >= 0) {
        file->temporary = name;
        file->older = newest;
        newest = file;
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
        fchmod(descriptor, mode);
    }
    hold_signals(SIG_UNBLOCK);
    return descriptor;
}

static int open_for_writing(OutFile *file) {
    struct stat old;
    if (stat(file->name, &old) != 0) {
        file->path = file->name;
        return errno == ENOENT ? open_temporary(file, usual_mode) : -1;
    }
    if (!S_ISREG(old.st_mode)) {
        return open(file->name, O_WRONLY | O_CLOEXEC);
    }
    file->path = followed(file->name);
    return access(file->path, W_OK) == 0 ? open_temporary(file, old.st_mode & 0777) : -1;
}

OutFile *file_create(const char *path, Error *error) {
    OutFile *file = arena_alloc(&memory, 1, sizeof *file);
    if (text_equal(path, "-")) {
        *file = (OutFile){.name = "standard output", .descriptor = STDOUT_FILENO};
        return file;
    }
    file->name = arena_copy(&memory, path, strlen(path));
    file->descriptor = open_for_writing(file);
    return file->descriptor >= 0 || cannot_write(file, error) ? file : NULL;
}

bool file_write(OutFile *file, const void *bytes, size_t length, Error *error) {
    for (const char *next = bytes; length > 0;) {
        ssize_t written = write(file->descriptor, next, length);
        if (written < 0 && errno != EINTR) {
            return cannot_write(file, error);
        }
        next += written > 0 ? written : 0;
        length -= written > 0 ? (size_t)written : 0;
    }
    return true;
}

bool file_close(OutFile *file, Error *error) {
    bool is_stream = file->path == NULL && file->descriptor == STDOUT_FILENO;
    return is_stream || close(file->descriptor) == 0 || cannot_write(file, error);
}

bool file_put(const char *path, const Buffer *content, Error *error) {
    OutFile *file = file_create(path, error);
    if (file == NULL) {
        return false;
    }
    bool written = file_write(file, content->bytes, content->length, error);
    return file_close(file, error) && written;
}

static bool exist_as_one(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool files_are_one(const char *a, const char *b) {
    if (text_equal(a, "-") || text_equal(b, "-")) {
        return text_equal(a, b);
    }
    return exist_as_one(a, b) ||
           (text_equal(path_name(a), path_name(b)) &&
            exist_as_one(arena_printf(&memory, "%s.", path_folder(&memory, a)),
                         arena_printf(&memory, "%s.", path_folder(&memory, b))));
}

bool files_commit(Error *error) {
    bool placed = true;
    hold_signals(SIG_BLOCK);
    for (OutFile *file = newest; file != NULL && placed; file = file->older) {
        if (file->temporary != NULL) {
            placed = rename(file->temporary, file->path) == 0 || cannot_write(file, error);
            file->temporary = placed ? NULL : file->temporary;
        }
    }
    hold_signals(SIG_UNBLOCK);
    return placed;
}
