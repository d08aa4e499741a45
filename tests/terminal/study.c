#include "support/program.h"
#include "support/screen.h"
#include "support/test.h"

#define GAME OPENING_MOVES "nw nw\nse se\nne ne\n"

static Terminal *replay(const char *log) {
    write_file("g.slither", log);
    Terminal *terminal = terminal_open("slither replay g.slither");
    screen_await(terminal, "replay 0/");
    return terminal;
}

TEST(a_move_in_a_replay_starts_a_variation_that_is_saved_with_the_game) {
    Terminal *terminal = replay(GAME);
    screen_after(terminal, "2\r", "replay 2/5>");
    screen_after(terminal, "nw nw\r", "replay 3/5>");
    screen_after(terminal, "sw sw\r", "variation 4/4>");
    screen_click(terminal, screen_space(terminal, "d7"));
    screen_await(terminal, "variation 5/5>");
    assert_has(screen_after(terminal, "main\r", "replay 4/5>"), "Instead: sw sw (variation 1)");
    screen_after(terminal, "variations\r", "(1) 4. Blue   sw sw, 2 moves");
    screen_after(terminal, "variation\r", "variation 4/5>");
    screen_after(terminal, "quit\r", "[Y/n]");
    terminal_send(terminal, "\r");
    ck_assert_int_eq(terminal_status(terminal), 0);
    assert_has(read_file("g.slither"),
               "4. Blue   se se\n(\n  4. Blue   sw sw\n  5. Orange nw nw\n)\n5. Orange ne ne\n");
    assert_lacks(output_of("slither replay g.slither"), "sw sw");
}

TEST(a_variation_is_promoted_and_another_deleted) {
    Terminal *terminal = replay(OPENING_MOVES "nw nw (ne ne) se se {mine}\n");
    screen_after(terminal, "promote\r", "This is the main line");
    screen_after(terminal, "variation 1\r", "variation 3/3>");
    screen_after(terminal, "promote\r", "replay 3/3>");
    screen_after(terminal, "v\r", "variation 3/4>");
    screen_after(terminal, "delete\r", "2 moves and its notes? [y/N]");
    screen_after(terminal, "y\r", "replay 2/3>");
    screen_after(terminal, "save\r", "Saved");
    assert_has(read_file("g.slither"), "format = 1");
    assert_has(read_file("g.slither"), "3. Orange ne ne\n");
}

TEST(mistake_goes_to_the_verdict_and_its_proof_is_a_variation) {
    Terminal *terminal = replay("Variant: mini\nne se\nresign\n");
    assert_has(screen_after(terminal, "mistake\r", "replay 1/2>"), "\"ne ne\" would have won");
    screen_after(terminal, "variation\r", "variation 1/15>");
    screen_after(terminal, "end\r", "Orange wins");
    terminal_send(terminal, "quit\r");
    ck_assert_int_eq(terminal_status(terminal), 0);
    assert_lacks(read_file("g.slither"), "(");
}

TEST(a_wrong_try_at_a_puzzle_is_refuted_and_the_solution_is_accepted) {
    Terminal *terminal = terminal_open("slither puzzles --seed 1");
    assert_has(screen_await(terminal, "Puzzle 1 of"), "to win in 1 move");
    assert_lacks(screen_after(terminal, "moves\r", "Enter: "), "by force");
    screen_after(terminal, "solution\r", "The move is");
    screen_after(terminal, "\033[C\r", "Press Enter to try again");
    screen_after(terminal, "\r", "Puzzle 1 of");
    screen_after(terminal, "solution\r", "The move is");
    screen_after(terminal, "\r", "Solved");
    screen_after(terminal, "\r", "Puzzle 2 of");
    terminal_send(terminal, "quit\r");
    ck_assert_int_eq(terminal_status(terminal), 0);
    assert_has(output_of("slither games"), "No game");
}
