/*
 * Holds all that a log does: the rules, who played, each move and its effect, and people's notes.
 */
#ifndef GAME_RECORD_H
#define GAME_RECORD_H

#include "game/facts.h"
#include "game/seats.h"

/* A longer note is kept as several, so that each fits a line of a log beside its move. */
enum { MAX_NOTE_BYTES = (8 << 10) - 64 };

typedef enum {
    NOTE_ON_MOVE,
    NOTE_ON_ITS_OWN_LINE,
    NOTE_BEFORE_MOVE, /* It opens a variation. */
    NOTE_EXPECTATION, /* an `expect` line */
} NoteKind;

typedef struct Note {
    struct Note *next;
    NoteKind kind;
    bool after_choice; /* It follows the choice of colour after this move. */
    char text[];
} Note;

/* A node is a move and the position that it leads to. The start has NO_MOVE by NOBODY. */
typedef struct RecordNode {
    struct RecordNode *parent;
    struct RecordNode *next;    /* in its own line */
    struct RecordNode *sibling; /* a move in its place, which begins a variation */
    bool deliberate;            /* It was entered as part of a variation. */
    int ply;
    MoveEffect effect;
    Result result;
    Note *notes;
    Note *last_note;
} RecordNode;

/* A comment stands above a log's setting, above a key of [game], or above [moves]. */
typedef struct {
    Key key;
    Fact fact; /* FACT_COUNT unless it is in [game] */
    char *text;
} Comment;

/* An outside bot is named by the prefix and its command, but others see only OUTSIDE_BOT_NAME. */
#define OUTSIDE_BOT_PREFIX "exec:"
#define OUTSIDE_BOT_NAME "an outside bot"

typedef struct {
    Name name;
    Name bot; /* empty for a person */
} Sitter;

typedef struct {
    const Rules *rules;
    Rules *owned_rules; /* freed with the record; NULL if the rules are borrowed */
    uint64_t seed;
    Sitter seats[SEATS];
    Name date;
    Player chosen;     /* the colour that the second seat took under the pie rule, or NOBODY */
    bool draw_offered; /* Whoever made the main line's last move has offered a draw with it. */
    bool on_ladder;    /* It has been played here against one bot from the start. */
    RecordNode start;
    RecordNode *end; /* of the main line; nodes after it are variations, or were taken back */
    Comment *comments;
    int comment_count;
    int comment_capacity;
} Record;

/* It borrows the rules. Returns NULL if memory ran out. */
Record *record_new(const Rules *rules, uint64_t seed);
void record_free(Record *record);

/* Drops every move, note and comment, and keeps the players. */
void record_clear(Record *record);
void record_drop_moves(Record *record);

/* Removes a move, and all that follows from it. The main line's end must not be among them. */
void node_remove(RecordNode *node);

/* Returns NULL if that move has not been recorded after `parent`. */
RecordNode *node_child(const RecordNode *parent, Move move);

/* Adds it after the parent's other children. Returns NULL if memory ran out. */
RecordNode *node_add_child(RecordNode *parent, const MoveEffect *effect, Result result);

/* Puts it before its siblings, so that its parent's line goes on with it. */
void node_make_first(RecordNode *node);

/* Steps through all that follows from `root`, depth first. Returns NULL after the last. */
RecordNode *node_walk(const RecordNode *node, const RecordNode *root);

/* The text must be clean, as utf8.h makes it. These return false if memory ran out. */
bool node_add_note(RecordNode *node, NoteKind kind, Slice text);
bool record_add_comment(Record *record, Key key, Fact fact, Slice text);

/* Ends the main line there. Going back before the choice of colour undoes that too. */
void record_set_end(Record *record, RecordNode *end);

/* Returns who has which colour at the end of the main line. */
Seating record_seating(const Record *record);

static inline const Sitter *record_sitter(const Record *record, Player colour) {
    return &record->seats[seat_of(record_seating(record), colour)];
}

/* Returns a person's own name, or else the bot's, but never its command. It may be empty. */
const char *sitter_name(const Sitter *sitter);
/* Does the same by colour. The name is empty for NOBODY. */
const char *record_player_name(const Record *record, Player player);
/* Takes outside bots' commands out of a record that is to be sent, since they may hold secrets. */
void record_withhold_commands(Record *record);

/* Returns NULL at the end of the node's line. */
static inline RecordNode *record_next(const Record *record, const RecordNode *node) {
    return node == record->end ? NULL : node->next;
}

static inline bool names_outside_bot(const char *name) {
    return slice_starts(slice_of(name), OUTSIDE_BOT_PREFIX);
}

#endif
