#include "support/program.h"
#include "support/test.h"

#include <string.h>

static const json_t *finding_in(const char *arguments, const char *id) {
    json_t *findings = member(json_from(text_of("slither playtest %s --format json", arguments)),
                              "variants.0.findings");
    for (size_t i = 0; i < json_array_size(findings); i++) {
        if (strcmp(string_at(json_array_get(findings, i), "id"), id) == 0) {
            return json_array_get(findings, i);
        }
    }
    ck_abort_msg("%s has no finding %s", arguments, id);
    return NULL;
}

#define QUICKLY " --orange crowd:20 --blue crowd:20 --games 30"

static const struct {
    const char *arguments;
    const char *id;
    const char *cause;
} problems[] = {
    {"coil --probes none --set board.shrink=5", "clock", "a ring closes after turn"},
    {"classic --set end.turn_limit=20", "circling", "lie on itself"},
    {"classic --probes none --set end.turn_limit=20", "undecided", "out of each other's way"},
    {"classic --probes none --set end.turn_limit=20 --set end.tiebreak=longer --set "
     "growth.max_length=5",
     "undecided", "both snakes reached growth.max_length"},
    {"duel --probes none --set 'move.steps when blue=3'", "advantage", "may be meant"},
    {"duel --probes none --set end.target_length=5", "not-by-body", "reached the target"},
    {"duel --probes none --set end.target_length=5", "short", "reached the target"},
    {"duel --probes none --set dash.min_length=900", "rare-dash", "needs 900 segments"},
    {"mini --probes none --set end.turn_limit=1", "repeats", "few ways to start"},
};

TEST_EACH(a_problem_has_its_cause_and_a_command_that_works, COUNT_OF(problems)) {
    const json_t *finding =
        finding_in(text_of("%s" QUICKLY, problems[_i].arguments), problems[_i].id);
    assert_has(json_string_value(json_object_get(finding, "cause")), problems[_i].cause);
    assert_has(output_of(text_of("%s --games 1 --probes none",
                                 json_string_value(json_object_get(finding, "next")))),
               "1 game");
}

TEST(a_command_to_try_keeps_a_files_name_as_text) {
    write_file("it's; a $(b).ini", "end.turn_limit = 9\n");
    const json_t *finding = finding_in("it*.ini --probes none" QUICKLY, "undecided");
    assert_has(json_string_value(json_object_get(finding, "next")),
               "slither playtest 'it'\\''s; a $(b).ini' --vary");
}

TEST(a_probe_past_its_threshold_is_mentioned_even_in_doubt) {
    ck_assert(json_is_true(json_object_get(
        finding_in("classic --set end.turn_limit=20 --games 8", "circling"), "doubtful")));
}

TEST(a_comparison_begins_with_its_table_and_explains_its_words) {
    const char *text =
        output_of("slither playtest classic duel --set end.turn_limit=60 --probes none" QUICKLY
                  " --format html");
    assert_has(text, "Variant 2, Duel, end.turn_limit=60, does best");
    ck_assert(strstr(text, "<table") < strstr(text, "Most games have no winner"));
    assert_has(text, "crowd:N");
}

/* Of five turns taken, Blue's body bars Orange's way in one. */
TEST(pressure_and_bunching_are_counted_as_defined) {
    write_file("a.slither", OPENING_MOVES "nw nw\nse se\nne nw\n");
    write_file("b.slither", OPENING_MOVES "nw nw\ndraw\n");
    json_t *report = json_from("slither report a.slither b.slither --format json");
    ck_assert_double_eq_tol(json_real_value(member(report, "variants.0.figures.pressure.value")),
                            1.0 / 5, 1e-9);
    ck_assert_double_eq_tol(json_real_value(member(report, "variants.0.figures.bunched.value")), 1,
                            1e-9);
}
