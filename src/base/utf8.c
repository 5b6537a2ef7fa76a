#include "base/utf8.h"

#include <string.h>

uint32_t utf8_next(const char **text) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4) {
        return UTF8_INVALID;
    }
    unsigned more = bytes[0] < 0xe0 ? 1 : bytes[0] < 0xf0 ? 2 : 3;
    uint32_t code = bytes[0] & (0x3fU >> more);
    for (unsigned i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0U) != 0x80) {
            return UTF8_INVALID;
        }
        code = code << 6U | (bytes[i] & 0x3fU);
    }
    if (code < least[more] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) {
        return UTF8_INVALID;
    }
    *text += more;
    return code;
}

size_t utf8_length(const char *text) {
    size_t length = 0;
    for (; *text != '\0'; length++) {
        utf8_next(&text);
    }
    return length;
}

static bool is_printable(uint32_t code) {
    bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    bool banned_in_xml = code == 0xfffe || code == 0xffff;
    return code == '\n' || code == '\t' || !(control || banned_in_xml || code == UTF8_INVALID);
}

bool utf8_is_printable(const char *text) {
    while (*text != '\0') {
        if (!is_printable(utf8_next(&text))) {
            return false;
        }
    }
    return true;
}

void utf8_make_printable(char *text) {
    while (*text != '\0') {
        const char *next = text;
        bool printable = is_printable(utf8_next(&next));
        size_t length = (size_t)(next - text);
        if (!printable) {
            memset(text, '?', length);
        }
        text += length;
    }
}
