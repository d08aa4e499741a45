#include "controller/state.h"

#include "base/utf8.h"
#include "game/compile.h"
#include "words/ink.h"

#include <stdlib.h>

Controller *controller_new(const Host *host, void *context, Preferences preferences,
                           uint64_t seed) {
    Controller *controller = calloc(1, sizeof *controller);
    if (controller) {
        controller->host = host;
        controller->context = context;
        controller->preferences = preferences;
        controller->rng = rng_stream(seed, 0);
        controller->mode = MODE_PLAY;
    }
    return controller;
}

void controller_free(Controller *controller) {
    if (!controller) {
        return;
    }
    controller_take_game(controller, NULL, false);
    controller_enter(controller, MODE_PLAY);
    buffer_destroy(&controller->paste.text);
    buffer_destroy(&controller->asking.line);
    buffer_destroy(&controller->asking.question);
    output_destroy(&controller->output);
    free(controller);
}

/* Each position's moves are judged as it comes up, so that a preview is instant. */
static const Scrutiny for_assistance = {PLIES_OF_A_TRAP, .proof_nodes = 150000};

/* ---- Output ---- */

void controller_say(Controller *controller, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&controller->output.replies, format, arguments);
    buffer_add(&controller->output.replies, "\n");
    va_end(arguments);
}

/* A complaint may quote a path, which need not be clean text. */
__attribute__((format(printf, 2, 0))) static void add_clean_line(Buffer *out, const char *format,
                                                                 va_list arguments) {
    Buffer raw = {0};
    buffer_vprintf(&raw, format, arguments);
    buffer_add_clean(out, buffer_slice(&raw));
    buffer_add(out, "\n");
    buffer_destroy_into(&raw, out);
}

bool controller_fail(Controller *controller, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_clean_line(&controller->output.errors, format, arguments);
    va_end(arguments);
    return false;
}

void controller_warn(Controller *controller, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_clean_line(&controller->output.warnings, format, arguments);
    va_end(arguments);
}

bool controller_no_memory(Controller *controller) {
    controller->output.errors.failed = true;
    return false;
}

void controller_begin_action(Controller *controller, SeatIndex who, Slice line) {
    Asking *asking = &controller->asking;
    buffer_clear(&asking->line);
    buffer_add_clean(&asking->line, slice_trim(line));
    asking->who = who;
    asking->answered = asking->asked = 0;
}

Answer controller_ask(Controller *controller, Answer usual, const char *format, ...) {
    Asking *asking = &controller->asking;
    if (controller->preferences.scripted || asking->asked == MOST_QUESTIONS) {
        return ANSWER_NO;
    }
    if (asking->asked < asking->answered) {
        return asking->answers[asking->asked++];
    }
    va_list arguments;
    va_start(arguments, format);
    add_clean_line(&asking->question, format, arguments);
    va_end(arguments);
    asking->usual = usual;
    controller->output.errors.failed |= asking->question.failed;
    return ANSWER_PENDING;
}

Output controller_take_output(Controller *controller) {
    const Output output = controller->output;
    controller->output = (Output){0};
    return output;
}

void output_destroy(Output *output) {
    buffer_destroy(&output->events);
    buffer_destroy(&output->replies);
    buffer_destroy(&output->page);
    buffer_destroy(&output->code);
    buffer_destroy(&output->warnings);
    buffer_destroy(&output->errors);
}

static void write_as_sentences(Buffer *out, Slice lines) {
    while (lines.length > 1) {
        const Slice line = slice_word(&lines, "\n");
        char initial = line.at[0];
        if (!is_digit(line.at[1])) { /* The name of a space, such as b3, takes no capital. */
            initial = upper(initial);
        }
        buffer_printf(out, "%s%c%.*s", ink_switch(INK_BAD), initial, line.length - 1, line.at + 1);
        if (line.at[line.length - 1] != '?') {
            buffer_add(out, ".");
        }
        buffer_printf(out, "%s\n", ink_switch(INK_PLAIN));
    }
}

void output_add_complaints_to_replies(Output *output) {
    write_as_sentences(&output->replies, buffer_slice(&output->warnings));
    write_as_sentences(&output->replies, buffer_slice(&output->errors));
    output->replies.failed |= output->warnings.failed || output->errors.failed;
}

/* ---- Changes ---- */

static bool has_trial(const Controller *controller) {
    return controller->mode == MODE_REVIEW || controller->mode == MODE_EXERCISE;
}

bool controller_enter(Controller *controller, Mode mode) {
    controller->mode = mode;
    if (!has_trial(controller)) {
        cursor_free(controller->trial.board);
        buffer_destroy(&controller->trial.remark);
        controller->trial = (Trial){0};
    }
    if (mode != MODE_EXERCISE) {
        exercises_destroy(&controller->quiz.exercises);
        rules_free(controller->quiz.taught);
        controller->quiz = (Quiz){0};
    }
    if (!controller_board(controller)) {
        return true;
    }
    const bool is_at_end =
        mode != MODE_PLAY || cursor_goto(controller->game, controller->game->record->end);
    return controller_moved(controller) && (is_at_end || controller_no_memory(controller));
}

bool controller_begin_trial(Controller *controller, Mode mode, Cursor *board, TryState state) {
    Trial *trial = &controller->trial;
    if (!board) {
        return controller_no_memory(controller);
    }
    cursor_free(trial->board);
    buffer_clear(&trial->remark);
    trial->board = board;
    trial->state = state;
    return controller_enter(controller, mode);
}

