/* The parts of a summary that tell of a log of scans. */
#ifndef REPORT_SUMMARY_LOG_H
#define REPORT_SUMMARY_LOG_H

#include "base/buffer.h"
#include "study/speech.h"

/* Starts a paragraph: the file, its scans and the columns that were taken. */
void summary_log(const Speech *speech, Buffer *out);

/* Goes on with it: which scans were fitted, and how well. */
void summary_fit(const Speech *speech, const Study *study, Buffer *out);

/* A line on what a shot really did. Nothing where the log ends at time 0. */
void summary_outcome(const Speech *speech, const Study *study, const ShotStudy *shot, Buffer *out);

/* A time on the log's own clock, with all the digits that tell it from the other scans. */
const char *log_time(const Speech *speech, size_t scan);

#endif
