#include "support/program.h"
#include "support/terminal.h"
#include "support/test.h"

#include <string.h>

#define SMALL_BALANCE "slither balance duel --strength 10 --effort 0.05 "
#define SMALL_IMPROVE                                                                              \
    "slither improve my.ini --effort 0.1 --change contact.head_on --change dash.rest=1 --want "    \
    "undecided=..20 "

TEST(endings_go_by_their_real_cause_and_add_up) {
    const json_t *variant = json_array_get(
        json_object_get(json_from("slither playtest duel --games 40 --probes none --format json"),
                        "variants"),
        0);
    const json_t *endings = json_object_get(variant, "endings");
    const json_int_t body = json_integer_value(json_object_get(endings, "body"));
    ck_assert_int_eq(body + json_integer_value(json_object_get(endings, "heads")) +
                         json_integer_value(json_object_get(endings, "stuck")),
                     40);
    ck_assert_int_lt(
        body, json_integer_value(json_object_get(json_object_get(variant, "reasons"), "contact")));
}

TEST(a_crowd_varies_its_games_from_a_fixed_start) {
    const json_t *variant = json_array_get(
        json_object_get(json_from("slither playtest duel --set 'setup.orange=f3 e2 f1' --set "
                                  "'setup.blue=f9 e10 f11' --games 30 --probes none --format json"),
                        "variants"),
        0);
    ck_assert_int_ge(json_integer_value(json_object_get(variant, "distinct")), 27);
}

TEST(a_comparison_takes_any_columns_an_order_and_goals) {
    const char *text =
        output_of("slither playtest duel --vary growth.max_length=6,12 --games 10 --probes none "
                  "--columns longest,heads --sort=-longest --want longest=..8");
    assert_has(text, "Head to head\n2. ");
    assert_has(text, "longest=..8 is missed by 4");
    assert_has(text, "Meets every goal");
    assert_has(
        output_of(
            "slither playtest snake --games 2 --probes none --set end.turn_limit=9 --format csv"),
        ",lost,lost_low,");
    assert_fails("slither playtest --want body=160..", 2, "goes past 100");
    assert_fails("slither playtest --sort nonesuch", 2, "not a figure");
}

LONG_TEST(improve_says_why_it_tried_nothing) {
    assert_has(
        output_of("slither improve mini --change dash.cost=7 --want longest=50.. --effort 0.02"),
        "dash.cost = 7 was not tried: dash.min_length");
    assert_fails("slither improve mini --want 'body= ..'", 2, "is not a goal");
}

TEST(variants_of_one_name_are_told_apart) {
    assert_has(output_of("slither playtest mini mini mini --games 1 --probes none --format csv"),
               "\"Mini in mini (3)\",");
}

TEST(a_dash_that_is_never_used_is_rare) {
    assert_has(
        output_of("slither playtest duel --set dash.min_length=900 --games 30 --probes none"),
        "The dash is rarely used");
}

LONG_TEST(peoples_games_are_grouped_by_rules_and_a_mirror_image_is_the_same_game) {
    write_file("a.slither", "Players: Ada v Bo\nh3 g2 f1\nd9 e10 f11\nnw nw\nse se\nne nw\n");
    write_file("b.slither", "Players: Bo v Ada\nd3 e2 f1\nh9 g10 f11\nne ne\nsw sw\nnw ne\n");
    write_file("c.slither", "Variant: mini\nne se\n");
    const char *text = output_of("slither report a.slither b.slither c.slither");
    assert_has(text, "Classic: 2 finished games (1 distinct)");
    assert_has(text, "Mini: 0 finished games");
    assert_has(text, "c.slither: unfinished.");
    assert_lacks(text, "!");
    output_of("for format in csv html json; do slither report c.slither --format $format; done");
    assert_has(text, "Ada: won 1, lost 1, drew 0.");
    assert_has(text, "a.slither: blue wins (contact); it turned on ne nw in turn 2.");
    assert_has(text, "2 games can show little");
    ck_assert(strcmp(output_of("slither report a.slither ?.slither"), text) == 0);
    assert_has(output_of("slither report a.slither b.slither --format json"), "\"distinct\": 1,");
    assert_has(run("slither playtest a.slither --games 1 --probes none").err,
               "only the rules of a.slither");
}

