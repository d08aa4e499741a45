#include "support/program.h"
#include "support/screen.h"
#include "support/test.h"

#include <signal.h>

#define LEFT "\033[D"
#define RIGHT "\033[C"
#define PAGE_UP "\033[5~"
#define FACE_TO_FACE OPENING_MOVES "nw nw\nse se\n"
#define BUTTONS "help   quit"

enum { GROUND = -1, ORANGE_BODY = 208, ORANGE_HEAD = 214, PALE_ORANGE = 223, BADGE = 240 };

static Terminal *play(const char *log, const char *options) {
    write_file("g.slither", log);
    Terminal *terminal =
        terminal_open(text_of("exec slither g.slither --log g.slither %s", options));
    screen_await(terminal, BUTTONS);
    return terminal;
}

static void click_space(Terminal *terminal, const char *name, const char *then) {
    screen_click(terminal, screen_space(terminal, name));
    screen_await(terminal, then);
}

static void click_text(Terminal *terminal, const char *text, const char *then) {
    screen_await(terminal, text);
    screen_click(terminal, screen_find(terminal, text));
    screen_await(terminal, then);
}

static void assert_restored(const Terminal *terminal) {
    ck_assert(terminal_is_sane(terminal));
    ck_assert(!screen_has_mouse(terminal));
    assert_lacks(screen_text(terminal), BUTTONS);
}

TEST(the_first_screen_names_the_game_the_computer_and_the_variants) {
    Terminal *terminal = terminal_open("slither");
    const char *screen = screen_await(terminal, "Orange>");
    assert_has(screen, "Classic");
    assert_has(screen, "bot easy plays the computer");
    assert_has(screen, "new chase is our best variant");
    screen_after(terminal, "new coil\r", "Coil");
    screen_after(terminal, "bot easy\r", "Easy");
    screen_after(terminal, "new nonesuch\r", "No game was started");
    terminal_send(terminal, "quit\r");
    ck_assert_int_eq(terminal_status(terminal), 0);
    assert_has(output_of("slither games"), "No game has been saved");
}

static const Cell sizes[] = {{80, 24}, {120, 45}};

TEST_EACH(a_game_is_played_by_mouse_alone, COUNT_OF(sizes)) {
    Terminal *terminal = terminal_open("read line; slither --log g.slither");
    terminal_resize(terminal, sizes[_i].x, sizes[_i].y);
    screen_after(terminal, "\r", "Orange>");
    click_space(terminal, "f11", "No snake can be placed");
    click_space(terminal, "h3", "a way to choose");
    screen_click(terminal, screen_space(terminal, "g2"));
    click_space(terminal, "f1", "Blue>");
    click_space(terminal, "d9", "a way to choose");
    screen_click(terminal, screen_space(terminal, "e10"));
    click_space(terminal, "f11", "Orange>");
    click_space(terminal, "f5", "Blue>");
    click_space(terminal, "f7", "Orange>");
    click_space(terminal, "f7", "[y/N]");
    click_text(terminal, "yes", "Blue wins");
    click_text(terminal, "quit", "slither replay 1");
    ck_assert_int_eq(terminal_status(terminal), 0);
    assert_has(
        read_file("g.slither"),
        "1. Orange place h3 g2 f1\n2. Blue   place d9 e10 f11\n3. Orange nw nw\n4. Blue   se se\n");
    assert_restored(terminal);
    assert_has(screen_text(terminal), "Blue wins");
}

TEST(what_is_pointed_at_or_half_typed_is_previewed_and_not_played) {
    Terminal *terminal = play(OPENING_MOVES, "");
    const Cell end = screen_space(terminal, "f5");
    screen_hover(terminal, end);
    screen_await(terminal, "Orange moves to f5, grows by 2");
    ck_assert_int_eq(screen_background(terminal, end), ORANGE_HEAD);
    screen_after(terminal, "ne", "3 moves begin so");
    ck_assert_int_eq(screen_background(terminal, end), BADGE);
    screen_after(terminal, " ne", "moves to j5");
    ck_assert_int_eq(plies_in("g.slither"), 2);
}

TEST(arrows_go_through_the_moves_on_an_empty_line_and_edit_any_other) {
    Terminal *terminal = play(OPENING_MOVES, "");
    screen_after(terminal, RIGHT, "moves to j5");
    screen_after(terminal, RIGHT RIGHT LEFT "\r", "Blue>");
    screen_after(terminal, "s se" LEFT LEFT LEFT "e\r", "Blue moved to f7");
    assert_has(read_file("g.slither"), "3. Orange ne se");
}

TEST(a_losing_move_has_no_badge_and_pointing_at_it_says_why) {
    Terminal *terminal = play(FACE_TO_FACE "ne ne\n", "");
    const Cell body = screen_space(terminal, "f5");
    ck_assert_int_eq(screen_background(terminal, body), ORANGE_BODY);
    ck_assert_int_eq(screen_background(terminal, screen_space(terminal, "k2")), GROUND);
    screen_hover(terminal, body);
    screen_await(terminal, "crashes into Orange");
}

