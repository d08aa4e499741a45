#include "draw/paragraph.h"

#include "base/utf8.h"
#include "draw/pen.h"
#include "os/memory.h"
#include "record/telling.h"

#include <string.h>

enum { WIDEST = 100, NARROWEST = 20 };
enum { LABEL_GAP = 1, WIDE_LABEL_GAP = 2, HANGING_INDENT = 2, ROOM_BESIDE_LABELS = 30 };

Slice take_line(Slice *rest, int width) {
    Slice beyond = *rest;
    for (Slice after = beyond; after.length > 0; beyond = after) {
        width -= character_width(utf8_take(&after));
        if (width < 0 && beyond.at > rest->at) {
            break;
        }
    }
    Slice line = {rest->at, rest->length - beyond.length};
    int end = line.length;
    while (beyond.length > 0 && end > 0 && line.at[end] != ' ') {
        end--;
    }
    if (slice_trim((Slice){line.at, end}).length > 0) {
        line.length = end;
    }
    *rest = slice_trim(slice_skip(*rest, line.length));
    while (line.length > 0 && line.at[line.length - 1] == ' ') {
        line.length--;
    }
    return line;
}

static Slice take_paragraph(Slice *text) {
    const Slice paragraph = {text->at, slice_find(*text, "\n")};
    *text = slice_skip(*text, paragraph.length + 1);
    return paragraph;
}

/* Returns the column at which to line up the labelled lines that `text` starts with. */
static int column_after_labels(Slice text) {
    int widest = 0;
    for (Slice line = take_paragraph(&text); slice_find(line, "\t") < line.length;
         line = take_paragraph(&text)) {
        widest = max_int(widest, text_width((Slice){line.at, slice_find(line, "\t")}));
    }
    return widest + (widest > (int)strlen(NOTE_LABEL) ? WIDE_LABEL_GAP : LABEL_GAP);
}

static void fold_labelled(Buffer *out, Slice label, Slice text, int indent, int columns) {
    const bool repeated = slice_equal(label, slice_of(NOTE_LABEL));
    if (!repeated && indent > (int)sizeof NOTE_LABEL && columns - indent < ROOM_BESIDE_LABELS) {
        Buffer joined = {0}; /* There is no room beside the label, so it runs into the text. */
        label = slice_trim(label);
        if (label.length > 0) {
            buffer_printf(&joined, "%.*s: ", SLICE_ARGS(label));
        }
        buffer_printf(&joined, "%.*s", SLICE_ARGS(text));
        text = whole_slice(&joined);
        const Slice first = take_line(&text, columns);
        buffer_printf(out, "%.*s\n", SLICE_ARGS(first));
        if (text.length > 0) {
            fold_labelled(out, slice_of(""), text, HANGING_INDENT, columns);
        }
        buffer_destroy(&joined);
        return;
    }
    do {
        const Slice line = take_line(&text, columns - indent);
        buffer_printf(out, "%.*s%*s%.*s\n", SLICE_ARGS(label),
                      max_int(indent - text_width(label), 0), "", SLICE_ARGS(line));
        if (!repeated) {
            label.length = 0;
        }
    } while (text.length > 0);
}

void fold_text(Buffer *out, Slice text, int columns) {
    for (int indent = 0; text.length > 0;) {
        const Slice from_here = text;
        const Slice line = take_paragraph(&text);
        const int tab = slice_find(line, "\t");
        if (tab == line.length) {
            indent = 0;
            fold_labelled(out, slice_of(""), line, 0, columns);
            continue;
        }
        if (indent == 0) {
            indent = column_after_labels(from_here);
        }
        fold_labelled(out, (Slice){line.at, tab}, slice_trim(slice_skip(line, tab)), indent,
                      columns);
    }
}

int folded_rows(Slice text, int columns) {
    Buffer folded = {0};
    fold_text(&folded, text, columns);
    const int rows = count_lines(whole_slice(&folded));
    buffer_destroy(&folded);
    return rows;
}

void print_unfolded(FILE *out, const TerminalStyle *style, Slice text) {
    for (int i = 0; i < text.length; i++) {
        const Ink ink = ink_switched_to(text.at[i]);
        if (ink != INK_COUNT) {
            print_pen(out, style, (Pen)ink);
        } else {
            fputc(text.at[i] == '\t' ? ' ' : text.at[i], out);
        }
    }
}

int count_lines(Slice text) {
    int count = 0;
    for (; text.length > 0; count++) {
        take_paragraph(&text);
    }
    return count;
}

void print_folded(FILE *out, const TerminalStyle *style, Slice text) {
    Buffer folded = {0};
    fold_text(&folded, text, clamp_int(style->columns, NARROWEST, WIDEST) - 1);
    print_unfolded(out, style, whole_slice(&folded));
    buffer_destroy(&folded);
}

void print_text(FILE *out, const TerminalStyle *style, Buffer *text) {
    print_folded(out, style, whole_slice(text));
    buffer_destroy(text);
}
