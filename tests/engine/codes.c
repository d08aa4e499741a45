#include "base/code.h"
#include "base/utf8.h"
#include "game/compile.h"
#include "record/game_code.h"
#include "record/kinship.h"
#include "support/games.h"
#include "support/random_rules.h"
#include "support/table.h"
#include "support/test.h"
#include "variant/compare.h"

#include <stdlib.h>
#include <string.h>

#define OPENING "h3 g2 f1\nd9 e10 f11\n"

static void release_rules(void *rules) {
    rules_free(rules);
}

static const char *code_of(const Cursor *cursor) {
    Buffer code = {0};
    game_code_write(&code, cursor->record, cursor->record->end);
    return until_end(buffer_release(&code), free);
}

static const char *code_for(const char *log) {
    return code_of(read_log(log).log.cursor);
}

static void assert_same_game(const Cursor *read, const Cursor *original) {
    ck_assert(read && rules_play_alike(read->record->rules, original->record->rules));
    if (original->record->rules->settings.variant.name[0]) {
        ck_assert_str_eq(read->record->rules->settings.variant.name,
                         original->record->rules->settings.variant.name);
    }
    ck_assert(read->record->seed == original->record->seed);
    ck_assert_int_eq(game_ply(&read->game), game_ply(&original->game));
    ck_assert(position_hash(&read->game.position) == position_hash(&original->game.position));
    for (Player colour = ORANGE; colour < NOBODY; colour++) {
        ck_assert_str_eq(record_player_name(read->record, colour),
                         record_player_name(original->record, colour));
    }
}

static Cursor *random_game(const Rules *rules, Rng *rng) {
    Cursor *cursor = cursor_new(rules, rng_next(rng));
    text_format(cursor->record->seats[FIRST_SEAT].name, NAME_SIZE, "Zoë # [1]");
    text_format(cursor->record->seats[SECOND_SEAT].name, NAME_SIZE, "Bartholomew");
    while (!game_over(&cursor->game) && game_ply(&cursor->game) < 60) {
        ck_assert(cursor_play(cursor, game_random_move(&cursor->game, rng), &(MoveEffect){0}));
    }
    return cursor;
}

TEST_EACH(a_game_of_any_variant_comes_back_from_its_code, 40) {
    Rng rng = rng_stream(28, (uint64_t)_i);
    Cursor *cursor = random_game(until_end(random_rules(&rng, 12), release_rules), &rng);
    const char *code = code_of(cursor);
    ck_assert_uint_eq(
        strspn(code, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"),
        strlen(code));
    assert_same_game(read_log(code).log.cursor, cursor);
    assert_same_game(read_log(text_of("<https://example.org/p.html#%s>.\n", code)).log.cursor,
                     cursor);
    assert_same_game(read_log(text_of("\xEF\xBB\xBF%s\r\n", code)).log.cursor, cursor);
    cursor_free(cursor);
}

TEST(sixty_plies_of_a_built_in_variant_take_under_300_characters) {
    Rng rng = {1};
    for (int plies = 0; plies < 60;) {
        Cursor *cursor = random_game(rules_with("one-visit"), &rng);
        plies = game_ply(&cursor->game);
        ck_assert_uint_lt(strlen(code_of(cursor)), 300);
        cursor_free(cursor);
    }
}

static const char *const stored[][2] = {{"3/chase", "3/chase"}, {"3/conditions", "3/conditions"},
                                        {"3/steps", "3/steps"}, {"3/coil", "2/coil"},
                                        {"4/bends", "4/bends"}, {"4/spaces", "4/spaces"}};

TEST_EACH(a_code_that_a_release_made_still_opens_whole, COUNT_OF(stored)) {
    const Reading reading =
        read_log(read_file(in_project(text_of("tests/data/format-%s.code", stored[_i][0]))));
    ck_assert_str_eq(reading.messages, "");
    assert_same_game(
        reading.log.cursor,
        read_log(read_file(in_project(text_of("tests/data/format-%s.slither", stored[_i][1]))))
            .log.cursor);
}

TEST(any_slip_or_cut_is_noticed_and_replaces_nothing) {
    const char *code = code_for(OPENING "nw nw\n");
    Controller *table = table_of(OPENING, MODE_PLAY);
    for (int at = 12; code[at + 1]; at++) {
        assert_has(type_at(table, text_of("%.*s", at, code)), "damaged or cut short");
        assert_has(type_at(table, text_of("%.*s%c%s", at, code, code[at] == 'A' ? 'B' : 'A',
                                          code + at + 1)),
                   "damaged or cut short");
    }
    assert_has(type_at(table, text_of("sl2%s", code + 3)), "later version");
    ck_assert_int_eq(game_ply(controller_position(table)), 2);
}

TEST(only_a_later_state_of_the_game_adds_to_it_and_its_notes_stay) {
    Controller *table = table_of(OPENING "# mine\n", MODE_PLAY);
    type_at(table, code_for(OPENING "nw nw\n"));
    assert_has(type_at(table, code_for(OPENING "nw nw\n")), "no new move");
    assert_has(type_at(table, code_for(OPENING)), "older state of this game");
    assert_has(moves_at_table(table), "# mine\n3. Orange nw nw");
    assert_has(type_at(table, code_for(OPENING "ne ne\n")), "both are kept");
    assert_lacks(moves_at_table(table), "mine");
}

static const struct {
    const char *log;
    Kinship kinship;
} relatives[] = {
    {"Players: Ada v Bo\n" OPENING, KIN_SAME},
    {"Blue: Bo\n" OPENING "nw nw\n", KIN_LATER},
    {"h3 g2 f1\n", KIN_EARLIER},
    {"Players: Ada v Bo\nh3 g2 f1\nh9 g10 f11\n", KIN_FORK},
    {"Players: Cy v Di\n" OPENING "nw nw\n", KIN_OTHER},
    {"Variant: chase\n" OPENING, KIN_OTHER},
    {"[game]\nseed = 5\n[moves]\n" OPENING, KIN_OTHER},
};

TEST_EACH(rules_seed_players_and_moves_all_say_whether_it_is_the_same_game, COUNT_OF(relatives)) {
    const Record *known = read_log("Players: Ada v Bo\n" OPENING).log.cursor->record;
    ck_assert_int_eq(record_kinship(read_log(relatives[_i].log).log.cursor->record, known),
                     relatives[_i].kinship);
}

TEST(a_pasted_code_may_be_folded_anywhere) {
    const char *code = code_for(OPENING "nw nw\n");
    for (int at = 12; code[at]; at++) {
        Controller *table = table_of(OPENING, MODE_PLAY);
        paste_at(table, text_of("https://example.org/p#%.*s|%s|Your move!", at, code, code + at));
        ck_assert_int_eq(game_ply(controller_position(table)), 3);
    }
    Controller *table = table_of(OPENING, MODE_PLAY);
    assert_has(paste_at(table, text_of("%.14s|%.5s", code, code + 14)), "damaged or cut short");
    ck_assert_int_eq(game_ply(controller_position(table)), 2);
}

TEST(a_code_cannot_have_a_file_read) {
    Buffer code = {0};
    write_file("secret.ini", "end.hunger = 3\n");
    code_write(&code, slice_of("[variant]\nextends = secret.ini\n[moves]\n"));
    ck_assert_int_gt(read_log(buffer_text(&code)).errors, 0);
    buffer_destroy(&code);
}