TEST(only_what_can_be_bitten_is_pale_and_a_stack_shows_its_count) {
    Terminal *terminal = play("Variant: chase\n" OPENING_MOVES "nw nw\n", "--force");
    ck_assert_int_eq(screen_background(terminal, screen_space(terminal, "g4")), ORANGE_BODY);
    ck_assert_int_eq(screen_background(terminal, screen_space(terminal, "h3")), PALE_ORANGE);
    ck_assert_int_eq(screen_find(terminal, "×2").y, screen_space(terminal, "g2").y);
}

TEST(a_click_keeps_a_half_typed_line) {
    Terminal *terminal = play(OPENING_MOVES, "");
    screen_after(terminal, "note h", "> note h");
    click_space(terminal, "j5", "Blue> note h");
}

TEST(threats_mark_where_the_other_head_can_go) {
    Terminal *terminal = play(OPENING_MOVES, "");
    assert_lacks(screen_text(terminal), "~");
    assert_has(screen_after(terminal, "threats\r", "~"), " 7      ~·~     ~·~");
}

TEST(the_key_says_what_happens_on_a_marked_space) {
    const char *screen = screen_text(play(
        "[move]\nsteps when on c6 = 1\n[growth]\nspaces = i6:-2\n[moves]\n" OPENING_MOVES, ""));
    assert_has(screen, " 6   ·       ≈       ·       ·      -2");
    assert_has(output_of("slither show g.slither"), "from here, a move is 1 step");
}

TEST(a_review_fits_80_by_24_and_its_move_can_be_tried_again) {
    Terminal *terminal = play(FACE_TO_FACE "ne nw\n", "");
    const char *screen = screen_after(terminal, "review\r", "The game turned here");
    assert_has(screen, "the move played");
    assert_has(screen, "the better move");
    assert_has(screen, "chance");
    assert_has(screen, "%.");
    screen_after(terminal, "ne nw\r", "Enter tries again");
}

TEST(a_hint_is_drawn_and_enter_plays_it) {
    Terminal *terminal = play("Variant: mini\n", "");
    screen_after(terminal, "hint\r", "Try ne ne");
    screen_after(terminal, "\r", "Orange moved to f3");
}

TEST(long_output_is_shown_a_page_at_a_time) {
    Terminal *terminal = play(OPENING_MOVES, "");
    screen_after(terminal, "help\r", "Enter shows more");
    assert_lacks(screen_after(terminal, "\r", "quit "), "To place");
    screen_after(terminal, PAGE_UP, "To place");
    screen_after(terminal, "history\r", "Enter closes");
    screen_after(terminal, "\r", "Orange to move");
    screen_after(terminal, "n\t\t", "ne ne, ne nw");
    ck_assert_int_eq(plies_in("g.slither"), 2);
}

TEST(a_move_clears_nothing_and_a_key_rewrites_no_row_that_stays) {
    Terminal *terminal = play(OPENING_MOVES, "");
    const int before = terminal->raw.length;
    screen_after(terminal, "ne ne", "moves to j5");
    assert_lacks(buffer_text(&terminal->raw) + before, "Classic");
    screen_after(terminal, "\r", "Blue>");
    assert_lacks(buffer_text(&terminal->raw) + before, "\033[J");
}

TEST(a_window_that_is_too_small_scrolls_until_it_grows_again) {
    Terminal *terminal = play(OPENING_MOVES, "");
    screen_after(terminal, "ne n", "Orange> ne n");
    terminal_resize(terminal, 40, 12);
    terminal_expect(terminal, "shows your choices");
    assert_lacks(screen_await(terminal, "Orange> ne n"), BUTTONS);
    ck_assert(!screen_has_mouse(terminal));
    terminal_resize(terminal, 120, 45);
    screen_await(terminal, "Orange> ne n\nType");
    ck_assert_int_gt(screen_space(terminal, "k1").x, 60);
    screen_after(terminal, "e\r", "Orange moved to j5");
}

static const int endings[] = {SIGTERM, SIGHUP, SIGQUIT};

TEST_EACH(a_signal_to_end_restores_the_terminal_and_shows_the_way_back, COUNT_OF(endings)) {
    Terminal *terminal = play(OPENING_MOVES, "");
    kill(terminal->child, endings[_i]);
    ck_assert_int_eq(terminal_status(terminal), 128 + endings[_i]);
    assert_restored(terminal);
    assert_has(screen_text(terminal), "slither play 1");
}

static const char *const waits[][3] = {{"", "Orange>", "Orange>"},
                                       {"--orange search:500000000", "Thinking", "Still thinking"}};

