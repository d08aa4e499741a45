/* A web page that needs nothing but itself. */
#ifndef PAGE_PAGE_H
#define PAGE_PAGE_H

#include "base/buffer.h"
#include "variant/rules.h"

/* The lines of the style sheets and the script beside this file, up to a NULL. Make embeds them. */
extern const char *const page_css[];
extern const char *const player_css[];
extern const char *const player_js[];

/* With the title as its heading. */
void page_begin(FILE *out, const char *title);
void page_end(FILE *out);

/* The text is escaped. `attributes` is empty, or begins with a blank. */
void page_element(FILE *out, const char *tag, const char *attributes, const char *text);

/* The rules in sentences. */
void page_rules(FILE *out, const Rules *rules, bool unfolded);

/* One for each of its lines. It destroys the text. */
void page_paragraphs(FILE *out, Buffer *text);

#endif
