#include "support/program.h"
#include "support/terminal.h"
#include "support/test.h"

#include <signal.h>
#include <termios.h>

#define RUNS "state/slither/arcade/*.slither"
#define LEAVES_FULL_SCREEN "\033[?1049l"

/* The snake faces east from i9, with growth ahead and no random food. */
static Terminal *arcade(const char *options) {
    Terminal *terminal = terminal_open(text_of("exec slither arcade snake-walls --set food.count=0 "
                                               "--set growth.spaces=k9:3 %s",
                                               options));
    terminal_expect(terminal, "to start");
    return terminal;
}

static void quit(Terminal *terminal) {
    terminal_send(terminal, "q");
    ck_assert_int_eq(terminal_status(terminal), 0);
}

TEST(two_quick_keys_make_a_u_turn_and_repeats_and_reversals_are_dropped) {
    Terminal *terminal = arcade(
        "--speed 5 --set board.size=9x17 --set growth.spaces=a1 --set 'setup.orange=c9 b9 a9'");
    terminal_send(terminal, "\033OAwsad");
    terminal_expect(terminal, "Game over");
    quit(terminal);
    assert_has(output_of("cat " RUNS),
               "[moves]\n1. Orange n\n2. Orange w\n3. Orange w\n4. Orange w\n");
}

TEST(a_run_is_saved_and_its_score_is_kept_for_those_rules_alone) {
    Terminal *terminal = arcade("--speed 60");
    terminal_send(terminal, "d");
    terminal_expect(terminal, "Game over");
    terminal_send(terminal, "r");
    terminal_expect(terminal, "to start");
    quit(terminal);
    assert_has(output_of("slither replay " RUNS), "Game over at length 6");
    assert_has(buffer_text(&arcade("--color never")->plain), "Best 3");
    assert_has(buffer_text(&arcade("--set end.hunger=50")->plain), "Best 0");
}

TEST(the_scores_of_format_1_still_open) {
    output_of(text_of("mkdir -p state/slither && cp '%s' state/slither",
                      in_project("tests/data/format-1/scores.json")));
    assert_has(terminal_expect(terminal_open("slither arcade"), "to start"), "Best 17");
}

TEST(damaged_scores_are_not_overwritten) {
    output_of("mkdir -p state/slither && echo '{oops' > state/slither/scores.json");
    Terminal *terminal = arcade("--speed 60");
    terminal_send(terminal, "d");
    terminal_expect(terminal, "damaged");
    ck_assert_str_eq(read_file("state/slither/scores.json"), "{oops\n");
}

TEST(a_small_window_pauses_and_so_does_p) {
    Terminal *terminal = arcade("--speed 1");
    terminal_send(terminal, "d");
    terminal_expect(terminal, "restarts");
    terminal_resize(terminal, 34, 10);
    terminal_expect(terminal, "too small");
    terminal_resize(terminal, 80, 24);
    terminal_expect(terminal, "goes on");
    terminal_send(terminal, "p");
    terminal_expect(terminal, "restarts");
    terminal_send(terminal, "p");
    terminal_expect(terminal, "goes on");
}

static const int endings[] = {SIGINT, SIGTERM, SIGQUIT};

TEST_EACH(a_signal_restores_the_terminal_and_saves_the_run, COUNT_OF(endings)) {
    Terminal *terminal = arcade("--speed 30 --set board.edges=block");
    terminal_send(terminal, "d");
    terminal_expect(terminal, "3");
    ck_assert(!terminal_is_sane(terminal));
    kill(terminal->child, endings[_i]);
    terminal_expect(terminal, "slither replay");
    ck_assert_int_eq(terminal_status(terminal), 0);
    ck_assert(terminal_is_sane(terminal));
    assert_has(buffer_text(&terminal->raw), LEAVES_FULL_SCREEN);
    ck_assert_int_ge(plies_in(RUNS), 2);
}

TEST(ctrl_c_throws_away_no_key_that_curses_may_be_about_to_read) {
    Terminal *terminal = arcade("");
    struct termios modes;
    ck_assert(tcgetattr(terminal->master, &modes) == 0 && modes.c_lflag & NOFLSH);
    terminal_send(terminal, "\003");
    ck_assert_int_eq(terminal_status(terminal), 0);
    ck_assert(tcgetattr(terminal->master, &modes) == 0 && !(modes.c_lflag & NOFLSH));
}

TEST(ctrl_z_restores_the_terminal_and_the_game_comes_back_paused) {
    Terminal *terminal =
        terminal_open("set -m; slither arcade --speed 1; echo stopped; read line; fg");
    terminal_expect(terminal, "to start");
    terminal_send(terminal, "d");
    terminal_expect(terminal, "restarts");
    terminal_send(terminal, "\032");
    terminal_expect(terminal, "stopped");
    ck_assert(terminal_is_sane(terminal));
    terminal_type(terminal, "", "goes on");
}

TEST(the_arcade_says_what_it_needs) {
    assert_fails("slither arcade duel", 1, "one player and one step");
    assert_fails("slither arcade", 1, "full-screen terminal");
    /* ncurses leaks when newterm fails. */
    terminal_expect(terminal_open("ASAN_OPTIONS=detect_leaks=0 TERM=xyzzy slither arcade"),
                    "TERM is unknown");
}
