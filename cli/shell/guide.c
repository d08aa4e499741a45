#include "shell/guide.h"

#include "notation/move_text.h"
#include "shell/record_view.h"
#include "view/ink.h"
#include "words/refusal.h"

enum { PUZZLES_WITH_A_LESSON = 2 };

bool guide_recommends_coil(const Shell *shell) {
    return !slice_is(slice_of(shell_rules(shell)->settings.variant.name), "coil");
}

void guide_welcome(Buffer *out, const Shell *shell) {
    const Rules *rules = shell_rules(shell);
    buffer_add(out,
               rules_solo(rules) ? "Grow as long as you can.\n"
               : rules->settings.contact.head_on == HEAD_ON_SHORTER
                   ? "Touch the other snake and you lose, unless you catch a shorter one's head.\n"
                   : "Whoever's head touches the other snake loses, so grow and hem it in.\n");
    if (!rules_solo(rules) && !shell_is_bot(shell, ORANGE) && !shell_is_bot(shell, BLUE)) {
        buffer_printf(out, "%s%s%s plays the computer.\n",
                      INKED(&shell->style, INK_STRONG, "\"bot easy\""));
    }
    const bool in_coil = !guide_recommends_coil(shell);
    buffer_printf(out, "%s%s%s starts %s.\n",
                  INKED(&shell->style, INK_STRONG, in_coil ? "\"new classic\"" : "\"new coil\""),
                  in_coil ? "the original game" : "our best variant");
}

static const char *actor_name(const Shell *shell) {
    const char *name = record_player_name(shell->cursor->record, shell_actor(shell));
    return name[0] ? name : shell_actor(shell) == ORANGE ? "First player" : "Second player";
}

static void guide_placing(Buffer *out, const Shell *shell) {
    const Position *position = &shell_game(shell)->position;
    const int length = position->rules->settings.setup.length;
    const bool proposing = shell_task(shell) == TASK_PROPOSE;
    if (proposing) {
        buffer_printf(out, "%s: place both snakes evenly; the other player then picks one.\n",
                      actor_name(shell));
    }
    buffer_printf(out, proposing ? "Now %s's: %d %s, " : "%s, place your snake: %d %s, ",
                  player_name(position->turn), length,
                  length == 1 ? "space" : "joined spaces, head first");
    narrate_home(out, position->rules, position->turn);
    if (shell->in_place) {
        buffer_printf(out, ".\n%s them. Enter takes the one shown; Left and Right show others.\n",
                      shell->mouse ? "Click or type" : "Type");
    } else {
        buffer_printf(out, ".\nType them like %s, or press Enter to take that one.\n",
                      move_text(&position->rules->board, shell->choice.offer).text +
                          sizeof "place");
    }
}

static void guide_first_move(Buffer *out, const Shell *shell) {
    const Game *game = shell_game(shell);
    const int steps = game_rules(game)->settings.move.steps;
    buffer_printf(out, "%s, type %d direction%s, such as \"%s\"", player_name(game->position.turn),
                  steps, plural(steps),
                  move_text(&game_rules(game)->board,
                            moves_at(&game->position, &game->legal, &game->legal.safe, 0))
                      .text);
    buffer_add(
        out, !shell->in_place ? ". \"moves\" shows your choices.\n"
             : shell->mouse
                 ? ", or the number of a mark.\nOr click a mark, or choose with Left and Right and "
                   "press Enter.\n"
                 : ", or the number of a mark.\nOr choose with Left and Right and press Enter.\n");
}

static void guide_move(Buffer *out, const Shell *shell) {
    const Game *game = shell_game(shell);
    const Settings *settings = &game_rules(game)->settings;
    if (shell->choice.end != NOWHERE) {
        buffer_add(
            out,
            "The route matters: click a step on the way, or the end again for the one shown.\n");
    } else if (shell->choice.offer != NO_MOVE) {
        buffer_printf(out,
                      "%s has no safe move: every one loses. Enter plays \"%s\"; or \"undo\".\n",
                      player_name(game->position.turn),
                      move_text(&game_rules(game)->board, shell->choice.offer).text);
    } else if (game_moves_made(game) < settings->setup.players && game->legal.safe.count > 0) {
        guide_first_move(out, shell);
    } else if (game->plies[game_ply(game)].seen > 1) {
        buffer_printf(out, "This position has stood %d times; at %d the game stops.\n",
                      game->plies[game_ply(game)].seen, settings->end.repetition);
    }
}

