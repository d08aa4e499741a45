#include "support/program.h"
#include "support/terminal.h"
#include "support/test.h"

#include <signal.h>
#include <string.h>

/* Plays the first legal move, and keeps what it was sent. `then` runs before each answer. */
static void write_bot(const char *then) {
    write_file("bot.sh",
               text_of("echo $$ >> pids\n"
                       "while read -r line; do\n"
                       "  printf '%%s\\n' \"$line\" >> sent\n"
                       "  case $line in\n"
                       "  '{\"type\": \"move\"'*) %s\n"
                       "    move=${line#*'\"legal\": [\"'}; echo \"${move%%%%'\"'*}\" ;;\n"
                       "  '{\"type\": \"end\"'*) [ ! -e leave ] || exit 0 ;;\n"
                       "  esac\n"
                       "done\n",
                       then));
}

#define MATCH                                                                                      \
    "slither playtest mini --blue 'exec:exec sh bot.sh' --orange random --games 4 --jobs 1 "

static void assert_none_left(void) {
    ck_assert_str_eq(
        output_of("for try in $(seq 100); do left=; for pid in $(cat pids); do "
                  "case $(ps -o stat= -p $pid) in ''|Z*) ;; *) left=$pid ;; esac; done; [ -z $left "
                  "] && break; sleep 0.2; done; printf %s $left"),
        "");
}

TEST(one_process_plays_every_game_and_is_told_all_that_it_needs) {
    write_bot("");
    assert_lacks(output_of(MATCH), "forfeit");
    const char *sent = read_file("sent");
    ck_assert_int_eq(count_of(read_file("pids"), "\n"), 1);
    ck_assert_int_eq(count_of(sent, "{\"type\": \"start\", \"protocol\": 1, \"you\": "),
                     count_of(sent, "{\"type\": \"end\", \"result\": {"));
    assert_has(sent, "\"move.self\": \"pass\"");
    assert_has(sent, "\"b1\": {\"ne\": \"c2\", \"nw\": \"a2\"}");
    assert_has(
        sent,
        "{\"move\": \"ne ne\", \"path\": [\"e2\", \"f3\"], \"length\": 3, \"outcome\": \"safe\"}");
    assert_none_left();
}

TEST(blank_lines_are_passed_over_and_no_forfeits_are_counted_too) {
    write_bot("printf '\\n \\r\\n';");
    output_of("sed 's/}\" ;;/}\"; echo ;;/' bot.sh > more.sh; mv more.sh bot.sh; grep '; echo ;;' "
              "bot.sh");
    json_t *report = json_from(MATCH "--format json");
    ck_assert_ptr_null(json_object_get(member(report, "variants.0.reasons"), "forfeit"));
    ck_assert_int_eq(integer_at(report, "variants.0.forfeits.1.flood"), 0);
}

TEST(a_bot_may_leave_after_each_game) {
    write_bot("");
    write_file("leave", "");
    assert_lacks(output_of(MATCH), "forfeit");
    ck_assert_int_gt(count_of(read_file("pids"), "\n"), 1);
}

TEST(a_crash_as_a_later_game_begins_is_not_taken_for_leaving) {
    write_bot("! grep -q '\"end\"' sent || { rm sent; echo stale >&2; exit 1; }");
    const char *report = output_of(MATCH "--format json");
    assert_has(report, "exited with status 1; its standard error ends \\\"stale");
}

static const char *const failures[][3] = {
    {"echo oops >&2; exit 3", "by exit",
     "exited with status 3; its standard error ends \\\"oops\\\""},
    {"[ -e first ] && { rm first; sleep 600 & echo $! >> pids; wait; }; touch first", "by timeout",
     "flush its output"},
    {"exec >&-; sleep 600", "by exit", "closed its output"},
    {"yes", "by flood", "it said \\\"y | y"},
    {"printf 'ne \\033[31m\\n'; continue", "by nonsense", "it said \\\"ne \xEF\xBF\xBD[31m"},
};

