/* The one way that files are written. Each grows under a temporary name, and all of a run's files
 * take their real names together at its end. So an error, an exit or a signal leaves no partial
 * file, and what was there before survives. */
#ifndef OUTPUT_FILE_H
#define OUTPUT_FILE_H

#include "base/buffer.h"

typedef struct OutFile OutFile;

/* Arranges the clean-up, and turns a closed pipe or a file size limit into an error. */
void files_start(void);

/* "-" is standard output. It, and a device or pipe, is written directly. NULL on failure. Call
 * this from one thread at a time. */
OutFile *file_create(const char *path, Error *error);
bool file_write(OutFile *file, const void *bytes, size_t length, Error *error);
bool file_close(OutFile *file, Error *error);

/* Creates, writes and closes. */
bool file_put(const char *path, const Buffer *content, Error *error);

/* Whether both paths lead to one place, however they are spelled; it need not exist yet. */
bool files_are_one(const char *a, const char *b);

/* Gives every closed file its real name. No other thread may be running. */
bool files_commit(Error *error);

#endif
