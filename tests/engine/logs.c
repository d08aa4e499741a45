#include "base/utf8.h"
#include "record/log_write.h"
#include "support/games.h"
#include "support/test.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define OPENING "place h3 g2 f1\nplace d9 e10 f11\n"

static const char *const sample =
    "[game]\nformat = 1\norange = Zoë #1; a=b\nblue = “Bo”\nseed = 7\n"
    "plies = 5\nresult = blue wins (resigned)\n\n[end]\nhunger = 9\n\n"
    "[moves]\n1. Orange place h3 g2 f1\n2. Blue   place d9 e10 f11\n"
    "3. Orange nw ne   # resign? [moves] é\n4. Blue   sw se\n"
    "5. Orange resign\n";

static const char *saved(Reading reading) {
    require(reading.errors == 0, "%s", reading.messages);
    return log_text(reading.log.cursor);
}

static const char *replaced(const char *text, const char *from, const char *to) {
    const char *at = strstr(text, from);
    return at ? text_of("%.*s%s%s", (int)(at - text), text, to,
                        replaced(at + strlen(from), from, to))
              : text;
}

TEST(names_and_notes_survive_loading_and_saving) {
    const char *text = saved(read_log(sample));
    assert_has(text, "orange = Zoë #1; a=b\nblue = Bo\nseed = 7\nplies = 5\nresult = blue wins");
    assert_has(text, "3. Orange nw ne   # resign? [moves] é\n");
    ck_assert_str_eq(saved(read_log(text)), text);
}

TEST(a_name_in_quotes_of_its_own_survives) {
    Cursor *cursor = read_log(sample).log.cursor;
    snprintf(cursor->record->seats[SECOND_SEAT].name, NAME_SIZE, "\"Bo\"");
    ck_assert_str_eq(read_log(log_text(cursor)).log.cursor->record->seats[SECOND_SEAT].name,
                     "\"Bo\"");
}

TEST(comments_titles_and_expectations_survive) {
    const char *text =
        saved(read_log("Ada against Bo\n# first\n" OPENING "expect length blue 3\n"));
    assert_has(text, "[moves]\n# Ada against Bo\n# first\n1. Orange");
    assert_has(text, "f11\nexpect length blue 3\n");
    assert_has(saved(read_log(text_of("Club night\n# 2\n%s", sample))), "# Club night\n# 2\n1. ");
}

TEST(the_longest_note_still_fits_a_saved_line) {
    const char *text = saved(read_log(text_of("h3 g2 f1#%08180d\n", 7)));
    ck_assert_int_eq(count_of(strstr(text, "[moves]"), "0"), 8179);
    ck_assert_str_eq(saved(read_log(text)), text);
}

TEST(numbers_and_colours_are_optional) {
    ck_assert_str_eq(saved(read_log("1) orange h3 g2 f1\n2 Blue: d9,e10,f11\n3.ne nw\n")),
                     saved(read_log(OPENING "ne nw")));
}

TEST(line_ends_blanks_and_marks_make_no_difference) {
    const char *clean = saved(read_log(sample));
    const char *forms[] = {
        replaced(sample, "\n", "\r\n"),
        replaced(sample, "\n", "\r"),
        replaced(sample, "\n", " \n\n"),
        replaced(sample, " ", "\t"),
        replaced(sample, " ", "\u00A0"),
        text_of("\xEF\xBB\xBF%s", sample),
        replaced(sample, "resign\n", "resign"),
        replaced(replaced(replaced(replaced(sample, "ë", "\xEB"), "é", "\xE9"), "“", "\x93"), "”",
                 "\x94"),
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        ck_assert_str_eq(saved(read_log(forms[i])), clean);
    }
}

TEST_EACH(utf16_is_read_in_either_order, 2) {
    const unsigned short units[] = u"\uFEFFh3 g2 f1 # é 🐍\r\n";
    char bytes[sizeof units];
    int length = 0;
    for (int i = 0; units[i]; i++, length += 2) {
        bytes[length + _i] = (char)(units[i] & 0xFF);
        bytes[length + 1 - _i] = (char)(units[i] >> 8);
    }
    assert_has(saved(read_log_bytes((Slice){bytes, length}, (LogRequest){0})), "f1   # é 🐍\n");
}

