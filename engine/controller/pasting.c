#include "controller/pasting.h"

#include "base/code.h"
#include "base/utf8.h"
#include "controller/codes.h"
#include "controller/games.h"
#include "controller/playing.h"
#include "controller/typing.h"
#include "controller/verbs.h"
#include "import/guess.h"
#include "import/items.h"

/* ---- What the importer finds in a line ---- */

static void hear_message(void *context, LogMessage message) {
    if (message.severity == SEVERITY_ERROR) {
        controller_fail(context, "%s", message.text);
    } else {
        controller_warn(context, "%s", message.text);
    }
}

static bool hear_move(void *context, LogMove move) {
    Controller *controller = context;
    const SeatIndex who = controller_actor(controller);
    if (controller_task(controller) == TASK_MOVE && seat_is_bot(controller, other_seat(who)) &&
        token_is_move_word(token_peek(move.rest))) {
        return controller_fail(
            controller, "the other side is played by %s, so give one move at a time",
            bot_name(controller->playing.seats[other_seat(who)].occupant.bot).text);
    }
    return playing_take_move(controller, who, move.effect);
}

static bool hear_choice(void *context, Player colour) {
    return playing_choose(context, controller_actor(context), colour);
}

static bool hear_variant(void *context, Slice name) {
    return games_use_variant(context, name);
}

static Importer *importer_of(Controller *controller) {
    static const LogListener listener = {hear_message, hear_move, hear_choice, hear_variant};
    LogBuilder *builder = &controller->paste.importer.builder;
    builder->cursor = controller->game;
    builder->listener = &listener;
    builder->context = controller;
    return &controller->paste.importer;
}

static bool import(Controller *controller, Slice line) {
    Importer *importer = importer_of(controller);
    importer->builder.changes = 0;
    const bool ok = importer_read(importer, (Spot){.line = 1}, line);
    if (importer->builder.changes == 0) {
        return ok;
    }
    controller_changed(controller);
    return controller_moved(controller) && ok;
}

/* ---- Lines ---- */

/* A record may be headed "New game" or "Rematch", so a capitalised verb may be only a title. */
static bool is_command(Controller *controller, Slice line) {
    const Importer *importer = importer_of(controller);
    const Slice first = slice_word(&line, " \t");
    const Verb *verb = controller_verb(controller, first);
    if (first.length == 0 || importer->open_note.line > 0 || importer->builder.depth > 0) {
        return false;
    }
    const bool is_lower = lower(first.at[0]) == first.at[0];
    if (!verb) {
        return is_lower && verb_nearest(controller, first) &&
               token_peek(first).kind == TOKEN_WORD && !slice_starts(first, "expect");
    }
    const bool is_of_record = verb->run == do_resign || verb->run == do_draw ||
                              verb->run == do_choose || !(verb->modes & MODE_PLAY);
    const bool stands_alone = slice_trim(line).length == 0 && verb->run != do_rematch;
    return !is_of_record && (is_lower || stands_alone);
}

/* If a record omits the choice of colour, the bot that placed must move before it goes on. */
static bool must_wait_for_bot(const Controller *controller, Slice line) {
    return controller_task(controller) == TASK_CHOOSE_COLOUR &&
           seat_is_bot(controller, FIRST_SEAT) && looks_like_moves(line) &&
           token_peek(line).kind != TOKEN_KEYWORD && !items_begin_with_choice(line);
}

static Slice first_word(Slice line) {
    return slice_word(&line, " ");
}

static bool read_line(Controller *controller, Slice line) {
    if (controller_is_asking(controller) || controller->mode != MODE_PLAY ||
        is_command(controller, line)) {
        return typing_take_line(controller, line);
    }
    const Slice first = first_word(line);
    if (slice_is(first, "[game]") || slice_is(first, "[variant]")) {
        return controller_fail(
            controller,
            "a log with sections is opened whole: use \"load FILE\", or \"slither play FILE\"");
    }
    return import(controller, line);
}

