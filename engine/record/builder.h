/*
 * Applies the items of a log to a record, however they were written and whether they come from a
 * file, a pipe or the prompt. Each function returns false after a fault, which it has reported.
 */
#ifndef RECORD_BUILDER_H
#define RECORD_BUILDER_H

#include "base/diagnostics.h"
#include "game/cursor.h"
#include "game/variations.h"

typedef struct {
    Severity severity;
    Spot spot;
    int ply; /* of the move at fault; 0 if the message itself says where it is */
    const char *text;
} LogMessage;

/* The listener is given each move of the main line as it is read. */
typedef struct {
    const MoveEffect *effect;
    Slice rest; /* what follows the move on its line */
} LogMove;

/* Every callback but `report` may be NULL, and the item then goes straight into the record. */
typedef struct {
    void (*report)(void *context, LogMessage message);
    bool (*play)(void *context, LogMove move);
    bool (*choose)(void *context, Player colour);
    bool (*use_variant)(void *context, Slice name); /* A heading has named a variant. */
} LogListener;

/* Set the first group, and leave the rest as {0}. */
typedef struct {
    Cursor *cursor;
    const LogListener *listener;
    void *context;
    bool as_test;         /* a failed `expect` is an error */
    bool other_rules;     /* The rules are not the log's own, so variations are skipped. */
    bool names_by_colour; /* the record's names are of the colours as they ended up, not of seats */
    bool bots_by_colour;

    Spot line;
    const char *text; /* the line as it is being read, which may have tabs */
    int changes;      /* made to the record other than through the listener */
    int expectations;
    int depth; /* of the variations that are open */
    RecordNode *resume_at[MAX_VARIATION_DEPTH];
    Spot outermost;
    bool awaits_first_move;
    Buffer opening_notes; /* notes that wait for that move, one to a line */
} LogBuilder;

/* `at` points into the line that is being read, or is NULL. Returns false for an error. */
PRINTF_LIKE(4)
bool builder_report(const LogBuilder *builder, Severity severity, const char *at,
                    const char *format, ...);
bool builder_fail(const LogBuilder *builder, const char *at, const char *message);

/* Reports a move that cannot be played or, with `ply` 0, any other fault. */
bool builder_refuse(const LogBuilder *builder, int ply, const Problem *problem);

/*
 * Goes to the position that the next move is played from. A variation's first move replaces the
 * move before it, unless `ply` says that it follows that move. `ply` is 0 if it is not known.
 */
void builder_before_move(LogBuilder *builder, int ply);

/* The move must be legal. */
bool builder_move(LogBuilder *builder, LogMove move);

/* Reports that the log states another result than its moves have. */
bool builder_wrong_result(const LogBuilder *builder, const char *at, const char *message);

bool builder_choice(LogBuilder *builder, Player colour, const char *at);
bool builder_draw_offer(LogBuilder *builder);
bool builder_note(LogBuilder *builder, NoteKind kind, Slice text);
bool builder_expectation(LogBuilder *builder, Slice claim, Slice whole_line);
bool builder_open(LogBuilder *builder, const char *at);
bool builder_close(LogBuilder *builder);

/* Leaves any variations, and frees what it holds. */
void builder_destroy(LogBuilder *builder);

/* Whether what is read now belongs to a variation that is passed over. */
static inline bool builder_is_skipping(const LogBuilder *builder) {
    return builder->depth > 0 && builder->other_rules;
}

#endif
