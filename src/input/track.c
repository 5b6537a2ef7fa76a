#include "input/track.h"

#include <stdlib.h>

bool track_read(Arena *arena, const TrackOptions *asked, TrackLog *log, Texts *warnings,
                Error *error) {
    (void)arena, (void)asked, (void)log, (void)warnings;
    return failure(error, "--track is not built yet.");
}

void track_free(TrackLog *log) {
    free(log->scans);
}
