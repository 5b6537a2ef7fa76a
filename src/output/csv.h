/* A figure's samples as one table. */
#ifndef OUTPUT_CSV_H
#define OUTPUT_CSV_H

#include "base/buffer.h"
#include "figure/figure.h"

/* One row for each point of each result line, and one for each hit. The columns are view, kind,
 * series, and then each different heading that the panels' axes have. */
void csv_write(const Figure *figure, Buffer *out);

#endif
