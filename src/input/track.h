/* Reads a log of scans, in the layouts that tools export. */
#ifndef INPUT_TRACK_H
#define INPUT_TRACK_H

#include "scenario/scenario.h"

/* The log's texts live in the arena. Free its scans with track_free, also after a failure. */
bool track_read(Arena *arena, const TrackOptions *asked, TrackLog *log, Texts *warnings,
                Error *error);
void track_free(TrackLog *log);

#endif
