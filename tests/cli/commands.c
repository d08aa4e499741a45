#include "slither.h"
#include "support/program.h"
#include "support/test.h"

#define LOST_GAME OPENING_MOVES "nw nw\nse se\nne nw\n"

static const struct {
    const char *command;
    int status;
    const char *message;
} failures[] = {
    {"shwo", 2, "did you mean \"show\"?"},
    {"xyzzy", 2, "see \"slither --help\""},
    {"show --formt json", 2, "did you mean --format?"},
    {"show --xyzzy", 2, "no option --xyzzy"},
    {"show -x", 2, "no option -x"},
    {"show --ascii=yes", 2, "takes no value"},
    {"show --at", 2, "--at needs a value"},
    {"show --format csv", 2, "takes text, json, svg or code here"},
    {"show --games 3", 2, "does not go with show"},
    {"show a b", 2, "usage: slither show [LOG]"},
    {"show --seed -1", 2, "--seed takes a whole number"},
    {"show g.slither --at x", 2, "--at takes a whole number"},
    {"show g.slither --at 6", 1, "past the end"},
    {"analyze g.slither -o g.slither", 1, "is an input"},
    {"show gone.slither", 1, "No such file"},
    {"show .", 1, "it is a folder"},
    {"show /dev/zero", 1, "limit of 16 MiB"},
    {"show --set hunger=3", 1, "as in end.hunger=0"},
    {"show --set end.hungre=3", 1, "did you mean \"hunger\"?"},
    {"show --set variant.extends=duel", 1, "see --rules"},
    {"show >/dev/full", 1, "No space left"},
    {"show -o /dev/full", 1, "No space left"},
    {"show -o no/folder", 1, "cannot write no/folder"},
    {"playtest mini --format jsonl --games 100000000 >/dev/full", 1, "cannot write"},
    {"perft deep", 2, "DEPTH is a whole number"},
    {"rules duel --diff deul", 1, "did you mean \"duel\"?"},
    {"rules duel --diff mini --format svg", 2, "--diff gives text"},
    {"rules duel --rules mini", 2, "name the rules once"},
    {"--blue clever", 2, "is not a bot"},
    {"--blue search:0", 2, "is not a bot"},
    {"--blue easy --rules snake", 2, "has no seat"},
    {"--names A,B,C", 2, "two names"},
    {"--resume g.slither", 2, "goes without LOG"},
    {"--log g.slither", 1, "g.slither exists"},
    {"hint g.slither", 1, "the game is over"},
    {"solve g.slither", 1, "the game is over"},
};

TEST_EACH(a_failure_has_its_message_and_status_and_loses_nothing, COUNT_OF(failures)) {
    write_file("g.slither", LOST_GAME);
    assert_fails(text_of("slither %s", failures[_i].command), failures[_i].status,
                 failures[_i].message);
    ck_assert_str_eq(read_file("g.slither"), LOST_GAME);
}

static const char *const answers[][2] = {
    {"--version", "slither " SLITHER_VERSION},
    {"--help", "  playtest [RULES...]"},
    {"help show", "text, json, svg or code"},
    {"perft 3", "14580\n"},
    {"--at 2 perft 2 g.slither --divide", "ne ne: 9\n"},
    {"rules", "snake-dot"},
    {"rules mini", "Orange starts on d1 c2 b1, head first."},
    {"rules duel --diff classic", "move.self = pass"},
    {"rules --diff classic", "has the same rules"},
    {"rules orbs --format ini | slither rules - --diff orbs", "has the same rules"},
    {"show g.slither", "*O*"},
    {"show g.slither --at 3 --color always", "48;5;214m◉ ◉"},
    {"show - --rules duel --set board.walls=centre --set growth.spaces=none <<E\nh3 g2 f1\nE",
     "###"},
    {"replay g.slither", "3. Orange nw nw: moves to f5, grows by 2 (length 5)\n4. Blue"},
    {"hint g.slither --at 2 --bot greedy", "nw nw\nit grows by 2"},
    {"solve --rules mini", "Orange wins in 8 turns"},
    {"solve --rules mini --set end.turn_limit=7 --format json", "\"in_time\": false"},
    {"solve --rules duel --depth 4", "no forced end within 2 turns"},
    {"solve --rules orbs", "does not handle"},
    {"solve", "safe loop"},
    {"rules --set dash.steps=0 --set dash.cost=4", "Winning"},
    {"rules --set food.runaway=2", "The orb adds 2"},
    {"solve --set end.tiebreak=longer --format json", "\"outcome\": \"unknown\""},
};

