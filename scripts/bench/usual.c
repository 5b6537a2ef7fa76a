#include "usual.h"

#include "core/vec.h"

/* Returns the number of hits, and writes that many times, soonest first. */
static inline int usual_times(aim_vec offset, aim_vec drift, double speed, double times[2]) {
    double a = vec_dot(drift, drift) - speed * speed;
    double b = 2 * vec_dot(offset, drift);
    double discriminant = b * b - 4 * a * vec_dot(offset, offset);
    if (discriminant <= 0) {
        return 0;
    }
    double root = sqrt(discriminant);
    /* Whatever the sign of `a`, this root is the first hit if there is one. */
    double first = (-b - root) / (2 * a);
    if (first <= 0) {
        return 0;
    }
    times[0] = first;
    if (a < 0) {
        return 1;
    }
    times[1] = (-b + root) / (2 * a);
    return 2;
}

static inline aim_vec usual_aim(aim_vec offset, aim_vec drift, double speed, double time) {
    return time > 0 ? vec_divide(vec_advance(offset, drift, time), speed * time) : (aim_vec){0};
}

double usual_solve(const aim_problem *problem, aim_vec *aim) {
    aim_vec offset = vec_sub(problem->target, problem->shooter);
    aim_vec drift = vec_sub(problem->velocity, problem->shooter_velocity);
    double times[2] = {0};
    usual_times(offset, drift, problem->speed, times);
    *aim = usual_aim(offset, drift, problem->speed, times[0]);
    return times[0];
}

void usual_batch(const aim_batch *batch) {
    const aim_batch rows = *batch;
    for (size_t i = 0; i < rows.count; i++) {
        aim_vec offset = {rows.x[i], rows.y[i], rows.z[i]};
        aim_vec drift = {rows.vx[i], rows.vy[i], rows.vz[i]};
        double times[2] = {0};
        rows.hits[i] = (unsigned char)usual_times(offset, drift, rows.speed[i], times);
        rows.time[i] = times[0];
        if (rows.aim_x != NULL) {
            aim_vec aim = usual_aim(offset, drift, rows.speed[i], times[0]);
            rows.second_time[i] = times[1];
            rows.aim_x[i] = aim.x;
            rows.aim_y[i] = aim.y;
            rows.aim_z[i] = aim.z;
        }
    }
}
