#include "words/markup.h"

#include "words/ink.h"

#include <string.h>

void markup_escape(Buffer *out, Slice text) {
    for (const char *at = text.at; at < text.at + text.length; at++) {
        if (strchr("<>&\"'", *at)) {
            buffer_printf(out, "&#%d;", *at);
        } else if (ink_switched_to(*at) == INK_COUNT) {
            buffer_add_bytes(out, at, 1);
        }
    }
}

void markup_inline(Buffer *out, Slice text) {
    static const char *const names[INK_COUNT] = {"plain", "strong", "faint",  "good",
                                                 "bad",   "mark",   "orange", "blue"};
    Ink ink = INK_PLAIN;
    for (int i = 0; i <= text.length; i++) {
        const Ink next = i < text.length ? ink_switched_to(text.at[i]) : INK_PLAIN;
        if (next == INK_COUNT) {
            markup_escape(out, (Slice){text.at + i, 1});
            continue;
        }
        if (ink != INK_PLAIN) {
            buffer_add(out, "</span>");
        }
        if (next != INK_PLAIN) {
            buffer_printf(out, "<span class='ink-%s'>", names[next]);
        }
        ink = next;
    }
}

static void write_element(Buffer *out, const char *tag, const char *attributes, Slice text) {
    buffer_printf(out, "<%s%s>", tag, attributes);
    markup_inline(out, text);
    buffer_printf(out, "</%s>\n", tag);
}

void markup_element(Buffer *out, const char *tag, const char *attributes, const char *text) {
    write_element(out, tag, attributes, slice_of(text));
}

void markup_paragraphs(Buffer *out, Slice text) {
    bool listing = false;
    for (Slice line = slice_word(&text, "\n"); line.length > 0; line = slice_word(&text, "\n")) {
        const int tab = slice_find(line, "\t");
        const Slice label = slice_trim((Slice){line.at, tab});
        const Slice rest = slice_trim(slice_skip(line, tab));
        const bool is_note = slice_is(label, "#");
        const bool listed = tab < line.length && !is_note;
        if (listed != listing) {
            buffer_add(out, listed ? "<dl>\n" : "</dl>\n");
        }
        listing = listed;
        if (listed) {
            write_element(out, "dt", "", label);
            write_element(out, "dd", "", rest);
        } else if (is_note) {
            write_element(out, "p", " class='remark'", tab < line.length ? rest : line);
        } else {
            write_element(out, "p", "", line);
        }
    }
    if (listing) {
        buffer_add(out, "</dl>\n");
    }
}