TEST_EACH(a_command_gives_its_answer, COUNT_OF(answers)) {
    write_file("g.slither", LOST_GAME);
    assert_has(output_of(text_of("slither %s", answers[_i][0])), answers[_i][1]);
}

TEST(a_closed_pipe_ends_the_work_quietly_with_status_1) {
    const Ran ran = run(
        "(slither playtest mini --format jsonl --games 100000000; echo status $? >&2) | head -c 9");
    ck_assert_str_eq(ran.err, "status 1\n");
}

TEST(a_failed_command_leaves_its_output_file_alone) {
    write_file("kept", "mine");
    assert_fails("slither show gone.slither -o kept --force", 1, "No such file");
    ck_assert_str_eq(read_file("kept"), "mine");
    output_of("slither perft 1 -o kept --force");
    ck_assert_str_eq(read_file("kept"), "54\n");
}

TEST(check_gives_one_line_for_each_file) {
    write_file("a.slither", LOST_GAME "expect length orange 5\n");
    write_file("b.slither", OPENING_MOVES "dash ne\n");
    write_file("c.ini", "[contact]\ntie = blue\n");
    write_file("d\033.ini", "");
    const Ran ran = run("slither check a.slither b.slither c.ini d*.ini duel");
    ck_assert_int_eq(ran.status, 1);
    ck_assert_str_eq(
        ran.out, "a.slither: ok, 5 moves, blue wins (contact), 1 expectation met\n"
                 "b.slither: FAILED, line 3: move 3: a dash needs 4 segments, and you have 3\n"
                 "c.ini: ok, the rules of \"c\", 1 warning\n"
                 "d�.ini: FAILED, the file is empty; rules begin with a section such as [variant]\n"
                 "duel: ok, the rules of \"Duel\"\n");
    assert_lacks(ran.err, "\033");
}

TEST(other_rules_say_whether_the_game_goes_the_same) {
    write_file("moves", LOST_GAME);
    output_of("slither --log g.slither < moves");
    assert_has(run("slither check g.slither --set end.hunger=9").err, "goes the same");
    assert_has(run("slither check g.slither --set growth.spaces=centre:3").err,
               "first differs after move 3: Orange has 6 at f5");
    assert_fails("slither check g.slither --rules duel --set contact.tie=blue", 1,
                 "orange wins (head-on), not as the result");
}

TEST(piped_play_has_no_prompts_or_escapes_and_writes_only_its_log) {
    write_file("moves",
               "# a game\r\n" LOST_GAME
               "undo 2\nredo\nnote hm\nsave a.slither\nnew\nload a.slither\n\ndraw\nquit\nne ne");
    const char *out = output_of("slither --log g.slither < moves");
    assert_has(out, "5. Orange ne nw: crashes into Blue at f7\n");
    assert_has(out, "A draw");
    assert_lacks(out, "Orange>");
    assert_lacks(out, "\033");
    assert_has(read_file("g.slither"), "4. Blue   se se   # hm\n5. Orange draw\n");
    ck_assert_int_ne(run("ls state").status, 0);
}

TEST(piped_play_stops_at_the_first_illegal_move) {
    write_file("moves", OPENING_MOVES "dash ne\nne ne\n");
    assert_fails("slither --log g.slither < moves", 1, "line 3: error: a dash needs 4 segments");
    ck_assert_int_eq(plies_in("g.slither"), 2);
    assert_fails("echo 'save g.slither' | slither", 1, "g.slither exists");
    assert_fails("slither < /dev/zero", 1, "limit of 8 KiB");
}

TEST(a_seed_repeats_a_game_of_bots_but_never_changes_a_logs_food) {
    const char *game =
        "slither --rules orbs --orange easy --blue mcts:20 --seed 18446744073709551615";
    ck_assert_str_eq(output_of(text_of("%s --log g.slither", game)), output_of(game));
    ck_assert_str_eq(output_of("slither show g.slither --at 4 --seed 9"),
                     output_of("slither show g.slither --at 4"));
}

TEST(bots_without_a_limit_stop_unfinished) {
    assert_has(output_of("slither --rules snake --set food.count=0 --orange random --log g.slither "
                         "| tail -n 45"),
               "unfinished");
    ck_assert_int_eq(plies_in("g.slither"), 50000);
}

