/* Every text in a figure is a phrase: a template that --label can replace and --place can move. */
#ifndef VIEWS_WORDING_H
#define VIEWS_WORDING_H

#include "views/stage.h"

/* What a placeholder stands for. {name} gives the number, and {name:unit} adds its unit. */
typedef struct {
    const char *name;
    double value;
    Measure measure;
    int digits;       /* 0 for the usual */
    const char *text; /* in place of a number */
} Fact;

/* A user picks out phrases as [VIEW.]KIND[.SHOT][.HIT]. Besides its own facts, every phrase knows
 * {newline} and {target-speed}; one with a shot knows {shot} ("Fast shot"), {name} and {speed};
 * and one with a hit knows {tag}, {time}, {flight}, {distance}, {bearing}, {lead} and
 * {elevation}. */
typedef struct {
    const char *kind;
    const ShotStudy *shot; /* or NULL */
    const Hit *hit;        /* or NULL */
    size_t number;         /* tells apart like phrases that have no hit; or 0 */
    const char *text;      /* a template: pass users' text as a fact, never in here */
    const char *brief;     /* a shorter one for crowded figures, or NULL */
    Fact facts[6];
} Phrase;

/* The finished text, or NULL if it is hidden. */
const char *say(Stage *stage, const Phrase *phrase);

Side side_wished(const Stage *stage, const Phrase *phrase);

/* Adds `label`, with the phrase's id, texts, tag and side, unless it is hidden. */
void add_label(Stage *stage, Panel *panel, const Phrase *phrase, Label label);

/* The same, for the newest mark or the newest series, in its role and with its cue. */
void label_mark(Stage *stage, Panel *panel, const Phrase *phrase, Label label);
void label_series(Stage *stage, Panel *panel, const Phrase *phrase, Label label);

#endif
