/* What the parts of a worked solution share. They use these letters:
 *
 *     P, u, A   the target's position, velocity and acceleration      s, n   the shot's speed, aim
 *     G, w, k   the gun's position and velocity, and the share kept   T, L   the delay, the barrel
 *     d, v, q   relative position, velocity and acceleration          g      gravity
 */
#ifndef REPORT_EXPLAIN_PARTS_H
#define REPORT_EXPLAIN_PARTS_H

#include "report/notation.h"
#include "report/working.h"

typedef struct {
    Document *document;
    const Study *study;
    Givens givens;
    Notation notation;
    const char *flight; /* the letter for the time of flight: τ after a delay, else t */
    const char *reach;  /* the formula for how far the shot has got */
    Working working;    /* of the shot in hand */
} Lesson;

#define add_heading(lesson, ...) document_add((lesson)->document, BLOCK_SUBSECTION, __VA_ARGS__)
#define add_prose(lesson, ...) document_add((lesson)->document, BLOCK_PARAGRAPH, __VA_ARGS__)
#define add_step(lesson, ...) document_add((lesson)->document, BLOCK_FORMULA, __VA_ARGS__)

/* The problem, and the equation that every shot has to meet. */
void explain_problem(const Lesson *lesson);

/* The two methods, for a shot that can be worked by hand. */
void explain_quadratic(const Lesson *lesson);
void explain_triangle(const Lesson *lesson);

/* The equation and its roots, for any other shot. */
void explain_numerically(const Lesson *lesson);

void explain_shortcuts(const Lesson *lesson);

/* Each hit with its aim and a check, or why there is none. */
void explain_answer(const Lesson *lesson);

/* Formulas in letters, without the terms that are zero. */
const char *target_formula(const Lesson *lesson);
const char *centre_formula(const Lesson *lesson); /* of the shots' sphere; may be empty */
const char *separation_formula(const Lesson *lesson);

#endif
