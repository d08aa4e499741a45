#include "controller/turns.h"

#include "ai/search.h"
#include "coach/outlook.h"
#include "controller/seats.h"
#include "notation/move_text.h"
#include "record/telling.h"
#include "words/narrate.h"

#include <stdlib.h>

enum {
    DRAW_OFFER_NODES = 100000,
    TURNS_BEFORE_A_DRAW = 10,
    RESIGNATION_NODES = 400000,
    FEWEST_TURNS_SPARED = 3
};

#define TUTOR_DROP 0.35

static Counting counting_of(const Controller *controller) {
    return controller->scripted ? AS_LOGGED : BY_TURNS;
}

/* A log names whoever last acted for a seat, so that merely opening one changes nothing. */
static void name_the_actor(Controller *controller) {
    seats_record(controller, cursor_seat(controller->cursor));
}

static bool play(Controller *controller, Move move, Slice note) {
    Cursor *cursor = controller->cursor;
    MoveEffect effect;
    name_the_actor(controller);
    cursor_stand_in(cursor, move);
    if (!cursor_play(cursor, move, &effect) || !cursor_add_note(cursor, NOTE_ON_MOVE, note)) {
        return controller_fail(
            controller, "%s",
            bot_failure_text(note.length > 0 ? BOT_OUT_OF_MEMORY : bot_failure_of(&effect)));
    }
    controller->paused = false;
    for (SeatIndex seat = 0; seat < SEATS && game_over(&cursor->game); seat++) {
        bot_finish(&controller->seats[seat].bot, &cursor->game);
    }
    controller_forget_analysis(controller);
    tell_move(&controller->output.events, cursor->record->rules, cursor->node,
              counting_of(controller));
    controller_changed(controller);
    return controller_moved(controller);
}

bool turns_play(Controller *controller, Move move) {
    return play(controller, move, slice_of(""));
}

void turns_choose(Controller *controller, Player colour) {
    name_the_actor(controller);
    cursor_choose(controller->cursor, colour, &(Problem){0});
    tell_choice(&controller->output.events, controller->cursor->record, controller->cursor->node);
    controller_changed(controller);
    controller_moved(controller);
}

/* ---- What is asked before a person's move ---- */

static bool play_if_meant(Controller *controller, Answer answer) {
    const Move move = controller->choice.picked;
    if (answer == ANSWER_YES) {
        return play(controller, move, slice_of(""));
    }
    choice_reset(&controller->choice, controller_game(controller));
    if (move_kind(move) == MOVE_DRAW && answer == ANSWER_NO) {
        controller_say(controller, "%s declines, and the game goes on.",
                       player_name(opponent(controller_game(controller)->position.turn)));
        return true;
    }
    return controller_fail(controller,
                           move_kind(move) == MOVE_DRAW ? "the offer is withdrawn" : "not played");
}

