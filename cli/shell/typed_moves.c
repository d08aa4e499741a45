#include "shell/typed_moves.h"

#include "ai/search.h"
#include "shell/advice.h"
#include "shell/display.h"
#include "shell/prompt.h"
#include "shell/saving.h"
#include "shell/turns.h"
#include "text/narrate.h"

#include <stdlib.h>

enum { DRAW_OFFER_NODES = 100000, TURNS_BEFORE_A_DRAW = 10 };

static bool is_meant(const Shell *shell, const MoveEffect *effect) {
    if (!shell->interactive || !effect_loses(effect) || !move_slides(effect->move)) {
        return true;
    }
    if (legal_moves_sound(&shell_game(shell)->legal) == 0) {
        return true;
    }
    Buffer fate = {0};
    narrate_move(&fate, shell_rules(shell), effect);
    printf("%s %s and loses, though there is a safe move.\n", player_name(effect->mover),
           buffer_text(&fate));
    buffer_destroy(&fate);
    return prompt_confirm("Play it anyway?") || shell_fail(shell, "not played");
}

/* A bot wants a game first, and then agrees unless it thinks that it is ahead. */
static bool bot_accepts_draw(Shell *shell) {
    const Game *game = shell_game(shell);
    if (game_moves_made(game) < PLAYERS * TURNS_BEFORE_A_DRAW) {
        return false;
    }
    Search *search = search_new(DRAW_OFFER_NODES);
    Evaluator *evaluator = evaluator_new(game_rules(game));
    const SearchLimits limits = {.nodes = DRAW_OFFER_NODES};
    const bool accepts =
        search && evaluator && search_run(search, evaluator, game, limits, &shell->rng).score >= 0;
    search_free(search);
    free(evaluator);
    return accepts;
}

static bool offer_draw(Shell *shell, const MoveEffect *effect) {
    const Player other = opponent(effect->mover);
    Answer answer = ANSWER_YES;
    if (shell_is_bot(shell, other)) {
        answer = bot_accepts_draw(shell) ? ANSWER_YES : ANSWER_NO;
    } else if (shell->interactive) {
        answer = prompt_ask(ANSWER_NO, "%s offers a draw. %s, do you accept?",
                            player_name(effect->mover), player_name(other));
    }
    if (answer == ANSWER_YES) {
        return turns_play(shell, effect->move);
    }
    if (answer == ANSWER_NO) {
        printf("%s declines, and the game goes on.\n", player_name(other));
    }
    return answer == ANSWER_NO || shell_fail(shell, "the offer is withdrawn");
}

static bool take_move(Shell *shell, const MoveItem *item, bool first) {
    const Player next = position_next_player(&shell_game(shell)->position);
    const Player bot = first ? next : item->effect.mover;
    if (shell_is_bot(shell, bot) && (!first || item->more_moves)) {
        return shell_fail(shell, "%s is played by %s, so give one move at a time", player_name(bot),
                          bot_name(shell_seat(shell, bot)->spec).text);
    }
    return move_kind(item->effect.move) == MOVE_DRAW
               ? offer_draw(shell, &item->effect)
               : is_meant(shell, &item->effect) && turns_play(shell, item->effect.move);
}

static bool keep_note(Shell *shell, const MoveItem *item) {
    if (slice_trim(item->note).length == 0) {
        return true;
    }
    if (!node_add_note(shell->cursor->node, item->note_kind, item->note)) {
        return shell_fail(shell, "out of memory");
    }
    saving_note_change(shell);
    return true;
}

static bool settle_doubt(Shell *shell, const MoveItem *item) {
    if (!shell->interactive) {
        shell_warn(shell, "%s", item->problem.message);
        return keep_note(shell, item);
    }
    display_unshown(shell);
    const Answer answer = prompt_ask(ANSWER_NO, "\";\" begins a note. Play \"%.*s\" instead?",
                                     QUOTED_ARGS(slice_trim(item->note)));
    if (answer == ANSWER_YES) {
        move_reader_reread(&shell->reader);
        return true;
    }
    return keep_note(shell, item) &&
           (answer == ANSWER_NO || shell_fail(shell, "kept as a note, and not played"));
}

static bool read_items(Shell *shell, Slice line) {
    bool ok = true;
    int moves = 0;
    move_reader_begin(&shell->reader, line);
    for (MoveItem item;
         ok && (item = move_reader_next(&shell->reader, shell->cursor)).kind != ITEM_END;) {
        if (item.kind == ITEM_MOVE) {
            ok = take_move(shell, &item, moves++ == 0);
        } else if (item.kind == ITEM_FAULT || item.kind == ITEM_WRONG_RESULT) {
            ok = shell_fail(shell, "%s", item.problem.message);
        } else if (item.kind == ITEM_DOUBTFUL_NOTE) {
            ok = settle_doubt(shell, &item);
        } else {
            if (item.kind == ITEM_WARNING) {
                shell_warn(shell, "%s", item.problem.message);
            }
            ok = keep_note(shell, &item);
        }
    }
    return ok;
}

/* The list that `moves` gave may be copied from: a line with its number, or the number alone. */
bool typed_moves_play(Shell *shell, Slice line) {
    Slice rest = line;
    int number = 0;
    const bool alone = shell->interactive &&
                       (!shell->pasting || slice_to_int(slice_trim(line), 1, MAX_MOVES, &number));
    if (!alone || !slice_to_int(slice_word(&rest, " "), 1, MAX_MOVES, &number)) {
        return read_items(shell, line);
    }
    if (slice_trim(rest).length > 0) {
        return read_items(shell, rest);
    }
    SpaceName end;
    return advice_marked_space(shell_game(shell), number, &end)
               ? read_items(shell, slice_of(end.text))
               : shell_fail(shell, "no move has that mark; \"moves\" lists them");
}
