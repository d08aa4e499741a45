#include "record/game_code.h"

#include "base/code.h"
#include "base/utf8.h"
#include "config/builtin.h"
#include "config/ini.h"
#include "config/rules_file.h"
#include "config/rules_write.h"
#include "game/compile.h"
#include "notation/move_text.h"
#include "variant/values.h"

#include <inttypes.h>

#define FIRST_HEADING "[variant]\n"

static void write_changes(Buffer *out, const Settings *settings, const Settings *base,
                          const char *name) {
    Buffer changes = {0};
    settings_write(&changes, settings, (RulesStyle){base, .terse = true});
    const Slice text = buffer_slice(&changes);
    buffer_printf(out, "\n" FIRST_HEADING "extends = %s\n%s", name,
                  text.at + (slice_starts(text, FIRST_HEADING) ? sizeof FIRST_HEADING - 1 : 0));
    out->failed |= changes.failed;
    buffer_destroy(&changes);
}

/* As the changes to whichever built-in variant needs the fewest. */
static void write_rules(Buffer *out, Settings settings) {
    Buffer shortest = {0};
    for (const Builtin *builtin = builtin_variants; builtin->name; builtin++) {
        Diagnostics ignored = {0};
        Rules *base = rules_load((RulesRequest){builtin->name, .without_tables = true}, &ignored);
        Buffer text = {.failed = !base};
        if (base) {
            const bool same_name = setting_equal(&settings, &base->settings, KEY_VARIANT_NAME);
            text_format(settings.variant.about, sizeof settings.variant.about, "%s",
                        same_name ? base->settings.variant.about : "");
            write_changes(&text, &settings, &base->settings, builtin->name);
        }
        out->failed |= text.failed;
        if (shortest.length == 0 || text.length < shortest.length) {
            buffer_clear(&shortest);
            buffer_add(&shortest, buffer_text(&text));
        }
        buffer_destroy(&text);
        rules_free(base);
        diagnostics_destroy(&ignored);
    }
    buffer_add(out, buffer_text(&shortest));
    out->failed |= shortest.failed;
    buffer_destroy(&shortest);
}

void game_code_write(Buffer *out, const Record *record, const RecordNode *end, bool named) {
    Buffer text = {0};
    buffer_add(&text, "[game]\n");
    for (Fact fact = FACT_ORANGE; named && fact <= FACT_BLUE_BOT; fact++) {
        const Sitter *sitter =
            record_sitter(record, fact == FACT_ORANGE || fact == FACT_ORANGE_BOT ? ORANGE : BLUE);
        const char *name = fact < FACT_ORANGE_BOT ? sitter->name : sitter->bot;
        if (name[0]) {
            ini_write_pair(&text, fact_names[fact], name);
        }
    }
    buffer_printf(&text, "seed = %" PRIu64,
                  named || rules_have_chance(record->rules) ? record->seed : 0);
    write_rules(&text, record->rules->settings);
    buffer_add(&text, "[moves]\n");
    for (const RecordNode *node = &record->start; node != end;) {
        node = node->next;
        buffer_printf(&text, "%s\n", move_text(&record->rules->board, node->effect.move).text);
        if (node->ply == PLAYERS && record->chosen != NOBODY) {
            buffer_printf(&text, "choose %s\n", player_word(record->chosen));
        }
    }
    out->failed |= text.failed;
    code_write(out, buffer_slice(&text));
    buffer_destroy(&text);
}
