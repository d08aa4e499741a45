#include "controller/playing.h"

#include "coach/standing_text.h"
#include "controller/seats.h"
#include "controller/state.h"
#include "record/telling.h"
#include "words/narrate.h"
#include "words/result.h"

enum { TURNS_BEFORE_A_DRAW = 10, FEWEST_TURNS_SPARED = 3 };

#define TUTOR_DROP 0.35

static const Scrutiny for_the_tutor = {PLIES_OF_A_TRAP, .proof_nodes = 400000,
                                       .search_nodes = 150000};
static const Scrutiny for_a_draw = {.search_nodes = 100000};
static const Scrutiny for_resigning = {MAX_PROOF_PLIES, .proof_nodes = 200000};

static bool judge_position(Controller *controller, Scrutiny scrutiny, Standings *standings) {
    return judge_once(controller_net(controller), &controller->game->game, scrutiny, standings) ||
           controller_no_memory(controller);
}

/* Under the pie rule, the player who is to act may not be the one whose snake is to move. */
static Player colour_to_act(const Controller *controller) {
    return task_colour(cursor_task(controller->game), &controller->game->game);
}

static void tell_event(Controller *controller) {
    const Cursor *game = controller->game;
    Buffer *events = &controller->output.events;
    if (controller->preferences.scripted) {
        tell_move(events, game->record->rules, game->node);
    } else {
        const Names names = controller_names(controller);
        tell_latest(events, game, &names);
    }
}

/* A game is on the ladder if one bot has made every move of its seat, against a person here. */
static void update_ladder(Controller *controller, SeatIndex actor) {
    Record *record = controller->game->record;
    /* The bot may also be seated after the person's own placing. */
    const bool is_start =
        record->end->ply == 0 ||
        (record->end->ply == opening_plies(record->rules) && seat_is_bot(controller, actor));
    record->on_ladder = (is_start || record->on_ladder) && controller_has_bot(controller) &&
                        controller_has_person(controller);
}

static bool play(Controller *controller, Move move, Slice note) {
    Cursor *game = controller->game;
    Playing *playing = &controller->playing;
    MoveEffect effect;
    /* A log names whoever last acted for a seat, so that merely opening one changes nothing. */
    seats_record(controller, cursor_seat(game));
    update_ladder(controller, cursor_seat(game));
    if (!controller->paste.is_reading) { /* A pasted record says for itself who resigned. */
        cursor_stand_in(game, move);
    }
    if (!cursor_play(game, move, &effect)) {
        if (effect.refusal == REFUSAL_NO_MEMORY) {
            return controller_no_memory(controller);
        }
        return controller_fail(controller, "%s", bot_failure_text(BOT_ILLEGAL_MOVE));
    }
    if (playing->offers_draw) {
        cursor_offer_draw(game, &(Problem){0});
    }
    playing->paused = playing->offers_draw = false;
    for (SeatIndex seat = 0; seat < SEATS && game_over(&game->game); seat++) {
        bot_finish(&playing->seats[seat].bot, &game->game);
    }
    const bool noted =
        cursor_add_note(game, NOTE_ON_MOVE, note) || controller_no_memory(controller);
    tell_event(controller);
    controller_main_line_changed(controller);
    return controller_moved(controller) && noted;
}

static bool choose(Controller *controller, Player colour) {
    Cursor *game = controller->game;
    Problem problem;
    if (cursor_task(game) == TASK_CHOOSE_COLOUR) {
        seats_record(controller, SECOND_SEAT);
    }
    if (!cursor_choose(game, colour, &problem)) {
        return controller_fail(controller, "%s", problem.message);
    }
    tell_choice(&controller->output.events, game->record, game->node);
    controller_changed(controller);
    return controller_moved(controller);
}

/* ---- A person's move ---- */

/* Nobody may act for a seat that is not theirs. */
static bool check_turn(Controller *controller, SeatIndex who) {
    const Cursor *game = controller->game;
    if (game_over(&game->game)) {
        return controller_fail(controller, "the game is over");
    }
    if (who == cursor_seat(game) && seat_is_here(controller, who)) {
        return true;
    }
    const Names names = controller_names(controller);
    return controller_fail(controller, "it is %s's turn", names.of[colour_to_act(controller)]);
}

static void write_tutors_doubt(Buffer *out, Controller *controller, const MoveEffect *effect) {
    const Game *game = &controller->game->game;
    Standings standings;
    if (!judge_position(controller, for_the_tutor, &standings)) {
        return;
    }
    const Standing *own = standings_find(&standings, effect->move);
    const Standing *best = standings_best(&standings, NO_MOVE);
    if (own->outcome == OUTCOME_LOSS && best->outcome != OUTCOME_LOSS) {
        buffer_add(out, "That loses by force within ");
        write_turns(out, game_rules(game), own->plies);
        buffer_add(out, ", and another move would not.");
    } else if (net_to_use(controller_net(controller), game_rules(game)) &&
               best->chance - own->chance > TUTOR_DROP) {
        buffer_printf(out, "That looks bad: by estimate, your chances fall from %d%% to %d%%.",
                      chance_in_per_cent(best->chance), chance_in_per_cent(own->chance));
    }
}

