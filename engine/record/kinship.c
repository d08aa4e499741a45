#include "record/kinship.h"

#include "game/variations.h"
#include "variant/values.h"

#include <string.h>

static bool keeps(const char *text, const char *part) {
    return !part[0] || strcmp(text, part) == 0;
}

static bool has_notes(const RecordNode *node, const RecordNode *part) {
    const Note *wanted = part->notes;
    for (const Note *note = node->notes; note && wanted; note = note->next) {
        wanted = strcmp(note->text, wanted->text) == 0 ? wanted->next : wanted;
    }
    return !wanted;
}

/* Any line of the record may hold a variation. */
static bool has_line(const RecordNode *node, const Record *part, const RecordNode *wanted) {
    while (node && has_notes(node, wanted)) {
        for (const RecordNode *first = variation_after(part, wanted); first;
             first = first->sibling) {
            if (!has_line(node_child(node, first->effect.move), part, first)) {
                return false;
            }
        }
        wanted = record_next(part, wanted);
        if (!wanted) {
            return true;
        }
        node = node_child(node, wanted->effect.move);
    }
    return false;
}

static bool has_moves(const Record *record, const Record *part) {
    if (!has_line(&record->start, part, &part->start)) {
        return false;
    }
    const RecordNode *wanted = &part->start;
    for (const RecordNode *node = &record->start;
         node && wanted && node->effect.move == wanted->effect.move;
         node = record_next(record, node)) {
        wanted = record_next(part, wanted);
    }
    return !wanted;
}

static bool has_comments(const Record *record, const Record *part) {
    bool has = true;
    for (int i = 0; has && i < part->comment_count; i++) {
        has = false;
        for (int at = 0; !has && at < record->comment_count; at++) {
            has = strcmp(record->comments[at].text, part->comments[i].text) == 0;
        }
    }
    return has;
}

bool record_includes(const Record *record, const Record *part) {
    const Settings *settings = &record->rules->settings;
    const Settings *other = &part->rules->settings;
    bool has = record->seed == part->seed && settings_play_alike(settings, other) &&
               keeps(settings->variant.name, other->variant.name) &&
               keeps(settings->variant.about, other->variant.about) &&
               keeps(record->date, part->date);
    for (Player player = ORANGE; player < NOBODY; player++) {
        has &= keeps(record_sitter(record, player)->name, record_sitter(part, player)->name) &&
               keeps(record_sitter(record, player)->bot, record_sitter(part, player)->bot);
    }
    return has && has_moves(record, part) && has_comments(record, part);
}
