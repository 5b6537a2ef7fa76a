/* The pages of a worksheet and of its key. Sizes are in pixels of 1/96 inch. */
#include "report/worksheet.h"

#include "base/text.h"
#include "layout/layout.h"
#include "views/views.h"

#define MARGIN 56.0
#define NUMBER_COLUMN 34.0
#define GAP 14.0
#define TITLE_ROOM 64.0

/* A graph is laid out at this many times its size, where its type has the right proportion. */
#define GRAPH_MAGNIFIED 1.6

enum { INK = 0x000000, QUIET_INK = 0x555555, RULE_INK = 0x999999, GRID_INK = 0xBBBBBB };

static const Type title_type = {24, true, INK};
static const Type heading_type = {15, true, INK};
static const Type body_type = {15, false, INK};
static const Type working_type = {13.5, false, INK};
static const Type small_type = {12, false, QUIET_INK};
static const Source furniture = {PART_OTHER};

typedef struct {
    const Worksheet *worksheet;
    Booklet booklet;
    TextRuler ruler;
    Scene *scene;
} Leaf;

static size_t questions_a_page(Booklet booklet) {
    return booklet == BOOKLET_KEY ? 3 : 2;
}

size_t worksheet_page_count(const Worksheet *worksheet, Booklet booklet) {
    return (worksheet->count + questions_a_page(booklet) - 1) / questions_a_page(booklet);
}

/* From the top left of `room`. Returns the bottom of the text. */
static double add_text(const Leaf *leaf, const char *text, Type type, Box room) {
    return scene_add_text(leaf->scene, leaf->ruler, text, type, (Point){room.left, room.top},
                          ALIGN_LEFT, box_width(room))
        .bottom;
}

static void add_rule(const Leaf *leaf, double left, double right, double y) {
    scene_add_line(leaf->scene, furniture, (Pen){RULE_INK, 0.8}, (Point){left, y},
                   (Point){right, y});
}

static void add_blank(const Leaf *leaf, const char *label, double left, double right, double top) {
    Box text = scene_add_text(leaf->scene, leaf->ruler, label, body_type, (Point){left, top},
                              ALIGN_LEFT, INFINITY);
    add_rule(leaf, text.right + GAP / 2, right, text.bottom);
}

static const char *title_of(const Leaf *leaf) {
    const char *title = leaf->worksheet->request->picture.title;
    title = title != NULL ? title : "Hitting a moving target";
    if (leaf->booklet == BOOKLET_PROBLEMS) {
        return title;
    }
    return *title != '\0' ? arena_printf(leaf->scene->arena, "%s: answer key", title)
                          : "Answer key";
}

/* Returns its bottom. */
static double add_header(const Leaf *leaf, Box room) {
    Paragraph title = paragraph_fit(leaf->scene->arena, leaf->ruler, leaf->scene->title, title_type,
                                    box_width(room), TITLE_ROOM);
    scene_add_paragraph(leaf->scene, (Source){PART_TITLE}, &title, (Point){room.left, room.top},
                        ALIGN_LEFT);
    room.top += title.height + GAP;
    if (leaf->booklet == BOOKLET_KEY) {
        return add_text(leaf,
                        "A target at d with velocity v is hit by a shot of speed s when "
                        "(v·v\u00a0−\u00a0s²)t²\u00a0+\u00a02(d·v)t\u00a0+\u00a0d·d\u00a0=\u00a00. "
                        "Δ is the discriminant. East is x, north is y, and bearings run "
                        "clockwise from north.",
                        working_type, room);
    }
    double date_at = room.left + 0.66 * box_width(room);
    add_blank(leaf, "Name", room.left, date_at - 2 * GAP, room.top + GAP / 2);
    add_blank(leaf, "Date", date_at, room.right, room.top + GAP / 2);
    room.top += 3 * GAP;
    return add_text(
        leaf,
        "Everything moves in a straight line at a steady speed. On each graph, draw the "
        "target's distance and the distance that the shot has covered. Then find every "
        "answer by calculation, and show your working.",
        working_type, room);
}

static void add_footer(const Leaf *leaf, Box page, size_t index) {
    Arena *arena = leaf->scene->arena;
    const char *set = arena_printf(arena, "Set %d", leaf->worksheet->request->worksheet.seed);
    const char *number = arena_printf(arena, "Page %zu of %zu", index + 1,
                                      worksheet_page_count(leaf->worksheet, leaf->booklet));
    scene_add_text(leaf->scene, leaf->ruler, set, small_type, (Point){page.left, page.bottom},
                   ALIGN_LEFT, INFINITY);
    scene_add_text(leaf->scene, leaf->ruler, number, small_type, (Point){page.right, page.bottom},
                   ALIGN_RIGHT, INFINITY);
}

