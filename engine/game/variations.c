#include "game/variations.h"

static bool is_worth_keeping(const RecordNode *first) {
    const RecordNode *node = first;
    while (node && !node->notes && !node->deliberate) {
        node = node_walk(node, first);
    }
    return node != NULL;
}

RecordNode *variation_after(const Record *record, const RecordNode *node) {
    RecordNode *first = node->next;
    if (!first || (node == record->end && is_worth_keeping(first))) {
        return first;
    }
    return first->sibling;
}

void record_drop_taken_back(Record *record) {
    if (record->end->next && !is_worth_keeping(record->end->next)) {
        node_remove(record->end->next);
    }
}

static RecordNode *visit_line(const Record *record, const RecordNode *node, int depth,
                              VariationVisitor *visit, void *context) {
    for (; node; node = record_next(record, node)) {
        for (RecordNode *first = variation_after(record, node); first; first = first->sibling) {
            if (visit(first, depth, context)) {
                return first;
            }
            RecordNode *found = visit_line(record, first, depth + 1, visit, context);
            if (found) {
                return found;
            }
        }
    }
    return NULL;
}

RecordNode *variations_visit(const Record *record, VariationVisitor *visit, void *context) {
    return visit_line(record, &record->start, 1, visit, context);
}

static bool begins_variation(const Record *record, const RecordNode *node) {
    return record_next(record, node->parent) != node;
}

RecordNode *variation_of(const Record *record, RecordNode *node) {
    while (node->parent && !begins_variation(record, node)) {
        node = node->parent;
    }
    return node->parent ? node : NULL;
}

int variation_depth(const Record *record, const RecordNode *node) {
    int depth = 0;
    for (; node->parent; node = node->parent) {
        if (begins_variation(record, node)) {
            depth++;
        }
    }
    return depth;
}

static bool note_depth(RecordNode *first, int depth, void *context) {
    (void)first;
    int *deepest = context;
    *deepest = max_int(*deepest, depth);
    return false;
}

int variations_deepest(const Record *record) {
    int deepest = 0;
    variations_visit(record, note_depth, &deepest);
    return deepest;
}

typedef struct {
    int count;
    int number;
    const RecordNode *first;
} Wanted;

static bool is_wanted(RecordNode *first, int depth, void *context) {
    (void)depth;
    Wanted *wanted = context;
    return ++wanted->count == wanted->number || first == wanted->first;
}

RecordNode *variation_numbered(const Record *record, int number) {
    return variations_visit(record, is_wanted, &(Wanted){.number = number});
}

int variation_number(const Record *record, const RecordNode *first) {
    Wanted wanted = {.first = first};
    return variations_visit(record, is_wanted, &wanted) ? wanted.count : 0;
}

RecordNode *line_end(const Record *record, RecordNode *node) {
    while (record_next(record, node)) {
        node = node->next;
    }
    return node;
}

void variation_promote(Record *record, RecordNode *first) {
    RecordNode *parent = first->parent;
    record_drop_taken_back(record);
    parent->next->deliberate = true;
    node_make_first(first);
    if (!variation_of(record, parent)) {
        record_set_end(record, line_end(record, first));
    }
}
