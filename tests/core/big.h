/* MPFR numbers of 512 bits that are passed by value, so that formulas read as formulas. */
#ifndef TESTS_CORE_BIG_H
#define TESTS_CORE_BIG_H

#include "core/aimplot.h"

#include <mpfr.h>

enum { BIG_BITS = 512 };

typedef struct {
    mp_limb_t limbs[BIG_BITS / GMP_NUMB_BITS];
    mpfr_exp_t exponent;
    int kind;
} Big;

typedef struct {
    Big x, y, z;
} BigVec;

typedef int (*BigUnary)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
typedef int (*BigBinary)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);

/* The brackets choose MPFR's functions over its macros. */
static inline mpfr_ptr big_view(mpfr_ptr view, Big *a) {
    (mpfr_custom_init_set)(view, a->kind, a->exponent, BIG_BITS, a->limbs);
    return view;
}

static inline void big_keep(Big *a, mpfr_ptr view) {
    a->kind = (mpfr_custom_get_kind)(view);
    a->exponent = (mpfr_custom_get_exp)(view);
}

static inline Big big(double a) {
    Big result = {0};
    mpfr_t view;
    mpfr_set_d(big_view(view, &result), a, MPFR_RNDN);
    big_keep(&result, view);
    return result;
}

static inline double big_round(Big a) {
    mpfr_t view;
    return mpfr_get_d(big_view(view, &a), MPFR_RNDN);
}

static inline int big_sign(Big a) {
    mpfr_t view;
    int sign = (mpfr_sgn)(big_view(view, &a));
    return (sign > 0) - (sign < 0);
}

static inline Big big_apply(BigUnary function, Big a) {
    Big result = {0};
    mpfr_t views[2];
    function(big_view(views[0], &result), big_view(views[1], &a), MPFR_RNDN);
    big_keep(&result, views[0]);
    return result;
}

static inline Big big_combine(BigBinary function, Big a, Big b) {
    Big result = {0};
    mpfr_t views[3];
    function(big_view(views[0], &result), big_view(views[1], &a), big_view(views[2], &b),
             MPFR_RNDN);
    big_keep(&result, views[0]);
    return result;
}

static inline Big big_add(Big a, Big b) {
    return big_combine(mpfr_add, a, b);
}

static inline Big big_sub(Big a, Big b) {
    return big_combine(mpfr_sub, a, b);
}

static inline Big big_mul(Big a, Big b) {
    return big_combine(mpfr_mul, a, b);
}

static inline Big big_div(Big a, Big b) {
    return big_combine(mpfr_div, a, b);
}

static inline BigVec big_vec(aim_vec a) {
    return (BigVec){big(a.x), big(a.y), big(a.z)};
}

/* from + step * count */
static inline BigVec big_advance(BigVec from, BigVec step, Big count) {
    return (BigVec){big_add(from.x, big_mul(step.x, count)),
                    big_add(from.y, big_mul(step.y, count)),
                    big_add(from.z, big_mul(step.z, count))};
}

static inline Big big_dot(BigVec a, BigVec b) {
    return big_add(big_add(big_mul(a.x, b.x), big_mul(a.y, b.y)), big_mul(a.z, b.z));
}

#endif
