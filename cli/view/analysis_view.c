#include "view/analysis_view.h"

#include "text/log.h"
#include "view/json.h"
#include "view/paragraph.h"

#include <math.h>

enum { HALF_HEIGHT = 4, AXIS_WIDTH = 9, WIDEST_GRAPH = 100 };

/* Where several plies share a column, the most lopsided stands for them. */
static const Moment *moment_in_column(const Analysis *analysis, int column, int per_column) {
    const Moment *shown = &analysis->moments[(size_t)column * (size_t)per_column];
    for (int ply = column * per_column; ply < (column + 1) * per_column && ply <= analysis->plies;
         ply++) {
        if (fabs(analysis->moments[ply].standing) > fabs(shown->standing)) {
            shown = &analysis->moments[ply];
        }
    }
    return shown;
}

static const char *bar_glyph(const Look *look, bool proven) {
    static const char *const glyphs[2][2] = {{":", "#"}, {"░", "█"}};
    return glyphs[look->unicode][proven];
}

static void print_graph_row(FILE *out, const Look *look, const Analysis *analysis, int level,
                            int per_column) {
    const Player side = level > 0 ? ORANGE : BLUE;
    fputs(ink_code(look, level == 0 ? INK_FAINT : ink_for(INK_ORANGE, side)), out);
    int blanks = 0;
    for (int column = 0; column * per_column <= analysis->plies; column++) {
        const Moment *moment = moment_in_column(analysis, column, per_column);
        const double height = moment->standing * HALF_HEIGHT * (level > 0 ? 1 : -1);
        if (level != 0 && height < abs(level) - 0.7) {
            blanks++;
            continue;
        }
        fprintf(out, "%*s%s", blanks, "",
                level != 0      ? bar_glyph(look, moment->proof.winner != NOBODY)
                : look->unicode ? "─"
                                : "-");
        blanks = 0;
    }
    fprintf(out, "%s\n", ink_code(look, INK_PLAIN));
}

static void print_graph(FILE *out, const Look *look, const Analysis *analysis, bool solo) {
    const int room = clamp_int(look->columns - AXIS_WIDTH - 1, 10, WIDEST_GRAPH);
    const int per_column = analysis->plies / room + 1;
    for (int level = HALF_HEIGHT; level >= -HALF_HEIGHT; level--) {
        const char *label = level == HALF_HEIGHT    ? (solo ? "longest" : "Orange")
                            : level == -HALF_HEIGHT ? (solo ? "lost" : "Blue")
                                                    : "";
        fprintf(out, "%*s%s", AXIS_WIDTH - 2, label, look->unicode ? " │" : " |");
        print_graph_row(out, look, analysis, level, per_column);
    }
    fprintf(out, "%*s  0", AXIS_WIDTH - 2, "move");
    for (int column = 10, width = 1; column * per_column <= analysis->plies; column += 10) {
        fprintf(out, "%*s", 10 - width, "");
        width = fprintf(out, "%d", column * per_column);
    }
    fprintf(out, "\n%*s%s estimate   %s forced, by proof   (a ply is one player's move)\n\n",
            AXIS_WIDTH, "", bar_glyph(look, false), bar_glyph(look, true));
}

void print_analysis(FILE *out, const Look *look, const Analysis *analysis, const Game *game) {
    const Rules *rules = game_rules(game);
    print_graph(out, look, analysis, rules_solo(rules));
    Buffer text = {0};
    int marks = 0;
    for (int ply = 1; ply <= analysis->plies; ply++) {
        if (analysis->moments[ply].mark != MARK_NONE) {
            buffer_clear(&text);
            log_write_move(&text, game, ply);
            fprintf(out, "%s%s%s\n",
                    INKED(look, ink_for(INK_ORANGE, rules_mover(rules, ply)), buffer_text(&text)));
            buffer_clear(&text);
            analysis_explain(&text, analysis, rules, ply);
            print_paragraph(out, look, "", 4, slice_of(buffer_text(&text)));
            marks++;
        }
    }
    if (marks == 0) {
        fputs("No move stands out as a mistake.\n", out);
    }
    if (rules_have_chance(rules)) {
        fputs("Food falls at random here, so only what happens on the spot is proven.\n", out);
    }
    buffer_destroy(&text);
}

static json_t *moment_json(const Analysis *analysis, const Game *game, int ply) {
    const Rules *rules = game_rules(game);
    const Moment *moment = &analysis->moments[ply];
    const Player winner = moment->proof.winner;
    json_t *object = json_pack("{s:i, s:s, s:o, s:f, s:b}", "ply", ply, "player",
                               player_word(rules_mover(rules, ply)), "move",
                               move_json(rules, game->plies[ply].move), "standing",
                               moment->standing, "proven", winner != NOBODY);
    if (winner != NOBODY) {
        json_put(&object, "forced",
                 json_pack("{s:o, s:i}", "winner",
                           player_json(rules_solo(rules) && winner == BLUE ? NOBODY : winner),
                           "plies", moment->proof.plies));
    }
    if (moment->mark != MARK_NONE) {
        Buffer comment = {0};
        analysis_explain(&comment, analysis, rules, ply);
        json_put(&object, "mark", json_string(mark_word(moment->mark)));
        json_put(&object, "better",
                 moves_json(rules, moment->alternatives, moment->alternative_count));
        json_put(&object, "comment", json_string(buffer_text(&comment)));
        buffer_destroy(&comment);
    }
    return object;
}

json_t *analysis_json(const Analysis *analysis, const Game *game) {
    json_t *moves = json_array();
    for (int ply = 1; ply <= analysis->plies; ply++) {
        json_push(&moves, moment_json(analysis, game, ply));
    }
    return json_pack("{s:o, s:o}", "result", result_json(game->result), "moves", moves);
}

static bool has_note(const Record *record, int ply, Slice text) {
    bool found = false;
    for (int i = record_first_note(record, ply); i < record_first_note(record, ply + 1); i++) {
        found |= slice_is(text, record->notes[i].text);
    }
    return found;
}

bool add_analysis_notes(Record *record, const Analysis *analysis) {
    Buffer comment = {0};
    bool ok = true;
    for (int ply = 1; ok && ply <= analysis->plies; ply++) {
        if (analysis->moments[ply].mark != MARK_NONE) {
            buffer_clear(&comment);
            analysis_explain(&comment, analysis, game_rules(&record->game), ply);
            const Slice text = slice_of(buffer_text(&comment));
            ok = !comment.failed &&
                 (has_note(record, ply, text) || record_add_note(record, ply, NOTE_ON_MOVE, text));
        }
    }
    buffer_destroy(&comment);
    return ok;
}
