/* Columns of text that line up. */
#ifndef REPORT_TABLE_H
#define REPORT_TABLE_H

#include "base/buffer.h"

/* Writes `cells`, which go row by row, as indented lines. The first column is set to the left and
 * the others to the right. */
void table_write(const Texts *cells, size_t columns, Buffer *out);

#endif
