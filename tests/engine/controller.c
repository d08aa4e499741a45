/* What lines and clicks do in a game that is being played. */
#include "controller/controller.h"
#include "game/compile.h"
#include "notation/move_text.h"
#include "record/kinship.h"
#include "support/games.h"
#include "support/random_rules.h"
#include "support/table.h"
#include "support/test.h"

#include <string.h>

#define OPENING "h3 g2 f1\nd9 e10 f11\n"

/* Orange is to move with the heads on f5 and f7, and "ne nw" crashes. */
#define FACE_TO_FACE OPENING "nw nw\nse se\n"

static int ply_at(const Controller *table) {
    return table->game->record->end->ply;
}

static const char *const replies[][2] = {
    {"udno", "did you mean \"undo\"?"},
    {"xyzzy", "\"help\" lists them"},
    {"se se", "turn straight back"},
    {"redo", "nothing to redo"},
    {"undo lots", "not a number"},
    {"turn 3", "is for replays"},
    {"rules now", "takes nothing"},
    {"bot", "bot LEVEL"},
    {"bot clever", "is not a bot"},
    {"help", "undo [N]"},
    {"help undo", "its reply"},
    {"help new", "coil,"},
    {"help xyzzy", "not a command"},
    {"rules", "may cross its own body"},
    {"history", "1. nw nw "},
    {"moves", "   ne nw, nw ne crashes into Blue at f7, and loses"},
    {"99", "no move has that number"},
    {"tutor maybe", "say \"on\" or \"off\""},
    {"choose blue", "without the pie rule"},
    {"new nonesuch", "no game was started"},
};

TEST_EACH(a_command_or_a_slip_gets_its_reply_and_the_game_goes_on, COUNT_OF(replies)) {
    Controller *table = table_of(FACE_TO_FACE, MODE_PLAY);
    assert_has(type_at(table, replies[_i][0]), replies[_i][1]);
    assert_has(type_at(table, "ne ne"), "Orange moved to h7.");
}

TEST(enter_takes_the_placing_that_is_shown) {
    Controller *table = table_of("", MODE_PLAY);
    const MoveText offer = move_text(&controller_rules(table)->board, table->choice.offer);
    type_at(table, "");
    assert_has(moves_at_table(table), text_of("Orange %s\n", offer.text));
}

TEST(a_crash_is_asked_about_and_keeps_its_note) {
    Controller *table = table_of(FACE_TO_FACE, MODE_PLAY);
    assert_has(type_at(table, "ne nw"), "though there is a safe move. Play it anyway?");
    assert_has(type_at(table, ""), "not played");
    type_at(table, "ne nw # oops|y");
    assert_has(shown_at(table, ""), "# oops\nBlue wins: Orange touched");
}

TEST(a_player_with_no_safe_move_is_told_and_need_only_press_enter) {
    Controller *table = table_of(
        "[board]\ngrid = square\n[setup]\norange = h11 g11\nblue = k11 k10\n[moves]\ne e\n",
        MODE_PLAY);
    assert_has(shown_at(table, ""), "Blue has no safe move");
    assert_lacks(type_at(table, ""), "anyway");
    assert_has(shown_at(table, ""), "Orange wins");
}

TEST(a_draw_needs_the_other_players_consent) {
    Controller *table = table_of(FACE_TO_FACE, MODE_PLAY);
    assert_has(type_at(table, "draw|no"), "Blue, do you accept?\nBlue declines");
    type_at(table, "draw|yes");
    assert_has(shown_at(table, ""), "A draw: both players agreed.");
}

TEST(undo_against_a_bot_takes_back_the_pair) {
    Controller *table = table_of(FACE_TO_FACE, MODE_PLAY);
    assert_has(type_at(table, "bot easy|ne ne"), "Easy moved");
    assert_has(type_at(table, "undo"), "Took back 2 moves");
    ck_assert_int_eq(ply_at(table), 4);
    type_at(table, "redo");
    ck_assert_int_eq(ply_at(table), 6);
    assert_has(type_at(table, "draw"), "Easy declines");
}

