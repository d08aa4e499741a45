#include "web/page.h"

#include "picture/svg.h"
#include "words/markup.h"

#include <stdlib.h>

/* The scripts become one module, so they need not import each other. */
static void write_lines(Buffer *out, const char *const *lines) {
    for (; lines && *lines; lines++) {
        buffer_printf(out, slice_starts(slice_of(*lines), "import ") ? "" : "%s\n", *lines);
    }
}

void page_begin(Buffer *out, const char *title) {
    buffer_add(out, "<!DOCTYPE html>\n<html lang='en'><head><meta charset='utf-8'>\n"
                    "<meta name='viewport' content='width=device-width,initial-scale=1'>\n"
                    "<link rel='icon' href='data:,'>\n");
    markup_element(out, "title", "", title);
    buffer_add(out, "<style>\n");
    svg_style(out);
    write_lines(out, page_css);
    buffer_add(out, "</style></head><body>\n");
    markup_element(out, "h1", "", title);
}

void page_end(Buffer *out, const char *const *library, const char *const *script) {
    buffer_add(out, "<script type='module'>\n");
    write_lines(out, glide_js);
    write_lines(out, library);
    write_lines(out, script);
    buffer_add(out, "</script></body></html>\n");
}

/* Only "</" or "<!" could end the element, and a string can spell them otherwise. */
void page_data(Buffer *out, json_t *data) {
    char *text = json_dumps(data, JSON_COMPACT);
    buffer_add(out, "<script type='application/json'>");
    for (const char *at = text; at && *at; at++) {
        buffer_printf(out, *at == '/' ? "\\%c" : *at == '!' ? "\\u%04x" : "%c", *at);
    }
    buffer_add(out, "</script>\n");
    out->failed |= !text;
    json_decref(data);
    free(text);
}
