#include "text/log_write.h"

#include "text/header.h"
#include "text/ini.h"
#include "text/narrate.h"
#include "text/notation.h"
#include "text/values.h"

#include <errno.h>
#include <inttypes.h>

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
    write_fact(out, record, FACT_ORANGE, record->names[ORANGE]);
    write_fact(out, record, FACT_BLUE, record->names[BLUE]);
    write_fact(out, record, FACT_ORANGE_BOT, record->bots[ORANGE]);
    write_fact(out, record, FACT_BLUE_BOT, record->bots[BLUE]);
    write_fact(out, record, FACT_DATE, record->date);
    write_number(out, record, FACT_SEED, record->seed);
    write_number(out, record, FACT_PLIES, (uint64_t)end->ply);
    if (end->result.ending != ENDING_NONE) {
        write_fact(out, record, FACT_RESULT, result_text(record->rules, end->result).text);
    }
}

void log_write_move(Buffer *out, const Rules *rules, const RecordNode *node) {
    buffer_printf(out, "%d. %-6s %s", node->ply, player_name(node->effect.mover),
                  move_text(&rules->board, node->effect.move).text);
}

static void write_node(Buffer *out, const Rules *rules, const RecordNode *node) {
    if (node->parent) {
        buffer_add(out, "\n");
        log_write_move(out, rules, node);
    }
    for (const Note *note = node->notes; note; note = note->next) {
        const bool beside_move = node->parent && note == node->notes && note->kind == NOTE_ON_MOVE;
        buffer_printf(out, "%s%s%s", beside_move ? "   " : "\n",
                      note->kind == NOTE_EXPECTATION ? "" : "# ", note->text);
    }
}

void log_write(Buffer *out, const Record *record) {
    write_game_section(out, record);
    buffer_add(out, "\n");
    settings_write(out, &record->rules->settings, write_comments_on_key, record);
    buffer_add(out, "\n");
    write_comments_on_key(out, KEY_NONE, record);
    buffer_add(out, "[moves]");
    for (const RecordNode *node = &record->start; node; node = record_next(record, node)) {
        write_node(out, record->rules, node);
    }
    buffer_add(out, "\n");
}

int log_commit(AtomicFile *file, const Record *record) {
    Buffer text = {0};
    log_write(&text, record);
    int error = 0;
    if (text.failed) {
        error = ENOMEM;
    } else if (text.length > MAX_FILE_BYTES) {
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
