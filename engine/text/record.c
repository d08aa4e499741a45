#include "text/record.h"

#include "core/array.h"
#include "text/source.h"

#include <stdlib.h>
#include <string.h>

/* A longer note is kept as several, so that each fits a line of a log beside its move. */
enum { LONGEST_NOTE = MAX_LINE_BYTES - 64 };

Record *record_new(const Rules *rules, uint64_t seed) {
    Record *record = calloc(1, sizeof *record);
    if (record && !game_init(&record->game, rules, seed)) {
        free(record);
        return NULL;
    }
    return record;
}

static void drop_notes_from(Record *record, int ply) {
    while (record->note_count > 0 && record->notes[record->note_count - 1].ply >= ply) {
        free(record->notes[--record->note_count].text);
    }
}

void record_free(Record *record) {
    if (record) {
        drop_notes_from(record, 0);
        free(record->notes);
        game_destroy(&record->game);
        rules_free(record->owned_rules);
        free(record);
    }
}

void record_restart(Record *record, uint64_t seed) {
    drop_notes_from(record, 0);
    game_restart(&record->game, game_rules(&record->game), seed);
}

bool record_play(Record *record, Move move, Walk *walk) {
    if (!game_play(&record->game, move, walk)) {
        return false;
    }
    drop_notes_from(record, record->game.ply);
    return true;
}

int record_first_note(const Record *record, int ply) {
    int low = 0;
    int high = record->note_count;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (record->notes[middle].ply < ply) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool insert_note(Record *record, int ply, NoteKind kind, Slice text) {
    Note *notes =
        array_reserve(record->notes, &record->note_capacity, record->note_count + 1, sizeof *notes);
    if (!notes) {
        return false;
    }
    record->notes = notes;
    char *copy = strndup(text.at, (size_t)text.length);
    if (!copy) {
        return false;
    }
    const int at = record_first_note(record, ply + 1);
    memmove(&notes[at + 1], &notes[at], (size_t)(record->note_count++ - at) * sizeof *notes);
    notes[at] = (Note){ply, kind, copy};
    return true;
}

bool record_add_note(Record *record, int ply, NoteKind kind, Slice text) {
    for (text = slice_trim(text); text.length > 0;) {
        const Slice part = kind == NOTE_EXPECTATION ? text : slice_cut(text, LONGEST_NOTE);
        if (!insert_note(record, ply, kind, slice_trim(part))) {
            return false;
        }
        text = slice_trim(slice_skip(text, part.length));
    }
    return true;
}

const char *record_player_name(const Record *record, Player player) {
    return record->names[player][0] ? record->names[player] : record->bots[player];
}

const char *record_winner_name(const Record *record) {
    return record->game.result.winner == NOBODY
               ? ""
               : record_player_name(record, record->game.result.winner);
}
