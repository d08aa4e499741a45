#include "web/parts.h"

#include "base/utf8.h"
#include "controller/view.h"
#include "os/memory.h"
#include "record/game_code.h"
#include "record/log_write.h"
#include "variant/compare.h"
#include "web/fragments.h"
#include "words/ink.h"
#include "words/markup.h"

enum { BUTTONS_IN_THE_BAR = 3 };

Buffer *part(Buffer *out, const char *name) {
    buffer_printf(out, "\f%s\n", name);
    return out;
}

static bool must_send(const View *view, const PageState *state) {
    return (view->stage == STAGE_AWAY || view->stage == STAGE_OVER) &&
           is_unsent(state->setup, view->scene.cursor->record);
}

static void write_friends_name(Name name, const View *view, const PageState *state) {
    sitter_write_name(name, &view->scene.cursor->record->seats[other_seat(state->setup.own_seat)],
                      "your friend");
}

/* ---- Buttons ---- */

/* A line that begins with a colon is for the script itself, and any other for the controller. */
static void write_button(Buffer *out, const Button *button, bool is_disabled) {
    buffer_printf(out, "<button data-line='%s'", button->line);
    if (button->rank == BUTTON_MAIN) {
        buffer_add(out, " class='main'");
    }
    if (is_disabled) {
        buffer_add(out, " disabled");
    }
    if (strcmp(button->line, "back") == 0 || strcmp(button->line, "next") == 0) {
        buffer_printf(out, " aria-label='%s'", button->line);
    }
    buffer_add(out, ">");
    markup_escape(out, slice_of(button->label));
    buffer_add(out, "</button>\n");
}

static void remove_button(View *view, const char *line) {
    int kept = 0;
    for (int i = 0; i < view->button_count; i++) {
        if (strcmp(view->buttons[i].line, line) != 0) {
            view->buttons[kept++] = view->buttons[i];
        }
    }
    view->button_count = kept;
}

/* A move that has been sent cannot be taken back, since the other player may be answering it. */
static void add_link_buttons(View *view, const PageState *state) {
    if (must_send(view, state)) {
        Name name;
        Phrase label;
        write_friends_name(name, view, state);
        text_format(label, PHRASE_SIZE, "Send to %s", name);
        for (int i = 0; i < view->button_count && view->stage == STAGE_OVER; i++) {
            view->buttons[i].rank = BUTTON_MORE;
        }
        view_add_button(view, BUTTON_MAIN, label, ":send");
        return;
    }
    remove_button(view, "undo");
    if (view->stage == STAGE_AWAY) {
        view_add_button(view, BUTTON_USUAL, "Send again", ":send");
        view_add_button(view, BUTTON_USUAL, "Paste reply", ":paste");
    }
}

static void add_own_buttons(View *view, const PageState *state) {
    const bool is_of_record = view->mode == MODE_PLAY || view->mode == MODE_REPLAY;
    if (view->stage == STAGE_QUESTION) {
        return;
    }
    if (state->setup.by_link && view->mode == MODE_PLAY) {
        add_link_buttons(view, state);
    }
    if (view->mode == MODE_PLAY && view->stage != STAGE_OVER && game_ply(view->scene.game) > 0) {
        view_add_button(view, BUTTON_MORE, "Look back through the game", "replay");
    }
    if (is_of_record && view->scene.cursor->record->end->ply > 0) {
        view_add_button(view, BUTTON_MORE, "Comment, or save a copy", ":keep");
    }
}

/* While a job runs, the only thing to press is Stop. */
static void write_buttons(Buffer *out, const View *view) {
    Buffer more = {0};
    const bool is_busy = view->job != JOB_NONE;
    int in_bar = 0;
    part(out, "bar");
    for (int i = 0; i < view->button_count; i++) {
        const Button *button = &view->buttons[i];
        const bool fits = button->rank == BUTTON_MAIN || in_bar < BUTTONS_IN_THE_BAR;
        if (button->rank == BUTTON_MORE || !fits) {
            write_button(&more, button, false);
        } else if (!is_busy || in_bar == 0) {
            write_button(out, button, is_busy);
            in_bar++;
        }
    }
    if (is_busy) {
        write_button(out, &(Button){BUTTON_USUAL, "Stop", ":stop"}, false);
    }
    if (more.length > 0) {
        write_button(out, &(Button){BUTTON_USUAL, "More", ":more"}, is_busy);
    }
    buffer_add(part(out, "more"), whole_text(&more));
    buffer_destroy(&more);
}

