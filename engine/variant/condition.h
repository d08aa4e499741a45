/* What must be true of the mover for a line of the rules to hold. */
#ifndef VARIANT_CONDITION_H
#define VARIANT_CONDITION_H

#include "base/buffer.h"
#include "base/problem.h"
#include "variant/player.h"

#include <limits.h>

enum { NO_LIMIT = INT_MAX, CONDITION_SPACES_SIZE = 256 };

/* Both ends are in it. */
typedef struct {
    int low;
    int high;
} Range;

typedef enum { LEAD_SHORTER, LEAD_LEVEL, LEAD_LONGER, LEADS } Lead;

/* All that conditions can ask. */
typedef struct {
    Player player;
    Lead lead;
    bool after_dash;
    int length;
    int move; /* the mover's own, from 1 */
    int zone; /* This is where the head is; see Rules. */
} Situation;

typedef struct {
    unsigned players; /* a bit for each that it allows, as is the next */
    unsigned leads;
    bool after_dash;
    Range length; /* an end that was not named is 0 or NO_LIMIT */
    Range move;
    char spaces[CONDITION_SPACES_SIZE]; /* This is the list after "on", if there is one. */
} Condition;

#define ALWAYS                                                                                     \
    ((Condition){(1U << PLAYERS) - 1, (1U << LEADS) - 1, false, {0, NO_LIMIT}, {0, NO_LIMIT}, ""})

/* "3", "1..3", "5.." or "..8". An end that is left out stays as it is. */
bool range_parse(Range *range, Slice text, int least, int most);
void range_write(Buffer *out, Range range);

/* "when orange and move 1", or nothing. */
bool condition_parse(Condition *condition, Slice text, Problem *problem);

/* With a blank before it; nothing for ALWAYS. */
void condition_write(Buffer *out, Condition condition);

/* This leaves out the spaces, which mean nothing without a board. */
bool condition_holds(const Condition *condition, Situation situation);
bool conditions_equal(Condition a, Condition b);

/* Whether it asks for nothing but a colour. */
bool condition_is_side(Condition condition);

/* The difference is the mover's length less the other's. */
static inline Lead lead_of(int difference) {
    return (Lead)(LEAD_LEVEL + (difference > 0) - (difference < 0));
}

static inline bool range_has(Range range, int number) {
    return number >= range.low && number <= range.high;
}

#endif
