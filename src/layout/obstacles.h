/* The ink that labels must keep off, as segments with a thickness. */
#ifndef LAYOUT_OBSTACLES_H
#define LAYOUT_OBSTACLES_H

#include "layout/plot.h"

typedef struct {
    Box bounds;
    Point from, to; /* one point, for a mark */
    double radius;
    Anchor kind; /* ANCHOR_REGION is a region's edge */
    size_t index;
} Obstacle;

/* Obstacles that lie near each other, so that a search can pass over them all at once. */
typedef struct {
    Box bounds;
    size_t first, end;
} Cluster;

typedef struct {
    LIST_OF(Obstacle) all;
    LIST_OF(Cluster) clusters;
} Obstacles;

/* What moves from frame to frame is left out; what a later step reveals is not. */
Obstacles obstacles_of(const Plot *plot);

/* A walk over the obstacles whose bounds meet a box. Starts as {obstacles, box}. */
typedef struct {
    const Obstacles *obstacles;
    Box box;
    size_t cluster, next, end;
} Nearby;

/* NULL when there are no more. */
static inline const Obstacle *nearby_next(Nearby *walk) {
    const Obstacles *obstacles = walk->obstacles;
    for (;;) {
        while (walk->next < walk->end) {
            const Obstacle *obstacle = &obstacles->all.items[walk->next++];
            if (boxes_meet(obstacle->bounds, walk->box)) {
                return obstacle;
            }
        }
        if (walk->cluster == obstacles->clusters.count) {
            return NULL;
        }
        const Cluster *cluster = &obstacles->clusters.items[walk->cluster++];
        if (boxes_meet(cluster->bounds, walk->box)) {
            walk->next = cluster->first;
            walk->end = cluster->end;
        }
    }
}

#endif
