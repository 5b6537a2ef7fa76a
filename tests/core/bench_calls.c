/* The time of each call over each family of problems, for docs/accuracy.md. */
#include "core/vec.h"
#include "families.h"

#include <stdio.h>
#include <time.h>

enum { PROBLEMS = 512, ROUNDS = 15 };

/* Each returns something from its answer, so that the work cannot be left out. */
typedef double (*Call)(const aim_problem *problem);

/* The soonest hit and its aim, as aiming code usually finds them. */
static double usual_formula(const aim_problem *problem) {
    aim_vec offset = vec_sub(problem->target, problem->shooter);
    aim_vec drift = vec_sub(problem->velocity, problem->shooter_velocity);
    double a = vec_dot(drift, drift) - problem->speed * problem->speed;
    double b = 2 * vec_dot(offset, drift);
    double discriminant = b * b - 4 * a * vec_dot(offset, offset);
    if (discriminant <= 0) {
        return 0;
    }
    double time = (-b - sqrt(discriminant)) / (2 * a);
    aim_vec aim = vec_divide(vec_advance(offset, drift, time), problem->speed * time);
    return time > 0 ? aim.x + aim.y + aim.z : 0;
}

static double solve(const aim_problem *problem) {
    aim_hit hits[4];
    return aim_solve(problem, hits, 4).count > 0 ? hits[0].aim.x : 0;
}

static double closest(const aim_problem *problem) {
    aim_approach approach;
    aim_closest(problem, &approach);
    return approach.time;
}

static double slowest(const aim_problem *problem) {
    aim_threshold threshold;
    aim_slowest(problem, &threshold);
    return threshold.time;
}

static double nearest_miss(const aim_problem *problem) {
    aim_miss miss;
    aim_nearest_miss(problem, &miss);
    return miss.time;
}

/* The mean over the problems, in the quickest round. */
static double nanoseconds(Call call, const aim_problem *problems, int count) {
    Call volatile opaque = call;
    double least = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        struct timespec start;
        struct timespec end;
        timespec_get(&start, TIME_UTC);
        for (int i = 0; i < count; i++) {
            opaque(&problems[i]);
        }
        timespec_get(&end, TIME_UTC);
        least = fmin(least, (double)(end.tv_sec - start.tv_sec) * 1e9 +
                                (double)(end.tv_nsec - start.tv_nsec));
    }
    return least / count;
}

/* In turns, so that both meet the same load on the machine. */
static void compare_with_usual_formula(const aim_problem *problems) {
    double usual = INFINITY;
    double ours = INFINITY;
    for (int turn = 0; turn < 1000; turn++) {
        usual = fmin(usual, nanoseconds(usual_formula, problems, PROBLEMS));
        ours = fmin(ours, nanoseconds(solve, problems, PROBLEMS));
    }
    printf("uniform: aim_solve %.1f ns, the usual formula %.1f ns, ratio %.1f\n", ours, usual,
           ours / usual);
}

static void print_row(const char *name, const aim_problem *problems, int count) {
    const Call calls[] = {solve, closest, slowest, nearest_miss};
    printf("| %s |", name);
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
        printf(" %.0f |", nanoseconds(calls[i], problems, count));
    }
    printf("\n");
}

int main(void) {
    static aim_problem problems[PROBLEMS];
    printf("ns a call: aim_solve, aim_closest, aim_slowest, aim_nearest_miss\n");
    for (size_t family = 0; family < FAMILY_COUNT; family++) {
        Dice dice = {family};
        for (int i = 0; i < PROBLEMS; i++) {
            problems[i] = families[family].draw(&dice).typed;
        }
        if (family == UNIFORM) {
            compare_with_usual_formula(problems);
        }
        print_row(families[family].name, problems, PROBLEMS);
    }
    aim_problem endless = {.target = {8, 0, 0}, .velocity = {0, 4, 0}, .turn = 0.5, .barrel = 8};
    print_row("a search that gives up", &endless, 1);
    return 0;
}
