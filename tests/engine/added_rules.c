#include "ai/builtin_bots.h"
#include "play/rings.h"
#include "record/expect.h"
#include "support/games.h"
#include "support/test.h"
#include "words/explain.h"

#include <stdlib.h>

#define OPENING "h3 g2 f1; d9 e10 f11"

#define PLACED "h3 g2 f1\nd9 e10 f11\n"

static const char *const refusals[][4] = {
    {"dash.rest=1; dash.min_length=2", OPENING "; dash nw; sw sw", "dash se", "before"},
    {"dash.rest=2; dash.min_length=2", OPENING "; dash nw; sw sw", "dash se",
     "must make 2 more normal moves"},
    {"move.bends=0", OPENING, "ne nw",
     "a move goes in a straight line, but step 2 would be bend 1"},
    {"move.direction when on h3=ahead", OPENING, "nw nw",
     "straight ahead, which is ne (move.direction when on h3 = ahead)"},
    {"dash.bends=1; dash.min_length=2", OPENING, "dash nw ne nw",
     "a dash may bend once, but step 3"},
    {"dash.min_length=2", OPENING, "dash nw nw nw nw nw", "a dash is 4 steps, not 5"},
    {"contact.head_on=block", OPENING "; nw nw; se se", "ne nw",
     "step 2 would touch the other head at f7"},
    {"board.shrink=1", OPENING "; ne se; se se", "ne ne",
     "step 1 would enter k4, whose ring has closed"},
    {"growth.shared=yes; growth.spent=block", OPENING "; nw nw", "se se", "which is spent for you"},
};

TEST_EACH(a_new_rule_refuses_in_words, COUNT_OF(refusals)) {
    assert_has(refusal_of(game_of(refusals[_i][0], refusals[_i][1]), refusals[_i][2]),
               refusals[_i][3]);
}

static const char *const sentences[][2] = {
    {"setup.swap=yes", "The other player then chooses"},
    {"setup.orange_bonus=1", "Orange gets 1 more segment,"},
    {"setup.blue_bonus=2", "Blue gets 2 more"},
    {"dash.rest=2", "2 normal moves before"},
    {"growth.shared=yes", "spent for both"},
    {"contact.head_on=block", "only the other head is not allowed"},
    {"move.bends=0", "A move goes in a straight line."},
    {"move.direction=ahead", "The first step goes straight ahead."},
    {"dash.bends=1", "with one bend at most"},
    {"growth.spaces=*b3 centre:-2", "never the head: -2 at the centre."},
    {"move.steps when on f5 e6=1", "From f5 or e6, a move is 1 step."},
    {"board.shrink=7", "every 7 turns"},
};

TEST_EACH(a_new_rule_has_its_sentence_and_is_saved, COUNT_OF(sentences)) {
    const Cursor *cursor = cursor_of(sentences[_i][0], OPENING);
    Buffer text = {0};
    explain_rules(&text, cursor->record->rules);
    assert_has(buffer_text(&text), sentences[_i][1]);
    buffer_destroy(&text);
    ck_assert_str_eq(log_text(read_log(log_text(cursor)).log.cursor), log_text(cursor));
}

TEST(a_dash_is_written_as_far_as_its_bend_and_may_be_typed_in_full) {
    const char *bent = "dash.bends=1; dash.min_length=2";
    assert_has(log_text(cursor_of(bent, OPENING "; dash nw nw ne ne")), "dash nw nw ne\n");
    assert_has(log_text(cursor_of(bent, OPENING "; dash g4 f5 g6 h7")), "dash nw nw ne\n");
    assert_has(log_text(cursor_of(bent, OPENING "; dash nw nw nw nw")), "dash nw\n");
    assert_has(
        log_text(read_log("[dash]\nmin_length=2\n[moves]\n" PLACED "dash nw nw nw nw").log.cursor),
        "dash nw\n");
}

TEST(a_typed_line_that_could_be_a_bent_dash_or_two_moves_is_refused) {
    const char *start = "[dash]\nbends = 1\nmin_length = 2\n[moves]\n" PLACED;
    assert_has(read_log(text_of("%sdash nw sw sw\n", start)).messages, "a bent dash or two moves");
    ck_assert_int_eq(game_ply(&read_log(text_of("%sdash nw, sw sw\n", start)).log.cursor->game), 4);
    ck_assert_int_eq(
        game_ply(&read_log(text_of("%sOrange: dash nw nw sw\n", start)).log.cursor->game), 3);
}

