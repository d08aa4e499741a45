#include "commands/command.h"
#include "game/compile.h"
#include "options/load.h"
#include "os/files.h"
#include "os/memory.h"
#include "os/progress_bar.h"
#include "words/result.h"

/* A file that is too broken to show its kind is judged by its name. */
static bool is_rules_file(const Source *source) {
    const Slice extension = path_extension(source->name);
    const FileKind kind = source_kind(source);
    if (kind == FILE_RULES) {
        return !slice_is(extension, "slither");
    }
    return kind != FILE_LOG && slice_is(extension, "ini");
}

static void check_rules(const Call *call, const Source *source, Buffer *verdict,
                        Diagnostics *diagnostics) {
    Rules *rules = rules_from_source(source, rules_request(call->options, NULL), diagnostics);
    if (rules) {
        buffer_printf(verdict, "the rules of \"%s\"", rules->settings.variant.name);
    }
    rules_free(rules);
}

static void check_log(const Call *call, const Source *source, Buffer *verdict,
                      Diagnostics *diagnostics) {
    const LogRequest request = {rules_request(call->options, NULL), .as_test = true};
    const Log log = load_log_source(source, request, diagnostics);
    if (log.cursor) {
        const Game *game = &log.cursor->game;
        buffer_printf(verdict, "%d move%s, %s", game_ply(game), plural(game_ply(game)),
                      result_text(game_rules(game), game->result).text);
    }
    if (log.expectations > 0) {
        buffer_printf(verdict, ", %d expectation%s met", log.expectations,
                      plural(log.expectations));
    }
    cursor_free(log.cursor);
}

static bool check_file(const Call *call, const char *path) {
    Diagnostics diagnostics = {0};
    Buffer verdict = {0};
    Source source;
    if (source_open_variant(&source, path, &diagnostics)) {
        if (is_rules_file(&source)) {
            check_rules(call, &source, &verdict, &diagnostics);
        } else {
            check_log(call, &source, &verdict, &diagnostics);
        }
    }
    const bool sound = diagnostics.errors == 0;
    if (!sound) {
        print_clean_line(call->out, "%s: FAILED, %s", path, whole_text(&diagnostics.first_error));
    } else {
        if (diagnostics.warnings > 0) {
            buffer_printf(&verdict, ", %d warning%s", diagnostics.warnings,
                          plural(diagnostics.warnings));
        }
        print_clean_line(call->out, "%s: ok, %s", path, whole_text(&verdict));
    }
    say_diagnostics(&diagnostics);
    source_destroy(&source);
    buffer_destroy(&verdict);
    return sound;
}

typedef struct {
    const Call *call;
    bool sound;
} Checker;

static void check_next(const char *path, void *context) {
    Checker *checker = context;
    checker->sound &= check_file(checker->call, path);
}

static void check_operand(Checker *checker, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISDIR(status.st_mode)) {
        check_next(path, checker);
    } else if (folder_visit(path, check_next, checker) == 0) {
        print_clean_line(checker->call->out, "%s: FAILED, it has no .slither or .ini file", path);
        checker->sound = false;
    }
}

static Status run(const Call *call) {
    Checker checker = {call, .sound = true};
    atomic_llong *done = progress_begin("Checking", "files", call->operands.count, NULL);
    for (int i = 0; i < call->operands.count && !ferror(call->out); i++) {
        check_operand(&checker, call->operands.items[i]);
        *done = i + 1;
    }
    progress_end();
    return checker.sound ? STATUS_DONE : STATUS_FAILED;
}

const Command check_command = {
    .name = "check",
    .operands = "FILE...",
    .summary = "are these logs and rules files sound?",
    .details = "Gives one line for each file: its result, or its first fault. A log's \"expect\" "
               "lines are run. A folder stands for the .slither and .ini files in and below it. "
               "With --rules or --set, logs are replayed under those rules.",
    .fewest_operands = 1,
    .most_operands = INT_MAX,
    .options = WITH_OWN_RULES | WITH(OUTPUT),
    .run = run,
};