static bool warn_of_crash(Controller *controller, const MoveEffect *effect) {
    Buffer *out = &controller->output.replies;
    if (legal_moves_sound(&controller_game(controller)->legal) == 0) {
        return false;
    }
    buffer_printf(out, "%s ", player_name(effect->mover));
    narrate_move(out, controller_rules(controller), effect);
    buffer_add(out, " and loses, though there is a safe move.\n");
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

static bool warn_of_forced_loss(Controller *controller, const MoveEffect *effect) {
    const Game *game = controller_game(controller);
    const Outlook outlook = outlook_of(game, effect->move, OUTLOOK_PLIES);
    Buffer *out = &controller->output.replies;
    if (outlook.outcome != OUTCOME_LOSS || !has_move_that_holds(game)) {
        return false;
    }
    buffer_add(out, "That loses by force, and another move would not");
    for (int i = 0; i < outlook.length; i++) {
        const bool others = i % 2 == 0 && !rules_solo(game_rules(game));
        buffer_printf(out, "%s%s %s", i > 0 ? ", " : ": ",
                      player_name(others ? opponent(effect->mover) : effect->mover),
                      move_text(&game_rules(game)->board, outlook.line[i]).text);
    }
    buffer_add(out, ".\n");
    return true;
}

static bool warn_of_mistake(Controller *controller, const MoveEffect *effect) {
    if (!net_usual(controller_rules(controller))) {
        return false;
    }
    const Chances chances = chances_with_move(controller_game(controller), effect->move);
    const bool warns = chances.with_best - chances.with_move > TUTOR_DROP;
    if (warns) {
        buffer_printf(&controller->output.replies,
                      "That looks bad: by estimate, your chances fall from %.0f%% to %.0f%%.\n",
                      100 * chances.with_best, 100 * chances.with_move);
    }
    return warns;
}

/* A bot wants a game first, and then agrees unless it thinks that it is ahead. */
static bool bot_accepts_draw(Controller *controller) {
    const Game *game = controller_game(controller);
    if (game_turn(game) <= TURNS_BEFORE_A_DRAW) {
        return false;
    }
    Search *search = search_new(game_rules(game), net_usual(game_rules(game)), DRAW_OFFER_NODES);
    const SearchLimits limits = {.nodes = DRAW_OFFER_NODES};
    const bool accepts =
        search && steady_score(search_run(search, game, limits, &controller->rng)) >= 0;
    search_free(search);
    return accepts;
}

/* What is pasted or piped is a record of what was played, so nothing is asked about it. */
bool turns_propose(Controller *controller, const MoveEffect *effect) {
    const Player other = opponent(effect->mover);
    const bool draw = move_kind(effect->move) == MOVE_DRAW;
    controller->choice.picked = effect->move;
    if (draw && seat_is_bot(controller, cursor_seat(controller->cursor) ^ SECOND_SEAT)) {
        return play_if_meant(controller, bot_accepts_draw(controller) ? ANSWER_YES : ANSWER_NO);
    }
    if (controller->pasting) {
        return play_if_meant(controller, ANSWER_YES);
    }
    if (draw) {
        return controller_ask(controller, play_if_meant, "%s offers a draw. %s, do you accept?",
                              player_name(effect->mover), player_name(other));
    }
    if (move_slides(effect->move) &&
        (effect_loses(effect) ? warn_of_crash(controller, effect)
                              : controller->tutor && (warn_of_forced_loss(controller, effect) ||
                                                      warn_of_mistake(controller, effect)))) {
        controller->output.board_marked = !effect_loses(effect);
        return controller_ask(controller, play_if_meant, "Play it anyway?");
    }
    return play_if_meant(controller, ANSWER_YES);
}

/* ---- Bots ---- */

/* Against a person the game waits, since a win by forfeit is no pleasure. */
static bool take_failure(Controller *controller, const Bot *bot, BotFailure failure) {
    const char *who =
        player_name(task_colour(controller_task(controller), controller_game(controller)));
    if (bot_failure_forfeits(failure) && !controller_has_person(controller)) {
        controller_warn(controller, "%s's bot %s", who, bot->detail);
        return play(controller, move_of_kind(MOVE_FORFEIT), slice_of(bot->detail));
    }
    controller->paused = controller->output.board_changed = true;
    return failure == BOT_INTERRUPTED ||
           controller_fail(controller, bot->detail[0] ? "%s's bot %s" : "%s: %s", who,
                           bot_explain(bot, failure));
}

static bool resign_if_accepted(Controller *controller, Answer answer) {
    return answer != ANSWER_YES || play(controller, move_of_kind(MOVE_RESIGN), slice_of(""));
}

/* Once in a game, and not where the end is about to come anyway. */
static bool offers_to_resign(Controller *controller, const atomic_bool *stop) {
    const Game *game = controller_game(controller);
    const bool offered =
        controller->resignation_ply > 0 && controller->resignation_ply <= game_ply(game);
    if (controller->scripted || !controller_has_person(controller) || offered ||
        position_placing(&game->position) ||
        controller->seats[cursor_seat(controller->cursor)].spec.command) {
        return false;
    }
    Prover *prover = prover_new(RESIGNATION_NODES);
    ProvenResult end = no_forced_end(0);
    if (prover) {
        prover_begin(prover, &game->position, RESIGNATION_NODES, stop);
        prover->history = game;
        end = prover_forced_end(prover, provable_plies(game));
    }
    prover_free(prover);
    const int turns = turns_in_plies(game_rules(game), end.plies);
    if (end.loser != game->position.turn || turns < FEWEST_TURNS_SPARED) {
        return false;
    }
    controller->resignation_ply = game_ply(game);
    return controller_ask(controller, resign_if_accepted,
                          "%s is lost by force within %d turns, and offers to resign. Accept?",
                          player_name(end.loser), turns);
}

bool turns_let_bot_act(Controller *controller, const atomic_bool *stop) {
    const Game *game = controller_game(controller);
    Seat *seat = &controller->seats[cursor_seat(controller->cursor)];
    if (!controller_has_person(controller) && bots_should_give_up(game)) {
        controller_say(controller, "Stopped after %d turns: unfinished.", MAX_TURN_LIMIT);
        controller->paused = true;
        return true;
    }
    if (controller_task(controller) == TASK_MOVE && offers_to_resign(controller, stop)) {
        return true;
    }
    BotChoice choice = {.failure = bot_is_open(&seat->bot)
                                       ? BOT_OK
                                       : bot_open(&seat->bot, seat->spec, game_rules(game))};
    if (choice.failure == BOT_OK) {
        choice = bot_choose(&seat->bot,
                            &(BotTurn){game, &controller->rng, stop, controller_task(controller)});
    }
    if (choice.failure != BOT_OK) {
        return take_failure(controller, &seat->bot, choice.failure);
    }
    if (controller_task(controller) == TASK_CHOOSE_COLOUR &&
        choice.move != move_of_kind(MOVE_RESIGN)) {
        turns_choose(controller, choice.colour);
        return true;
    }
    return play(controller, choice.move, slice_of(""));
}

/* ---- Undo ---- */

/* Against a bot, one step goes as far as the person's next turn. */
static bool step(Controller *controller, bool back) {
    Cursor *cursor = controller->cursor;
    bool moved = false;
    do {
        if (back ? !cursor_back(cursor)
                 : cursor_task(cursor) == TASK_CHOOSE_COLOUR || !cursor_redo(cursor)) {
            return moved && !back;
        }
        moved = true;
        cursor_end_here(cursor);
        if (!back) {
            tell_move(&controller->output.events, cursor->record->rules, cursor->node,
                      counting_of(controller));
        }
    } while (bot_is_to_act(controller) && controller_has_person(controller));
    return true;
}

static bool step_through(Controller *controller, Slice argument, bool back) {
    Cursor *cursor = controller->cursor;
    Record *record = cursor->record;
    const int start = cursor->node->ply;
    int count = 1;
    if (!controller_read_count(controller, argument, &count)) {
        return false;
    }
    if (record->chosen == NOBODY && rules_have_pie(record->rules) && start > PLAYERS) {
        record->chosen = BLUE; /* as the log left unsaid */
    }
    RecordNode *reached = cursor->node;
    Player chosen = record->chosen;
    for (; count > 0 && step(controller, back); count--) {
        reached = cursor->node;
        chosen = record->chosen;
    }
    while (cursor->node != reached && cursor_redo(cursor)) { /* no person moved before that */
    }
    cursor_end_here(cursor);
    record->chosen = chosen;
    const int moved = abs(reached->ply - start);
    if (moved == 0) {
        return controller_fail(controller, "there is nothing to %s", back ? "undo" : "redo");
    }
    if (back) {
        const bool kept =
            !controller->scripted && variation_after(record, reached) == reached->next;
        controller_say(controller, "Took back %d move%s.%s", moved, plural(moved),
                       kept ? " With its notes, that line stays as a variation." : "");
    }
    controller->paused = !controller_has_person(controller);
    controller_forget_analysis(controller);
    controller_changed(controller);
    return controller_moved(controller);
}

bool do_undo(Controller *controller, Slice argument) {
    return step_through(controller, argument, true);
}

bool do_redo(Controller *controller, Slice argument) {
    return step_through(controller, argument, false);
}
