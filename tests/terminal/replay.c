#include "support/program.h"
#include "support/terminal.h"
#include "support/test.h"

#include <signal.h>

#define GAME OPENING_MOVES "nw nw # bold\nse se\nne nw\n"

static Terminal *replaying(const char *log) {
    write_file("g.slither", log);
    Terminal *terminal = terminal_open("exec slither --scroll replay g.slither --color never");
    terminal_expect(terminal, "replay> ");
    return terminal;
}

TEST(a_key_stops_auto) {
    Terminal *terminal = replaying(GAME);
    terminal_type(terminal, "auto 60", "(any key stops)");
    terminal_send(terminal, "x");
    terminal_expect(terminal, "replay> ");
}

TEST(a_note_is_saved_with_the_whole_game) {
    Terminal *terminal = replaying(GAME);
    terminal_type(terminal, "turn 1", "replay> ");
    terminal_type(terminal, "note resign? #1", "replay> ");
    ck_assert_str_eq(read_file("g.slither"), GAME);
    terminal_type(terminal, "quit", "Save your notes and variations to g.slither? [Y/n] ");
    terminal_type(terminal, "", "Saved");
    ck_assert_int_eq(terminal_status(terminal), 0);
    assert_has(read_file("g.slither"), "f11   # resign? #1\n");
    ck_assert_int_eq(plies_in("g.slither"), 5);
}

TEST(play_tries_another_line_without_touching_the_file) {
    Terminal *terminal = replaying(GAME);
    terminal_type(terminal, "goto 4", "replay> ");
    terminal_type(terminal, "play", "Orange> ");
    terminal_type(terminal, "ne ne", "Blue> ");
    terminal_type(terminal, "save g.slither", "Replace it? [y/N] ");
    terminal_type(terminal, "n", "Blue> ");
    ck_assert_str_eq(read_file("g.slither"), GAME);
    assert_has(output_of("cat state/slither/games/*"), "5. Orange ne ne");
}

TEST(the_moves_before_a_bad_line_are_offered_and_the_rest_is_not_overwritten) {
    Terminal *terminal = replaying(OPENING_MOVES "dash ne\nse se\n");
    assert_has(buffer_text(&terminal->plain), "g.slither:3:1: error: move 3");
    terminal_type(terminal, "end", "replay> ");
    terminal_type(terminal, "save g.slither", "Replace it? [y/N] ");
}

static Terminal *with_a_note(const char *log) {
    Terminal *terminal = replaying(log);
    terminal_type(terminal, "note precious", "Noted");
    terminal_expect(terminal, "> ");
    return terminal;
}

static const int endings[] = {SIGHUP, SIGTERM, SIGKILL};

TEST_EACH(a_note_outlives_a_signal, COUNT_OF(endings)) {
    Terminal *terminal = with_a_note(GAME);
    kill(terminal->child, endings[_i]);
    ck_assert_int_eq(terminal_status(terminal), 128 + endings[_i]);
    ck_assert(endings[_i] == SIGKILL || terminal_is_sane(terminal));
    assert_has(output_of("cat state/slither/notes/*"), "# precious");
    ck_assert_int_eq(plies_in("state/slither/notes/*"), 5);
    ck_assert_str_eq(read_file("g.slither"), GAME);
}

TEST(saying_no_to_dropping_notes_stays_even_after_ctrl_d) {
    Terminal *terminal = with_a_note(OPENING_MOVES "dash ne\n");
    terminal_send(terminal, "\004");
    terminal_expect(terminal, "Drop them? [y/N] ");
    terminal_type(terminal, "no", "replay> ");
    terminal_type(terminal, "save kept", "Saved");
    assert_has(read_file("kept"), "# precious");
    ck_assert_str_eq(output_of("ls state/slither/notes"), "");
}

TEST(a_save_that_fails_on_the_way_out_stays_and_ctrl_c_calls_the_question_off) {
    Terminal *terminal = with_a_note(GAME);
    output_of("rm g.slither && mkdir g.slither");
    terminal_send(terminal, "\004");
    terminal_expect(terminal, "[Y/n] ");
    assert_has(terminal_type(terminal, "y", "replay> "), "Cannot save");
    terminal_type(terminal, "quit", "[Y/n] ");
    terminal_send(terminal, "\003");
    terminal_expect(terminal, "replay> ");
    terminal_type(terminal, "quit", "[Y/n] ");
    terminal_type(terminal, "n", "A copy with your notes is in");
}
