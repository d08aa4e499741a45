#include "support/program.h"
#include "support/screen.h"
#include "support/test.h"

#include <string.h>

#define PROGRESS "slither progress --format json"
#define FILE_PATH "state/slither/progress.json"

TEST(results_come_from_the_saved_games_and_name_the_next_opponent) {
    output_of("mkdir -p state/slither/games");
    write_file("state/slither/games/a.slither",
               "[game]\nblue_bot = easy\n[moves]\n" OPENING_MOVES "nw nw\nresign\n");
    write_file("state/slither/games/b.slither",
               "[game]\nblue_bot = medium\n[moves]\n" OPENING_MOVES "resign\n");
    json_t *progress = json_from(PROGRESS);
    ck_assert_int_eq(integer_at(progress, "results.0.won"), 1);
    ck_assert_int_eq(integer_at(progress, "results.1.lost"), 1);
    assert_has(string_at(progress, "next.1"), "--rules classic --blue level:2");
}

static void do_first_lesson(const char *awaited) {
    Terminal *terminal = terminal_open("slither lessons");
    screen_await(terminal, "Lesson 1 of");
    screen_after(terminal, "se se\r", awaited);
    terminal_send(terminal, "quit\r");
    ck_assert_int_eq(terminal_status(terminal), 0);
}

TEST(the_course_goes_on_from_where_it_was_left) {
    do_first_lesson("Right.");
    assert_has(output_of("slither progress"), "Lessons: 1 of 12 done");
    screen_await(terminal_open("slither lessons"), "Lesson 2 of");
}

TEST(a_later_versions_file_is_left_as_it_is) {
    output_of("mkdir -p state/slither && echo '{\"format\": 9}' > " FILE_PATH);
    do_first_lesson("progress.json");
    ck_assert_str_eq(read_file(FILE_PATH), "{\"format\": 9}\n");
}

LONG_TEST(the_file_that_a_release_stored_still_opens_and_its_missed_puzzle_comes_back) {
    output_of(text_of("mkdir -p state/slither && cp '%s' " FILE_PATH,
                      in_project("tests/data/format-3/progress.json")));
    assert_has(output_of("slither progress"),
               "2 of 12 done.\nPuzzles: 1 solved at the first try, 0 later, and 1 to try");
    Terminal *terminal = terminal_open("slither puzzles --rules coil --scroll");
    while (!strstr(terminal_expect(terminal, "> "), "Coil")) {
        terminal_send(terminal, "skip\r");
    }
}

TEST(a_page_is_refused_a_bad_address_or_a_bad_log) {
    assert_fails("slither page --url 'javascript:alert(1)'", 2, "--url takes the address");
    write_file("bad.slither", OPENING_MOVES "nw nq\n");
    const Ran ran = run("slither page bad.slither -o play.html");
    ck_assert_int_eq(ran.status, 1);
    ck_assert_str_eq(output_of("ls"), "bad.slither\n");
}

TEST(a_page_reads_piped_rules_once) {
    assert_lacks(run("echo 'extends = mini' | slither page /dev/stdin").err, "the file is empty");
}

TEST(analysing_an_analysed_log_adds_no_note) {
    write_file("a.slither", "Variant: mini\nne se\nresign\n");
    output_of("slither analyze a.slither -o b.slither && slither analyze b.slither -o c.slither");
    assert_has(read_file("b.slither"), "The game turned here");
    ck_assert_str_eq(read_file("b.slither"), read_file("c.slither"));
}
