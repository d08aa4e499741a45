#include "support/games.h"
#include "support/random_rules.h"

#include "core/moves.h"
#include "text/narrate.h"
#include "text/notation.h"
#include "text/values.h"

enum { BATCHES = 8, VARIANTS_EACH = 40, LONGEST_GAME = 60 };

typedef void Property(Record *record, Rng *rng);

static void holds_for_random_variants(Property *property, int batch) {
    Rng rng = {(uint64_t)batch};
    for (int i = 0; i < VARIANTS_EACH; i++) {
        Rules *rules = random_rules(&rng, i % 8 == 0 ? MAX_SIDE : 9);
        Record *record = record_new(rules, rng_next(&rng));
        record->owned_rules = rules;
        property(record, &rng);
        record_free(record);
    }
}

static bool play_at_random(Game *game, Rng *rng) {
    Walk walk;
    if (game_over(game) || game->ply == LONGEST_GAME) {
        return false;
    }
    require(game_play(game, game_random_move(game, rng), &walk), "a listed move is refused");
    return true;
}

static void undo_is_exact(Record *record, Rng *rng) {
    static Game before[LONGEST_GAME + 1];
    Game *game = &record->game;
    do {
        before[game->ply] = *game;
    } while (play_at_random(game, rng));
    for (int round = 0; round < 20; round++) {
        game_seek(game, rng_below(rng, game->recorded + 1));
        const Game *then = &before[game->ply];
        require(position_equal(&game->position, &then->position) &&
                    position_key(&game->position) == position_key(&then->position) &&
                    game->food.state == then->food.state &&
                    game->result.ending == then->result.ending,
                "ply %d differs in:\n%s", game->ply, log_text(record));
    }
}

TEST_EACH(undo_and_redo_restore_a_position_exactly, BATCHES) {
    holds_for_random_variants(undo_is_exact, _i);
}

static bool is_listed(const Position *position, Move move) {
    MoveCursor cursor;
    moves_open(&cursor, position);
    int times = 0;
    for (Move next; (next = moves_next(&cursor)) != NO_MOVE;) {
        times += next == move;
    }
    return times == 1;
}

/* Tries every sequence of directions, and counts the different moves that they come to. */
static int count_accepted(const Record *record, Move so_far, int directions_left) {
    const Game *game = &record->game;
    Walk walk;
    const bool accepted = game_try(game, so_far, &walk);
    require(!accepted || is_listed(&game->position, walk.move), "%s is not listed once in:\n%s",
            move_text(&game_rules(game)->board, walk.move).text, log_text(record));
    int count = accepted && walk.move == so_far;
    for (Direction direction = 0; directions_left > 0 && direction < DIRECTIONS; direction++) {
        count += count_accepted(record, move_then(so_far, direction), directions_left - 1);
    }
    return count;
}

static void check_kinds(const Record *record, const MoveSet *set, bool wins, bool loses) {
    for (int i = 0; i < set->count; i++) {
        Walk walk;
        require(game_try(&record->game, moves_at(&record->game.position, set, i), &walk) &&
                    walk_wins(&walk) == wins && walk_loses(&walk) == loses,
                "a move is in the wrong list in:\n%s", log_text(record));
    }
}

static void accepted_is_listed(Record *record, Rng *rng) {
    Game *game = &record->game;
    do {
        if (game_over(game) || position_placing(&game->position)) {
            continue;
        }
        int accepted =
            count_accepted(record, move_of_kind(MOVE_STEPS), game_rules(game)->settings.move.steps);
        for (Direction direction = 0; direction < DIRECTIONS; direction++) {
            accepted += count_accepted(record, move_dash(direction), 0);
        }
        const Choices choices = game->choices;
        require(accepted == choices_count(&choices), "counts differ in:\n%s", log_text(record));
        check_kinds(record, &choices.safe, false, false);
        check_kinds(record, &choices.winning, true, false);
        check_kinds(record, &choices.losing, false, true);
    } while (play_at_random(game, rng));
}

TEST_EACH(a_move_is_accepted_exactly_when_its_written_form_is_listed, BATCHES) {
    holds_for_random_variants(accepted_is_listed, _i);
}

/* Rules that bear on each other, in positions that random variants seldom reach. */
static const char *const crowded_variants[] = {
    "growth.spaces=none; end.hunger=1; dash.cost=2; dash.min_length=3",
    "move.self=pass; board.edges=wrap; dash.steps=3; dash.cost=3; growth.spaces=*b2:3; "
    "growth.revisit=always",
    "move.self=pass; board.edges=crash; growth.spaces=*b1:3; growth.revisit=always",
};

