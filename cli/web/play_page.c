#include "web/play_page.h"

#include "ai/builtin_bots.h"
#include "base/base64.h"
#include "os/memory.h"
#include "record/log_write.h"
#include "web/fragments.h"
#include "web/page.h"
#include "words/explain.h"
#include "words/markup.h"
#include "json/json.h"

bool page_has_module(void) {
    return module_txt[0] != NULL;
}

static void write_levels(Buffer *out) {
    for (int level = 1; level <= BOT_LEVELS; level++) {
        const char *name = level_names[level - 1];
        buffer_printf(out, "<option value='%s'>Level %d", name, level);
        if (!strchr(name, ':')) {
            buffer_printf(out, " (%s)", name);
        }
    }
}

/* A line of play.html such as "{{aim}}" is filled in from the rules. */
static void write_line(Buffer *out, const char *line, const Cursor *cursor) {
    const Rules *rules = cursor->record->rules;
    const Slice field = slice_trim(slice_of(line));
    Buffer text = {0};
    if (slice_is(field, "{{name}}")) {
        markup_escape(out, slice_of(rules->settings.variant.name));
    } else if (slice_is(field, "{{aim}}")) {
        explain_aim(&text, rules);
        markup_inline(out, whole_slice(&text));
    } else if (slice_is(field, "{{board}}")) {
        Scene scene;
        scene_init(&scene, cursor);
        html_board(out, &scene);
    } else if (slice_is(field, "{{rules}}")) {
        html_rules(out, rules);
    } else if (slice_is(field, "{{levels}}")) {
        write_levels(out);
    } else {
        buffer_printf(out, "%.*s\n", SLICE_ARGS(field));
    }
    buffer_destroy(&text);
}

static json_t *joined(Lines lines, const char *line_end) {
    Buffer text = {0};
    for (; *lines; lines++) {
        buffer_printf(&text, "%s%s", *lines, line_end);
    }
    json_t *string = json_string(whole_text(&text));
    buffer_destroy(&text);
    return string;
}

/* A page is made to be sent, so like a code it has the moves and the players and nothing else. */
static void write_bare_log(Buffer *out, const Cursor *cursor) {
    Cursor *bare = must_have(cursor_from_game(&cursor->game));
    memcpy(bare->record->seats, cursor->record->seats, sizeof bare->record->seats);
    memcpy(bare->record->date, cursor->record->date, sizeof bare->record->date);
    bare->record->chosen = cursor->record->chosen;
    record_withhold_commands(bare->record);
    log_write(out, bare->record);
    cursor_free(bare);
}

void write_play_page(Buffer *out, const Cursor *cursor, const Net *net, const char *address) {
    const Rules *rules = cursor->record->rules;
    page_begin(out, rules->settings.variant.name, play_css);
    for (int i = 0; play_html[i]; i++) {
        write_line(out, play_html[i], cursor);
    }
    Buffer log = {0};
    Buffer digits = {0};
    write_bare_log(&log, cursor);
    if (net) {
        base64_write(&digits, (Slice){(const char *)net, (int)net_size(net)});
    }
    page_data(out, json_pack("{ss sb sb so ss so so}", "log", whole_text(&log), "hasGame",
                             cursor->node->ply > 0, "solo", rules_solo(rules), "address",
                             clean_json(address), "net", whole_text(&digits), "module",
                             joined(module_txt, ""), "worker", joined(worker_js, "\n")));
    page_end(out, (const char *const *const[]){glide_js, store_js, engine_js, table_js, home_js,
                                               play_js, NULL});
    buffer_destroy(&log);
    buffer_destroy(&digits);
}
