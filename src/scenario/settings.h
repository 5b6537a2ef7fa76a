/* Options as the user typed them. Keeping the text lets a saved file, a link and a copied command
 * give the very same numbers. */
#ifndef SCENARIO_SETTINGS_H
#define SCENARIO_SETTINGS_H

#include "scenario/options.h"

typedef struct {
    const Option *option;
    const char *text; /* "yes" for a switch given alone */
    const char *file; /* NULL for a flag */
    int line;
} Setting;

typedef LIST_OF(Setting) Settings;

/* Adds a setting as a flag would. `key` must be in the table. */
void settings_add(Arena *arena, Settings *settings, const char *key, const char *text);

/* The one that counts, which is the last; or NULL. */
const Setting *settings_find(const Settings *settings, const char *key);

/* The first found of `keys`, a list that ends in NULL; or NULL. */
const Setting *settings_find_any(const Settings *settings, const char *const *keys);

/* Lays `upper` over `merged`, as flags lie over a file. Presets are spelled out, shots replace
 * shots, and one way to give the target replaces another. Start from an empty `merged`. */
bool settings_override(Arena *arena, Settings *merged, const Settings *upper, Error *error);

/* Refuses a setting: names the flag or the file and line, says why, and shows a valid form. */
void setting_blame(Error *error, const Setting *setting, const char *format, ...) PRINTF_LIKE(3);
#define refuse_setting(error, ...) (setting_blame(error, __VA_ARGS__), false)

/* "--key", or "key (FILE:LINE)". */
const char *setting_name(Arena *arena, const Setting *setting);

#endif
