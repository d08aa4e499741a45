#include "web/page.h"

#include "os/memory.h"
#include "picture/svg.h"
#include "words/markup.h"

/* The scripts become one module, so they need not import each other. */
static void write_lines(Buffer *out, Lines lines) {
    for (; lines && *lines; lines++) {
        if (!slice_starts(slice_of(*lines), "import ")) {
            buffer_printf(out, "%s\n", *lines);
        }
    }
}

void page_begin(Buffer *out, const char *title, Lines own_style) {
    buffer_add(out, "<!DOCTYPE html>\n<html lang='en'><head><meta charset='utf-8'>\n"
                    "<meta name='viewport' content='width=device-width,initial-scale=1'>\n"
                    "<link rel='icon' href='data:,'>\n");
    markup_element(out, "title", "", title);
    buffer_add(out, "<style>\n");
    svg_style(out);
    write_lines(out, page_css);
    write_lines(out, game_css);
    write_lines(out, own_style);
    buffer_add(out, "</style></head><body>\n");
}

void page_end(Buffer *out, const char *const *const scripts[]) {
    buffer_add(out, "<script type='module'>\n");
    for (; *scripts; scripts++) {
        write_lines(out, *scripts);
    }
    buffer_add(out, "</script></body></html>\n");
}

/* Only "</" or "<!" could end the element early, so / and ! are written as JSON's escapes. */
void page_data(Buffer *out, json_t *data) {
    char *text = must_have(json_dumps(data, JSON_COMPACT));
    buffer_add(out, "<script type='application/json'>");
    for (const char *at = text; *at; at++) {
        if (*at == '/') {
            buffer_add(out, "\\/");
        } else if (*at == '!') {
            buffer_add(out, "\\u0021");
        } else {
            buffer_add_bytes(out, at, 1);
        }
    }
    buffer_add(out, "</script>\n");
    json_decref(data);
    free(text);
}
