/* All that a log holds: a game, who played it, and what people wrote beside its moves. */
#ifndef TEXT_RECORD_H
#define TEXT_RECORD_H

#include "core/game.h"
#include "text/facts.h"
#include "text/slice.h"

typedef enum {
    NOTE_ON_MOVE,
    NOTE_ON_ITS_OWN_LINE,
    NOTE_EXPECTATION, /* an `expect` line */
} NoteKind;

/* Among a log's sections. It stands above a setting, or above a key of [game], or above [moves]. */
typedef struct {
    Key key;
    Fact fact; /* FACT_COUNT unless it is in [game] */
    char *text;
} Comment;

typedef struct {
    int ply; /* the move that it follows; 0 for the start */
    NoteKind kind;
    char *text;
} Note;

typedef struct {
    Game game;
    Rules *owned_rules; /* freed with the record; NULL if the rules are borrowed */
    char names[PLAYERS][NAME_SIZE];
    char bots[PLAYERS][NAME_SIZE]; /* empty for a person */
    char date[NAME_SIZE];
    Note *notes; /* by ply */
    int note_count;
    int note_capacity;
    Comment *comments;
    int comment_count;
    int comment_capacity;
} Record;

/* NULL if memory ran out. It borrows the rules. */
Record *record_new(const Rules *rules, uint64_t seed);
void record_free(Record *record);

/* Back to no moves and no notes, with the same rules and players. */
void record_restart(Record *record, uint64_t seed);

/* As game_play; the notes on moves that it replaces go with them. */
bool record_play(Record *record, Move move, Walk *walk);

/* The text must be clean, as encoding.h makes it. False if memory ran out. */
bool record_add_note(Record *record, int ply, NoteKind kind, Slice text);
bool record_add_comment(Record *record, Key key, Fact fact, Slice text);

/* The index of the first note on that ply or a later one. */
int record_first_note(const Record *record, int ply);

/* Whether it has all that `part` does: the rules, players, moves, notes and comments. */
bool record_includes(const Record *record, const Record *part);

/* A person's own name, else the bot's; it may be empty. */
const char *record_player_name(const Record *record, Player player);

/* The winner's own name; empty if there is no winner or no name. */
const char *record_winner_name(const Record *record);

#endif
