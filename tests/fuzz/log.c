#include "fuzz/fuzz.h"
#include "import/load.h"
#include "record/log_write.h"

static void must_survive_saving(const Cursor *cursor) {
    Buffer saved = {0};
    Buffer again = {0};
    Diagnostics diagnostics = {0};
    Source source;
    log_write(&saved, cursor->record);
    must_be_printable(&saved);
    must(source_from_bytes(&source, "saved", slice_of(buffer_text(&saved)), &diagnostics));
    Cursor *copy = log_read(&source, (LogRequest){0}, &diagnostics).cursor;
    must(diagnostics.errors == 0);
    log_write(&again, copy->record);
    must(strcmp(buffer_text(&saved), buffer_text(&again)) == 0);
    cursor_free(copy);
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
        if (log.cursor) {
            must_survive_saving(log.cursor);
        }
        cursor_free(log.cursor);
    }
    must_be_printable(&diagnostics.text);
    source_destroy(&source);
    diagnostics_destroy(&diagnostics);
    return 0;
}
