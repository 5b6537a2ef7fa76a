/* Batches. The output must be strict CSV with rows of one width, and hold no formula. */
#include "cli/batch_stream.h"
#include "fuzz/fuzz.h"
#include "input/cell_number.h"

#include <csv.h>

typedef struct {
    struct csv_parser parser;
    size_t cells, width;
} Checker;

static void check_cell(void *text, size_t length, void *context) {
    Checker *checker = context;
    const char *cell = length > 0 ? text : "";
    bool like_a_formula = strspn(cell, "=+-@") > 0;
    require(!like_a_formula || cell_is_number(cell) || cell[strspn(cell, "-.0123456789")] == '\0');
    checker->cells++;
}

static void check_row(int ending, void *context) {
    Checker *checker = context;
    require(ending == '\n' && (checker->width == 0 || checker->cells == checker->width));
    checker->width = checker->cells;
    checker->cells = 0;
}

static bool check_csv(void *context, const Buffer *csv, Error *error) {
    (void)error;
    Checker *checker = context;
    require(csv_parse(&checker->parser, buffer_text(csv), csv->length, check_cell, check_row,
                      checker) == csv->length);
    return true;
}

static void ignore(const Texts *warnings) {
    (void)warnings;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Error error = {0};
    Checker checker = {0};
    csv_init(&checker.parser, CSV_STRICT | CSV_APPEND_NULL);
    Lines lines = fuzz_file(&arena, data, size, &error);
    require_answer(batch_stream(&arena, &lines, (BatchSink){check_csv, ignore, &checker}), &error);
    require(checker.cells == 0);
    csv_free(&checker.parser);
    lines_close(&lines);
    arena_free(&arena);
    return 0;
}
