/* The paths of a chase, and the styles that its two panels share. */
#ifndef VIEWS_CHASE_PATHS_H
#define VIEWS_CHASE_PATHS_H

#include "study/chase.h"
#include "views/wording.h"

void draw_chase_paths(Stage *stage, const Chase *chase);

/* Each leader comes before its follower, whose dashes let it show where the two go the same way. */
const Chaser *chaser_to_draw(const Chase *chase, size_t index);

/* Leaders are solid and followers dashed. The colour is the shot's or, for a lone shot, the
 * strategy's. */
Series chaser_style(const Stage *stage, const Chaser *chaser);

/* Without text. It knows {time} and {path} of the catch, and {closest}. */
Phrase chaser_phrase(const Chaser *chaser, const char *kind);

/* Marks the catch or the closest approach. */
void mark_chaser_end(const Stage *stage, Panel *panel, const Chaser *chaser, Point at);

/* The part of the figure's times that comes before `end`. */
Range times_before(const Stage *stage, double end);

#endif
