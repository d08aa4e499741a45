#include "controller/replay.h"

#include "base/control.h"
#include "coach/analysis_lines.h"
#include "coach/analysis_text.h"
#include "controller/games.h"
#include "record/telling.h"

static bool seek(Controller *controller, int ply) {
    cursor_seek(controller->cursor, ply);
    return controller_moved(controller);
}

bool replay_goto(Controller *controller, RecordNode *node) {
    const bool ok = cursor_goto(controller->cursor, node);
    return controller_moved(controller) && (ok || controller_fail(controller, "out of memory"));
}

bool do_next(Controller *controller, Slice argument) {
    const Cursor *cursor = controller->cursor;
    int count = 1;
    if (!record_next(cursor->record, cursor->node)) {
        return controller_fail(controller,
                               cursor->node == cursor->record->end
                                   ? "that was the last move; try \"back\" or \"start\""
                                   : "this variation ends here; play a move, or try \"main\"");
    }
    return controller_read_count(controller, argument, &count) &&
           seek(controller, cursor->node->ply + count);
}

bool do_back(Controller *controller, Slice argument) {
    const int ply = controller->cursor->node->ply;
    int count = 1;
    if (ply == 0) {
        return controller_fail(controller, "this is the start of the game");
    }
    return controller_read_count(controller, argument, &count) && seek(controller, ply - count);
}

static int last_ply(const Controller *controller) {
    return line_end(controller->cursor->record, controller->cursor->node)->ply;
}

bool do_turn(Controller *controller, Slice argument) {
    const Rules *rules = controller_rules(controller);
    const int last = turn_of_ply(rules, last_ply(controller));
    int turn = 0;
    return slice_to_int(argument, 0, last, &turn)
               ? seek(controller, turn == 0 ? 0
                                            : rules_placings(rules) +
                                                  (turn - 1) * rules->settings.setup.players)
               : controller_fail(controller, "give a turn from 0 to %d", last);
}

