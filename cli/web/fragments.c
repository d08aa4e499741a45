#include "web/fragments.h"

#include "coach/analysis_lines.h"
#include "coach/analysis_text.h"
#include "game/variations.h"
#include "notation/move_text.h"
#include "picture/key.h"
#include "picture/svg.h"
#include "record/telling.h"
#include "words/explain.h"
#include "words/ink.h"
#include "words/markup.h"

enum { GRAPH_WIDTH = 600, GRAPH_HEIGHT = 90 };

static bool is_in_variation(const Cursor *cursor) {
    return variation_depth(cursor->record, cursor->node) > 0;
}

void html_board(Buffer *out, const Scene *scene) {
    const Point size = svg_size(scene->board);
    buffer_printf(out,
                  "<svg class='drawing%s' role='img' viewBox='0 0 %d %d' aria-label='The board.\n",
                  is_in_variation(scene->cursor) ? " variation" : "", size.x, size.y);
    for (Player player = ORANGE; player < NOBODY; player++) {
        const Position *position = &scene->game->position;
        if (position->snakes[player].span > 0) {
            buffer_printf(out, "%s has its head on %s.\n", player_name(player),
                          space_name(scene->board, position_head(position, player)).text);
        }
    }
    buffer_add(out, "'>\n");
    svg_scene(out, scene);
    buffer_add(out, "</svg>\n");
}

static void write_sample(Buffer *out, const Board *board, const Tile *tile) {
    buffer_add(out, "<svg class='drawing sample' aria-hidden='true' viewBox='-30 -30 60 60'>");
    svg_sample(out, board, tile);
    buffer_add(out, "</svg>");
}

void html_key(Buffer *out, const Scene *scene) {
    KeyEntry entries[MOST_KEY_ENTRIES];
    const int count = scene_key(entries, scene);
    for (const KeyEntry *entry = entries; entry < entries + count; entry++) {
        if (!entry->for_text) {
            buffer_add(out, "<span>");
            write_sample(out, scene->board, &entry->sample);
            buffer_printf(out, "%s</span>\n", entry->meaning);
        }
    }
}

void html_status(Buffer *out, const GameStatus *status, const Rules *rules) {
    for (Player colour = ORANGE; colour < rules_players(rules); colour++) {
        const PlayerStatus *player = &status->players[colour];
        buffer_printf(out, "<div class='seat ink-%s%s'><b>%s", player_word(colour),
                      player->to_move ? " to-move" : "",
                      player->name[0] ? "" : player_name(colour));
        markup_escape(out, slice_of(player->name));
        buffer_printf(out, "</b> %s<small>%s%s", player->state,
                      player->name[0] ? player_name(colour) : "", player->name[0] ? ", " : "");
        for (int i = 0; i < player->fact_count; i++) {
            buffer_printf(out, "%s%s", i > 0 ? ", " : "", player->facts[i]);
        }
        buffer_add(out, "</small></div>\n");
    }
    buffer_printf(out, "<p class='note'>%s", status->turn);
    for (int i = 0; i < status->remark_count; i++) {
        buffer_add(out, i > 0 || status->turn[0] ? " · " : "");
        markup_inline(out, slice_of(status->remarks[i]));
    }
    buffer_add(out, "</p>\n");
}

void html_essential_rules(Buffer *out, const Rules *rules) {
    Buffer text = {0};
    explain_essentials(&text, rules);
    buffer_add(out, "<section class='rules' aria-label='The rules in short'>\n");
    markup_paragraphs(out, buffer_slice(&text));
    buffer_add(out, "</section>\n");
    buffer_destroy(&text);
}

void html_rules(Buffer *out, const Rules *rules, bool unfolded) {
    Buffer text = {0};
    explain_rules(&text, rules);
    buffer_printf(out, "<details class='rules'%s><summary>The rules in full</summary>\n",
                  unfolded ? " open" : "");
    markup_paragraphs(out, buffer_slice(&text));
    buffer_add(out, "</details>\n");
    buffer_destroy(&text);
}

static void write_verdict(Buffer *out, const Analysis *analysis, const Rules *rules,
                          const RecordNode *node) {
    buffer_add(out, analysis_verdict_on(analysis, node) ? ink_switch(INK_BAD) : "");
    analysis_remark(out, analysis, rules, node);
}

void html_caption(Buffer *out, const Cursor *cursor, const Analysis *analysis) {
    const Record *record = cursor->record;
    Buffer text = {0};
    if (is_in_variation(cursor)) {
        buffer_add(out, "<p class='banner'>A variation: this was not played. "
                        "<button data-command='main'>Back to the game</button></p>\n");
    }
    buffer_add(&text, cursor->node->parent ? "" : "The start.\n");
    tell_move(&text, record->rules, cursor->node, BY_TURNS);
    tell_notes(&text, cursor->node);
    tell_choice(&text, record, cursor->node);
    write_verdict(&text, analysis, record->rules, cursor->node);
    buffer_add(&text, is_in_variation(cursor) && game_over(&cursor->game)
                          ? "It would have ended so: "
                          : "");
    tell_result(&text, cursor);
    markup_paragraphs(out, buffer_slice(&text));
    buffer_destroy(&text);
}

