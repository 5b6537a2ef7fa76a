/* The summary, for the interactive page. */
#ifndef REPORT_SUMMARY_HTML_H
#define REPORT_SUMMARY_HTML_H

#include "base/buffer.h"
#include "study/study.h"

/* One <section> for each paragraph of the summary. */
void summary_write_html(Arena *arena, const Study *study, Buffer *out);

#endif