bool do_goto(Controller *controller, Slice argument) {
    int ply = 0;
    if (!slice_to_int(argument, 0, last_ply(controller), &ply)) {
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

bool do_start(Controller *controller, Slice argument) {
    (void)argument;
    return seek(controller, 0);
}

bool do_end(Controller *controller, Slice argument) {
    (void)argument;
    return seek(controller, INT_MAX);
}

/* ---- Variations ---- */

static bool refuse_depth(Controller *controller) {
    return controller_fail(controller,
                           "variations nest at most %d deep; promote or delete one first",
                           MAX_VARIATION_DEPTH);
}

bool replay_explore(Controller *controller, Move move) {
    Cursor *cursor = controller->cursor;
    const bool is_new = !node_child(cursor->node, move);
    MoveEffect effect;
    if (is_new && cursor->node->next &&
        variation_depth(cursor->record, cursor->node) == MAX_VARIATION_DEPTH) {
        return refuse_depth(controller);
    }
    if (!cursor_explore(cursor, move, &effect)) {
        return controller_fail(controller, "%s", bot_failure_text(bot_failure_of(&effect)));
    }
    if (is_new) {
        controller_changed(controller);
    }
    return controller_moved(controller);
}

/* In place of the last move; or else the next that leaves the line ahead. */
static RecordNode *nearest_variation(const Cursor *cursor) {
    RecordNode *first = cursor->node->sibling;
    for (const RecordNode *node = cursor->node; !first && node;
         node = record_next(cursor->record, node)) {
        first = variation_after(cursor->record, node);
    }
    return first;
}

bool do_variation(Controller *controller, Slice argument) {
    int number = 0;
    slice_to_int(argument, 1, INT_MAX, &number);
    RecordNode *first = argument.length > 0 ? variation_numbered(controller->cursor->record, number)
                                            : nearest_variation(controller->cursor);
    return first ? replay_goto(controller, first)
                 : controller_fail(
                       controller,
                       "there is no %s; \"variations\" lists them, and playing a move starts one",
                       argument.length > 0 ? "such variation" : "variation from here on");
}

typedef struct {
    Controller *controller;
    int count;
} Listing;

static bool list_one(RecordNode *first, int depth, void *context) {
    Listing *listing = context;
    const Cursor *cursor = listing->controller->cursor;
    Buffer *out = &listing->controller->output.page;
    const int moves = line_end(cursor->record, first)->ply - first->ply + 1;
    buffer_printf(out, "%c%*s(%d) ",
                  variation_of(cursor->record, cursor->node) == first ? '>' : ' ', depth, "",
                  ++listing->count);
    write_move_name(out, cursor->record->rules, first, BY_TURNS);
    buffer_printf(out, ", %d move%s\n", moves, plural(moves));
    return false;
}

bool do_variations(Controller *controller, Slice argument) {
    (void)argument;
    Listing listing = {controller, 0};
    variations_visit(controller->cursor->record, list_one, &listing);
    buffer_add(&controller->output.page,
               listing.count > 0 ? "\"variation N\" steps into one.\n"
                                 : "There are no variations. Playing a move starts one.\n");
    return true;
}

/* NULL, having said so, on the main line. */
static RecordNode *present_variation(Controller *controller) {
    RecordNode *first = variation_of(controller->cursor->record, controller->cursor->node);
    if (!first) {
        controller_fail(controller, "this is the main line; \"variation\" steps into another");
    }
    return first;
}

/* To the position that the outermost variation leaves from. Returns the ply of its first move. */
static int leave_variations(Cursor *cursor) {
    int ply = cursor->node->ply;
    for (const RecordNode *first; (first = variation_of(cursor->record, cursor->node));) {
        ply = first->ply;
        cursor_seek(cursor, ply - 1);
    }
    return ply;
}

bool do_main(Controller *controller, Slice argument) {
    (void)argument;
    return present_variation(controller) && seek(controller, leave_variations(controller->cursor));
}

bool do_promote(Controller *controller, Slice argument) {
    (void)argument;
    Record *record = controller->cursor->record;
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
    const bool main = !variation_of(record, first);
    if (main) {
        controller_forget_analysis(controller);
    }
    controller_changed(controller);
    controller_say(controller,
                   main ? "This is now the main line." : "This line has moved up a level.");
    return controller_moved(controller);
}

static bool delete_if_meant(Controller *controller, Answer answer) {
    RecordNode *first = present_variation(controller);
    if (answer != ANSWER_YES) {
        return controller_fail(controller, "nothing was deleted");
    }
    cursor_seek(controller->cursor, first->ply - 1);
    node_remove(first);
    controller_changed(controller);
    controller_say(controller, "Deleted.");
    return controller_moved(controller);
}

bool do_delete(Controller *controller, Slice argument) {
    (void)argument;
    const RecordNode *first = present_variation(controller);
    int moves = 0;
    bool noted = false;
    for (const RecordNode *node = first; node; node = node_walk(node, first)) {
        moves++;
        noted |= node->notes != NULL;
    }
    return noted || moves > 1
               ? controller_ask(controller, delete_if_meant, "Delete this variation's %d move%s%s?",
                                moves, plural(moves), noted ? " and its notes" : "")
               : first && delete_if_meant(controller, ANSWER_YES);
}

/* ---- Analysis ---- */

/* Its variations are no change that has to be saved, since they can be had again. */
bool replay_analyse(Controller *controller, const atomic_bool *stop, atomic_llong *done) {
    Analysis *analysis = &controller->analysis;
    const bool ok =
        analyse(analysis, controller->cursor->record, 0, stop, done) &&
        (controller->mode != MODE_REPLAY || analysis_add_lines(analysis, controller->cursor));
    return ok ? controller_moved(controller) && controller->after_job(controller, slice_of(""))
              : controller_fail(controller, stop_requested(stop) ? "stopped" : "out of memory");
}

static bool after_analysis(Controller *controller, Action *action) {
    controller->job = JOB_ANALYSIS;
    controller->after_job = action;
    return true;
}

/* The first marked move after that ply, going round from the end. 0 if there is none. */
static int next_marked_ply(const Analysis *analysis, int after) {
    for (int i = 0; i < analysis->plies; i++) {
        const int ply = (after + i) % analysis->plies + 1;
        if (analysis->verdicts[ply].mark != MARK_NONE) {
            return ply;
        }
    }
    return 0;
}

bool do_analyze(Controller *controller, Slice argument) {
    (void)argument;
    if (!controller->analysis.verdicts) {
        return after_analysis(controller, do_analyze);
    }
    controller->output.page_has_graph = true;
    analysis_tell(&controller->output.page, &controller->analysis, controller_rules(controller));
    if (!controller->scripted && next_marked_ply(&controller->analysis, 0) > 0) {
        buffer_add(&controller->output.page, "\"mistake\" shows each on the board.\n");
    }
    return true;
}

/* In a replay, to that ply of the main line. */
static bool show_verdict(Controller *controller, int ply) {
    if (ply == 0) {
        controller_say(controller, "No move stands out as a mistake.");
        return true;
    }
    if (controller->mode == MODE_PLAY && !do_replay(controller, slice_of(""))) {
        return false;
    }
    buffer_clear(&controller->output.replies);
    return seek(controller, ply);
}

bool do_mistake(Controller *controller, Slice argument) {
    (void)argument;
    return controller->analysis.verdicts
               ? show_verdict(controller, next_marked_ply(&controller->analysis,
                                                          leave_variations(controller->cursor)))
               : after_analysis(controller, do_mistake);
}

bool do_review(Controller *controller, Slice argument) {
    (void)argument;
    const Analysis *analysis = &controller->analysis;
    if (!analysis->verdicts) {
        return after_analysis(controller, do_review);
    }
    leave_variations(controller->cursor);
    return show_verdict(controller, analysis->turning_point.ply > 0 ? analysis->turning_point.ply
                                                                    : next_marked_ply(analysis, 0));
}
