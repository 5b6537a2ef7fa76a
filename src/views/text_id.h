/* The IDs by which --label and --place pick out texts: [VIEW.]KIND[.SHOT][.NUMBER]. */
#ifndef VIEWS_TEXT_ID_H
#define VIEWS_TEXT_ID_H

#include "views/wording.h"

/* The value of the rewording that picks out the phrase most narrowly, or NULL. */
const char *rewording_for(const Stage *stage, const Rewordings *rewordings, const Phrase *phrase);

/* KIND[.SHOT][.NUMBER], which is unique in a panel. */
const char *phrase_id(const Stage *stage, const Phrase *phrase);

/* Refuses a --label or --place whose ID none of these views knows, and lists the valid ones. */
bool check_rewordings(const Stage *stage, const View *const *views, size_t count, Error *error);

#endif
