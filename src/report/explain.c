#include "report/explain.h"

#include "base/text.h"
#include "report/explain_parts.h"

static void add_shot_heading(const Lesson *lesson) {
    const Notation *notation = &lesson->notation;
    Arena *arena = notation->arena;
    const ShotStudy *shot = lesson->working.shot;
    const char *called =
        speech_shot_title(&(Speech){arena, notation->scenario}, lesson->study, shot);
    document_add(lesson->document, BLOCK_SECTION, "%s: $s = %s$%s",
                 document_verbatim(arena, called), math_value(notation, lesson->working.speed),
                 prose_unit(notation, MEASURE_SPEED));
}

static void explain_zero_range(const Lesson *lesson) {
    add_heading(lesson, "Zero range");
    add_prose(lesson,
              "The target is at the gun as the shot leaves. With $@d$ zero the equation reads "
              "$|@v|%s = s%s$, which holds at $%s = 0$ whatever the speeds are. There is no line "
              "of sight, so there is no velocity triangle and nothing to aim.",
              lesson->flight, lesson->flight, lesson->flight);
}

static void explain_shot(const Lesson *lesson) {
    add_shot_heading(lesson);
    if (lesson->study->course == COURSE_POINT_BLANK && lesson->givens.barrel.value == 0) {
        explain_zero_range(lesson);
    } else if (lesson->working.by_hand) {
        explain_quadratic(lesson);
        explain_triangle(lesson);
    } else {
        explain_numerically(lesson);
    }
    explain_shortcuts(lesson);
    explain_answer(lesson);
}

Document explain_study(Arena *arena, const Study *study) {
    Document document = {arena};
    Lesson lesson = {&document, study, givens_of(study), notation_for(arena, study, NULL),
                     .flight = study->problem.delay > 0 ? "τ" : "t"};
    lesson.reach =
        arena_printf(arena, "%ss%s", study->problem.barrel > 0 ? "L + " : "", lesson.flight);
    document_add(&document, BLOCK_TITLE, "Worked solution");
    explain_problem(&lesson);
    for (const ShotStudy *shot = study->shots; shot < study->shots + study->shot_count; shot++) {
        lesson.working = working_of(study, &lesson.givens, shot);
        lesson.notation = notation_for(arena, study, shot);
        explain_shot(&lesson);
    }
    return document;
}
