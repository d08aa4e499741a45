#include "load.h"

#include "system/overwrite.h"
#include "text/narrate.h"

#include <limits.h>

RulesRequest rules_request(const Options *options, const char *name) {
    return (RulesRequest){name ? name : options->value[OPTION_RULES], options->sets.items,
                          options->sets.count, .on_base = overwrite_protect_source};
}

Rules *load_rules(RulesRequest request) {
    Diagnostics diagnostics = {0};
    Rules *rules = rules_load(request, &diagnostics);
    say_diagnostics(&diagnostics);
    return rules;
}

Record *load_new_game(RulesRequest request, uint64_t seed) {
    Rules *rules = load_rules(request);
    Record *record = rules ? record_new(rules, seed) : NULL;
    if (record) {
        record->owned_rules = rules;
    } else if (rules) {
        say_no_memory();
        rules_free(rules);
    }
    return record;
}

/* By name, because the two boards may number their spaces differently. */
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
        buffer_printf(out, "%s%s has %d", player == ORANGE ? "" : ", ", player_name(player),
                      length);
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

static void note_first_difference(Game *changed, Game *own, const char *file,
                                  Diagnostics *diagnostics) {
    Walk walk;
    game_seek(changed, 0);
    game_seek(own, 0);
    while (look_alike(changed, own) && own->ply < own->recorded && game_redo(changed, &walk)) {
        game_redo(own, &walk);
    }
    if (!look_alike(changed, own)) {
        Buffer states = {0};
        describe_state(&states, changed);
        buffer_add(&states, "; under its own rules ");
        describe_state(&states, own);
        diagnose(diagnostics, SEVERITY_NOTE, spot_in_file(file),
                 "the game first differs after move %d: %s", changed->ply, buffer_text(&states));
        buffer_destroy(&states);
    } else if (changed->recorded == own->recorded) {
        diagnose(diagnostics, SEVERITY_NOTE, spot_in_file(file),
                 "the game goes the same, move for move");
    }
    game_seek(changed, changed->recorded);
}

Log load_log_source(const Source *source, LogRequest request, Diagnostics *diagnostics) {
    const Log log = log_read(source, request, diagnostics);
    if (log.record && log.other_rules) {
        Diagnostics unheard = {0};
        Record *own = log_read(source, (LogRequest){0}, &unheard).record;
        if (own) {
            note_first_difference(&log.record->game, &own->game, source->name, diagnostics);
        }
        record_free(own);
        diagnostics_destroy(&unheard);
    }
    return log;
}

Log load_log(const char *path, RulesRequest request) {
    Diagnostics diagnostics = {0};
    Source source;
    Log log = {0};
    if (source_read(&source, path, spot_in_file(NULL), &diagnostics)) {
        log = load_log_source(&source, (LogRequest){.rules = request}, &diagnostics);
    }
    log.whole = diagnostics.errors == 0;
    say_diagnostics(&diagnostics);
    source_destroy(&source);
    return log;
}

Status load_position(const Options *options, const char *path, Record **record) {
    int at = -1;
    uint64_t seed = 0;
    if (!option_int(options, OPTION_AT, 0, INT_MAX, &at) || !option_seed(options, &seed)) {
        return STATUS_USAGE;
    }
    const RulesRequest request = rules_request(options, NULL);
    const Log log =
        path ? load_log(path, request) : (Log){load_new_game(request, seed), .whole = true};
    if (!log.record || !log.whole) {
        record_free(log.record);
        return STATUS_FAILED;
    }
    const int plies = log.record->game.ply;
    if (at > plies) {
        record_free(log.record);
        return say_failure("--at %d is past the end: the game has %d move%s", at, plies,
                           plural(plies));
    }
    game_seek(&log.record->game, at < 0 ? plies : at);
    *record = log.record;
    return STATUS_DONE;
}
