#include "support/program.h"
#include "support/terminal.h"
#include "support/test.h"

#include <signal.h>
#include <stdlib.h>

#define CTRL_C "\003"
#define CTRL_D "\004"

/* Orange is to move with the heads on f5 and f7, and "ne nw" crashes. */
static Terminal *face_to_face(const char *options) {
    write_file("start.slither", OPENING_MOVES "nw nw\nse se\n");
    Terminal *terminal = terminal_open(text_of("exec slither --scroll start.slither %s", options));
    terminal_expect(terminal, "Orange> ");
    return terminal;
}

TEST(two_people_play_from_placing_to_a_named_winner) {
    Terminal *terminal = terminal_open("slither --scroll --names Ada,Bo");
    assert_has(terminal_expect(terminal, "Ada> "), "with a segment on row 1");
    assert_has(terminal_type(terminal, "h3 g2 f1", "Bo> "), "row 11");
    terminal_type(terminal, "d9 e10 f11", "Ada> ");
    assert_has(terminal_type(terminal, "nw nw", "Bo> "), "Ada moved to f5 and grew by 2");
    terminal_type(terminal, "se se", "Ada> ");
    assert_has(terminal_type(terminal, "ne nw", "[y/N] "), "crashes into Bo at f7");
    terminal_type(terminal, "", "Ada> ");
    terminal_type(terminal, "ne nw", "[y/N] ");
    assert_has(terminal_type(terminal, "y", "game over> "), "Bo wins: Ada touched");
    terminal_type(terminal, "quit", "slither replay ");
    ck_assert_int_eq(terminal_status(terminal), 0);
}

TEST(a_scrolling_board_fits_the_window_and_a_taller_one_has_links) {
    Terminal *terminal = face_to_face("--color never");
    const char *screen = terminal_type(terminal, "board", "Orange> ");
    ck_assert_int_lt(count_of(screen, "\n"), 24);
    assert_has(screen, "↖O");
    terminal_resize(terminal, 100, 40);
    terminal_type(terminal, "board", "╲");
}

static const char *const plain_terminals[] = {"TERM=dumb", "LC_ALL=C NO_COLOR=1"};

TEST_EACH(a_plain_terminal_gets_plain_ascii, COUNT_OF(plain_terminals)) {
    Terminal *terminal = terminal_open(
        text_of("%s slither --scroll --set setup.orange=b1 --set setup.blue=d11,c10,b11",
                plain_terminals[_i]));
    const char *screen = terminal_expect(terminal, "Orange> ");
    assert_has(screen, "(O)");
    assert_has(screen, "B\\");
    for (; *screen; screen++) {
        require((*screen & 0x80) == 0, "not ASCII: %s", screen);
    }
    assert_lacks(buffer_text(&terminal->raw), "\033[0;");
}

TEST(moves_lists_each_with_its_end_and_marks_the_board) {
    Terminal *terminal = face_to_face("--color never");
    const char *screen = terminal_type(terminal, "moves", "Orange> ");
    assert_has(screen, "1  ne ne         moves to h7\n");
    assert_has(screen, "2  ne se         moves to h5\n");
    assert_has(screen, "   ne nw, nw ne  crashes into Blue at f7, and loses");
    assert_has(screen, "dash sw       dashes to b1, pays 1 (length 4)");
    assert_has(screen, "[1]");
    terminal_type(terminal, "99", "No move has that number");
    terminal_type(terminal, "1", "Orange moved to h7");
}

TEST(tab_completes_commands_moves_and_file_names) {
    Terminal *terminal = face_to_face("");
    terminal_type(terminal, "hist\t", "Orange place");
    terminal_type(terminal, "help resi\t", "give the game up");
    terminal_type(terminal, "dash s\t", "dashed to b1");
    terminal_type(terminal, "load star\t", "Blue moved to f7");
}

TEST(ctrl_c_clears_the_line_and_ctrl_d_leaves) {
    Terminal *terminal = face_to_face("");
    terminal_send(terminal, "resi");
    terminal_expect(terminal, "resi");
    terminal_send(terminal, CTRL_C);
    terminal_expect(terminal, "Orange> ");
    terminal_type(terminal, "ne ne", "Blue> ");
    terminal_send(terminal, CTRL_D);
    ck_assert_int_eq(terminal_status(terminal), 0);
    ck_assert(terminal_is_sane(terminal));
}

TEST(a_paste_is_played_up_to_its_first_mistake) {
    Terminal *terminal = terminal_open("slither --scroll --log g.slither");
    terminal_expect(terminal, "Orange> ");
    terminal_type(terminal,
                  "\033[200~1. Orange h3 g2 f1\r\rd9 e10 f11 # mine\rdash ne\rne ne\r\033[201~",
                  "was not played");
    ck_assert_int_eq(plies_in("g.slither"), 2);
    assert_has(read_file("g.slither"), "f11   # mine");
}

TEST(input_history_lasts_between_runs) {
    Terminal *first = face_to_face("");
    terminal_type(first, "help quit", "Orange> ");
    terminal_send(first, CTRL_D);
    ck_assert_int_eq(terminal_status(first), 0);
    terminal_type(face_to_face(""), "\020", "Ctrl-D does the same");
}

