#include "controller/advice.h"

#include "ai/builtin_bots.h"
#include "coach/hint.h"
#include "controller/history.h"
#include "controller/preview.h"
#include "controller/quiz.h"
#include "notation/move_text.h"
#include "record/telling.h"
#include "words/explain.h"
#include "words/ink.h"

enum { MOST_PLACINGS_SHOWN = 60 };

static bool is_in_progress(Controller *controller) {
    return !game_over(controller_game(controller)) ||
           controller_fail(controller, "the game is over, so there is no move to make");
}

static void list_placings(Buffer *out, const Game *game) {
    int count = 0;
    MoveIterator iterator;
    game_open_moves(game, &iterator);
    for (Move move; (move = move_iterator_next(&iterator)) != NO_MOVE; count++) {
        if (count < MOST_PLACINGS_SHOWN) {
            const int start = out->length;
            buffer_printf(out, "%s%s", count > 0 ? ", " : "",
                          move_text(&game_rules(game)->board, move).text + sizeof "place");
            for (int i = start + 2; i < out->length; i++) { /* so that none is folded in two */
                out->data[i] = (char)(out->data[i] == ' ' ? '-' : out->data[i]);
            }
        }
    }
    buffer_printf(out, "\n%d placing%s, head first%s.\n", count, plural(count),
                  count > MOST_PLACINGS_SHOWN ? "; Tab completes the others" : "");
}

static bool effects_alike(const Survey *survey, const Outlook *outlooks, int one, int other) {
    const MoveEffect *a = &survey->effects[one];
    const MoveEffect *b = &survey->effects[other];
    return a->snake.head == b->snake.head && a->ending == b->ending && a->obstacle == b->obstacle &&
           a->gained == b->gained && a->fed == b->fed && move_kind(a->move) == move_kind(b->move) &&
           outlooks[one].outcome == outlooks[other].outcome &&
           outlooks[one].plies == outlooks[other].plies &&
           (outlooks[one].outcome != OUTCOME_LOSS ||
            outlooks[one].line[0] == outlooks[other].line[0]);
}

/* One line for the move and the later ones that do the same, unless an earlier one had it. */
static void list_alike(Buffer *out, const Rules *rules, const Survey *survey,
                       const Outlook *outlooks, int first, int mark) {
    for (int i = 0; i < first; i++) {
        if (effects_alike(survey, outlooks, first, i)) {
            return;
        }
    }
    buffer_printf(out, "%2d ", mark);
    for (int i = first; i < survey->move_count; i++) {
        if (effects_alike(survey, outlooks, first, i)) {
            buffer_printf(out, "%s %s", i > first ? "," : "",
                          move_text(&rules->board, survey->effects[i].move).text);
        }
    }
    buffer_add(out, "\t");
    preview_describe(out, rules, &survey->effects[first], &outlooks[first]);
    buffer_add(out, "\n");
}

bool do_moves(Controller *controller, Slice argument) {
    (void)argument;
    const Game *game = controller_game(controller);
    Buffer *out = &controller->output.page;
    if (!is_in_progress(controller)) {
        return false;
    }
    if (position_placing(&game->position)) {
        list_placings(out, game);
        return true;
    }
    Survey survey;
    Outlook outlooks[MAX_MOVES];
    survey_moves(&survey, game);
    for (int i = 0; i < survey.move_count; i++) {
        outlooks[i] = preview_outlook(controller, survey.effects[i].move);
    }
    for (int i = 0, end = 0; i < survey.move_count; i++) {
        end += survey.effects[i].snake.head != survey.ends[end];
        list_alike(out, game_rules(game), &survey, outlooks, i, end + 1);
    }
    controller->listing_moves = controller->output.board_marked = true;
    return true;
}

bool do_hint(Controller *controller, Slice argument) {
    (void)argument;
    if (controller->mode == MODE_PUZZLE) {
        return quiz_hint(controller);
    }
    controller->job = is_in_progress(controller) ? JOB_HINT : JOB_NONE;
    return controller->job == JOB_HINT;
}

bool advice_give_hint(Controller *controller, const atomic_bool *stop) {
    const Game *game = controller_game(controller);
    /* Its own generator, so that asking does not change what a seeded bot plays. */
    Rng rng = rng_stream(game->seed, (uint64_t)game_ply(game));
    Buffer reason = {0};
    const BotTurn turn = {game, &rng, stop, controller_task(controller)};
    const BotChoice choice = hint_give(&reason, bot_spec(BOT_HARD), &turn);
    if (choice.failure == BOT_OK && turn.task == TASK_CHOOSE_COLOUR) {
        controller_say(controller, "Try choose %s: %s.", player_word(choice.colour),
                       buffer_text(&reason));
    } else if (choice.failure == BOT_OK) {
        controller_show_move(controller, choice.move);
        controller_say(controller, "Try %s%s%s: %s.",
                       IN_INK(INK_STRONG, move_text(&game_rules(game)->board, choice.move).text),
                       buffer_text(&reason));
    }
    buffer_destroy(&reason);
    return choice.failure == BOT_OK ||
           controller_fail(controller, "%s", bot_failure_text(choice.failure));
}

/* Without a word, it goes to the other state. */
static bool set_switch(Controller *controller, Slice argument, bool *on, const char *when_on,
                       const char *when_off) {
    const int state = slice_among(argument, (const char *const[]){"off", "on", NULL});
    if (argument.length > 0 && state < 0) {
        return controller_fail(controller, "say \"on\" or \"off\", not \"%.*s\"",
                               QUOTED_ARGS(argument));
    }
    *on = state < 0 ? !*on : state == 1;
    controller_say(controller, "%s", *on ? when_on : when_off);
    return true;
}

bool do_threats(Controller *controller, Slice argument) {
    return set_switch(controller, argument, &controller->threats,
                      "Shaded: where the other head can go next. \"threats\" again hides it.",
                      "Threats are hidden.") &&
           controller_moved(controller);
}

bool do_tutor(Controller *controller, Slice argument) {
    return set_switch(controller, argument, &controller->tutor,
                      "The tutor is on: it asks before a move that loses by force.",
                      "The tutor is off.");
}

bool do_assist(Controller *controller, Slice argument) {
    bool on = controller_assists(controller);
    const bool ok = set_switch(controller, argument, &on,
                               "Assistance is on: each move is shown with what it leads to.",
                               "Assistance is off: only what the rules say is shown.");
    controller->assist = !ok ? controller->assist : on ? ASSIST_ON : ASSIST_OFF;
    return ok;
}

bool do_history(Controller *controller, Slice argument) {
    (void)argument;
    Output *output = &controller->output;
    move_list_write(&output->page, controller, 0, INT_MAX, true);
    buffer_add(&output->page, output->page.length == 0 ? "No moves yet.\n" : "");
    output->page_at_its_end = controller->mode == MODE_PLAY;
    return true;
}

bool do_rules(Controller *controller, Slice argument) {
    (void)argument;
    explain_rules(&controller->output.page, controller_rules(controller));
    return true;
}

bool do_note(Controller *controller, Slice argument) {
    if (!cursor_add_note(controller->cursor, NOTE_ON_MOVE, argument)) {
        return controller_fail(controller, "out of memory");
    }
    controller_changed(controller);
    if (controller->scripted) {
        controller_say(controller, NOTE_LABEL "\t%.*s", SLICE_ARGS(argument));
    } else {
        controller_say(controller, "Noted.%s",
                       controller->mode == MODE_REPLAY ? " \"save\" writes it to the file." : "");
    }
    return true;
}
