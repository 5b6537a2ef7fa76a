/* The edges come from a formula, and the solver counts the hits once in each cell between them. */
#include "views/map_regions.h"

#include "core/vec.h"
#include "views/cells.h"
#include "views/hit_count.h"
#include "views/map_edges.h"
#include "views/tracing.h"
#include "views/wording.h"

#define ARC_RADIUS 0.13  /* of the window's height */
#define SMALL_AREA 0.02  /* of the window: such a region is named only if there is room */
#define UNSEEN_AREA 1e-3 /* and such a one is not named */

enum { ARC_STEPS = 24 };

typedef struct {
    Region regions[MOST_COUNTED + 1]; /* by count of hits */
    double areas[MOST_COUNTED + 1];   /* as shares of the window */
    size_t kinds;                     /* of region that there are */
    bool has_more;                    /* the last region holds higher counts too */
} Shading;

static double area_of(const Points *outline, Window window) {
    double twice = 0;
    for (size_t i = 0; i < outline->count; i++) {
        Point a = window_shares(window, outline->items[i]);
        Point b = window_shares(window, outline->items[(i + 1) % outline->count]);
        twice += a.x * b.y - a.y * b.x;
    }
    return fabs(twice) / 2;
}

/* Without it the shot is a point, and the starts that meet it are a line with no area. */
static bool has_reach(const aim_problem *problem) {
    return problem->speed > 0 || problem->barrel > 0;
}

/* Has no regions if there is a cell that cannot be counted. */
static Shading shading_of(Arena *arena, aim_problem problem, Plane plane, Window window,
                          const MapEdges *edges) {
    Points lines = {0};
    if (has_reach(&problem)) {
        lines_join(arena, &lines, &edges->grazing);
    }
    lines_join(arena, &lines, &edges->muzzle);
    lines_join(arena, &lines, &edges->last);
    lines_join(arena, &lines, &edges->endless);
    MapCells cells = cells_between(arena, &lines, window);
    problem.horizon = edges->until;
    Shading shading = {0};
    for (const MapCell *cell = cells.items; cell != NULL && cell < cells.items + cells.count;
         cell++) {
        problem.target = slice_place(plane, problem.target, cell->inside);
        int hits = has_reach(&problem) ? count_hits_of(&problem) : 0;
        if (hits < 0) {
            return (Shading){0};
        }
        shading.has_more |= hits > MOST_COUNTED;
        hits = hits > MOST_COUNTED ? MOST_COUNTED : hits;
        Region *region = &shading.regions[hits];
        region->shade = hits;
        shading.kinds += region->rings.count == 0;
        shading.areas[hits] += area_of(&cell->outline, window);
        *list_add(arena, &region->rings) = cell->outline;
    }
    return shading;
}

/* Whether a shot faster than a steady target has nothing else to keep it from hitting. */
static bool hits_from_anywhere(const Study *study, const ShotStudy *shot) {
    const aim_problem *problem = &shot->problem;
    return study_is_steady(study) && problem->barrel == 0 && problem->horizon == 0 &&
           problem->speed > study->relative.speed * (1 + 1e-12);
}

static void shade_regions(Stage *stage, Panel *panel, const ShotStudy *shot, double until,
                          const Shading *shading) {
    for (size_t hits = 0; hits <= MOST_COUNTED; hits++) {
        if (shading->regions[hits].rings.count == 0) {
            continue;
        }
        Region *region = list_add(stage->figure->arena, &panel->regions);
        *region = shading->regions[hits];
        region->cue = cue_for_shot(shot);
        Phrase phrase = {hits > 0 ? "region" : "none", shot, .number = hits, .text = "{hits}",
                         .facts = {{"hits", .text = hits_name(stage, hits)},
                                   {"count", (double)hits},
                                   {"time", until, MEASURE_TIME}}};
        if (hits == MOST_COUNTED && shading->has_more) {
            phrase.text = "{count} or more hits";
        } else if (hits == 0 && until > 0) {
            phrase.text = "{hits} by {time:unit}";
        } else if (hits_from_anywhere(stage->study, shot)) {
            phrase.text = "{hits} from anywhere";
        }
        Label label = label_for_region(panel);
        label.optional = shading->areas[hits] < SMALL_AREA;
        if (shading->areas[hits] > UNSEEN_AREA) {
            add_label(stage, panel, &phrase, label);
        }
    }
}

static void draw_edge(Stage *stage, Panel *panel, Series style, const Phrase *phrase) {
    style.role = ROLE_CONSTRUCTION;
    style.is_data = true;
    style.cue = cue_for_shot(phrase->shot);
    if (style.points.count > 1) {
        panel_add_series(stage->figure, panel, style);
        label_series(stage, panel, phrase, (Label){.small = true, .optional = true});
    }
}

static const char *grazing_text(const ShotStudy *shot, const Shading *shading) {
    if (!has_reach(&shot->problem)) {
        return "A hit only from this line";
    }
    bool none_or_two = shading->kinds == 2 && shading->areas[0] > 0 && shading->areas[2] > 0;
    return none_or_two ? "On the edge:\n1 grazing hit" : "Grazing";
}

