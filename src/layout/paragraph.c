#include "layout/paragraph.h"

#include "base/utf8.h"

#include <string.h>

/* In pixels: smaller type cannot be read. */
#define SMALLEST_TYPE 6.5

/* What a line cannot be broken within. */
typedef struct {
    const char *start, *end;
    double width;
} Word;

typedef LIST_OF(Word) Words;

typedef struct {
    Arena *arena;
    TextRuler ruler;
    double limit;
    Paragraph paragraph;
} Setter;

static double width_of(const Setter *setter, const char *text) {
    Type type = setter->paragraph.type;
    return setter->ruler.width(setter->ruler.context, text, type.size, type.bold);
}

static Line line_of(const Setter *setter, const char *start, const char *end) {
    char *text = arena_copy(setter->arena, start, (size_t)(end - start));
    for (char *tab = text; (tab = strchr(tab, '\t')) != NULL;) {
        *tab = ' ';
    }
    return (Line){text, width_of(setter, text)};
}

static void add_line(Setter *setter, Line line) {
    Paragraph *paragraph = &setter->paragraph;
    *list_add(setter->arena, &paragraph->lines) = line;
    paragraph->width = greater(paragraph->width, line.width);
    paragraph->height += LINE_HEIGHT * paragraph->type.size;
}

/* A number keeps its unit: "10 m/s" is one word. */
static const char *end_of_word(const char *start) {
    enum { LONGEST_UNIT = 4 };
    const char *end = start + strcspn(start, " ");
    if (*end == ' ' && end[-1] >= '0' && end[-1] <= '9') {
        size_t unit = strcspn(end + 1, " ,:;)");
        if (unit > 0 && unit <= LONGEST_UNIT) {
            end += 1 + strcspn(end + 1, " ");
        }
    }
    return end;
}

/* Chinese and Japanese have no spaces, and may be broken anywhere. */
static void add_characters(Setter *setter, Words *words, const char *start, const char *end) {
    enum { FIRST_IDEOGRAPH = 0x2E80 };
    while (start < end) {
        const char *next = start;
        setter->paragraph.split_word |= utf8_next(&next) < FIRST_IDEOGRAPH;
        *list_add(setter->arena, words) = (Word){start, next, line_of(setter, start, next).width};
        start = next;
    }
}

static Words words_of(Setter *setter, const char *text) {
    Words words = {0};
    for (const char *start = text; *(start += strspn(start, " ")) != '\0';) {
        const char *end = end_of_word(start);
        double width = line_of(setter, start, end).width;
        if (width <= setter->limit) {
            *list_add(setter->arena, &words) = (Word){start, end, width};
        } else {
            add_characters(setter, &words, start, end);
        }
        start = end;
    }
    return words;
}

/* The word after the last that fits on a line that starts with `first`. */
static size_t line_end(const Words *words, size_t first, double space, double limit) {
    double width = words->items[first].width;
    size_t next = first + 1;
    for (; next < words->count; next++) {
        const Word *word = &words->items[next];
        width += space * (double)(word->start - word[-1].end) + word->width;
        if (width > limit) {
            break;
        }
    }
    return next;
}

static size_t lines_needed(const Words *words, double space, double limit) {
    size_t count = 0;
    for (size_t first = 0; first < words->count; first = line_end(words, first, space, limit)) {
        count++;
    }
    return count;
}

/* The narrowest width that takes no more lines, so that no line is left with one word. */
static double balanced_width(const Words *words, double space, double limit) {
    size_t count = lines_needed(words, space, limit);
    double too_narrow = limit / 2;
    for (int i = 0; i < 6; i++) {
        double middle = (too_narrow + limit) / 2;
        *(lines_needed(words, space, middle) > count ? &too_narrow : &limit) = middle;
    }
    return limit;
}

static void add_wrapped(Setter *setter, const char *text) {
    Words words = words_of(setter, text);
    double space = width_of(setter, " ");
    double width = balanced_width(&words, space, setter->limit);
    for (size_t first = 0; first < words.count;) {
        size_t end = line_end(&words, first, space, width);
        Line line = line_of(setter, words.items[first].start, words.items[end - 1].end);
        /* Kerning can make a line wider than the sum of its words. */
        while (line.width > setter->limit && end > first + 1) {
            end--;
            line = line_of(setter, words.items[first].start, words.items[end - 1].end);
        }
        add_line(setter, line);
        first = end;
    }
}

