#include "base/escape.h"

#include <string.h>

/* Adds `text`, with each character of `special` replaced by its entry in `replacements`. */
static void add_replacing(Buffer *out, const char *text, const char *special,
                          const char *const *replacements) {
    while (*text != '\0') {
        size_t plain = strcspn(text, special);
        buffer_append(out, text, plain);
        text += plain;
        if (*text != '\0') {
            buffer_add(out, replacements[strchr(special, *text++) - special]);
        }
    }
}

void escape_xml(Buffer *out, const char *text) {
    add_replacing(out, text, "&<>\"'",
                  (const char *const[]){"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"});
}

void escape_json(Buffer *out, const char *text) {
    buffer_add(out, "\"");
    for (; *text != '\0'; text++) {
        if (*text == '"' || *text == '\\') {
            buffer_printf(out, "\\%c", *text);
        } else if ((unsigned char)*text < ' ' || *text == '<') {
            buffer_printf(out, "\\u%04x", (unsigned)*text);
        } else {
            buffer_append(out, text, 1);
        }
    }
    buffer_add(out, "\"");
}

/* Inside double quotes a backtick runs a command and @ expands a macro. Single quotes are no way
 * out: gnuplot misreads a leading apostrophe and two in a row. */
void escape_gnuplot(Buffer *out, const char *text) {
    buffer_add(out, "\"");
    add_replacing(out, text, "\\\"\n\r`@",
                  (const char *const[]){"\\\\", "\\\"", "\\n", " ", "\\140", "\\100"});
    buffer_add(out, "\"");
}

void escape_csv(Buffer *out, const char *text) {
    bool formula = strspn(text + strspn(text, " "), "=+-@\t\r") > 0;
    const char *quote = strpbrk(text, ",;\t\"\r\n") != NULL ? "\"" : "";
    buffer_printf(out, "%s%s", quote, formula ? "'" : "");
    add_replacing(out, text, "\"", (const char *const[]){"\"\""});
    buffer_add(out, quote);
}

void escape_shell(Buffer *out, const char *text) {
    static const char harmless[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_+-.,:=@/";
    const char *quote = *text == '\0' || text[strspn(text, harmless)] != '\0' ? "'" : "";
    buffer_add(out, quote);
    add_replacing(out, text, "'", (const char *const[]){"'\\''"});
    buffer_add(out, quote);
}
