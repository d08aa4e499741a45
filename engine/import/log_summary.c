#include "import/log_summary.h"

#include "base/utf8.h"
#include "config/ini.h"
#include "import/log_read.h"
#include "words/result.h"

#include <string.h>

enum { HEAD_BYTES = 4096, TAIL_BYTES = 1024 };

static void take_text(char field[NAME_SIZE], Slice value) {
    Buffer clean = {0};
    buffer_add_clean(&clean, value);
    snprintf(field, NAME_SIZE, "%.*s", SLICE_ARGS(slice_cut(buffer_slice(&clean), NAME_SIZE - 1)));
    buffer_destroy(&clean);
}

static void take_fact(LogSummary *summary, Fact fact, Slice value) {
    const Player player = fact == FACT_ORANGE || fact == FACT_ORANGE_BOT ? ORANGE : BLUE;
    if (fact == FACT_PLIES) {
        slice_to_int(value, 0, INT_MAX, &summary->plies);
    } else if (fact == FACT_DATE || fact == FACT_RESULT) {
        take_text(fact == FACT_DATE ? summary->date : summary->result, value);
    } else if (fact != FACT_FORMAT && fact != FACT_SEED && !summary->names[player][0]) {
        take_text(summary->names[player], value);
    }
}

/* The facts, and the variant's name, which is the first setting. */
static bool read_head(LogSummary *summary, char *text) {
    for (char *end; (end = strchr(text, '\n')); text = end + 1) {
        *end = '\0';
        const IniLine ini = ini_scan(text);
        const int fact = ini.kind == INI_PAIR ? slice_among(ini.name, fact_names) : -1;
        if (fact >= 0) {
            take_fact(summary, (Fact)fact, ini_whole_value(ini.rest));
        } else if (ini.kind == INI_PAIR) {
            take_text(summary->variant, ini_whole_value(ini.rest));
            return slice_is(ini.name, "name");
        }
    }
    return false;
}

/* Moves that were added or removed by hand show in the last line. */
static bool ends_as_stated(const LogSummary *summary, char *tail, size_t length) {
    tail[length - (length > 0)] = '\0';
    const char *last = strrchr(tail, '\n');
    Slice line = slice_of(last ? last + 1 : "");
    int ply = 0;
    return slice_starts(line, "choose ") ? summary->plies == PLAYERS
           : summary->plies == 0
               ? slice_is(line, "[moves]")
               : slice_to_int(slice_word(&line, "."), 1, INT_MAX, &ply) && ply == summary->plies;
}

static bool summarise_at_its_word(LogSummary *summary, const char *path) {
    FILE *file = fopen(path, "r");
    if (!file) {
        return false;
    }
    char text[HEAD_BYTES + 1] = "";
    text[fread(text, 1, HEAD_BYTES, file)] = '\0';
    const Slice head = slice_of(text);
    *summary = (LogSummary){.plies = -1};
    const bool ok = (slice_starts(head, "[game]\nformat = 1\n") ||
                     slice_starts(head, "[game]\nformat = 2\n")) &&
                    read_head(summary, text) &&
                    (fseek(file, -TAIL_BYTES, SEEK_END) == 0 || fseek(file, 0, SEEK_SET) == 0) &&
                    ends_as_stated(summary, text, fread(text, 1, TAIL_BYTES, file));
    fclose(file);
    return ok;
}

bool log_summarise(LogSummary *summary, const char *path, Diagnostics *diagnostics) {
    if (summarise_at_its_word(summary, path)) {
        return true;
    }
    Cursor *cursor = log_load(path, (LogRequest){0}, diagnostics).cursor;
    *summary = (LogSummary){0};
    if (cursor) {
        const Record *record = cursor->record;
        take_text(summary->names[ORANGE], slice_of(record_player_name(record, ORANGE)));
        take_text(summary->names[BLUE], slice_of(record_player_name(record, BLUE)));
        take_text(summary->date, slice_of(record->date));
        take_text(summary->variant, slice_of(record->rules->settings.variant.name));
        take_text(summary->result,
                  slice_of(game_over(&cursor->game)
                               ? result_text(record->rules, cursor->game.result).text
                               : ""));
        summary->plies = record->end->ply;
    }
    cursor_free(cursor);
    return cursor && diagnostics->errors == 0;
}