static void write_doubt(Buffer *out, Controller *controller, const MoveEffect *effect) {
    const Game *game = &controller->game->game;
    if (!effect_loses(effect) && controller->preferences.tutor) {
        write_tutors_doubt(out, controller, effect);
    } else if (effect_loses(effect) && legal_moves_sound(&game->legal) > 0) {
        const Names names = controller_names(controller);
        buffer_printf(out, "%s ", names.of[effect->mover]);
        narrate_move(out, game_rules(game), effect, &names);
        buffer_add(out, " and loses, though there is a safe move.");
    }
}

static bool is_meant(Controller *controller, const MoveEffect *effect) {
    Buffer doubt = {0};
    write_doubt(&doubt, controller, effect);
    Answer answer = ANSWER_YES;
    if (doubt.length > 0) {
        answer = controller_ask(controller, ANSWER_NO, "%s Play it anyway?", buffer_text(&doubt));
    }
    buffer_destroy_into(&doubt, &controller->output.errors);
    if (answer == ANSWER_PENDING) {
        controller->choice.picked = effect->move;
    } else if (answer == ANSWER_NO) {
        controller_fail(controller, "not played");
    }
    return answer == ANSWER_YES;
}

/* What is pasted or piped is a record of what was played, so nothing is asked about it. */
bool playing_take_move(Controller *controller, SeatIndex who, const MoveEffect *effect) {
    const bool is_record = controller->paste.is_reading;
    const Request request = {.who = who};
    if (move_kind(effect->move) == MOVE_DRAW && (!is_record || controller_has_bot(controller))) {
        return do_draw(controller, request);
    }
    if (move_kind(effect->move) == MOVE_RESIGN && !is_record) {
        return do_resign(controller, request);
    }
    if (controller_task(controller) == TASK_CHOOSE_COLOUR && !move_is_declaration(effect->move)) {
        if (!is_record) {
            return controller_fail(controller, "first \"choose orange\" or \"choose blue\"");
        }
        /* A record need not say that Blue stayed Blue. */
        if (!playing_choose(controller, who, BLUE)) {
            return false;
        }
        who = controller_actor(controller);
    }
    return check_turn(controller, who) &&
           (is_record || !move_slides(effect->move) || is_meant(controller, effect)) &&
           play(controller, effect->move, slice_of(""));
}

bool playing_choose(Controller *controller, SeatIndex who, Player colour) {
    return (controller_task(controller) != TASK_CHOOSE_COLOUR || check_turn(controller, who)) &&
           choose(controller, colour);
}

bool do_choose(Controller *controller, Request request) {
    const Player colour = player_parse(request.argument);
    if (colour == NOBODY) {
        return controller_fail(controller, "write \"choose orange\" or \"choose blue\"");
    }
    return playing_choose(controller, request.who, colour);
}

/* ---- Resigning, and draws ---- */

static bool offer_bots_resignation(Controller *controller) {
    const Names names = controller_names(controller);
    const Answer answer = controller_ask(
        controller, ANSWER_NO, "%s is lost by force within %d turns, and offers to resign. Accept?",
        names.of[controller->game->game.position.turn], controller->playing.turns_to_lose);
    return answer != ANSWER_YES || play(controller, move_of_kind(MOVE_RESIGN), slice_of(""));
}

bool do_resign(Controller *controller, Request request) {
    if (seat_is_bot(controller, request.who) && controller_has_person(controller)) {
        return offer_bots_resignation(controller);
    }
    if (!check_turn(controller, request.who)) {
        return false;
    }
    const Names names = controller_names(controller);
    return controller_ask(controller, ANSWER_NO, "%s, do you resign?",
                          names.of[colour_to_act(controller)]) == ANSWER_YES &&
           play(controller, move_of_kind(MOVE_RESIGN), slice_of(""));
}

/* A bot refuses an early draw, and later agrees unless it thinks that it is ahead. */
static bool bot_accepts_draw(Controller *controller) {
    Standings standings;
    return game_turn(&controller->game->game) > TURNS_BEFORE_A_DRAW &&
           judge_position(controller, for_a_draw, &standings) &&
           standings_best(&standings, NO_MOVE)->chance >= 0.5;
}

/* By link, an offer travels with a move, and the other player accepts it in their own turn. */
static bool offer_draw_by_link(Controller *controller, SeatIndex who) {
    Problem problem;
    if (who == cursor_seat(controller->game)) {
        controller->playing.offers_draw = true;
        controller_say(controller, "Make your move, and the offer of a draw will go with it.");
        return true;
    }
    if (!cursor_offer_draw(controller->game, &problem)) {
        return controller_fail(controller, "%s", problem.message);
    }
    controller_changed(controller);
    return true;
}

