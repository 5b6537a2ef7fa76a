#include "aimplot.h"

static void put(double *column, size_t row, double value) {
    if (column != NULL) {
        column[row] = value;
    }
}

aim_status aim_solve_batch(const aim_batch *batch) {
    aim_status status = AIM_OK;
    for (size_t i = 0; i < batch->count; i++) {
        aim_problem problem = {{batch->x[i], batch->y[i], batch->z != NULL ? batch->z[i] : 0},
                               {batch->vx[i], batch->vy[i], batch->vz != NULL ? batch->vz[i] : 0},
                               batch->speed[i]};
        aim_hit hits[2] = {{0}};
        aim_result result = aim_solve(&problem, hits, 2);
        status = status == AIM_OK ? result.status : status;
        batch->hits[i] = (unsigned char)result.count;
        put(batch->time, i, hits[0].time);
        put(batch->second_time, i, hits[1].time);
        put(batch->aim_x, i, hits[0].aim.x);
        put(batch->aim_y, i, hits[0].aim.y);
        put(batch->aim_z, i, hits[0].aim.z);
    }
    return status;
}
