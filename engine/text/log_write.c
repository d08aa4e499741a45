#include "text/log.h"

#include "text/ini.h"
#include "text/narrate.h"
#include "text/notation.h"
#include "text/values.h"

#include <inttypes.h>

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
    const Game *game = &record->game;
    buffer_add(out, "[game]\n");
    write_number(out, record, FACT_FORMAT, LOG_FORMAT);
    write_fact(out, record, FACT_ORANGE, record->names[ORANGE]);
    write_fact(out, record, FACT_BLUE, record->names[BLUE]);
    write_fact(out, record, FACT_ORANGE_BOT, record->bots[ORANGE]);
    write_fact(out, record, FACT_BLUE_BOT, record->bots[BLUE]);
    write_fact(out, record, FACT_DATE, record->date);
    write_number(out, record, FACT_SEED, game->seed);
    write_number(out, record, FACT_PLIES, (uint64_t)game->ply);
    if (game_over(game)) {
        write_fact(out, record, FACT_RESULT, result_text(game_rules(game), game->result).text);
    }
}

void log_write_move(Buffer *out, const Game *game, int ply) {
    const Rules *rules = game_rules(game);
    buffer_printf(out, "%d. %-6s %s", ply, player_name(rules_mover(rules, ply)),
                  move_text(&rules->board, game->plies[ply].move).text);
}

void log_write(Buffer *out, const Record *record) {
    write_game_section(out, record);
    buffer_add(out, "\n");
    settings_write(out, &game_rules(&record->game)->settings, write_comments_on_key, record);
    buffer_add(out, "\n");
    write_comments_on_key(out, KEY_NONE, record);
    buffer_add(out, "[moves]");
    int next_note = 0;
    for (int ply = 0; ply <= record->game.ply; ply++) {
        bool beside_move = ply > 0;
        if (ply > 0) {
            buffer_add(out, "\n");
            log_write_move(out, &record->game, ply);
        }
        for (; next_note < record->note_count && record->notes[next_note].ply == ply; next_note++) {
            const Note *note = &record->notes[next_note];
            buffer_printf(out, "%s%s%s", beside_move && note->kind == NOTE_ON_MOVE ? "   " : "\n",
                          note->kind == NOTE_EXPECTATION ? "" : "# ", note->text);
            beside_move = false;
        }
    }
    buffer_add(out, "\n");
}
