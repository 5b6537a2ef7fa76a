/* The blocks of a gnuplot data file. For each panel: its result lines in order, its hits, and then
 * the aids that its script draws. */
#ifndef OUTPUT_BLOCKS_H
#define OUTPUT_BLOCKS_H

#include "base/buffer.h"
#include "layout/scene.h"

typedef struct {
    const char *name;
    const Panel *panel;
    Points points; /* one that is not finite is a break in the line */
    int digits;    /* significant digits, or 0 for all */
} Block;

/* Where something is in the file, in gnuplot's numbers. */
typedef struct {
    size_t block, row;
} Whereabouts;

typedef struct {
    LIST_OF(Block) blocks;
    size_t numbered;    /* gnuplot gives an empty block no number */
    Whereabouts *items; /* for each of the scene's items that is a line, a region or a mark */
} Blocks;

Blocks blocks_of(Arena *arena, const Figure *figure, const Scene *scene);
void blocks_write(const Blocks *blocks, Buffer *out);

#endif
