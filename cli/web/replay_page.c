#include "web/replay_page.h"

#include "base/base64.h"
#include "coach/analysis_lines.h"
#include "coach/analysis_text.h"
#include "coach/moments.h"
#include "game/variations.h"
#include "os/memory.h"
#include "record/log_write.h"
#include "record/telling.h"
#include "web/fragments.h"
#include "web/page.h"
#include "words/ink.h"
#include "words/markup.h"
#include "words/narrate.h"

/* These parts of the page change from move to move. They stand in this order. */
typedef enum {
    SLOT_TOP,
    SLOT_BOARD,
    SLOT_BOTTOM,
    SLOT_REMARKS,
    SLOT_MESSAGE,
    SLOT_KEY,
    SLOT_COUNT
} Slot;

/*
 * A film has a frame for each position. Frames share most of their lines, so each is stored once.
 */
typedef struct {
    Cursor *cursor;
    const Analysis *analysis;
    json_t *lines;
    json_t *numbers; /* It maps a line's text to its index in `lines`. */
} Film;

/* A key moment is shown on the position before its move. This returns NULL on any other. */
static const PlyVerdict *moment_ahead(const Film *film) {
    const RecordNode *next = record_next(film->cursor->record, film->cursor->node);
    if (!next || !analysis_is_moment(film->analysis, next->ply)) {
        return NULL;
    }
    return analysis_verdict_on(film->analysis, next);
}

static void write_message(Buffer *out, const Film *film, const Names *names) {
    const Cursor *cursor = film->cursor;
    Buffer text = {0};
    if (variation_depth(cursor->record, cursor->node) > 0) {
        buffer_add(out, "<p class='banner'>A variation: this was not played. "
                        "<button data-command='main'>Back to the game</button></p>\n");
    }
    if (cursor->node->parent) {
        buffer_add(&text, ink_switch(INK_FAINT));
        write_move_name(&text, cursor->record->rules, cursor->node);
        buffer_printf(&text, "%s\n", ink_switch(INK_PLAIN));
    } else {
        buffer_add(&text, "The start.\n");
    }
    tell_latest(&text, cursor, names);
    if (moment_ahead(film)) {
        buffer_add(&text, ink_switch(INK_BAD));
        verdict_explain(&text, moment_ahead(film));
    } else {
        analysis_remark(&text, film->analysis, cursor->node);
    }
    markup_paragraphs(out, whole_slice(&text));
    buffer_destroy(&text);
}

static void write_slot(Buffer *out, const Film *film, Slot slot) {
    const Names names = record_names(film->cursor->record);
    const PlyVerdict *moment = moment_ahead(film);
    GameStatus status;
    Scene scene;
    game_status(&status, film->cursor, &names);
    scene_init(&scene, film->cursor);
    scene_add_countdowns(&scene, NEAR_COUNTDOWN);
    scene.glides = true;
    if (moment) {
        scene_add_ghost(&scene, &moment->played.effect, GHOST_PLAYED);
    }
    if (moment && moment->better_line_length > 0) {
        scene_add_ghost(&scene, &moment->better.effect, GHOST_BETTER);
    }
    switch (slot) {
    case SLOT_TOP:
        html_player(out, &status, BLUE, false);
        break;
    case SLOT_BOTTOM:
        html_player(out, &status, ORANGE, false);
        break;
    case SLOT_BOARD:
        html_board(out, &scene);
        break;
    case SLOT_REMARKS:
        html_remarks(out, &status);
        break;
    case SLOT_MESSAGE:
        write_message(out, film, &names);
        break;
    default:
        html_key(out, &scene);
    }
}

static json_int_t number_of(Film *film, Slice line) {
    const json_t *known = json_object_getn(film->numbers, line.at, (size_t)line.length);
    if (known) {
        return json_integer_value(known);
    }
    const json_int_t number = (json_int_t)json_array_size(film->lines);
    json_array_append_new(film->lines, json_stringn(line.at, (size_t)line.length));
    json_object_setn_new(film->numbers, line.at, (size_t)line.length, json_integer(number));
    return number;
}

/* Lists the numbers of the text's lines. -N stands for the N numbers that follow the last one. */
static json_t *numbers_json(Film *film, Slice text) {
    json_t *numbers = json_array();
    json_t *run = NULL;
    json_int_t expected = -1;
    for (Slice line = slice_word(&text, "\n"); line.length > 0; line = slice_word(&text, "\n")) {
        const json_int_t number = number_of(film, line);
        if (number != expected) {
            run = NULL;
            json_array_append_new(numbers, json_integer(number));
        } else if (run) {
            json_integer_set(run, json_integer_value(run) - 1);
        } else {
            run = json_integer(-1);
            json_array_append_new(numbers, run);
        }
        expected = number + 1;
    }
    return numbers;
}

