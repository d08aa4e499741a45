#include "support/program.h"
#include "support/terminal.h"
#include "support/test.h"

#define SMALL "--set board.size=9 --effort 0.002 "
#define SMALL_MATCH "slither playtest duel " SMALL "--games 6 --probes none --trained --format json"

LONG_TEST(train_says_how_it_scores_and_how_to_use_it) {
    const char *text = output_of("slither train coil --set board.shrink=7 --effort 0.03");
    assert_has(text, "Against the ordinary bot it scores");
    assert_has(text, "--trained --effort 0.03");
    assert_fails("slither train snake", 1, "one player");
    assert_fails("slither play --rules snake --orange trained", 1, "one player");
    assert_fails("slither hint --effort 2", 2, "goes with --trained");
}

#define BARE_SQUARES "duel --set board.grid=square --set growth.spaces=none"

TEST(where_learning_does_not_help_it_says_so_and_the_ordinary_bot_plays) {
    const char *text =
        "slither playtest " BARE_SQUARES " --effort 0.001 --orange trained:50 --blue trained:50 "
        "--games 4 --probes none --format jsonl";
    const char *games = "sed 's/.*\"moves\"//; s/\"plan\".*//'";
    const Ran trained = run("%s | %s", text, games);
    assert_has(trained.out, "place");
    assert_has(trained.err, "did not beat the ordinary evaluation");
    ck_assert_str_eq(trained.out,
                     run("slither playtest " BARE_SQUARES " --orange search:50 --blue search:50 "
                         "--games 4 --probes none --format jsonl | %s",
                         games)
                         .out);
}

LONG_TEST(no_result_depends_on_the_cache) {
    const char *first = output_of(SMALL_MATCH);
    assert_has(first, "trained-crowd");
    const char *sum = output_of("cksum cache/slither/*.net");
    ck_assert_str_eq(first, output_of(SMALL_MATCH));
    ck_assert_str_eq(first, output_of("printf x | dd of=$(echo cache/slither/*.net) bs=1 seek=999 "
                                      "conv=notrunc status=none; " SMALL_MATCH));
    ck_assert_str_eq(sum, output_of("cksum cache/slither/*.net"));
    ck_assert_str_eq(first, output_of("XDG_CACHE_HOME=/dev/null/cache " SMALL_MATCH));
}

TEST(the_cache_forgets_what_was_used_longest_ago) {
    output_of(
        "mkdir -p cache/slither; cd cache/slither; for n in $(seq 64); do "
        "echo > 0123456789abcdef-1-$n.net; done; echo > notes.net; echo > notes.net.txt; "
        "touch -t 200001010000 *-7.net; touch -t 199901010000 notes*; slither train duel " SMALL);
    const char *left = output_of("ls cache/slither");
    ck_assert_int_eq(count_of(left, ".net"), 66);
    assert_lacks(left, "-7.net");
    assert_has(left, "notes.net\nnotes.net.txt");
}

TEST(a_trained_bot_that_joins_a_game_learns_first) {
    const Ran ran =
        run("printf 'bot trained:20 blue\\nplace b3 c2 d1\\n' | slither play --trained " SMALL
            "--set growth.spaces=none");
    ck_assert_int_eq(ran.status, 0);
    assert_has(ran.out, "2. Blue");
    assert_has(output_of("ls cache/slither"), ".net");
}

LONG_TEST(analysis_gives_chances_only_where_it_is_trained) {
    write_file("game.slither", OPENING_MOVES "nw nw\nse se\nne nw\n");
    json_t *analysis = json_from("slither analyze game.slither --format json");
    ck_assert(json_real_value(member(analysis, "moves.4.chance")) == 0);
    ck_assert_double_eq_tol(json_real_value(member(analysis, "moves.1.chance")), 0.5, 0.2);
    assert_lacks(output_of("slither analyze game.slither --set end.turn_limit=77 --format json"),
                 "chance");
}

TEST(ctrl_c_leaves_nothing_of_a_training) {
    Terminal *terminal = terminal_open("exec slither train duel --effort 100 -o duel.net");
    terminal_expect(terminal, "Learning by self-play");
    terminal_send(terminal, "\003");
    ck_assert_int_eq(terminal_status(terminal), 130);
    ck_assert_str_eq(output_of("find . -type f ! -name .out ! -name .err"), "");
}

TEST(a_net_that_bots_will_not_use_is_said_to_be_so) {
    assert_has(output_of("slither train mini --set dash.rest=1 --effort 0.01 --seed 2"),
               "--trained will not use this net");
}
