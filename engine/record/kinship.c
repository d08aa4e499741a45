#include "record/kinship.h"

#include "variant/compare.h"

#include <string.h>

static bool texts_agree(const char *a, const char *b) {
    return !a[0] || !b[0] || strcmp(a, b) == 0;
}

/* A bot that has been given a name is still the same bot as one that has not. */
static bool sitters_agree(const Sitter *a, const Sitter *b) {
    if (a->bot[0] && strcmp(a->bot, b->bot) == 0) {
        return texts_agree(a->name, b->name);
    }
    return texts_agree(sitter_name(a), sitter_name(b));
}

static bool begin_alike(const Record *a, const Record *b) {
    return a->seed == b->seed && (a->seed != 0 || texts_agree(a->date, b->date)) &&
           sitters_agree(&a->seats[FIRST_SEAT], &b->seats[FIRST_SEAT]) &&
           sitters_agree(&a->seats[SECOND_SEAT], &b->seats[SECOND_SEAT]) &&
           rules_play_alike(a->rules, b->rules);
}

/* A record that goes on without saying which colour was chosen leaves Blue with Blue. */
static Player colour_chosen(const Record *record) {
    const bool unsaid =
        rules_have_pie(record->rules) && record->chosen == NOBODY && record->end->ply > PLAYERS;
    return unsaid ? BLUE : record->chosen;
}

static bool have_forked(const Record *a, const Record *b) {
    if (colour_chosen(a) != NOBODY && colour_chosen(b) != NOBODY &&
        colour_chosen(a) != colour_chosen(b)) {
        return true;
    }
    const RecordNode *one = &a->start;
    const RecordNode *other = &b->start;
    while (one && other) {
        if (one->effect.move != other->effect.move) {
            return true;
        }
        one = record_next(a, one);
        other = record_next(b, other);
    }
    return false;
}

/* A choice of colour, or an offer of a draw, is half a step between two moves. */
static int half_steps(const Record *record) {
    const bool has_just_chosen = record->end->ply == PLAYERS && record->chosen != NOBODY;
    return 2 * record->end->ply + (has_just_chosen || record->draw_offered ? 1 : 0);
}

Kinship record_kinship(const Record *record, const Record *known) {
    if (!begin_alike(record, known)) {
        return KIN_OTHER;
    }
    if (have_forked(record, known)) {
        return KIN_FORK;
    }
    if (half_steps(record) == half_steps(known)) {
        return KIN_SAME;
    }
    return half_steps(record) > half_steps(known) ? KIN_LATER : KIN_EARLIER;
}

bool cursor_catch_up(Cursor *cursor, const Record *later) {
    Record *record = cursor->record;
    if (!cursor_goto(cursor, record->end)) {
        return false;
    }
    for (SeatIndex seat = 0; seat < SEATS; seat++) {
        if (!sitter_name(&record->seats[seat])[0]) {
            record->seats[seat] = later->seats[seat];
        }
    }
    for (const RecordNode *node = record_next(later, &later->start); node;
         node = record_next(later, node)) {
        if (node->ply <= cursor->node->ply) {
            continue;
        }
        record->on_ladder = false;
        if (!cursor_play(cursor, node->effect.move, &(MoveEffect){0})) {
            return false;
        }
    }
    if (later->chosen != NOBODY) {
        record->chosen = later->chosen;
    }
    record->draw_offered |= later->draw_offered && later->end->ply == record->end->ply;
    return true;
}
