#include "config/builtin.h"
#include "game/compile.h"
#include "support/games.h"
#include "support/program.h"
#include "support/test.h"
#include "variant/keys.h"
#include "variant/values.h"
#include "words/explain.h"

#include <string.h>
#include <sys/stat.h>

typedef struct {
    Settings settings;
    const char *messages;
    int errors;
} Loaded;

static Loaded load(const char *name) {
    Diagnostics diagnostics = {0};
    Rules *rules = rules_load((RulesRequest){.name = name}, &diagnostics);
    Loaded loaded = {.messages = text_of("%s", buffer_text(&diagnostics.text)),
                     .errors = diagnostics.errors};
    ck_assert_int_eq(rules == NULL, diagnostics.errors > 0);
    if (rules) {
        loaded.settings = rules->settings;
    }
    rules_free(rules);
    diagnostics_destroy(&diagnostics);
    return loaded;
}

static Loaded load_text(const char *text) {
    write_file("my.ini", text);
    return load("my.ini");
}

TEST(every_built_in_variant_loads_without_a_word_and_so_does_its_file) {
    for (const Builtin *builtin = builtin_variants; builtin->name; builtin++) {
        ck_assert_str_eq(load(builtin->name).messages, "");
        ck_assert_str_eq(load(in_project(text_of("rules/%s.ini", builtin->name))).messages, "");
    }
}

TEST(classic_ini_holds_every_key_at_its_default) {
    const char *text = read_file(in_project("rules/classic.ini"));
    Settings defaults;
    settings_default(&defaults);
    ck_assert(settings_play_alike(&defaults, &rules_with("classic")->settings));
    for (Key key = KEY_FIRST_RULE; key < KEY_COUNT; key++) {
        const KeyInfo *info = key_info(key);
        assert_has(strstr(text, text_of("\n[%s]\n", info->section)),
                   text_of("\n%s = %s ", info->name, info->classic));
    }
}

TEST(spelling_is_forgiven) {
    const Loaded loaded = load_text("[ Growth ] ; c\n  SPACES: \"Center:2, *B3\" # c\n"
                                    "Revisit = After_Another\nmax-length=9\t; c\n"
                                    "[move]\nreverse = ON\n[end]\nturn_limit = off\n");
    const Rules *clean = rules_with("growth.spaces=centre:2 *b3; growth.max_length=9; "
                                    "move.reverse=yes; end.turn_limit=0");
    ck_assert_str_eq(loaded.messages, "");
    ck_assert(settings_play_alike(&loaded.settings, &clean->settings));
}

TEST(a_name_is_taken_whole_or_from_the_file) {
    ck_assert_str_eq(
        text_of("%s", load_text("[variant]\nname = Zoë #1; a=b\n").settings.variant.name),
        "Zoë #1; a=b");
    ck_assert_str_eq(text_of("%s", load_text("[variant]\nextends = duel\n").settings.variant.name),
                     "my");
}

TEST(an_error_has_file_line_caret_and_remedy) {
    ck_assert_str_eq(load_text("[end]\n  hungre = 6\n").messages,
                     "my.ini:2:3: error: [end] has no key \"hungre\"; did you mean \"hunger\"?\n"
                     "      hungre = 6\n"
                     "      ^\n");
}

TEST(all_errors_are_reported_at_once) {
    ck_assert_int_eq(
        load_text("[bord]\nsize = 9\n[move]\nsteps = 9\nslef = 1\n[dash]\ncost = 5\n").errors, 4);
}

TEST(a_contradiction_names_both_places) {
    write_file("base.ini", "[dash]\nmin_length = 3\n");
    const char *messages = load_text("[variant]\nextends = base.ini\n[dash]\ncost = 3\n").messages;
    assert_has(messages, "base.ini:2:14: error: dash.min_length (3) must be above dash.cost (3)");
    assert_has(messages, "my.ini:4:8: note: dash.cost is 3 here");
}

