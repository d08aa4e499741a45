#include "support/program.h"
#include "support/terminal.h"
#include "support/test.h"

#include <signal.h>

#define SAVED "state/slither/games/*.slither"

static Terminal *mini_game(const char *options) {
    Terminal *terminal = terminal_open(text_of("exec slither --scroll --rules mini %s", options));
    terminal_expect(terminal, "Orange> ");
    return terminal;
}

static void leave(Terminal *terminal) {
    terminal_send(terminal, "quit\r");
    ck_assert_int_eq(terminal_status(terminal), 0);
}

TEST(every_move_is_saved_and_resume_goes_on_in_the_same_file) {
    Terminal *first = mini_game("--blue greedy --seed 1");
    terminal_type(first, "ne nw", "Orange> ");
    ck_assert_int_eq(plies_in(SAVED), 2);
    leave(first);
    assert_has(buffer_text(&first->plain), "slither play 1");

    Terminal *second = terminal_open("slither --scroll --resume");
    assert_has(terminal_expect(second, "Orange> "), "Greedy");
    terminal_type(second, "resign", "[y/N] ");
    terminal_type(second, "y", "game over> ");
    leave(second);
    ck_assert_int_eq(plies_in(SAVED), 3);
    assert_fails("slither --resume", 1, "no unfinished game");
}

TEST(resume_finds_a_game_kept_with_log) {
    Terminal *first = mini_game("--log \"it's mine\"");
    terminal_type(first, "ne nw", "Blue> ");
    leave(first);
    assert_has(buffer_text(&first->plain), "Game 1 is saved");
    terminal_expect(terminal_open("slither --scroll --resume"), "Orange moved to d3");
}

TEST_EACH(kill_9_leaves_a_whole_game_up_to_the_last_move_shown, 6) {
    Terminal *terminal = terminal_open("exec slither --scroll --rules snake --set move.self=cross "
                                       "--orange search:3000 --log g.slither");
    const int shown = 1 + 7 * _i;
    for (int i = 0; i < shown; i++) {
        terminal_expect(terminal, " moved to");
    }
    kill(terminal->child, SIGKILL);
    ck_assert_int_eq(terminal_status(terminal), 128 + SIGKILL);
    ck_assert_int_ge(plies_in("g.slither"), count_of(buffer_text(&terminal->plain), " moved to"));
    ck_assert_str_eq(run("slither check g.slither").err, "");
}

TEST(a_full_disk_is_said_and_the_old_file_stays_whole) {
    const char *old =
        output_of("echo 'ne ne' | slither --rules mini --log g.slither >&2; cat g.slither");
    /* The limit would cut the coverage files short too, so they go elsewhere. */
    Terminal *terminal =
        terminal_open("ulimit -f 1; GCOV_PREFIX=$PWD slither --scroll g.slither --log g.slither");
    assert_has(terminal_expect(terminal, "Blue> "), "cannot save to g.slither: File too large");
    terminal_type(terminal, "se se", "Orange> ");
    terminal_type(terminal, "quit", "not saved. Leave it anyway? [y/N] ");
    terminal_send(terminal, "y\r");
    ck_assert_int_eq(terminal_status(terminal), 1);
    ck_assert_str_eq(read_file("g.slither"), old);
    assert_lacks(output_of("ls -A"), "saving");
}

TEST(a_read_only_folder_is_said_and_saving_resumes_when_it_can) {
    output_of(
        "cp \"$(command -v slither)\" . && mkdir kept && chmod 555 kept && chmod 755 . .. slither");
    Terminal *terminal = terminal_open_unprivileged("./slither --rules mini --log kept/g.slither");
    assert_has(terminal_expect(terminal, "Orange> "), "Permission denied. The game goes on");
    terminal_type(terminal, "ne ne", "Blue> ");
    output_of("chmod 777 kept");
    assert_has(terminal_type(terminal, "se se", "Orange> "), "works again");
    ck_assert_int_eq(plies_in("kept/g.slither"), 2);
}

TEST(two_games_at_once_never_share_a_file) {
    Terminal *first = mini_game("--seed 1");
    Terminal *second = mini_game("--seed 1");
    terminal_type(first, "ne ne", "Blue> ");
    terminal_type(second, "ne nw", "Blue> ");
    ck_assert_int_eq(count_of(output_of("ls " SAVED), "\n"), 2);
    assert_fails("slither --resume", 1, "no unfinished game");

    terminal_type(mini_game("--log g.slither"), "ne ne", "Blue> ");
    assert_fails("slither g.slither --log g.slither", 1, "another game is using that file");
    assert_fails("echo save | slither g.slither", 1, "another game is using that file");
}

TEST(play_leaves_its_log_alone_until_told_to_save) {
    write_file("g.slither", OPENING_MOVES);
    Terminal *terminal = terminal_open("slither --scroll play g.slither");
    terminal_expect(terminal, "Orange> ");
    terminal_type(terminal, "ne ne", "Blue> ");
    ck_assert_str_eq(read_file("g.slither"), OPENING_MOVES);
    assert_has(terminal_type(terminal, "save g.html", "Blue> "), "makes a page");
    assert_fails("cat g.html", 1, "g.html");
    assert_lacks(terminal_type(terminal, "save g.slither", "Blue> "), "[y/N]");
    ck_assert_int_eq(plies_in("g.slither"), 3);
}

