#include "support/program.h"
#include "support/screen.h"
#include "support/test.h"
#include "variant/keys.h"
#include "variant/values.h"

#include <stdlib.h>
#include <string.h>

/* All but the first three analyze and playtest at length, so they are left to "make manual". */
static const char *const pages[] = {"docs/rules.md",   "docs/formats.md",     "docs/variants.md",
                                    "README.md",       "docs/playing.md",     "docs/reviewing.md",
                                    "docs/sharing.md", "docs/playtesting.md", "docs/bots.md"};
enum { QUICK_PAGES = 3 };

/* "make manual" sets it, to have the pages rewritten and not checked. */
static bool refreshing(void) {
    return getenv("REFRESH_MANUAL") != NULL;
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
            const char *shown = text_of("%.*s", (int)(end - at), at);
            const char *printed = output_of(text_of("exec 2>&1; %s", line + 2));
            ck_assert_msg(refreshing() || strcmp(shown, printed) == 0,
                          "\"make manual\" would replace\n%s\nby\n%s", shown, printed);
            buffer_add(&page, printed);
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

/* Writes the man page to "man.txt" without its escapes, and every command's help to "help.txt". */
static void write_man_page_and_help(void) {
    output_of(
        text_of("sed 's/\\\\f.//g; s/[\\\\\"]//g; s/^\\.[BIR]* //' '%s' | tr -s ' ' > man.txt",
                in_project("docs/slither.1")));
    output_of(
        "slither --help | sed -n '/^Try/q; s/^  \\([a-z].*[^ ]\\)   *[A-Za-z].*/\\1/p' > commands");
    output_of("while read -r name _; do slither $name --help; done < commands > help.txt");
}

TEST(the_man_page_has_just_the_commands_of_the_help_with_their_operands) {
    write_man_page_and_help();
    const char *commands = output_of("tr -d ' ' < commands | sort");
    assert_has(commands, "perftDEPTH[LOG]\n");
    ck_assert_str_eq(output_of("sed -n '/^.SH COMMANDS/,/^.SH OPTIONS/p' man.txt | "
                               "sed -n '/^.TP/{n;p;}' | tr -d ' ' | sort"),
                     commands);
}

TEST(the_man_page_has_just_the_options_of_the_help) {
    write_man_page_and_help();
    const char *names = "grep -o -e '--[a-z][a-z-]*' | sort -u";
    const char *options = output_of(text_of("echo --version | cat - help.txt | %s", names));
    assert_has(options, "--move-time\n");
    ck_assert_str_eq(output_of(text_of("sed -n '/^.TP/{n;p;}' man.txt | %s", names)), options);
}

TEST(the_man_page_has_the_defaults_of_the_help) {
    write_man_page_and_help();
    Slice defaults = slice_of(
        output_of("sed -n 's/^  \\(--[a-z-]*\\) .*\\(([0-9]*)\\)$/\\1 \\2/p' help.txt | sort -u"));
    assert_has(defaults.at, "--games (400)\n");
    for (Slice option; (option = slice_word(&defaults, " \n")).length > 0;) {
        const char *entry =
            output_of(text_of("sed -n '/%.*s /,/^.TP/p' man.txt", SLICE_ARGS(option)));
        const Slice value = slice_word(&defaults, " \n");
        assert_has(entry, text_of("%.*s", SLICE_ARGS(value)));
    }
}

TEST(the_picture_of_a_board_is_what_the_program_draws) {
    const char *drawn = output_of(text_of("slither show '%s' --at 40 --format svg",
                                          in_project("docs/examples/game.slither")));
    if (refreshing()) {
        write_file(in_project("docs/board.svg"), drawn);
    }
    ck_assert(strcmp(read_file(in_project("docs/board.svg")), drawn) == 0);
}

/* The screenshot carries the text of its screen as a comment, so that it cannot go stale unseen. */
TEST(the_readmes_screenshot_is_of_todays_screen) {
    output_of(text_of("slither show '%s' --at 30 --format code > game.txt",
                      in_project("docs/examples/game.slither")));
    Terminal *terminal =
        terminal_open("exec slither game.txt --orange human --blue human --names Ada,Bo");
    const char *screen = screen_await(terminal, "Ada>");
    const char *picture = output_of(text_of("tr -d '\\0' < '%s'", in_project("docs/screen.png")));
    ck_assert_msg(strstr(picture, screen),
                  "take docs/screen.png again, and give it this text as its comment:\n%s", screen);
}
