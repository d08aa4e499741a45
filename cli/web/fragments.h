/* Writes the parts of a game's page as HTML, for a file or within a browser. */
#ifndef WEB_FRAGMENTS_H
#define WEB_FRAGMENTS_H

#include "coach/analysis.h"
#include "picture/scene.h"
#include "words/status.h"

void html_board(Buffer *out, const Scene *scene);
void html_key(Buffer *out, const Scene *scene);

/* Writes a player's bar, or nothing for a colour that does not play. */
void html_player(Buffer *out, const GameStatus *status, Player colour, bool is_you);
void html_remarks(Buffer *out, const GameStatus *status);

/* Writes the rules in short, and folded under them the rules in full. */
void html_rules(Buffer *out, const Rules *rules);

/* Writes nothing unless the analysis is done. */
void html_graph(Buffer *out, const Analysis *analysis);

typedef struct {
    RecordNode *node;
    int parent; /* It is the index of the button for the move before, or -1. */
} MoveButton;

typedef struct {
    MoveButton *items;
    int count;
    int capacity;
} MoveButtons;

/* Writes a button for the start and for each move, in a log's order. Free the list's `items`. */
MoveButtons html_moves(Buffer *out, Record *record, const Analysis *analysis);

#endif