TEST(ctrl_c_stops_a_bots_thinking_and_pauses_a_game_of_bots) {
    Terminal *terminal =
        terminal_open("exec slither --scroll --orange search:500000000 --blue search:500000000");
    terminal_expect(terminal, "Thinking");
    terminal_send(terminal, CTRL_C);
    assert_has(terminal_expect(terminal, "> "), "Paused");
    terminal_type(terminal, "", "Thinking");
}

TEST(a_playtest_shows_progress_and_reports_what_finished_after_ctrl_c) {
    Terminal *terminal = terminal_open("exec slither playtest duel --games 10000000");
    terminal_expect(terminal, "games; Ctrl-C reports now");
    terminal_send(terminal, CTRL_C);
    assert_has(terminal_expect(terminal, "Orange scores"), "interrupted");
    ck_assert_int_eq(terminal_status(terminal), 128 + SIGINT);
}

static const char *const half_typed[][2] = {
    {"\022res", "resign"}, /* a search */
    {"\020", "resign"},    /* the line before */
    {"\0333", "(arg: 3)"}, /* a count */
};

TEST_EACH(ctrl_c_leaves_whatever_readline_was_doing, COUNT_OF(half_typed)) {
    output_of("mkdir -p state/slither && printf 'help undo\\nresign\\n' > state/slither/history");
    Terminal *terminal = face_to_face("");
    terminal_send(terminal, half_typed[_i][0]);
    terminal_expect(terminal, half_typed[_i][1]);
    terminal_send(terminal, CTRL_C);
    terminal_expect(terminal, "\nOrange> ");
    terminal_send(terminal, "\020");
    terminal_expect(terminal, "resign");
    terminal_type(terminal, "\025ne ne", "Orange moved to h7");
}

TEST(ctrl_c_goes_back_to_vis_insert_mode) {
    write_file("inputrc", "set editing-mode vi\nset show-mode-in-prompt on\n");
    setenv("INPUTRC", "inputrc", 1);
    Terminal *terminal = face_to_face("");
    terminal_send(terminal, "x\033");
    terminal_expect(terminal, "cmd");
    terminal_send(terminal, CTRL_C);
    terminal_expect(terminal, "(ins)");
    terminal_type(terminal, "ne ne", "Orange moved to h7");
}

static const char *const pastes[] = {
    "\rh3 g2 f1\r\rd9 e10 f11\rnw nq\rse se\rresign\r",
    "h3 g2 f1\r\nd9 e10 f11\r\nnw nq\r\nse se\r\nresign\r\n",
    "New game\nNo\tPlayer\tMove\n1\tAl\th3 g2 f1\n2\tBo\td9 e10 f11\n3\tAl\tnw nq\n4\tBo\tse se\n",
};

TEST_EACH(a_paste_without_brackets_takes_no_offer_and_stops_at_a_mistake, COUNT_OF(pastes)) {
    Terminal *terminal = terminal_open("slither --scroll --log g.slither");
    terminal_expect(terminal, "Orange> ");
    terminal_send(terminal, pastes[_i]);
    terminal_expect(terminal, "was not played");
    terminal_expect(terminal, "> ");
    assert_has(read_file("g.slither"), "1. Orange place h3 g2 f1\n2. Blue   place d9 e10 f11\n");
    ck_assert_int_eq(plies_in("g.slither"), 2);
}

TEST(tab_completes_a_name_with_blanks) {
    Terminal *terminal = face_to_face("");
    output_of("mkdir 'old games' && echo 'h3 g2 f1' > 'old games/club night.slither'");
    terminal_type(terminal, "load old g\tclub \t", "Blue> ");
    terminal_type(terminal, "load \"star\t", "Orange> ");
    terminal_type(terminal, "load ~/old\t\t", "Blue> ");
}

TEST(ctrl_z_at_the_prompt_restores_the_terminal_and_keeps_the_line) {
    Terminal *terminal =
        terminal_open("set -m; slither --scroll --rules mini; echo stopped; read line; fg");
    terminal_expect(terminal, "Orange> ");
    terminal_send(terminal, "ne n");
    terminal_expect(terminal, "ne n");
    terminal_send(terminal, "\032");
    terminal_expect(terminal, "stopped");
    ck_assert(terminal_is_sane(terminal));
    terminal_type(terminal, "", "Orange> ne n");
    terminal_type(terminal, "e", "Orange moved to f3");
}

TEST(long_work_shows_how_far_it_has_got) {
    terminal_expect(terminal_open("exec slither perft 30"), "0/54 first moves");
}

TEST(a_table_with_tabs_may_be_pasted_in_brackets) {
    Terminal *terminal = terminal_open("slither --scroll --log g.slither");
    terminal_expect(terminal, "Orange> ");
    terminal_type(terminal,
                  "\033[200~No\tOrange\tBlue\r1\th3 g2 f1\td9 e10 f11\r2\tnw nw\tse se\r\033[201~",
                  "Blue moved to f7");
    ck_assert_int_eq(plies_in("g.slither"), 4);
}
