#include "record/game_code.h"

#include "base/code.h"
#include "config/ini.h"
#include "config/rules_file.h"
#include "config/rules_write.h"
#include "game/compile.h"
#include "notation/move_text.h"
#include "record/grammar.h"
#include "variant/values.h"

#include <inttypes.h>
#include <string.h>

#define FIRST_HEADING "[variant]\n"

static void write_changes(Buffer *out, const Settings *settings, const Settings *base,
                          const char *name) {
    Buffer changes = {0};
    settings_write(&changes, settings, (RulesStyle){base, .terse = true});
    Slice text = buffer_slice(&changes);
    slice_take_prefix(&text, FIRST_HEADING);
    buffer_printf(out, "\n" FIRST_HEADING "extends = %s\n%s", name, text.at);
    buffer_destroy_into(&changes, out);
}

/* Writes the rules as changes to whichever built-in variant makes them shortest. */
static void write_rules(Buffer *out, Settings settings) {
    Buffer shortest = {0};
    for (const Builtin *builtin = builtin_variants; builtin->name; builtin++) {
        Rules *base = builtin_load(builtin);
        if (!base) {
            out->failed = true;
            break;
        }
        settings.variant.about[0] = '\0';
        if (setting_equal(&settings, &base->settings, KEY_VARIANT_NAME)) {
            memcpy(settings.variant.about, base->settings.variant.about, sizeof(About));
        }
        Buffer text = {0};
        write_changes(&text, &settings, &base->settings, builtin->name);
        if (shortest.length == 0 || text.length < shortest.length) {
            buffer_clear(&shortest);
            buffer_add(&shortest, buffer_text(&text));
        }
        buffer_destroy_into(&text, out);
        rules_free(base);
    }
    buffer_add(out, buffer_text(&shortest));
    buffer_destroy_into(&shortest, out);
}

static void write_game(Buffer *text, const Record *record, uint64_t seed, const RecordNode *end) {
    buffer_printf(text, "seed = %" PRIu64, seed);
    write_rules(text, record->rules->settings);
    buffer_add(text, "[moves]\n");
    for (const RecordNode *node = &record->start; node != end;) {
        node = node->next;
        buffer_printf(text, "%s\n", move_text(&record->rules->board, node->effect.move).text);
        if (node->ply == PLAYERS && record->chosen != NOBODY) {
            buffer_printf(text, "choose %s\n", player_word(record->chosen));
        }
    }
    if (record->draw_offered && end == record->end) {
        buffer_add(text, DRAW_OFFER "\n");
    }
}

static void write_players(Buffer *text, const Record *record) {
    for (Player colour = ORANGE; colour < NOBODY; colour++) {
        const char *name = record_sitter(record, colour)->name;
        if (name[0]) {
            ini_write_pair(text, fact_names[FACT_ORANGE + (int)colour], name);
        }
    }
    for (Player colour = ORANGE; colour < NOBODY; colour++) {
        const char *bot = record_sitter(record, colour)->bot;
        if (bot[0]) {
            ini_write_pair(text, fact_names[FACT_ORANGE_BOT + (int)colour],
                           names_outside_bot(bot) ? OUTSIDE_BOT_NAME : bot);
        }
    }
}

bool game_code_write(Buffer *out, const Record *record, const RecordNode *end) {
    Buffer text = {0};
    Buffer code = {0};
    buffer_add(&text, "[game]\n");
    write_players(&text, record);
    write_game(&text, record, record->seed, end);
    /* Programs that find links drop a last - or _. An empty line changes how the code ends. */
    do {
        buffer_clear(&code);
        code_write(&code, buffer_slice(&text));
        buffer_add(&text, "\n");
    } while (!code.failed && !text.failed && strchr("-_", code.data[code.length - 1]));
    const bool fits = code.length <= MAX_CODE_LENGTH;
    buffer_add(out, buffer_text(&code));
    buffer_destroy_into(&text, out);
    buffer_destroy_into(&code, out);
    return fits;
}

void puzzle_code_write(Buffer *out, const Record *record) {
    Buffer text = {0};
    buffer_add(&text, "[game]\n");
    write_game(&text, record, rules_have_chance(record->rules) ? record->seed : 0, record->end);
    code_write(out, buffer_slice(&text));
    buffer_destroy_into(&text, out);
}