TEST(control_characters_never_get_through) {
    const Reading reading = read_log("h3 g2 f1 # \x1B[2J\xC2\x9B\a\n\x1B]0;x\n");
    assert_has(log_text(reading.log.cursor), "# �[2J��\n");
    assert_lacks(reading.messages, "\x1B");
    assert_has(reading.messages, "stands for a control character");
}

TEST(a_log_cut_at_any_byte_gives_its_whole_moves_or_an_error_with_the_place) {
    const Cursor *whole = read_log(sample).log.cursor;
    const char *text = log_text(whole);
    for (int length = 0; text[length + 1]; length++) {
        const Reading cut = read_log_bytes((Slice){text, length}, (LogRequest){0});
        require(cut.errors + cut.warnings > 0 && is_digit(cut.messages[strlen("game.slither:")]),
                "cut at %d: %s", length, cut.messages);
        for (int ply = 1; cut.log.cursor && ply <= game_ply(&cut.log.cursor->game); ply++) {
            require(cut.log.cursor->game.plies[ply].move == whole->game.plies[ply].move, "misread");
        }
    }
}

static const struct {
    const char *text;
    const char *message;
    int moves_kept; /* -1 for no game at all */
} faults[] = {
    {OPENING "4. ne nw\n", "game.slither:3:1: error: this is move 3, not 4", 2},
    {OPENING "Blue ne nw\n", "move 3 is Orange's", 2},
    {OPENING "ne nw\ndash sw\nsw se\n", "4:1: error: move 4: a dash needs 4 segments", 3},
    {OPENING "resign\nne nw\n", "the game is over", 3},
    {"expct head orange b1\n", "did you mean \"expect\"?", 0},
    {"[game]\nplies = 9\nresult = draw (agreed)\n[moves]\nresign\n", "blue wins (resigned), not as",
     1},
    {"plce h3 g2 f1\n", "did you mean \"place\"?", 0},
    {"Dear Bo,\nhow are you?\n", "no game here", 0},
    {"[moves]\n" OPENING "[end]\n", "must be the last section", 2},
    {"[game]\nresult = draw (agreed)\n[moves]\n" OPENING, "by its moves the game is unfinished", 2},
    {"[game]\nresult = close\n[moves]\n", "a result reads like", -1},
    {"[game]\nseed = 18446744073709551616\n[moves]\n", "a seed is a whole number", -1},
    {"[game]\nplies = many\n[moves]\n", "plies is the number", -1},
    {"[game]\nornage = Ada\n[moves]\n", "did you mean \"orange\"?", -1},
    {"[game]\nformat = 5\nfuture = 1\n[moves]\n",
     "in format 5, and this slither reads up to format 4", -1},
    {"[game]\nformat = 1\n[variant]\nextends = duel\n[moves]\n", "cannot extend", -1},
    {"[end]\nhunger = 3\n", "give it with --rules", -1},
    {OPENING "expect legal dash ne\n", "expected a legal move, but a dash needs", 2},
    {OPENING "expect illegal ne nw\n", "but Orange may play it", 2},
    {OPENING "expect illegal dahs ne\n", "did you mean \"dash\"?", 2},
    {OPENING "expect length orange 4\n", "expected length 4, but Orange has 3", 2},
    {OPENING "expect length orange long\n", "a length is a number", 2},
    {OPENING "expect head blue d7\n", "but it is on d9", 2},
    {OPENING "expect head blue here\n", "a head is on a space", 2},
    {OPENING "expect head green d7\n", "say whose", 2},
    {OPENING "expect rain\n", "comes legal, illegal, result", 2},
    {"expect head blue d7\n", "Blue is not on the board", 0},
};

TEST_EACH(a_fault_is_named_and_the_moves_before_it_kept, COUNT_OF(faults)) {
    const Reading reading = read_log(faults[_i].text);
    ck_assert_int_eq(reading.errors, 1);
    assert_has(reading.messages, faults[_i].message);
    ck_assert_int_eq(reading.log.cursor ? game_ply(&reading.log.cursor->game) : -1,
                     faults[_i].moves_kept);
}

TEST(binary_files_and_those_past_a_limit_are_refused_by_name) {
    const LogRequest plain = {0};
    assert_has(read_log_bytes((Slice){"\177ELF\2\1\0\0", 8}, plain).messages, "binary");
    assert_has(read_log_bytes((Slice){"\xFF\xFE\0\0h\0\0\0", 8}, plain).messages, "UTF-32");
    assert_has(read_log(text_of("#%8192d", 0)).messages, "limit of 8 KiB");
    assert_has(read_log(text_of("%*d", MAX_FILE_BYTES + 1, 0)).messages, "limit of 16 MiB");
}

