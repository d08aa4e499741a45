/* Reads, writes and tests the conditions under which a line of the rules holds. */
#ifndef VARIANT_CONDITION_H
#define VARIANT_CONDITION_H

#include "variant/settings.h"

/* A situation holds everything that a condition can ask about. */
typedef struct {
    Player player;
    Lead lead;
    bool after_dash;
    int length;
    int move; /* the mover's own, from 1 */
    int zone; /* of the head; see Rules.zone */
} Situation;

/* Reads "3", "1..3", "5.." or "..8". An end that is left out keeps the value that it had. */
bool range_parse(Range *range, Slice text, int least, int most);
void range_write(Buffer *out, Range range);

/* Reads text such as "when orange and move 1". Empty text is ALWAYS. */
bool condition_parse(Condition *condition, Slice text, Problem *problem);

/* Writes " when ...", or nothing for ALWAYS. */
void condition_write(Buffer *out, Condition condition);

/* Ignores the spaces after "on", which mean nothing without a board. */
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
