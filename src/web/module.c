#include "web/module.h"

#include "web/actions.h"
#include "web/widths.h"

#include <string.h>

enum { MOST_WORDS = 8 };

static Widths widths;
static Explorer explorer = {.ruler = {widths_of_text, &widths}};
static Buffer request;
static Reply reply;

char *module_reserve(size_t length) {
    return buffer_reserve(&request, length);
}

const char *module_act(size_t length) {
    const char *words[MOST_WORDS] = {""};
    size_t count = 0;
    for (size_t at = 0; at < length && count < MOST_WORDS; at += strlen(words[count++]) + 1) {
        words[count] = request.bytes + at;
    }
    buffer_clear(&reply.text);
    buffer_clear(&reply.sketch);
    explorer_act(&explorer, words, count > 0 ? count : 1, &reply);
    return buffer_text(&reply.text);
}

const void *module_sketch(void) {
    return reply.sketch.bytes;
}