TEST_EACH(ctrl_z_gives_the_terminal_back_and_fg_takes_it_again, COUNT_OF(waits)) {
    Terminal *terminal = terminal_open(
        text_of("echo before; set -m; slither %s; echo stopped; read line; fg", waits[_i][0]));
    screen_await(terminal, waits[_i][1]);
    assert_has(screen_after(terminal, "\032", "stopped"), "before");
    assert_restored(terminal);
    screen_after(terminal, "\r", waits[_i][2]);
    terminal_send(terminal, "\003");
    assert_lacks(screen_await(terminal, ">\n"), "stopped");
}

TEST(the_mouse_is_left_alone_when_asked) {
    ck_assert(!screen_has_mouse(play(OPENING_MOVES, "--no-mouse")));
}

TEST(a_text_board_stays_in_place_and_takes_clicks_too) {
    Terminal *terminal = play(OPENING_MOVES, "--ascii --color never");
    assert_lacks(screen_text(terminal), "▄");
    click_space(terminal, "j5", "Orange moved to j5");
}

TEST(a_text_mark_hides_no_body_or_worth) {
    const char *screen = screen_text(play(FACE_TO_FACE, "--ascii --color never"));
    assert_has(screen, "[9]+1");
    assert_has(screen, "(B)");
}

TEST(arrows_step_through_a_replay_and_its_notes_show) {
    write_file("g.slither", OPENING_MOVES "nw nw # to the centre\nse se\n");
    Terminal *terminal = terminal_open("slither replay g.slither");
    screen_await(terminal, "replay>");
    screen_after(terminal, "\033[F", "Blue moved");
    assert_has(screen_after(terminal, LEFT, "Orange moved"), "# to the centre");
    assert_lacks(screen_after(terminal, RIGHT, "Blue moved"), "to the centre");
    click_text(terminal, "back", "Orange moved");
}

TEST(a_warning_from_before_the_first_screen_is_on_it) {
    assert_has(screen_text(play(OPENING_MOVES "nw nw; se se\n", "--force")), "warning");
}

TEST(under_the_pie_rule_one_places_the_other_chooses_and_names_follow) {
    Terminal *terminal = play("[setup]\nswap = yes\n[moves]\n", "--names Ada,Bo --force");
    screen_await(terminal, "Ada places both snakes");
    screen_after(terminal, "h3 g2 f1\r", "Now Blue's");
    screen_after(terminal, "d9 e10 f11\r", "Bo to choose");
    screen_after(terminal, "nw nw\r", "First \"choose orange\"");
    click_text(terminal, "choose orange   choose", "Bo to move");
    assert_has(read_file("g.slither"), "orange = Bo\nblue = Ada\n");
    screen_after(terminal, "undo\r", "Ada to place");
    assert_lacks(read_file("g.slither"), "choose");
}

TEST(a_ring_that_is_about_to_close_is_shown) {
    const char *screen = screen_after(play("[board]\nshrink = 2\n[moves]\n" OPENING_MOVES, ""),
                                      "key\r", "about to close");
    assert_has(screen, "The ring closes in 2 turns");
    write_file("h.slither", "[board]\nshrink = 2\n[moves]\n" OPENING_MOVES);
    assert_has(output_of("slither show h.slither"), "+1x");
}

TEST(a_click_in_the_smallest_window_does_no_harm) {
    Terminal *terminal = play(OPENING_MOVES, "");
    terminal_resize(terminal, 2, 1);
    terminal_expect(terminal, "choices");
    terminal_send(terminal, "\033[<0;1;1M\033[<0;1;1mne ne\rquit\r");
    ck_assert_int_eq(terminal_status(terminal), 0);
    ck_assert_int_eq(plies_in("g.slither"), 3);
}

TEST(keys_wait_unseen_while_the_program_thinks) {
    Terminal *terminal = play(OPENING_MOVES, "--blue search:500000000");
    screen_after(terminal, "ne ne\r", "Thinking");
    ck_assert(!terminal_is_sane(terminal));
}

static const char *const jobs[][2] = {{"", "Orange>"},
                                      {"--scroll", "Orange>"},
                                      {"--orange search:500000000", "Thinking"},
                                      {"arcade", "quit"}};

TEST_EACH(a_stopped_game_leaves_the_terminal_alone_in_the_background_and_can_be_killed,
          COUNT_OF(jobs)) {
    Terminal *terminal = terminal_open(text_of(
        "exec bash -c 'set -m; slither %s; bg; until jobs | grep -q Stopped; do :; done; "
        "pid=$(jobs -p); "
        "kill %%1; while kill -0 $pid 2>&-; do jobs >/dev/null; done; echo gone; read line'",
        jobs[_i][0]));
    terminal_expect(terminal, jobs[_i][1]);
    terminal_send(terminal, "\032");
    terminal_expect(terminal, "gone");
    ck_assert(terminal_is_sane(terminal) && !screen_has_mouse(terminal));
    assert_has(screen_text(terminal), "Stopped");
}
