#include "controller/games.h"

#include "coach/analysis_lines.h"
#include "config/builtin.h"
#include "config/rules_file.h"
#include "controller/seats.h"
#include "game/compile.h"

/* Whatever was being read belongs to the last game. */
static void begin_afresh(Controller *controller) {
    builder_destroy(&controller->importer.builder);
    controller->importer = (Importer){0};
    controller->paused = false;
    controller->resignation_ply = 0;
}

void controller_open(Controller *controller, Cursor *cursor) {
    begin_afresh(controller);
    controller_forget_analysis(controller);
    seats_close_bots(controller);
    cursor_free(controller->cursor);
    controller->cursor = cursor;
    controller->keeps_score = false;
    if (controller->mode == MODE_REPLAY) {
        cursor_seek(cursor, 0);
    }
    controller_moved(controller);
}

bool games_leave(Controller *controller, bool to_replay_it) {
    const Host *host = controller->host;
    if (host->may_leave && !host->may_leave(controller)) {
        return false;
    }
    if (host->leave) {
        host->leave(controller, to_replay_it);
    }
    buffer_clear(&controller->output.events);
    begin_afresh(controller);
    return true;
}

static Rules *load_rules(Controller *controller, Slice name, bool for_heading) {
    if (controller->host->load_rules) {
        return controller->host->load_rules(controller, name, for_heading);
    }
    const Builtin *builtin = builtin_find(name);
    Diagnostics ignored = {0};
    Rules *rules = builtin ? rules_load((RulesRequest){.name = builtin->name}, &ignored) : NULL;
    diagnostics_destroy(&ignored);
    return rules;
}

static void change_rules(Controller *controller, Rules *rules) {
    seats_close_bots(controller);
    cursor_change_start(controller->cursor, rules, controller->cursor->record->seed);
    if (rules_solo(rules) && controller->seats[FIRST_SEAT].spec.type &&
        !controller->seats[SECOND_SEAT].spec.type) {
        seats_swap(controller); /* the person plays on */
    }
}

static bool name_the_seats(Controller *controller) {
    seats_record(controller, FIRST_SEAT);
    seats_record(controller, SECOND_SEAT);
    return controller_moved(controller);
}

bool games_use_variant(Controller *controller, Slice name) {
    const Builtin *builtin = builtin_find_titled(name);
    if (rules_go_by(controller_rules(controller), name)) {
        return true;
    }
    if (controller->rules_are_given) {
        controller_warn(controller, "the heading says %.*s, but --rules has chosen %s",
                        QUOTED_ARGS(name), controller_rules(controller)->settings.variant.name);
        return true;
    }
    Rules *rules = load_rules(controller, builtin ? slice_of(builtin->name) : name, true);
    if (!rules) {
        return controller_fail(controller, "the rules that the heading names cannot be used");
    }
    change_rules(controller, rules);
    return name_the_seats(controller);
}

static void restart(Controller *controller) {
    Record *record = controller->cursor->record;
    controller_forget_analysis(controller);
    cursor_restart(controller->cursor, rng_next(&controller->rng));
    if (controller->host->today) {
        controller->host->today(record->date, sizeof record->date);
    }
}

bool games_begin(Controller *controller, Rules *rules) {
    restart(controller);
    if (rules) {
        change_rules(controller, rules);
    }
    controller->keeps_score = false;
    return name_the_seats(controller);
}

bool do_new(Controller *controller, Slice argument) {
    const bool named = slice_find(argument, "#;") > 0;
    Rules *rules = named ? load_rules(controller, argument, false) : NULL;
    if (named && !rules) {
        return controller_fail(controller, "no game was started; \"help new\" lists the variants");
    }
    if (!games_leave(controller, false)) {
        rules_free(rules);
        return false;
    }
    return games_begin(controller, rules);
}

bool do_rematch(Controller *controller, Slice argument) {
    (void)argument;
    const Game *game = controller_game(controller);
    if (!games_leave(controller, false)) {
        return false;
    }
    if (!controller->keeps_score) {
        controller->seats[FIRST_SEAT].wins = controller->seats[SECOND_SEAT].wins =
            controller->draws = 0;
    }
    if (game->result.winner != NOBODY) {
        controller->seats[controller_seat_of(controller, game->result.winner)].wins++;
    } else {
        controller->draws += game_over(game);
    }
    restart(controller);
    controller->keeps_score = !rules_solo(game_rules(game));
    if (controller->keeps_score) {
        seats_swap(controller);
    }
    return name_the_seats(controller);
}

bool do_play(Controller *controller, Slice argument) {
    (void)argument;
    Cursor *cursor = controller->cursor;
    if (!games_leave(controller, false)) {
        return false;
    }
    controller_forget_analysis(controller);
    controller->mode = MODE_PLAY;
    for (RecordNode *first; (first = variation_of(cursor->record, cursor->node));) {
        variation_promote(cursor->record, first);
    }
    cursor_end_here(cursor);
    seats_take_logged_opponent(controller);
    controller_say(controller,
                   "Playing on from here, as a new game. The replayed file stays as it is.");
    return controller_moved(controller);
}

bool do_replay(Controller *controller, Slice argument) {
    (void)argument;
    if (controller->scripted) {
        return controller_fail(controller, "a replay needs a terminal; see \"slither replay\"");
    }
    if (!games_leave(controller, true)) {
        return false;
    }
    controller->mode = MODE_REPLAY;
    controller->keeps_score = false;
    record_drop_taken_back(controller->cursor->record);
    if (controller->analysis.verdicts &&
        !analysis_add_lines(&controller->analysis, controller->cursor)) {
        controller_fail(controller, "out of memory");
    }
    controller_say(controller,
                   "Step through the game with \"back\", \"turn N\" and Enter; \"play\" "
                   "plays on from anywhere.");
    return controller_moved(controller);
}
