#include "record/expect.h"

#include "notation/move_text.h"
#include "variant/space_list.h"
#include "words/result.h"

static bool check_legality(const Game *game, Slice move, bool legal, Problem *problem) {
    MoveEffect effect;
    Problem why;
    Move unused = NO_MOVE;
    if (move_parse(&game->position, move, &unused, problem) == PARSED_NONSENSE) {
        return false;
    }
    const bool is_legal = move_read(game, move, &effect, &why) == PARSED_MOVE;
    if (is_legal == legal) {
        return true;
    }
    return legal ? problem_at(problem, move.at, "expected a legal move, but %s", why.message)
                 : problem_at(problem, move.at, "expected an illegal move, but %s may play it",
                              player_name(effect.mover));
}

static bool check_length(const Game *game, Player player, Slice value, Problem *problem) {
    const int length = game->position.snakes[player].length;
    int expected = 0;
    if (!slice_to_int(value, 0, MAX_LENGTH, &expected)) {
        return problem_at(problem, value.at,
                          "a length is a number, as in \"expect length orange 4\"");
    }
    return length == expected || problem_at(problem, value.at, "expected length %d, but %s has %d",
                                            expected, player_name(player), length);
}

static bool check_head(const Game *game, Player player, Slice value, Problem *problem) {
    const Board *board = &game_rules(game)->board;
    const Space head = position_head(&game->position, player);
    Place expected;
    if (!place_parse(value, &expected)) {
        return problem_at(problem, value.at, "a head is on a space, as in \"expect head blue d7\"");
    }
    if (game->position.snakes[player].length == 0) {
        return problem_at(problem, value.at, "expected a head on %s, but %s is not on the board",
                          place_name(expected).text, player_name(player));
    }
    return head == board_space(board, expected) ||
           problem_at(problem, value.at, "expected %s's head on %s, but it is on %s",
                      player_name(player), place_name(expected).text, space_name(board, head).text);
}

bool expect_holds(const Game *game, Slice claim, Problem *problem) {
    const Slice what = slice_word(&claim, " ");
    if (slice_is(what, "legal") || slice_is(what, "illegal")) {
        return check_legality(game, slice_trim(claim), slice_is(what, "legal"), problem);
    }
    if (!slice_is(what, "length") && !slice_is(what, "head")) {
        return problem_at(problem, what.at,
                          "after \"expect\" comes legal, illegal, length or head");
    }
    const Slice colour = slice_word(&claim, " ");
    const Player player = player_parse(colour);
    if (player == NOBODY) {
        return problem_at(problem, colour.at, "say whose: orange or blue");
    }
    return slice_is(what, "length") ? check_length(game, player, slice_trim(claim), problem)
                                    : check_head(game, player, slice_trim(claim), problem);
}
