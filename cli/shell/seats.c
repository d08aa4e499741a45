#include "shell/seats.h"

#include "ai/builtin_bots.h"
#include "import/colour_choice.h"
#include "outside/outside_bot.h"
#include "shell/saving.h"

#include <stdlib.h>
#include <string.h>

void seats_swap(Shell *shell) {
    Record *record = shell->cursor->record;
    char orange[NAME_SIZE];
    memcpy(orange, record->names[ORANGE], NAME_SIZE);
    memcpy(record->names[ORANGE], record->names[BLUE], NAME_SIZE);
    memcpy(record->names[BLUE], orange, NAME_SIZE);
    shell->seating.swapped = !shell->seating.swapped;
    shell_record_seats(shell);
}

/* The seat that a bot has already; else the one that whoever is typing is not about to use. */
static Player usual_colour(const Shell *shell) {
    const Game *game = shell_game(shell);
    if (rules_solo(game_rules(game))) {
        return ORANGE;
    }
    if (shell_is_bot(shell, ORANGE) != shell_is_bot(shell, BLUE)) {
        return shell_is_bot(shell, ORANGE) ? ORANGE : BLUE;
    }
    if (!shell_has_person(shell)) {
        return game->position.turn;
    }
    return game_over(game) || position_placing(&game->position) ? BLUE
                                                                : opponent(game->position.turn);
}

/* It takes `name` over. */
static bool seat_bot(Shell *shell, char *name, Player colour) {
    BotSpec spec = {0};
    const bool refused = names_outside_bot(name) && (!shell->interactive || shell->pasting);
    if (refused ||
        (strcmp(name, "off") != 0 && !typed_bot_parse(name, shell->move_milliseconds, &spec))) {
        shell_fail(shell,
                   refused
                       ? "%s is not run from pasted or piped text; type it, or give it to --blue"
                       : "\"%s\" is not a bot; try \"bot easy\", medium, hard, level:4 or off",
                   name);
        free(name);
        return false;
    }
    Seat *seat = shell_seat(shell, colour);
    bot_close(&seat->bot);
    free(seat->typed);
    seat->spec = spec;
    seat->typed = name;
    shell->score = (Score){0};
    shell->paused = false;
    shell->stale = true;
    shell_record_seats(shell);
    if (game_ply(shell_game(shell)) > 0) {
        saving_note_change(shell);
    }
    shell_say(shell, "%s is played by %s.", player_name(colour),
              spec.type ? bot_name(spec).text : "a person");
    return true;
}

bool do_bot(Shell *shell, Slice argument) {
    static const char *const colours[] = {[ORANGE] = "orange", [BLUE] = "blue", NULL};
    int last = argument.length;
    while (last > 0 && argument.at[last - 1] != ' ') {
        last--;
    }
    const int named = last > 0 ? slice_among(slice_skip(argument, last), colours) : -1;
    if (named >= (int)rules_players(shell_rules(shell))) {
        return shell_fail(shell, "Orange plays alone in this game");
    }
    const Slice bot = named < 0 ? argument : slice_trim((Slice){argument.at, last});
    char *name = strndup(bot.at, (size_t)bot.length);
    return name ? seat_bot(shell, name, named < 0 ? usual_colour(shell) : (Player)named)
                : shell_fail(shell, "out of memory");
}

void seats_take_logged_opponent(Shell *shell) {
    const Record *record = shell->cursor->record;
    const Player colour = record->bots[ORANGE][0] ? ORANGE : BLUE;
    BotSpec spec;
    if (!rules_solo(record->rules) && !record->bots[opponent(colour)][0] &&
        !shell_is_bot(shell, opponent(colour)) && bot_spec_parse(record->bots[colour], &spec)) {
        bot_close(&shell_seat(shell, colour)->bot);
        shell_seat(shell, colour)->spec = spec;
    }
}

void seats_take_colour(Shell *shell, Player colour) {
    const char *name = record_player_name(shell->cursor->record, BLUE);
    const char *placer = record_player_name(shell->cursor->record, ORANGE);
    buffer_printf(&shell->unshown, "%s chooses %s. %s has %s.\n",
                  name[0] ? name : "The second player", player_name(colour),
                  placer[0] ? placer : "The first player", player_name(opponent(colour)));
    shell->cursor->record->chosen = colour;
    if (colour == ORANGE) {
        seats_swap(shell);
    }
    shell->stale = true;
    saving_note_change(shell);
}

bool do_choose(Shell *shell, Slice argument) {
    Problem problem;
    const Player colour = colour_choice_read(shell->cursor, argument, &problem);
    if (colour != NOBODY) {
        seats_take_colour(shell, colour);
    }
    return colour != NOBODY || shell_fail(shell, "%s", problem.message);
}
