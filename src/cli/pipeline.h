/* Runs numbered pieces of work on several threads, with the result that one thread would give. */
#ifndef CLI_PIPELINE_H
#define CLI_PIPELINE_H

#include "base/error.h"

#include <stddef.h>

/* Each piece passes through these stages, in a slot that it has to itself meanwhile. */
typedef struct {
    void *context;
    int count;
    size_t workers;                                       /* from 1 to MAX_JOBS */
    size_t slots;                                         /* from 1 to MAX_JOBS + 1 */
    void (*begin)(void *context, size_t slot, int index); /* many at once */
    void (*in_turn)(void *context, size_t slot);          /* one at a time, in order */
    void (*complete)(void *context, size_t slot);         /* many at once */
    bool (*deliver)(void *context, size_t slot); /* in order, on the caller's thread; false stops */
} Pipeline;

/* The workers take no signals, so a handler only ever interrupts the caller. */
bool pipeline_run(const Pipeline *pipeline, Error *error);

#endif
