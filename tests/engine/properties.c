#include "config/builtin.h"
#include "game/compile.h"
#include "game/perft.h"
#include "moves/plain_moves.h"
#include "notation/move_text.h"
#include "play/invariants.h"
#include "play/movement.h"
#include "support/games.h"
#include "support/random_rules.h"
#include "support/test.h"
#include "variant/values.h"

#include <string.h>

enum { BATCHES = 8, VARIANTS_EACH = 40, LONGEST_GAME = 60 };

typedef void Property(Cursor *cursor, Rng *rng);

static void holds_for_random_variants(Property *property, int batch) {
    Rng rng = {(uint64_t)batch};
    for (int i = 0; i < VARIANTS_EACH; i++) {
        Rules *rules = random_rules(&rng, i % 8 == 0 ? MAX_SIDE : 9);
        Cursor *cursor = cursor_new(rules, rng_next(&rng));
        cursor->record->owned_rules = rules;
        property(cursor, &rng);
        cursor_free(cursor);
    }
}

static bool play_at_random(Cursor *cursor, Rng *rng) {
    const Game *game = &cursor->game;
    MoveEffect effect;
    if (game_over(game) || game_ply(game) == LONGEST_GAME) {
        return false;
    }
    require(cursor_play(cursor, game_random_move(game, rng), &effect), "a listed move is refused");
    require(!position_fault(&game->position), "%s in:\n%s", position_fault(&game->position),
            log_text(cursor));
    return true;
}

static void undo_is_exact(Cursor *cursor, Rng *rng) {
    static Game before[LONGEST_GAME + 1];
    Game *game = &cursor->game;
    do {
        before[game_ply(game)] = *game;
    } while (play_at_random(cursor, rng));
    for (int round = 0; round < 20; round++) {
        cursor_seek(cursor, rng_below(rng, cursor->record->end->ply + 1));
        const Game *then = &before[game_ply(game)];
        require(position_equal(&game->position, &then->position) &&
                    position_hash(&game->position) == position_hash(&then->position) &&
                    game->position.in_force == then->position.in_force &&
                    game->food.state == then->food.state &&
                    game->result.ending == then->result.ending,
                "ply %d differs in:\n%s", game_ply(game), log_text(cursor));
    }
}

TEST_EACH(undo_and_redo_restore_a_position_exactly, BATCHES) {
    holds_for_random_variants(undo_is_exact, _i);
}

static bool is_listed(const Position *position, Move move) {
    MoveIterator iterator;
    move_iterator_open(&iterator, position);
    int times = 0;
    for (Move next; (next = move_iterator_next(&iterator)) != NO_MOVE;) {
        times += next == move;
    }
    return times == 1;
}

/* Tries every sequence of directions, and counts the different moves that they come to. */
static int count_accepted(const Cursor *cursor, Move so_far, int directions_left) {
    const Game *game = &cursor->game;
    MoveEffect effect;
    const bool accepted = game_try(game, so_far, &effect);
    require(!accepted || is_listed(&game->position, effect.move), "%s is not listed once in:\n%s",
            move_text(&game_rules(game)->board, effect.move).text, log_text(cursor));
    int count = accepted && effect.move == so_far;
    if (move_kind(so_far) == MOVE_DASH && effect.move != so_far) {
        return 0; /* It was cut short, and there are too many longer dashes to try them all. */
    }
    for (Direction direction = 0; directions_left > 0 && direction < DIRECTIONS; direction++) {
        count += count_accepted(cursor, move_then(so_far, direction), directions_left - 1);
    }
    return count;
}

static void check_kinds(const Cursor *cursor, const MoveSet *set, bool wins, bool loses) {
    for (int i = 0; i < set->count; i++) {
        MoveEffect effect;
        require(game_try(&cursor->game,
                         moves_at(&cursor->game.position, &cursor->game.legal, set, i), &effect) &&
                    effect_wins(&effect) == wins && effect_loses(&effect) == loses,
                "a move is in the wrong list in:\n%s", log_text(cursor));
    }
}

static bool sets_equal(const Position *position, const LegalMoves *a, const MoveSet *in_a,
                       const LegalMoves *b, const MoveSet *in_b) {
    bool equal = in_a->count == in_b->count;
    for (int i = 0; equal && i < in_a->count; i++) {
        equal = moves_at(position, a, in_a, i) == moves_at(position, b, in_b, i);
    }
    return equal;
}

static void check_against_plain_moves(const Cursor *cursor) {
    const Position *position = &cursor->game.position;
    const LegalMoves *found = &cursor->game.legal;
    LegalMoves plain;
    plain_moves_find(position, &plain);
    require(sets_equal(position, found, &found->safe, &plain, &plain.safe) &&
                sets_equal(position, found, &found->winning, &plain, &plain.winning) &&
                sets_equal(position, found, &found->losing, &plain, &plain.losing),
            "the route tables and the plain generator differ in:\n%s", log_text(cursor));
}

