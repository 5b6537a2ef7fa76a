/* What a view works with while it adds its panels to a figure. */
#ifndef VIEWS_STAGE_H
#define VIEWS_STAGE_H

#include "figure/figure.h"
#include "study/speech.h"

typedef struct {
    Range x, y;
} Window;

/* What a run of frames imposes on each of its figures. Zeroed, it imposes nothing. */
typedef struct {
    Range time;              /* the time window, if `to` is above 0 */
    LIST_OF(Window) windows; /* one for each panel */
    bool has_moment;
    double moment;
} Framing;

typedef struct {
    Figure *figure;
    const Scenario *scenario;
    const Study *study;
    const Framing *framing;
    Speech speech;
    const char *view; /* the name of the view at work; NULL for texts of the whole figure */
    bool alone;       /* no other view shares the figure, so hits need no tags */
    Range time;       /* the times that the figure covers */
    bool has_moment;  /* whether to draw where everything is at `moment` */
    double moment;
} Stage;

typedef struct {
    const char *name;
    const char *texts; /* the kinds of its phrases, with commas between them */
    void (*draw)(Stage *stage);
    /* The figure's title where the view is alone; NULL for the outcome in general words. */
    const char *(*headline)(Stage *stage);
} View;

/* Starts a figure with the scenario's page options. `study` and `framing` may be NULL. */
Stage stage_open(Arena *arena, const Scenario *scenario, const Study *study, const Framing *framing,
                 Figure *figure);

/* Gives the figure its title and its description, and its clock if a moment is drawn. */
void stage_finish(Stage *stage, const char *headline, const char *description);

/* Adds a panel for the view at work. `title` is used where views share the figure. */
Panel *stage_add_panel(Stage *stage, const char *title);

/* Gives the newest panel the window that the view wishes for, unless frames fix another: read the
 * ranges back from the panel. Any wish is made finite and given some width. */
void stage_set_window(Stage *stage, Panel *panel, Range x, Range y);

/* Titles both axes. Each title is a template in which {unit} is the unit of its measure. */
void stage_title_axes(Stage *stage, Panel *panel, const char *x_title, Measure x_measure,
                      const char *y_title, Measure y_measure);

/* A shot named fast is purple and one named slow is blue; otherwise they go by their order. */
Role shot_role(const Study *study, const ShotStudy *shot);

/* The order of --steps: the axes, the target, each shot, the hits, then any extras. */
Cue cue_for_target(void);
Cue cue_for_shot(const ShotStudy *shot);
Cue cue_for_hits(const Study *study);
Cue cue_for_extras(const Study *study);

#endif
