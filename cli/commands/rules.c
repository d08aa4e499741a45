#include "commands/command.h"
#include "config/builtin.h"
#include "config/rules_write.h"
#include "draw/panel.h"
#include "draw/paragraph.h"
#include "game/compile.h"
#include "options/load.h"
#include "os/memory.h"
#include "report/sheet.h"
#include "store/replacing.h"
#include "variant/compare.h"
#include "variant/keys.h"
#include "variant/values.h"
#include "words/explain.h"

enum { FORMAT_TEXT, FORMAT_INI, FORMAT_SVG, FORMAT_MAP };

static Status list_variants(const Call *call) {
    Buffer text = {0};
    for (const Builtin *builtin = builtin_variants; builtin->name; builtin++) {
        Rules *rules =
            must_have(load_rules((RulesRequest){.name = builtin->name, .without_tables = true}));
        buffer_printf(&text, "%s%s%s\t%s\n", IN_INK(INK_STRONG, builtin->name),
                      rules->settings.variant.about);
        rules_free(rules);
    }
    print_text(call->out, &call->style, &text);
    return STATUS_DONE;
}

static void print_rules_file(const Call *call, const Rules *rules) {
    Buffer text = {0};
    if (call->format == FORMAT_MAP) {
        board_map_write(&text, rules);
    } else {
        settings_write(&text, &rules->settings,
                       (RulesStyle){.comment = key_write_help, .with_wants = true});
    }
    print_buffer(call->out, &text);
}

static void print_differences(const Call *call, const Rules *rules, const Rules *base_rules) {
    const Settings *settings = &rules->settings;
    const Settings *base = &base_rules->settings;
    if (rules_play_alike(rules, base_rules)) {
        fprintf(call->out, "%s has the same rules as %s.\n", settings->variant.name,
                base->variant.name);
        return;
    }
    fprintf(call->out, "%s differs from %s in:\n", settings->variant.name, base->variant.name);
    Buffer line = {0};
    for (Key key = KEY_FIRST_RULE; key < KEY_COUNT; key++) {
        if (rules_differ_in(rules, base_rules, key)) {
            buffer_clear(&line);
            buffer_printf(&line, "%s.%s = ", key_info(key)->section, key_info(key)->name);
            setting_write_all(&line, settings, key);
            buffer_printf(&line, "%*s(was ", max_int(1, 32 - line.length), "");
            setting_write_all(&line, base, key);
            fprintf(call->out, "  %s)\n", whole_text(&line));
        }
    }
    buffer_clear(&line);
    if (rules_explain_growth_shift(&line, rules, base_rules)) {
        print_folded(call->out, &call->style, whole_slice(&line));
    }
    buffer_destroy(&line);
}

static Status compare(const Call *call, const Rules *rules) {
    Rules *base = load_rules(
        (RulesRequest){.name = call_option(call, OPTION_DIFF), .on_base = protect_input_source});
    if (!base) {
        return STATUS_FAILED;
    }
    print_differences(call, rules, base);
    rules_free(base);
    return STATUS_DONE;
}

static void explain(const Call *call, const Cursor *start) {
    const Rules *rules = game_rules(&start->game);
    print_plain_board(call->out, &call->style, start, 0);
    Buffer text = {0};
    buffer_add(&text, "\n");
    if (rules->settings.variant.about[0]) {
        buffer_printf(&text, "%s\n", rules->settings.variant.about);
    }
    explain_rules(&text, rules);
    print_text(call->out, &call->style, &text);
}

static Status run(const Call *call) {
    static const char *const papers[] = {[PAPER_A4] = "a4", [PAPER_LETTER] = "letter", NULL};
    const RulesRequest request = rules_request(call->options, call_operand(call, 0));
    const bool diff = call_option(call, OPTION_DIFF);
    int paper = PAPER_A4;
    if (!option_choice(call->options, OPTION_PAPER, papers, &paper)) {
        return STATUS_USAGE;
    }
    if (diff && call->format != FORMAT_TEXT) {
        return say_misuse("--diff gives text, so it does not go with another --format");
    }
    if (!call_names_rules_once(call)) {
        return STATUS_USAGE;
    }
    if (!request.name && request.assignment_count == 0 && !diff && call->format == FORMAT_TEXT) {
        return list_variants(call);
    }
    Cursor *start = load_new_game(request, 0);
    Status status = STATUS_DONE;
    if (!start) {
        status = STATUS_FAILED;
    } else if (diff) {
        status = compare(call, start->record->owned_rules);
    } else if (call->format == FORMAT_INI || call->format == FORMAT_MAP) {
        print_rules_file(call, start->record->rules);
    } else if (call->format == FORMAT_SVG) {
        Buffer sheet = {0};
        write_sheet(&sheet, start, (Paper)paper);
        print_buffer(call->out, &sheet);
    } else {
        explain(call, start);
    }
    cursor_free(start);
    return status;
}

const Command rules_command = {
    .name = "rules",
    .operands = "[RULES]",
    .summary = "list the built-in variants, or explain one",
    .details = "RULES is a built-in variant, a rules file or a log. --format ini writes a rules "
               "file with every setting, --format map one with a picture of the board to edit, "
               "and --format svg a sheet to print and play on.",
    .most_operands = 1,
    .options = WITH_OWN_RULES | WITH(DIFF) | WITH(PAPER) | WITH(OUTPUT),
    .formats =
        {[FORMAT_TEXT] = "text", [FORMAT_INI] = "ini", [FORMAT_SVG] = "svg", [FORMAT_MAP] = "map"},
    .run = run,
};
