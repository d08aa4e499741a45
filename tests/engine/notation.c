#include "notation/move_text.h"
#include "support/games.h"
#include "support/test.h"

#define LONG_ENOUGH "setup.orange=h3 g2 f1 e2; setup.blue=d9 e10 f11 g10"

static const char *const forms[][2] = {
    {"NE,NW", "ne nw"},    {"ne-nw", "ne nw"},   {"move ne nw", "ne nw"}, {"i4 h5", "ne nw"},
    {" ne  H5 ", "ne nw"}, {"j5", "ne ne"},      {"d nw", "dash nw"},     {"dash d7", "dash nw"},
    {"d7", "dash nw"},     {"Resign", "resign"}, {"draw", "draw"},
};

TEST_EACH(every_way_of_writing_a_move_is_read, COUNT_OF(forms)) {
    const Game *game = game_of(LONG_ENOUGH, forms[_i][0]);
    ck_assert_str_eq(text_of("%s", move_text(&game_rules(game)->board, game->plies[1].move).text),
                     forms[_i][1]);
}

static const char *const slips[][2] = {
    {"h5", "more than one move ends at h5; say which, such as \"ne nw\" or \"nw ne\""},
    {"b9", "no safe move ends at b9"},
    {"dash h5", "no legal dash ends at h5"},
    {"dash", "a dash takes a direction"},
    {"n e", "\"n\" is neither a direction (ne, se, sw, nw) nor a space"},
    {"dahs ne", "did you mean \"dash\"?"},
    {"i4 k6", "k6 is not a neighbour of i4"},
    {"resign now", "\"resign\" stands alone"},
    {"ne ne ne ne ne ne ne ne ne", "too much for one move"},
    {"move", "a move is missing"},
};

TEST_EACH(a_slip_is_explained, COUNT_OF(slips)) {
    assert_has(refusal_of(game_of(LONG_ENOUGH, ""), slips[_i][0]), slips[_i][1]);
}

TEST(a_log_takes_the_last_space_alone_too) {
    assert_has(log_text(read_log("h3 g2 f1\nd9 e10 f11\nj5, b7\n").log.cursor),
               "ne ne\n4. Blue   sw sw");
}