static void draw_edges(Stage *stage, Panel *panel, const ShotStudy *shot, const MapEdges *edges,
                       const Shading *shading) {
    /* Turn after turn of edges would only hatch the deepest shade. */
    if (!shading->has_more) {
        Stroke stroke = stage->study->course == COURSE_TURNING ? STROKE_THIN : STROKE_SOLID;
        draw_edge(stage, panel, (Series){"grazing edge", edges->grazing, .stroke = stroke},
                  &(Phrase){"edge", shot, .text = grazing_text(shot, shading)});
    }
    draw_edge(stage, panel, (Series){"muzzle edge", edges->muzzle, .stroke = STROKE_DOTTED},
              &(Phrase){"muzzle", shot, .text = "Hit at the muzzle"});
    draw_edge(stage, panel, (Series){"horizon edge", edges->last, .stroke = STROKE_DASHED},
              &(Phrase){"horizon", shot, .text = "Hit at {time:unit}",
                        .facts = {{"time", edges->until, MEASURE_TIME}}});
    /* A shot that is faster by a hair has no edge, and one slower by a hair a grazing one. */
    if (shading->kinds > 1 && shading->areas[0] > 0) {
        bool grazes = shading->areas[2] > 0;
        draw_edge(stage, panel,
                  (Series){"equal-speed edge", edges->endless,
                           .stroke = grazes ? STROKE_SOLID : STROKE_HEAVY_DASHED},
                  &(Phrase){"edge", shot,
                            .text = grazes ? grazing_text(shot, shading) : "On the edge:\nno hit"});
    }
}

static bool has_wedge(const Study *study, const ShotStudy *shot, Plane plane, aim_vec tip) {
    const aim_problem *problem = &shot->problem;
    double share = problem->speed / study->relative.speed;
    return study_is_steady(study) && problem->barrel == 0 && share > 0 && share < 0.9999 &&
           (problem->horizon == 0 || problem->horizon > problem->delay) &&
           plane_depth(plane, study->relative.velocity) == 0 &&
           plane_depth(plane, vec_sub(tip, problem->target)) == 0;
}

/* Marks the wedge's half-angle, on the side away from the target's start. */
static void draw_wedge_angle(Stage *stage, Panel *panel, const ShotStudy *shot, Plane plane) {
    const Relative *relative = &stage->study->relative;
    aim_vec tip = vec_sub(shot->problem.target, relative->offset);
    if (!has_wedge(stage->study, shot, plane, tip)) {
        return;
    }
    Point apex = plane_point(plane, tip);
    Point axis = plane_point(plane, vec_unit(vec_scale(relative->velocity, -1)));
    Point start = plane_point(plane, vec_unit(relative->offset));
    double angle = asin(shot->problem.speed / relative->speed);
    double sweep = axis.x * start.y - axis.y * start.x > 0 ? -angle : angle;
    double height = panel->y.range.to - panel->y.range.from;
    double radius = ARC_RADIUS * height * fmin(2.5, fmax(1, 0.6 / angle));
    Series style = {"wedge's axis", .role = ROLE_GUIDE, .stroke = STROKE_DOTTED,
                    .cue = cue_for_extras(stage->study)};
    panel_add_line(stage->figure, panel, style, apex,
                   (Point){apex.x + 1.4 * radius * axis.x, apex.y + 1.4 * radius * axis.y});
    Series *arc = panel_add_series(
        stage->figure, panel,
        (Series){"half-angle", .role = ROLE_INK, .stroke = STROKE_THIN, .cue = style.cue});
    for (int i = 0; i <= ARC_STEPS; i++) {
        double bearing = atan2(axis.y, axis.x) + sweep * i / ARC_STEPS;
        series_add_point(stage->figure, arc,
                         (Point){apex.x + radius * cos(bearing), apex.y + radius * sin(bearing)});
    }
    Phrase phrase = {"angle", shot, .text = "asin({speed}/{relative-speed}) = {angle:unit}",
                     .brief = "{angle:unit}",
                     .facts = {{"relative-speed", relative->speed, MEASURE_SPEED},
                               {"angle", angle * 180 / AIM_PI, MEASURE_ANGLE, 3}}};
    label_series(stage, panel, &phrase, (Label){.small = true, .optional = true});
}

const char *draw_regions(Stage *stage, Panel *panel, const ShotStudy *shot, Plane plane) {
    Arena *arena = stage->figure->arena;
    Window window = {panel->x.range, panel->y.range};
    MapEdges edges = map_edges(arena, &shot->problem, plane, window);
    Shading shading = shading_of(arena, shot->problem, plane, window, &edges);
    if (shading.kinds == 0) {
        return say(stage, &(Phrase){"unshaded", shot,
                                    .text = "The regions are too intricate to shade. "
                                            "A sooner --horizon makes them simpler."});
    }
    shade_regions(stage, panel, shot, edges.until, &shading);
    draw_edges(stage, panel, shot, &edges, &shading);
    draw_wedge_angle(stage, panel, shot, plane);
    Phrase until = {"until", shot, .text = "Shaded for hits up to {time:unit}.",
                    .facts = {{"time", edges.until, MEASURE_TIME}}};
    return edges.until > 0 ? say(stage, &until) : NULL;
}
