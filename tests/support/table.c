#include "support/table.h"

#include "controller/controller.h"
#include "controller/view.h"
#include "support/games.h"
#include "support/test.h"
#include "variant/space_list.h"
#include "words/ink.h"

#include <string.h>

static void release(void *table) {
    controller_free(table);
}

Controller *table_of(const char *log, Mode mode) {
    static const Host host = {0};
    Controller *table = controller_new(&host, NULL, (Preferences){0}, 0);
    Cursor *cursor = log_from_text(log[0] ? log : "[moves]");
    require(table && cursor, "not a sound log: %s", log);
    if (mode == MODE_REPLAY) {
        controller_replay(table, cursor);
    } else {
        controller_play(table, cursor);
    }
    Output output = controller_take_output(table);
    output_destroy(&output);
    return until_end(table, release);
}

static const char *without_inks(char *text) {
    char *to = text;
    for (const char *from = text; *from; from++) {
        *to = (char)(*from == '\t' ? ' ' : *from);
        to += ink_switched_to(*from) == INK_COUNT;
    }
    *to = '\0';
    return text;
}

static const char *follow_up(Controller *table, const char *said_before) {
    while (controller_job(table) != JOB_NONE) {
        controller_work(table, NULL);
    }
    Output output = controller_take_output(table);
    char *said = text_of("%s%s%s%s%s%s%s%s", said_before, buffer_text(&output.events),
                         buffer_text(&output.replies), buffer_text(&output.page),
                         buffer_text(&output.code), buffer_text(&output.warnings),
                         buffer_text(&output.errors), buffer_text(&table->asking.question));
    output_destroy(&output);
    return without_inks(said);
}

const char *type_at(Controller *table, const char *lines) {
    const char *said = "";
    for (Slice rest = slice_of(lines);;) {
        const int end = slice_find(rest, "|");
        controller_line(table, (Slice){rest.at, end});
        said = follow_up(table, said);
        if (end == rest.length) {
            return said;
        }
        rest = slice_skip(rest, end + 1);
    }
}

const char *paste_at(Controller *table, const char *lines) {
    char *text = text_of("%s", lines);
    for (char *bar = strchr(text, '|'); bar; bar = strchr(bar, '|')) {
        *bar = '\n';
    }
    controller_paste(table, slice_of(text), false);
    return follow_up(table, "");
}

const char *click_at(Controller *table, const char *space) {
    Place place;
    require(place_parse(slice_of(space), &place), "no space: %s", space);
    controller_click(table, board_space(&controller_rules(table)->board, place), true);
    return follow_up(table, "");
}

const char *shown_at(const Controller *table, const char *typed) {
    View view;
    view_init(&view, table, slice_of(typed), true);
    const PlayerStatus *players = view.status.players;
    char *text =
        text_of("%s\nOrange (%s) %s\nBlue (%s) %s\n%s\n%s\n%s\n%s\n%s\n%s\n%s", view.status.turn,
                players[ORANGE].name, players[ORANGE].state, players[BLUE].name,
                players[BLUE].state ? players[BLUE].state : "", view.status.remarks[0], view.title,
                view.tally, buffer_text(&view.news), buffer_text(&view.task),
                buffer_text(&view.caption), buffer_text(&view.routes));
    view_destroy(&view);
    return without_inks(text);
}

const char *moves_at_table(const Controller *table) {
    return strstr(log_text(table->game), "[moves]");
}

Stage stage_at(const Controller *table) {
    View view;
    view_init(&view, table, slice_of(""), true);
    view_destroy(&view);
    return view.stage;
}
