/* Records of games as people, documents and the program itself write them. */
#include "support/games.h"
#include "support/test.h"

#include <string.h>

#define PLACINGS "f3 e2 f1\nf9 g10 f11\n"
#define GAME PLACINGS "nw nw\nse sw\nne se\n"

static const char *moves_of(const char *text) {
    const Reading reading = read_log(text);
    require(reading.errors == 0, "%s in:\n%s", reading.messages, text);
    const char *saved = log_text(reading.log.cursor);
    return strstr(saved, "[moves]\n") + strlen("[moves]\n");
}

static const char *const plain_forms[] = {
    "1. f3 e2 f1 f9 g10 f11 2. nw nw se sw 3. ne se",
    "1. f3 e2 f1\n1... f9 g10 f11\n2. nw nw\n2… se sw\n3. ne se",
    "1. Orange f3 e2 f1\n1. Blue f9 g10 f11\n2. Orange nw nw\n2. Blue se sw\n3. Orange ne se",
    PLACINGS "1. nw nw, se sw\n2. ne se",
    "P1: f3 e2 f1\nPlayer 2: f9 g10 f11\nRound 2\nf3-e4-d5\nse sw\nne se",
    "[10:32] O: f3 e2 f1\n25/12/2026, 10:33 pm - B: f9 g10 f11\nnw nw\nse sw\nne se",
    "sep=;\n1;f3 e2 f1;f9 g10 f11\n2;nw nw;se sw\n3;ne se;",
    "Round,Blue,Orange\n1,f9 g10 f11,f3 e2 f1\n2,se sw,nw nw\n3,,ne se",
    PLACINGS "1) nw nw\n(2) se sw\n[3] ne se",
    PLACINGS "nw nw ±\nse sw += $14\nne se =",
    PLACINGS "Move 3: nw nw.\nMove 4: se sw!?\nMove 5: ne se.",
    "> > - O: f3 e2 f1\n> > - B: f9 g10 f11\n>\n> • **nw nw**\n> + `se sw`\n> – “ne se”",
    "~~~text\n" GAME "~~~\n-----\n=====\n",
    PLACINGS "north west, north west\nSouth-East then southwest\n↗ ↘\n",
    PLACINGS "Orange moves to d5\nse—sw\nne/se",
    "| # | Orange | Blue |\n|---|:--|--:|\n| 1 | f3 e2 f1 | f9 g10 f11 |\n| 2 | nw nw | se sw |\n"
    "| 3 | ne se | |\n| 4 | | |",
    "Move;Orange;Blue\n1;f3 e2 f1;f9 g10 f11\n2;nw nw;se sw\n3;ne se;",
    "Move\tPlayer\nf3 e2 f1\tOrange\nf9 g10 f11\tBlue\nnw nw\tOrange\nse sw\tBlue\nne se\tOrange",
    "\"Ply\",\"Move\"\n\"1\",\"f3,e2,f1\"\n2,f9,g10,f11\n3,nw nw\n4,se sw\n5,ne se",
    "No  Player  Move\n1   Orange  f3 e2 f1\n2   Blue    f9 g10 f11\nnw nw\nse sw\nne se",
    "[Variant \"Classic\"]\n[Result \"*\"]\n[Date \"????.??.??\"]\n" GAME "*",
};

TEST_EACH(what_stands_round_the_moves_makes_no_difference, COUNT_OF(plain_forms)) {
    ck_assert_str_eq(moves_of(plain_forms[_i]), moves_of(GAME));
    ck_assert_str_eq(read_log(plain_forms[_i]).messages, "");
}

