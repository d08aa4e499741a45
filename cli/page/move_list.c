#include "page/move_list.h"

#include "coach/analysis_lines.h"
#include "coach/analysis_text.h"
#include "game/variations.h"
#include "notation/move_text.h"
#include "page/page.h"
#include "page/player_data.h"
#include "view/json.h"

#include <stdlib.h>

typedef struct {
    FILE *out;
    Cursor *cursor;
    const Analysis *analysis;
    json_t *nodes;
    int count;
    bool ok;
} Lister;

static void print_remarks(const Lister *lister, const RecordNode *node) {
    for (const Note *note = node->notes; note; note = note->next) {
        if (note->kind != NOTE_EXPECTATION) {
            page_element(lister->out, "p", " class='remark'", note->text);
        }
    }
    if (analysis_verdict_on(lister->analysis, node)) {
        Buffer text = {0};
        analysis_explain(&text, lister->analysis, lister->cursor->record->rules, node->ply);
        page_element(lister->out, "p", " class='remark verdict'", buffer_text(&text));
        buffer_destroy(&text);
    }
}

/* Returns its index. */
static int list_node(Lister *lister, RecordNode *node, int parent) {
    Cursor *cursor = lister->cursor;
    Snapshot before = {0};
    if (node->parent) {
        lister->ok &= cursor_goto(cursor, node->parent);
        snapshot_take(&before, cursor);
    }
    lister->ok &= cursor_goto(cursor, node);
    json_push(&lister->nodes, player_node_json(cursor, parent, &before, lister->analysis));
    const PlyVerdict *verdict = analysis_verdict_on(lister->analysis, node);
    if (node->parent) {
        fprintf(lister->out, "<button class='%s'>%d. %s%s</button>\n",
                player_word(node->effect.mover), node->ply,
                move_text(&cursor->record->rules->board, node->effect.move).text,
                !verdict                        ? ""
                : verdict->mark == MARK_MISTAKE ? " ?"
                                                : " ??");
    } else {
        fputs("<button>Start</button>\n", lister->out);
    }
    print_remarks(lister, node);
    return lister->count++;
}

/* In the order of a log. Returns the index of the line's end. */
static int list_line(Lister *lister, RecordNode *node, int parent) {
    const Record *record = lister->cursor->record;
    int index = list_node(lister, node, parent);
    for (RecordNode *next = NULL; node; node = next) {
        const int here = index;
        next = record_next(record, node);
        index = next ? list_node(lister, next, here) : here;
        for (RecordNode *first = variation_after(record, node); first; first = first->sibling) {
            fputs("<div class='variation'>\n", lister->out);
            list_line(lister, first, here);
            fputs("</div>\n", lister->out);
        }
    }
    return index;
}

/* No "<" is left to end the element, whatever the names are. */
static bool print_data(FILE *out, json_t *data) {
    char *text = json_dumps(data, JSON_COMPACT);
    fputs("<script type='application/json'>", out);
    for (const char *at = text; at && *at; at++) {
        fprintf(out, *at == '<' ? "\\u%04x" : "%c", *at);
    }
    fputs("</script>\n", out);
    json_decref(data);
    free(text);
    return text != NULL;
}

bool page_move_list(FILE *out, Cursor *cursor, const Analysis *analysis) {
    Lister lister = {out, cursor, analysis, json_array(), 0, true};
    fputs("<div class='moves'>\n", out);
    const int last = list_line(&lister, &cursor->record->start, -1);
    fputs("</div>\n", out);
    return print_data(out, player_game_json(&cursor->record->rules->board, lister.nodes, last)) &&
           lister.ok;
}
