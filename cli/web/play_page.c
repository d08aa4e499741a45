#include "web/play_page.h"

#include "ai/builtin_bots.h"
#include "base/base64.h"
#include "record/log_write.h"
#include "web/fragments.h"
#include "web/page.h"

#include <inttypes.h>
#include <string.h>

bool page_has_module(void) {
    return module_txt[0] != NULL;
}

static void write_table(Buffer *out, const Cursor *cursor) {
    const Rules *rules = cursor->record->rules;
    Scene scene;
    GameStatus status;
    scene_init(&scene, cursor);
    game_status(&status, cursor);
    buffer_add(out, "<main class='game'><div id='table'>\n<div data-part id='standing' "
                    "aria-live='polite'></div>\n"
                    "<div data-part id='status' class='status'>\n");
    html_status(out, &status, rules);
    buffer_add(out, "</div><div data-part id='board' class='board' tabindex='0' role='group' "
                    "aria-label='Left and Right choose a move, and Enter plays it'>\n");
    html_board(out, &scene);
    buffer_add(
        out,
        "</div><div data-part id='buttons' class='buttons'></div></div>\n"
        "<div class='side'><div data-part id='message' class='caption' aria-live='polite'></div>\n"
        "<div data-part id='key' class='key'>\n");
    html_key(out, &scene);
    buffer_add(out, "</div>\n");
}

static void write_game_forms(Buffer *out) {
    buffer_add(
        out,
        "<div id='of-the-game'>\n"
        "<div data-part id='graph'></div><div data-part id='moves' class='moves'></div>\n"
        "<div class='row'><button id='copy' data-action='copy'></button>"
        "<input id='link' readonly aria-label='This game, to send to the other player'></div>\n"
        "<div class='row'><input id='first' placeholder='First player' aria-label=\"The first "
        "player's name\" maxlength='60'>"
        "<input id='second' placeholder='Second player' aria-label=\"The second player's name\" "
        "maxlength='60'></div>\n"
        "<details><summary>Save your games</summary>\n"
        "<form class='row'><input id='comment' placeholder='What did you think of this game?' "
        "aria-label='A comment on this game' maxlength='1000'><button>Add</button></form>\n"
        "<div class='row'><button data-action='save'>Save this game</button>"
        "<button data-action='saveAll'>Save them all</button></div>\n"
        "<div id='games'></div></details></div>\n"
        "<p id='unstored' class='complaint' hidden>This browser is not keeping your games, so save "
        "them before you leave.</p>\n"
        "<form class='row'><input id='typed' placeholder='Paste a code, or type a move' "
        "aria-label='A code, a link, a move or a command' autocomplete='off' autocapitalize='off'>"
        "<button>Go</button></form>\n");
}

static void write_new_game_form(Buffer *out, const Rules *rules) {
    buffer_printf(out,
                  "<div class='row'><span%s><select id='opponent' aria-label='Opponent'>"
                  "<option value='off'>A friend\n",
                  rules_solo(rules) ? " hidden" : "");
    for (int level = 1; level <= BOT_LEVELS; level++) {
        const char *name = level_names[level - 1];
        buffer_printf(out, "<option value='%s'>Level %d", name, level);
        buffer_printf(out, strchr(name, ':') ? "" : ": %s", name);
    }
    buffer_add(out, "</select>\n<select id='starts' aria-label='Who starts'>"
                    "<option value='me'>I start<option value='other'>They start</select></span>\n"
                    "<button data-action='begin'>New game</button></div>\n");
}

static void join_lines(Buffer *out, const char *const *lines, const char *line_end) {
    for (; *lines; lines++) {
        buffer_printf(out, "%s%s", *lines, line_end);
    }
}

static void write_data(Buffer *out, const Record *record, const Net *net, const char *address) {
    enum { KEY, LOG, NET, MODULE, WORKER, TEXTS };
    Buffer texts[TEXTS] = {{0}};
    log_write(&texts[LOG], record);
    /* It stays the same when the page is made again, so that its players keep their games. */
    buffer_printf(&texts[KEY], "%s:%" PRIx64 ":%" PRIx64, record->rules->settings.variant.name,
                  rules_fingerprint(record->rules),
                  record->end->ply > 0 ? checksum(buffer_slice(&texts[LOG])) : 0);
    base64_write(&texts[NET], (Slice){(const char *)net, net ? (int)net_size(net) : 0});
    join_lines(&texts[MODULE], module_txt, "");
    join_lines(&texts[WORKER], worker_js, "\n");
    page_data(out, json_pack("{ss ss ss sb ss ss ss ss}", "key", buffer_text(&texts[KEY]),
                             "variant", record->rules->settings.variant.name, "log",
                             buffer_text(&texts[LOG]), "fresh", record->end->ply == 0, "address",
                             address, "net", buffer_text(&texts[NET]), "module",
                             buffer_text(&texts[MODULE]), "worker", buffer_text(&texts[WORKER])));
    for (int i = 0; i < TEXTS; i++) {
        out->failed |= texts[i].failed;
        buffer_destroy(&texts[i]);
    }
}

void page_play(Buffer *out, const Cursor *cursor, const Net *net, const char *address) {
    const Rules *rules = cursor->record->rules;
    page_begin(out, rules->settings.variant.name);
    buffer_add(out, "<noscript><p class='banner'>Playing needs scripts, and they are off. A phone "
                    "turns them off "
                    "in an attachment: ask for this file to be put on a web site, and open it "
                    "there.</p></noscript>\n");
    write_table(out, cursor);
    buffer_add(out,
               "<div class='scripted' hidden>\n<div data-part id='options' class='row'></div>\n");
    write_new_game_form(out, rules);
    write_game_forms(out);
    buffer_add(out, "</div><div data-part id='rules'>\n");
    html_essential_rules(out, rules);
    html_rules(out, rules, false);
    buffer_add(out, "</div></div></main>\n");
    write_data(out, cursor->record, net, address);
    page_end(out, games_js, play_js);
}
