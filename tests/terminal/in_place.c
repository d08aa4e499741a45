#include "support/program.h"
#include "support/screen.h"
#include "support/test.h"

#include <signal.h>

#define LEFT "\033[D"
#define RIGHT "\033[C"
#define PAGE_UP "\033[5~"
#define FACE_TO_FACE OPENING_MOVES "nw nw\nse se\n"
#define BUTTONS "[quit]"

enum { ORANGE_BODY = 208, ORANGE_GHOST = 230, GROWTH = 22, SPENT_GROWTH = 241, THREAT = 90 };

static Terminal *play(const char *log, const char *options) {
    write_file("g.slither", log);
    Terminal *terminal =
        terminal_open(text_of("exec slither g.slither --log g.slither %s", options));
    screen_await(terminal, ">\n[");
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
    assert_has(screen, "S L I T H E R");
    assert_has(screen, "\"bot easy\" plays the computer.");
    assert_has(screen, "\"new coil\" starts our best variant.");
    assert_has(screen_after(terminal, "new coil\r", "first player>"), "[new classic]");
    screen_after(terminal, "bot easy\r", "Blue (easy)");
    screen_after(terminal, "new nonesuch\r", "No game was started");
}

static const Cell sizes[] = {{80, 24}, {120, 45}};

TEST_EACH(a_game_is_played_by_mouse_alone, COUNT_OF(sizes)) {
    Terminal *terminal = terminal_open("read line; slither --log g.slither");
    terminal_resize(terminal, sizes[_i].x, sizes[_i].y);
    screen_after(terminal, "\r", "Orange>");
    click_space(terminal, "f11", "No snake can be placed with its head on f11");
    click_space(terminal, "h3", "place h3");
    click_space(terminal, "g2", "place h3 g2");
    click_space(terminal, "f1", "Blue>");
    click_space(terminal, "d9", "place d9");
    click_space(terminal, "e10", "place d9 e10");
    click_space(terminal, "f11", "Orange>");
    click_space(terminal, "f5", "Blue>");
    click_space(terminal, "f7", "Orange>");
    click_space(terminal, "f7", "[y/N]");
    click_text(terminal, "[yes]", "Blue wins");
    click_text(terminal, BUTTONS, "slither replay 1");
    ck_assert_int_eq(terminal_status(terminal), 0);
    assert_has(
        read_file("g.slither"),
        "1. Orange place h3 g2 f1\n2. Blue   place d9 e10 f11\n3. Orange nw nw\n4. Blue   se se\n");
    assert_restored(terminal);
    assert_has(screen_text(terminal), "Blue wins");
}

TEST(where_the_route_matters_a_step_on_the_way_decides) {
    Terminal *terminal = play(OPENING_MOVES, "");
    click_space(terminal, "h5", "The route matters");
    click_space(terminal, "g4", "Blue>");
    assert_has(read_file("g.slither"), "3. Orange nw ne");
}

TEST_EACH(a_click_on_the_end_of_the_move_that_is_shown_keeps_its_route, 2) {
    Terminal *terminal = play(OPENING_MOVES, "");
    const char *route = _i == 0 ? "ne se" : "se ne";
    screen_after(terminal, _i == 0 ? RIGHT RIGHT : RIGHT RIGHT RIGHT, text_of("%s moves", route));
    click_space(terminal, "j3", "The route matters");
    click_space(terminal, "j3", "Blue>");
    assert_has(read_file("g.slither"), text_of("3. Orange %s", route));
}

TEST(what_is_pointed_at_or_half_typed_is_previewed_and_not_played) {
    Terminal *terminal = play(OPENING_MOVES, "");
    const Cell end = screen_space(terminal, "f5");
    screen_hover(terminal, end);
    screen_await(terminal, "nw nw moves to f5, grows by 2");
    ck_assert_int_eq(screen_background(terminal, end), ORANGE_GHOST);
    screen_after(terminal, "ne", "3 moves begin so");
    ck_assert_int_eq(screen_background(terminal, end), GROWTH);
    screen_after(terminal, " ne", "ne ne moves to j5");
    ck_assert_int_eq(plies_in("g.slither"), 2);
}