#define BARE_GAME "h3 g2 f1\nd9 e10 f11\nnw nw\nse se\nne nw\n"

LONG_TEST(a_report_takes_rules_for_logs_that_have_none_and_says_so) {
    write_file("mine.ini", "variant.name = Heady\ncontact.head_on = shorter\ncontact.tie = blue\n");
    write_file("bare.txt", BARE_GAME);
    write_file("named.txt", "[game]\nseed = 1\n[moves]\nVariant: heady\n" BARE_GAME);
    write_file("own.txt", "Variant: classic\n" BARE_GAME);
    assert_has(output_of("slither report bare.txt"), "so those of Classic were assumed");
    const char *text = output_of("slither report --rules mine.ini bare.txt named.txt own.txt");
    assert_has(text, "bare.txt: orange wins");
    assert_has(text, "named.txt: orange wins");
    assert_has(text, "own.txt: blue wins");
    assert_has(text, "1 of these logs names no rules, so those of Heady were assumed");
}

TEST(a_report_goes_on_past_bad_files_and_counts_a_copy_once) {
    write_file("a.slither", OPENING_MOVES "nw nw\ndraw\n");
    write_file("b.slither", OPENING_MOVES "nw nw # a note\ndraw\n");
    write_file("bad.slither", OPENING_MOVES "sw sw\n");
    const Ran ran = run("slither report gone.slither a.slither bad.slither b.slither");
    ck_assert_int_eq(ran.status, 1);
    assert_has(ran.out, "1 finished game");
    assert_has(ran.out, "b.slither: the same game as a.slither");
    assert_has(ran.out, "\"agreed a draw\", in 100%");
    assert_lacks(ran.out, "repetition");
    ck_assert_int_eq(count_of(ran.out, "could not be read"), 2);
    json_t *report = json_from("slither report a.slither --format json");
    ck_assert_int_eq(integer_at(report, "variants.0.draws"), 1);
    ck_assert(json_real_value(member(report, "variants.0.figures.repetition.value")) == 0);
}

TEST(an_interval_that_only_the_rules_bound_is_open) {
    assert_has(output_of("slither playtest duel --games 20 --probes none --full"), " or more)");
}

TEST(the_shards_of_format_1_still_add_up) {
    assert_has(output_of(text_of("slither report '%s'/shard-*.jsonl --save kept",
                                 in_project("tests/data/format-1"))),
               "Mini: 6 games");
    output_of("slither check kept/*");
}

LONG_TEST(balance_finds_a_bonus_and_is_the_same_for_any_jobs) {
    const char *json = output_of(SMALL_BALANCE "--set setup.blue_bonus=5 --format json --jobs 1");
    assert_has(json, "\"verdict\": \"unsettled\", \"reason\": \"the run is too small");
    ck_assert_str_eq(json,
                     output_of(SMALL_BALANCE "--set setup.blue_bonus=5 --format json --jobs 3"));
    write_file("b.json", json);
    ck_assert_double_lt(json_real_value(member(json_from("cat b.json"), "trained.chosen.high")),
                        0.5);
    const char *fixed = output_of("slither balance mini --strength 10 --effort 0.02");
    assert_has(fixed, "It favours Orange");
    assert_has(fixed, "prove");
    assert_lacks(fixed, "random placings");
    assert_fails("slither balance snake", 1, "one player");
}

LONG_TEST(the_shards_of_a_balance_add_up_to_the_whole) {
    const char *run = "slither balance duel --set setup.swap=yes --strength 10 --effort 0.02";
    output_of(text_of("%s --shard 1/2 -o 1.jsonl && %s --shard 2/2 -o 2.jsonl", run, run));
    ck_assert_str_eq(output_of("slither report 1.jsonl 2.jsonl --format json"),
                     output_of(text_of("%s --format json", run)));
    assert_has(output_of("slither report 1.jsonl 2.jsonl --format html"), "pie rule");
    assert_fails("slither report 1.jsonl", 1, "missing: 2/2");
}

