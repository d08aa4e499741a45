#include "support/program.h"
#include "support/test.h"

#include <string.h>

#define QUICK "--orange search:30 --blue search:30 --games 22"
#define TWO_VARIANTS                                                                               \
    "slither playtest mini orbs --set end.turn_limit=12 --vary dash.cost=1,9 --probes all " QUICK

static const char *finding_ids(json_t *report) {
    const char *ids = "";
    json_t *findings = member(report, "variants.0.findings");
    for (size_t i = 0; i < json_array_size(findings); i++) {
        ids = text_of("%s%s ", ids, string_at(json_array_get(findings, i), "id"));
    }
    return ids;
}

LONG_TEST(it_finds_classics_safe_circle_and_saves_a_game_that_shows_it) {
    const char *report =
        output_of("slither playtest --orange search:60 --blue search:60 --games 80 --save found");
    assert_has(report, "A player who circles cannot be beaten: 80 of 80 games");
    assert_has(report, "circling.slither");
    assert_has(output_of("slither replay found/circling.slither"), "circler");
    assert_has(output_of("slither check found/circling.slither"), "draw (");
    ck_assert_int_lt(plies_in("found/shortest.slither"), plies_in("found/longest.slither"));
}

LONG_TEST(it_finds_none_in_duel) {
    const char *ids = finding_ids(json_from("slither playtest duel --games 40 --format json"));
    assert_has(ids, "circler-beaten");
    assert_lacks(ids, "circling");
}

TEST(it_finds_what_is_plainly_wrong) {
    const char *ids = finding_ids(json_from(
        "slither playtest --set end.target_length=4 --set 'growth.spaces=b3 d3 f3 h3 j3 f11' "
        "--orange greedy --blue greedy --probes none --games 2000 --format json"));
    assert_has(ids, "advantage ");
    assert_has(ids, "short ");
    assert_has(ids, "rare-dash ");
    assert_has(ids, "unused-growth ");
}

TEST(too_few_games_support_no_finding) {
    assert_has(
        output_of(
            "slither playtest --games 1 --orange search:30 --blue search:30 --set dash.steps=0"),
        "No problem stands out");
}

TEST(repeated_games_do_not_narrow_an_interval) {
    json_t *report = json_from(
        "slither playtest mini --orange search:5000 --blue search:5000 --games 60 --probes none "
        "--set end.turn_limit=1 --format json");
    ck_assert_int_le(integer_at(report, "variants.0.distinct"), 9);
    ck_assert_double_lt(json_real_value(member(report, "variants.0.figures.undecided.low")), 0.71);
    assert_has(finding_ids(report), "repeats");
}

TEST(the_counts_add_up_and_agree_with_the_games) {
    const char *command =
        "slither playtest duel --orange random --blue random --games 301 --probes none --format";
    json_t *variant = member(json_from(text_of("%s json", command)), "variants.0");
    const char *lines = output_of(text_of("%s jsonl", command));
    ck_assert_int_eq(count_of(lines, "\n"), 301);
    ck_assert_int_eq(count_of(lines, "\"winner\": \"blue\""), integer_at(variant, "wins.blue"));
    ck_assert_int_eq(count_of(lines, "\"reason\": \"trapped\""),
                     integer_at(variant, "reasons.trapped"));
    ck_assert_int_eq(integer_at(variant, "wins.orange") + integer_at(variant, "wins.blue") +
                         integer_at(variant, "draws"),
                     301);
}

TEST(a_match_swaps_seats_on_paired_openings) {
    const char *command = "slither playtest duel --orange random --blue search:100 --games 20";
    json_t *first = json_from(text_of("%s --format jsonl | sed -n 1p", command));
    json_t *second = json_from(text_of("%s --format jsonl | sed -n 2p", command));
    ck_assert_str_eq(string_at(first, "orange"), string_at(second, "blue"));
    ck_assert_str_eq(string_at(first, "moves.1"), string_at(second, "moves.1"));
    assert_has(output_of(command), "search:100 beats random");
}

LONG_TEST(one_player_gets_scores_and_endless_games_are_cut_off) {
    const char *report = output_of("slither playtest snake --set move.self=cross --set "
                                   "end.target_length=0 --orange random --games 2 --probes none");
    assert_has(report, "The snake gains");
    assert_has(report, "2 of 2 were cut off");
    assert_lacks(report, "Blue");
    assert_has(output_of("slither playtest snake --set end.turn_limit=60 --orange search:10 "
                         "--games 30 --probes all --full"),
               "score of mcts");
}

