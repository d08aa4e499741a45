#include "support/program.h"

#include "text/values.h"

static const char *const pages[] = {
    "README.md",       "docs/rules.md",       "docs/playing.md",
    "docs/formats.md", "docs/playtesting.md", "docs/variants.md",
};

/* In a console block, each command must succeed and print every line that is shown under it. */
TEST_EACH(the_commands_on_a_page_do_what_it_shows, COUNT_OF(pages)) {
    output_of(text_of("cp -r '%s' .", in_project("docs")));
    Slice rest = slice_of(read_file(in_project(pages[_i])));
    const char *printed = NULL;
    int commands = 0;
    for (Slice next; (next = slice_word(&rest, "\n")).length > 0;) {
        const char *line = text_of("%.*s\n", SLICE_ARGS(next));
        if (strncmp(line, "```", 3) == 0) {
            printed = strcmp(line, "```console\n") == 0 ? "" : NULL;
        } else if (printed && strncmp(line, "$ ", 2) == 0) {
            printed = output_of(text_of("exec 2>&1; %s", line + 2));
            commands++;
        } else if (printed && strcmp(line, "...\n") != 0) {
            assert_has(printed, line);
        }
    }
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
    ck_assert(strcmp(read_file(in_project("docs/board.svg")),
                     output_of(text_of("slither show '%s' --at 56 --format svg",
                                       in_project("docs/examples/game.slither")))) == 0);
}
