#include "cli/pipeline.h"

#include "base/limits.h"

#include <pthread.h>
#include <signal.h>

typedef struct {
    const Pipeline *pipeline;
    pthread_mutex_t lock; /* guards everything below */
    pthread_cond_t changed;
    int begun, turns_taken, delivered;
    int completed_in[MAX_JOBS + 1]; /* 1 + the last piece completed in each slot */
    bool stopped;
} Progress;

/* False if the run stops first. */
static bool wait_until(Progress *progress, const int *counter, int least) {
    pthread_mutex_lock(&progress->lock);
    while (!progress->stopped && *counter < least) {
        pthread_cond_wait(&progress->changed, &progress->lock);
    }
    bool going = !progress->stopped;
    pthread_mutex_unlock(&progress->lock);
    return going;
}

static void announce(Progress *progress, int *counter, int value) {
    pthread_mutex_lock(&progress->lock);
    *counter = value;
    pthread_cond_broadcast(&progress->changed);
    pthread_mutex_unlock(&progress->lock);
}

static int take_piece(Progress *progress) {
    pthread_mutex_lock(&progress->lock);
    int index = progress->begun++;
    pthread_mutex_unlock(&progress->lock);
    return index;
}

static void *work(void *shared) {
    Progress *progress = shared;
    const Pipeline *pipeline = progress->pipeline;
    for (int index = take_piece(progress); index < pipeline->count; index = take_piece(progress)) {
        size_t slot = (size_t)index % pipeline->slots;
        if (!wait_until(progress, &progress->delivered, index + 1 - (int)pipeline->slots)) {
            break;
        }
        pipeline->begin(pipeline->context, slot, index);
        if (!wait_until(progress, &progress->turns_taken, index)) {
            break;
        }
        pipeline->in_turn(pipeline->context, slot);
        announce(progress, &progress->turns_taken, index + 1);
        pipeline->complete(pipeline->context, slot);
        announce(progress, &progress->completed_in[slot], index + 1);
    }
    return NULL;
}

/* Returns how many could be started. */
static size_t start_workers(Progress *progress, pthread_t *threads) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    size_t started = 0;
    while (started < progress->pipeline->workers &&
           pthread_create(&threads[started], NULL, work, progress) == 0) {
        started++;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

static void stop_workers(Progress *progress, const pthread_t *threads, size_t count) {
    pthread_mutex_lock(&progress->lock);
    progress->stopped = true;
    pthread_cond_broadcast(&progress->changed);
    pthread_mutex_unlock(&progress->lock);
    for (size_t i = 0; i < count; i++) {
        pthread_join(threads[i], NULL);
    }
}

bool pipeline_run(const Pipeline *pipeline, Error *error) {
    Progress progress = {pipeline, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};
    pthread_t threads[MAX_JOBS];
    size_t started = start_workers(&progress, threads);
    bool going = started > 0 || failure(error, "cannot start a thread.");
    for (int index = 0; index < pipeline->count && going; index++) {
        size_t slot = (size_t)index % pipeline->slots;
        wait_until(&progress, &progress.completed_in[slot], index + 1);
        going = pipeline->deliver(pipeline->context, slot);
        announce(&progress, &progress.delivered, index + 1);
    }
    stop_workers(&progress, threads, started);
    return going;
}
