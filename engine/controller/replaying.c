#include "controller/replaying.h"

#include "controller/reviewing.h"

static bool seek(Controller *controller, int ply) {
    cursor_seek(controller->game, ply);
    return controller_moved(controller);
}

bool controller_look_at(Controller *controller, RecordNode *node) {
    if (controller->mode == MODE_EXERCISE || controller_is_asking(controller)) {
        return false;
    }
    if (!cursor_goto(controller->game, node)) {
        return controller_no_memory(controller);
    }
    const bool is_present = controller->live && node == controller->game->record->end;
    return controller_enter(controller, is_present ? MODE_PLAY : MODE_REPLAY);
}

bool do_replay(Controller *controller, Request request) {
    (void)request;
    if (controller->preferences.scripted) {
        return controller_fail(controller, "a replay needs a terminal; see \"slither replay\"");
    }
    if (controller->mode == MODE_REVIEW) {
        const int ply = controller_board(controller)->node->ply;
        cursor_goto(controller->game, &controller->game->record->start);
        cursor_seek(controller->game, ply);
    }
    return controller_enter(controller, MODE_REPLAY);
}

bool do_next(Controller *controller, Request request) {
    const Cursor *game = controller->game;
    int count = 1;
    if (controller->mode == MODE_REVIEW) {
        return reviewing_step(controller, 1);
    }
    if (game->node == game->record->end) {
        return controller_fail(controller, "that was the last move");
    }
    if (!game->node->next) {
        return controller_fail(controller, "this variation ends here");
    }
    return controller_read_count(controller, request.argument, &count) &&
           seek(controller, game->node->ply + count);
}

bool do_back(Controller *controller, Request request) {
    const int ply = controller->game->node->ply;
    int count = 1;
    if (controller->mode == MODE_REVIEW) {
        return reviewing_step(controller, -1);
    }
    if (ply == 0) {
        return controller_fail(controller, "this is the start of the game");
    }
    return controller_read_count(controller, request.argument, &count) &&
           seek(controller, ply - count);
}

static int last_ply(const Controller *controller) {
    return line_end(controller->game->record, controller->game->node)->ply;
}

bool do_turn(Controller *controller, Request request) {
    const Rules *rules = controller_rules(controller);
    const int last = turn_of_ply(rules, last_ply(controller));
    int turn = 0;
    if (!slice_to_int(request.argument, 0, last, &turn)) {
        return controller_fail(controller, "give a turn from 0 to %d", last);
    }
    return seek(controller, ply_before_turn(rules, turn));
}

bool do_goto(Controller *controller, Request request) {
    int ply = 0;
    if (!slice_to_int(request.argument, 0, last_ply(controller), &ply)) {
        return controller_fail(controller,
                               "give one of the log's numbers, from 0 to %d; or say \"turn N\"",
                               last_ply(controller));
    }
    if (turn_of_ply(controller_rules(controller), ply) != ply) {
        controller_say(controller,
                       "\"goto\" counts as a log's file does. \"turn %d\" goes to turn %d.", ply,
                       ply);
    }
    return seek(controller, ply);
}

bool do_start(Controller *controller, Request request) {
    (void)request;
    return seek(controller, 0);
}

bool do_end(Controller *controller, Request request) {
    (void)request;
    return seek(controller, INT_MAX);
}

/* ---- Variations ---- */

static bool refuse_depth(Controller *controller) {
    return controller_fail(controller,
                           "variations nest at most %d deep; promote or delete one first",
                           MAX_VARIATION_DEPTH);
}

bool replaying_take_move(Controller *controller, const MoveEffect *effect) {
    Cursor *game = controller->game;
    const bool is_new = !node_child(game->node, effect->move);
    if (is_new && game->node->next &&
        variation_depth(game->record, game->node) == MAX_VARIATION_DEPTH) {
        return refuse_depth(controller);
    }
    if (!cursor_explore(game, effect->move, &(MoveEffect){0})) {
        return controller_no_memory(controller);
    }
    if (is_new) {
        controller_changed(controller);
    }
    return controller_moved(controller);
}

