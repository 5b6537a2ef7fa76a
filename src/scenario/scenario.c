#include "scenario/scenario.h"

#include "base/text.h"
#include "scenario/rules.h"
#include "scenario/sweep.h"
#include "scenario/values.h"

bool scenario_build(Arena *arena, const Settings *settings, Command command, Scenario *scenario,
                    Error *error) {
    *scenario = (Scenario){.command = command, .settings = *settings};
    bool can_sweep = (option_named("vary")->commands & command) != 0;
    if (!values_read(arena, scenario, error) ||
        (can_sweep && !sweep_read(arena, scenario, error))) {
        return false;
    }
    if (scenario->frames.animate && !scenario_has(scenario, "view")) {
        scenario->picture.views = text_split(arena, "paths,distance", ',');
    }
    return rules_check(arena, scenario, command, error) && rules_apply_shorthand(scenario, error);
}

bool scenario_has(const Scenario *scenario, const char *key) {
    return settings_find(&scenario->settings, key) != NULL;
}
