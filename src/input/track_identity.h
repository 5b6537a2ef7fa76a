/* Notices a log whose rows are of several targets, by a column such as "id". */
#ifndef INPUT_TRACK_IDENTITY_H
#define INPUT_TRACK_IDENTITY_H

#include "input/track_columns.h"

/* A column that changes and never repeats only numbers the rows. */
typedef struct {
    size_t column;
    const char *first, *second; /* its first two different values; NULL until they are seen */
    long second_line;
    bool repeats; /* one of them */
} Identity;

typedef LIST_OF(Identity) Identities;

Identities identities_in(Arena *arena, const Table *table, const TrackColumns *taken);

/* Looks at the table's current row. */
void identities_note(Arena *arena, Identities *identities, const Table *table);

void identities_warn(Arena *arena, const Identities *identities, const Table *table,
                     Texts *warnings);

#endif