static Slice unread(const Paste *paste) {
    return slice_skip(buffer_slice(&paste->text), paste->read);
}

/* Returns whether the unread text has a code. The words round a code are ignored, as a letter. */
static bool read_code(Controller *controller, bool *ok) {
    Paste *paste = &controller->paste;
    Buffer log = {0};
    const CodeSearch found = code_find(&log, unread(paste), &(Problem){0});
    paste->is_searched = true;
    paste->awaits_code = found == CODE_DAMAGED && paste->more;
    if (found != CODE_ABSENT && !paste->awaits_code) {
        const Slice letter = unread(paste);
        paste->read = paste->text.length;
        /* If leaving the game raises a question, the code alone is run again after it. */
        controller_begin_action(controller, controller_actor(controller), slice_of(""));
        code_write(&controller->asking.line, buffer_slice(&log));
        *ok = codes_take(controller, letter);
    }
    buffer_destroy_into(&log, &controller->output.errors);
    return found != CODE_ABSENT;
}

static bool read_next(Controller *controller) {
    Paste *paste = &controller->paste;
    const Slice raw = {unread(paste).at, slice_find(unread(paste), "\n")};
    bool ok = true;
    const bool may_be_code = !paste->is_searched && !controller_is_asking(controller) &&
                             !controller_verb(controller, first_word(raw));
    if (may_be_code && read_code(controller, &ok)) {
        return ok;
    }
    if (must_wait_for_bot(controller, raw)) {
        return playing_choose(controller, SECOND_SEAT, BLUE);
    }
    Buffer line = {0};
    buffer_add_clean_with_tabs(&line, raw);
    paste->read += raw.length + 1;
    ok = !line.failed && read_line(controller, buffer_slice(&line));
    buffer_destroy_into(&line, &controller->output.errors);
    return ok;
}

void controller_paste(Controller *controller, Slice text, bool more) {
    Paste *paste = &controller->paste;
    if (unread(paste).length == 0) {
        buffer_clear(&paste->text);
        paste->read = 0;
    }
    while (text.length > 0) {
        const int length = slice_find(text, "\r\n");
        buffer_printf(&paste->text, "%.*s\n", length, text.at);
        text = slice_skip(text, length);
        text = slice_skip(text, slice_starts(text, "\r\n") ? 2 : 1);
    }
    paste->is_open = true;
    paste->more = more;
    paste->is_searched = paste->awaits_code = false;
    controller->output.errors.failed |= paste->text.failed;
}

bool pasting_has_work(const Controller *controller) {
    const Paste *paste = &controller->paste;
    if (unread(paste).length > 0) {
        return !paste->awaits_code && !paste->text.failed;
    }
    return paste->is_open && !paste->more && !controller_is_asking(controller);
}

void pasting_stop(Controller *controller) {
    Paste *paste = &controller->paste;
    const bool was_in_variation = paste->importer.builder.depth > 0;
    Slice rest = unread(paste);
    if (slice_word(&rest, " \n").length > 0 && !controller->preferences.scripted) {
        controller_say(controller, "The rest of what you pasted was not played.");
    }
    controller_reset_importer(controller);
    buffer_destroy(&paste->text);
    *paste = (Paste){0};
    if (was_in_variation) {
        controller_moved(controller);
    }
}

bool pasting_read(Controller *controller) {
    Paste *paste = &controller->paste;
    if (unread(paste).length == 0) {
        const bool ok = controller->mode != MODE_PLAY || importer_finish(importer_of(controller));
        pasting_stop(controller);
        return ok;
    }
    paste->is_reading = true;
    const bool ok = read_next(controller) || controller_is_asking(controller);
    paste->is_reading = false;
    /* What follows a mistake was meant for another position, or another player. */
    if (!ok) {
        pasting_stop(controller);
    }
    return ok;
}
