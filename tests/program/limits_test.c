/* Input past each limit is refused before any work: under a cap on memory and processor time. */
#include "support/shell.h"

/* The address sanitizer reserves terabytes of addresses, so a build with it caps the time alone. */
#ifdef SANITIZED
#define CAPPED "ulimit -t 20; aimplot "
#else
#define CAPPED "ulimit -t 5; ulimit -v 300000; aimplot "
#endif
#define PLOT CAPPED "plot --preset head-on "

TEST(each_limit_is_refused_and_stated) {
    static const char *const cases[][2] = {
        {PLOT "-o a.png $(seq -f '--shot %g' 13)", "12"},
        {PLOT "-o a.png --size 199x400", "200"},
        {PLOT "-o a.png --size 16001x400", "16000"},
        {PLOT "-o a.png --size 16000x16000", "40000000"},
        {PLOT "-o a.gif --animate --scale 10", "40000000"},
        {PLOT "$(seq -f '-o %g.png' 17)", "16"},
        {PLOT "-o a.png --title $(printf %0401d 0)", "400"},
        {PLOT "-o a.png --shot $(printf %061d 0)=1", "60"},
        {PLOT "-o a.png $(seq -f '--label x=%g' 201)", "200"},
        {PLOT "-o a.gif --vary shot=1:2:1e15", "10000"},
        {PLOT "-o a.gif --animate --jobs 65", "64"},
        {"yes '# note' | { " CAPPED "solve -; }", "200000"},
        {CAPPED "chase --target 0,20 --velocity 5,0 --shot 7 --tick 1e-12", "1000000"},
        {"yes | tr -d '\\n' | { " CAPPED "solve --track - --shot 1; }", "65536"},
        {"yes | tr -d '\\n' | { " CAPPED "batch -; }", "65536"},
        {"yes '' | { " CAPPED "solve --track - --shot 1; }", "6000000"},
        {"seq -f %.0f,1,2 2000001 | { " CAPPED "solve --track - --shot 1; }", "2000000"},
        {"seq -f %.0f,1,2 20000 | { " CAPPED "replay --track - --fit 9000 --shot 1; }",
         "100000000"},
        {CAPPED "worksheet --count 101 -o a.pdf", "100"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_fails(2, cases[i][1], "%s", cases[i][0]);
    }
    assert_string_equal(files_here(), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {SHELL_TEST(each_limit_is_refused_and_stated)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