TEST(a_bots_first_move_is_not_taken_back_alone) {
    Controller *table = table_of("", MODE_PLAY);
    assert_has(type_at(table, "bot random orange|undo"), "nothing to undo");
    ck_assert_int_eq(ply_at(table), 1);
}

TEST(a_typed_line_is_one_move) {
    Controller *table = table_of(FACE_TO_FACE, MODE_PLAY);
    assert_has(type_at(table, "ne ne; sw sw"), "one move at a time");
    ck_assert_int_eq(ply_at(table), 4);
}

TEST(a_refusal_says_why_a_tail_that_seemed_to_leave_is_still_there) {
    Controller *table =
        table_of("[board]\ngrid = square\n[setup]\norange = c3 c4 d4 e4 e3\nblue = k11\n"
                 "[move]\nself = pass\n[growth]\nspaces = d3:2\n[moves]\n",
                 MODE_PLAY);
    assert_has(type_at(table, "e e"), "you grow on d3, so your tail stays on e3");
}

TEST(assistance_says_what_can_be_bitten_in_reply) {
    Controller *table = table_of("Variant: chase\n" FACE_TO_FACE, MODE_PLAY);
    assert_has(type_at(table, "assist|moves"), "moves to h5; Blue can then bite off 3");
}

TEST(a_hint_gives_a_reason_and_enter_plays_it) {
    Controller *table = table_of("Variant: mini", MODE_PLAY);
    assert_has(type_at(table, "hint"), "Try ne ne: it wins by force");
    assert_has(type_at(table, ""), "moved to f3");
}

TEST(the_tutor_asks_before_a_forced_loss_only_when_it_is_on) {
    Controller *table = table_of("Variant: mini", MODE_PLAY);
    assert_has(type_at(table, "tutor|ne se"),
               "loses by force within 2 turns, and another move would not");
    assert_has(type_at(table, "n"), "not played");
    assert_lacks(type_at(table, "tutor off|ne se"), "anyway");
}

TEST(between_two_people_only_the_rules_speak_unless_assistance_is_on) {
    Controller *table = table_of("Variant: mini\nne se", MODE_PLAY);
    assert_lacks(type_at(table, "moves"), "by force");
    assert_has(type_at(table, "assist|moves"), "wins by force");
    assert_lacks(type_at(table, "assist off|bot easy orange|moves"), "by force");
}

TEST(where_routes_differ_the_player_picks_one_by_clicking_or_typing) {
    Controller *table = table_of(OPENING, MODE_PLAY);
    click_at(table, "h5");
    assert_has(shown_at(table, ""), "\"ne nw\" or \"nw ne\"");
    click_at(table, "g4");
    assert_has(moves_at_table(table), "Orange nw ne");
    type_at(table, "undo|3");
    ck_assert_int_eq(ply_at(table), 2);
    ck_assert_int_eq(stage_at(table), STAGE_ROUTE);
    assert_has(type_at(table, "1"), "Orange moved to j5");
}

TEST_EACH(a_click_on_the_end_of_the_move_that_is_shown_keeps_its_route, 2) {
    Controller *table = table_of(OPENING, MODE_PLAY);
    for (int i = 0; i < 2 + _i; i++) {
        controller_arrow(table, 1);
    }
    click_at(table, "j3");
    click_at(table, "j3");
    assert_has(moves_at_table(table), _i == 0 ? "Orange ne se" : "Orange se ne");
}

TEST(a_rematch_swaps_colours_and_keeps_the_score) {
    Controller *table = table_of("Players: Ada v Bo\n" FACE_TO_FACE, MODE_PLAY);
    type_at(table, "resign|y|rematch");
    assert_has(shown_at(table, ""), "Bo 1, Ada 0");
    type_at(table, "|resign|y");
    assert_has(shown_at(table, ""), "Bo 2, Ada 0");
    type_at(table, "new");
    assert_lacks(shown_at(table, ""), "Ada 0");
}