static json_t *frame_json(Film *film, MoveButton button) {
    json_t *slots = json_array();
    must_succeed(cursor_goto(film->cursor, button.node));
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        Buffer text = {0};
        write_slot(&text, film, slot);
        json_array_append_new(slots, numbers_json(film, whole_slice(&text)));
        buffer_destroy(&text);
    }
    const bool is_main = variation_depth(film->cursor->record, button.node) == 0;
    return json_pack("{si sb so}", "parent", button.parent, "main", is_main, "slots", slots);
}

static void write_download(Buffer *out, const char *log) {
    buffer_add(out, "<p><a download='game.slither' href='data:text/plain;charset=utf-8,");
    for (const char *at = log; *at; at++) {
        if (base64_is_digit(*at) || strchr(".,=", *at)) {
            buffer_add_bytes(out, at, 1);
        } else {
            buffer_printf(out, "%%%02X", (unsigned char)*at);
        }
    }
    buffer_add(out, "'>Download the log</a>, to open with <code>slither replay</code>.</p>\n");
}

static void write_result(Buffer *out, const Film *film) {
    const Record *record = film->cursor->record;
    const Names names = record_names(record);
    const int turning_point = film->analysis->turning_point;
    Buffer result = {0};
    narrate_result(&result, &film->cursor->game, &names);
    buffer_add(out, "<p class='result'>");
    markup_inline(out, whole_slice(&result));
    if (turning_point > 0) {
        buffer_printf(out, " <button data-ply='%d' hidden>See where it turned: turn %d</button>",
                      turning_point - 1, turn_of_ply(record->rules, turning_point));
    }
    buffer_add(out, "</p>\n");
    buffer_destroy(&result);
}

void write_replay(Buffer *out, Cursor *cursor, const Analysis *analysis) {
    static const char *const attributes[SLOT_COUNT] = {"class='top'",
                                                       "class='board'",
                                                       "class='bottom'",
                                                       "class='remarks'",
                                                       "class='message' aria-live='polite'",
                                                       "class='key'"};
    Record *record = cursor->record;
    Film film = {cursor, analysis, json_array(), json_object()};
    Buffer log = {0};
    record_withhold_commands(record);
    log_write(&log, record);
    must_succeed(!analysis->verdicts || analysis_add_lines(analysis, cursor));
    must_succeed(cursor_goto(cursor, record->end));

    buffer_add(out, "<section class='replay' tabindex='0'>\n");
    write_result(out, &film);
    buffer_add(out, "<div class='table'>\n");
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        buffer_printf(out, "<div data-slot %s>\n", attributes[slot]);
        write_slot(out, &film, slot);
        buffer_add(out, "</div>\n");
    }
    buffer_add(out, "<div class='bar' hidden>\n"
                    "<button data-command='start' aria-label='To the start'>|&#8249;</button>\n"
                    "<button data-command='back' aria-label='Back'>&#8249;</button>\n"
                    "<button data-command='run'>Play</button>\n"
                    "<button data-command='next' aria-label='Next'>&#8250;</button>\n"
                    "<button data-command='end' aria-label='To the end'>&#8250;|</button>\n"
                    "</div><div class='chart'>\n");
    html_graph(out, analysis);
    buffer_add(out, "<input type='range' min='0' aria-label='Move' hidden></div>\n"
                    "<div class='moves'>\n");
    const MoveButtons buttons = html_moves(out, record, analysis);
    json_t *frames = json_array();
    for (int i = 0; i < buttons.count; i++) {
        json_array_append_new(frames, frame_json(&film, buttons.items[i]));
    }
    free(buttons.items);
    buffer_add(out, "</div></div>\n");
    page_data(out, json_pack("{so so}", "lines", film.lines, "frames", frames));
    write_download(out, whole_text(&log));
    buffer_add(out, "</section>\n");
    json_decref(film.numbers);
    buffer_destroy(&log);
}

void end_page_with_replays(Buffer *out) {
    page_end(out, (const char *const *const[]){glide_js, replay_js, NULL});
}

void write_replay_page(Buffer *out, Cursor *cursor, const Analysis *analysis) {
    const Record *record = cursor->record;
    const Names names = record_names(record);
    Buffer title = {0};
    buffer_printf(&title, "%s: %s", record->rules->settings.variant.name, names.of[ORANGE]);
    if (!rules_solo(record->rules)) {
        buffer_printf(&title, " v %s", names.of[BLUE]);
    }
    page_begin(out, whole_text(&title), report_css);
    markup_element(out, "h1", "", whole_text(&title));
    markup_element(out, "p", " class='note'", record->date);
    write_replay(out, cursor, analysis);
    buffer_add(out, "<h2>The rules</h2>\n");
    html_rules(out, record->rules);
    end_page_with_replays(out);
    buffer_destroy(&title);
}
