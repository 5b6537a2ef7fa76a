#include "output/svg.h"

#include "base/escape.h"

#include <stdlib.h>

/* To hundredths, without trailing zeros. printf would take most of a web page's update. */
static void add_number(Buffer *out, double value) {
    long long hundredths = llround(clamped(value, -1e9, 1e9) * 100);
    char text[24];
    char *start = text + sizeof text;
    bool significant = false;
    long long rest = llabs(hundredths);
    for (int place = -2; rest > 0 || place <= 0; place++, rest /= 10) {
        if (place == 0 && significant) {
            *--start = '.';
        }
        significant |= rest % 10 != 0 || place >= 0;
        if (significant) {
            *--start = (char)('0' + rest % 10);
        }
    }
    if (hundredths < 0) {
        *--start = '-';
    }
    buffer_append(out, start, (size_t)(text + sizeof text - start));
}

static void add_length(Buffer *out, const char *name, double value) {
    buffer_printf(out, " %s=\"", name);
    add_number(out, value);
    buffer_add(out, "\"");
}

static void add_colour(Buffer *out, const char *name, Colour colour) {
    buffer_printf(out, " %s=\"#%06x\"", name, (unsigned)colour);
}

static void add_point(Buffer *out, const char *before, Point point) {
    buffer_add(out, before);
    add_number(out, point.x);
    buffer_add(out, " ");
    add_number(out, point.y);
}

static void add_pen(Buffer *out, const Pen *pen) {
    add_colour(out, "stroke", pen->colour);
    add_length(out, "stroke-width", pen->width);
    size_t count = pen_dash_count(pen);
    for (size_t i = 0; i < count; i++) {
        buffer_add(out, i == 0 ? " stroke-dasharray=\"" : " ");
        add_number(out, pen->dashes[i] * pen->width);
    }
    buffer_add(out, count > 0 ? "\"" : "");
}

static void add_outline(Buffer *out, const Path *path) {
    buffer_add(out, "<path d=\"");
    for (size_t p = 0; p < path->pieces.count; p++) {
        const Points *piece = &path->pieces.items[p];
        for (size_t i = 0; i < piece->count; i++) {
            add_point(out, i == 0 ? "M" : "L", piece->items[i]);
        }
        buffer_add(out, path->closed ? "Z" : "");
    }
    buffer_add(out, "\"");
}

static void add_path(Buffer *out, const Path *path) {
    if (path->radius > 0) {
        Point centre = path->pieces.items[0].items[0];
        buffer_add(out, "<circle");
        add_length(out, "cx", centre.x);
        add_length(out, "cy", centre.y);
        add_length(out, "r", path->radius);
    } else {
        add_outline(out, path);
    }
    if (path->filled) {
        add_colour(out, "fill", path->fill);
    }
    if (path->pen.width > 0) {
        add_pen(out, &path->pen);
    }
    buffer_add(out, "/>\n");
}

/* textLength holds the text to its measured width in a viewer that has other fonts. */
static void add_text(Buffer *out, const TextLine *line) {
    buffer_add(out, "<text");
    if (line->turned) {
        add_point(out, " transform=\"translate(", line->at);
        buffer_add(out, ") rotate(-90)\"");
    } else {
        add_length(out, "x", line->at.x);
        add_length(out, "y", line->at.y);
    }
    add_length(out, "font-size", line->type.size);
    buffer_add(out, line->type.bold ? " font-weight=\"bold\"" : "");
    if (line->align != ALIGN_LEFT) {
        buffer_printf(out, " text-anchor=\"%s\"", line->align == ALIGN_CENTRE ? "middle" : "end");
    }
    add_colour(out, "fill", line->type.colour);
    add_length(out, "textLength", line->width);
    buffer_add(out, " lengthAdjust=\"spacingAndGlyphs\">");
    escape_xml(out, line->text);
    buffer_add(out, "</text>\n");
}

static void add_element(Buffer *out, const char *name, const char *text) {
    if (text != NULL && *text != '\0') {
        buffer_printf(out, "<%s>", name);
        escape_xml(out, text);
        buffer_printf(out, "</%s>\n", name);
    }
}

void svg_write(const Scene *scene, Buffer *out) {
    buffer_printf(out, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\"",
                  scene_pixel_width(scene), scene_pixel_height(scene));
    add_point(out, " viewBox=\"0 0 ", (Point){scene->width, scene->height});
    /* Arial and its likes are narrower than Inter, for viewers that ignore textLength. */
    buffer_add(out, "\" role=\"img\" fill=\"none\" fill-rule=\"evenodd\" font-family=\"Inter, "
                    "Helvetica, Arial, 'Liberation Sans', sans-serif\" xml:space=\"preserve\">\n");
    add_element(out, "title", scene->title);
    add_element(out, "desc", scene->description);
    buffer_add(out, "<rect");
    add_length(out, "width", scene->width);
    add_length(out, "height", scene->height);
    add_colour(out, "fill", scene->background);
    buffer_add(out, "/>\n");
    for (size_t i = 0; i < scene->items.count; i++) {
        const Item *item = &scene->items.items[i];
        if (item->kind == ITEM_PATH) {
            add_path(out, &item->path);
        } else {
            add_text(out, &item->text);
        }
    }
    buffer_add(out, "</svg>\n");
}
