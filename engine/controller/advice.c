#include "controller/advice.h"

#include "ai/builtin_bots.h"
#include "coach/hint.h"
#include "coach/move_table.h"
#include "coach/standing_text.h"
#include "controller/preview.h"
#include "controller/quiz.h"
#include "play/placing.h"
#include "record/telling.h"
#include "words/explain.h"
#include "words/ink.h"

enum { MOST_PLACINGS_SHOWN = 60 };

static bool is_in_progress(Controller *controller) {
    return !game_over(controller_position(controller)) ||
           controller_fail(controller, "the game is over, so there is no move to make");
}

/* A placing is written with hyphens, so that it is never folded in two. */
static void write_placing(Buffer *out, const Board *board, Move placing) {
    Space spaces[MAX_PLACED_LENGTH];
    const int length = placing_spaces(board, placing, spaces);
    buffer_add(out, space_name(board, spaces[0]).text);
    for (int i = 1; i < length; i++) {
        buffer_printf(out, "-%s", space_name(board, spaces[i]).text);
    }
}

static void list_placings(Buffer *out, const Game *game) {
    int count = 0;
    MoveIterator iterator;
    game_open_moves(game, &iterator);
    for (Move move = move_iterator_next(&iterator); move != NO_MOVE;
         move = move_iterator_next(&iterator)) {
        if (count++ < MOST_PLACINGS_SHOWN) {
            buffer_add(out, count > 1 ? ", " : "");
            write_placing(out, &game_rules(game)->board, move);
        }
    }
    buffer_printf(out, "\n%d placing%s, head first.\n", count, plural(count));
}

static bool are_alike(const Standing *a, const Standing *b) {
    return a->effect.snake.head == b->effect.snake.head && a->effect.ending == b->effect.ending &&
           a->effect.obstacle == b->effect.obstacle && a->effect.gained == b->effect.gained &&
           a->effect.poisoned == b->effect.poisoned && a->effect.fed == b->effect.fed &&
           move_kind(a->effect.move) == move_kind(b->effect.move) && a->outcome == b->outcome &&
           a->exposed == b->exposed && (a->outcome == OUTCOME_UNKNOWN || a->plies == b->plies);
}

/* Writes one line for this move and all that do the same, unless an earlier line has them. */
static void list_alike(Controller *controller, const Standings *shown, int first) {
    Buffer *out = &controller->output.page;
    const Rules *rules = controller_rules(controller);
    const Names names = controller_names(controller);
    const Standing *standing = &shown->moves[first];
    for (int i = 0; i < first; i++) {
        if (are_alike(standing, &shown->moves[i])) {
            return;
        }
    }
    /* The precision of 0 prints a losing move's number, which is 0, as blanks. */
    buffer_printf(out, "%2.0d  %s", controller->survey.numbers[first],
                  move_text(&rules->board, standing->effect.move).text);
    for (int i = first + 1; i < shown->count; i++) {
        if (are_alike(standing, &shown->moves[i])) {
            buffer_printf(out, ", %s", move_text(&rules->board, shown->moves[i].effect.move).text);
        }
    }
    buffer_add(out, "\t");
    standing_describe(out, rules, standing, &names);
    buffer_add(out, "\n");
}

bool do_moves(Controller *controller, Request request) {
    (void)request;
    const Survey *survey = &controller->survey;
    if (!is_in_progress(controller)) {
        return false;
    }
    if (position_placing(&controller_position(controller)->position)) {
        list_placings(&controller->output.page, controller_position(controller));
        return true;
    }
    Standings shown = {.count = survey->standings.count};
    for (int i = 0; i < shown.count; i++) {
        shown.moves[i] = preview_standing(controller, &survey->standings.moves[i]);
    }
    /* The moves come by their ends' numbers, and then those that lose and so have none. */
    for (int place = 1; place <= survey->end_count + 1; place++) {
        for (int i = 0; i < shown.count; i++) {
            if (survey->numbers[i] == place % (survey->end_count + 1)) {
                list_alike(controller, &shown, i);
            }
        }
    }
    controller->listing_moves = controller->output.board_marked = true;
    return true;
}