static const char *const faults[][2] = {
    {"", "is empty"},
    {"just words\n", "holds no settings"},
    {"hunger = 3\n", "under a line such as [end]"},
    {"My rules\n[end]\n", "put # before it"},
    {"[moves]\nsteps = 3\n", "did you mean [move]?"},
    {"[bord]\n", "did you mean [board]?"},
    {"[xyzzy]\n", "the sections are [variant] [board]"},
    {"[board\n", "stands alone between [ and ]"},
    {"[board]\nsize 9\n", "expected \"key = value\""},
    {"[board]\nhunger = 3\n", "it belongs in [end]"},
    {"[food]\nxyzzy = 3\n", "its keys are count, runaway"},
    {"[end]\nhunger = 3\nhunger = 4\n", "given twice, here and on line 2"},
    {"[dash]\nsteps = 1\n", "it takes 0 (off) or 2-8"},
    {"[move]\nsteps = 99999999999999999999999\n", "it takes 1-4"},
    {"[move]\nreverse = maybe\n", "it takes yes or no"},
    {"[move]\nself = crahs\n", "did you mean \"crash\"?"},
    {"[board]\nsize = 4x9\n", "each 5-26"},
    {"[board]\nedges = wrap\n", "try 12x12"},
    {"[board]\nwalls = a1\n", "a1 is not a space"},
    {"[board]\nwalls = wall\n", "\"wall\" is not the name of a space"},
    {"[board]\nsize = 5\n", "a6 is off the 5x5 board"},
    {"[board]\nwalls = b3\n", "b3 is both a growth space and a wall"},
    {"[board]\nwalls = b1 d1 f1 h1 j1\n", "Orange has nowhere to place"},
    {"[growth]\nspaces = *b3 j9\n", "j9 is in two growth spaces"},
    {"[growth]\nspaces = b3:0\n", "must be 1 to 9"},
    {"[board]\ngrid = square\nsize = 26\n[growth]\nspaces = *a1 *a2 *a3 *a4 *a5 *a6 *a7 *a8 *a9 "
     "*b1 "
     "*b2 *b3 *b4 *b5 *b6 *b7 *b8\n",
     "68 growth spaces"},
    {"[growth]\nmax_length = 2\n", "a snake starts with 3"},
    {"[end]\ntarget_length = 3\n", "make it 4 or more"},
    {"[end]\ntarget_length = 9\n[growth]\nmax_length = 8\n", "out of reach"},
    {"[setup]\norange = b1\n", "only Orange has a fixed start"},
    {"[setup]\nplayers = 1\norange = b1\nblue = b11\n", "setup.players is 1"},
    {"[setup]\norange = b1 d1\nblue = b11\n", "d1 is not a neighbour"},
    {"[setup]\norange = b1\nblue = b1\n", "touches Orange's start"},
    {"[setup]\norange = b1\nblue = b11\n[board]\nwalls = b1\n", "b1 is a wall"},
    {"[variant]\nextends = deul\n", "did you mean \"duel\"?"},
    {"[variant]\nextends =\n", "extends needs"},
    {"[variant]\nextends = gone.ini\n", "my.ini:2:11: error: cannot read gone.ini"},
    {"[variant]\nextends = ./my.ini\n", "goes round in a loop"},
};

TEST_EACH(a_fault_is_refused_with_its_cause, COUNT_OF(faults)) {
    const Loaded loaded = load_text(faults[_i][0]);
    ck_assert_int_gt(loaded.errors, 0);
    assert_has(loaded.messages, faults[_i][1]);
}

static const char *const doubts[][2] = {
    {"[board]\nwalls = d1\n", "not the same for both players, because of board.walls"},
    {"[growth]\nspaces = b3 j9:2\n", "because of growth.spaces"},
    {"[board]\nsize = 11x10\n", "because of board.size"},
    {"[setup]\norange = b1\nblue = d11\n", "because of setup.blue"},
    {"[variant]\nextends = mini\n[setup]\nlength = 3\n", "setup.length has no effect"},
    {"[contact]\ntie = blue\n", "because contact.head_on is mover"},
    {"[dash]\nsteps = 0\ncost = 2\n", "dash.cost has no effect"},
};

TEST_EACH(a_doubtful_setting_is_warned_of, COUNT_OF(doubts)) {
    const Loaded loaded = load_text(doubts[_i][0]);
    ck_assert_int_eq(loaded.errors, 0);
    assert_has(loaded.messages, doubts[_i][1]);
}

TEST(a_board_that_is_fair_by_a_half_turn_gets_no_warning) {
    ck_assert_str_eq(load_text("[board]\nwalls = d1 h11\n").messages, "");
}

