#include "record/expect.h"

#include "notation/move_text.h"
#include "variant/space_list.h"
#include "words/result.h"

#include <string.h>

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
    if (legal) {
        return problem_at(problem, move.at, "expected a legal move, but %s", why.message);
    }
    return problem_at(problem, move.at, "expected an illegal move, but %s may play it",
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

typedef struct {
    int count;
    Space items[TRAIL_SIZE];
} Spaces;

static bool parse_spaces(const Board *board, Slice text, Spaces *spaces, Problem *problem) {
    if (text.length == 0) {
        return problem_at(problem, text.at, "list the spaces, or write \"none\"");
    }
    while (text.length > 0 && !slice_is(text, "none")) {
        const Slice word = slice_word(&text, " ,");
        Place place;
        if (spaces->count == MAX_LENGTH || !place_parse(word, &place) ||
            board_space(board, place) == NOWHERE) {
            return problem_at(problem, word.at, "\"%.*s\" is not a space of this board",
                              QUOTED_ARGS(word));
        }
        spaces->items[spaces->count++] = board_space(board, place);
    }
    return true;
}

static bool refuse_spaces(const Board *board, Slice expected, const Spaces *found,
                          Problem *problem) {
    char room[sizeof problem->message];
    Buffer names = buffer_in(room, sizeof room);
    for (int i = 0; i < found->count; i++) {
        buffer_printf(&names, " %s", space_name(board, found->items[i]).text);
    }
    return problem_at(problem, expected.at, "expected %.*s, but found%s", QUOTED_ARGS(expected),
                      found->count > 0 ? room : " none");
}

/* Stacked segments repeat the tail's space. */
static bool check_body(const Game *game, Player player, Slice value, Problem *problem) {
    const Board *board = &game_rules(game)->board;
    Spaces expected = {0};
    if (!parse_spaces(board, value, &expected, problem)) {
        return false;
    }
    Spaces found = {.count = game->position.snakes[player].length};
    for (int segment = 0; segment < found.count; segment++) {
        found.items[segment] = position_segment(&game->position, player, segment);
    }
    return (expected.count == found.count &&
            memcmp(expected.items, found.items, sizeof found.items) == 0) ||
           refuse_spaces(board, value, &found, problem);
}

static bool check_pellets(const Game *game, Slice value, Problem *problem) {
    const Board *board = &game_rules(game)->board;
    Spaces listed = {0};
    if (!parse_spaces(board, value, &listed, problem)) {
        return false;
    }
    bool expected[MAX_SPACES] = {false};
    for (int i = 0; i < listed.count; i++) {
        expected[listed.items[i]] = true;
    }
    Spaces found = {0};
    bool holds = true;
    for (Space space = 0; space < board->spaces; space++) {
        const bool has_pellet = game->position.cells[space] & CELL_PELLET;
        holds &= has_pellet == expected[space];
        if (has_pellet) {
            found.items[found.count++] = space;
        }
    }
    return holds || refuse_spaces(board, value, &found, problem);
}

/* Any part of a growth space stands for the whole of it. */
static bool check_spent(const Game *game, Player player, Slice value, Problem *problem) {
    const Rules *rules = game_rules(game);
    const uint64_t spent = game->position.snakes[player].spent;
    Spaces listed = {0};
    if (!parse_spaces(&rules->board, value, &listed, problem)) {
        return false;
    }
    uint64_t expected = 0;
    for (int i = 0; i < listed.count; i++) {
        if (rules->area[listed.items[i]] == NO_AREA) {
            return problem_at(problem, value.at, "%s is not a growth space",
                              space_name(&rules->board, listed.items[i]).text);
        }
        expected |= rules->area_bit[listed.items[i]];
    }
    Spaces found = {0};
    for (Space space = 0; space < rules->board.spaces; space++) {
        if (rules->area_bit[space] & spent) {
            found.items[found.count++] = space;
        }
    }
    return expected == spent || refuse_spaces(&rules->board, value, &found, problem);
}

/* The claim is the result as a log has it, or its first words: "blue", "blue wins" or "draw". */
static bool check_result(const Game *game, Slice value, Problem *problem) {
    const ResultText result = result_text(game_rules(game), game->result);
    Slice claimed = value;
    Slice actual = slice_of(result.text);
    bool holds = value.length > 0;
    while (holds && claimed.length > 0) {
        const Slice word = slice_word(&claimed, " ()");
        holds = word.length == 0 || slice_alike(word, slice_word(&actual, " ()"));
    }
    return holds || problem_at(problem, value.at, "expected the result \"%.*s\", but it is \"%s\"",
                               QUOTED_ARGS(value), result.text);
}

typedef bool SnakeCheck(const Game *game, Player player, Slice value, Problem *problem);

bool expect_holds(const Game *game, Slice claim, Problem *problem) {
    static const char *const of_snakes[] = {"length", "head", "body", "spent", NULL};
    static SnakeCheck *const snake_checks[] = {check_length, check_head, check_body, check_spent};
    const Slice what = slice_word(&claim, " ");
    claim = slice_trim(claim);
    if (slice_is(what, "legal") || slice_is(what, "illegal")) {
        return check_legality(game, claim, slice_is(what, "legal"), problem);
    }
    if (slice_is(what, "result")) {
        return check_result(game, claim, problem);
    }
    if (slice_is(what, "pellets")) {
        return check_pellets(game, claim, problem);
    }
    const int index = slice_among(what, of_snakes);
    if (index < 0) {
        return problem_at(problem, what.at,
                          "after \"expect\" comes legal, illegal, result, length, head, body, "
                          "spent or pellets");
    }
    const Slice colour = slice_word(&claim, " ");
    const Player player = player_parse(colour);
    if (player == NOBODY) {
        return problem_at(problem, colour.at, "say whose: orange or blue");
    }
    return snake_checks[index](game, player, slice_trim(claim), problem);
}
