#include "shell/questions.h"

#include "ai/search.h"
#include "coach/outlook.h"
#include "notation/move_text.h"
#include "shell/branches.h"
#include "shell/display.h"
#include "shell/prompt.h"
#include "shell/quiz.h"
#include "shell/turns.h"
#include "words/narrate.h"

#include <stdlib.h>

enum { DRAW_OFFER_NODES = 100000, TURNS_BEFORE_A_DRAW = 10 };

static bool warn_of_crash(Shell *shell, const MoveEffect *effect) {
    if (legal_moves_sound(&shell_game(shell)->legal) == 0) {
        return false;
    }
    Buffer fate = {0};
    narrate_move(&fate, shell_rules(shell), effect);
    if (shell->in_place) {
        display_move(shell, effect->move);
    }
    shell_say(shell, "%s %s and loses, though there is a safe move.", player_name(effect->mover),
              buffer_text(&fate));
    buffer_destroy(&fate);
    return true;
}

static bool has_move_that_holds(const Game *game) {
    Survey survey;
    survey_moves(&survey, game);
    for (int i = 0; i < survey.move_count; i++) {
        const MoveEffect *effect = &survey.effects[i];
        if (!effect_loses(effect) &&
            outlook_of(game, effect->move, OUTLOOK_PLIES).outcome != OUTCOME_LOSS) {
            return true;
        }
    }
    return false;
}

static bool warn_of_forced_loss(Shell *shell, const MoveEffect *effect) {
    const Game *game = shell_game(shell);
    const Outlook outlook = outlook_of(game, effect->move, OUTLOOK_PLIES);
    if (outlook.outcome != OUTCOME_LOSS || !has_move_that_holds(game)) {
        return false;
    }
    Buffer line = {0};
    for (int i = 0; i < outlook.length; i++) {
        buffer_printf(&line, "%s%s %s", i > 0 ? ", " : ": ",
                      player_name(i % 2 == 0 && !rules_solo(game_rules(game))
                                      ? opponent(effect->mover)
                                      : effect->mover),
                      move_text(&game_rules(game)->board, outlook.line[i]).text);
    }
    display_move(shell, effect->move);
    shell_say(shell, "That loses by force, and another move would not%s.", buffer_text(&line));
    buffer_destroy(&line);
    return true;
}

static bool is_meant(Shell *shell, const MoveEffect *effect) {
    const bool warned = shell->interactive && move_slides(effect->move) &&
                        (effect_loses(effect) ? warn_of_crash(shell, effect)
                                              : shell->tutor && warn_of_forced_loss(shell, effect));
    if (!warned || prompt_confirm("Play it anyway?")) {
        return true;
    }
    choice_reset(&shell->choice, shell_game(shell));
    return shell_fail(shell, "not played");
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
        shell_say(shell, "%s declines, and the game goes on.", player_name(other));
    }
    return answer == ANSWER_NO || shell_fail(shell, "the offer is withdrawn");
}

bool play_if_agreed(Shell *shell, const MoveEffect *effect) {
    if (shell->mode != MODE_PLAY && move_is_declaration(effect->move)) {
        return shell_fail(shell, "that is for a game in play");
    }
    if (shell->mode != MODE_PLAY) {
        return (shell->mode == MODE_REPLAY ? branches_play : quiz_try)(shell, effect->move);
    }
    return move_kind(effect->move) == MOVE_DRAW
               ? offer_draw(shell, effect)
               : is_meant(shell, effect) && turns_play(shell, effect->move);
}