static void guide_replay(Buffer *out, const Shell *shell) {
    const Cursor *cursor = shell->cursor;
    record_view_write_remarks(out, shell);
    if (variation_of(cursor->record, cursor->node) == cursor->node) {
        buffer_printf(out, "This is variation %d. \"main\" goes back to the game.\n",
                      variation_number(cursor->record, cursor->node));
    } else if (shell->in_place && cursor->node->ply == 0) {
        buffer_add(out, "Right or Enter steps forward, and Left back. Also: Home, End, goto "
                        "N.\nPlaying a move starts a variation.\n");
    }
}

/* The first of each kind teaches the rule that it turns on. */
static void guide_puzzle(Buffer *out, const Shell *shell) {
    const Quiz *quiz = &shell->quiz;
    const Puzzle *puzzle = &quiz->puzzles.items[quiz->current];
    if (quiz->state != QUIZ_ASKING) {
        buffer_add(out, quiz->state == QUIZ_REFUTED ? "Press Enter to try again.\n"
                                                    : "Press Enter to go on.\n");
        return;
    }
    buffer_printf(out, "%sPuzzle %d of %d. ", ink_code(&shell->style, INK_STRONG),
                  quiz->current + 1, quiz->puzzles.count);
    puzzle_state_task(out, puzzle);
    buffer_printf(out, "%s%s\n", ink_code(&shell->style, INK_PLAIN),
                  quiz->current == 0 ? " Pick a numbered mark." : "");
    int earlier = 0;
    for (const Puzzle *other = quiz->puzzles.items; other < puzzle; other++) {
        earlier += other->kind == puzzle->kind;
    }
    if (earlier < PUZZLES_WITH_A_LESSON && !rules_solo(shell_rules(shell))) {
        buffer_add(
            out,
            puzzle->kind == PUZZLE_DEFENCE
                ? "Keep a way out: \"threats\" shows where the other snake can get in your way.\n"
            : puzzle->plies % 2 == 1
                ? "Here a head can catch the other snake's; \"rules\" says when.\n"
                : "A head that touches the other snake loses, so leave it no safe move.\n");
    }
}

void guide_turn(Buffer *out, const Shell *shell) {
    const Game *game = shell_game(shell);
    if (shell->mode == MODE_PUZZLE) {
        guide_puzzle(out, shell);
    } else if (shell->mode == MODE_REPLAY) {
        guide_replay(out, shell);
    } else if (game_over(game)) {
        buffer_printf(out, "%s, \"analyze\" shows where this one turned.\n",
                      rules_solo(game_rules(game)) ? "\"new\" starts another game"
                                                   : "\"rematch\" swaps colours for another game");
    } else if (shell_bot_to_move(shell)) {
        buffer_add(out, shell->paused ? "Paused. Press Enter to go on.\n" : "");
    } else if (shell_task(shell) == TASK_CHOOSE_COLOUR) {
        buffer_printf(out, "%s: \"choose orange\", which moves first, or \"choose blue\".\n",
                      actor_name(shell));
    } else if (position_placing(&game->position)) {
        guide_placing(out, shell);
    } else {
        guide_move(out, shell);
    }
}

void guide_score(Buffer *out, const Shell *shell) {
    if (!shell->score.kept || shell->mode != MODE_PLAY) {
        return;
    }
    const Score score = shell_score(shell);
    buffer_add(out, "Score:");
    for (Player colour = ORANGE; colour < NOBODY; colour++) {
        const char *name = record_player_name(shell->cursor->record, colour);
        buffer_printf(
            out, "%s %s%s%s %d", colour == ORANGE ? "" : ",",
            INKED(&shell->style, ink_for(INK_ORANGE, colour), name[0] ? name : player_name(colour)),
            score.wins[seat_of(shell->seating, colour)]);
    }
    if (score.draws > 0) {
        buffer_printf(out, ", drawn %d", score.draws);
    }
    buffer_add(out, "\n");
}
