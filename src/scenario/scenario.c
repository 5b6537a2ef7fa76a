#include "scenario/scenario.h"

#include "scenario/rules.h"
#include "scenario/values.h"

bool scenario_build(Arena *arena, const Settings *settings, Command command, Scenario *scenario,
                    Error *error) {
    *scenario = (Scenario){.settings = *settings};
    return values_read(arena, scenario, error) && rules_check(arena, scenario, command, error) &&
           rules_apply_shorthand(scenario, error);
}

bool scenario_has(const Scenario *scenario, const char *key) {
    return settings_find(&scenario->settings, key) != NULL;
}