/* ---- Words ---- */

static void write_guidance(Buffer *out, const View *view, const PageState *state) {
    const Game *game = view->scene.game;
    Name name;
    write_friends_name(name, view, state);
    if (view->stage == STAGE_AWAY && must_send(view, state)) {
        buffer_printf(out, "Now send the game to %s.\n", name);
    } else if (view->stage == STAGE_AWAY) {
        buffer_printf(out, "Waiting for %s to send a link back.\n", name);
    } else if (view->stage == STAGE_PAUSED) {
        buffer_add(out, "The computer is waiting.\n");
    } else if (view->stage == STAGE_PLACING) {
        buffer_add(out, "Tap the spaces, or take the place shown.\n");
    } else if (view->stage == STAGE_MOVING && view->mode == MODE_PLAY &&
               game_moves_made(game) < game_rules(game)->settings.setup.players) {
        buffer_add(out, "Tap a dot to see that move, and again to play it.\n");
    }
}

/* A phone has room for only a few lines, so what is newest takes the place of the rest. */
static void write_newest(Buffer *out, const View *view, const PageState *state) {
    const bool is_choosing = view->offer != NO_MOVE && view->stage != STAGE_PLACING;
    const bool sets_task = view->mode == MODE_EXERCISE || view->stage == STAGE_TRAPPED;
    const char *task = whole_text(&view->task);
    if (view->stage == STAGE_QUESTION) {
        buffer_printf(out, "%s%s", ink_switch(INK_STRONG), task);
    } else if (state->replies.length > 0) {
        buffer_printf(out, "%.*s", SLICE_ARGS(state->replies));
        if (sets_task || !is_choosing) {
            buffer_add(out, task);
        }
    } else if (view->caption.length > 0) {
        if (sets_task) {
            buffer_add(out, task);
        }
        if (view->mode != MODE_EXERCISE) {
            buffer_add(out, whole_text(&view->caption));
        }
        buffer_add(out, "\n");
    } else if (view->stage == STAGE_MOMENT) {
        const Game *game = view->scene.game;
        buffer_printf(out, "%sTurn %d, %s to move.%s %s", ink_switch(INK_STRONG), game_turn(game),
                      view->names.of[game->position.turn], ink_switch(INK_PLAIN), task);
    } else {
        if (view->stage != STAGE_PLACING) {
            buffer_add(out, whole_text(&view->news));
        }
        buffer_add(out, task);
        write_guidance(out, view, state);
    }
}

static void write_message(Buffer *out, const View *view, const PageState *state) {
    Buffer text = {0};
    write_newest(&text, view, state);
    if (view->stage == STAGE_ROUTE) {
        buffer_add(&text, "The route matters here: tap a step to go another way.\n");
    }
    if (view->stage == STAGE_OVER && view->tally[0]) {
        buffer_printf(&text, "Score: %s.\n", view->tally);
    }
    markup_paragraphs(out, whole_slice(&text));
    buffer_destroy(&text);
}

static void write_progress(Buffer *out, const Controller *controller, Job job) {
    if (job == JOB_REVIEW) {
        buffer_printf(out, "<progress max='100' value='%d' aria-label='Reviewing'></progress>",
                      controller_percent_done(controller));
    } else if (job != JOB_NONE) {
        buffer_add(out, "<progress aria-label='Thinking'></progress>");
    }
}

static void write_title(Buffer *out, const View *view) {
    if (view->title[0]) {
        markup_escape(out, slice_of(view->title));
        return;
    }
    markup_escape(out, slice_of(game_rules(view->scene.game)->settings.variant.name));
    if (game_turn(view->scene.game) > 0) {
        buffer_printf(out, ", %s", view->status.turn);
    }
}

