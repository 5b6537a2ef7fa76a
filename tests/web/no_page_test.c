/* A program that was built without the toolchain for WebAssembly. */
#include "support/shell.h"

static void says_what_is_missing_and_writes_nothing(void **state) {
    (void)state;
    assert_fails(1, "clang, lld, wasi-libc and libclang-rt-dev-wasm32",
                 "'" WITHOUT_PAGE "' plot --preset head-on -o figure.svg -o page.html");
    assert_string_equal(files_here(), "");
}

static void still_draws_figures(void **state) {
    (void)state;
    run_ok("'" WITHOUT_PAGE "' plot --preset head-on -o figure.svg");
    assert_string_equal(files_here(), "figure.svg\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(says_what_is_missing_and_writes_nothing),
        SHELL_TEST(still_draws_figures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
