#include "views/hit_count.h"

int count_hits_of(const aim_problem *problem) {
    aim_hit hits[MOST_COUNTED];
    aim_result result = aim_solve(problem, hits, MOST_COUNTED);
    if (result.status != AIM_OK || result.ending == AIM_GAVE_UP) {
        return -1;
    }
    return (int)result.count + (result.ending != AIM_COMPLETE);
}

const char *hits_name(const Stage *stage, size_t count) {
    return count == 0
               ? "No hit"
               : arena_printf(stage->figure->arena, "%zu hit%s", count, count > 1 ? "s" : "");
}

Label label_for_region(const Panel *panel) {
    size_t index = panel->regions.count - 1;
    const Region *region = &panel->regions.items[index];
    return (Label){.anchor = ANCHOR_REGION,
                   .index = index,
                   .role = region->shade > 0 ? ROLE_CONSTRUCTION : ROLE_GUIDE,
                   .bold = true,
                   .cue = region->cue};
}
