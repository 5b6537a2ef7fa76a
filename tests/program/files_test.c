/* A run that goes wrong gives a clear error, leaves no partial file, and spares what was there. */
#include "support/shell.h"

#define PLOT "aimplot plot --preset head-on "

TEST(an_unwritable_path_is_named) {
    assert_fails(1, "cannot write none/a.png: No such file", PLOT "-o none/a.png");
    assert_fails(1, "cannot write b.png: Is a directory", "mkdir b.png; " PLOT "-o b.png");
}

/* Root may write anywhere, so it gives up that power first. */
TEST(a_read_only_folder_is_named) {
    assert_fails(
        1, "cannot write shut/a.png: Permission denied",
        "mkdir -m 555 shut; [ $(id -u) = 0 ] && as='setpriv --bounding-set=-dac_override'\n"
        "$as " PLOT "-o shut/a.png");
    assert_string_equal(run_ok("ls -A shut"), "");
}

TEST(a_full_disk_is_an_error) {
    assert_fails(1, "No space left", "ln -s /dev/full a.png; " PLOT "-o a.png");
    assert_fails(1, "standard output: No space left", "aimplot solve --preset head-on >/dev/full");
}

TEST(existing_files_survive_a_failed_run) {
    write_text("a.png", "old");
    assert_fails(1, "File too large", "ulimit -f 8; " PLOT "-o a.png");
    assert_fails(1, "cannot write", PLOT "-o a.png --save a.aim -o none/b.png");
    assert_fails(1, "standard output", PLOT "-o a.png >/dev/full");
    assert_string_equal(read_text("a.png"), "old");
    assert_string_equal(files_here(), "a.png\n");
}

TEST(no_file_of_a_run_goes_over_another) {
    write_text("log.dat", "t x y\n0 9 6\n1 8 6\n");
    assert_fails(2, "same place", PLOT "-o a.png -o ./a.png");
    assert_fails(2, "same place", PLOT "-o - --format svg --json");
    assert_fails(2, "overwrite log.dat", "aimplot plot --track log.dat --shot 9 -o log.gp");
    assert_fails(2, "overwrite ./log.dat",
                 "aimplot solve --track log.dat --shot 9 --save ./log.dat");
    assert_fails(2, "same place", PLOT "-o a.gp --save a.dat");
    assert_fails(2, "overwrite 2.dat",
                 "mv log.dat 2.dat; aimplot plot --track 2.dat --vary shot=8:9:2 -o %%d.gp");
    assert_string_equal(files_here(), "2.dat\n");
    run_ok(PLOT "--save a.aim && aimplot plot a.aim --theme dark --save a.aim && grep dark a.aim");
}

TEST(a_closed_pipe_is_an_error) {
    assert_fails(1, "Broken pipe", "mkfifo p; exec 3<>p 4>p 3<&-; " PLOT "-o - --format png >&4");
}

TEST(an_interrupt_leaves_nothing_behind) {
    /* The program waits to open the pipe, with a.png written under its temporary name. */
    Run done = run("mkfifo b.png; " PLOT "-o a.png -o b.png & "
                   "until [ -n \"$(find . -name '.aimplot-*')\" ]; do sleep 0.05; done; "
                   "kill $!; wait $!");
    assert_int_equal(done.status, 128 + 15);
    assert_string_equal(files_here(), "b.png\n");
}

TEST(a_link_and_a_mode_are_kept) {
    run_ok("echo old >real.png; chmod 640 real.png; ln -s real.png a.png; " PLOT "-o a.png");
    assert_string_equal(run_ok("test -L a.png && stat -c %%a real.png"), "640\n");
    assert_int_equal(read_picture("real.png").width, 1200);
}

TEST(without_gnuplot_only_its_back_end_fails) {
    const char *alone = "PATH=$(dirname \"$(command -v aimplot)\") " PLOT;
    assert_fails(1, "gnuplot-nox", "%s --backend gnuplot -o a.png", alone);
    run_ok("%s -o a.png -o a.gp", alone);
    assert_string_equal(files_here(), "a.dat\na.gp\na.png\n");
}

TEST(a_gnuplot_that_fails_is_quoted) {
    write_text("gnuplot", "#!/bin/sh\necho half a picture; echo out of ink >&2; exit 3\n");
    assert_fails(1, "out of ink",
                 "chmod +x gnuplot; PATH=$PWD:$PATH " PLOT "--backend gnuplot -o a.png");
    assert_string_equal(files_here(), "gnuplot\n");
}

TEST(without_fonts_it_says_what_to_install) {
    write_text("fonts.conf", "<fontconfig><cachedir>/nonexistent</cachedir></fontconfig>");
    assert_fails(1, "fonts-inter", "FONTCONFIG_FILE=$PWD/fonts.conf " PLOT "-o a.png");
    assert_string_equal(files_here(), "fonts.conf\n");
}

TEST(a_german_locale_changes_nothing) {
    const char *german = "LOCPATH=$PWD LC_ALL=de_DE.UTF-8";
    run_ok("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8");
    assert_string_equal(run_ok("%s locale decimal_point", german), ",\n");
    const char *plot = PLOT "--shot 1.5 --json -o $n.png -o $n.dat >$n.json";
    run_ok("n=c; LC_ALL=C %s; n=de; %s %s", plot, german, plot);
    run_ok("cmp c.png de.png && cmp c.dat de.dat && cmp c.json de.json");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(an_unwritable_path_is_named),
        SHELL_TEST(a_read_only_folder_is_named),
        SHELL_TEST(a_full_disk_is_an_error),
        SHELL_TEST(existing_files_survive_a_failed_run),
        SHELL_TEST(no_file_of_a_run_goes_over_another),
        SHELL_TEST(a_closed_pipe_is_an_error),
        SHELL_TEST(an_interrupt_leaves_nothing_behind),
        SHELL_TEST(a_link_and_a_mode_are_kept),
        SHELL_TEST(without_gnuplot_only_its_back_end_fails),
        SHELL_TEST(a_gnuplot_that_fails_is_quoted),
        SHELL_TEST(without_fonts_it_says_what_to_install),
        SHELL_TEST(a_german_locale_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