TEST(arrows_go_through_the_moves_on_an_empty_line_and_edit_any_other) {
    Terminal *terminal = play(OPENING_MOVES, "");
    screen_after(terminal, RIGHT, "ne ne moves to j5");
    screen_after(terminal, RIGHT RIGHT LEFT "\r", "Blue>");
    screen_after(terminal, "s se" LEFT LEFT LEFT "e\r", "4. Blue   se se");
    assert_has(read_file("g.slither"), "3. Orange ne se");
}

TEST(a_mark_that_two_routes_end_on_plays_one_of_them) {
    Terminal *terminal = play("f3 e2 f1\nd9 e10 f11\n", "");
    const Cell centre = screen_space(terminal, "f5");
    const Cell mark = screen_find(terminal, "[3]");
    ck_assert(mark.x + 1 == centre.x && mark.y == centre.y);
    assert_has(screen_after(terminal, "3\r", "Blue>"), "length 5");
}

TEST(a_trapped_player_need_only_press_enter) {
    Terminal *terminal = play(
        "[board]\ngrid = square\n[setup]\norange = h11 g11\nblue = k11 k10\n[moves]\ne e\n", "");
    screen_after(terminal, "board\r", "Blue has no safe move");
    screen_after(terminal, "\r", "Orange wins");
}

TEST(a_growth_space_shows_beneath_a_snake) {
    Terminal *terminal = play(FACE_TO_FACE "sw sw\nne ne\n", "");
    terminal_resize(terminal, 140, 60);
    screen_after(terminal, "sw sw", "sw sw moves");
    const Cell centre = screen_space(terminal, "f5");
    ck_assert_int_eq(screen_background(terminal, screen_space(terminal, "e4")), ORANGE_BODY);
    ck_assert_int_eq(screen_background(terminal, (Cell){centre.x - 5, centre.y}), SPENT_GROWTH);
}

TEST(threats_shade_where_the_other_head_can_go) {
    Terminal *terminal = play(OPENING_MOVES, "");
    const Cell near = screen_space(terminal, "b7");
    ck_assert_int_ne(screen_background(terminal, near), THREAT);
    screen_after(terminal, "threats\r", "Shaded");
    ck_assert_int_eq(screen_background(terminal, near), THREAT);
    ck_assert_int_ne(screen_background(terminal, screen_space(terminal, "j7")), THREAT);
}

TEST(the_tutor_asks_before_a_forced_loss_only_when_it_is_on) {
    Terminal *terminal = play("Variant: mini\n", "--tutor");
    screen_after(terminal, "ne se", "loses");
    assert_has(screen_after(terminal, "\r", "[y/N]"),
               "loses by force, and another move would not: Blue");
    screen_after(terminal, "\r", "Not played");
    screen_after(terminal, "tutor off\r", "The tutor is off");
    assert_lacks(screen_after(terminal, "ne se\r", "Blue>"), "[y/N]");
    screen_after(terminal, "moves\r", "wins by force");
}

TEST(a_hint_is_drawn_and_enter_plays_it) {
    Terminal *terminal = play("Variant: mini\n", "");
    screen_after(terminal, "hint\r", "\nne ne moves to");
    screen_after(terminal, "\r", "1. Orange ne ne");
}