/* Squares to plot on, dark enough to survive a photocopier. */
static void add_squares(const Leaf *leaf, const ScenePanel *panel, Point corner) {
    Range times = panel->x.range;
    Range lengths = panel->y.range;
    double step = lengths.to <= 20 ? 1 : lengths.to <= 50 ? 2.5 : lengths.to <= 100 ? 5 : 10;
    Box box =
        box_between(point_advance(corner, scene_to_page(panel, (Point){0, 0}), 1 / GRAPH_MAGNIFIED),
                    point_advance(corner, scene_to_page(panel, (Point){times.to, lengths.to}),
                                  1 / GRAPH_MAGNIFIED));
    Pen pen = {GRID_INK, 0.5};
    for (int i = 1; i <= 2 * times.to; i++) {
        double x = box.left + box_width(box) * i / (2 * times.to);
        scene_add_line(leaf->scene, (Source){PART_GRID}, pen, (Point){x, box.top},
                       (Point){x, box.bottom});
    }
    for (int i = 1; i * step <= lengths.to; i++) {
        double y = box.bottom - box_height(box) * i * step / lengths.to;
        scene_add_line(leaf->scene, (Source){PART_GRID}, pen, (Point){box.left, y},
                       (Point){box.right, y});
    }
}

static void remove_grid(Scene *scene) {
    size_t kept = 0;
    for (size_t i = 0; i < scene->items.count; i++) {
        if (scene->items.items[i].source.part != PART_GRID) {
            scene->items.items[kept++] = scene->items.items[i];
        }
    }
    scene->items.count = kept;
}

/* The distance view: whole in the key, and with nothing but its axes on the sheet. */
static bool add_graph(const Leaf *leaf, const Question *question, Box room, Error *error) {
    Arena *arena = leaf->scene->arena;
    Window window = {{0, question->exercise.duration}, {0, question->exercise.height}};
    Framing framing = {.time = window.x, .windows = {&window, 1, 1}};
    Figure figure;
    if (!figure_of_study(arena, &question->study, &framing, &figure, error)) {
        return false;
    }
    figure.title = NULL;
    figure.page.width = (int)(GRAPH_MAGNIFIED * box_width(room));
    figure.page.height = (int)(GRAPH_MAGNIFIED * box_height(room));
    figure.page.text_size = 1.3;
    Panel *panel = figure.panels.items;
    panel->y.title = arena_printf(arena, "Distance from the %s (%s)", question->gun,
                                  question->scenario.units.length);
    bool blank = leaf->booklet == BOOKLET_PROBLEMS;
    if (blank) {
        *panel = (Panel){panel->view, .x = panel->x, .y = panel->y};
    }
    Scene graph = layout_figure(arena, &figure, leaf->ruler, NULL);
    Point corner = {room.left, room.top};
    if (blank) {
        remove_grid(&graph);
        add_squares(leaf, graph.panels.items, corner);
    }
    scene_embed(leaf->scene, &graph, corner, 1 / GRAPH_MAGNIFIED);
    return true;
}

static bool add_problem(const Leaf *leaf, const Question *question, Box room, Error *error) {
    room.top = add_text(leaf, question->text, body_type, room) + GAP / 2;
    room.left = room.right - 0.58 * box_width(room);
    room.bottom = lesser(room.bottom, room.top + 0.85 * box_width(room));
    return add_graph(leaf, question, room, error);
}

static bool add_solution(const Leaf *leaf, const Question *question, Box room, Error *error) {
    Box graph = room;
    graph.left = room.right - 0.54 * box_width(room);
    graph.top -= GAP / 2;
    room.right = graph.left - GAP / 2;
    Texts lines = worksheet_solution(leaf->scene->arena, question);
    for (size_t i = 0; i < lines.count; i++) {
        room.top =
            add_text(leaf, lines.items[i], i == 0 ? heading_type : working_type, room) + 0.6 * GAP;
    }
    return add_graph(leaf, question, graph, error);
}

static bool add_question(const Leaf *leaf, size_t index, Box room, Error *error) {
    const Question *question = &leaf->worksheet->questions[index];
    room.top += GAP;
    add_text(leaf, arena_printf(leaf->scene->arena, "%zu.", index + 1), heading_type, room);
    room.left += NUMBER_COLUMN;
    return leaf->booklet == BOOKLET_KEY ? add_solution(leaf, question, room, error)
                                        : add_problem(leaf, question, room, error);
}

bool worksheet_page(Arena *arena, const Worksheet *worksheet, Booklet booklet, size_t index,
                    TextRuler ruler, Scene *scene, Error *error) {
    const double millimetre = 96 / 25.4;
    *scene = text_equal(worksheet->request->worksheet.paper, "letter")
                 ? scene_new(arena, 8.5 * 96, 11 * 96)
                 : scene_new(arena, 210 * millimetre, 297 * millimetre);
    Leaf leaf = {worksheet, booklet, ruler, scene};
    scene->title = title_of(&leaf);
    Box page = box_grown(box_at((Point){0, 0}, scene->width, scene->height), -MARGIN, -MARGIN);
    if (index == 0) {
        page.top = add_header(&leaf, page) + GAP;
    }
    size_t first = index * questions_a_page(booklet);
    double height = box_height(page) / (double)questions_a_page(booklet);
    for (size_t i = 0; i < questions_a_page(booklet) && first + i < worksheet->count; i++) {
        Box room =
            box_at((Point){page.left, page.top + (double)i * height}, box_width(page), height);
        add_rule(&leaf, room.left, room.right, room.top);
        if (!add_question(&leaf, first + i, room, error)) {
            return false;
        }
    }
    add_footer(&leaf, box_grown(page, 0, GAP / 2), index);
    return true;
}
