/* Replay to figure. */
#ifndef VIEWS_REPLAY_FIGURE_H
#define VIEWS_REPLAY_FIGURE_H

#include "figure/figure.h"
#include "study/replay.h"

/* Hit rate against shot speed, beside how close the shots of one speed come. */
bool figure_of_replay(Arena *arena, const Replay *replay, Figure *figure, Error *error);

#endif
