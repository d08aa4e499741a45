#include "ai/builtin_bots.h"
#include "ai/search.h"
#include "game/compile.h"
#include "lab/figures.h"
#include "lab/match.h"
#include "lab/runner.h"
#include "notation/move_text.h"
#include "support/games.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static const char *const all_bots[] = {"random",     "greedy",  "circler",
                                       "search:200", "mcts:50", "easy"};

static const char *choice_of(const char *name, const Game *game, uint64_t seed) {
    BotSpec spec;
    ck_assert(bot_spec_parse(name, &spec));
    Bot bot;
    ck_assert_int_eq(bot_open(&bot, spec, game_rules(game)), BOT_OK);
    const Move move = bot_choose(&bot, &(BotTurn){game, &(Rng){seed}, NULL, TASK_MOVE}).move;
    bot_close(&bot);
    return text_of("%s", move_text(&game_rules(game)->board, move).text);
}

static double score_of(const char *rules, const char *first, const char *second, int games) {
    Playtest playtest = {1, games, PROBES_NONE, .shard = {0, 1}};
    Conflicts conflicts;
    ck_assert(bot_spec_parse(first, &playtest.bots[FIRST_SEAT]) &&
              bot_spec_parse(second, &playtest.bots[SECOND_SEAT]));
    ck_assert(
        playtest_add(&playtest, "", rules_compile(&rules_with(rules)->settings, &conflicts), ""));
    ck_assert_int_eq(playtest_run(&playtest, &(RunOptions){.workers.jobs = 2}), 0);
    const Variant *variant = playtest.variants[0];
    const double score =
        figure_of(variant, rules_solo(variant->rules) ? FIGURE_POINTS : FIGURE_BOT_SCORE).value;
    playtest_destroy(&playtest);
    return score;
}

TEST_EACH(no_bot_loses_on_the_spot_when_it_need_not, COUNT_OF(all_bots)) {
    const Game *game = game_of(
        "board.grid=square; move.steps=1; setup.orange=k1 k2; setup.blue=a11; board.edges=crash",
        "");
    for (uint64_t seed = 0; seed < 20; seed++) {
        ck_assert_str_eq(choice_of(all_bots[_i], game, seed), "w");
    }
}

TEST_EACH(no_bot_sees_where_food_will_fall, COUNT_OF(all_bots)) {
    Game *game = game_of("orbs", "h3 g2 f1; d9 e10 f11");
    for (uint64_t seed = 0; seed < 8; seed++) {
        const char *choice = choice_of(all_bots[_i], game, seed);
        game->food.state += 12345;
        ck_assert_str_eq(choice_of(all_bots[_i], game, seed), choice);
    }
}

TEST(random_gives_every_sound_move_an_equal_chance) {
    /* Three routes begin with the step that catches Blue's head, but they are one move. */
    const Game *game =
        game_of("duel; board.grid=square; setup.orange=e5 d5 c5; setup.blue=f5 g5", "");
    const LegalMoves legal = game->legal;
    ck_assert_int_eq(legal.winning.count, 1);
    Rng rng = {1};
    int wins = 0;
    for (int draw = 0; draw < 1000 * (legal.safe.count + 1); draw++) {
        wins +=
            game_random_move(game, &rng) == moves_at(&game->position, &legal, &legal.winning, 0);
    }
    ck_assert(wins > 880 && wins < 1120);
}

TEST(the_seed_chooses_among_equal_moves) {
    const Game *game = game_of("setup.orange=f1; setup.blue=f11", "");
    const char *first = choice_of("search:50", game, 0);
    int others = 0;
    for (uint64_t seed = 1; seed < 20; seed++) {
        others += strcmp(choice_of("search:50", game, seed), first) != 0;
    }
    ck_assert_int_gt(others, 0);
}

TEST(search_finds_minis_win) {
    ck_assert_str_eq(choice_of("search:300000", game_of("mini", ""), 1), "ne ne");
}

TEST(search_knows_the_turn_limit_and_the_tiebreak) {
    const Game *game =
        game_of("end.turn_limit=1; end.tiebreak=longer; growth.spaces=j3", "h3 g2 f1; d9 e10 f11");
    Search *search = search_new(game_rules(game), NULL, 1000);
    ck_assert_int_eq(search_run(search, game, (SearchLimits){.nodes = 1000}, &(Rng){1}).score,
                     WIN_SCORE - 2);
    search_free(search);
}