TEST(opening_a_game_and_adding_a_note_keeps_its_bots) {
    Controller *table =
        table_of("[game]\norange_bot = easy\nblue_bot = hard\n[moves]\n" FACE_TO_FACE, MODE_PLAY);
    type_at(table, "note hm");
    assert_has(log_text(table->game), "orange_bot = easy\nblue_bot = hard\n");
    type_at(table, "ne ne");
    assert_has(log_text(table->game), "format = 4\nblue_bot = hard\n");
}

TEST(people_count_in_turns) {
    Controller *table = table_of("[board]\nshrink = 3\n[moves]\n" OPENING, MODE_PLAY);
    assert_has(shown_at(table, ""), "turn 1\n");
    assert_has(shown_at(table, ""), "The ring closes in 3 turns");
    type_at(table, "nw nw");
    assert_has(shown_at(table, ""), "The ring closes in 3 turns");
    type_at(table, "se se|ne ne|sw sw");
    assert_has(shown_at(table, ""), "turn 3\n");
    assert_has(shown_at(table, ""), "The ring closes this turn");
}

static const char *const commands[] = {"",
                                       "1",
                                       "2",
                                       "3",
                                       "undo",
                                       "undo 3",
                                       "redo",
                                       "draw",
                                       "resign",
                                       "forfeit",
                                       "y",
                                       "y",
                                       "n",
                                       "swap",
                                       "choose blue",
                                       "note x",
                                       "note #  3. Blue",
                                       "note (ne ne) {a",
                                       "# own line",
                                       "note expect rain",
                                       "replay",
                                       "play",
                                       "back",
                                       "back 2",
                                       "next",
                                       "end",
                                       "promote",
                                       "delete",
                                       "variation",
                                       "main",
                                       "bot random",
                                       "bot off",
                                       "rematch",
                                       "Orange: Zoë",
                                       "expect length blue 3"};

TEST_EACH(after_any_commands_in_any_variant_the_log_reads_back_the_same, 6) {
    Rng rng = rng_stream(22, (uint64_t)_i);
    for (int round = 0; round < 12; round++) {
        Rules *rules = random_rules(&rng, 9);
        Controller *table = table_of(round % 4 == 0 ? "Variant: coil" : "", MODE_PLAY);
        if (round % 4 == 0) {
            rules_free(rules);
        } else {
            cursor_change_start(table->game, rules, rng_next(&rng));
        }
        type_at(table, "new");
        for (int step = 0; step < 60; step++) {
            const Game *game = controller_position(table);
            const bool moves =
                !game_over(game) && !controller_is_asking(table) && rng_below(&rng, 5) < 2;
            type_at(table,
                    moves ? move_text(&game_rules(game)->board, game_random_move(game, &rng)).text
                          : commands[rng_below(&rng, COUNT_OF(commands))]);
            table->playing.paused |= !controller_has_person(table);
            if (step % 4 == 3) {
                const char *saved = log_text(table->game);
                Cursor *read = log_from_text(saved);
                require(read, "%s in:\n%s", read_log(saved).messages, saved);
                require(strcmp(log_text(read), saved) == 0 &&
                            record_kinship(read->record, table->game->record) == KIN_SAME,
                        "changed:\n%s\nto:\n%s", saved, log_text(read));
                cursor_free(read);
            }
        }
    }
}

TEST(a_draw_that_was_noted_and_taken_back_reads_back) {
    Controller *table = table_of("", MODE_PLAY);
    paste_at(table, "h3 g2 f1|d9 e10 f11|nw nw|draw|note x|undo|resign");
    assert_has(moves_at_table(table), "resign\n(\n  4. Blue   draw   # x\n)");
    ck_assert_str_eq(log_text(read_log(log_text(table->game)).log.cursor), log_text(table->game));
}