TEST(a_designers_own_goals_are_inherited_judged_and_are_no_rules) {
    write_file("a.ini", "extends = duel\n[want]\nbody = ..60\nlongest = ..3\n");
    write_file("b.ini", "extends = a.ini\n[want]\nlongest = 3..\n");
    const char *text = output_of("slither playtest b.ini --games 60 --probes none");
    assert_has(text, "Meets every goal");
    assert_lacks(text, "not won by a body");
    assert_has(output_of("slither playtest b.ini --games 9 --probes none --want longest=..3"),
               "Misses a goal");
    assert_has(output_of("slither rules b.ini --format ini"),
               "[want]\nbody = ..60\nlongest = 3..\n");
    assert_has(output_of("slither rules b.ini --diff duel"), "has the same rules");
    assert_lacks(output_of("slither --rules b.ini --log g >&2; cat g"), "want");
    write_file("c.ini", "[want]\nbdoy = 5..\n");
    assert_fails("slither check c.ini", 1, "c.ini:2");
}

TEST(a_playtest_fits_one_screen_and_says_whether_a_rule_mattered) {
    const char *text =
        output_of("slither playtest chase --set 'move.steps when on centre=1' --games 40");
    ck_assert_int_le(count_of(text, "\n"), 24);
    assert_has(text, "\"move.steps when on centre\" held on");
    assert_has(text, "Bites in a game");
    assert_has(text, "Orange won  Blue won");
}

TEST(a_game_that_both_players_send_back_counts_once) {
    write_file("a.slither", "Orange: Ada\n" BARE_GAME);
    write_file("b.slither", "Blue: Bo\n" BARE_GAME);
    const char *text = output_of("slither report a.slither b.slither");
    assert_has(text, "1 finished game");
    assert_has(text, "Ada: won 0, lost 1, drew 0.\nBo: won 1, lost 0, drew 0.\n");
}

TEST(check_takes_a_folder) {
    output_of("mkdir -p t/deep empty; echo 'extends = mini' > t/a.ini; echo junk > t/notes.md");
    write_file("t/deep/b.slither", BARE_GAME "expect result blue wins (contact)\n");
    ck_assert_int_eq(count_of(output_of("slither check t"), ": ok"), 2);
    ck_assert_int_eq(run("slither check empty").status, 1);
}

LONG_TEST(improve_finds_the_one_change_and_writes_a_file_that_extends_the_original) {
    write_file("my.ini",
               "variant.name = Mine\nextends = mini\ncontact.head_on = mover\nmove.self = "
               "cross\nend.turn_limit = 20\n");
    const char *text = output_of("mkdir out; " SMALL_IMPROVE
                                 "--keep dash --change board.shrink=3 -o out/best.ini");
    assert_has(text, "1. With 1 change: meets the goals");
    assert_has(text, "undecided=..20 (100%");
    assert_has(read_file("out/best.ini"), "/my.ini\n");
    assert_has(read_file("out/best.ini"), "name = Mine");
    ck_assert_int_eq(count_of(output_of("slither rules out/best.ini --diff my.ini"), "(was"), 1);
    assert_has(
        output_of("slither improve my.ini --effort 0.05 --change dash.rest=1 --want longest=50.."),
        "No change was found that brings it nearer to them. As it is: longest=50.. is\nmissed by "
        "43");
    assert_has(output_of("slither improve mini --effort 0.05 --want longest=..9 --format json"),
               "\"meets_goals\": true");
    assert_fails(SMALL_IMPROVE "--keep end.hugner", 2, "did you mean end.hunger");
}

TEST(ctrl_c_has_improve_say_so_and_with_no_result_write_nothing) {
    write_file("best.ini", "# Found by slither improve. Earlier.\nmove.self = pass\n");
    Terminal *terminal = terminal_open("exec slither improve --effort 100 -o best.ini --force");
    terminal_expect(terminal, "Ctrl-C reports");
    terminal_send(terminal, "\003");
    terminal_expect(terminal, "was interrupted");
    terminal_expect(terminal, "nothing was written");
    ck_assert_int_eq(terminal_status(terminal), 130);
    assert_has(read_file("best.ini"), "Earlier");
}
