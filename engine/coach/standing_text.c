#include "coach/standing_text.h"

#include "words/ink.h"
#include "words/narrate.h"

void write_turns(Buffer *out, const Rules *rules, int plies) {
    const int turns = turns_in_plies(rules, plies);
    buffer_printf(out, "%d turn%s", turns, plural(turns));
}

void write_destination(Buffer *out, const Rules *rules, const MoveEffect *effect,
                       const MoveEffect *rival) {
    const Board *board = &rules->board;
    buffer_add(out, space_name(board, effect->snake.head).text);
    if (rival && rival->snake.head == effect->snake.head && effect->steps > 1) {
        buffer_printf(out, " by %s", space_name(board, effect_path(effect, board, 1)).text);
    }
}

static void write_consequence(Buffer *out, const Rules *rules, const Standing *standing,
                              const Names *names) {
    const char *other = names->of[opponent(standing->effect.mover)];
    const bool wins = standing->outcome == OUTCOME_WIN;
    const char *verb = wins ? "wins" : "loses";
    if (standing->outcome == OUTCOME_UNKNOWN) {
        if (standing->exposed > 0) {
            buffer_printf(out, "; %s can then bite off %d", other, standing->exposed);
        }
    } else if (standing->plies == 1) {
        buffer_printf(out, ", and %s", verb);
    } else if (!wins && standing->plies <= PLIES_OF_A_REPLY && !rules_solo(rules)) {
        buffer_printf(out, "; loses to %s's reply", other);
    } else {
        buffer_printf(out, "; %s by force within ", verb);
        write_turns(out, rules, standing->plies);
    }
}

static Ink ink_of(const Standing *standing) {
    if (standing->outcome == OUTCOME_WIN) {
        return INK_GOOD;
    }
    if (standing->outcome != OUTCOME_UNKNOWN || standing->exposed > standing->effect.bitten) {
        return INK_BAD;
    }
    return standing->effect.gained > 0 ? INK_GOOD : INK_PLAIN;
}

void standing_describe(Buffer *out, const Rules *rules, const Standing *standing,
                       const Names *names) {
    buffer_add(out, ink_switch(ink_of(standing)));
    narrate_move(out, rules, &standing->effect, names);
    write_consequence(out, rules, standing, names);
    buffer_add(out, ink_switch(INK_PLAIN));
}