TEST_EACH(generation_agrees_with_the_step_on_a_crowded_board, COUNT_OF(crowded_variants)) {
    const Rules *rules =
        rules_with(text_of("board.grid=square; board.size=6; %s", crowded_variants[_i]));
    Rng rng = {1};
    for (int i = 0; i < VARIANTS_EACH; i++) {
        Record *record = record_new(rules, 0);
        accepted_is_listed(record, &rng);
        record_free(record);
    }
}

static bool walks_equal(const Walk *a, const Walk *b) {
    return a->move == b->move && a->refusal == b->refusal && a->ending == b->ending &&
           a->steps == b->steps && a->gained == b->gained && a->paid == b->paid &&
           a->cost == b->cost && a->starved == b->starved && a->head == b->head &&
           a->length == b->length;
}

static void shortcuts_change_nothing(Record *record, Rng *rng) {
    static Position applied;
    static Position made;
    Game *game = &record->game;
    while (!game_over(game) && game->ply < LONGEST_GAME) {
        const Move move = game_random_move(game, rng);
        Walk checked;
        Walk played;
        Undo undo;
        game_try(game, move, &checked);
        if (checked.ending == ENDING_NONE) {
            applied = game->position;
            position_copy(&made, &game->position);
            position_apply(&applied, &checked, &undo);
            position_make(&made, move, &undo);
            require(position_equal(&applied, &made) &&
                        position_key(&applied) == position_key(&made),
                    "the next position differs in:\n%s", log_text(record));
        }
        require(game_play(game, move, &played) && walks_equal(&checked, &played),
                "the last move is told wrongly in:\n%s", log_text(record));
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

static void visits_follow_bodies(Record *record, Rng *rng) {
    Game *game = &record->game;
    while (play_at_random(game, rng)) {
    }
    do {
        require(covers_only_its_segments(&game->position, ORANGE) &&
                    covers_only_its_segments(&game->position, BLUE),
                "ply %d is wrong in:\n%s", game->ply, log_text(record));
    } while (game_undo(game));
}

TEST_EACH(a_snake_covers_exactly_the_spaces_of_its_segments, BATCHES) {
    holds_for_random_variants(visits_follow_bodies, _i);
}

static void reads_back_equal(Record *record, Rng *rng) {
    while (play_at_random(&record->game, rng)) {
    }
    const char *text = log_text(record);
    const Reading reading = read_log(text);
    require(reading.errors + reading.warnings == 0, "%s in:\n%s", reading.messages, text);
    const Game *copy = &reading.log.record->game;
    ck_assert(settings_play_alike(&game_rules(copy)->settings, &record->owned_rules->settings));
    ck_assert(position_equal(&copy->position, &record->game.position));
    ck_assert_str_eq(log_text(reading.log.record), text);
}

TEST_EACH(what_is_written_reads_back_equal, BATCHES) {
    holds_for_random_variants(reads_back_equal, _i);
}

TEST(undo_is_exact_after_the_trail_has_been_lapped) {
    Game *game = game_of("snake; move.self=cross", "");
    const Position start = game->position;
    Rng rng = {1};
    Walk walk;
    while (game->ply < 3 * TRAIL_SIZE) {
        require(game_play(game, game_random_move(game, &rng), &walk), "refused");
    }
    ck_assert(covers_only_its_segments(&game->position, ORANGE));
    game_seek(game, 0);
    ck_assert(position_equal(&game->position, &start));
    ck_assert_uint_eq(position_key(&game->position), position_key(&start));
    ck_assert(covers_only_its_segments(&game->position, ORANGE));
}

TEST(no_safe_move_is_left_over_from_an_earlier_turn) {
    Game *game = game_of("", "h3 g2 f1; d9 e10 f11");
    MoveList list;
    moves_list_safe(&game->choices, &list);
    ck_assert_int_gt(list.count, 0);
    game_undo(game);
    moves_list_safe(&game->choices, &list);
    ck_assert_int_eq(list.count, 0);
}

TEST(a_shared_key_alone_is_not_a_repetition) {
    Rules forgetful = *rules_with("snake; food.count=0; end.repetition=2");
    memset(forgetful.space_key, 0, sizeof forgetful.space_key);
    Game game;
    ck_assert(game_init(&game, &forgetful, 0));
    play(&game, "e; e; e; e; s; w; n; e");
    ck_assert_str_eq(result_of(&game), "unfinished");
    play(&game, "s");
    ck_assert_str_eq(result_of(&game), "lost (repetition)");
    game_destroy(&game);
}
