#include "support/program.h"
#include "support/screen.h"
#include "support/test.h"

#define GAME OPENING_MOVES "nw nw\nse se\nne ne\n"

static Terminal *replay(const char *log) {
    write_file("g.slither", log);
    Terminal *terminal = terminal_open("slither replay g.slither");
    screen_await(terminal, "replay>");
    return terminal;
}

TEST(a_move_in_a_replay_starts_a_variation_that_is_saved_with_the_game) {
    Terminal *terminal = replay(GAME);
    screen_after(terminal, "1\r", "turn 1 of");
    screen_after(terminal, "nw nw\r", "Orange moved to f5");
    screen_after(terminal, "sw sw\r", "Variation 1");
    screen_click(terminal, screen_space(terminal, "d7"));
    screen_await(terminal, "moved to d7");
    assert_has(screen_after(terminal, "main\r", "Blue moved to f7"),
               "Instead: sw sw (variation 1)");
    screen_after(terminal, "variations\r", "(1) ");
    screen_after(terminal, "variation\r", "Variation 1");
    screen_after(terminal, "quit\r", "[Y/n]");
    terminal_send(terminal, "\r");
    ck_assert_int_eq(terminal_status(terminal), 0);
    assert_has(read_file("g.slither"),
               "4. Blue   se se\n(\n  4. Blue   sw sw\n  5. Orange nw nw\n)\n5. Orange ne ne\n");
    assert_lacks(output_of("slither replay g.slither"), "sw sw");
}

TEST(puzzles_are_set_on_the_screen_and_are_not_saved_as_games) {
    Terminal *terminal = terminal_open("slither puzzles --seed 1");
    screen_await(terminal, "Puzzle 1 of");
    screen_after(terminal, "solution\r", "The move is");
    screen_after(terminal, "\r", "Solved");
    terminal_send(terminal, "quit\r");
    ck_assert_int_eq(terminal_status(terminal), 0);
    assert_has(output_of("slither games"), "No game");
}
