/* Widths that are pieced together from words and pairs, against a font that is measured whole. */
#include "base/arena.h"
#include "base/utf8.h"
#include "support/check.h"
#include "support/dice.h"
#include "web/module.h"
#include "web/widths.h"

#include <stdio.h>

static Widths widths;
static size_t questions;

/* Each character has its own width, each pair but those with a space is kerned, and Arabic letters
 * shrink with the length of their run, as no pair can show. */
static double font_width(const char *text, size_t length, bool bold) {
    double width = 0;
    uint32_t before = ' ';
    int run = 0;
    for (const char *rest = text; rest < text + length;) {
        uint32_t character = utf8_next(&rest);
        run = character >= 0x600 && character < 0x700 ? run + 1 : 0;
        width += (bold ? 0.5 : 0.4) + 0.01 * (character % 17) - 0.01 * run * run;
        width -= before != ' ' && character != ' ' ? 0.003 * ((3 * before + character) % 11) : 0;
        before = character;
    }
    return width;
}

double page_text_width(const char *text, size_t length, bool bold) {
    questions++;
    return font_width(text, length, bold);
}

static void assert_measured(const char *text, bool bold) {
    assert_within(widths_of_text(&widths, text, 20, bold),
                  20 * font_width(text, strlen(text), bold), 1e-9);
}

TEST(a_line_is_as_wide_as_the_font_says) {
    static const char *const lines[] = {"",
                                        " ",
                                        "7",
                                        "Slow shot,  3.4 m/s ",
                                        "√(10² − 3²) = 9.54°",
                                        "سرعة12",
                                        "twenty-two-bytes-long.",
                                        "twenty-three-bytes-long",
                                        "Slow",
                                        "Slo"};
    for (size_t i = 0; i < 2 * COUNT_OF(lines); i++) {
        assert_measured(lines[i % COUNT_OF(lines)], false);
        assert_measured(lines[i % COUNT_OF(lines)], true);
    }
}

TEST(more_words_than_slots_do_no_harm) {
    Dice dice = {1};
    for (int i = 0; i < 3 * WIDTH_SLOTS; i++) {
        char word[5] = "";
        for (int letter = dice_whole(&dice, 0, 3); letter >= 0; letter--) {
            word[letter] = (char)dice_whole(&dice, 'a', 'z');
        }
        assert_measured(word, i % 3 == 0);
    }
}

TEST(changing_numbers_raise_few_questions) {
    questions = 0;
    for (int i = 0; i < 10000; i++) {
        char line[32];
        snprintf(line, sizeof line, "A: %.2f s", i / 100.0);
        assert_measured(line, false);
    }
    /* The 121 pairs of digits and point, those characters alone, and three words. */
    assert_true(questions <= 121 + 11 + 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_as_wide_as_the_font_says),
        cmocka_unit_test(changing_numbers_raise_few_questions),
        cmocka_unit_test(more_words_than_slots_do_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
