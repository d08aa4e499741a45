#include "support/program.h"
#include "support/test.h"

#define SHORT_GAME "Variant: mini\nne se\nresign\n"

static const struct {
    const char *setup; /* makes the file `old` */
    const char *command;
    const char *objection;
} protected_files[] = {
    {"echo 'h3 g2 f1' | slither --log old", "rules", "is a saved game"},
    {"echo 'f3 e2 f1' | slither --log old", "analyze g --format log", "is a saved game"},
    {"(cat g; echo '# mine') > old", "analyze g --format log", "is a saved game"},
    {"printf 'Club night\\nne ne\\nse sq\\nnw nw\\n' > old", "show", "is a saved game"},
    {"slither replay g | sed '/ne se/s/$/ # mine/' > old", "replay g", "is a saved game"},
    {"printf 'No;Move\\n1;ne ne\\n' > old", "show --format svg", "is a saved game"},
    {"printf '#1 h3 g2 f1\\n#2 d9 e10 f11\\n' > old", "show", "is a saved game"},
    {"echo 'Orange places at h3, g2, f1.' > old", "show", "is a saved game"},
    {"echo 'end.hunger = 6' > old", "playtest mini --games 2 --probes none", "is a rules file"},
    {"echo 'end.hunger = 6' > old", "rules duel --diff old", "is an input"},
    {"echo 'end.hunger = 6' > old; echo 'extends = old' > a.ini; echo 'extends = a.ini' > b.ini",
     "rules b.ini --format ini", "is an input"},
    {"cp g old", "show - < old", "is an input"},
};

TEST_EACH(what_a_person_may_have_written_is_replaced_only_by_force, COUNT_OF(protected_files)) {
    write_file("g", SHORT_GAME);
    output_of(protected_files[_i].setup);
    const char *old = read_file("old");
    const char *command = text_of("slither %s -o old", protected_files[_i].command);
    assert_fails(command, 1, protected_files[_i].objection);
    ck_assert_str_eq(read_file("old"), old);
    assert_lacks(output_of("ls -A"), "saving");
    output_of(text_of("%s --force", command));
    ck_assert_str_ne(read_file("old"), old);
}

static const char *const reruns[] = {
    "show",
    "show g",
    "show g --at 2",
    "show g --format json",
    "show g --format svg",
    "replay g",
    "replay bots",
    "hint g --at 2 --bot greedy",
    "solve --rules mini",
    "perft 2 g --at 2 --divide",
    "analyze bots",
    "analyze g --format log",
    "rules",
    "rules duel",
    "rules duel --diff mini",
    "rules duel --format ini",
    "rules --set board.size=26",
    "check g",
    "playtest mini --games 4 --probes none",
    "playtest mini --games 4 --probes none --format csv",
    "playtest mini --games 4 --probes none --format html",
    "playtest mini --games 4 --shard 1/2",
};

TEST_EACH(a_command_may_replace_its_own_output, COUNT_OF(reruns)) {
    write_file("g", "# start\n" OPENING_MOVES "nw nw # bold\nresign\n");
    output_of("slither --rules mini --orange search:3 --blue search:3 --seed 1 --log bots --set "
              "end.turn_limit=3");
    output_of(text_of("slither %s -o out && slither %s -o out", reruns[_i], reruns[_i]));
    ck_assert_str_ne(read_file("out"), "");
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
    assert_fails(SAVE_GAMES, 1, "longest.slither is a saved game");
    ck_assert_str_eq(read_file("kept/longest.slither"), touched);
    output_of(SAVE_GAMES " --force");
}

TEST(a_playtests_game_without_a_checksum_may_be_replaced_too) {
    output_of(SAVE_GAMES " && sed -i 's/ \\[........\\]$//' kept/* && " SAVE_GAMES " --seed 2");
    assert_has(read_file("kept/longest.slither"), "seed 2");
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
