#include "view/paragraph.h"

#include "base/utf8.h"
#include "view/ink.h"
#include "words/explain.h"

enum { WIDEST = 100, NARROWEST = 20, TOPIC_WIDTH = 9, RUN_IN_INDENT = 5 };

Slice take_line(Slice *rest, int width) {
    Slice beyond = *rest;
    for (int count = 0; count < width && beyond.length > 0; count++) {
        utf8_take(&beyond);
    }
    Slice line = {rest->at, rest->length - beyond.length};
    int end = line.length;
    while (beyond.length > 0 && end > 0 && line.at[end] != ' ') {
        end--;
    }
    line.length = end > 0 ? end : line.length;
    *rest = slice_trim(slice_skip(*rest, line.length));
    return slice_trim(line);
}

int paragraph_width(const TerminalStyle *style, int indent) {
    return max_int(NARROWEST, min_int(style->columns, WIDEST) - 1 - indent);
}

/* The label takes only the room that it needs, and the lines after it hang by one column. */
static void print_run_in(FILE *out, const TerminalStyle *style, Slice label, Slice text) {
    fprintf(out, "%s%.*s%s%s", ink_code(style, INK_STRONG), SLICE_ARGS(label),
            label.length > 0 ? ":" : "", ink_code(style, INK_PLAIN));
    int room = style->columns - 2 - utf8_length(label) - (label.length > 0);
    do {
        const Slice line = slice_find(text, " ") <= room || room == style->columns - 2
                               ? take_line(&text, max_int(room, 1))
                               : slice_of("");
        fprintf(out, " %.*s\n", SLICE_ARGS(line));
        room = style->columns - 2;
    } while (text.length > 0);
}

void print_paragraph(FILE *out, const TerminalStyle *style, const char *label, int indent,
                     Slice text) {
    if (style->live && style->columns < NARROW_COLUMNS && indent > RUN_IN_INDENT) {
        print_run_in(out, style, slice_trim(slice_of(label)), text);
        return;
    }
    const int width = paragraph_width(style, indent);
    do {
        const Slice line = take_line(&text, width);
        const int padding = max_int(0, indent - utf8_length(slice_of(label)));
        if (label[0]) {
            fprintf(out, "%s%s%s", INKED(style, INK_STRONG, label));
        }
        fprintf(out, "%*s%.*s\n", padding, "", SLICE_ARGS(line));
        label = "";
    } while (text.length > 0);
}

void print_rules(FILE *out, const TerminalStyle *style, const Rules *rules) {
    Buffer text = {0};
    explain_rules(&text, rules);
    Slice rest = buffer_slice(&text);
    for (Slice line; (line = slice_word(&rest, "\n")).length > 0;) {
        char topic[TOPIC_WIDTH + 1];
        const Slice name = slice_word(&line, ":");
        snprintf(topic, sizeof topic, "%.*s", SLICE_ARGS(name));
        print_paragraph(out, style, topic, TOPIC_WIDTH, slice_skip(line, 2));
    }
    buffer_destroy(&text);
}

void print_paragraphs(FILE *out, const TerminalStyle *style, int indent, Buffer *text) {
    Slice rest = buffer_slice(text);
    for (Slice line; (line = slice_word(&rest, "\n")).length > 0;) {
        print_paragraph(out, style, "", indent, line);
    }
    buffer_destroy(text);
}
