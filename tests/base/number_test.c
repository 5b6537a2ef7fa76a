/* Numbers as text, against the C library's printf and strtod. */
#include "base/arena.h"
#include "base/number.h"
#include "support/check.h"
#include "support/dice.h"

#include <stdio.h>
#include <stdlib.h>

enum { TRIALS = 100000 };

static double read_decimal(long long whole, int exponent) {
    char text[48];
    snprintf(text, sizeof text, "%llde%d", whole, exponent);
    return strtod(text, NULL);
}

/* Short decimals, of which many lie at a tie or a power of ten; their neighbours; and any others.
 */
static double awkward_number(Dice *dice) {
    static const int wholes[] = {1, 5, 15, 25, 95, 125, 995, 9995, 99995, 999999, 9999995};
    int kind = dice_whole(dice, 0, 4);
    int whole = kind == 0 ? dice_whole(dice, 0, 99999) : wholes[dice_bits(dice) % COUNT_OF(wholes)];
    double value = read_decimal(whole, dice_whole(dice, -10, 4));
    value = kind == 1 ? nextafter(value, dice_whole(dice, 0, 1) * 1e30) : value;
    value = kind == 2 ? value * dice_between(dice, 0.1, 1) : value;
    return dice_whole(dice, 0, 1) == 0 ? value : -value;
}

static void assert_plain(const char *text) {
    bool has_decimals = strchr(text, '.') != NULL && strchr(text, 'e') == NULL;
    assert_false(has_decimals && strchr("0.", text[strlen(text) - 1]) != NULL);
    assert_string_not_equal(text, "-0");
}

TEST(rounding_agrees_with_printf) {
    Dice dice = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        double value = awkward_number(&dice);
        int digits = dice_whole(&dice, 1, 17);
        char wanted[48];
        snprintf(wanted, sizeof wanted, "%.*e", digits - 1, value);
        double size = fabs(strtod(wanted, NULL));
        if (size >= read_decimal(1, digits) && size < 1e7) {
            snprintf(wanted, sizeof wanted, "%.0f", value);
        }
        NumberText found = number_rounded(value, digits);
        assert_within(strtod(found.text, NULL), strtod(wanted, NULL), 0);
        assert_plain(found.text);
    }
}

TEST(exact_text_reads_back) {
    Dice dice = {2};
    for (int trial = 0; trial < TRIALS; trial++) {
        double value = awkward_number(&dice);
        NumberText found = number_exact(value);
        assert_within(strtod(found.text, NULL), value, 0);
        assert_plain(found.text);
    }
}

TEST(a_decimal_is_the_double_that_strtod_reads) {
    Dice dice = {3};
    for (int trial = 0; trial < TRIALS; trial++) {
        long long whole = (long long)(dice_bits(&dice) >> dice_whole(&dice, 1, 60));
        whole = trial % 2 == 0 ? whole : -whole;
        int exponent = dice_whole(&dice, -25, 25);
        assert_within(number_from_decimal(whole, exponent), read_decimal(whole, exponent), 0);
    }
}

TEST(numbers_have_their_usual_forms) {
    assert_string_equal(number_rounded(0.125, 2).text, "0.12");
    assert_string_equal(number_rounded(9.996, 3).text, "10");
    assert_string_equal(number_rounded(-0.00123456, 3).text, "-0.00123");
    assert_string_equal(number_rounded(1297.4, 2).text, "1297");
    assert_string_equal(number_rounded(0.1 + 0.2, CLEAN_DIGITS).text, "0.3");
    assert_string_equal(number_exact(0.1 + 0.2).text, "0.30000000000000004");
    assert_string_equal(number_exact(-0.0).text, "0");
    assert_string_equal(number_exact(1e-6).text, "1e-6");
    assert_string_equal(number_to_hundredths(-0.004).text, "0");
    assert_string_equal(number_to_hundredths(-20.096).text, "-20.1");
    assert_string_equal(number_to_hundredths(-1e300).text, "-1000000000");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rounding_agrees_with_printf),
        cmocka_unit_test(exact_text_reads_back),
        cmocka_unit_test(a_decimal_is_the_double_that_strtod_reads),
        cmocka_unit_test(numbers_have_their_usual_forms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
