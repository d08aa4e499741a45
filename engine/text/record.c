#include "text/record.h"

#include "core/array.h"
#include "text/source.h"
#include "text/values.h"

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

static void drop_comments(Record *record) {
    while (record->comment_count > 0) {
        free(record->comments[--record->comment_count].text);
    }
}

void record_free(Record *record) {
    if (record) {
        drop_notes_from(record, 0);
        drop_comments(record);
        free(record->notes);
        free(record->comments);
        game_destroy(&record->game);
        rules_free(record->owned_rules);
        free(record);
    }
}

void record_restart(Record *record, uint64_t seed) {
    drop_notes_from(record, 0);
    drop_comments(record);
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

bool record_add_comment(Record *record, Key key, Fact fact, Slice text) {
    for (text = slice_trim(text); text.length > 0;) {
        const Slice part = slice_trim(slice_cut(text, LONGEST_NOTE));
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

static bool keeps(const char *text, const char *part) {
    return !part[0] || strcmp(text, part) == 0;
}

static bool has_notes(const Record *record, const Record *part) {
    bool has = true;
    for (int i = 0, at = 0; has && i < part->note_count; i++) {
        const Note *note = &part->notes[i];
        while (at < record->note_count && (record->notes[at].ply != note->ply ||
                                           strcmp(record->notes[at].text, note->text) != 0)) {
            at++;
        }
        has = at++ < record->note_count;
    }
    for (int i = 0; has && i < part->comment_count; i++) {
        has = false;
        for (int at = 0; !has && at < record->comment_count; at++) {
            has = strcmp(record->comments[at].text, part->comments[i].text) == 0;
        }
    }
    return has;
}

bool record_includes(const Record *record, const Record *part) {
    const Game *game = &record->game;
    const Settings *settings = &game_rules(game)->settings;
    const Settings *other = &game_rules(&part->game)->settings;
    bool has = game->ply >= part->game.ply && game->seed == part->game.seed &&
               settings_play_alike(settings, other) &&
               keeps(settings->variant.name, other->variant.name) &&
               keeps(settings->variant.about, other->variant.about) &&
               keeps(record->date, part->date);
    for (Player player = ORANGE; player < NOBODY; player++) {
        has &= keeps(record->names[player], part->names[player]) &&
               keeps(record->bots[player], part->bots[player]);
    }
    for (int ply = 1; has && ply <= part->game.ply; ply++) {
        has = game->plies[ply].move == part->game.plies[ply].move;
    }
    return has && has_notes(record, part);
}

const char *record_player_name(const Record *record, Player player) {
    return record->names[player][0] ? record->names[player] : record->bots[player];
}

const char *record_winner_name(const Record *record) {
    return record->game.result.winner == NOBODY
               ? ""
               : record_player_name(record, record->game.result.winner);
}
