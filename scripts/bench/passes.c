/* One pass over a batch by each solver, in a module that solver.py loads and times. */
#include "core/batch.h"
#include "usual.h"

#include <math.h>

#ifdef AIM_AVX2_PATH
#include <immintrin.h>
#endif

/* usual_batch is a pass as it stands. */
typedef void Pass(const aim_batch *batch);
Pass library_batch, portable_batch, limit_batch, library_singly, usual_singly;

void library_batch(const aim_batch *batch) {
    aim_solve_batch(batch);
}

void portable_batch(const aim_batch *batch) {
    aimi_solve_rows(batch, 0, batch->count);
}

#ifdef AIM_AVX2_PATH
__attribute__((target("avx2"))) static void limit_avx2(const aim_batch *batch) {
    const aim_batch rows = *batch;
    for (size_t i = 0; i + 4 <= rows.count; i += 4) {
        __m256d root = _mm256_sqrt_pd(_mm256_loadu_pd(rows.speed + i));
        _mm256_storeu_pd(rows.time + i, _mm256_loadu_pd(rows.x + i) / root);
    }
}
#endif

/* The least that a time can cost: a square root and a division, as wide as the library's. */
void limit_batch(const aim_batch *batch) {
#ifdef AIM_AVX2_PATH
    if (processor_has_avx2()) {
        limit_avx2(batch);
        return;
    }
#endif
    for (size_t i = 0; i < batch->count; i++) {
        batch->time[i] = batch->x[i] / sqrt(batch->speed[i]);
    }
}

/* Single calls go round the first few rows, so that the cache holds the problems and the processor
 * learns the branches. Neither then hides what the library's checks cost. */
enum { FEW = 256 };

static void take_few(const aim_batch *batch, aim_problem problems[FEW]) {
    for (size_t row = 0; row < FEW; row++) {
        problems[row] = (aim_problem){
            .target = {batch->x[row], batch->y[row], batch->z[row]},
            .velocity = {batch->vx[row], batch->vy[row], batch->vz[row]},
            .speed = batch->speed[row],
        };
    }
}

void library_singly(const aim_batch *batch) {
    aim_problem problems[FEW];
    take_few(batch, problems);
    for (size_t i = 0; i < batch->count; i++) {
        aim_hit hits[2];
        batch->time[i % FEW] = aim_solve(&problems[i % FEW], hits, 2).count > 0 ? hits[0].time : 0;
    }
}

void usual_singly(const aim_batch *batch) {
    aim_problem problems[FEW];
    take_few(batch, problems);
    for (size_t i = 0; i < batch->count; i++) {
        aim_vec aim;
        batch->time[i % FEW] = usual_solve(&problems[i % FEW], &aim);
    }
}