static const char *const kept[][2] = {
    {PLACINGS "nw nw {bold (very)} se sw (safe (enough))",
     "nw nw   # bold (very)\n4. Blue   se sw   # safe (enough)\n"},
    {PLACINGS "nw nw {one\n1. two} se sw", "nw nw   # one\n# 1. two\n4. Blue"},
    {PLACINGS "nw nw ({Safer is} ne ne {wide})",
     "nw nw\n(\n  # Safer is\n  3. Orange ne ne   # wide\n)"},
    {"Ada f3 e2 f1\nBob f9 g10 f11\nAda nw nw\nBob se sw", "orange = Ada\nblue = Bob\n"},
    {"Room: B12\nBoards: C4 and C7\n" GAME, "# Room: B12\n# Boards: C4 and C7\n1. "},
    {"Variant: mini\nAda: f3\n", "1. Orange ne ne"},
    {PLACINGS "~~nw nw~~ ne ne", "f11\n# ~~nw nw~~\n3. Orange ne ne"},
    {GAME "Thanks,\nAda\n-- \nSent from my phone",
     "ne se\n# Thanks,\n# Ada\n# Sent from my phone\n"},
    {GAME "resign\nGood game!", "resign\n# Good game!\n"},
    {"[game]\nformat = 1\n[moves]\n# ;a;b\nf3 e2 f1 # c;d",
     "# ;a;b\n1. Orange place f3 e2 f1   # c;d\n"},
    {"Players: Bo (Blue) v Ada (Orange)\n" GAME, "orange = Ada\nblue = Bo\n"},
    {"Orange: Ada   Blue: Bo\n" GAME, "orange = Ada\nblue = Bo\n"},
    {PLACINGS "draw # tired", "draw   # tired\n"},
    {PLACINGS "nw nw; left", "nw nw   # left\n"},
    {"No;Move;Comment\n1;f3 e2 f1;\"se sw; later\"", "f1   # se sw; later\n"},
    {"No\tComment\tMove\n1\tstart here\tf3 e2 f1", "# start here\n1. Orange"},
    {"[Event \"Club night\"]\nRound: 2\n" GAME, "# [Event \"Club night\"]\n# Round: 2\n1. "},
    {PLACINGS "Orange resigns. Blue wins, at last", "resign   # Blue wins, at last\n"},
    {PLACINGS "3. Orange nw nw: moves to d5 (a pity)", "nw nw   # (a pity)\n"},
    {"**Players:** Ada Lovelace vs Bo\nAda f3 e2 f1\nBo: f9 g10 f11",
     "orange = Ada Lovelace\nblue = Bo\n"},
    {"1. Ada: f3 e2 f1\n2. Bo Li: f9 g10 f11\nAda nw nw", "orange = Ada\nblue = Bo Li\n"},
    {"No,Player,Move\n1,Al,f3 e2 f1\n2,Bo,f9 g10 f11\n3,Al,nw nw", "orange = Al\nblue = Bo\n"},
    {"Duel, Orange: Ada, Jr, Blue: Bo, 2026-12-25\n" GAME,
     "orange = Ada, Jr\nblue = Bo\ndate = 2026-12-25\n"},
    {"Snake with walls\nSeed: 7\ne\n", "seed = 7\nplies = 1\n\n[variant]\nname = Snake with walls"},
    {"Variant,one-visit\n" GAME, "revisit = never"},
    {"[game]\n# who\norange = A # 1\n[end] # limits\nhunger = 9 ; why\n# last\n[moves]\n",
     "format = 4\n# who\norange = A # 1\n"},
    {"[end] # limits\nhunger = 9 ; why\n# last\n[moves]\n",
     "# limits\n# why\nhunger = 9\ngoal = none\n\n# last\n[moves]\n"},
};

TEST_EACH(names_notes_and_comments_are_kept, COUNT_OF(kept)) {
    const Reading reading = read_log(kept[_i][0]);
    ck_assert_str_eq(reading.messages, "");
    const char *saved = log_text(reading.log.cursor);
    assert_has(saved, kept[_i][1]);
    ck_assert_str_eq(log_text(read_log(saved).log.cursor), saved);
}

static const char *const results[] = {
    "1-0",
    "1–0 {phew}",
    "Result: 1-0",
    "Orange wins",
    "Ada won.",
    "Blue lost",
    "Winner: Ada",
    "orange wins (resigned)",
    "Orange (Ada) wins: Blue resigned.",
};

TEST_EACH(a_closing_result_is_checked, COUNT_OF(results)) {
    ck_assert_str_eq(read_log(text_of("Orange: Ada\n" GAME "resigns\n%s", results[_i])).messages,
                     "");
    assert_has(
        read_log(text_of("Orange: Ada\n" GAME "se se\nresigns\n%s", results[_i])).messages,
        "error: by its moves the game is decided as blue wins (resigned), not as the result");
}

static const char *const titles[] = {
    "North London club",
    "East v West",
    "Place: Leeds",
    "2026-12-25",
    "1st round",
    "Ada and Bo",
    "(Round two) the final",
    "東京の大会",
    "Name: Club night",
    "Site: Room B2",
    "Group A1",
    "room b12",
    "A1 league",
    "Swap meet",
    "Event: Spring draw",
    "Subject: Re: game G2",
    "Comment: Ada likes ne ne",
    "Subject: Game going north",
};

TEST_EACH(a_title_is_kept_as_a_note, COUNT_OF(titles)) {
    assert_has(moves_of(text_of("%s\n" GAME, titles[_i])), text_of("# %s\n1. Orange", titles[_i]));
}

