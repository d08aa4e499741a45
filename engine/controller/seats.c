#include "controller/seats.h"

#include "ai/builtin_bots.h"
#include "base/utf8.h"
#include "words/result.h"

#include <stdlib.h>
#include <string.h>

void seats_fill(Controller *controller, SeatIndex seat, BotSpec spec, char *typed) {
    Seat *filled = &controller->seats[seat];
    bot_close(&filled->bot);
    free(filled->typed);
    filled->spec = spec;
    filled->typed = typed;
    controller->keeps_score = false;
}

void seats_empty(Controller *controller) {
    seats_fill(controller, FIRST_SEAT, (BotSpec){0}, NULL);
    seats_fill(controller, SECOND_SEAT, (BotSpec){0}, NULL);
}

void seats_record(Controller *controller, SeatIndex seat) {
    text_format(controller->cursor->record->seats[seat].bot, NAME_SIZE, "%s",
                seat_is_bot(controller, seat) ? bot_name(controller->seats[seat].spec).text : "");
}

void seats_take_logged_opponent(Controller *controller) {
    const Sitter *logged = controller->cursor->record->seats;
    const SeatIndex seat = logged[FIRST_SEAT].bot[0] ? FIRST_SEAT : SECOND_SEAT;
    BotSpec spec;
    if (!controller->scripted && !rules_solo(controller_rules(controller)) &&
        !logged[seat ^ SECOND_SEAT].bot[0] && bot_spec_parse(logged[seat].bot, &spec)) {
        seats_fill(controller, seat, spec, NULL);
        seats_fill(controller, seat ^ SECOND_SEAT, (BotSpec){0}, NULL);
    }
}

void seats_swap(Controller *controller) {
    Sitter *sitters = controller->cursor->record->seats;
    const Sitter sitter = sitters[FIRST_SEAT];
    const Seat seat = controller->seats[FIRST_SEAT];
    sitters[FIRST_SEAT] = sitters[SECOND_SEAT];
    sitters[SECOND_SEAT] = sitter;
    controller->seats[FIRST_SEAT] = controller->seats[SECOND_SEAT];
    controller->seats[SECOND_SEAT] = seat;
}

void seats_close_bots(Controller *controller) {
    bot_close(&controller->seats[FIRST_SEAT].bot);
    bot_close(&controller->seats[SECOND_SEAT].bot);
}

/* The seat that a bot has already; else the one that whoever is typing is not about to use. */
static SeatIndex usual_seat(const Controller *controller) {
    const Game *game = controller_game(controller);
    if (rules_solo(game_rules(game))) {
        return FIRST_SEAT;
    }
    if (!controller_has_person(controller)) {
        return cursor_seat(controller->cursor);
    }
    if (controller_has_bot(controller) || game_over(game) || position_placing(&game->position)) {
        return seat_is_bot(controller, FIRST_SEAT) ? FIRST_SEAT : SECOND_SEAT;
    }
    return cursor_seat(controller->cursor) ^ SECOND_SEAT;
}

static bool parse_bot(Controller *controller, const char *name, BotSpec *spec) {
    const bool known =
        strcmp(name, "off") == 0 || bot_spec_parse(name, spec) ||
        (controller->host->parse_bot && controller->host->parse_bot(controller, name, spec));
    if (known && spec->command && controller->pasting) {
        return controller_fail(
            controller, "%s is not run from pasted or piped text; type it, or give it to --blue",
            name);
    }
    return known ||
           controller_fail(controller,
                           "\"%s\" is not a bot; try \"bot easy\", medium, hard, level:4 or off",
                           name);
}

bool do_bot(Controller *controller, Slice argument) {
    int last = argument.length;
    while (last > 0 && argument.at[last - 1] != ' ') {
        last--;
    }
    const Player named = last > 0 ? player_parse(slice_skip(argument, last)) : NOBODY;
    if (named == BLUE && rules_solo(controller_rules(controller))) {
        return controller_fail(controller, "Orange plays alone in this game");
    }
    const Slice bot = named == NOBODY ? argument : slice_trim((Slice){argument.at, last});
    char *name = strndup(bot.at, (size_t)bot.length);
    BotSpec spec = {0};
    if (name ? !parse_bot(controller, name, &spec)
             : !controller_fail(controller, "out of memory")) {
        free(name);
        return false;
    }
    const SeatIndex seat =
        named == NOBODY ? usual_seat(controller) : controller_seat_of(controller, named);
    seats_fill(controller, seat, spec, name);
    controller->paused = false;
    if (!game_over(controller_game(controller))) {
        seats_record(controller, seat);
    }
    if (game_ply(controller_game(controller)) > 0) {
        controller_changed(controller);
    }
    controller_say(controller, "%s is played by %s.",
                   player_name(colour_of(record_seating(controller->cursor->record), seat)),
                   bot_name(spec).text);
    return controller_moved(controller);
}
