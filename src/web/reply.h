/* What the page is told. page/types.d.ts describes the same JSON from the other side. */
#ifndef WEB_REPLY_H
#define WEB_REPLY_H

#include "base/json.h"
#include "web/explorer.h"

/* Adds the member "state": what the controls show. */
void reply_state(Json *json, Arena *arena, const Showing *shown);

/* Adds the figure and the summary, each after a form feed, which no text holds. They stay out of
 * the JSON because quoting them would take a fifth of the module's time. */
void reply_markup(Buffer *out, Arena *arena, const Showing *shown);

/* Adds the member "text": a file in the format "svg", "aim" or "json", as the program would write
 * it. So the figure has the scenario's own size, and no handles. */
bool reply_file(Json *json, Arena *arena, const Explorer *explorer, const char *format,
                Error *error);

#endif