TEST(analysis_comes_as_text_json_and_a_log_that_replays) {
    write_file("moves", "ne se\nse se\nne nw\nsw se\n");
    output_of("slither --rules mini --log g.slither < moves");
    json_t *analysis = json_from("slither analyze g.slither --format json");
    ck_assert_str_eq(string_at(analysis, "moves.0.mark"), "lost-the-game");
    ck_assert_str_eq(string_at(analysis, "moves.0.better.0"), "ne ne");
    assert_has(output_of("slither analyze g.slither"), "The game turned here (proven)");
    output_of("slither analyze g.slither --format log -o g.slither --force");
    ck_assert_str_eq(output_of("slither analyze g.slither --format log"), read_file("g.slither"));
    assert_has(output_of("slither replay g.slither"), "# The game turned here (proven)");
}

TEST(names_and_notes_stay_text_in_pictures) {
    write_file("g.slither", "[game]\norange = <b>&'\n[variant]\nname = </title><i>\nabout = "
                            "]]><u>\n[moves]\nh3 g2 f1 # <s>\033\n");
    const char *picture =
        output_of("slither show g.slither --format svg; slither rules g.slither --format svg");
    assert_has(picture, ">&#60;b&#62;&#38;&#39;");
    assert_has(picture, "&#60;s&#62;�");
    assert_lacks(picture, "<i>");
    assert_lacks(picture, "<u>");
}

TEST(the_sheet_is_the_size_of_its_paper) {
    assert_has(output_of("slither rules orbs --format svg"), "size:210mm 297mm");
    assert_has(output_of("slither rules mini --format svg --paper letter"), "size:215.9mm 279.4mm");
}

static const char *const own_outputs[][2] = {
    {"--rules duel --names Ada,Bo", "slither replay g.slither"},
    {"--rules orbs", "slither replay g.slither"},
    {"--rules mini", "(echo Mini; echo history | slither g.slither | sed '/^$/q')"},
};

TEST_EACH(the_programs_own_output_reads_back_from_a_file_or_a_pipe, COUNT_OF(own_outputs)) {
    output_of(text_of("slither %s --orange easy --blue easy --seed 3 --log bots.slither && "
                      "sed '/^[1-4]\\. /s/$/ # %0100d and %0100d/' bots.slither > g.slither",
                      own_outputs[_i][0], 1, 2));
    const char *position = output_of("slither show g.slither --format json");
    const Ran ran = run(
        "%s > copy && slither --log piped < copy > /dev/null && slither show piped --format json",
        own_outputs[_i][1]);
    ck_assert_str_eq(ran.err, "");
    ck_assert_str_eq(ran.out, position);
    ck_assert_str_eq(output_of("slither show copy --format json 2>&1"), position);
}

TEST(a_proof_reads_back_as_a_game) {
    assert_has(output_of("slither solve --rules mini | slither check - --rules mini 2>&1"),
               "ok, 15 moves, orange wins");
}

TEST(a_pipe_takes_a_heading_only_before_moves) {
    assert_fails("printf 'Result: 1-0\\nresign\\n' | slither", 1, "not as the result");
    assert_fails("slither --log saved >&2; slither < saved", 1, "use \"load FILE\"");
    assert_fails("echo xyzzy | slither", 1, "no game here");
    assert_fails("printf 'udno\\nh3 g2 f1\\n' | slither", 1, "did you mean \"undo\"?");
    output_of("printf 'Club night\\nBlue: Bo\\nh3 g2 f1\\ndraw # why not\\n' | slither --log g");
    assert_has(read_file("g"), "blue = Bo\n");
    assert_has(read_file("g"),
               "# Club night\n1. Orange place h3 g2 f1\n2. Blue   draw   # why not\n");
}

TEST(a_line_of_two_moves_cannot_play_for_a_bot) {
    assert_fails("echo 'ne ne, se sw' | slither --rules mini --blue easy", 1, "one move at a time");
}

TEST(what_replay_prints_reads_back_with_its_variant_and_names) {
    write_file("g", "Variant: duel\nPlayers: Ada v Bo\n" OPENING_MOVES "nw nw\n");
    const char *printed = output_of("slither replay g");
    assert_has(printed, "Duel, Orange: Ada, Blue: Bo\n");
    assert_has(output_of("slither replay g | slither replay -"), "Duel, Orange: Ada, Blue: Bo\n");
    assert_has(output_of(text_of("slither replay %s | slither check -",
                                 in_project("docs/examples/game.slither"))),
               "ok, 80 moves");
}