TEST(a_comparison_marks_only_real_differences_and_lists_invalid_variants) {
    const char *command = "slither playtest --orange random --blue random --probes none --vary "
                          "end.turn_limit=100,101,3,x";
    json_t *report = json_from(text_of("%s --format json", command));
    ck_assert_int_eq(integer_at(report, "variants.1.figures.moves_each.difference"), 0);
    ck_assert_int_eq(integer_at(report, "variants.2.figures.moves_each.difference"), -1);
    assert_has(string_at(report, "variants.3.error"), "cannot be \"x\"");
    assert_has(output_of(command), "invalid: end.turn_limit cannot be");
}

LONG_TEST(any_number_of_jobs_gives_the_same_bytes) {
    const char *alone = output_of(TWO_VARIANTS " --format jsonl --jobs 1");
    ck_assert(strcmp(alone, output_of(TWO_VARIANTS " --format jsonl --jobs 5")) == 0);
    ck_assert(strcmp(alone, output_of(TWO_VARIANTS " --format jsonl --seed 2")) != 0);
}

LONG_TEST(shards_add_up_to_exactly_the_whole_report) {
    const char *formats[] = {"text", "json", "csv", "html"};
    output_of("for i in 1 2 3 4 5 6 7 8 9 10 11 12; do " TWO_VARIANTS
              " --shard $i/12 -o $i.jsonl || exit; done");
    for (int i = 0; i < COUNT_OF(formats); i++) {
        ck_assert(strcmp(output_of(text_of("slither report *.jsonl --format %s", formats[i])),
                         output_of(text_of(TWO_VARIANTS " --format %s", formats[i]))) == 0);
    }
}

static const char *const bad_shards[][2] = {
    {"slither report 1 3", "1 shard is missing: 2/3"},
    {"slither report 1 2 3 2", "shard 2/3 is repeated"},
    {"slither report 1 2 other", "of a different run"},
    {"sed '$d' 3 | slither report 1 2 -", "3/3 (cut short)"},
    {"sed 2d 3 | slither report 1 2 -", "missing, repeated or out of order"},
    {"head -c -9 3 | slither report 1 2 -", "cut short?"},
    {"sed 1d 1 | slither report -", "plan of the run"},
    {"sed 's/\"moves\": .\"/&x/' 1 | slither report -", "do not lead to its result"},
    {"sed 's/\"format\": 1/\"format\": 2/' 1 | slither report -", "newer slither"},
    {"slither report /dev/null", "nothing to report on"},
    {"slither report gone.jsonl", "cannot read gone"},
};

TEST_EACH(a_wrong_set_of_shards_is_refused, COUNT_OF(bad_shards)) {
    output_of("p='slither playtest mini --orange random --blue random --probes none --games 20'; "
              "for i in 1 2 3; do $p --shard $i/3 > $i; done; $p --shard 3/3 --seed 2 > other");
    assert_fails(bad_shards[_i][0], 1, bad_shards[_i][1]);
}

TEST(names_stay_text_in_csv_and_html) {
    write_file("my.ini", "[variant]\nname = =1+\"x\",<script>\nextends = mini\n");
    assert_has(output_of("slither playtest my.ini --format csv " QUICK),
               "\n\"'=1+\"\"x\"\",<script>\",1,");
    const char *page = output_of("slither playtest my.ini my.ini --format html " QUICK);
    assert_has(page, "&#60;script&#62; in my.ini");
    assert_lacks(page, "<script>");
}

TEST(saving_replaces_only_a_playtests_own_games) {
    output_of("slither playtest mini --save . " QUICK
              " && slither playtest mini --seed 2 --save . " QUICK);
    write_file("longest.slither", OPENING_MOVES);
    assert_fails("slither playtest mini --save . " QUICK, 1, "only a playtest's own");
    ck_assert_str_eq(read_file("longest.slither"), OPENING_MOVES);
}

TEST(bad_requests_are_refused_before_any_game) {
    assert_fails("slither playtest --shard 4/3", 2, "--shard takes I/N");
    assert_fails("slither playtest --vary hunger", 2, "SECTION.KEY=A,B,C");
    assert_fails("slither playtest --vary end.hungre=1", 1, "did you mean");
    assert_fails("slither playtest --vary end.hunger=1 --vary end.hunger=2", 2, "twice");
    assert_fails("slither playtest --vary end.hunger=x,y", 1, "no combination is valid");
    assert_fails("slither playtest --vary end.hunger=$(seq -s, 300)", 2, "limit of 256");
    assert_fails("slither playtest classic gone.ini", 1, "No such file");
    assert_fails("slither playtest --save /dev/null/x", 1, "cannot save games");
}