bool do_draw(Controller *controller, Request request) {
    const Cursor *game = controller->game;
    const SeatIndex other = other_seat(request.who);
    const bool accepts_offer = game->record->draw_offered && request.who == cursor_seat(game);
    if (seat_is_away(controller, other) && !accepts_offer && !game_over(&game->game)) {
        return offer_draw_by_link(controller, request.who);
    }
    if (!check_turn(controller, request.who)) {
        return false;
    }
    if (rules_solo(game->record->rules)) {
        return controller_fail(controller, "a lone player has nobody to agree a draw with");
    }
    const Names names = controller_names(controller);
    const Player colour = colour_to_act(controller);
    Answer answer = ANSWER_YES;
    if (seat_is_bot(controller, other)) {
        answer = bot_accepts_draw(controller) ? ANSWER_YES : ANSWER_NO;
    } else if (!accepts_offer) {
        answer = controller_ask(controller, ANSWER_NO, "%s offers a draw. %s, do you accept?",
                                names.of[colour], names.of[opponent(colour)]);
    }
    if (answer == ANSWER_NO) {
        controller_say(controller, "%s declines, and the game goes on.",
                       names.of[opponent(colour)]);
        return true;
    }
    return answer == ANSWER_YES && play(controller, move_of_kind(MOVE_DRAW), slice_of(""));
}

/* ---- Bots ---- */

/* When a bot fails against a person, the game waits, since a win by forfeit is no pleasure. */
static bool take_failure(Controller *controller, const Bot *bot, BotFailure failure) {
    const char *who = player_name(colour_to_act(controller));
    if (failure == BOT_OUT_OF_MEMORY) {
        return controller_no_memory(controller);
    }
    if (bot_failure_forfeits(failure) && !controller_has_person(controller)) {
        controller_warn(controller, "%s's bot %s", who, bot->detail);
        return play(controller, move_of_kind(MOVE_FORFEIT), slice_of(bot->detail));
    }
    controller->playing.paused = controller->output.board_changed = true;
    if (failure == BOT_INTERRUPTED) {
        return true;
    }
    if (bot->detail[0]) {
        return controller_fail(controller, "%s's bot %s", who, bot->detail);
    }
    return controller_fail(controller, "%s: %s", who, bot_failure_text(failure));
}

/* A bot offers to resign only once in a game, and not if the end is about to come anyway. */
static bool offers_to_resign(Controller *controller, const Seat *seat) {
    const Game *game = &controller->game->game;
    Playing *playing = &controller->playing;
    const bool has_offered =
        playing->resignation_ply > 0 && playing->resignation_ply <= game_ply(game);
    Standings standings;
    if (controller->preferences.scripted || controller->paste.is_open ||
        !controller_has_person(controller) || has_offered || position_placing(&game->position) ||
        controller_task(controller) != TASK_MOVE || seat->occupant.bot.command ||
        !judge_position(controller, for_resigning, &standings)) {
        return false;
    }
    const Standing *best = standings_best(&standings, NO_MOVE);
    playing->turns_to_lose = turns_in_plies(game_rules(game), best->plies);
    if (best->outcome != OUTCOME_LOSS || playing->turns_to_lose < FEWEST_TURNS_SPARED) {
        return false;
    }
    playing->resignation_ply = game_ply(game);
    controller_begin_action(controller, cursor_seat(controller->game), slice_of("resign"));
    return offer_bots_resignation(controller);
}

bool playing_let_bot_act(Controller *controller, const atomic_bool *stop) {
    const Game *game = &controller->game->game;
    const Task task = controller_task(controller);
    Seat *seat = &controller->playing.seats[cursor_seat(controller->game)];
    if (!controller_has_person(controller) && bots_should_give_up(game)) {
        controller_say(controller, "Stopped after %d turns: unfinished.", MAX_TURN_LIMIT);
        controller->playing.paused = true;
        return true;
    }
    if (offers_to_resign(controller, seat)) {
        return true;
    }
    BotSpec spec = seat->occupant.bot;
    spec.net = bot_is_trained(spec) ? controller->net : controller_net(controller);
    BotChoice choice = {.failure = BOT_OK};
    if (!bot_is_open(&seat->bot)) {
        choice.failure = bot_open(&seat->bot, spec, game_rules(game));
    }
    if (choice.failure == BOT_OK) {
        choice = bot_choose(&seat->bot, &(BotTurn){game, &controller->rng, stop, task});
    }
    if (choice.failure != BOT_OK) {
        return take_failure(controller, &seat->bot, choice.failure);
    }
    if (task == TASK_CHOOSE_COLOUR && choice.move != move_of_kind(MOVE_RESIGN)) {
        return choose(controller, choice.colour);
    }
    return play(controller, choice.move, slice_of(""));
}