/* Returns a variation on the last move, or else the first that branches off further on. */
static RecordNode *nearest_variation(const Cursor *game) {
    RecordNode *first = game->node->sibling;
    for (const RecordNode *node = game->node; !first && node;
         node = record_next(game->record, node)) {
        first = variation_after(game->record, node);
    }
    return first;
}

bool do_variation(Controller *controller, Request request) {
    RecordNode *first = nearest_variation(controller->game);
    const char *missing = "variation from here on";
    if (request.argument.length > 0) {
        int number = 0;
        slice_to_int(request.argument, 1, INT_MAX, &number);
        first = variation_numbered(controller->game->record, number);
        missing = "such variation";
    }
    if (!first) {
        return controller_fail(
            controller, "there is no %s; \"variations\" lists them, and playing a move starts one",
            missing);
    }
    return controller_look_at(controller, first);
}

static bool list_variation(RecordNode *first, int depth, void *context) {
    Controller *controller = context;
    const Record *record = controller->game->record;
    const int moves = line_end(record, first)->ply - first->ply + 1;
    buffer_printf(&controller->output.page, "%c%*s(%d) Turn %d, %s %s, %d move%s\n",
                  variation_of(record, controller->game->node) == first ? '>' : ' ', depth, "",
                  variation_number(record, first), turn_of_ply(record->rules, first->ply),
                  player_name(first->effect.mover),
                  move_text(&record->rules->board, first->effect.move).text, moves, plural(moves));
    return false;
}

bool do_variations(Controller *controller, Request request) {
    (void)request;
    const Record *record = controller->game->record;
    Buffer *out = &controller->output.page;
    if (variations_deepest(record) > 0) {
        variations_visit(record, list_variation, controller);
        buffer_add(out, "\"variation N\" steps into one.\n");
    } else {
        buffer_add(out, "There are no variations. Playing a move starts one.\n");
    }
    return true;
}

/* Returns NULL, having said so, on the main line. */
static RecordNode *present_variation(Controller *controller) {
    RecordNode *first = variation_of(controller->game->record, controller->game->node);
    if (!first) {
        controller_fail(controller, "this is the main line; \"variation\" steps into another");
    }
    return first;
}

bool do_main(Controller *controller, Request request) {
    (void)request;
    Cursor *game = controller->game;
    int ply = 0;
    for (const RecordNode *first = present_variation(controller); first;
         first = variation_of(game->record, game->node)) {
        ply = first->ply;
        cursor_seek(game, ply - 1);
    }
    return ply > 0 && seek(controller, ply);
}

bool do_promote(Controller *controller, Request request) {
    (void)request;
    Record *record = controller->game->record;
    RecordNode *first = present_variation(controller);
    if (!first) {
        return false;
    }
    RecordNode *replaced = first->parent->next;
    variation_promote(record, first);
    if (variations_deepest(record) > MAX_VARIATION_DEPTH) {
        variation_promote(record, replaced);
        return refuse_depth(controller);
    }
    if (variation_of(record, first)) {
        controller_changed(controller);
        controller_say(controller, "This line has moved up a level.");
    } else {
        record->on_ladder = false;
        controller_main_line_changed(controller);
        controller_say(controller, "This is now the main line.");
    }
    return controller_moved(controller);
}

bool do_delete(Controller *controller, Request request) {
    (void)request;
    RecordNode *first = present_variation(controller);
    int moves = 0;
    bool noted = false;
    for (const RecordNode *node = first; node; node = node_walk(node, first)) {
        moves++;
        noted |= node->notes != NULL;
    }
    if (!first ||
        ((noted || moves > 1) &&
         controller_ask(controller, ANSWER_NO, "Delete this variation's %d move%s%s?", moves,
                        plural(moves), noted ? " and its notes" : "") != ANSWER_YES)) {
        return false;
    }
    cursor_seek(controller->game, first->ply - 1);
    node_remove(first);
    controller_changed(controller);
    controller_say(controller, "Deleted.");
    return controller_moved(controller);
}
