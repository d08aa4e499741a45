#include "support/program.h"
#include "support/test.h"

#define SHORT_GAME "Variant: mini\nne se\nresign\n"

#define TINY_PLAYTEST "playtest mini --games 2 --probes none"

static const struct {
    const char *file;
    const char *setup;
    const char *command;
    const char *objection;
} protected_files[] = {
    {"old", "echo 'h3 g2 f1' | slither --log old", "rules", "exists"},
    {"old.txt", "(cat g; slither show g) > old.txt", "rules classic", "exists"},
    {"old.txt", "echo Your move: $(slither show g --format code) > old.txt", "show", "exists"},
    {"old.code", "slither show g -o old.code", "show g --at 1", "exists"},
    {"old.ini", "slither rules duel -o old.ini", "rules duel", "exists"},
    {"old.csv", "printf 'No;Move\\n1;ne ne\\n' > old.csv", TINY_PLAYTEST, "exists"},
    {"old.json", "cp g old.json", "show old.json", "is an input"},
    {"old.json", "cp g old.json", "show - < old.json", "is an input"},
    {"old.svg", "echo 'end.hunger = 6' > old.svg; echo 'extends = old.svg' > a.ini", "rules a.ini",
     "is an input"},
};

TEST_EACH(what_a_person_may_have_written_is_replaced_only_by_force, COUNT_OF(protected_files)) {
    const char *file = protected_files[_i].file;
    write_file("g", SHORT_GAME);
    output_of(protected_files[_i].setup);
    output_of(text_of("echo '# mine' >> %s", file));
    const char *old = read_file(file);
    const char *command = text_of("slither %s -o %s", protected_files[_i].command, file);
    assert_fails(command, 1, protected_files[_i].objection);
    ck_assert_str_eq(read_file(file), old);
    assert_lacks(output_of("ls -A"), "saving");
    output_of(text_of("%s --force", command));
    ck_assert_str_ne(read_file(file), old);
}

static const char *const reruns[] = {
    "show g -o out.json",
    "show g -o out.svg",
    "replay g -o out.html",
    TINY_PLAYTEST " -o out.csv",
    TINY_PLAYTEST " --shard 1/2 -o out.jsonl",
};

TEST_EACH(what_people_do_not_type_is_replaced_unasked, COUNT_OF(reruns)) {
    write_file("g", SHORT_GAME);
    output_of(text_of("slither %s && slither %s && test -s out.*", reruns[_i], reruns[_i]));
}

static const char *const intruders[] = {
    "slither show g --at 2 --format code",
    "echo new",
    "echo load other",
    "slither show other --format code",
};

TEST_EACH(nothing_that_is_piped_takes_moves_or_notes_from_a_games_file, COUNT_OF(intruders)) {
    write_file("other", SHORT_GAME);
    write_file("moves", OPENING_MOVES "nw nw # mine\nse se\n");
    const char *saved = output_of("slither --log g < moves >&2; cat g");
    assert_fails(text_of("%s > in && slither play g --log g < in", intruders[_i]), 1, "error");
    ck_assert_str_eq(read_file("g"), saved);
}

TEST(a_piped_code_adds_its_later_moves_and_the_game_goes_on) {
    write_file("later", OPENING_MOVES "nw nw\nse se\n");
    write_file("g", OPENING_MOVES "nw nw # mine\n");
    output_of("(slither show later --format code; echo ne ne) | slither play g --log g");
    assert_has(read_file("g"), "# mine\n4. Blue   se se\n5. Orange ne ne\n");
}

TEST(a_file_that_the_shell_has_open_is_added_to) {
    write_file("job.out", "before\n");
    output_of("slither perft 1 -o /dev/stdout >> job.out; slither perft 2 -o /dev/fd/5 5>> job.out;"
              "(slither perft 0 -o /dev/stderr; echo after >&2) 2> err.out");
    ck_assert_str_eq(read_file("job.out"), "before\n54\n2916\n");
    ck_assert_str_eq(read_file("err.out"), "1\nafter\n");
}

TEST(an_extension_picks_the_format_or_is_refused) {
    write_file("g", SHORT_GAME);
    assert_has(output_of("slither show g -o board.SVG && cat board.SVG"), "<svg");
    assert_has(output_of("slither analyze g -o a.slither && cat a.slither"), "[moves]");
    assert_fails("slither show -o x.png", 2,
                 "cannot write a .png file; it can write .txt, .json, .svg or .code");
    assert_fails("slither rules --format svg -o x.pdf", 2, "cannot write a .pdf");
    assert_fails("slither hint -o x.html", 2, "it can write .txt\n");
    assert_lacks(output_of("ls"), "x.");
    assert_has(output_of("slither show --format svg -o x.html && cat x.html"), "<svg");
}

#define SAVE_GAMES "slither playtest mini --games 6 --probes none --save kept"

static const char *const touches[] = {
    "printf 'undo\\nresign\\nsave\\n' | slither kept/longest.slither",
    "printf 'undo 2\\nsave\\n' | slither kept/longest.slither --orange easy --blue easy",
    "sed -i 's/From a playtest/& that I liked/' kept/longest.slither",
    "echo '# mine' >> kept/longest.slither",
    "sed -i 's/ \\[........\\]$//; /_bot/d' kept/longest.slither",
};

TEST_EACH(a_playtests_game_is_replaced_only_while_nobody_has_touched_it, COUNT_OF(touches)) {
    output_of(SAVE_GAMES " && " SAVE_GAMES " --seed 2");
    output_of(touches[_i]);
    const char *touched = read_file("kept/longest.slither");
    assert_fails(SAVE_GAMES, 1, "longest.slither exists");
    ck_assert_str_eq(read_file("kept/longest.slither"), touched);
    output_of(SAVE_GAMES " --force");
}

TEST(force_lets_piped_play_replace_a_file) {
    write_file("g", SHORT_GAME);
    output_of("echo 'f3 e2 f1' | slither --log g --force");
    ck_assert_int_eq(plies_in("g"), 1);
}

static const char *const signals[] = {"HUP", "TERM", "INT"};

TEST_EACH(a_signal_leaves_no_temporary_file, COUNT_OF(signals)) {
    run("sh -c '(until ls -A | grep -q saving; do sleep 0.01; done; kill -%s $$) & "
        "exec slither perft 30 -o out'",
        signals[_i]);
    ck_assert_str_eq(output_of("ls -A"), ".err\n.out\n");
}

TEST_EACH(piped_play_writes_its_log_before_a_signal_ends_it, 2) {
    const Ran ran = run(
        "mkfifo in; sh -c '(echo ne ne; until grep -q Orange shown; do sleep 0.01; done; "
        "kill -%s $$; sleep 1) > in 2> /dev/null & exec slither --rules mini --log g < in > shown'",
        signals[_i]);
    ck_assert_int_gt(ran.status, 128);
    ck_assert_int_eq(plies_in("g"), 1);
}
