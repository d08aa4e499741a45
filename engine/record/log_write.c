#include "record/log_write.h"

#include "config/ini.h"
#include "config/rules_write.h"
#include "config/sections.h"
#include "game/variations.h"
#include "notation/move_text.h"
#include "record/grammar.h"
#include "record/telling.h"
#include "words/result.h"

#include <errno.h>
#include <inttypes.h>

enum { INDENT = 2 };

_Static_assert(MAX_NOTE_BYTES + sizeof(MoveText) + sizeof "100000. Orange    # " <= MAX_LINE_BYTES,
               "a note fits beside its move");

static void write_comments(Buffer *out, const Record *record, Key key, Fact fact) {
    for (int i = 0; i < record->comment_count; i++) {
        if (record->comments[i].key == key && record->comments[i].fact == fact) {
            buffer_printf(out, "# %s\n", record->comments[i].text);
        }
    }
}

static void write_comments_on_key(Buffer *out, Key key, const void *record) {
    write_comments(out, record, key, FACT_COUNT);
}

static void write_fact(Buffer *out, const Record *record, Fact fact, const char *value) {
    write_comments(out, record, KEY_NONE, fact);
    if (value[0]) {
        ini_write_pair(out, fact_names[fact], value);
    }
}

static void write_number(Buffer *out, const Record *record, Fact fact, uint64_t value) {
    write_comments(out, record, KEY_NONE, fact);
    buffer_printf(out, "%s = %" PRIu64 "\n", fact_names[fact], value);
}

static void write_game_section(Buffer *out, const Record *record) {
    const RecordNode *end = record->end;
    buffer_add(out, "[game]\n");
    write_number(out, record, FACT_FORMAT, LOG_FORMAT);
    write_fact(out, record, FACT_ORANGE, record_sitter(record, ORANGE)->name);
    write_fact(out, record, FACT_BLUE, record_sitter(record, BLUE)->name);
    write_fact(out, record, FACT_ORANGE_BOT, record_sitter(record, ORANGE)->bot);
    write_fact(out, record, FACT_BLUE_BOT, record_sitter(record, BLUE)->bot);
    write_fact(out, record, FACT_DATE, record->date);
    write_number(out, record, FACT_SEED, record->seed);
    const bool has_bot = record->seats[FIRST_SEAT].bot[0] || record->seats[SECOND_SEAT].bot[0];
    write_fact(out, record, FACT_LADDER, record->on_ladder && has_bot ? "yes" : "");
    write_number(out, record, FACT_PLIES, (uint64_t)end->ply);
    if (end->result.ending != ENDING_NONE) {
        write_fact(out, record, FACT_RESULT, result_text(record->rules, end->result).text);
    }
}

/* A line that is near the limit goes without its indent. */
static void start_line(Buffer *out, int depth, const Note *note) {
    const bool has_room = !note || slice_of(note->text).length + INDENT * depth <= MAX_NOTE_BYTES;
    buffer_printf(out, "\n%*s", has_room ? INDENT * depth : 0, "");
}

/* Writes the notes before `end`. With `beside`, the first may share the line just written. */
static void write_notes(Buffer *out, const Note *note, const Note *end, int depth, bool beside) {
    for (; note != end; note = note->next, beside = false) {
        if (beside && note->kind == NOTE_ON_MOVE) {
            buffer_add(out, "   ");
        } else {
            start_line(out, depth, note);
        }
        if (note->kind != NOTE_EXPECTATION) {
            buffer_add(out, "# ");
        }
        buffer_add(out, note->text);
    }
}

/* Returns the first of the node's notes that follows a choice of colour, or NULL. */
static const Note *notes_after_choice(const Record *record, const RecordNode *node, int depth) {
    if (depth > 0 || record->chosen == NOBODY) {
        return NULL;
    }
    const Note *note = node->notes;
    while (note && !note->after_choice) {
        note = note->next;
    }
    return note;
}

static void write_node(Buffer *out, const Record *record, const RecordNode *node, int depth) {
    const Note *note = node->notes;
    if (node->parent) {
        while (note && note->kind == NOTE_BEFORE_MOVE &&
               record_next(record, node->parent) != node) {
            note = note->next;
        }
        write_notes(out, node->notes, note, depth, false);
        start_line(out, depth, note);
        write_move_name(out, record->rules, node);
    }
    write_notes(out, note, notes_after_choice(record, node, depth), depth, node->parent != NULL);
}

/* A variation follows the move that it would replace. */
static void write_line(Buffer *out, const Record *record, const RecordNode *node, int depth) {
    write_node(out, record, node, depth);
    for (const RecordNode *next = NULL; node; node = next) {
        next = record_next(record, node);
        if (depth == 0 && node->ply == PLAYERS && record->chosen != NOBODY) {
            buffer_printf(out, "\nchoose %s", player_word(record->chosen));
            write_notes(out, notes_after_choice(record, node, depth), NULL, depth, true);
        }
        if (next) {
            write_node(out, record, next, depth);
        }
        for (const RecordNode *first = variation_after(record, node); first;
             first = first->sibling) {
            buffer_printf(out, "\n%*s(", INDENT * depth, "");
            write_line(out, record, first, depth + 1);
            buffer_printf(out, "\n%*s)", INDENT * depth, "");
        }
    }
}

void log_write(Buffer *out, const Record *record) {
    write_game_section(out, record);
    buffer_add(out, "\n");
    settings_write(out, &record->rules->settings,
                   (RulesStyle){.comment = write_comments_on_key, .context = record});
    buffer_add(out, "\n");
    write_comments_on_key(out, KEY_NONE, record);
    buffer_add(out, "[moves]");
    write_line(out, record, &record->start, 0);
    buffer_add(out, "\n");
    if (record->draw_offered) {
        buffer_add(out, DRAW_OFFER "\n");
    }
}

int log_commit(AtomicFile *file, const Record *record) {
    Buffer text = {0};
    log_write(&text, record);
    int error = 0;
    if (text.failed) {
        error = ENOMEM;
    } else if (text.length > MAX_FILE_BYTES || variations_deepest(record) > MAX_VARIATION_DEPTH) {
        error = EFBIG;
    } else if (fputs(text.data, file->stream) == EOF) {
        error = errno;
    }
    buffer_destroy(&text);
    if (error != 0) {
        atomic_file_abandon(file);
        return error;
    }
    return atomic_file_commit(file);
}

int log_save(const Record *record, const char *path) {
    AtomicFile file;
    const int error = atomic_file_open(&file, path);
    return error != 0 ? error : log_commit(&file, record);
}