TEST_EACH(a_failing_bot_forfeits_for_the_right_cause_and_the_match_goes_on, COUNT_OF(failures)) {
    write_bot(failures[_i][0]);
    const bool hangs = strcmp(failures[_i][1], "by timeout") == 0;
    output_of(text_of(MATCH "--move-time %s --format jsonl > games.jsonl", hangs ? "0.5" : "60"));
    output_of("mv bot.sh gone.sh");
    const char *report = output_of("slither report games.jsonl --format json --save kept");
    assert_has(report, "\"games\": 4");
    assert_has(report, failures[_i][1]);
    assert_has(report, failures[_i][2]);
    const char *log = output_of(text_of("cat kept/second-%s.slither", failures[_i][1] + 3));
    assert_has(log, "forfeit   # ");
    assert_has(output_of("slither check kept/*"), "(forfeit)");
    assert_none_left();
}

TEST(a_bot_that_cannot_start_stops_the_run) {
    assert_fails("slither playtest mini --blue exec:./nonesuch --games 100000", 1,
                 "cannot start: it exited with status 127");
    assert_fails("slither hint --bot exec:./nonesuch", 1, "cannot start");
}

static const int endings[] = {SIGTERM, SIGHUP, SIGINT, SIGUSR1};

TEST_EACH(no_child_outlives_a_signal, COUNT_OF(endings)) {
    write_bot("sleep 600 & echo $! >> pids; echo asleep > /dev/tty; wait");
    Terminal *terminal = terminal_open("exec " MATCH);
    terminal_expect(terminal, "asleep");
    kill(terminal->child, endings[_i]);
    ck_assert_int_ne(terminal_status(terminal), 0);
    assert_none_left();
}

TEST_EACH(no_bot_is_started_again_while_a_signal_ends_the_run, 8) {
    write_bot("sleep 600 & echo $! >> pids; echo asleep > /dev/tty; wait");
    Terminal *terminal = terminal_open("exec " MATCH "--games 100 --jobs 8");
    for (int bot = 0; bot <= _i; bot++) {
        terminal_expect(terminal, "asleep");
    }
    kill(terminal->child, SIGTERM);
    ck_assert_int_eq(terminal_status(terminal), 128 + SIGTERM);
    assert_none_left();
}

TEST_EACH(the_command_that_began_a_game_resumes_it_after_the_colours_were_swapped, 2) {
    write_bot("");
    const char *bot = _i == 0 ? "exec:sh bot.sh" : "random";
    write_file("g.slither",
               text_of("[game]\nformat = 2\norange = Bo\nblue = Ada\norange_bot = %s\n"
                       "[setup]\nswap = yes\n[moves]\n" OPENING_MOVES "choose orange\nne ne\n",
                       bot));
    output_of(text_of("slither play g.slither --blue '%s' --names Ada,Bo --log h.slither", bot));
    const char *log = read_file("h.slither");
    assert_has(log, "blue = Ada");
    assert_has(log, text_of("orange_bot = %s", bot));
    assert_lacks(log, "4. Blue");
}

TEST(against_a_person_a_failure_leaves_the_game_unfinished_and_a_log_runs_nothing) {
    write_bot("exit 1");
    assert_fails("echo 'ne ne' | slither --rules mini --blue 'exec:sh bot.sh' --log g.slither", 1,
                 "Blue's bot exited");
    assert_lacks(read_file("g.slither"), "result");
    remove("pids");
    Terminal *terminal = terminal_open("slither --scroll g.slither");
    assert_has(terminal_expect(terminal, "Blue> "), "never run");
    assert_fails("echo 'bot exec:sh bot.sh' | slither --rules mini", 1,
                 "not run from pasted or piped text");
    assert_fails("cat pids", 1, "pids");
    write_bot("");
    terminal_type(terminal, "bot exec:sh bot.sh blue", "Mini, turn 2");
}

TEST(under_the_pie_rule_a_bot_is_asked_to_choose) {
    write_bot("");
    assert_has(output_of("printf 'h3 g2 f1\\nd9 e10 f11\\n' | slither --set setup.swap=yes --blue "
                         "'exec:sh bot.sh'"),
               "chooses Orange. The first player has Blue.\n3. Orange ne ne");
    assert_has(read_file("sent"), "\"played\": [\"place h3 g2 f1\", \"place d9 e10 f11\"]");
}