void html_graph(Buffer *out, const Analysis *analysis, const Rules *rules) {
    if (analysis->plies == 0) {
        return;
    }
    const double middle = GRAPH_HEIGHT / 2.0;
    const double across = (double)GRAPH_WIDTH / analysis->plies;
    buffer_printf(out,
                  "<figure><svg class='graph drawing' role='img' aria-label='Who stood better' "
                  "viewBox='0 0 %d %d'>\n",
                  GRAPH_WIDTH, GRAPH_HEIGHT);
    for (Player player = ORANGE; player < NOBODY; player++) {
        buffer_printf(out, "<path class='%s' d='M0,%.0f", player_word(player), middle);
        for (int ply = 0; ply <= analysis->plies; ply++) {
            const double standing = analysis->verdicts[ply].standing;
            buffer_printf(out, " %.1f,%.0f", ply * across,
                          middle * (1 - ((standing > 0) == (player == ORANGE) ? standing : 0)));
        }
        buffer_printf(out, " %d,%.0f'/>\n", GRAPH_WIDTH, middle);
    }
    for (int ply = 1; ply <= analysis->plies; ply++) {
        if (analysis->verdicts[ply].mark != MARK_NONE) {
            buffer_printf(out, "<circle class='crash part' cx='%.1f' cy='%.0f' r='5'/>",
                          ply * across, middle);
        }
    }
    buffer_printf(
        out,
        "<line y2='%d'/></svg><figcaption>%s Dots are mistakes: ? by estimate, ?? proven. On the "
        "board, a dotted line is the better move.</figcaption></figure>\n",
        GRAPH_HEIGHT,
        rules_solo(rules) ? "The length of the snake, until it is lost."
                          : "Who stood better: Orange above, Blue below.");
}

typedef struct {
    Buffer *out;
    const Record *record;
    const Analysis *analysis;
    MoveVisitor visitor;
    int count;
} Lister;

/* Returns its index. */
static int list_move(Lister *lister, RecordNode *node, int parent, bool begins_line) {
    const Rules *rules = lister->record->rules;
    const PlyVerdict *verdict = analysis_verdict_on(lister->analysis, node);
    const int turn = turn_of_ply(rules, node->ply);
    Buffer *out = lister->out;
    if (node->parent) {
        const bool numbered = turn > 0 && (node->effect.mover == ORANGE || begins_line);
        buffer_printf(out, "<button class='ink-%s'>", player_word(node->effect.mover));
        buffer_printf(out, numbered ? "<span class='turn'>%d.</span> " : "", turn);
        buffer_printf(out, "%s%s%s</button>\n", move_text(&rules->board, node->effect.move).text,
                      verdict ? " " : "", verdict ? verdict_sign(verdict) : "");
    } else {
        buffer_add(out, "<button>Start</button>\n");
    }
    Buffer remarks = {0};
    tell_notes(&remarks, node);
    tell_choice(&remarks, lister->record, node);
    write_verdict(&remarks, lister->analysis, rules, node);
    markup_paragraphs(out, buffer_slice(&remarks));
    buffer_destroy(&remarks);
    lister->visitor.visit(lister->visitor.context, node, parent);
    return lister->count++;
}

static void list_line(Lister *lister, RecordNode *node, int parent) {
    int index = list_move(lister, node, parent, true);
    for (RecordNode *next = NULL; node; node = next) {
        const int here = index;
        next = record_next(lister->record, node);
        index = next ? list_move(lister, next, here, false) : here;
        for (RecordNode *first = variation_after(lister->record, node); first;
             first = first->sibling) {
            buffer_add(lister->out, "<div class='variation'>\n");
            list_line(lister, first, here);
            buffer_add(lister->out, "</div>\n");
        }
    }
}

void html_moves(Buffer *out, Record *record, const Analysis *analysis, MoveVisitor visitor) {
    list_line(&(Lister){out, record, analysis, visitor, 0}, &record->start, -1);
}

typedef struct {
    int to_go;
    RecordNode *found;
} Countdown;

static void count_down(void *context, RecordNode *node, int parent) {
    (void)parent;
    Countdown *countdown = context;
    countdown->found = countdown->to_go-- == 0 ? node : countdown->found;
}

RecordNode *html_move_at(Record *record, int index) {
    Buffer unwanted = {0};
    Countdown countdown = {index, NULL};
    html_moves(&unwanted, record, &(Analysis){0}, (MoveVisitor){count_down, &countdown});
    buffer_destroy(&unwanted);
    return countdown.found;
}
