/* Cuts one row of a table into its cells. */
#ifndef INPUT_CELLS_H
#define INPUT_CELLS_H

#include "base/arena.h"

/* The separator of aligned columns: any run of spaces and tabs. */
enum { ALIGNED = ' ' };

/* Cuts `row` in place, and puts its cells in `cells` without their quotes and outer spaces. The
 * list is emptied first, so that one can serve every row. */
void cells_cut(Arena *arena, char *row, char separator, Texts *cells);

/* Whether a quoted cell is open at the end of `line`, given whether one was at its start. */
bool cells_quote_is_open(const char *line, bool open);

/* The number of cells up to the last that is not empty. */
size_t cells_width(const Texts *cells);

#endif
