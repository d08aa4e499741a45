/* The parts of a game's page as HTML, whether they are written into a file or made in a browser. */
#ifndef WEB_FRAGMENTS_H
#define WEB_FRAGMENTS_H

#include "picture/scene.h"
#include "words/status.h"

void html_board(Buffer *out, const Scene *scene);
void html_key(Buffer *out, const Scene *scene);
void html_status(Buffer *out, const GameStatus *status, const Rules *rules);
void html_essential_rules(Buffer *out, const Rules *rules);
void html_rules(Buffer *out, const Rules *rules, bool unfolded);

/* The cursor's move: what it did, and what people and the analysis, which may be empty, say of it.
 */
void html_caption(Buffer *out, const Cursor *cursor, const Analysis *analysis);

/* Nothing for an empty analysis. */
void html_graph(Buffer *out, const Analysis *analysis, const Rules *rules);

/* Gets each move as its button is written, with the index of its parent's; the start's is -1. */
typedef struct {
    void (*visit)(void *context, RecordNode *node, int parent);
    void *context;
} MoveVisitor;

/* A button for the start and for each move, in the order of a log. */
void html_moves(Buffer *out, Record *record, const Analysis *analysis, MoveVisitor visitor);
/* The move that has that button, or NULL. */
RecordNode *html_move_at(Record *record, int index);

#endif