TEST(poison_can_leave_a_lone_head_which_may_then_turn_back) {
    Game *game = game_of("growth.spaces=g4:-9", OPENING "; nw se");
    ck_assert_str_eq(body_of(game, ORANGE), "h3");
}

static const char *const expectations[][2] = {
    {"result unfinished", ""},
    {"result blue wins", "it is \"unfinished\""},
    {"body orange f5 g4 h3 g2 g2", ""},
    {"body orange f5 g4 h3 g2", "found f5 g4 h3 g2 g2"},
    {"spent orange e6", ""},
    {"spent orange none", "found f5 e6 g6 f7"},
    {"spent blue d7", "d7 is not a growth space"},
    {"pellets none", ""},
    {"pellets b3", "found none"},
};

TEST_EACH(an_expectation_holds_or_says_what_was_found, COUNT_OF(expectations)) {
    Problem problem = {0};
    const bool holds =
        expect_holds(game_of("", OPENING "; nw nw"), slice_of(expectations[_i][0]), &problem);
    ck_assert(holds == (expectations[_i][1][0] == '\0'));
    assert_has(problem.message, expectations[_i][1]);
}

#define PIE "[setup]\nswap = yes\n[moves]\nh3 g2 f1\n"

TEST(the_choice_of_colour_is_kept_and_is_no_ply) {
    const Cursor *cursor = read_log(PIE "d9 e10 f11\nchoose orange\nnw nw\n").log.cursor;
    ck_assert_int_eq(game_ply(&cursor->game), 3);
    assert_has(log_text(cursor), "f11\nchoose orange\n3. Orange");
    assert_has(read_log(PIE "choose orange\n").messages, "just after both snakes");
    assert_has(read_log("h3 g2 f1\nd9 e10 f11\nchoose blue\n").messages, "without the pie rule");
}

TEST_EACH(a_bot_chooses_the_colour_with_the_bonus, PLAYERS) {
    const Game *game =
        game_of(text_of("duel; setup.swap=yes; setup.%s_bonus=4", _i == ORANGE ? "orange" : "blue"),
                "h3 g2 f1; h9 g10 f11");
    Bot bot;
    ck_assert_int_eq(bot_open(&bot, bot_spec(BOT_MEDIUM), game_rules(game)), BOT_OK);
    ck_assert_int_eq(bot_choose(&bot, &(BotTurn){game, &(Rng){1}, NULL, TASK_CHOOSE_COLOUR}).colour,
                     _i);
    bot_close(&bot);
}

TEST(a_bot_is_seldom_left_on_a_ring_as_it_closes) {
    Game *game = game_of("duel; board.shrink=4", "");
    Bot bot;
    Rng rng = {1};
    int closings = 0;
    int caught = 0;
    ck_assert_int_eq(bot_open(&bot, bot_spec(BOT_SEARCH), game_rules(game)), BOT_OK);
    for (int round = 0; round < 40; round++) {
        for (game_restart(game, game_rules(game), 0);
             !game_over(game) && game->position.closed_rings < 2;) {
            const int before = game->position.closed_rings;
            game_play(game, bot_choose(&bot, &(BotTurn){game, &rng, NULL, TASK_MOVE}).move,
                      &(MoveEffect){0});
            for (Player player = ORANGE; game->position.closed_rings > before && player < NOBODY;
                 player++) {
                closings++;
                caught += space_is_closed(&game->position, position_head(&game->position, player));
            }
        }
    }
    bot_close(&bot);
    ck_assert_int_lt(caught, closings / 5);
}

static const char *rules_in_words(const char *changes) {
    Buffer text = {0};
    explain_rules(&text, rules_with(changes));
    return until_end(buffer_release(&text), free);
}

TEST(the_rules_in_sentences_say_nothing_that_cannot_happen) {
    assert_has(rules_in_words("setup.orange_bonus=3"), "row 11. Orange gets 3 more segments");
    assert_has(rules_in_words("coil"), "Start\tOne player places both snakes, of 3 segments each");
    assert_lacks(rules_in_words("coil"), "Limits");
    assert_has(rules_in_words("board.shrink=10; end.turn_limit=49"),
               "The game stops after 49 turns.");
    assert_has(rules_in_words("board.shrink=10; board.edges=crash"), "or into a wall loses");
}

TEST(a_placing_says_beforehand_how_long_the_bonus_makes_the_snake) {
    Game *game = game_of("setup.orange_bonus=2", "");
    MoveEffect effect;
    ck_assert(game_play(game, game_random_move(game, &(Rng){1}), &effect));
    ck_assert_int_eq(effect.snake.length, 5);
    ck_assert_int_eq(game->position.snakes[ORANGE].length, 5);
}
