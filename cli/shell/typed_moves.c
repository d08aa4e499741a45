#include "shell/typed_moves.h"

#include "import/move_line.h"
#include "shell/display.h"
#include "shell/navigation.h"
#include "shell/prompt.h"
#include "shell/questions.h"
#include "shell/quiz.h"
#include "shell/saving.h"
#include "shell/seats.h"
#include "shell/turns.h"

static bool take_move(Shell *shell, const MoveItem *item, bool first) {
    const bool proposing = shell_task(shell) == TASK_PROPOSE;
    const Player bot =
        first ? position_next_player(&shell_game(shell)->position) : item->effect.mover;
    if (shell->mode == MODE_PLAY && !proposing && shell_is_bot(shell, bot) &&
        (!first || item->more_moves)) {
        return shell_fail(shell, "%s is played by %s, so give one move at a time", player_name(bot),
                          bot_name(shell_seat(shell, bot)->spec).text);
    }
    return play_if_agreed(shell, &item->effect);
}

static bool keep_note(Shell *shell, const MoveItem *item) {
    if (slice_trim(item->note).length == 0 || shell->mode == MODE_PUZZLE) {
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
    bool branched = shell->reader.variations.depth > 0;
    move_reader_begin(&shell->reader, line);
    for (MoveItem item;
         ok && (item = move_reader_next(&shell->reader, shell->cursor)).kind != ITEM_END;) {
        branched |= shell->reader.variations.depth > 0;
        if (branched && shell->mode != MODE_PLAY) {
            ok = shell_fail(
                shell, "parentheses are for a game in play; here, go back and play the other move");
        } else if (item.kind == ITEM_MOVE) {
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
    if (!ok || !shell->pasting) {
        variations_close_all(&shell->reader.variations, shell->cursor);
    }
    if (branched && shell->mode == MODE_PLAY) {
        saving_note_change(shell);
    }
    return ok;
}

static bool play_chosen(Shell *shell, Move move) {
    MoveEffect effect;
    game_try(shell_game(shell), move, &effect);
    return play_if_agreed(shell, &effect);
}

/* The list that `moves` gave may be copied from: a line with its number, or the number alone. */
bool typed_moves_play(Shell *shell, Slice line) {
    if (shell_task(shell) == TASK_CHOOSE_COLOUR && !move_line_is_blank(line) &&
        slice_find(slice_trim(line), "#;{") > 0) {
        if (!shell->pasting) {
            return shell_fail(shell, "first \"choose orange\" or \"choose blue\"");
        }
        seats_take_colour(shell, BLUE); /* a record need not say so */
        if (!turns_let_bots_play(shell)) {
            return false;
        }
    }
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
    const Move marked = survey_marked_move(shell_game(shell), number);
    return marked != NO_MOVE ? play_chosen(shell, marked)
                             : shell_fail(shell, "no move has that mark; \"moves\" lists them");
}

bool typed_moves_take_enter(Shell *shell) {
    const Move chosen =
        shell->mode == MODE_PLAY ? choice_move(&shell->choice) : shell->choice.picked;
    shell->paused = false;
    if (shell->interactive && chosen != NO_MOVE && !shell_bot_to_move(shell)) {
        return play_chosen(shell, chosen);
    }
    return shell->mode == MODE_PLAY ||
           (shell->mode == MODE_REPLAY ? do_next(shell, slice_of("")) : quiz_go_on(shell));
}
