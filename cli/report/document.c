#include "report/document.h"

#include "report/glossary.h"

void document_begin(Document *document, const char *title) {
    if (document->format->begin) {
        document->format->begin(document, title);
    }
}

static void take_text(Document *document) {
    document->terms |= glossary_terms_in(buffer_slice(&document->text));
    buffer_clear(&document->text);
}

void document_head(Document *document) {
    document->format->heading(document, buffer_text(&document->text));
    take_text(document);
}

void document_say(Document *document) {
    document->format->text(document, buffer_slice(&document->text));
    take_text(document);
}

void document_tabulate(Document *document) {
    document->format->table(document, buffer_slice(&document->text));
    take_text(document);
}

void document_find(Document *document, bool problem, const char *command) {
    document->format->finding(document, problem, buffer_text(&document->text), command);
    take_text(document);
}

void document_chart(Document *document, const char *title, const Bar *bars, int count, bool brief) {
    document->format->bars(document, title, bars, count, brief);
    for (int i = 0; i < count; i++) {
        document->terms |= glossary_terms_in(slice_of(bars[i].label));
    }
}

static void explain_terms(Document *document) {
    document->terms &= document->format->begin ? UINT_MAX : (1U << JARGON_TERMS) - 1;
    if (document->terms != 0) {
        document->format->heading(document, "Words");
        glossary_write(&document->text, document->terms);
        document_say(document);
    }
}

Status document_end(Document *document) {
    explain_terms(document);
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