TEST(search_takes_a_repetition_that_wins_on_length) {
    const Game *game =
        game_of("board.grid=square; growth.spaces=none; end.repetition=2; end.tiebreak=longer; "
                "setup.orange=k11 k10; setup.blue=c3 c4 d4",
                "w s; e n; e n");
    ck_assert_str_eq(choice_of("search:500", game, 1), "w s");
}

TEST(a_bot_barred_from_dashing_does_not) {
    const Game *game = game_of(
        "end.target_length=5; growth.spaces=d7:2; setup.orange=h3 g2 f1 e2; setup.blue=j11", "");
    ck_assert_str_eq(choice_of("search:100", game, 1), "dash nw");
    Bot bot;
    ck_assert_int_eq(bot_open(&bot, (BotSpec){bot_spec(BOT_SEARCH).type, 100, .no_dash = true},
                              game_rules(game)),
                     BOT_OK);
    ck_assert_int_eq(move_kind(bot_choose(&bot, &(BotTurn){game, &(Rng){1}, NULL, TASK_MOVE}).move),
                     MOVE_STEPS);
    bot_close(&bot);
}

TEST(bots_that_think_beat_those_that_do_not) {
    ck_assert_double_gt(score_of("duel", "easy", "random", 60), 0.7);
    ck_assert_double_gt(score_of("duel", "search:1000", "easy", 40), 0.7);
    ck_assert_double_gt(score_of("duel", "mcts:100", "random", 20), 0.7);
    ck_assert_double_gt(score_of("board.size=12; board.edges=wrap; contact.touch=beside",
                                 "search:200", "random", 20),
                        0.7);
}

TEST(bots_feed_a_lone_snake) {
    const char *rules = "snake; end.turn_limit=150";
    const double by_luck = score_of(rules, "random", "random", 4);
    ck_assert_double_gt(score_of(rules, "greedy", "greedy", 4), by_luck + 8);
    ck_assert_double_gt(score_of(rules, "search:100", "search:100", 4), by_luck + 8);
    ck_assert_double_gt(score_of(rules, "mcts:50", "mcts:50", 4), by_luck + 2);
}

TEST(spreading_a_set_reaches_exactly_the_neighbours) {
    const char *boards[] = {"", "snake", "board.size=26; board.edges=wrap",
                            "board.size=8; board.edges=wrap"};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        const Rules *rules = rules_with(boards[i]);
        const Evaluator *evaluator = until_end(evaluator_new(rules, NULL), free);
        const BitBoard *bits = &evaluator->bits;
        for (Space from = 0; from < rules->board.spaces; from++) {
            SpaceSet one = {{0}};
            SpaceSet spread = {{0}};
            set_add(&one, from, bits->words);
            set_spread(bits, &one, &spread, bits->words);
            for (Space to = 0; to < rules->board.spaces; to++) {
                require(set_has(&spread, to) ==
                            (distance_between(&evaluator->distances, from, to) <= 1),
                        "%s: %d to %d", boards[i], from, to);
            }
        }
    }
}

TEST(hard_has_fewer_nodes_where_each_costs_more) {
    ck_assert_int_eq(level_nodes(bot_spec(BOT_HARD), rules_with("duel")), 4000000);
    ck_assert_int_eq(
        level_nodes(bot_spec(BOT_HARD), rules_with("board.grid=square; board.size=26")), 666666);
}

static BotChoice choose_to_dash(Bot *bot, const BotTurn *turn) {
    (void)bot, (void)turn;
    return (BotChoice){.move = move_dash(0, 1), .failure = BOT_OK};
}

TEST(a_bots_failure_is_a_value) {
    static const BotType reckless = {"reckless", .choose = choose_to_dash};
    const Match match = {.bots = {{.type = &reckless}, bot_spec(BOT_RANDOM)}};
    BotFailure failure = BOT_OK;
    MatchPlay *play = match_play_new(rules_with(""), &match, 1, &failure);
    ck_assert_int_eq(match_play_game(play, 0, NULL), BOT_ILLEGAL_MOVE);
    ck_assert_int_eq(bot_choose(&play->bots[SECOND_SEAT],
                                &(BotTurn){game_of("", "resign"), NULL, NULL, TASK_MOVE})
                         .failure,
                     BOT_GAME_OVER);
    match_play_free(play);
}
