#include "support/program.h"
#include "support/test.h"
#include "variant/keys.h"
#include "variant/values.h"

#include <stdlib.h>
#include <string.h>

/* All but the first three analyze and playtest at length, so they are left to "make manual". */
static const char *const pages[] = {"docs/rules.md",   "docs/formats.md",     "docs/variants.md",
                                    "README.md",       "docs/playing.md",     "docs/reviewing.md",
                                    "docs/sharing.md", "docs/playtesting.md", "docs/verdicts.md",
                                    "docs/bots.md"};
enum { QUICK_PAGES = 3 };

/* "make manual" sets it, to have the pages rewritten and not checked. */
static bool refreshing(void) {
    return getenv("REFRESH_MANUAL") != NULL;
}

static int shared_words(Slice a, Slice b) {
    int shared = 0;
    for (Slice word; (word = slice_word(&a, " ")).length > 0;) {
        Slice rest = b;
        Slice other = slice_word(&rest, " ");
        while (other.length > 0 && !slice_equal(word, other)) {
            other = slice_word(&rest, " ");
        }
        shared += other.length > 0;
    }
    return shared;
}

/* Takes the line that is most like `shown`, and those before it, off `printed`. */
static Slice take_likest(Slice *printed, Slice shown) {
    Slice likest = shown;
    int most = 0;
    for (Slice rest = *printed, line; (line = slice_word(&rest, "\n")).length > 0;) {
        const int shared = slice_equal(line, shown) ? INT_MAX : shared_words(shown, line);
        if (shared > most) {
            most = shared;
            likest = line;
            *printed = rest;
        }
    }
    return likest;
}

/* `shown` is what stands under a command. With a line "..." it is an excerpt, and stays one. */
static void take_output(Buffer *page, const char *shown, const char *printed) {
    const bool excerpt = strncmp(shown, "...\n", 4) == 0 || strstr(shown, "\n...\n");
    Slice unused = slice_of(printed);
    if (!excerpt) {
        ck_assert_msg(refreshing() || strcmp(shown, printed) == 0,
                      "\"make manual\" would replace\n%s\nby\n%s", shown, printed);
        buffer_add(page, printed);
    }
    for (Slice rest = slice_of(shown); excerpt && rest.length > 0;) {
        const Slice line = {rest.at, slice_find(rest, "\n")};
        const Slice fresh =
            line.length == 0 || slice_is(line, "...") ? line : take_likest(&unused, line);
        if (!refreshing() && line.length > 0 && !slice_is(line, "...")) {
            assert_has(printed, text_of("%.*s\n", SLICE_ARGS(line)));
        }
        buffer_printf(page, "%.*s\n", SLICE_ARGS(fresh));
        rest = slice_skip(rest, line.length + 1);
    }
}

/* In a console block, each command must succeed and print what is shown under it. */
TEST_EACH(the_commands_on_a_page_do_what_it_shows, refreshing() ? COUNT_OF(pages) : QUICK_PAGES) {
    output_of(text_of("cp -r '%s' .", in_project("docs")));
    Buffer page = {0};
    bool in_console = false;
    int commands = 0;
    for (const char *at = read_file(in_project(pages[_i])); *at;) {
        const char *line = text_of("%.*s\n", (int)strcspn(at, "\n"), at);
        buffer_add(&page, line);
        at += strlen(line);
        if (strncmp(line, "```", 3) == 0) {
            in_console = strcmp(line, "```console\n") == 0;
        } else if (in_console) {
            const char *end = at;
            while (strncmp(end, "$ ", 2) != 0 && strncmp(end, "```", 3) != 0) {
                end = strchr(end, '\n') + 1;
            }
            take_output(&page, text_of("%.*s", (int)(end - at), at),
                        output_of(text_of("exec 2>&1; %s", line + 2)));
            at = end;
            commands++;
        }
    }
    if (refreshing()) {
        write_file(in_project(pages[_i]), buffer_text(&page));
    }
    buffer_destroy(&page);
    ck_assert_int_gt(commands, 0);
}

TEST(the_table_of_settings_is_the_programs) {
    const char *page = read_file(in_project("docs/variants.md"));
    for (Key key = KEY_FIRST_RULE; key < KEY_COUNT; key++) {
        const KeyInfo *info = key_info(key);
        Buffer range = {0};
        key_write_range(&range, key);
        assert_has(page, text_of("| `%s.%s` | %s | `%s` | %s |\n", info->section, info->name,
                                 buffer_text(&range), info->classic, info->help));
        buffer_destroy(&range);
    }
}

TEST(the_man_page_has_every_command_and_option) {
    const char *page = output_of(text_of("tr -d '\\\\' < '%s'", in_project("docs/slither.1")));
    Slice names = slice_of(output_of(
        "for command in $(slither --help | sed -n '/^Try/q; s/^  \\([a-z]*\\) .*/\\1/p'); do "
        "echo \" $command \"; slither $command --help | grep -o -e '--[a-z]*'; done"));
    ck_assert_int_gt(names.length, 100);
    for (Slice name; (name = slice_word(&names, "\n")).length > 0;) {
        assert_has(page, text_of("%.*s", SLICE_ARGS(name)));
    }
}

TEST(the_readmes_picture_is_what_the_program_draws) {
    const char *drawn = output_of(text_of("slither show '%s' --at 56 --format svg",
                                          in_project("docs/examples/game.slither")));
    if (refreshing()) {
        write_file(in_project("docs/board.svg"), drawn);
    }
    ck_assert(strcmp(read_file(in_project("docs/board.svg")), drawn) == 0);
}
