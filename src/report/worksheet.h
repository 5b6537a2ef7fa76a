/* A worksheet: seeded problems, each worded and solved once for the sheet, its key and its JSON. */
#ifndef REPORT_WORKSHEET_H
#define REPORT_WORKSHEET_H

#include "base/buffer.h"
#include "layout/paragraph.h"
#include "report/exercise.h"
#include "study/study.h"

typedef struct {
    Exercise exercise;
    const char *text;
    const char *gun; /* what the story calls it */
    Scenario scenario;
    Study study;
} Question;

typedef struct {
    const Scenario *request; /* the options of the worksheet itself */
    Question *questions;
    size_t count;
} Worksheet;

bool worksheet_make(Arena *arena, const Scenario *request, Worksheet *worksheet, Error *error);
void worksheet_write_json(const Worksheet *worksheet, Buffer *out);

/* What the key says: the outcome in a few words, and then each line of a short working. */
Texts worksheet_solution(Arena *arena, const Question *question);

typedef enum { BOOKLET_PROBLEMS, BOOKLET_KEY } Booklet;

size_t worksheet_page_count(const Worksheet *worksheet, Booklet booklet);

/* Lays out one page, counted from 0, in the arena. */
bool worksheet_page(Arena *arena, const Worksheet *worksheet, Booklet booklet, size_t index,
                    TextRuler ruler, Scene *scene, Error *error);

#endif
