/* Turns what a log has in place of seconds into times: frames, milliseconds, dates, or nothing. */
#ifndef INPUT_TRACK_CLOCK_H
#define INPUT_TRACK_CLOCK_H

#include "input/track_columns.h"

typedef struct {
    double ticks;     /* how many of the column's units, or of rows, make one unit of time */
    const char *says; /* as in: time "frame" at 30 a second */
    bool names_unit;  /* whether the header or a rate says what the numbers count */
    double rate;      /* the rows or frames a second that `ticks` comes from; or 0 */
    bool dated;       /* a date has been read */
    double first_second, first_fraction; /* of that date, which is time 0 */
    double last_second;                  /* of the latest time of day without a date */
    long midnights;                      /* that such times have passed */
} TrackClock;

bool track_clock_set(Arena *arena, const Table *table, const TrackColumns *columns,
                     const TrackOptions *asked, TrackClock *clock, Texts *warnings);

/* Reads a number, a time of day or an ISO 8601 date and time. */
CellKind track_clock_read(TrackClock *clock, const char *cell, NumberStyle notation, double *time);

#endif
