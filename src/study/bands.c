/* The count of hits changes only where the speed needed, as a function of flight time, has a peak,
 * a trough or an end. Those speeds are found first, and the solver counts the hits between. */
#include "study/bands.h"

#include "base/limits.h"
#include "core/vec.h"

#include <stdlib.h>

enum { MOST_EDGES = 6, TURNS_SCANNED = 12, SAMPLES_A_TURN = 24, NARROWINGS = 60 };

#define SAME_SPEED 1e-13
#define GROWTH 1.03
#define EARLIEST 1e-3
#define LATEST 1e4

typedef LIST_OF(double) Speeds;

double speed_to_hit_after(const aim_problem *problem, double flight) {
    return (aim_distance_at(problem, problem->delay + flight) - problem->barrel) / flight;
}

/* `sign` is 1 for a trough and -1 for a peak, which lies between the two flights. */
static double turning_speed(const aim_problem *problem, double early, double late, double sign) {
    for (int i = 0; i < NARROWINGS; i++) {
        double step = (late - early) * 0.45;
        if (sign * speed_to_hit_after(problem, early + step) <
            sign * speed_to_hit_after(problem, late - step)) {
            late -= step;
        } else {
            early += step;
        }
    }
    return speed_to_hit_after(problem, early);
}

/* False if a turning target went on turning past the end of the scan. */
static bool scan_for_edges(Arena *arena, const BandSearch *search, Speeds *edges) {
    const aim_problem *problem = search->problem;
    bool turning = problem->turn != 0 && !search->steady;
    double period = turning ? 2 * AIM_PI / fabs(problem->turn) : INFINITY;
    double wanted = problem->horizon > 0 ? problem->horizon - problem->delay : INFINITY;
    double end = fmin(wanted, turning ? TURNS_SCANNED * period : LATEST * search->time_scale);
    double flights[3] = {0, 0, EARLIEST * fmin(search->time_scale, end)};
    double speeds[3] = {NAN, NAN, NAN};
    for (int samples = 0; flights[2] < end && samples < 4000; samples++) {
        for (int i = 0; i < 2; i++) {
            flights[i] = flights[i + 1];
            speeds[i] = speeds[i + 1];
        }
        flights[2] = fmin(end, fmin(flights[1] * GROWTH, flights[1] + period / SAMPLES_A_TURN));
        speeds[2] = speed_to_hit_after(problem, flights[2]);
        double sign = speeds[1] < speeds[0] ? 1 : -1;
        if (sign * speeds[1] < sign * speeds[0] && sign * speeds[1] < sign * speeds[2]) {
            *list_add(arena, edges) = turning_speed(problem, flights[0], flights[2], sign);
        }
    }
    return !turning || end == wanted;
}

static int by_speed(const void *a, const void *b) {
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

/* Ascending from 0, without repeats, and without edges below the slowest speed that hits. */
static Speeds tidy_edges(Arena *arena, Speeds found, aim_threshold slowest) {
    Speeds edges = {0};
    *list_add(arena, &edges) = 0;
    if (slowest.exists && slowest.speed > 0) {
        *list_add(arena, &edges) = slowest.speed;
    }
    Speeds valid = {0};
    for (size_t i = 0; i < found.count; i++) {
        if (isfinite(found.items[i])) {
            *list_add(arena, &valid) = found.items[i];
        }
    }
    if (valid.count > 0) {
        qsort(valid.items, valid.count, sizeof *valid.items, by_speed);
    }
    for (size_t i = 0; i < valid.count; i++) {
        if (valid.items[i] > edges.items[edges.count - 1] * (1 + SAME_SPEED)) {
            *list_add(arena, &edges) = valid.items[i];
        }
    }
    return edges;
}

static size_t count_hits(const aim_problem *problem, double speed) {
    aim_problem shot = *problem;
    shot.speed = speed;
    aim_hit hits[MAX_HITS];
    return aim_solve(&shot, hits, MAX_HITS).count;
}

static SpeedBands count_between(Arena *arena, const BandSearch *search, Speeds edges,
                                bool all_found) {
    bool lumped = !all_found || edges.count > MOST_EDGES;
    size_t first = edges.count > MOST_EDGES ? edges.count - MOST_EDGES + 1 : lumped ? 1 : 0;
    SpeedBands bands = {0};
    if (lumped) {
        *list_add(arena, &bands) = (SpeedBand){.varies = true};
    }
    for (size_t i = first; i < edges.count; i++) {
        double from = edges.items[i];
        double beyond = from > 0 ? 2 * from : search->drift_speed > 0 ? search->drift_speed : 1;
        double inside = i + 1 < edges.count ? from + (edges.items[i + 1] - from) / 2 : beyond;
        SpeedBand band = {from, count_hits(search->problem, from),
                          count_hits(search->problem, inside), false};
        const SpeedBand *below = bands.count > 0 ? &bands.items[bands.count - 1] : NULL;
        if (below == NULL || below->varies || below->hits != band.hits) {
            *list_add(arena, &bands) = band;
        }
    }
    return bands;
}

SpeedBands bands_find(Arena *arena, const BandSearch *search) {
    const aim_problem *problem = search->problem;
    Speeds edges = {0};
    bool all_found = true;
    if (!search->steady || problem->barrel > 0) {
        all_found = scan_for_edges(arena, search, &edges);
    }
    if (problem->horizon > problem->delay) {
        *list_add(arena, &edges) = speed_to_hit_after(problem, problem->horizon - problem->delay);
    }
    if (problem->horizon == 0 || !all_found) {
        *list_add(arena, &edges) = search->drift_speed;
    }
    return count_between(arena, search, tidy_edges(arena, edges, search->slowest), all_found);
}
