#include "game/record.h"

#include "base/array.h"
#include "game/compile.h"

#include <stdlib.h>
#include <string.h>

static void drop_notes(RecordNode *node) {
    while (node->notes) {
        Note *note = node->notes;
        node->notes = note->next;
        free(note);
    }
    node->last_note = NULL;
}

void record_cut(Record *record, RecordNode *parent) {
    while (parent->next) {
        RecordNode *node = parent->next;
        parent->next = node->next;
        drop_notes(node);
        free(node);
    }
    record->end = parent;
}

void record_clear(Record *record) {
    record_cut(record, &record->start);
    drop_notes(&record->start);
    while (record->comment_count > 0) {
        free(record->comments[--record->comment_count].text);
    }
}

Record *record_new(const Rules *rules, uint64_t seed) {
    Record *record = calloc(1, sizeof *record);
    if (record) {
        record->rules = rules;
        record->seed = seed;
        record->start.effect.mover = NOBODY;
        record->start.result = NO_RESULT;
        record->end = &record->start;
    }
    return record;
}

void record_free(Record *record) {
    if (record) {
        record_clear(record);
        free(record->comments);
        rules_free(record->owned_rules);
        free(record);
    }
}

RecordNode *record_add_move(Record *record, RecordNode *parent, const MoveEffect *effect,
                            Result result) {
    RecordNode *node = malloc(sizeof *node);
    if (node) {
        *node = (RecordNode){
            .parent = parent, .ply = parent->ply + 1, .effect = *effect, .result = result};
        record_cut(record, parent);
        record->end = parent->next = node;
    }
    return node;
}

bool node_add_note(RecordNode *node, NoteKind kind, Slice text) {
    for (text = slice_trim(text); text.length > 0;) {
        const Slice part =
            kind == NOTE_EXPECTATION ? text : slice_trim(slice_cut(text, MAX_NOTE_BYTES));
        Note *note = calloc(1, sizeof *note + (size_t)part.length + 1);
        if (!note) {
            return false;
        }
        note->kind = kind;
        memcpy(note->text, part.at, (size_t)part.length);
        *(node->last_note ? &node->last_note->next : &node->notes) = note;
        node->last_note = note;
        text = slice_trim(slice_skip(text, part.length));
    }
    return true;
}

bool record_add_comment(Record *record, Key key, Fact fact, Slice text) {
    for (text = slice_trim(text); text.length > 0;) {
        const Slice part = slice_trim(slice_cut(text, MAX_NOTE_BYTES));
        Comment *comments = array_reserve(record->comments, &record->comment_capacity,
                                          record->comment_count + 1, sizeof *comments);
        record->comments = comments ? comments : record->comments;
        char *copy = comments ? strndup(part.at, (size_t)part.length) : NULL;
        if (!copy) {
            return false;
        }
        comments[record->comment_count++] = (Comment){key, fact, copy};
        text = slice_trim(slice_skip(text, part.length));
    }
    return true;
}

const char *record_player_name(const Record *record, Player player) {
    if (player == NOBODY) {
        return "";
    }
    return record->names[player][0] ? record->names[player] : record->bots[player];
}
