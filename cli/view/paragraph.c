#include "view/paragraph.h"

#include "base/encoding.h"
#include "text/explain.h"

enum { WIDEST = 100, NARROWEST = 20, TOPIC_WIDTH = 9 };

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

void print_paragraph(FILE *out, const TerminalStyle *style, const char *label, int indent,
                     Slice text) {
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
    Slice rest = slice_of(buffer_text(&text));
    for (Slice line; (line = slice_word(&rest, "\n")).length > 0;) {
        char topic[TOPIC_WIDTH + 1];
        const Slice name = slice_word(&line, ":");
        snprintf(topic, sizeof topic, "%.*s", SLICE_ARGS(name));
        print_paragraph(out, style, topic, TOPIC_WIDTH, slice_skip(line, 2));
    }
    buffer_destroy(&text);
}
