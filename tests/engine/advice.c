#include "ai/builtin_bots.h"
#include "coach/analysis_text.h"
#include "coach/hint.h"
#include "support/games.h"
#include "support/test.h"

#include <stdlib.h>

#define OPENING "h3 g2 f1; d9 e10 f11"
#define SQUARES "board.grid=square; growth.spaces=none; "

static const struct {
    const char *rules;
    const char *moves;
    const char *reason;
} hints[] = {
    {"mini", "ne se", "wins by force within 2 turns; Orange answers at f3, and Blue catches"},
    {"mini", "ne ne", "loses by force within 7 turns"},
    {"duel; " SQUARES "setup.orange=e5 d5 c5; setup.blue=f5 g5", "",
     "wins at once, as it catches Blue's head"},
    {"duel; " SQUARES "board.size=20; setup.orange=c5 b5 a5; setup.blue=k5 l5", "",
     "closes in on Blue"},
    {SQUARES "move.steps=1; setup.orange=k1 k2; setup.blue=a11", "", "the only safe move"},
    {SQUARES "setup.orange=a1; setup.blue=k11", "", "nearer than Blue to 64 spaces, up from 55"},
    {"growth.spaces=centre; setup.orange=f1; setup.blue=a10; move.steps=1", "",
     "can reach the centre first"},
    {"snake; food.count=0; growth.spaces=f15; end.target_length=4", "",
     "wins by force within 3 turns"},
    {"snake", "", "heads for the nearest food"},
    {"", OPENING, "it heads for the growth at the centre"},
    {"chase; growth.spaces=none; setup.orange=e6 d5 c4; setup.blue=j9 i8 h7 i6 h5 g6", "",
     "it bites off"},
};

TEST_EACH(a_hint_gives_its_reason, COUNT_OF(hints)) {
    Buffer reason = {0};
    const Game *game = game_of(hints[_i].rules, hints[_i].moves);
    const BotSpec spec = {bot_spec(BOT_SEARCH).type, .budget = 20000};
    ck_assert_int_eq(
        hint_give(&reason, spec, &(BotTurn){game, &(Rng){1}, NULL, TASK_MOVE}, &COLOUR_NAMES)
            .failure,
        BOT_OK);
    assert_has(buffer_text(&reason), hints[_i].reason);
    buffer_destroy(&reason);
}

static const char *verdict_on(const Cursor *cursor, int ply) {
    Analysis analysis;
    Buffer text = {0};
    ck_assert(analyse(&analysis, cursor->record, NULL));
    if (analysis.verdicts[ply].mark != MARK_NONE) {
        verdict_explain(&text, &analysis.verdicts[ply]);
    }
    analysis_destroy(&analysis);
    return until_end(buffer_release(&text), free);
}

TEST(analysis_finds_a_missed_win) {
    assert_has(verdict_on(cursor_of("mini", "ne nw"), 1), "f3 wins by force within 8 turns");
}

TEST(a_win_that_the_turn_limit_would_cut_off_is_not_called_one) {
    assert_lacks(verdict_on(cursor_of("mini; end.turn_limit=7", "ne nw"), 1), "proven");
    assert_has(verdict_on(cursor_of("mini; end.turn_limit=8", "ne nw"), 1), "proven");
}

LONG_TEST(analysis_names_the_move_that_lost_and_what_would_have_saved_it) {
    const char *verdict = verdict_on(cursor_of("", OPENING "; nw nw; se se; ne nw"), 5);
    assert_has(verdict, "(proven). Orange crashed into Blue at f7.");
    assert_has(verdict, "Going to ");
}

TEST(analysis_knows_a_lone_players_crash) {
    assert_has(verdict_on(cursor_of("snake-walls; setup.orange=q9 p9", "e"), 1),
               "crashed off the board");
}

TEST(a_loss_by_tiebreak_is_not_blamed_on_the_last_move) {
    const Cursor *cursor = cursor_of("end.turn_limit=2; end.tiebreak=longer",
                                     "h3 g2 f1; j9 i10 h11; nw nw; se sw; nw ne; sw nw");
    ck_assert_str_eq(verdict_on(cursor, 6), "");
}
