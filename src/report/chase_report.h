/* A chase for people, and for programs. */
#ifndef REPORT_CHASE_REPORT_H
#define REPORT_CHASE_REPORT_H

#include "base/json.h"
#include "study/chase.h"

void chase_summary_write(Arena *arena, const Chase *chase, Buffer *out);
void chase_json_write(Json *json, const Chase *chase);

/* Adds a CSV row for each chaser at one value of a sweep, after the header if `first`. */
void chase_table_add(const Chase *chase, double value, bool first, Buffer *out);

#endif
