/* A replay for people, and for programs. */
#ifndef REPORT_REPLAY_REPORT_H
#define REPORT_REPLAY_REPORT_H

#include "base/json.h"
#include "study/replay.h"

void replay_summary_write(Arena *arena, const Replay *replay, Buffer *out);
void replay_json_write(Json *json, const Replay *replay);

#endif
