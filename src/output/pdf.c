#include "output/pdf.h"

#include "output/paint.h"

#include <cairo-pdf.h>
#include <stdlib.h>

#define POINTS_A_PIXEL 0.75

struct PdfWriter {
    Fonts *fonts;
    ByteSink sink;
    cairo_surface_t *surface;
    bool has_page;
};

static cairo_status_t pass_on(void *context, const unsigned char *bytes, unsigned length) {
    const ByteSink *sink = context;
    return sink->write(sink->context, bytes, length) ? CAIRO_STATUS_SUCCESS
                                                     : CAIRO_STATUS_WRITE_ERROR;
}

static bool succeeded(cairo_status_t status, Error *error) {
    return status == CAIRO_STATUS_SUCCESS ||
           failure(error, "the PDF could not be made: %s", cairo_status_to_string(status));
}

PdfWriter *pdf_open(Fonts *fonts, ByteSink sink) {
    PdfWriter *pdf = reallocate(NULL, 1, sizeof *pdf);
    *pdf = (PdfWriter){fonts, sink};
    pdf->surface = cairo_pdf_surface_create_for_stream(pass_on, &pdf->sink, 1, 1);
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATOR, "aimplot");
    /* Without a date of its own, cairo writes the time of day. */
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATE_DATE,
                                   "2000-01-01T00:00:00Z");
    return pdf;
}

bool pdf_add_page(PdfWriter *pdf, const Scene *scene, Error *error) {
    if (!pdf->has_page && scene->title != NULL && *scene->title != '\0') {
        cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_TITLE, scene->title);
    }
    if (!pdf->has_page && scene->description != NULL && *scene->description != '\0') {
        cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_SUBJECT,
                                       scene->description);
    }
    pdf->has_page = true;
    double scale = POINTS_A_PIXEL * scene->scale;
    cairo_pdf_surface_set_size(pdf->surface, scene->width * scale, scene->height * scale);
    cairo_t *cairo = cairo_create(pdf->surface);
    paint_scene(&(Painter){cairo, pdf->fonts, scale}, scene);
    cairo_show_page(cairo);
    cairo_status_t status = cairo_status(cairo);
    cairo_destroy(cairo);
    return succeeded(status, error);
}

bool pdf_close(PdfWriter *pdf, Error *error) {
    /* The fonts are written, and a failed write shows, only now. */
    cairo_surface_finish(pdf->surface);
    cairo_status_t status = cairo_surface_status(pdf->surface);
    cairo_surface_destroy(pdf->surface);
    free(pdf);
    return succeeded(status, error);
}