static void accepted_is_listed(Cursor *cursor, Rng *rng) {
    Game *game = &cursor->game;
    do {
        if (game_over(game) || position_placing(&game->position)) {
            continue;
        }
        int accepted = count_accepted(cursor, move_of_kind(MOVE_STEPS), MAX_MOVE_STEPS);
        accepted +=
            count_accepted(cursor, move_of_kind(MOVE_DASH),
                           dash_refusal(game->position.in_force,
                                        &game->position.snakes[game->position.turn]) == REFUSAL_NONE
                               ? game->position.in_force->dash.steps
                               : 1);
        const LegalMoves legal = game->legal;
        check_against_plain_moves(cursor);
        require(accepted == legal_moves_count(&legal), "counts differ in:\n%s", log_text(cursor));
        check_kinds(cursor, &legal.safe, false, false);
        check_kinds(cursor, &legal.winning, true, false);
        check_kinds(cursor, &legal.losing, false, true);
    } while (play_at_random(cursor, rng));
}

/* Otherwise the solver would take two positions for one, and prove what is false. */
static void ply_is_read_only_if_declared(Cursor *cursor, Rng *rng) {
    static Game later;
    const Game *game = &cursor->game;
    while (!game_rules(game)->traits.reads_ply && play_at_random(cursor, rng) && !game_over(game)) {
        if (position_placing(&game->position) || game_ply(game) < game_rules(game)->counted_plies) {
            continue;
        }
        position_copy(&later.position, &game->position);
        later.position.ply += PLAYERS * (1 + rng_below(rng, 500));
        position_find_in_force(&later.position);
        plain_moves_find(&later.position, &later.legal);
        const LegalMoves *now = &game->legal;
        require(sets_equal(&game->position, now, &now->safe, &later.legal, &later.legal.safe) &&
                    now->winning.count == later.legal.winning.count &&
                    now->losing.count == later.legal.losing.count,
                "a rule reads the ply, so traits.c must set reads_ply, in:\n%s", log_text(cursor));
    }
}

TEST_EACH(the_number_of_moves_made_matters_only_where_a_trait_says_so, BATCHES) {
    holds_for_random_variants(ply_is_read_only_if_declared, _i);
}

TEST_EACH(a_move_is_accepted_exactly_when_its_written_form_is_listed, BATCHES) {
    holds_for_random_variants(accepted_is_listed, _i);
}

/* Rules that bear on each other, in positions that random variants seldom reach. */
static const char *const crowded_variants[] = {
    "growth.spaces=none; setup.length=2; contact.head_on=shorter; contact.tie=orange",
    "growth.spaces=none; end.hunger=1; dash.cost=2; dash.min_length=3",
    ("move.self=pass; board.edges=wrap; dash.steps=3; dash.cost=3; growth.spaces=*b2:3; "
     "growth.revisit=always"),
    "move.self=pass; board.edges=crash; growth.spaces=*b1:3; growth.revisit=always",
    "contact.bite=2; move.self=block; move.steps=1..3; end.target_length=7",
    "contact.bite=9; contact.touch=beside; contact.head_on=shorter; move.self=crash; dash.drop=yes",
    "growth.spaces=*b2:-3 *a3:2; growth.revisit=always; end.hunger=2",
    "growth.spaces=*b2:-2 centre:4; growth.revisit=always; move.self=block; move.steps=3",
    "end.goal=centre; move.steps=1..2; move.self=pass; board.shrink=3",
    ("end.target_length when after dash=4; end.hunger when longer=1; end.hunger=3; "
     "dash.min_length=2"),
};

TEST_EACH(generation_agrees_with_the_step_on_a_crowded_board, COUNT_OF(crowded_variants)) {
    const Rules *rules =
        rules_with(text_of("board.grid=square; board.size=6; %s", crowded_variants[_i]));
    Rng rng = {1};
    for (int i = 0; i < VARIANTS_EACH; i++) {
        Cursor *cursor = cursor_new(rules, 0);
        accepted_is_listed(cursor, &rng);
        cursor_free(cursor);
    }
}

static bool effects_equal(const MoveEffect *a, const MoveEffect *b) {
    return a->move == b->move && a->refusal == b->refusal && a->ending == b->ending &&
           a->steps == b->steps && a->gained == b->gained && a->bitten == b->bitten &&
           a->paid == b->paid && a->cost == b->cost && a->starved == b->starved &&
           a->snake.head == b->snake.head && a->snake.length == b->snake.length;
}

