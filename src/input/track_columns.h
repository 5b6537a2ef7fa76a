/* Which columns of a log hold the time and the position. */
#ifndef INPUT_TRACK_COLUMNS_H
#define INPUT_TRACK_COLUMNS_H

#include "input/table.h"
#include "scenario/scenario.h"

/* Indexes from 0. */
typedef struct {
    bool has_time;
    size_t time;
    size_t axes[3];
    size_t axis_count;
} TrackColumns;

/* The names of times and positions, and those in --columns. */
Vocabulary track_vocabulary(Arena *arena, const TrackOptions *asked);

/* From --columns, or else from the header; without one, from the number of columns. */
bool track_columns_choose(Arena *arena, const Table *table, const TrackOptions *asked,
                          TrackColumns *columns);

typedef enum { COUNTS_NOTHING, COUNTS_TIME, COUNTS_FRAMES } Counting;

/* What a column counts, by its name. */
Counting column_counts(Arena *arena, const char *name);

/* Whether a column's name, such as "id" or "object", says that it tells targets apart. */
bool column_identifies(Arena *arena, const char *name);

#endif