Paragraph paragraph_wrap(Arena *arena, TextRuler ruler, const char *text, Type type, double width) {
    Setter setter = {arena, ruler, width, {.type = type}};
    while (text != NULL && *text != '\0') {
        const char *end = text + strcspn(text, "\n");
        Line line = line_of(&setter, text, end);
        if (line.width <= width) {
            add_line(&setter, line);
        } else {
            add_wrapped(&setter, line.text);
        }
        text = end + (*end == '\n');
    }
    return setter.paragraph;
}

static Line with_ellipsis(const Setter *setter, const char *text) {
    for (size_t length = strlen(text);;) {
        const char *shortened = arena_printf(setter->arena, "%.*s…", (int)length, text);
        Line line = {shortened, width_of(setter, shortened)};
        if (line.width <= setter->limit || length == 0) {
            return line;
        }
        do {
            length--;
        } while (length > 0 && ((unsigned char)text[length] & 0xC0U) == 0x80U);
    }
}

static Paragraph cut_short(Setter *setter, const Paragraph *whole, double height) {
    size_t count = (size_t)greater(0, height / (LINE_HEIGHT * whole->type.size) + 1e-6);
    setter->paragraph = (Paragraph){.type = whole->type, .cut = true};
    for (size_t i = 0; i < count && i < whole->lines.count; i++) {
        Line line = whole->lines.items[i];
        add_line(setter, i + 1 < count ? line : with_ellipsis(setter, line.text));
    }
    return setter->paragraph;
}

Paragraph paragraph_fit(Arena *arena, TextRuler ruler, const char *text, Type type, double width,
                        double height) {
    double smallest = lesser(type.size, greater(SMALLEST_TYPE, 0.4 * type.size));
    for (;;) {
        Paragraph paragraph = paragraph_wrap(arena, ruler, text, type, width);
        bool fits = paragraph.height <= greater(height, 0) + 1e-6;
        if (fits && (!paragraph.split_word || type.size == smallest)) {
            return paragraph;
        }
        if (type.size == smallest) {
            return cut_short(&(Setter){arena, ruler, width, {.cut = true}}, &paragraph, height);
        }
        type.size = greater(smallest, 0.92 * type.size);
    }
}

static void add_lines(Scene *scene, Source source, const Paragraph *paragraph, TextLine first) {
    Point down = first.turned ? (Point){1, 0} : (Point){0, 1};
    for (size_t i = 0; i < paragraph->lines.count; i++) {
        TextLine line = first;
        line.text = paragraph->lines.items[i].text;
        line.width = paragraph->lines.items[i].width;
        line.type = paragraph->type;
        line.at =
            point_advance(first.at, down, (BASELINE + LINE_HEIGHT * (double)i) * line.type.size);
        scene_add_text_line(scene, source, line);
    }
    if (paragraph->cut) {
        scene_warn(scene, "a text is too long for the picture and was cut short; "
                          "shorten it, or use a larger --size");
    }
}

void scene_add_paragraph(Scene *scene, Source source, const Paragraph *paragraph, Point top,
                         Align align) {
    add_lines(scene, source, paragraph, (TextLine){.at = top, .align = align});
}

void scene_add_turned_paragraph(Scene *scene, Source source, const Paragraph *paragraph, Point top,
                                Align align) {
    add_lines(scene, source, paragraph, (TextLine){.at = top, .align = align, .turned = true});
}

Box scene_add_text(Scene *scene, TextRuler ruler, const char *text, Type type, Point top,
                   Align align, double width) {
    Paragraph paragraph = paragraph_wrap(scene->arena, ruler, text, type, width);
    scene_add_paragraph(scene, (Source){PART_OTHER}, &paragraph, top, align);
    top.x -= align_share(align) * paragraph.width;
    return box_at(top, paragraph.width, paragraph.height);
}