TEST(extends_is_a_path_from_the_files_folder_and_lists_replace) {
    ck_assert_int_eq(mkdir("sub", 0777), 0);
    write_file("sub/base.ini", "[end]\nhunger = 4\n[growth]\nspaces = *b3\n");
    write_file("sub/my.ini", "[variant]\nextends = base.ini\n[growth]\nspaces = centre\n");
    const Loaded loaded = load("sub/my.ini");
    ck_assert_int_eq(loaded.settings.end.hunger, 4);
    ck_assert_int_eq(loaded.settings.growth.spaces.count, 1);
}

TEST(extends_goes_sixteen_levels_deep) {
    write_file("0.ini", "[end]\nhunger = 4\n");
    for (int level = 1; level <= MAX_EXTENDS + 1; level++) {
        write_file(text_of("%d.ini", level), text_of("[variant]\nextends = %d.ini\n", level - 1));
    }
    ck_assert_int_eq(load("16.ini").settings.end.hunger, 4);
    assert_has(load("17.ini").messages, "limit of 16 levels");
}

TEST(a_built_in_name_goes_before_a_file) {
    write_file("duel", "[end]\nhunger = 4\n");
    ck_assert_int_eq(load("duel").settings.end.hunger, 0);
    ck_assert_int_eq(load("./duel").settings.end.hunger, 4);
}

TEST(images_that_repeat_or_miss_the_spaces_are_left_out) {
    ck_assert_int_eq(rules_with("")->areas, 7);
    ck_assert_int_eq(rules_with("board.size=12; growth.spaces=*b3")->areas, 2);
}

TEST(every_setting_that_matters_shows_in_the_sentences) {
    const char *changes[] = {"board.size=13",        "board.edges=crash",
                             "board.walls=d5",       "setup.players=1",
                             "setup.length=2",       "setup.edge=half",
                             "move.steps=3",         "move.reverse=yes",
                             "move.self=block",      "dash.steps=0",
                             "dash.cost=0",          "dash.min_length=5",
                             "dash.direction=ahead", "dash.drop=yes",
                             "growth.spaces=b3+c4",  "growth.revisit=always",
                             "growth.spent=block",   "growth.max_length=9",
                             "food.count=2",         "food.runaway=2",
                             "contact.touch=beside", "contact.head_on=shorter",
                             "end.repetition=0",     "end.turn_limit=0",
                             "end.tiebreak=longer",  "end.target_length=9",
                             "end.hunger=4"};
    Buffer classic = {0};
    explain_rules(&classic, rules_with(""));
    assert_has(classic.data, "+1 at b3, j3, b9, j9, a6, k6; +2 at the centre");
    for (int i = 0; i < COUNT_OF(changes); i++) {
        Buffer changed = {0};
        explain_rules(&changed, rules_with(changes[i]));
        ck_assert_str_ne(changed.data, classic.data);
        buffer_destroy(&changed);
    }
    buffer_destroy(&classic);
}

static const char *const forms[][2] = {
    {"end.hunger = 6\n[board]\nmove.self = pass\nsize = 13 × 9",
     "end.hunger=6; move.self=pass; board.size=13x9"},
    {"extends = duel\nend.hunger = 6", "duel; end.hunger=6"},
    {"[growth]\nspaces = b3,  # left\n\n  j3:2, *a6,\n centre\nrevisit = never",
     "growth.spaces=b3 j3:2 *a6 centre; growth.revisit=never"},
    {"[board]\nwalls = d5,\nsize = 13", "board.walls=d5; board.size=13"},
};

TEST_EACH(a_setting_may_be_written_in_other_ways, COUNT_OF(forms)) {
    write_file("my.ini", forms[_i][0]);
    ck_assert(
        settings_play_alike(&rules_with("my.ini")->settings, &rules_with(forms[_i][1])->settings));
}

static const char *const surprises[][2] = {
    {"[board]\nwalls = d5 ; h7", "warning: \";\" begins a comment, so \"h7\" is left out"},
    {"[end]\nhunger = 6 ; turn_limit = 9", "write one setting a line"},
    {"[end]\nhunger = 6\n[end]\nturn_limit = 9", "warning: [end] is opened again, after line 1"},
    {"[board]\nwalls = d5,\n  h7, x", "my.ini:3:7: error: \"x\" is not the name of a space"},
    {"[board]\nwalls = е6", "U+0435"},
    {"board.walls = b11 d11 f11 h11 j11", "warning: Blue has no room to place"},
};

TEST_EACH(what_may_not_be_meant_is_pointed_out, COUNT_OF(surprises)) {
    write_file("my.ini", surprises[_i][0]);
    assert_has(run("slither check my.ini").err, surprises[_i][1]);
}