TEST(other_rules_name_the_first_move_that_no_longer_works) {
    const char *walled = "board.walls=*g4";
    const Reading reading =
        read_log_bytes(slice_of(sample), (LogRequest){.rules = {NULL, &walled, 1}});
    assert_has(reading.messages, "under other rules");
    assert_has(reading.messages, "move 3 no longer works: step 1 would hit the wall at g4");
}

TEST(a_note_stays_with_the_move_that_is_replaced) {
    Cursor *cursor = read_log(sample).log.cursor;
    MoveEffect effect;
    cursor_seek(cursor, 2);
    ck_assert(cursor_play(cursor, move_of_kind(MOVE_RESIGN), &effect));
    assert_has(log_text(cursor), "3. Orange resign\n(\n  3. Orange nw ne   # resign?");
}

static const char *const stored_logs[] = {
    "1/classic",     "1/one-visit",  "1/duel",  "1/mini",        "1/orbs",       "1/snake",
    "1/snake-walls", "1/snake-dot",  "2/coil",  "2/added-rules", "2/variations", "2/forfeit",
    "3/chase",       "3/conditions", "3/steps", "4/bends",       "4/spaces",     "4/ladder",
};

TEST_EACH(a_log_that_a_release_stored_still_opens_whole, COUNT_OF(stored_logs)) {
    const char *text =
        read_file(in_project(text_of("tests/data/format-%s.slither", stored_logs[_i])));
    const Reading reading = read_log(text);
    ck_assert_str_eq(reading.messages, "");
    ck_assert(game_over(&reading.log.cursor->game));
    ck_assert_str_eq(strstr(log_text(reading.log.cursor), "\n[moves]"), strstr(text, "\n[moves]"));
}

TEST(saving_keeps_a_files_mode_and_follows_a_link) {
    const Cursor *cursor = read_log(sample).log.cursor;
    struct stat status;
    write_file("real", "old");
    ck_assert(chmod("real", 0600) == 0 && symlink("real", "link") == 0);
    ck_assert_int_eq(log_save(cursor->record, "link"), 0);
    ck_assert_str_eq(read_file("real"), log_text(cursor));
    ck_assert(stat("real", &status) == 0 && (status.st_mode & 0777) == 0600);
}

TEST(a_failed_save_says_why) {
    const Cursor *cursor = read_log(sample).log.cursor;
    ck_assert_int_eq(log_save(cursor->record, "no/such/folder"), ENOENT);
    ck_assert_int_eq(log_save(cursor->record, "/dev/full"), ENOSPC);
    ck_assert_int_eq(log_save(cursor->record, "."), EISDIR);
}

TEST(a_record_is_saved_whole_wherever_its_cursor_is_and_up_to_where_it_was_ended) {
    Cursor *cursor = read_log(sample).log.cursor;
    const char *whole = log_text(cursor);
    cursor_seek(cursor, 2);
    ck_assert_str_eq(log_text(cursor), whole);
    cursor_end_here(cursor);
    assert_has(log_text(cursor), "plies = 2");
    while (cursor_redo(cursor)) {
    }
    cursor_end_here(cursor);
    ck_assert_str_eq(log_text(cursor), whole);
}

TEST(a_file_with_a_stray_byte_is_read_as_windows_1252_with_a_warning_that_names_the_line) {
    const Reading reading = read_log("Orange: Zoë\r\nh3 g2 f1 # caf\xE9\r\n");
    ck_assert(reading.errors == 0 && reading.warnings == 1);
    assert_has(reading.messages, "game.slither:2: warning: this line is not UTF-8");
    assert_has(log_text(reading.log.cursor), "# café");
    assert_has(read_log("h3 g2 f1\n# \x81\n").messages, "2: error: this line is not valid UTF-8");
}

TEST(text_is_cut_between_characters_and_stray_bytes_are_marked) {
    char text[8];
    for (int size = 1; size <= (int)sizeof text; size++) {
        text_format(text, (size_t)size, "%s", "aé🐍é");
        ck_assert_str_eq(text, size < 2 ? "" : size < 4 ? "a" : size < 8 ? "aé" : "aé🐍");
    }
    text_copy(text, sizeof text, slice_of("ë\xEBx"));
    ck_assert_str_eq(text, "ë�x");
}
