/* Lists and other allocations that share an arena's blocks. */
#include "base/arena.h"
#include "support/check.h"
#include "support/dice.h"

enum { LISTS = 3, ADDITIONS = 30000 };

typedef LIST_OF(size_t) Counts;

static void scribble(Arena *arena, size_t length) {
    unsigned char *bytes = arena_alloc(arena, length, 1);
    assert_int_equal((uintptr_t)bytes % _Alignof(max_align_t), 0);
    for (size_t i = 0; i < length; i++) {
        assert_int_equal(bytes[i], 0);
        bytes[i] = 0xFF;
    }
}

/* A list that grows alone for a while grows in place; one that is interrupted has to move. */
static void fill(Arena *arena, Dice *dice, Counts *lists) {
    size_t chosen = 0;
    for (int i = 0; i < ADDITIONS; i++) {
        if (dice_whole(dice, 0, 200) == 0) {
            chosen = dice_bits(dice) % LISTS;
            scribble(arena, dice_bits(dice) % (i % 20 == 0 ? 100000 : 50));
        }
        size_t *item = list_add(arena, &lists[chosen]);
        assert_int_equal(*item, 0);
        *item = LISTS * lists[chosen].count + chosen;
    }
}

TEST(allocations_start_zeroed_and_never_overlap) {
    Arena arena = {0};
    Dice dice = {1};
    for (int round = 0; round < 10; round++) {
        Counts lists[LISTS] = {0};
        fill(&arena, &dice, lists);
        for (size_t list = 0; list < LISTS; list++) {
            for (size_t i = 0; i < lists[list].count; i++) {
                assert_int_equal(lists[list].items[i], LISTS * (i + 1) + list);
            }
        }
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(allocations_start_zeroed_and_never_overlap)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
