#include "report/document.h"

#include "os/memory.h"
#include "os/say.h"

void document_begin(Document *document, const char *kind, const char *subject) {
    if (document_is_page(document)) {
        buffer_printf(&document->text, "%s %s", kind, subject);
        document->format->begin(document, whole_text(&document->text));
        buffer_clear(&document->text);
    }
}

void document_put_heading(Document *document) {
    document->format->heading(document, whole_text(&document->text));
    buffer_clear(&document->text);
}

void document_put_text(Document *document) {
    document->format->text(document, whole_slice(&document->text));
    buffer_clear(&document->text);
}

void document_put_table(Document *document) {
    document->format->table(document, whole_slice(&document->text));
    buffer_clear(&document->text);
}

void document_put_finding(Document *document, FindingLinks links) {
    document->format->finding(document, whole_text(&document->text), links);
    buffer_clear(&document->text);
}

void document_end(Document *document) {
    if (document_is_page(document)) {
        document->format->end(document);
    }
    buffer_destroy(&document->text);
    print_buffer(document->file, &document->out);
}

int64_t map_most(const Map *map) {
    int64_t most = 1;
    for (Space space = 0; space < map->rules->board.spaces; space++) {
        if (map->values[space] > most) {
            most = map->values[space];
        }
    }
    return most;
}
