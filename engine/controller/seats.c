#include "controller/seats.h"

#include "ai/builtin_bots.h"
#include "base/utf8.h"
#include "controller/state.h"
#include "words/result.h"

#include <stdlib.h>
#include <string.h>

/* Takes over `typed`, which may be NULL. */
static void fill(Controller *controller, SeatIndex seat, Occupant occupant, char *typed) {
    Seat *filled = &controller->playing.seats[seat];
    bot_close(&filled->bot);
    free(filled->typed);
    filled->occupant = occupant;
    filled->typed = typed;
    controller->playing.score = (Score){0};
    controller->playing.paused = false;
}

void seats_record(Controller *controller, SeatIndex seat) {
    const BotName bot = bot_name_in_full(controller->playing.seats[seat].occupant.bot);
    text_format(controller->game->record->seats[seat].bot, NAME_SIZE, "%s",
                seat_is_bot(controller, seat) ? bot.text : "");
}

static bool take_seat(Controller *controller, SeatIndex seat, Occupant occupant, char *typed) {
    Record *record = controller->game->record;
    const Sitter before = record->seats[seat];
    fill(controller, seat, occupant, typed);
    if (record->end->result.ending == ENDING_NONE) {
        seats_record(controller, seat);
    }
    record->on_ladder &= strcmp(before.bot, record->seats[seat].bot) == 0;
    return controller_moved(controller);
}

void controller_seat(Controller *controller, SeatIndex seat, Occupant occupant) {
    take_seat(controller, seat, occupant, NULL);
}

void controller_name(Controller *controller, SeatIndex seat, Slice name) {
    text_copy(controller->game->record->seats[seat].name, NAME_SIZE, slice_trim(name));
}

void controller_set_score(Controller *controller, Score score) {
    controller->playing.score = score;
}

void seats_take_logged_opponent(Controller *controller) {
    const Record *record = controller->game->record;
    const SeatIndex seat = record->seats[FIRST_SEAT].bot[0] ? FIRST_SEAT : SECOND_SEAT;
    Occupant bot = {0};
    if (!controller->preferences.scripted && !rules_solo(record->rules) &&
        !record->seats[other_seat(seat)].bot[0] &&
        bot_spec_parse(record->seats[seat].bot, &bot.bot)) {
        fill(controller, seat, bot, NULL);
    }
}

void seats_swap(Controller *controller) {
    Playing *playing = &controller->playing;
    Sitter *sitters = controller->game->record->seats;
    const Sitter sitter = sitters[FIRST_SEAT];
    const Seat seat = playing->seats[FIRST_SEAT];
    const int wins = playing->score.wins[FIRST_SEAT];
    sitters[FIRST_SEAT] = sitters[SECOND_SEAT];
    sitters[SECOND_SEAT] = sitter;
    playing->seats[FIRST_SEAT] = playing->seats[SECOND_SEAT];
    playing->seats[SECOND_SEAT] = seat;
    playing->score.wins[FIRST_SEAT] = playing->score.wins[SECOND_SEAT];
    playing->score.wins[SECOND_SEAT] = wins;
}

/* Returns the seat that a bot has already, or else the one that the person is not about to use. */
static SeatIndex usual_seat(const Controller *controller, SeatIndex who) {
    const Game *game = &controller->game->game;
    if (rules_solo(game_rules(game)) || !controller_has_person(controller)) {
        return who;
    }
    if (!controller_has_bot(controller) && (game_over(game) || position_placing(&game->position))) {
        return SECOND_SEAT;
    }
    return other_seat(who);
}

static bool parse_bot(Controller *controller, const char *name, BotSpec *spec) {
    const bool known =
        strcmp(name, "off") == 0 || bot_spec_parse(name, spec) ||
        (controller->host->parse_bot && controller->host->parse_bot(controller, name, spec));
    if (!known) {
        return controller_fail(
            controller, "\"%s\" is not a bot; try \"bot easy\", medium, hard, level:4 or off",
            name);
    }
    if (spec->command && controller->paste.is_reading) {
        return controller_fail(
            controller, "%s is not run from pasted or piped text; type it, or give it to --blue",
            name);
    }
    return true;
}

/* Takes a colour off the end of the argument, if one stands there. */
static Player take_last_colour(Slice *argument) {
    int last = argument->length;
    while (last > 0 && argument->at[last - 1] != ' ') {
        last--;
    }
    if (last == 0) {
        return NOBODY;
    }
    const Player colour = player_parse(slice_skip(*argument, last));
    if (colour != NOBODY) {
        *argument = slice_trim((Slice){argument->at, last});
    }
    return colour;
}

bool do_bot(Controller *controller, Request request) {
    const Seating seating = record_seating(controller->game->record);
    const Player colour = take_last_colour(&request.argument);
    if (colour == BLUE && rules_solo(controller_rules(controller))) {
        return controller_fail(controller, "Orange plays alone in this game");
    }
    char *name = strndup(request.argument.at, (size_t)request.argument.length);
    Occupant occupant = {0};
    if (!name) {
        return controller_no_memory(controller);
    }
    if (!parse_bot(controller, name, &occupant.bot)) {
        free(name);
        return false;
    }
    const SeatIndex seat =
        colour == NOBODY ? usual_seat(controller, request.who) : seat_of(seating, colour);
    const bool ok = take_seat(controller, seat, occupant, name);
    controller_changed(controller);
    controller_say(controller, "%s is played by %s.", player_name(colour_of(seating, seat)),
                   bot_name(occupant.bot).text);
    return ok;
}

bool do_names(Controller *controller, Request request) {
    const Seating seating = record_seating(controller->game->record);
    const int comma = slice_find(request.argument, ",");
    controller_name(controller, seat_of(seating, ORANGE), (Slice){request.argument.at, comma});
    controller_name(controller, seat_of(seating, BLUE), slice_skip(request.argument, comma + 1));
    controller_changed(controller);
    return controller_moved(controller);
}