TEST(a_long_name_is_cut_by_characters_and_shows_that_it_is) {
    write_file("g",
               "Players: Ada Augusta Lovelace, Countess of Ockham v Екатерина\n" OPENING_MOVES);
    const char *board = output_of("slither show g");
    assert_has(board, "Ada Augusta...");
    assert_has(board, "(B) Екатерина");
}

static const char *const commented_variants[] = {"# Duel", "# Variant: duel", "## **Rules:** Duel",
                                                 "# Duel, Orange: Ada, Blue: Bo"};

TEST_EACH(a_variant_that_only_a_comment_names_is_warned_of, COUNT_OF(commented_variants)) {
    write_file("g", text_of("%s\n" OPENING_MOVES, commented_variants[_i]));
    assert_has(run("slither replay g").err, "the game is read as Classic");
}

TEST(all_help_fits_80_columns) {
    ck_assert_str_eq(
        output_of(
            "for command in '' $(slither --help | sed -n '/^Try/q; s/^  \\([a-z]*\\).*/\\1/p'); do "
            "slither $command --help; done | awk 'length > 80'"),
        "");
}

LONG_TEST(a_long_game_of_circling_has_no_more_mistakes_than_its_start) {
    output_of("slither --set end.repetition=0 --set end.turn_limit=5000 --orange circler --blue "
              "circler --seed 1 --log g");
    ck_assert_int_le(count_of(output_of("slither analyze g"), "A mistake"), 1);
}

TEST(a_dash_that_does_not_exist_drops_no_pellets) {
    ck_assert_str_eq(output_of("slither rules --format svg --set dash.steps=0 --set dash.drop=yes"),
                     output_of("slither rules --format svg --set dash.steps=0"));
}

static const char *const piped_variants[] = {"coil", "mini", "orbs", "snake",
                                             "duel --set board.size=26"};

TEST_EACH(piped_play_reads_back_as_the_same_game, COUNT_OF(piped_variants)) {
    const char *rules = piped_variants[_i];
    output_of(
        text_of("slither --rules %s --set food.count=0 --set food.runaway=0 --set end.turn_limit=9 "
                "--orange random --seed 5 --log bots %s </dev/null && slither rules bots --format "
                "ini > r.ini",
                rules, _i == 3 ? "" : "--blue random"));
    output_of("(sed '1,/^.moves/d' bots; printf 'note fine\\n') | slither --rules "
              "r.ini --log g > told");
    ck_assert_str_eq(output_of("slither show told --rules r.ini --format json"),
                     output_of("slither show g --format json"));
}

TEST(going_on_with_a_log_in_its_own_file_keeps_its_bots) {
    const char *log =
        output_of("slither --rules mini --orange easy --blue random --log g >&2; cat g");
    ck_assert_str_eq(output_of("slither play g --log g </dev/null >&2; cat g"), log);
}

TEST(a_pipe_in_windows_1252_is_read_with_a_warning) {
    assert_has(run("printf 'Orange: Zo\\353\\nh3 g2 f1\\n' | slither --log g").err, "Windows-1252");
    assert_has(read_file("g"), "orange = Zoë");
}

TEST(text_is_folded_by_the_columns_that_it_takes) {
    write_file("g", "h3 g2 f1 # 東京東京東京東京東京東京東京東京東京東京東京東京 "
                    "東京東京東京東京東京東京東京東京東京東京東京東京\n");
    assert_has(output_of("LC_ALL=C.UTF-8 slither replay g"), "京\n   # 東");
}

TEST(a_typed_game_that_fails_is_told_which_rules_were_assumed) {
    write_file("g", OPENING_MOVES "dash ne\n");
    assert_fails("slither show g", 1, "it names no rules, so it was read as Classic");
    ck_assert(!strstr(run("slither show g --rules chase").err, "names no rules"));
}

TEST(a_section_without_settings_offers_no_keys) {
    assert_fails("slither rules --set map.foo=1", 1, "it holds no settings");
}

TEST(a_body_that_is_expected_before_its_placing_is_none) {
    assert_fails("echo 'expect body orange f5' | slither check -", 1, "but found none");
}
