/* Counts of hits, as the views that shade regions find and name them. */
#ifndef VIEWS_HIT_COUNT_H
#define VIEWS_HIT_COUNT_H

#include "views/stage.h"

/* No gravity or acceleration gives more. A turn may, and the shades end here. */
enum { MOST_COUNTED = 4 };

/* 0 to MOST_COUNTED + 1, which stands for any more; -1 where the solver cannot tell. */
int count_hits_of(const aim_problem *problem);

/* "No hit", "1 hit", "2 hits". */
const char *hits_name(const Stage *stage, size_t count);

/* The label of the newest region, which stands for hits or for none. */
Label label_for_region(const Panel *panel);

#endif
