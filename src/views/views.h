/* Study to figure. */
#ifndef VIEWS_VIEWS_H
#define VIEWS_VIEWS_H

#include "views/stage.h"

extern const View distance_view, paths_view, speeds_view, map_view, triangle_view;

/* Refuses a --label or --place as figure_of_study would, without solving or drawing. */
bool views_check_rewordings(Arena *arena, const Scenario *scenario, Error *error);

/* Draws the scenario's views side by side. `framing` is NULL for a still figure. */
bool figure_of_study(Arena *arena, const Study *study, const Framing *framing, Figure *figure,
                     Error *error);

#endif
