/* The cells that `aimplot batch` writes: commas between them, and a point for decimals. */
#ifndef CLI_BATCH_CSV_H
#define CLI_BATCH_CSV_H

#include "base/buffer.h"
#include "input/cell_number.h"

/* A cell of the input. A number stays a number, and text cannot become a spreadsheet formula. */
void csv_add_copy(Buffer *out, const char *cell, NumberStyle notation);

/* A finite number to 15 significant digits, as many as a spreadsheet keeps. */
void csv_add_number(Buffer *out, double value);

#endif
