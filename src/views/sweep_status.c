#include "views/sweep_status.h"

#include "base/number.h"
#include "base/text.h"
#include "scenario/sweep.h"
#include "views/wording.h"

static Measure measure_of(const Option *option) {
    static const struct {
        const char *key;
        Measure measure;
    } measures[] = {
        {"target", MEASURE_LENGTH},
        {"distance", MEASURE_LENGTH},
        {"miss", MEASURE_LENGTH},
        {"shooter", MEASURE_LENGTH},
        {"barrel", MEASURE_LENGTH},
        {"target-radius", MEASURE_LENGTH},
        {"shot-radius", MEASURE_LENGTH},
        {"shot", MEASURE_SPEED},
        {"velocity", MEASURE_SPEED},
        {"target-speed", MEASURE_SPEED},
        {"shooter-velocity", MEASURE_SPEED},
        {"delay", MEASURE_TIME},
        {"horizon", MEASURE_TIME},
        {"at", MEASURE_TIME},
        {"tick", MEASURE_TIME},
        {"moment", MEASURE_TIME},
    };
    for (size_t i = 0; i < COUNT_OF(measures); i++) {
        if (text_equal(measures[i].key, option->key)) {
            return measures[i].measure;
        }
    }
    return MEASURE_PLAIN;
}

const char *sweep_status(Arena *arena, const Scenario *scenario, double value) {
    const Sweep *sweep = &scenario->sweep;
    double step = sweep->count > 1 ? sweep_value(sweep, 1) - sweep->from : 0;
    int digits = number_digits_apart(value, value + step, 4);
    Figure unused;
    Stage stage = stage_open(arena, scenario, NULL, NULL, &unused);
    return say(&stage, &(Phrase){.kind = "status",
                                 .text = "{key} = {value:unit}",
                                 .facts = {{"key", .text = sweep->key},
                                           {"value", value, measure_of(sweep->option), digits}}});
}