bool do_hint(Controller *controller, Request request) {
    (void)request;
    if (controller->mode == MODE_EXERCISE) {
        return quiz_hint(controller);
    }
    if (!is_in_progress(controller)) {
        return false;
    }
    controller->job = JOB_HINT;
    return true;
}

bool advice_give_hint(Controller *controller, const atomic_bool *stop) {
    const Game *game = controller_position(controller);
    const Names names = controller_names(controller);
    /* A hint has its own generator, so that asking does not change what a seeded bot plays. */
    Rng rng = rng_stream(game->seed, (uint64_t)game_ply(game));
    const BotTurn turn = {game, &rng, stop, controller_task(controller)};
    BotSpec adviser = bot_spec(BOT_HARD);
    adviser.net = controller_net(controller);
    Buffer reason = {0};
    const BotChoice choice = hint_give(&reason, adviser, &turn, &names);
    controller->job = JOB_NONE;
    if (choice.failure == BOT_OK && turn.task == TASK_CHOOSE_COLOUR) {
        controller_say(controller, "Try %s: %s.", player_name(choice.colour), buffer_text(&reason));
    } else if (choice.failure == BOT_OK) {
        controller_show_move(controller, choice.move);
        controller_say(controller, "Try %s%s%s: %s.",
                       IN_INK(INK_STRONG, controller_name_move(controller, choice.move).text),
                       buffer_text(&reason));
    }
    buffer_destroy(&reason);
    return choice.failure == BOT_OK || controller_no_memory(controller);
}

/* With no argument, the switch is toggled. */
static bool set_switch(Controller *controller, Slice argument, bool *on, const char *when_on,
                       const char *when_off) {
    const int state = slice_among(argument, (const char *const[]){"off", "on", NULL});
    if (argument.length > 0 && state < 0) {
        return controller_fail(controller, "say \"on\" or \"off\", not \"%.*s\"",
                               QUOTED_ARGS(argument));
    }
    *on = state < 0 ? !*on : state == 1;
    controller_say(controller, "%s", *on ? when_on : when_off);
    return controller_moved(controller);
}

bool do_threats(Controller *controller, Request request) {
    return set_switch(controller, request.argument, &controller->preferences.threats,
                      "The board now shows where the other head can go next.",
                      "Threats are hidden.");
}

bool do_timers(Controller *controller, Request request) {
    return set_switch(controller, request.argument, &controller->preferences.all_timers,
                      "Each segment now shows the moves until its space is free.",
                      "Only the spaces that are soon free have a number.");
}

bool do_tutor(Controller *controller, Request request) {
    return set_switch(controller, request.argument, &controller->preferences.tutor,
                      "The tutor is on: it asks before a move that loses by force.",
                      "The tutor is off.");
}

bool do_assist(Controller *controller, Request request) {
    bool on = controller_assists(controller);
    if (!set_switch(controller, request.argument, &on,
                    "Assistance is on: each move is shown with what it leads to.",
                    "Assistance is off: only what the rules say is shown.")) {
        return false;
    }
    controller->preferences.assist = on ? ASSIST_ON : ASSIST_OFF;
    return controller_moved(controller);
}

bool do_history(Controller *controller, Request request) {
    (void)request;
    Output *output = &controller->output;
    const MoveTable table = {controller_board(controller), &controller->analysis,
                             .in_notation = true, .is_replay = controller->mode == MODE_REPLAY};
    move_table_write(&output->page, &table, 0, INT_MAX);
    if (output->page.length == 0) {
        buffer_add(&output->page, "No moves yet.\n");
    }
    output->page_at_its_end = controller->mode != MODE_REPLAY;
    return true;
}

bool do_rules(Controller *controller, Request request) {
    (void)request;
    explain_rules(&controller->output.page, controller_rules(controller));
    return true;
}

bool do_note(Controller *controller, Request request) {
    if (!cursor_add_note(controller->game, NOTE_ON_MOVE, request.argument)) {
        return controller_no_memory(controller);
    }
    controller_changed(controller);
    if (controller->preferences.scripted) {
        controller_say(controller, NOTE_LABEL "\t%.*s", SLICE_ARGS(request.argument));
    } else if (controller->live) {
        controller_say(controller, "Noted.");
    } else {
        controller_say(controller, "Noted. \"save\" writes it to the file.");
    }
    return true;
}