static void write_remarks(Buffer *out, const View *view, const PageState *state) {
    const char *separator = view->status.remark_count > 0 ? " · " : "";
    html_remarks(out, &view->status);
    if (view->mode != MODE_EXERCISE &&
        !rules_play_alike(game_rules(view->scene.game), state->pages_rules)) {
        buffer_printf(out, "%sThis game has other rules than the page", separator);
        separator = " · ";
    }
    if (view->tally[0] && view->stage != STAGE_OVER) {
        buffer_add(out, separator);
        markup_escape(out, slice_of(view->tally));
    }
}

/* ---- The game's record ---- */

static void write_moves(Buffer *out, const Cursor *game, const View *view) {
    const RecordNode *current = game->node;
    int ply = current->ply;
    if (view->moment_ply > 0) { /* A review shows the position before the move that it is about. */
        current = view->analysis->verdicts[view->moment_ply].node;
        ply = view->moment_ply - 1;
    }
    const MoveButtons buttons = html_moves(part(out, "moves"), game->record, view->analysis);
    int index = buttons.count - 1;
    while (index > 0 && buttons.items[index].node != current) {
        index--;
    }
    free(buttons.items);
    buffer_printf(part(out, "current"), "%d", index);
    if (view->mode != MODE_PLAY) {
        html_graph(part(out, "chart"), view->analysis);
        buffer_printf(part(out, "share"), "%f", (double)ply / max_int(game->record->end->ply, 1));
    }
}

static void write_record(Buffer *out, const Record *record, const View *view,
                         const PageState *state) {
    Setup setup = state->setup;
    setup.score = view->score;
    setup_write(part(out, "setup"), setup);
    log_write(part(out, "log"), record);
    buffer_add(part(out, "variant"), record->rules->settings.variant.name);
    if (record->end->ply > 0 || record->start.notes || setup.sent != 0) {
        buffer_add(part(out, "begun"), "yes");
    }
    if (record->end->result.ending != ENDING_NONE) {
        buffer_add(part(out, "over"), "yes");
    } else if (setup.by_link && !record->seats[setup.own_seat].name[0]) {
        Name name;
        sitter_write_name(name, &record->seats[other_seat(setup.own_seat)], "A friend");
        buffer_add(part(out, "inviter"), name);
    }
    Buffer code = {0};
    if (game_code_write(&code, record, record->end)) {
        buffer_add(part(out, "code"), whole_text(&code));
    }
    buffer_destroy(&code);
}

/* Until a colour is chosen, Orange's bar stands for the first seat and Blue's for the second. */
static bool is_you(const Controller *controller, const View *view, Player bar) {
    if (view->mode == MODE_EXERCISE || rules_solo(game_rules(view->scene.game))) {
        return false;
    }
    const SeatIndex seat = seat_of(record_seating(controller_game(controller)->record), bar);
    return seat_is_here(controller, seat) && !seat_is_here(controller, other_seat(seat));
}

void parts_write(Buffer *out, const Controller *controller, const PageState *state) {
    static const char *const modes[] = {[MODE_PLAY] = "play",
                                        [MODE_REPLAY] = "replay",
                                        [MODE_REVIEW] = "review",
                                        [MODE_EXERCISE] = "lesson"};
    View view;
    must_succeed(view_init(&view, controller, slice_of(""), true));
    view.scene.glides = true;
    add_own_buttons(&view, state);

    write_title(part(out, "title"), &view);
    html_player(part(out, "top"), &view.status, BLUE, is_you(controller, &view, BLUE));
    html_board(part(out, "board"), &view.scene);
    html_player(part(out, "bottom"), &view.status, ORANGE, is_you(controller, &view, ORANGE));
    write_remarks(part(out, "remarks"), &view, state);
    write_message(part(out, "message"), &view, state);
    write_progress(part(out, "progress"), controller, view.job);
    write_buttons(out, &view);
    html_key(part(out, "key"), &view.scene);
    html_rules(part(out, "rules"), game_rules(view.scene.game));

    buffer_add(part(out, "mode"), modes[view.mode]);
    buffer_printf(part(out, "ply"), "%d", game_ply(view.scene.game));
    if (view.job != JOB_NONE) {
        buffer_add(part(out, "job"), view.job == JOB_REVIEW ? "steps" : "whole");
    }
    if (view.mode != MODE_EXERCISE) {
        write_moves(out, controller_game(controller), &view);
        write_record(out, controller_game(controller)->record, &view, state);
    }
    view_destroy(&view);
}
