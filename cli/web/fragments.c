#include "web/fragments.h"

#include "base/array.h"
#include "coach/analysis_text.h"
#include "game/variations.h"
#include "notation/move_text.h"
#include "os/memory.h"
#include "picture/drawing.h"
#include "picture/key.h"
#include "picture/svg.h"
#include "record/telling.h"
#include "words/explain.h"
#include "words/markup.h"
#include "words/narrate.h"

#include <math.h>

enum { GRAPH_WIDTH = 600, GRAPH_HEIGHT = 70 };

void html_board(Buffer *out, const Scene *scene) {
    const Point size = svg_size(scene->board);
    buffer_add(out, "<svg class='drawing");
    if (variation_depth(scene->cursor->record, scene->cursor->node) > 0) {
        buffer_add(out, " variation");
    }
    buffer_printf(out, "' role='img' viewBox='0 0 %d %d' aria-label='The board.\n", size.x, size.y);
    for (Player player = ORANGE; player < NOBODY; player++) {
        const Position *position = &scene->game->position;
        if (position->snakes[player].span > 0) {
            buffer_printf(out, "%s has its head on %s.\n", player_name(player),
                          space_name(scene->board, position_head(position, player)).text);
        }
    }
    buffer_add(out, "'>\n");
    draw_scene(out, scene);
    buffer_add(out, "</svg>\n");
}

void html_key(Buffer *out, const Scene *scene) {
    KeyEntry entries[MOST_KEY_ENTRIES];
    const int count = scene_key(entries, scene);
    for (int i = 0; i < count; i++) {
        buffer_add(out, "<span><svg class='drawing sample' aria-hidden='true' "
                        "viewBox='-30 -30 60 60'>");
        draw_sample(out, scene->board, &entries[i].sample);
        buffer_printf(out, "</svg>%s</span>\n", entries[i].meaning);
    }
}

void html_player(Buffer *out, const GameStatus *status, Player colour, bool is_you) {
    const PlayerStatus *player = &status->players[colour];
    if (!player->name[0]) {
        return;
    }
    const char *colour_class = player->has_colour ? player_word(colour) : "undecided";
    buffer_printf(out, "<div class='seat %s%s'><span><b>", colour_class,
                  player->to_act ? " to-act" : "");
    markup_escape(out, slice_of(player->name));
    buffer_printf(out, "</b>%s %s</span>\n<small>", is_you ? " (you)" : "", player->state);
    if (player->length > 0) {
        buffer_printf(out, "<b>%d long</b>", player->length);
    }
    for (int i = 0; i < player->fact_count; i++) {
        buffer_printf(out, ", %s", player->facts[i]);
    }
    buffer_add(out, "</small></div>\n");
}

void html_remarks(Buffer *out, const GameStatus *status) {
    for (int i = 0; i < status->remark_count; i++) {
        if (i > 0) {
            buffer_add(out, " · ");
        }
        markup_inline(out, slice_of(status->remarks[i]));
    }
}

void html_rules(Buffer *out, const Rules *rules) {
    Buffer text = {0};
    explain_essentials(&text, rules);
    buffer_add(out, "<section class='rules' aria-label='The rules in short'>\n");
    markup_paragraphs(out, whole_slice(&text));
    buffer_clear(&text);
    explain_rules(&text, rules);
    buffer_add(out, "</section><details class='rules'><summary>The rules in full</summary>\n");
    markup_paragraphs(out, whole_slice(&text));
    buffer_add(out, "</details>\n");
    buffer_destroy(&text);
}

static double graph_height(const Analysis *analysis, int ply) {
    return GRAPH_HEIGHT * (1 - analysis->verdicts[ply].standing) / 2;
}

void html_graph(Buffer *out, const Analysis *analysis) {
    if (!analysis_is_done(analysis) || analysis->plies == 0) {
        return;
    }
    const double across = (double)GRAPH_WIDTH / analysis->plies;
    buffer_printf(out,
                  "<svg class='graph' role='img' viewBox='0 0 %d %d' aria-label='Who stood better, "
                  "by estimate'><title>Who stood better, by estimate. Dots are the key "
                  "moments.</title>\n<path d='M0,%d",
                  GRAPH_WIDTH, GRAPH_HEIGHT, GRAPH_HEIGHT);
    for (int ply = 0; ply <= analysis->plies; ply++) {
        buffer_printf(out, " %.1f,%.0f", ply * across, graph_height(analysis, ply));
    }
    buffer_printf(out, " %d,%d'/>\n<line y2='%d'/>\n", GRAPH_WIDTH, GRAPH_HEIGHT, GRAPH_HEIGHT);
    for (int i = 0; i < analysis->moment_count; i++) {
        const int before = analysis->moments[i] - 1;
        buffer_printf(out, "<circle cx='%.1f' cy='%.0f' r='7'/>", before * across,
                      fmin(fmax(graph_height(analysis, before), 7), GRAPH_HEIGHT - 7));
    }
    buffer_add(out, "</svg>\n");
}

typedef struct {
    Buffer *out;
    const Record *record;
    const Analysis *analysis;
    MoveButtons buttons;
} Lister;

static void write_move_button(const Lister *lister, const RecordNode *node, bool begins_line) {
    const Rules *rules = lister->record->rules;
    const PlyVerdict *verdict = analysis_verdict_on(lister->analysis, node);
    const int turn = turn_of_ply(rules, node->ply);
    Buffer *out = lister->out;
    if (turn > 0 && (node->effect.mover == ORANGE || begins_line)) {
        buffer_printf(out, "<span class='turn'>%d.</span>", turn);
    }
    buffer_printf(out, "<button class='ink-%s' title='%s'>", player_word(node->effect.mover),
                  move_text(&rules->board, node->effect.move).text);
    narrate_move_briefly(out, rules, &node->effect);
    if (verdict) {
        buffer_add(out, verdict_sign(verdict));
    }
    buffer_add(out, "</button>\n");
}

/* Returns the index of the move's button. */
static int list_move(Lister *lister, RecordNode *node, int parent, bool begins_line) {
    if (node->parent) {
        write_move_button(lister, node, begins_line);
    } else {
        buffer_add(lister->out, "<button class='turn'>Start</button>\n");
    }
    Buffer remarks = {0};
    tell_notes(&remarks, node);
    tell_choice(&remarks, lister->record, node);
    markup_paragraphs(lister->out, whole_slice(&remarks));
    buffer_destroy(&remarks);
    MoveButtons *buttons = &lister->buttons;
    buttons->items = must_have(
        array_reserve(buttons->items, &buttons->capacity, buttons->count + 1, sizeof(MoveButton)));
    buttons->items[buttons->count] = (MoveButton){node, parent};
    return buttons->count++;
}

/* The variations on a move are listed after that move. */
static void list_line(Lister *lister, RecordNode *node, int parent) {
    int index = list_move(lister, node, parent, true);
    for (; node; node = record_next(lister->record, node)) {
        const int here = index;
        if (record_next(lister->record, node)) {
            index = list_move(lister, node->next, here, false);
        }
        for (RecordNode *first = variation_after(lister->record, node); first;
             first = first->sibling) {
            buffer_add(lister->out, "<div class='variation'>\n");
            list_line(lister, first, here);
            buffer_add(lister->out, "</div>\n");
        }
    }
}

MoveButtons html_moves(Buffer *out, Record *record, const Analysis *analysis) {
    Lister lister = {out, record, .analysis = analysis};
    list_line(&lister, &record->start, -1);
    return lister.buttons;
}
