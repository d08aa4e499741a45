#include "page/page.h"

#include "view/markup.h"
#include "words/explain.h"

static void print_lines(FILE *out, const char *const *lines) {
    for (; *lines; lines++) {
        fprintf(out, "%s\n", *lines);
    }
}

void page_element(FILE *out, const char *tag, const char *attributes, const char *text) {
    fprintf(out, "<%s%s>", tag, attributes);
    print_escaped(out, slice_of(text));
    fprintf(out, "</%s>\n", tag);
}

void page_begin(FILE *out, const char *title) {
    fputs("<!DOCTYPE html>\n<html lang='en'><head><meta charset='utf-8'>\n"
          "<meta name='viewport' content='width=device-width,initial-scale=1'>\n",
          out);
    page_element(out, "title", "", title);
    fputs("<style>\n", out);
    print_lines(out, page_css);
    print_lines(out, player_css);
    fputs("</style></head><body>\n", out);
    page_element(out, "h1", "", title);
}

void page_end(FILE *out) {
    fputs("<script type='module'>\n", out);
    print_lines(out, player_js);
    fputs("</script></body></html>\n", out);
}

void page_rules(FILE *out, const Rules *rules, bool unfolded) {
    Buffer text = {0};
    explain_rules(&text, rules);
    fprintf(out, "<details class='rules'%s><summary>The rules</summary><dl>\n",
            unfolded ? " open" : "");
    Slice rest = buffer_slice(&text);
    for (Slice line; (line = slice_word(&rest, "\n")).length > 0;) {
        fputs("<dt>", out);
        print_escaped(out, slice_word(&line, "\t"));
        fputs("</dt><dd>", out);
        print_escaped(out, slice_trim(line));
        fputs("</dd>\n", out);
    }
    fputs("</dl></details>\n", out);
    buffer_destroy(&text);
}

void page_paragraphs(FILE *out, Buffer *text) {
    Slice rest = buffer_slice(text);
    for (Slice line; (line = slice_word(&rest, "\n")).length > 0;) {
        fputs("<p>", out);
        print_escaped(out, line);
        fputs("</p>\n", out);
    }
    buffer_destroy(text);
}
