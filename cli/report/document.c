#include "report/document.h"

void document_begin(Document *document, const char *title) {
    if (document->format->begin) {
        document->format->begin(document, title);
    }
}

void document_head(Document *document) {
    document->format->heading(document, buffer_text(&document->text));
    buffer_clear(&document->text);
}

void document_say(Document *document) {
    document->format->text(document, buffer_slice(&document->text));
    buffer_clear(&document->text);
}

void document_tabulate(Document *document) {
    document->format->table(document, buffer_slice(&document->text));
    buffer_clear(&document->text);
}

Status document_end(Document *document) {
    if (document->format->end) {
        document->format->end(document);
    }
    buffer_destroy(&document->text);
    return print_buffer(document->file, &document->out);
}

int64_t map_most(const Map *map) {
    int64_t most = 1;
    for (Space space = 0; space < map->rules->board.spaces; space++) {
        most = map->values[space] > most ? map->values[space] : most;
    }
    return most;
}
