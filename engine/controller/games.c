#include "controller/games.h"

#include "config/rules_file.h"
#include "controller/seats.h"
#include "controller/state.h"
#include "game/compile.h"

bool controller_leave_game(Controller *controller) {
    if (controller->game && controller->host->leave && !controller->host->leave(controller)) {
        return false;
    }
    buffer_clear(&controller->output.events);
    return true;
}

void controller_play(Controller *controller, Cursor *game) {
    controller_take_game(controller, game, true);
    seats_take_logged_opponent(controller);
    controller_enter(controller, MODE_PLAY);
}

void controller_replay(Controller *controller, Cursor *game) {
    cursor_seek(game, 0);
    controller_take_game(controller, game, false);
    controller_enter(controller, MODE_REPLAY);
}

bool games_return(Controller *controller) {
    if (!controller->game) {
        return controller_fail(controller, "there is no game to go back to");
    }
    return controller_enter(controller, controller->live ? MODE_PLAY : MODE_REPLAY);
}

bool do_close(Controller *controller, Request request) {
    (void)request;
    if (controller->mode == MODE_REPLAY && !controller->live) {
        return controller_fail(controller, "this game is not in play; \"play\" plays on from here");
    }
    return games_return(controller);
}

Rules *games_load_builtin(const char *name) {
    Diagnostics ignored = {0};
    Rules *rules = rules_load((RulesRequest){.name = name}, &ignored);
    diagnostics_destroy(&ignored);
    return rules;
}

static Rules *load_rules(Controller *controller, Slice name, bool for_heading) {
    if (controller->host->load_rules) {
        return controller->host->load_rules(controller, name, for_heading);
    }
    const Builtin *builtin = builtin_find(name);
    return builtin ? games_load_builtin(builtin->name) : NULL;
}

static void change_rules(Controller *controller, Rules *rules) {
    const Seat *seats = controller->playing.seats;
    controller_forget_net(controller);
    cursor_change_start(controller->game, rules, controller->game->record->seed);
    /* Under rules for one, it is the person who plays on. */
    if (rules_solo(rules) && seats[FIRST_SEAT].occupant.bot.type &&
        !seats[SECOND_SEAT].occupant.bot.type) {
        seats_swap(controller);
    }
}

static bool start_playing(Controller *controller) {
    seats_record(controller, FIRST_SEAT);
    seats_record(controller, SECOND_SEAT);
    return controller_enter(controller, MODE_PLAY);
}

bool games_use_variant(Controller *controller, Slice name) {
    const Builtin *builtin = builtin_find_titled(name);
    if (rules_go_by(controller_rules(controller), name)) {
        return true;
    }
    if (controller->preferences.rules_are_given) {
        controller_warn(controller, "the heading says %.*s, but --rules has chosen %s",
                        QUOTED_ARGS(name), controller_rules(controller)->settings.variant.name);
        return true;
    }
    Rules *rules = load_rules(controller, builtin ? slice_of(builtin->name) : name, true);
    if (!rules) {
        return controller_fail(controller, "the rules that the heading names cannot be used");
    }
    change_rules(controller, rules);
    return start_playing(controller);
}

static void date_today(Controller *controller) {
    Record *record = controller->game->record;
    if (controller->host->today) {
        controller->host->today(record->date, sizeof record->date);
    }
}

static void restart(Controller *controller) {
    Playing *playing = &controller->playing;
    controller_reset_importer(controller);
    analysis_destroy(&controller->analysis);
    cursor_restart(controller->game, rng_next(&controller->rng));
    date_today(controller);
    controller->live = true;
    playing->paused = playing->offers_draw = false;
    playing->resignation_ply = 0;
}

bool games_begin(Controller *controller, Rules *rules) {
    restart(controller);
    if (rules) {
        change_rules(controller, rules);
    }
    controller->playing.score = (Score){0};
    return start_playing(controller);
}

bool do_new(Controller *controller, Request request) {
    Rules *rules = NULL;
    if (slice_find(request.argument, "#;") > 0) {
        rules = load_rules(controller, request.argument, false);
        if (!rules) {
            return controller_fail(controller,
                                   "no game was started; \"help new\" lists the variants");
        }
    }
    if (!controller_leave_game(controller)) {
        rules_free(rules);
        return false;
    }
    return games_begin(controller, rules);
}

Score score_with(Score score, const Record *record) {
    const Result result = record->end->result;
    if (result.winner != NOBODY) {
        score.wins[seat_of(record_seating(record), result.winner)]++;
    } else if (result.ending != ENDING_NONE) {
        score.draws++;
    }
    return score;
}

bool do_rematch(Controller *controller, Request request) {
    (void)request;
    const Record *record = controller->game->record;
    Score *score = &controller->playing.score;
    if (!controller_leave_game(controller)) {
        return false;
    }
    *score = score_with(*score, record);
    restart(controller);
    score->is_kept = !rules_solo(record->rules);
    if (score->is_kept) {
        seats_swap(controller);
    }
    return start_playing(controller);
}

/* Makes the game's record follow the board of a review, which may hold a move that was tried. */
static bool follow_review(Controller *controller) {
    const Cursor *board = controller_board(controller);
    Cursor *game = controller->game;
    bool ok = cursor_goto(game, &game->record->start);
    for (int ply = 1; ok && ply <= board->node->ply; ply++) {
        const Move move = board->game.plies[ply].move;
        RecordNode *known = node_child(game->node, move);
        ok = known ? cursor_goto(game, known) : cursor_explore(game, move, &(MoveEffect){0});
    }
    return ok || controller_no_memory(controller);
}

bool do_play(Controller *controller, Request request) {
    (void)request;
    Cursor *game = controller->game;
    if (controller->live && controller->mode == MODE_REPLAY && game->node == game->record->end) {
        return games_return(controller);
    }
    if (!controller_leave_game(controller) ||
        (controller->mode == MODE_REVIEW && !follow_review(controller))) {
        return false;
    }
    for (RecordNode *first = variation_of(game->record, game->node); first;
         first = variation_of(game->record, game->node)) {
        variation_promote(game->record, first);
    }
    cursor_end_here(game);
    /* A seed of its own makes this another game, unless the food depends on the old one. */
    if (!rules_have_chance(game->record->rules)) {
        game->record->seed = game->game.seed = rng_next(&controller->rng);
    }
    game->record->on_ladder = false;
    controller->game = NULL;
    controller_play(controller, game);
    date_today(controller);
    controller_say(controller, "Playing on from here, as a new game. The other stays as it was.");
    return true;
}
