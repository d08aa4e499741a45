#include "shell/typed_heading.h"

#include "arguments/load.h"
#include "base/utf8.h"
#include "config/builtin.h"
#include "import/heading.h"
#include "shell/saving.h"

#include <string.h>

bool typed_heading_fits(const Shell *shell, Slice line) {
    if (game_ply(shell_game(shell)) > 0 ||
        (!heading_is_tag(line) && move_reader_wants(&shell->reader, shell->cursor, line))) {
        return false;
    }
    const HeadingKind kind = heading_read(line).kind;
    return kind == HEADING_TAGS || (shell->pasting && kind != HEADING_SETTING);
}

static bool take_variant(Shell *shell, Slice value) {
    const Builtin *builtin = builtin_find_titled(value);
    if (slice_is(value, shell_rules(shell)->settings.variant.name) ||
        (builtin &&
         builtin == builtin_find_titled(slice_of(shell_rules(shell)->settings.variant.name)))) {
        return true;
    }
    if (shell->rules.name) {
        shell_warn(shell, "the heading says %.*s, but --rules has chosen %s", QUOTED_ARGS(value),
                   shell_rules(shell)->settings.variant.name);
        return true;
    }
    Buffer name = {0};
    buffer_add_clean(&name, builtin ? slice_of(builtin->name) : value);
    RulesRequest request = shell->rules;
    request.name = buffer_text(&name);
    Rules *rules = slice_is(value, "-") ? NULL : load_rules(request);
    buffer_destroy(&name);
    if (!rules) {
        return shell_fail(shell, "the rules that the heading names cannot be used");
    }
    shell_dismiss_bots(shell);
    cursor_change_start(shell->cursor, rules, shell->cursor->record->seed);
    shell->stale = true;
    return true;
}

/* A clean line needs only its tabs made blanks. */
static void take_text(char field[NAME_SIZE], Slice value) {
    if (value.length > 0) {
        snprintf(field, NAME_SIZE, "%.*s", SLICE_ARGS(slice_cut(value, NAME_SIZE - 1)));
    }
    for (char *tab; (tab = strchr(field, '\t'));) {
        *tab = ' ';
    }
}

bool typed_heading_take(Shell *shell, Slice line) {
    Cursor *cursor = shell->cursor;
    const HeadingLine heading = heading_read(line);
    uint64_t seed = 0;
    if (slice_is(slice_trim(line), "[game]") || slice_is(slice_trim(line), "[variant]")) {
        return shell_fail(
            shell,
            "a log with sections is opened whole: use \"load FILE\", or \"slither play FILE\"");
    }
    buffer_add_clean(&shell->stated_result,
                     shell->stated_result.length == 0 ? heading.values[TAG_RESULT] : slice_of(""));
    if (heading.values[TAG_VARIANT].length > 0 &&
        !take_variant(shell, heading.values[TAG_VARIANT])) {
        return false;
    }
    if (slice_to_u64(heading.values[TAG_SEED], &seed)) {
        cursor_change_start(cursor, NULL, seed);
    }
    take_text(cursor->record->names[ORANGE], heading.values[TAG_ORANGE]);
    take_text(cursor->record->names[BLUE], heading.values[TAG_BLUE]);
    take_text(cursor->record->date, heading.values[TAG_DATE]);
    Buffer note = {0};
    buffer_add_clean(&note, heading.kind != HEADING_TAGS || heading.values[TAG_RESULT].length > 0
                                ? line
                                : slice_of(""));
    const bool ok =
        !note.failed && node_add_note(cursor->node, NOTE_ON_ITS_OWN_LINE, buffer_slice(&note));
    buffer_destroy(&note);
    if (heading.kind == HEADING_TITLE &&
        !slice_starts(line, shell_rules(shell)->settings.variant.name) && shell->titles++ == 0) {
        shell_warn(shell, "\"%.*s\" is not a command or a move, so it is taken as a title",
                   QUOTED_ARGS(slice_trim(line)));
    }
    saving_note_change(shell);
    return ok || shell_fail(shell, "out of memory");
}

bool typed_heading_check_result(Shell *shell) {
    ResultClaim claim;
    Problem problem;
    const bool holds =
        !result_claim_parse(shell->cursor, buffer_slice(&shell->stated_result), &claim) ||
        result_claim_holds(&claim, shell_game(shell)) ||
        result_claim_refuse(&claim, shell_game(shell), &problem);
    buffer_clear(&shell->stated_result);
    return holds || shell_fail(shell, "%s", problem.message);
}
