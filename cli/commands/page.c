#include "commands/command.h"
#include "options/learn.h"
#include "options/load.h"
#include "web/play_page.h"

#include <stdlib.h>

static bool is_web_address(const char *address) {
    const Slice text = slice_of(address);
    return (slice_starts(text, "https://") || slice_starts(text, "http://")) &&
           slice_find(text, "# \t\n") == text.length;
}

static Status run(const Call *call) {
    const char *address = call_option(call, OPTION_URL);
    if (!call_names_rules_once(call)) {
        return STATUS_USAGE;
    }
    if (address && !is_web_address(address)) {
        return say_misuse("--url takes the address that the page will have, such as "
                          "https://example.org/play.html, with no #");
    }
    if (!page_has_module()) {
        return say_failure(
            "this slither was built without the tools for WebAssembly; install clang, lld, "
            "wasi-libc and libclang-rt-dev-wasm32 (\"make deps\" does), and build it again");
    }
    Cursor *cursor = load_game_or_rules(call->options, call_operand(call, 0));
    if (!cursor) {
        return STATUS_FAILED;
    }
    const Rules *rules = cursor->record->rules;
    Net *net = NULL;
    const Status status = learn_if_wanted(&net, call->options, rules, (BotSpec){0});
    if (status == STATUS_DONE) {
        Buffer page = {0};
        write_play_page(&page, cursor, net_to_use(net, rules), address ? address : "");
        print_buffer(call->out, &page);
    }
    free(net);
    cursor_free(cursor);
    return status;
}

const Command page_command = {
    .name = "page",
    .operands = "[RULES|LOG]",
    .summary = "one HTML file in which to play",
    .details = "The file needs no network and no server. In it people play each other or a bot, "
               "take the lessons, review a game, send moves by link, and save games for "
               "\"slither report\". Given a LOG, it opens on that game.",
    .most_operands = 1,
    .options = WITH_OWN_RULES | WITH_LEARNING | WITH(URL) | WITH(OUTPUT),
    .formats = {"html"},
    .run = run,
};
