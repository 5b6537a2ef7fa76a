#include "cli/page.h"

#include "base/text.h"

bool pages_write(const Job *job, const Study *study, const Outputs *outputs) {
    (void)study;
    for (size_t i = 0; i < outputs->count; i++) {
        if (text_equal(outputs->items[i].extension, "html")) {
            return failure(job->error, "the page is not built yet.");
        }
    }
    return true;
}
