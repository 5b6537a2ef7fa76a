/* A study in plain words. */
#ifndef REPORT_SUMMARY_H
#define REPORT_SUMMARY_H

#include "base/buffer.h"
#include "study/study.h"

/* Paragraphs with an empty line between them. The first line of each is its heading, and the
 * others are indented. */
void summary_write(Arena *arena, const Study *study, Buffer *out);

#endif
