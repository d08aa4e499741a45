#include "shell/seats.h"

#include "shell/saving.h"
#include "text/colour_choice.h"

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

bool do_bot(Shell *shell, Slice argument) {
    static const char *const colours[] = {[ORANGE] = "orange", [BLUE] = "blue", NULL};
    char level[NAME_SIZE];
    const Slice word = slice_word(&argument, " ");
    snprintf(level, sizeof level, "%.*s", SLICE_ARGS(word));
    BotSpec spec = {0};
    if (!slice_is(word, "off") && !bot_spec_parse(level, &spec)) {
        return shell_fail(shell, "\"%.*s\" is not a bot; try \"bot easy\", medium, hard or off",
                          QUOTED_ARGS(word));
    }
    argument = slice_trim(argument);
    const int named = slice_among(argument, colours);
    if (argument.length > 0 && (named < 0 || named >= (int)rules_players(shell_rules(shell)))) {
        return shell_fail(shell, "there is no \"%.*s\" in this game; try \"bot %s orange\"",
                          QUOTED_ARGS(argument), level);
    }
    const Player colour = named < 0 ? usual_colour(shell) : (Player)named;
    Seat *seat = shell_seat(shell, colour);
    bot_close(&seat->bot);
    seat->spec = spec;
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
    buffer_printf(&shell->unshown, "%s chooses %s.\n", name[0] ? name : "The second player",
                  player_name(colour));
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
