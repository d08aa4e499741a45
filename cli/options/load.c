#include "options/load.h"

#include "config/builtin.h"
#include "lab/goals.h"
#include "options/learn.h"
#include "os/files.h"
#include "os/memory.h"
#include "os/progress_bar.h"
#include "store/replacing.h"
#include "store/saved_games.h"
#include "words/result.h"

RulesRequest rules_request(const Options *options, const char *name) {
    return (RulesRequest){name ? name : options->value[OPTION_RULES], options->sets.items,
                          options->sets.count, .on_base = protect_input_source,
                          .check_want = goals_check};
}

Rules *load_rules(RulesRequest request) {
    Diagnostics diagnostics = {0};
    Rules *rules = rules_load(request, &diagnostics);
    say_diagnostics(&diagnostics);
    return rules;
}

Cursor *load_new_game(RulesRequest request, uint64_t seed) {
    Rules *rules = load_rules(request);
    if (!rules) {
        return NULL;
    }
    Cursor *cursor = must_have(cursor_new(rules, seed));
    cursor->record->owned_rules = rules;
    return cursor;
}

/* Heads are compared by place, because the two boards may number their spaces differently. */
static bool look_alike(const Game *a, const Game *b) {
    bool alike = a->result.ending == b->result.ending && a->result.winner == b->result.winner;
    for (Player player = ORANGE; alike && player < NOBODY; player++) {
        const Space head = position_head(&a->position, player);
        const int length = a->position.snakes[player].length;
        alike =
            length == b->position.snakes[player].length &&
            (length == 0 || board_space(&game_rules(b)->board, game_rules(a)->board.places[head]) ==
                                position_head(&b->position, player));
    }
    return alike;
}

static void describe_state(Buffer *out, const Game *game) {
    for (Player player = ORANGE; player < rules_players(game_rules(game)); player++) {
        const int length = game->position.snakes[player].length;
        if (player != ORANGE) {
            buffer_add(out, ", ");
        }
        buffer_printf(out, "%s has %d", player_name(player), length);
        if (length > 0) {
            buffer_printf(
                out, " at %s",
                space_name(&game_rules(game)->board, position_head(&game->position, player)).text);
        }
    }
    if (game_over(game)) {
        buffer_printf(out, ", %s", result_text(game_rules(game), game->result).text);
    }
}

static void note_first_difference(Cursor *changed, Cursor *own, const char *file,
                                  Diagnostics *diagnostics) {
    cursor_seek(changed, 0);
    cursor_seek(own, 0);
    while (look_alike(&changed->game, &own->game) && own->node != own->record->end &&
           cursor_forward(changed)) {
        cursor_forward(own);
    }
    if (!look_alike(&changed->game, &own->game)) {
        Buffer states = {0};
        describe_state(&states, &changed->game);
        buffer_add(&states, "; under its own rules ");
        describe_state(&states, &own->game);
        diagnose(diagnostics, SEVERITY_NOTE, spot_in_file(file),
                 "the game first differs after move %d: %s", changed->node->ply,
                 whole_text(&states));
        buffer_destroy(&states);
    } else if (changed->record->end->ply == own->record->end->ply) {
        diagnose(diagnostics, SEVERITY_NOTE, spot_in_file(file),
                 "the game goes the same, move for move");
    }
    cursor_seek(changed, changed->record->end->ply);
}

Log load_log_source(const Source *source, LogRequest request, Diagnostics *diagnostics) {
    const Log log = log_read(source, request, diagnostics);
    if (log.cursor && log.other_rules) {
        Diagnostics ignored = {0};
        Cursor *own = log_read(source, (LogRequest){0}, &ignored).cursor;
        if (own) {
            note_first_difference(log.cursor, own, source->name, diagnostics);
        }
        cursor_free(own);
        diagnostics_destroy(&ignored);
    }
    return log;
}

Log load_log(const char *path, LogRequest request) {
    Diagnostics diagnostics = {0};
    Source source;
    Log log = {0};
    if (source_read(&source, path, spot_in_file(NULL), &diagnostics)) {
        log = load_log_source(&source, request, &diagnostics);
    }
    log.whole = diagnostics.errors == 0;
    say_diagnostics(&diagnostics);
    source_destroy(&source);
    return log;
}

Status load_position(const Options *options, const char *path, Cursor **cursor) {
    int at = -1;
    uint64_t seed = 0;
    if (!option_int(options, OPTION_AT, 0, INT_MAX, &at) || !option_seed(options, &seed)) {
        return STATUS_USAGE;
    }
    const RulesRequest request = rules_request(options, NULL);
    const Log log = path ? load_log(path, (LogRequest){.rules = request})
                         : (Log){load_new_game(request, seed), .whole = true};
    if (!log.cursor || !log.whole) {
        cursor_free(log.cursor);
        return STATUS_FAILED;
    }
    const int plies = game_ply(&log.cursor->game);
    if (at > plies) {
        cursor_free(log.cursor);
        return say_failure("--at %d is past the end: the game has %d move%s", at, plies,
                           plural(plies));
    }
    cursor_seek(log.cursor, at < 0 ? plies : at);
    *cursor = log.cursor;
    return STATUS_DONE;
}

Cursor *load_game_or_rules(const Options *options, const char *name) {
    Cursor *cursor = NULL;
    /* A pipe can be read only once, so it is taken for its rules. */
    if (name && !builtin_find(slice_of(name)) && !path_is_piped(name)) {
        cursor = log_load_quietly(name, (LogRequest){.rules = rules_request(options, NULL)}).cursor;
    }
    const bool has_moves = cursor && cursor->node->ply > 0;
    cursor_free(cursor);
    if (!has_moves) {
        return load_new_game(rules_request(options, name), 0);
    }
    return load_position(options, name, &cursor) == STATUS_DONE ? cursor : NULL;
}

Status load_analysis(const Options *options, const char *path, Cursor **cursor,
                     Analysis *analysis) {
    Status status = load_position(options, path, cursor);
    if (status != STATUS_DONE) {
        return status;
    }
    Net *net = NULL;
    status = learn_if_wanted(&net, options, (*cursor)->record->rules, (BotSpec){0});
    if (status != STATUS_DONE) {
        cursor_free(*cursor);
        return status;
    }
    atomic_llong *percent = progress_begin("Reviewing", "percent", 100, NULL);
    must_succeed(analysis_begin(analysis, (*cursor)->record, net));
    while (!analysis_is_done(analysis)) {
        *percent = analysis_percent_done(analysis);
        must_succeed(analysis_step(analysis));
    }
    progress_end();
    free(net);
    return STATUS_DONE;
}
