#include "game/record.h"

#include "base/array.h"
#include "base/utf8.h"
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

static RecordNode **link_to(const RecordNode *node) {
    RecordNode **link = &node->parent->next;
    while (*link != node) {
        link = &(*link)->sibling;
    }
    return link;
}

void node_remove(RecordNode *node) {
    const RecordNode *above = node->parent;
    while (node != above) {
        RecordNode *leaf = node;
        while (leaf->next) {
            leaf = leaf->next;
        }
        node = leaf->parent;
        *link_to(leaf) = leaf->sibling;
        drop_notes(leaf);
        free(leaf);
    }
}

RecordNode *node_child(const RecordNode *parent, Move move) {
    RecordNode *child = parent->next;
    while (child && child->effect.move != move) {
        child = child->sibling;
    }
    return child;
}

void node_make_first(RecordNode *node) {
    *link_to(node) = node->sibling;
    node->sibling = node->parent->next;
    node->parent->next = node;
}

RecordNode *node_walk(const RecordNode *node, const RecordNode *root) {
    if (node->next) {
        return node->next;
    }
    while (node != root && !node->sibling) {
        node = node->parent;
    }
    return node == root ? NULL : node->sibling;
}

void record_drop_moves(Record *record) {
    record_set_end(record, &record->start);
    for (RecordNode *line = record->start.next, *next = NULL; line; line = next) {
        next = line->sibling;
        node_remove(line);
    }
}

void record_clear(Record *record) {
    record_drop_moves(record);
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
        record->chosen = NOBODY;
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

RecordNode *node_add_child(RecordNode *parent, const MoveEffect *effect, Result result) {
    RecordNode **link = &parent->next;
    while (*link) {
        link = &(*link)->sibling;
    }
    *link = malloc(sizeof **link);
    if (*link) {
        **link = (RecordNode){
            .parent = parent, .ply = parent->ply + 1, .effect = *effect, .result = result};
    }
    return *link;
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
        if (node->last_note) {
            node->last_note->next = note;
        } else {
            node->notes = note;
        }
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
        if (!comments) {
            return false;
        }
        record->comments = comments;
        char *copy = strndup(part.at, (size_t)part.length);
        if (!copy) {
            return false;
        }
        comments[record->comment_count++] = (Comment){key, fact, copy};
        text = slice_trim(slice_skip(text, part.length));
    }
    return true;
}

const char *sitter_name(const Sitter *sitter) {
    if (sitter->name[0]) {
        return sitter->name;
    }
    return names_outside_bot(sitter->bot) ? OUTSIDE_BOT_NAME : sitter->bot;
}

const char *record_player_name(const Record *record, Player player) {
    return player == NOBODY ? "" : sitter_name(record_sitter(record, player));
}

void record_withhold_commands(Record *record) {
    for (SeatIndex seat = 0; seat < SEATS; seat++) {
        if (names_outside_bot(record->seats[seat].bot)) {
            text_format(record->seats[seat].bot, NAME_SIZE, OUTSIDE_BOT_NAME);
        }
    }
}

void record_set_end(Record *record, RecordNode *end) {
    if (end != record->end) {
        record->draw_offered = false;
    }
    record->end = end;
    if (end->ply < PLAYERS || (end->ply == PLAYERS && end->result.ending != ENDING_NONE)) {
        record->chosen = NOBODY;
    }
}

Seating record_seating(const Record *record) {
    /* A placer who gives up in place of Blue's placing does so as Blue. */
    const bool placer_gave_up = rules_have_pie(record->rules) && record->end->ply == PLAYERS &&
                                move_is_declaration(record->end->effect.move) &&
                                record->end->result.winner != NOBODY;
    return (Seating){record->chosen == ORANGE || placer_gave_up};
}
