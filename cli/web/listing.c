#include "web/listing.h"

#include "ai/builtin_bots.h"
#include "variant/compare.h"
#include "web/parts.h"

/* Returns the seat of the one person here, or SEATS if there are two or none. */
static SeatIndex own_seat(const Record *record, Setup setup) {
    const bool first_is_bot = record->seats[FIRST_SEAT].bot[0];
    const bool second_is_bot = record->seats[SECOND_SEAT].bot[0];
    if (setup.by_link) {
        return setup.own_seat;
    }
    if (first_is_bot == second_is_bot) {
        return SEATS;
    }
    return first_is_bot ? SECOND_SEAT : FIRST_SEAT;
}

static void write_who(Buffer *out, const Record *record, SeatIndex own) {
    const Names names = record_names(record);
    Name other;
    if (rules_solo(record->rules)) {
        buffer_add(out, "On your own");
    } else if (own == SEATS) {
        buffer_printf(out, "%s v %s", names.of[ORANGE], names.of[BLUE]);
    } else {
        sitter_write_name(other, &record->seats[other_seat(own)], "A friend");
        buffer_add(out, other);
    }
}

static bool has_won(const Cursor *game, SeatIndex seat) {
    const Player winner = game->game.result.winner;
    return winner != NOBODY && seat_of(record_seating(game->record), winner) == seat;
}

static void write_result(Buffer *out, const Cursor *game, SeatIndex own) {
    const Player winner = game->game.result.winner;
    if (winner == NOBODY) {
        buffer_add(out, rules_solo(game->record->rules) ? "ended" : "drawn");
    } else if (own == SEATS) {
        buffer_printf(out, "%s won", record_names(game->record).of[winner]);
    } else {
        buffer_add(out, has_won(game, own) ? "you won" : "you lost");
    }
    buffer_printf(out, " on turn %d", game_turn(&game->game));
}

static void write_detail(Buffer *out, const Cursor *game, Setup setup, SeatIndex own) {
    const Names names = record_names(game->record);
    if (setup.by_link) {
        buffer_add(out, "by link, ");
    }
    if (game_over(&game->game)) {
        write_result(out, game, own);
        return;
    }
    if (own == SEATS && cursor_task(game) == TASK_MOVE) {
        buffer_printf(out, "%s to move, ", names.of[game->game.position.turn]);
    } else if (own != SEATS && own != cursor_seat(game)) {
        buffer_add(out, "their move, ");
    }
    buffer_printf(out, "turn %d", max_int(game_turn(&game->game), 1));
}

void listing_write(Buffer *out, const Cursor *game, Setup setup, const Rules *pages_rules) {
    const Record *record = game->record;
    const SeatIndex own = own_seat(record, setup);
    const bool has_pages_rules = rules_play_alike(record->rules, pages_rules);
    write_who(part(out, "who"), record, own);
    write_detail(part(out, "detail"), game, setup, own);
    if (!has_pages_rules) {
        buffer_printf(out, ", under other rules (%s)", record->rules->settings.variant.name);
    }
    if (!game_over(&game->game) && own == cursor_seat(game)) {
        buffer_add(part(out, "call"), "Your move");
    } else if (is_unsent(setup, record)) {
        buffer_add(part(out, "call"), "Not sent");
    }
    buffer_add(part(out, "variant"), record->rules->settings.variant.name);
    if (has_pages_rules && record->on_ladder && has_won(game, own)) {
        buffer_printf(part(out, "beaten"), "%d", bot_level(record->seats[other_seat(own)].bot));
    }
}
