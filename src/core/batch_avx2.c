/* plain.h on four rows at once, operation for operation, with masks in place of branches. It fuses
 * no multiplication with an addition, which would change the last digits. */
#include "batch.h"

#ifdef AIM_AVX2_PATH

#include "plain.h"

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))
#define HELPER AVX2 __attribute__((always_inline)) static inline

/* A block has as many rows as a uint64_t has bits. */
enum { LANES = 4, BLOCK_ROWS = 64 };

/* A number for each row. As a mask, each has all of its bits set or none. */
typedef __m256d Lanes;

typedef struct {
    Lanes x, y, z;
} Vectors;

typedef struct {
    Lanes outrun, approach, range_squared, speeds, discriminant;
} Quadratics;

HELPER Lanes all(double value) {
    return _mm256_set1_pd(value);
}

HELPER Lanes magnitude(Lanes a) {
    return _mm256_andnot_pd(all(-0.0), a);
}

/* False for NaN. */
HELPER Lanes above(Lanes a, Lanes b) {
    return _mm256_cmp_pd(a, b, _CMP_GT_OQ);
}

/* Zero in the other lanes. Of two masks: both. */
HELPER Lanes where(Lanes mask, Lanes a) {
    return _mm256_and_pd(mask, a);
}

HELPER Lanes choose(Lanes mask, Lanes chosen, Lanes otherwise) {
    return _mm256_blendv_pd(otherwise, chosen, mask);
}

HELPER Lanes dot(Vectors a, Vectors b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

HELPER Vectors load(const double *x, const double *y, const double *z, size_t row) {
    return (Vectors){_mm256_loadu_pd(x + row), _mm256_loadu_pd(y + row),
                     z != NULL ? _mm256_loadu_pd(z + row) : all(0)};
}

HELPER void store(double *column, size_t row, Lanes values) {
    if (column != NULL) {
        _mm256_storeu_pd(column + row, values);
    }
}

/* 1 in the byte of each lane that is set. The product moves bit n to bit 8n. */
HELPER uint32_t byte_flags(Lanes mask) {
    return ((uint32_t)_mm256_movemask_pd(mask) * 0x00204081U) & 0x01010101U;
}

HELPER Quadratics quadratics(const aim_batch *batch, size_t row) {
    Vectors offset = load(batch->x, batch->y, batch->z, row);
    Vectors drift = load(batch->vx, batch->vy, batch->vz, row);
    Lanes speed = _mm256_loadu_pd(batch->speed + row);
    Lanes drift_squared = dot(drift, drift);
    Quadratics q = {
        .outrun = drift_squared - speed * speed,
        .approach = -dot(offset, drift),
        .range_squared = dot(offset, offset),
        .speeds = drift_squared + speed * speed,
    };
    q.discriminant = q.approach * q.approach - q.outrun * q.range_squared;
    return q;
}

/* A NaN may pass here, but not the test of the discriminant. */
HELPER Lanes are_moderate(Lanes a, Lanes b) {
    return where(above(_mm256_min_pd(a, b), all(PLAIN_LEAST_SQUARE)),
                 above(all(PLAIN_MOST_SQUARE), _mm256_max_pd(a, b)));
}

/* A bit for each lane that cannot be trusted. */
HELPER uint64_t doubtful_lanes(Quadratics q, Lanes speed) {
    Lanes margin = all(PLAIN_MARGIN) * q.speeds;
    Lanes valid = _mm256_cmp_pd(speed, all(0), _CMP_GE_OQ);
    Lanes clear = where(above(magnitude(q.outrun), margin),
                        above(magnitude(q.discriminant), margin * q.range_squared));
    Lanes trusted = where(valid, where(are_moderate(q.range_squared, q.speeds), clear));
    return (uint64_t)_mm256_movemask_pd(trusted) ^ 0xfU;
}

HELPER void store_times(const aim_batch *batch, size_t row, const Quadratics *q) {
    Lanes nears = above(q->approach, all(0));
    Lanes sum = magnitude(q->approach) + _mm256_sqrt_pd(magnitude(q->discriminant));
    Lanes time = choose(nears, q->range_squared, sum) / choose(nears, sum, -q->outrun);
    Lanes twice = where(above(q->outrun, all(0)), where(nears, above(q->discriminant, all(0))));
    Lanes hit = _mm256_or_pd(above(all(0), q->outrun), twice);

    uint32_t counts = byte_flags(hit) + byte_flags(twice);
    memcpy(batch->hits + row, &counts, sizeof counts);
    _mm256_storeu_pd(batch->time + row, where(hit, time));
    if (batch->second_time != NULL) {
        _mm256_storeu_pd(batch->second_time + row, where(twice, sum / q->outrun));
    }
}

HELPER void store_aims(const aim_batch *batch, size_t row) {
    Vectors offset = load(batch->x, batch->y, batch->z, row);
    Vectors drift = load(batch->vx, batch->vy, batch->vz, row);
    Lanes time = _mm256_loadu_pd(batch->time + row);
    Lanes hit = above(time, all(0));
    Vectors towards = {offset.x + drift.x * time, offset.y + drift.y * time,
                       offset.z + drift.z * time};
    Lanes length = _mm256_sqrt_pd(dot(towards, towards));
    /* Adding zero turns a negative zero into a plain one. */
    store(batch->aim_x, row, where(hit, towards.x / length + all(0)));
    store(batch->aim_y, row, where(hit, towards.y / length + all(0)));
    store(batch->aim_z, row, where(hit, towards.z / length + all(0)));
}

/* Writes `count` rows, a multiple of LANES, and returns a bit for each that must be solved again.
 * It goes in stages, as the processor overlaps the rounds of a loop only where they are short. */
HELPER uint64_t solve_block(const aim_batch *batch, size_t first, size_t count) {
    Quadratics block[BLOCK_ROWS / LANES];
    size_t groups = count / LANES;
    for (size_t g = 0; g < groups; g++) {
        block[g] = quadratics(batch, first + g * LANES);
    }
    uint64_t doubtful = 0;
    for (size_t g = 0; g < groups; g++) {
        size_t row = first + g * LANES;
        store_times(batch, row, &block[g]);
        doubtful |= doubtful_lanes(block[g], _mm256_loadu_pd(batch->speed + row)) << (g * LANES);
    }
    if (batch_wants_aim(batch)) {
        for (size_t g = 0; g < groups; g++) {
            store_aims(batch, first + g * LANES);
        }
    }
    return doubtful;
}

AVX2 aim_status aimi_solve_avx2(const aim_batch *batch) {
    /* No store can alias a copy, so its pointers stay in registers. */
    const aim_batch columns = *batch;
    size_t end = batch->count - batch->count % LANES;
    aim_status status = AIM_OK;
    for (size_t first = 0; first < end; first += BLOCK_ROWS) {
        size_t count = end - first < BLOCK_ROWS ? end - first : BLOCK_ROWS;
        uint64_t doubtful = solve_block(&columns, first, count);
        for (size_t row = first; doubtful != 0; row++, doubtful >>= 1U) {
            if ((doubtful & 1U) != 0) {
                status = first_refusal(status, aimi_solve_rows(batch, row, row + 1));
            }
        }
    }
    return first_refusal(status, aimi_solve_rows(batch, end, batch->count));
}

#endif
