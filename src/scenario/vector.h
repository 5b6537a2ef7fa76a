/* Vectors as users type them, and compass bearings. */
#ifndef SCENARIO_VECTOR_H
#define SCENARIO_VECTOR_H

#include "base/arena.h"
#include "core/aimplot.h"

/* X,Y or X,Y,Z or LENGTH@BEARING, with or without brackets. */
bool vector_parse(Arena *arena, const char *text, aim_vec *vector);

/* Degrees clockwise from +y, from 0 up to but not including 360. */
double vector_bearing(aim_vec direction);

double to_radians(double degrees);
double to_degrees(double radians);

#endif
