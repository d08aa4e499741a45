#include "fuzz/fuzz.h"

static void must_survive_saving(const Record *record) {
    Buffer saved = {0};
    Buffer again = {0};
    Diagnostics diagnostics = {0};
    Source source;
    log_write(&saved, record);
    must_be_printable(&saved);
    must(source_from_bytes(&source, "saved", slice_of(buffer_text(&saved)), &diagnostics));
    Record *copy = log_read(&source, (LogRequest){0}, &diagnostics).record;
    must(diagnostics.errors == 0);
    log_write(&again, copy);
    must(strcmp(buffer_text(&saved), buffer_text(&again)) == 0);
    record_free(copy);
    source_destroy(&source);
    diagnostics_destroy(&diagnostics);
    buffer_destroy(&saved);
    buffer_destroy(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Diagnostics diagnostics = {0};
    Source source;
    if (open_input(&source, data, size, &diagnostics)) {
        const Log log = log_read(&source, (LogRequest){0}, &diagnostics);
        must(log.whole || diagnostics.errors > 0);
        if (log.record) {
            must_survive_saving(log.record);
        }
        record_free(log.record);
    }
    must_be_printable(&diagnostics.text);
    source_destroy(&source);
    diagnostics_destroy(&diagnostics);
    return 0;
}