TEST(long_output_is_a_page_beside_the_board) {
    Terminal *terminal = play(OPENING_MOVES, "");
    const Cell mark = screen_find(terminal, "[3]");
    screen_after(terminal, "help\r", "Enter: more");
    ck_assert_int_eq(screen_find(terminal, "[3]").y, mark.y);
    assert_lacks(screen_after(terminal, "\r", "analyze:"), "To place");
    screen_after(terminal, PAGE_UP, "To place");
    screen_after(terminal, "history\r", "Enter: close");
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

TEST(a_rematch_swaps_colours_and_keeps_the_score) {
    Terminal *terminal = play(FACE_TO_FACE, "--names Ada,Bo --blue easy");
    screen_after(terminal, "resign\r", "wins");
    assert_has(screen_after(terminal, "rematch\r", "Blue>"), "Score: Bo 1, Ada 0");
    screen_after(terminal, "resign\r", "Score: Bo 2, Ada 0");
    assert_has(screen_after(terminal, "rematch\r", "Orange>"), "Score: Ada 0, Bo 2");
    assert_lacks(screen_after(terminal, "new\r", "S L I T H E R"), "Score");
}

TEST(a_window_that_is_too_small_scrolls_until_it_grows_again) {
    Terminal *terminal = play(OPENING_MOVES, "");
    screen_after(terminal, "ne n", "Orange> ne n");
    terminal_resize(terminal, 40, 12);
    terminal_expect(terminal, "shows your choices");
    assert_lacks(screen_await(terminal, "Orange> ne n"), BUTTONS);
    ck_assert(!screen_has_mouse(terminal));
    terminal_resize(terminal, 120, 45);
    screen_await(terminal, "Orange> ne n\n[moves]");
    ck_assert_int_gt(screen_space(terminal, "k1").x, 60);
    screen_after(terminal, "e\r", "3. Orange ne ne");
}

static const int endings[] = {SIGTERM, SIGHUP, SIGQUIT};

TEST_EACH(a_signal_to_end_restores_the_terminal_and_shows_the_way_back, COUNT_OF(endings)) {
    Terminal *terminal = play(OPENING_MOVES, "");
    kill(terminal->child, endings[_i]);
    ck_assert_int_eq(terminal_status(terminal), 128 + endings[_i]);
    assert_restored(terminal);
    assert_has(screen_text(terminal), "slither --resume");
}

static const char *const waits[][3] = {{"", "Orange>", "Orange>"},
                                       {"--orange search:500000000", "thinking", "Still thinking"}};

TEST_EACH(ctrl_z_gives_the_terminal_back_and_fg_takes_it_again, COUNT_OF(waits)) {
    Terminal *terminal = terminal_open(
        text_of("echo before; set -m; slither %s; echo stopped; read line; fg", waits[_i][0]));
    screen_await(terminal, waits[_i][1]);
    assert_has(screen_after(terminal, "\032", "stopped"), "before");
    assert_restored(terminal);
    screen_after(terminal, "\r", waits[_i][2]);
    terminal_send(terminal, "\003");
    assert_lacks(screen_await(terminal, ">\n["), "stopped");
}

TEST(the_mouse_is_left_alone_when_asked) {
    ck_assert(!screen_has_mouse(play(OPENING_MOVES, "--no-mouse")));
}

TEST(a_text_board_stays_in_place_and_takes_clicks_too) {
    Terminal *terminal = play(OPENING_MOVES, "--ascii --color never");
    assert_lacks(screen_text(terminal), "▄");
    click_space(terminal, "j5", "3. Orange ne ne");
}

TEST(arrows_step_through_a_replay_and_its_notes_show) {
    write_file("g.slither", OPENING_MOVES "nw nw # to the centre\nse se\n");
    Terminal *terminal = terminal_open("slither replay g.slither");
    screen_await(terminal, "replay 0/4>");
    screen_after(terminal, "\033[F", "replay 4/4>");
    assert_has(screen_after(terminal, LEFT, "replay 3/4>"), "# to the centre");
    assert_lacks(screen_after(terminal, RIGHT, "replay 4/4>"), "to the centre");
    click_text(terminal, "[start]", "replay 0/4>");
}

TEST(a_warning_from_before_the_first_screen_is_on_it) {
    assert_has(screen_text(play(OPENING_MOVES "nw nw; se se\n", "--force")), "warning");
}

TEST(under_the_pie_rule_one_places_the_other_chooses_and_names_follow) {
    Terminal *terminal = play("[setup]\nswap = yes\n[moves]\n", "--names Ada,Bo --force");
    screen_await(terminal, "Ada: place both snakes");
    screen_after(terminal, "h3 g2 f1\r", "Now Blue's");
    screen_after(terminal, "d9 e10 f11\r", "Bo: \"choose orange\"");
    screen_after(terminal, "nw nw\r", "First \"choose orange\"");
    click_text(terminal, "[choose orange]", "Orange (Bo) to move");
    assert_has(read_file("g.slither"), "orange = Bo\nblue = Ada\n");
    screen_after(terminal, "undo\r", "Orange (Ada)");
    assert_lacks(read_file("g.slither"), "choose");
}

TEST(a_ring_that_is_about_to_close_is_shown) {
    const char *screen = screen_text(play("[board]\nshrink = 2\n[moves]\n" OPENING_MOVES, ""));
    assert_has(screen, "Ring closes after move 6");
    assert_has(screen, "about to close");
    write_file("h.slither", "[board]\nshrink = 2\n[moves]\n" OPENING_MOVES);
    assert_has(output_of("slither show h.slither"), "x1");
}