static const struct {
    const char *text;
    const char *message;
    int moves_kept;
} doubts[] = {
    {"Variant: mini\nnq nq\nse sw", "\"nq\" is neither a direction", 0},
    {"Variant: mini\nnene\nse sw", "\"nene\" is neither a direction", 0},
    {"Variant: mini\nnortheats northeast\nse sw", "\"northeats\" is neither", 0},
    {"Variant: mini\nAda: nee nee\nne ne", "\"nee\" is neither", 0},
    {GAME "draw?", "could be only a question", 5},
    {"No;Move;Comment\n1;f3 e2 f1;\"two\nlines\"", "goes on past its line", 1},
    {"Players: Ada v Bo\nWinner: Bo\n" GAME "resign", "not as the result", 6},
    {"f3e2f1\nf9 g10 f11", "\"f3e2f1\" is neither", 0},
    {"Variant: deul\n" GAME, "did you mean \"duel\"?", -1},
    {"hunger: 6\n" GAME, "a setting goes in its section", 0},
    {PLACINGS "nw nw se", "move 3: a move is 2 steps, not 3", 2},
    {PLACINGS "nw nw oops", "\"oops\" is neither", 2},
    {PLACINGS "3. nw nw 4. se sw 5. sw xx", "\"xx\" is neither", 4},
    {PLACINGS "nw, nw se sw", "unclear where this move ends", 2},
    {PLACINGS "Orange nw nw se sw", "a move is 2 steps, not 4", 2},
    {GAME "sw sw sw sw", "could be a dash or several moves; write \"dash sw\"", 5},
    {"1. f3 e2 f1  f9 g10 f11\n2. nw nw\n3. ne se", "round 3 begins, but it is Blue's turn", 3},
    {"1. f3 e2 f1  f9 g10 f11\n3. nw nw\n5. se sw", "this is move 4, not 5", 3},
    {"Variant: mini\n1. ne ne\n1. se se", "this is move 2, not 1", 1},
    {"No,Orange,Blue\n1,,f3 e2 f1", "move 1 is Orange's", 0},
    {GAME "Orange resigns", "Orange resigns out of turn: move 6 is Blue's", 5},
    {PLACINGS "nw nw (bold", "not closed on its line", 3},
    {PLACINGS "nw nw {bold\nse sw", "3:1: error: the note that begins on this line never ends", 3},
    {PLACINGS "nw nԝ", "\"ԝ\" is U+051D, a Cyrillic letter that looks like \"w\"", 2},
    {"ｆ3 e2 f1", "U+FF46, a full-width character", 0},
    {GAME "1-0", "unfinished, not as the result \"1-0\" says; if the loser gave up", 5},
    {GAME "draw (repetition)", "not as the result", 5},
    {"[Result \"0-1\"]\n" GAME "resign", "not as the result \"0-1\"", 6},
    {GAME "place f3 e2 f1", "second game", 5},
    {GAME "1. f3 e2 f1", "second game", 5},
    {GAME "[Event \"Round 2\"]", "second game", 5},
    {GAME "Duel", "second game", 5},
    {GAME "resign\nne ne", "second game", 6},
    {"[moves]\n" GAME "[game]", "second game", 5},
};

TEST_EACH(what_could_be_misread_is_refused_and_named, COUNT_OF(doubts)) {
    const Reading reading = read_log_bytes(slice_of(doubts[_i].text), (LogRequest){0});
    ck_assert_msg(reading.errors == 1, "%s gave: %s", doubts[_i].text, reading.messages);
    assert_has(reading.messages, doubts[_i].message);
    ck_assert_int_eq(reading.log.cursor ? game_ply(&reading.log.cursor->game) : -1,
                     doubts[_i].moves_kept);
}

static const char *const warned[][2] = {
    {PLACINGS "nw nw; 4. Blue se sw", "\"4. Blue se sw\" is not played"},
    {PLACINGS "3. Orange nw nw: moves to d5, grows by 1 (length 4)",
     "under these rules Orange moves to d5;"},
    {"Variant: duel\nVariant: classic\n" GAME, "says this elsewhere"},
    {"Varient: duel\n" GAME, "is read as Classic; if it is not, write \"Variant: duel\""},
    {"## Duel\n" GAME, "write \"Variant: Duel\""},
    {"Move,Reply\nf3 e2 f1,f9 g10 f11", "only kept as a note"},
    {"Maybe f3 e2 f1\nf9 g10 f11", "\"Maybe\" is taken as a player's name"},
    {PLACINGS "Best move coming\nnw nw", "the words above this move are kept as a note"},
    {"Duel night\n" GAME, "write \"Variant: NAME\""},
};

TEST_EACH(a_documented_reading_that_may_not_be_meant_gets_a_warning, COUNT_OF(warned)) {
    const Reading reading = read_log(warned[_i][0]);
    ck_assert(reading.errors == 0 && reading.warnings == 1);
    assert_has(reading.messages, warned[_i][1]);
}

TEST(a_check_goes_on_past_a_fault_as_far_as_spelling_can) {
    const Reading reading = read_log(PLACINGS "dash ne\nse sq\n9. Blue se sw {ok}\ndahs ne\n1-0");
    ck_assert_int_eq(reading.errors, 3);
    assert_has(reading.messages, "4:4: error: \"sq\" is neither");
    assert_has(reading.messages, "6:1: error: \"dahs\" is not a move");
}
