#include "output/format.h"

#include "base/text.h"
#include "output/csv.h"
#include "output/gnuplot.h"
#include "output/gnuplot_data.h"
#include "output/gnuplot_script.h"
#include "output/pdf.h"
#include "output/png.h"
#include "output/svg.h"

#define UNUSED __attribute__((unused))

static bool encode_png(const Drawing *drawing, Buffer *out, Error *error) {
    Raster raster = {0};
    bool done = raster_draw(&raster, drawing->scene, drawing->fonts, error) &&
                png_write(&raster, out, error);
    raster_free(&raster);
    return done;
}

static bool encode_svg(const Drawing *drawing, Buffer *out, Error *error UNUSED) {
    svg_write(drawing->scene, out);
    return true;
}

static bool encode_pdf(const Drawing *drawing, Buffer *out, Error *error) {
    PdfWriter *pdf = pdf_open(drawing->fonts, buffer_sink(out));
    bool added = pdf_add_page(pdf, drawing->scene, error);
    return pdf_close(pdf, error) && added;
}

static bool encode_csv(const Drawing *drawing, Buffer *out, Error *error UNUSED) {
    csv_write(drawing->figure, out);
    return true;
}

static bool encode_dat(const Drawing *drawing, Buffer *out, Error *error UNUSED) {
    Arena arena = {0};
    Blocks blocks = blocks_of(&arena, drawing->figure, drawing->scene);
    data_set_write(&blocks.results, out);
    arena_free(&arena);
    return true;
}

static bool encode_gp(const Drawing *drawing, Buffer *out, Error *error UNUSED) {
    Arena arena = {0};
    const char *picture =
        arena_printf(&arena, "%s.png", drawing->stem != NULL ? drawing->stem : "aimplot");
    script_write(drawing->figure, drawing->scene,
                 (ScriptTarget){TERMINAL_PNG, drawing->companion, picture}, out);
    arena_free(&arena);
    return true;
}

static bool by_gnuplot(const Drawing *drawing, Terminal terminal, Buffer *out, Error *error) {
    Buffer script = {0};
    script_write(drawing->figure, drawing->scene, (ScriptTarget){terminal}, &script);
    bool done = gnuplot_run(&script, out, error);
    buffer_free(&script);
    return done;
}

static bool png_by_gnuplot(const Drawing *drawing, Buffer *out, Error *error) {
    return by_gnuplot(drawing, TERMINAL_PNG, out, error);
}

static bool svg_by_gnuplot(const Drawing *drawing, Buffer *out, Error *error) {
    return by_gnuplot(drawing, TERMINAL_SVG, out, error);
}

static bool pdf_by_gnuplot(const Drawing *drawing, Buffer *out, Error *error) {
    return by_gnuplot(drawing, TERMINAL_PDF, out, error);
}

const Format formats[] = {
    {"png", encode_png, png_by_gnuplot},
    {"svg", encode_svg, svg_by_gnuplot},
    {"pdf", encode_pdf, pdf_by_gnuplot},
    {"csv", encode_csv},
    {"dat", encode_dat},
    {"gp", encode_gp, .companion = "dat"},
};

const size_t format_count = COUNT_OF(formats);

const Format *format_named(const char *extension) {
    for (size_t i = 0; i < format_count; i++) {
        if (text_equal_any_case(formats[i].extension, extension)) {
            return &formats[i];
        }
    }
    return NULL;
}
