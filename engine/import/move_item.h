/* What a line of moves is made of, and the items that are not moves. */
#ifndef IMPORT_MOVE_ITEM_H
#define IMPORT_MOVE_ITEM_H

#include "base/buffer.h"
#include "import/result_claim.h"
#include "notation/tokens.h"

typedef enum {
    ITEM_END,
    ITEM_MOVE,
    ITEM_NOTE,
    ITEM_DOUBTFUL_NOTE, /* moves after a ";", which begins a note; `problem` says so */
    ITEM_WARNING,       /* `problem` says why `note` is doubtful */
    ITEM_WRONG_RESULT,
    ITEM_FAULT,
} ItemKind;

typedef struct {
    ItemKind kind;
    MoveEffect effect;
    bool more_moves; /* another follows at once */
    NoteKind note_kind;
    Slice note; /* clean; it lasts until the next item */
    Problem problem;
    int ply; /* of the move at fault; 0 if the problem itself says where it is */
} MoveItem;

/* Where the next note stands, and the room for its clean text. */
typedef struct {
    Buffer *text;
    NoteKind kind;
    const char *at;
} NoteSlot;

MoveItem item_of_note(NoteSlot slot, Slice text);

/* These are notes too, unless they hold moves or say something that is not so. */
MoveItem item_of_note_token(NoteSlot slot, Token note);
MoveItem item_of_note_cell(NoteSlot slot, Slice cell);
MoveItem item_of_narration(NoteSlot slot, const Rules *rules, const MoveEffect *move, Slice said);
MoveItem item_of_result(NoteSlot slot, const Cursor *cursor, const ResultClaim *claim);

#endif
