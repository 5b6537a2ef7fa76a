#include "cli/destinations.h"

#include "base/limits.h"
#include "base/path.h"
#include "base/text.h"
#include "output/file.h"

typedef struct {
    const char *flag; /* as typed, with its value */
    const char *path;
} Destination;

typedef LIST_OF(Destination) Destinations;

static void add(Arena *arena, Destinations *all, const char *flag, const char *path) {
    if (path != NULL) {
        *list_add(arena, all) = (Destination){arena_printf(arena, "%s %s", flag, path), path};
    }
}

static Destinations destinations_of(const Job *job) {
    const RunOptions *run = &job->scenario.run;
    Destinations all = {0};
    for (size_t i = 0; i < run->outputs.count; i++) {
        add(job->arena, &all, "-o", run->outputs.items[i]);
    }
    add(job->arena, &all, "--save", run->save_path);
    add(job->arena, &all, "--key", job->scenario.worksheet.key_path);
    if (run->json) {
        *list_add(job->arena, &all) = (Destination){"--json", "-"};
    } else if (job->scenario.command == COMMAND_EXPLAIN && run->outputs.count == 0) {
        *list_add(job->arena, &all) = (Destination){"the solution", "-"};
    }
    return all;
}

static bool goes_over(const char *input, const char *path) {
    return input != NULL && !text_equal(input, "-") && files_are_one(input, path);
}

bool destination_spares_inputs(const Job *job, const char *flag, const char *path) {
    bool saves = path == job->scenario.run.save_path;
    bool clash =
        goes_over(job->scenario.track.path, path) || (!saves && goes_over(job->operand, path));
    return !clash || refuse(job->error,
                            "%s would overwrite %s, which this command reads.\n  Give it a name of "
                            "its own, as in -o result.%s",
                            flag, path, path_extension(path));
}

bool destinations_check(const Job *job) {
    if (job->scenario.run.outputs.count > MAX_OUTPUTS) {
        return refuse(job->error, "-o can be given at most %d times.", MAX_OUTPUTS);
    }
    Destinations all = destinations_of(job);
    for (size_t i = 0; i < all.count; i++) {
        const Destination *each = &all.items[i];
        if (!destination_spares_inputs(job, each->flag, each->path)) {
            return false;
        }
        for (const Destination *earlier = all.items; earlier < each; earlier++) {
            if (files_are_one(earlier->path, each->path)) {
                return refuse(job->error,
                              "%s and %s would write to the same place.\n  Give each a file of its "
                              "own, as in -o a.pdf -o b.pdf",
                              earlier->flag, each->flag);
            }
        }
    }
    return true;
}
