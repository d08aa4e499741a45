#include "support/program.h"
#include "support/terminal.h"
#include "support/test.h"

#include <string.h>

#define GAMES "state/slither/games/"

/* As 1.0 left them: named by their dates, with no numbers yet. */
static void save_two_games(void) {
    output_of("mkdir -p " GAMES
              " && printf 'ne ne\\nresign\\n' | slither --rules mini --names Ada,Bo --log " GAMES
              "b.slither"
              " && echo 'ne se' | slither --rules mini --log " GAMES "c.slither");
}

TEST(a_game_keeps_its_number_as_others_come_and_go) {
    assert_has(output_of("slither games"), "No game has been saved");
    save_two_games();
    assert_has(output_of("slither games"),
               "Ada v Bo              Mini            1  Ada won by resignation\n    2  ");
    output_of("echo 'h3 g2 f1' > " GAMES "a.slither && rm " GAMES "b.slither");
    const char *json = output_of("slither games --format json");
    assert_has(json, "[{\"number\": 2, ");
    assert_has(strstr(json, "\"number\": 3"),
               "\"variant\": \"Classic\", \"plies\": 1, \"result\": null");
    assert_fails("slither show 1", 1, "no game or file 1");
}

TEST(a_number_serves_as_a_log_unless_a_file_has_that_name) {
    save_two_games();
    assert_has(output_of("slither replay 1"), "Bo resigned");
    assert_has(output_of("slither check 1 2"), "c.slither: ok");
    assert_has(output_of("slither rules 2"), "Mini");
    ck_assert_str_eq(output_of("slither perft 1 2"),
                     output_of("slither perft 1 " GAMES "c.slither"));
    write_file("1", "h3 g2 f1\n");
    assert_has(output_of("slither replay 1"), "Classic");
}

TEST(replay_and_analyze_take_the_latest_game) {
    assert_fails("slither replay", 1, "no game has been saved");
    save_two_games();
    output_of("touch -d '1 hour ago' " GAMES "c.slither");
    assert_has(output_of("slither replay"), "Bo resigned");
    assert_has(output_of("slither analyze"), "Bo resigned");
}

TEST(the_list_sees_moves_that_were_added_by_hand_and_damage) {
    save_two_games();
    output_of("echo resign >> " GAMES "c.slither && echo 'ne ne' >> " GAMES "b.slither");
    const char *list = output_of("slither games");
    assert_has(list, "damaged\n    2");
    assert_has(strstr(list, "damaged"), "1  Orange won by resignation");
}

TEST(playing_a_number_goes_on_in_its_own_file_and_playing_a_file_makes_a_copy) {
    save_two_games();
    Terminal *terminal = terminal_open("slither play 2 --scroll");
    terminal_expect(terminal, "Blue> ");
    assert_fails("slither play 2", 1, "another game is using");
    terminal_type(terminal, "se se", "Orange> ");
    terminal_type(terminal, "quit", "slither play 2");
    ck_assert_int_eq(terminal_status(terminal), 0);
    ck_assert_int_eq(plies_in(GAMES "c.slither"), 2);
    ck_assert_int_eq(count_of(output_of("slither games"), "\n"), 3);
    terminal = terminal_open("slither play " GAMES "c.slither --scroll");
    terminal_expect(terminal, "Orange> ");
    terminal_type(terminal, "resign\rquit", "slither replay 3");
    ck_assert_int_eq(plies_in(GAMES "c.slither"), 2);
}