TEST(save_and_log_ask_before_they_replace_another_file) {
    write_file("thesis", "mine");
    Terminal *refusing = terminal_open("slither --scroll --log thesis");
    terminal_expect(refusing, "exists. Replace it? [y/N]");
    terminal_send(refusing, "\r");
    ck_assert_int_eq(terminal_status(refusing), 1);

    Terminal *terminal = mini_game("");
    terminal_type(terminal, "save ~/thesis", "[y/N] ");
    terminal_type(terminal, "n", "Orange> ");
    ck_assert_str_eq(read_file("thesis"), "mine");
    terminal_type(terminal, "save \"thesis\"", "[y/N] ");
    terminal_type(terminal, "y", "Saved");
    ck_assert_int_eq(plies_in("thesis"), 0);
}

TEST(a_failed_load_leaves_the_game_as_it_was) {
    write_file("bad.slither", OPENING_MOVES "dash ne\n");
    Terminal *terminal = mini_game("");
    terminal_type(terminal, "ne ne", "Blue> ");
    assert_has(terminal_type(terminal, "load gone.slither", "Blue> "), "the game is as it was");
    terminal_type(terminal, "load /dev/null", "Blue> ");
    terminal_type(terminal, "se se", "Blue moved to f5");
}

TEST(a_new_game_gets_a_new_file) {
    Terminal *terminal = mini_game("--log g.slither");
    terminal_type(terminal, "ne ne", "Blue> ");
    terminal_type(terminal, "new", "Orange> ");
    terminal_type(terminal, "ne nw", "Blue> ");
    assert_has(read_file("g.slither"), "1. Orange ne ne");
    assert_has(output_of("cat " SAVED), "1. Orange ne nw");
}

TEST(a_log_that_did_not_exist_goes_to_the_game_that_saves_first) {
    assert_fails("(echo 'ne ne' | slither --rules mini --log g.slither >&2 && echo 'ne nw') | "
                 "{ read -r move; echo $move; } | slither --rules mini --log g.slither",
                 1, "g.slither");
    assert_has(read_file("g.slither"), "1. Orange ne ne");
    Terminal *terminal = mini_game("--log h.slither");
    output_of("mv g.slither h.slither");
    terminal_type(terminal, "ne nw", "something else has been saved there");
    assert_has(read_file("h.slither"), "1. Orange ne ne");
}

TEST(save_asks_again_if_its_file_has_changed_and_leaving_says_if_it_is_behind) {
    Terminal *terminal = mini_game("");
    terminal_type(terminal, "save mine", "Saved");
    terminal_type(terminal, "ne ne", "Blue> ");
    write_file("mine", OPENING_MOVES);
    terminal_type(terminal, "save", "Replace it? [y/N] ");
    terminal_type(terminal, "n", "Blue> ");
    terminal_type(terminal, "quit", "mine does not have the latest moves");
}

TEST(a_log_under_other_rules_is_not_the_games_own_file) {
    output_of("echo 'ne ne' | slither --rules mini --log g.slither");
    Terminal *terminal = terminal_open("slither --scroll g.slither --set end.hunger=9");
    terminal_expect(terminal, "Blue> ");
    terminal_type(terminal, "save g.slither", "Replace it? [y/N] ");
    assert_fails("slither analyze g.slither --set end.hunger=9 --format log -o g.slither", 1,
                 "is an input");
}

TEST(a_game_against_a_bot_goes_on_against_it) {
    output_of("echo 'ne nw' | slither --rules mini --blue greedy --log g.slither");
    assert_has(terminal_expect(terminal_open("slither --scroll g.slither"), "Orange> "), "Greedy");
    assert_lacks(
        terminal_expect(terminal_open("slither --scroll g.slither --blue human"), "Orange> "),
        "Greedy");
}

TEST(ctrl_c_on_piped_play_still_writes_the_log) {
    Terminal *terminal = terminal_open("mkfifo in; (echo 'ne ne'; sleep 60) > in & exec slither "
                                       "--rules mini --log g.slither < in");
    terminal_expect(terminal, "1. Orange ne ne");
    terminal_send(terminal, "\003");
    ck_assert_int_eq(terminal_status(terminal), 128 + SIGINT);
    ck_assert_int_eq(plies_in("g.slither"), 1);
}

TEST(an_edit_from_outside_is_left_alone_and_the_game_is_saved_elsewhere) {
    Terminal *terminal = mini_game("--log g.slither");
    terminal_type(terminal, "ne ne", "Blue> ");
    const char *edited = output_of("echo '# mine' >> g.slither; cat g.slither");
    assert_has(terminal_type(terminal, "se se", "Orange> "), "this game is now saved in");
    ck_assert_str_eq(read_file("g.slither"), edited);
    ck_assert_int_eq(plies_in(SAVED), 2);
}

TEST(the_state_folder_is_its_owners_alone) {
    output_of("mkdir -p -m 755 state/slither");
    mini_game("");
    assert_has(output_of("ls -ld state/slither"), "drwx------");
}
