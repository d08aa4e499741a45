#include "game/variations.h"
#include "record/log_write.h"
#include "support/games.h"
#include "support/test.h"

#include <errno.h>
#include <string.h>

#define OPENING "h3 g2 f1\nd9 e10 f11\n"

static const char *moves_of(const Cursor *cursor) {
    return strstr(log_text(cursor), "3. Orange");
}

static Cursor *sound(const char *text) {
    const Reading reading = read_log(text);
    require(reading.errors + reading.warnings == 0, "%s", reading.messages);
    return reading.log.cursor;
}

#define NESTED                                                                                     \
    "3. Orange nw nw\n(\n  3. Orange ne ne   # wide\n  4. Blue   se se\n  (\n    4. Blue   sw "    \
    "sw\n  )\n)\n"                                                                                 \
    "4. Blue   se sw\n"

static const char *const spellings[] = {
    NESTED,
    "nw nw (ne ne {wide} se se (sw sw)) se sw\n",
    "2. nw nw (2. ne ne # wide\n2... se se (2... sw sw)\n) 2... se sw\n",
    "3) nw nw\n(\n3) ne ne (wide)\n4) se se (b7)\n)\n4) se sw",
};

TEST_EACH(variations_are_read_as_typed_and_written_one_way, COUNT_OF(spellings)) {
    const Cursor *cursor = sound(text_of(OPENING "%s", spellings[_i]));
    ck_assert_int_eq(game_ply(&cursor->game), 4);
    ck_assert_str_eq(moves_of(cursor), NESTED);
    ck_assert_str_eq(log_text(sound(log_text(cursor))), log_text(cursor));
}

TEST(words_in_parentheses_stay_a_note) {
    const char *text = log_text(sound(OPENING "nw nw (ne was better) se se (draw offered)\n"));
    assert_has(text, "# ne was better");
}

static const char *const faults[][2] = {
    {"nw nw (ne ne\nse se\n", "3:1: error: the variation that begins on this line never ends"},
    {"nw nw (se sw sw)\n", "error"},
    {"nw nw (sw sw)\n", "turn straight back"},
    {"nw nw\n(\n(ne ne)\n)\n", "a variation begins with a move"},
};

TEST_EACH(a_bad_variation_is_an_error_and_leaves_the_cursor_on_the_main_line, COUNT_OF(faults)) {
    const Reading reading = read_log(text_of(OPENING "%s", faults[_i][0]));
    assert_has(reading.messages, faults[_i][1]);
    ck_assert_ptr_eq(reading.log.cursor->node, reading.log.cursor->record->end);
}

TEST(variations_nest_to_the_limit_and_no_deeper) {
    Cursor *cursor = cursor_of("snake; food.count=0; end.repetition=0; board.size=26", "");
    const char *text = "";
    for (int depth = 0; depth <= MAX_VARIATION_DEPTH; depth++) {
        ck_assert_int_eq(log_save(cursor->record, "deep"), 0);
        text = log_text(cursor);
        ck_assert(
            cursor_explore(cursor, move_then(move_of_kind(MOVE_STEPS), 0), &(MoveEffect){0}) &&
            cursor_back(cursor));
        ck_assert(cursor_explore(cursor, move_then(move_of_kind(MOVE_STEPS), 1), &(MoveEffect){0}));
    }
    ck_assert_int_eq(log_save(cursor->record, "deep"), EFBIG);
    ck_assert_int_eq(variations_deepest(sound(text)->record), MAX_VARIATION_DEPTH);
    assert_has(read_log(log_text(cursor)).messages, "nest at most 32 deep");
}

TEST(moves_that_were_taken_back_stay_only_if_they_carry_a_note) {
    Cursor *cursor = sound(OPENING "nw nw\nse se # mine\nne ne\n");
    cursor_seek(cursor, 4);
    cursor_end_here(cursor);
    assert_lacks(moves_of(cursor), "ne ne");
    cursor_seek(cursor, 3);
    cursor_end_here(cursor);
    ck_assert_str_eq(moves_of(cursor),
                     "3. Orange nw nw\n(\n  4. Blue   se se   # mine\n  5. Orange ne ne\n)\n");
    ck_assert_str_eq(log_text(sound(log_text(cursor))), log_text(cursor));
    ck_assert(cursor_play(cursor, move_then(move_then(move_of_kind(MOVE_STEPS), 2), 2),
                          &(MoveEffect){0}));
    assert_has(moves_of(cursor), "4. Blue   sw sw\n(\n  4. Blue   se se   # mine\n");
}

TEST(promoting_swaps_two_lines_and_loses_neither) {
    Cursor *cursor = sound(OPENING NESTED);
    Record *record = cursor->record;
    RecordNode *played = record->end->parent;
    variation_promote(record, variation_numbered(record, 1));
    assert_has(
        moves_of(cursor),
        "3. Orange ne ne   # wide\n(\n  3. Orange nw nw\n  4. Blue   se sw\n)\n4. Blue   se se\n(");
    variation_promote(record, played);
    ck_assert_str_eq(moves_of(cursor), NESTED);
}

TEST(under_other_rules_only_the_main_line_is_played) {
    const char *walls[] = {"board.walls=*j5"};
    const Reading reading = read_log_bytes(slice_of(log_text(sound(OPENING NESTED))),
                                           (LogRequest){.rules = {NULL, walls, 1}});
    ck_assert_msg(reading.log.whole, "%s", reading.messages);
    ck_assert_str_eq(moves_of(reading.log.cursor), "3. Orange nw nw\n4. Blue   se sw\n");
}
