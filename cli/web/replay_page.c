#include "web/replay_page.h"

#include "coach/analysis_lines.h"
#include "game/variations.h"
#include "record/log_write.h"
#include "web/fragments.h"
#include "web/page.h"
#include "words/markup.h"
#include "words/narrate.h"
#include "json/json.h"

#include <string.h>

/* The parts of the page that change from move to move, in the order in which they stand. */
typedef enum { SLOT_STATUS, SLOT_BOARD, SLOT_CAPTION, SLOT_KEY, SLOT_COUNT } Slot;

/* Every position is drawn here. Most of its lines are those of others, so each is stored once. */
typedef struct {
    Cursor *cursor;
    const Analysis *analysis;
    json_t *lines;
    json_t *numbers; /* of the lines, by their text */
    json_t *frames;
    bool failed;
} Film;

static void write_slot(Buffer *out, const Film *film, Slot slot) {
    const Cursor *cursor = film->cursor;
    Scene scene;
    GameStatus status;
    scene_init(&scene, cursor);
    scene_add_countdowns(&scene);
    scene_add_verdict(&scene, film->analysis);
    scene.glides = true;
    if (slot == SLOT_STATUS) {
        game_status(&status, cursor);
        html_status(out, &status, cursor->record->rules);
    } else if (slot == SLOT_CAPTION) {
        html_caption(out, cursor, film->analysis);
    } else {
        (slot == SLOT_BOARD ? html_board : html_key)(out, &scene);
    }
}

static json_int_t number_of(Film *film, Slice line) {
    const json_t *known = json_object_getn(film->numbers, line.at, (size_t)line.length);
    const json_int_t next = (json_int_t)json_array_size(film->lines);
    if (!known) {
        json_push(&film->lines, json_stringn(line.at, (size_t)line.length));
        film->failed |= json_object_setn_new(film->numbers, line.at, (size_t)line.length,
                                             json_integer(next)) != 0;
    }
    return known ? json_integer_value(known) : next;
}

/* The lines' numbers. A negative one stands for so many more, counting on. */
static json_t *numbers_json(Film *film, Slice text) {
    json_t *numbers = json_array();
    json_int_t last = -2;
    json_int_t run = 0;
    for (bool more = true; more;) {
        const Slice line = slice_word(&text, "\n");
        more = line.length > 0;
        const json_int_t number = more ? number_of(film, line) : -2;
        if (number != last + 1 && run > 0) {
            json_push(&numbers, json_integer(-run));
        }
        run = number == last + 1 ? run + 1 : 0;
        if (run == 0 && more) {
            json_push(&numbers, json_integer(number));
        }
        last = number;
    }
    return numbers;
}

static void add_frame(void *context, RecordNode *node, int parent) {
    Film *film = context;
    json_t *slots = json_array();
    film->failed |= !cursor_goto(film->cursor, node);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        Buffer text = {0};
        write_slot(&text, film, slot);
        json_push(&slots, numbers_json(film, buffer_slice(&text)));
        film->failed |= text.failed;
        buffer_destroy(&text);
    }
    json_push(&film->frames,
              json_pack("{si sb so}", "parent", parent, "main",
                        variation_depth(film->cursor->record, node) == 0, "slots", slots));
}

static void write_download(Buffer *out, const Buffer *log) {
    buffer_add(out, "<p><a download='game.slither' href='data:text/plain;charset=utf-8,");
    for (const char *at = buffer_text(log); *at; at++) {
        const bool plain =
            (lower(*at) >= 'a' && lower(*at) <= 'z') || is_digit(*at) || strchr(".,=_-", *at);
        buffer_printf(out, plain ? "%c" : "%%%02X", (unsigned char)*at);
    }
    buffer_add(out, "'>Download the log</a>, to open with <code>slither replay</code>.</p>\n");
}

static void write_filled(Buffer *out, const Film *film, Slot slot, const char *attributes) {
    buffer_printf(out, "<div data-slot %s>\n", attributes);
    write_slot(out, film, slot);
    buffer_add(out, "</div>\n");
}

void page_replay(Buffer *out, Cursor *cursor, const Analysis *analysis) {
    Record *record = cursor->record;
    Film film = {cursor, analysis, json_array(), json_object(), json_array(), false};
    Buffer log = {0};
    Buffer result = {0};
    log_write(&log, record);
    film.failed = (analysis->verdicts && !analysis_add_lines(analysis, cursor)) ||
                  !cursor_goto(cursor, record->end);
    narrate_result(&result, &cursor->game, cursor_winner_name(cursor));
    markup_element(out, "p", " class='result'", buffer_text(&result));
    buffer_add(out, "<section class='game replay' tabindex='0'><div class='table'>\n");
    write_filled(out, &film, SLOT_STATUS, "class='status'");
    write_filled(out, &film, SLOT_BOARD, "class='board'");
    buffer_add(out,
               "<div class='controls' hidden>\n"
               "<button data-command='start' aria-label='To the start'>|&#8249;</button>\n"
               "<button data-command='back' aria-label='Back'>&#8249;</button>\n"
               "<button data-command='run'>Play</button>\n"
               "<button data-command='next' aria-label='Next'>&#8250;</button>\n"
               "<button data-command='end' aria-label='To the end'>&#8250;|</button>\n"
               "<input type='range' min='0' aria-label='Move'>\n</div></div><div class='side'>\n");
    write_filled(out, &film, SLOT_CAPTION, "class='caption' aria-live='polite'");
    write_filled(out, &film, SLOT_KEY, "class='key'");
    html_graph(out, analysis, record->rules);
    buffer_add(out, "<div class='moves'>\n");
    html_moves(out, record, analysis, (MoveVisitor){add_frame, &film});
    buffer_add(out, "</div>\n");
    page_data(out, json_pack("{so so}", "lines", film.lines, "frames", film.frames));
    write_download(out, &log);
    buffer_add(out, "</div></section>\n");
    out->failed |= film.failed || log.failed;
    json_decref(film.numbers);
    buffer_destroy(&log);
    buffer_destroy(&result);
}
