/* Who sits where under the pie rule, at the table, in a pipe and in a file. */
#include "slither.h"
#include "support/games.h"
#include "support/table.h"
#include "support/test.h"

#define HEADING "Variant: coil\nPlayers: Ada v Bo\n"
#define PLACINGS "h3 g2 f1\nd9 e10 f11\n"

static const char *const records[][2] = {
    {HEADING "h3 g2 f1\nresign", "Bo"},
    {HEADING "resign", "Bo"},
    {HEADING "Ada: h3 g2 f1\nAda resigns\nBo wins", "Bo"},
    {HEADING PLACINGS "resign", "Ada"},
    {HEADING PLACINGS "Bo resigns", "Ada"},
    {HEADING PLACINGS "Orange resigns", "Bo"},
    {HEADING PLACINGS "choose orange\nresign", "Ada"},
    {HEADING PLACINGS "swap\nBo nw nw\nAda resigns", "Bo"},
    {HEADING PLACINGS "no swap\nAda nw nw\nresign", "Ada"},
    {HEADING PLACINGS "Bo chooses Orange\nresign", "Ada"},
    {HEADING "1. h3 g2 f1\n2. d9 e10 f11\n3. choose orange\n4. nw nw\n5. resign", "Bo"},
    {HEADING "1. h3 g2 f1\n2. d9 e10 f11\n3. choose orange\n3. nw nw\n4. resign", "Bo"},
    {"Variant: coil\nAda: h3 g2 f1\nAda: d9 e10 f11\nBo: choose orange\nresign", "Ada"},
    {"Variant: coil\nPlayer 1: Ada\nPlayer 2: Bo\n" PLACINGS "swap\nresign", "Ada"},
    {"Variant: coil\nOrange: Ada\nBlue: Bo\n" PLACINGS "choose orange\nresign", "Bo"},
    {"Variant: coil\nOrange: Ada\nBlue: Bo\nBo: h3 g2 f1\nBo: d9 e10 f11\nAda swaps\nAda resigns",
     "Bo"},
    {"Variant: coil\nOrange: Ada\nBlue: Bo\nh3 g2 f1\nresign", "Ada"},
};

static const char *winner_of(const Cursor *cursor) {
    return record_sitter(cursor->record, cursor->game.result.winner)->name;
}

TEST_EACH(a_record_has_one_winner_from_a_file_from_a_pipe_and_once_saved, COUNT_OF(records)) {
    const Reading file = read_log(records[_i][0]);
    Controller *table = table_of("", MODE_PLAY);
    table->preferences.scripted = true;
    paste_at(table, records[_i][0]);
    ck_assert_str_eq(file.messages, "");
    ck_assert_str_eq(winner_of(file.log.cursor), records[_i][1]);
    ck_assert_str_eq(winner_of(table->game), records[_i][1]);
    ck_assert_str_eq(winner_of(read_log(log_text(table->game)).log.cursor), records[_i][1]);
}

static const char *const faults[][2] = {
    {HEADING PLACINGS "Ada chooses Blue", "it is the other player who chooses"},
    {HEADING "h3 g2 f1\nBo resigns", "Bo resigns out of turn"},
    {HEADING PLACINGS "swap\nAda nw nw", "move 3 is Orange's"},
    {HEADING PLACINGS "swap\nswap", "a colour is chosen once"},
    {HEADING PLACINGS "choose green", "write \"choose orange\""},
};

TEST_EACH(what_the_wrong_player_does_is_refused, COUNT_OF(faults)) {
    assert_has(read_log(faults[_i][0]).messages, faults[_i][1]);
}

TEST(one_places_the_other_chooses_and_undo_gives_the_seats_back) {
    Controller *table = table_of(HEADING, MODE_PLAY);
    assert_has(shown_at(table, ""), "Ada places both snakes");
    type_at(table, "h3 g2 f1|d9 e10 f11");
    assert_has(shown_at(table, ""), "Orange (Ada) \nBlue (Bo) to choose");
    assert_has(type_at(table, "nw nw"), "first \"choose orange\"");
    assert_has(type_at(table, "swap"), "Bo chooses Orange. Ada has Blue.");
    assert_has(log_text(table->game), "orange = Bo\nblue = Ada\n");
    type_at(table, "undo");
    assert_has(shown_at(table, ""), "Orange (Ada)");
    assert_lacks(moves_at_table(table), "choose");
}

TEST(playing_on_from_before_the_choice_has_the_seats_as_they_were_then) {
    Controller *table = table_of(HEADING PLACINGS "choose orange\nnw nw\n", MODE_REPLAY);
    type_at(table, "next|play");
    assert_has(shown_at(table, ""), "Ada places both snakes");
    assert_has(log_text(table->game), "orange = Ada\nblue = Bo\n");
}

TEST(a_bots_choice_is_told_before_its_first_move) {
    int swaps = 0;
    for (int seed = 0; seed < 8; seed++) {
        Controller *table = table_of("Variant: coil", MODE_PLAY);
        table->rng = (Rng){(uint64_t)seed};
        const char *said = type_at(table, "bot random|h3 g2 f1|d9 e10 f11");
        if (table->game->record->chosen == ORANGE) {
            assert_has(said, "Random chooses Orange. The first player has Blue.\nRandom moved");
            swaps++;
        }
    }
    ck_assert_int_gt(swaps, 0);
}

TEST(notes_stay_on_their_side_of_the_choice) {
    const char *moves = "f11   # even\n# before\nchoose orange   # why\n# after\n3. Orange nw nw\n";
    const char *saved = log_text(
        read_log(HEADING "h3 g2 f1\nd9 e10 f11 {even}\n# before\nswap {why}\n# after\nnw nw")
            .log.cursor);
    assert_has(saved, moves);
    assert_has(log_text(read_log(saved).log.cursor), moves);
}

TEST(the_library_plays_it) {
    slither_rules *rules = slither_rules_load("coil", NULL, NULL);
    slither_game *game = slither_game_new(rules, 1, NULL);
    ck_assert(!slither_play(game, "choose orange", NULL));
    for (int placing = 0; placing < 2; placing++) {
        ck_assert(slither_task_now(game) == SLITHER_PLACE_BOTH && slither_seat_to_act(game) == 0);
        ck_assert(slither_play(game, slither_bot_reply(game, "easy", 1, NULL), NULL));
    }
    ck_assert(slither_task_now(game) == SLITHER_CHOOSE_COLOUR && slither_seat_to_act(game) == 1);
    assert_has(slither_bot_reply(game, "easy", 1, NULL), "choose ");
    assert_lacks(slither_bot_move(game, "easy", 1, NULL), "choose");
    ck_assert(slither_play(game, "choose orange", NULL));
    slither_game *copy = slither_game_copy(game, NULL);
    ck_assert(slither_seat_colour(copy, 1) == SLITHER_ORANGE && slither_seat_to_act(copy) == 1);
    slither_game_free(copy);
    slither_game_free(game);
    slither_rules_free(rules);
}
