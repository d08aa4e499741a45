#include "shell/branches.h"

#include "log/write.h"
#include "shell/prompt.h"
#include "shell/saving.h"

static bool refuse_depth(const Shell *shell) {
    return shell_fail(shell, "variations nest at most %d deep; promote or delete one first",
                      MAX_VARIATION_DEPTH);
}

bool branches_play(Shell *shell, Move move) {
    Cursor *cursor = shell->cursor;
    const bool is_new = !node_child(cursor->node, move);
    if (is_new && cursor->node->next &&
        variation_depth(cursor->record, cursor->node) == MAX_VARIATION_DEPTH) {
        return refuse_depth(shell);
    }
    MoveEffect effect;
    if (!cursor_explore(cursor, move, &effect)) {
        return shell_fail(shell, "%s", bot_failure_text(bot_failure_of(&effect)));
    }
    shell->stale = true;
    if (is_new) {
        saving_note_change(shell);
    }
    return true;
}

static bool go_to(Shell *shell, RecordNode *node) {
    shell->stale = true;
    return cursor_goto(shell->cursor, node) || shell_fail(shell, "out of memory");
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

bool do_variation(Shell *shell, Slice argument) {
    int number = 0;
    slice_to_int(argument, 1, INT_MAX, &number);
    RecordNode *first = argument.length > 0 ? variation_numbered(shell->cursor->record, number)
                                            : nearest_variation(shell->cursor);
    return first ? go_to(shell, first)
                 : shell_fail(
                       shell,
                       "there is no %s; \"variations\" lists them, and playing a move starts one",
                       argument.length > 0 ? "such variation" : "variation from here on");
}

typedef struct {
    const Shell *shell;
    int count;
} Listing;

static bool list_one(RecordNode *first, int depth, void *context) {
    Listing *listing = context;
    const Cursor *cursor = listing->shell->cursor;
    const int moves = line_end(cursor->record, first)->ply - first->ply + 1;
    Buffer text = {0};
    log_write_move(&text, cursor->record->rules, first);
    fprintf(listing->shell->out, "%c%*s(%d) %s, %d move%s\n",
            variation_of(cursor->record, cursor->node) == first ? '>' : ' ', depth, "",
            ++listing->count, buffer_text(&text), moves, plural(moves));
    buffer_destroy(&text);
    return false;
}

bool do_variations(Shell *shell, Slice argument) {
    (void)argument;
    Listing listing = {shell, 0};
    variations_visit(shell->cursor->record, list_one, &listing);
    shell_say(shell, listing.count > 0 ? "\"variation N\" steps into one."
                                       : "There are no variations. Playing a move starts one.");
    return true;
}

/* NULL, having said so, on the main line. */
static RecordNode *present_variation(const Shell *shell) {
    RecordNode *first = variation_of(shell->cursor->record, shell->cursor->node);
    if (!first) {
        shell_fail(shell, "this is the main line; \"variation\" steps into another");
    }
    return first;
}

bool do_main(Shell *shell, Slice argument) {
    (void)argument;
    const Record *record = shell->cursor->record;
    RecordNode *first = present_variation(shell);
    if (!first) {
        return false;
    }
    while (variation_of(record, first->parent)) {
        first = variation_of(record, first->parent);
    }
    RecordNode *replaced = record_next(record, first->parent);
    return go_to(shell, replaced ? replaced : first->parent);
}

bool do_promote(Shell *shell, Slice argument) {
    (void)argument;
    Record *record = shell->cursor->record;
    RecordNode *first = present_variation(shell);
    if (!first) {
        return false;
    }
    RecordNode *replaced = first->parent->next;
    variation_promote(record, first);
    if (variations_deepest(record) > MAX_VARIATION_DEPTH) {
        variation_promote(record, replaced);
        return refuse_depth(shell);
    }
    const bool main = !variation_of(record, first);
    if (main) {
        shell_forget_analysis(shell);
    }
    shell->stale = true;
    saving_note_change(shell);
    shell_say(shell, main ? "This is now the main line." : "This line has moved up a level.");
    return true;
}

bool do_delete(Shell *shell, Slice argument) {
    (void)argument;
    RecordNode *first = present_variation(shell);
    if (!first) {
        return false;
    }
    int moves = 0;
    bool noted = false;
    for (const RecordNode *node = first; node; node = node_walk(node, first)) {
        moves++;
        noted |= node->notes != NULL;
    }
    if ((noted || moves > 1) && !prompt_confirm("Delete this variation's %d move%s%s?", moves,
                                                plural(moves), noted ? " and its notes" : "")) {
        return shell_fail(shell, "nothing was deleted");
    }
    cursor_seek(shell->cursor, first->ply - 1);
    node_remove(first);
    shell->stale = true;
    saving_note_change(shell);
    shell_say(shell, "Deleted.");
    return true;
}