static void shortcuts_change_nothing(Cursor *cursor, Rng *rng) {
    static Position applied;
    static Position made;
    Game *game = &cursor->game;
    while (!game_over(game) && game_ply(game) < LONGEST_GAME) {
        const Move move = game_random_move(game, rng);
        MoveEffect checked;
        MoveEffect played;
        Undo undo;
        game_try(game, move, &checked);
        if (checked.ending == ENDING_NONE) {
            applied = game->position;
            position_copy(&made, &game->position);
            position_apply(&applied, &checked, &undo);
            position_make(&made, move, &undo);
            require(position_equal(&applied, &made) &&
                        position_hash(&applied) == position_hash(&made),
                    "the next position differs in:\n%s", log_text(cursor));
        }
        require(cursor_play(cursor, move, &played) && effects_equal(&checked, &played),
                "the last move is told wrongly in:\n%s", log_text(cursor));
    }
}

TEST_EACH(a_move_that_is_not_checked_again_does_the_same, BATCHES) {
    holds_for_random_variants(shortcuts_change_nothing, _i);
}

static bool covers_only_its_segments(const Position *position, Player player) {
    bool lain_on[MAX_SPACES] = {false};
    for (int i = 0; i < position->snakes[player].length; i++) {
        lain_on[position_segment(position, player, i)] = true;
    }
    bool agrees = true;
    for (Space space = 0; space < position->rules->board.spaces; space++) {
        agrees &= position_covers(position, player, space) == lain_on[space];
    }
    return agrees;
}

static void visits_follow_bodies(Cursor *cursor, Rng *rng) {
    Game *game = &cursor->game;
    while (play_at_random(cursor, rng)) {
    }
    do {
        require(covers_only_its_segments(&game->position, ORANGE) &&
                    covers_only_its_segments(&game->position, BLUE),
                "ply %d is wrong in:\n%s", game_ply(game), log_text(cursor));
    } while (cursor_back(cursor));
}

TEST_EACH(a_snake_covers_exactly_the_spaces_of_its_segments, BATCHES) {
    holds_for_random_variants(visits_follow_bodies, _i);
}

static void reads_back_equal(Cursor *cursor, Rng *rng) {
    while (play_at_random(cursor, rng)) {
    }
    const char *text = log_text(cursor);
    const Reading reading = read_log(text);
    require(reading.errors + reading.warnings == 0, "%s in:\n%s", reading.messages, text);
    const Game *copy = &reading.log.cursor->game;
    ck_assert(
        settings_play_alike(&game_rules(copy)->settings, &cursor->record->owned_rules->settings));
    ck_assert(position_equal(&copy->position, &cursor->game.position));
    ck_assert_str_eq(log_text(reading.log.cursor), text);
}

TEST_EACH(what_is_written_reads_back_equal, BATCHES) {
    holds_for_random_variants(reads_back_equal, _i);
}

TEST(undo_is_exact_after_the_trail_has_been_lapped) {
    Game *game = game_of("snake; move.self=cross", "");
    const Position start = game->position;
    Rng rng = {1};
    MoveEffect effect;
    while (game_ply(game) < 3 * TRAIL_SIZE) {
        require(game_play(game, game_random_move(game, &rng), &effect), "refused");
    }
    ck_assert(covers_only_its_segments(&game->position, ORANGE));
    while (game_undo(game)) {
    }
    ck_assert(position_equal(&game->position, &start));
    ck_assert_uint_eq(position_hash(&game->position), position_hash(&start));
    ck_assert(covers_only_its_segments(&game->position, ORANGE));
}

TEST(no_safe_move_is_left_over_from_an_earlier_turn) {
    Game *game = game_of("", "h3 g2 f1; d9 e10 f11");
    MoveList list;
    moves_list_safe(&game->legal, &list);
    ck_assert_int_gt(list.count, 0);
    game_undo(game);
    moves_list_safe(&game->legal, &list);
    ck_assert_int_eq(list.count, 0);
}

TEST(a_shared_hash_alone_is_not_a_repetition) {
    Rules forgetful = *rules_with("snake; food.count=0; end.repetition=2");
    memset(forgetful.space_hash, 0, sizeof forgetful.space_hash);
    Game game;
    ck_assert(game_init(&game, &forgetful, 0));
    play(&game, "e; e; e; e; s; w; n; e");
    ck_assert_str_eq(result_of(&game), "unfinished");
    play(&game, "s");
    ck_assert_str_eq(result_of(&game), "lost (repetition)");
    game_destroy(&game);
}

TEST(the_built_in_variants_count_alike_without_route_tables) {
    for (const Builtin *builtin = builtin_variants; builtin->name; builtin++) {
        Game *game = game_of(builtin->name, "");
        Rules *plain = rules_compile(&game_rules(game)->settings, &(Conflicts){0});
        const uint64_t count = perft(game, 4);
        game_restart(game, plain, 0);
        ck_assert_uint_eq(perft(game, 4), count);
        rules_free(plain);
    }
}

TEST(a_broken_position_is_named) {
    Position position = game_of("mini", "ne ne")->position;
    ck_assert_ptr_null(position_fault(&position));
    position.snakes[BLUE].head++;
    assert_has(position_fault(&position), "head");
    position.snakes[ORANGE].span = position.snakes[ORANGE].length + 1;
    assert_has(position_fault(&position), "length");
}
