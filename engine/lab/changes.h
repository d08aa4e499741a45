/* Collects the changes to a variant that are worth trying, and makes rules from sets of them. */
#ifndef LAB_CHANGES_H
#define LAB_CHANGES_H

#include "variant/conflict.h"
#include "variant/rules.h"

enum { MOST_CHANGES = 6, MOST_POOLED = 256, VALUE_SIZE = 128 };

typedef struct {
    Key key;
    Condition when;
    char value[VALUE_SIZE];
} Change;

typedef struct {
    const Rules *base;
    int count;
    Change items[MOST_POOLED];
    bool failed; /* Memory ran out, so some changes are missing. */
} ChangePool;

/* The items are indexes into a pool, in ascending order. */
typedef struct {
    int count;
    int items[MOST_CHANGES];
} ChangeSet;

/* Adds one value, unless the base or the pool has it. False, with the reason, if it is wrong. */
bool pool_add(ChangePool *pool, Key key, Condition when, Slice value, Problem *problem);

/* Adds the values that make sense for the setting. */
void pool_add_usual(ChangePool *pool, Key key);

void pool_remove(ChangePool *pool, Key key);

/* Returns the index of that change, or -1. */
int pool_find(const ChangePool *pool, Key key, Condition when, const char *value);

/* False if the set is full, or changes that setting already. */
bool change_set_add(ChangeSet *set, const ChangePool *pool, int change);
ChangeSet change_set_without(ChangeSet set, int at);
bool change_sets_equal(const ChangeSet *a, const ChangeSet *b);

void change_set_apply(Settings *settings, const ChangePool *pool, const ChangeSet *set);

/* Holds either rules without route tables or an objection; or neither, if memory ran out. */
typedef struct {
    Rules *rules;
    char objection[CONFLICT_SIZE];
} ChangedRules;

/*
 * It objects to changes that make no game, or the same game as fewer of them do; and to a board
 * that is lopsided, or whose size would change the growth spaces unasked.
 */
ChangedRules change_set_compile(const ChangePool *pool, const ChangeSet *set);

/* Writes "move.self = pass, end.hunger = 4". */
void change_set_write(Buffer *out, const ChangePool *pool, const ChangeSet *set);

/* Writes "move.self = pass, not cross (what the head does on its own body)". */
void change_explain(Buffer *out, const ChangePool *pool, int change);

#endif
