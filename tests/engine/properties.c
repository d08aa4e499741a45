#include "support/games.h"
#include "support/random_rules.h"

#include "core/moves.h"
#include "text/narrate.h"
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
    game_seek(game, 0);
    ck_assert(position_equal(&game->position, &start));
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