/* A bot borrows both the rules and the net, so it must be closed before either goes. */
void controller_forget_net(Controller *controller) {
    bot_close(&controller->playing.seats[FIRST_SEAT].bot);
    bot_close(&controller->playing.seats[SECOND_SEAT].bot);
    analysis_destroy(&controller->analysis);
    free(controller->net);
    controller->net = NULL;
    controller->is_trained = false;
}

void controller_reset_importer(Controller *controller) {
    builder_destroy(&controller->paste.importer.builder);
    controller->paste.importer = (Importer){0};
}

void controller_take_game(Controller *controller, Cursor *game, bool live) {
    Playing *playing = &controller->playing;
    controller_reset_importer(controller);
    controller_forget_net(controller);
    cursor_free(controller->game);
    controller->game = game;
    controller->live = live;
    controller->job = JOB_NONE;
    free(playing->seats[FIRST_SEAT].typed);
    free(playing->seats[SECOND_SEAT].typed);
    *playing = (Playing){0};
}

bool controller_moved(Controller *controller) {
    const Game *game = controller_position(controller);
    const bool is_weighed = controller_assists(controller) && !bot_is_to_act(controller);
    controller->output.board_changed = true;
    controller->listing_moves = false;
    choice_reset(&controller->choice, game);
    return survey_take(&controller->survey, game, is_weighed ? for_assistance : (Scrutiny){0}) ||
           controller_no_memory(controller);
}

void controller_changed(Controller *controller) {
    if (controller->host->changed) {
        controller->host->changed(controller);
    }
}

void controller_main_line_changed(Controller *controller) {
    analysis_destroy(&controller->analysis);
    controller_changed(controller);
}

void controller_show_move(Controller *controller, Move move) {
    choice_reset(&controller->choice, controller_position(controller));
    controller->choice.picked = move;
    controller->output.board_marked = true;
}

MoveText controller_name_move(const Controller *controller, Move move) {
    const Board *board = &controller_rules(controller)->board;
    MoveText name = move_text(board, move);
    MoveEffect effect;
    if (controller->preferences.without_typing &&
        game_try(controller_position(controller), move, &effect)) {
        text_format(name.text, sizeof name.text, "%s", space_name(board, effect.snake.head).text);
    }
    return name;
}

bool controller_read_count(Controller *controller, Slice argument, int *count) {
    return argument.length == 0 || slice_to_int(argument, 1, INT_MAX / 2, count) ||
           controller_fail(controller, "\"%.*s\" is not a number of moves", QUOTED_ARGS(argument));
}

/* ---- Questions about the state ---- */

Cursor *controller_board(const Controller *controller) {
    return has_trial(controller) ? controller->trial.board : controller->game;
}

/* In a game that goes on, a bot that the log names may since have left its seat. */
static Sitter present_sitter(const Controller *controller, Player colour) {
    const Record *record = controller->game->record;
    const SeatIndex seat = seat_of(record_seating(record), colour);
    Sitter sitter = record->seats[seat];
    if (controller->live && record->end->result.ending == ENDING_NONE) {
        const BotName bot = bot_name(controller->playing.seats[seat].occupant.bot);
        text_format(sitter.bot, NAME_SIZE, "%s", seat_is_bot(controller, seat) ? bot.text : "");
    }
    return sitter;
}

Names controller_names(const Controller *controller) {
    if (controller->mode == MODE_EXERCISE) {
        return COLOUR_NAMES;
    }
    const Sitter orange = present_sitter(controller, ORANGE);
    const Sitter blue = present_sitter(controller, BLUE);
    return names_of(&orange, &blue);
}

SeatIndex controller_actor(const Controller *controller) {
    for (SeatIndex seat = 0; seat < SEATS; seat++) {
        if (seat_is_here(controller, seat) && !seat_is_here(controller, other_seat(seat))) {
            return seat;
        }
    }
    return cursor_seat(controller_board(controller));
}

bool controller_takes_moves(const Controller *controller) {
    if (controller_is_asking(controller) || game_over(controller_position(controller))) {
        return false;
    }
    if (has_trial(controller)) {
        return controller->trial.state == TRY_SHOWN || controller->trial.state == TRY_ASKED;
    }
    return controller->mode == MODE_REPLAY ||
           (controller_task(controller) != TASK_CHOOSE_COLOUR &&
            seat_is_here(controller, cursor_seat(controller->game)));
}

bool controller_assists(const Controller *controller) {
    const Preferences *preferences = &controller->preferences;
    if (preferences->scripted || has_trial(controller)) {
        return false;
    }
    if (preferences->assist != ASSIST_AGAINST_BOTS) {
        return preferences->assist == ASSIST_ON;
    }
    return !controller->live || preferences->tutor || controller_has_bot(controller);
}

void *controller_context(const Controller *controller) {
    return controller->context;
}

Mode controller_mode(const Controller *controller) {
    return controller->mode;
}

const Cursor *controller_game(const Controller *controller) {
    return controller->game;
}

const Rules *controller_rules(const Controller *controller) {
    return game_rules(controller_position(controller));
}

bool controller_is_asking(const Controller *controller) {
    return controller->asking.question.length > 0;
}

bool controller_is_live(const Controller *controller) {
    return controller->live;
}

bool seat_is_here(const Controller *controller, SeatIndex seat) {
    return seat_is_taken(controller, seat) && !seat_is_bot(controller, seat) &&
           !seat_is_away(controller, seat);
}

bool controller_has_person(const Controller *controller) {
    return !controller->live || seat_is_here(controller, FIRST_SEAT) ||
           seat_is_here(controller, SECOND_SEAT);
}

bool controller_is_finished(const Controller *controller) {
    return controller->finished;
}

void controller_finish(Controller *controller) {
    controller->finished = true;
}
