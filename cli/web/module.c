#include "web/module.h"

#include "ai/builtin_bots.h"
#include "base/base64.h"
#include "base/code.h"
#include "base/utf8.h"
#include "controller/view.h"
#include "game/compile.h"
#include "import/load.h"
#include "os/memory.h"
#include "picture/svg.h"
#include "record/kinship.h"
#include "web/fragments.h"
#include "web/listing.h"
#include "web/parts.h"

#include <math.h>

/* A page brings the one net that it needs. */
const ShippedNet shipped_nets[] = {{0}};

/* The script calls in without any handle, so the module's state is here. */
static struct {
    char *input;
    Buffer reply;

    Cursor *own_game; /* The page was made from this game, and new ones have its rules. */
    Buffer net;
    Buffer lessons_done; /* It lists their keys, with a blank before each. */
    Name today;
    Rng rng;

    Controller *controller;
    Setup setup;
    int serial;      /* It changes with the game, so that the script stores each apart. */
    Cursor *arrived; /* It came in a link, and is being looked for among the stored games. */
} page;

/* The script reports the trap. */
void out_of_memory(void) {
    __builtin_trap();
}

/* ---- What the controller asks of its front end ---- */

static bool leave(Controller *controller) {
    (void)controller;
    page.serial++;
    page.setup.sent = 0;
    return true;
}

static void give_date(char *date, size_t size) {
    text_format(date, size, "%s", page.today);
}

static bool give_net(Controller *controller, const Rules *rules, const atomic_bool *stop,
                     Net **net) {
    (void)controller;
    (void)stop;
    const size_t size = (size_t)page.net.length;
    if (net_from_bytes(page.net.data, size, rules)) {
        *net = memcpy(allocate(size), page.net.data, size);
    }
    return true;
}

static bool has_done_lesson(Controller *controller, const char *key) {
    (void)controller;
    for (Slice rest = whole_slice(&page.lessons_done); rest.length > 0;) {
        if (slice_is(slice_word(&rest, " "), key)) {
            return true;
        }
    }
    return false;
}

static void remember(Controller *controller, const Exercise *exercise, bool solved) {
    if (solved && !has_done_lesson(controller, exercise->key)) {
        buffer_printf(&page.lessons_done, " %s", exercise->key);
    }
}

static const Host host = {.leave = leave,
                          .today = give_date,
                          .train = give_net,
                          .remember = remember,
                          .has_done_lesson = has_done_lesson};

/* ---- Events that leave the open game alone ---- */

/* Takes the next line off the text. Unlike slice_word, it does not skip an empty one. */
static Slice take_field(Slice *text) {
    const Slice line = {text->at, slice_find(*text, "\n")};
    *text = slice_skip(*text, line.length + 1);
    return line;
}

/* The lines are the date, a seed, the lessons that are done, the net, and then the page's log. */
static void start(Slice text) {
    text_copy(page.today, sizeof page.today, take_field(&text));
    Slice seed = take_field(&text);
    page.rng = rng_stream((uint64_t)take_number(&seed, INT_MAX), 0);
    buffer_add_clean(&page.lessons_done, take_field(&text));
    base64_read(&page.net, take_field(&text));
    page.own_game = must_have(log_from_text(text.at));
}

/* Returns NULL, having replied with the reason, if the log has any error. */
static Cursor *read_game(Slice text, bool to_play) {
    Diagnostics diagnostics = {0};
    Source source = {0};
    Log log = {0};
    if (source_from_bytes(&source, CODE_NAME, text, &diagnostics)) {
        source.from_code = true;
        log = log_read(&source, (LogRequest){.rules.without_tables = !to_play}, &diagnostics);
    }
    if (diagnostics.errors > 0) {
        buffer_add(part(&page.reply, "problem"), whole_text(&diagnostics.first_error));
        cursor_free(log.cursor);
        log.cursor = NULL;
    }
    source_destroy(&source);
    diagnostics_destroy(&diagnostics);
    return log.cursor;
}

/* Takes a link, a code or a log, for `describe` to compare with. */
static void arrive(Slice text) {
    cursor_free(page.arrived);
    page.arrived = read_game(text, true);
}

/* This event and `open` take a setup's line, and then a log. */
static void describe(Slice text) {
    static const char *const kinships[] = {[KIN_SAME] = "same",
                                           [KIN_LATER] = "later",
                                           [KIN_EARLIER] = "earlier",
                                           [KIN_FORK] = "fork",
                                           [KIN_OTHER] = "other"};
    const Setup setup = setup_read(take_field(&text));
    Cursor *game = read_game(text, false);
    if (game) {
        listing_write(&page.reply, game, setup, page.own_game->record->rules);
    }
    if (game && page.arrived) {
        buffer_add(part(&page.reply, "kin"),
                   kinships[record_kinship(page.arrived->record, game->record)]);
    }
    cursor_free(game);
}

/* ---- Events that open a game or a lesson ---- */

static void clear_table(void) {
    const Preferences preferences = {.without_typing = true, .trained = true};
    controller_free(page.controller);
    page.controller = must_have(controller_new(&host, NULL, preferences, rng_next(&page.rng)));
    page.setup = (Setup){0};
    page.serial++;
}

/* Takes the game over. */
static void set_table(Cursor *game, Setup setup) {
    clear_table();
    page.setup = setup;
    controller_play(page.controller, game);
    if (setup.by_link) {
        controller_seat(page.controller, other_seat(setup.own_seat), (Occupant){.away = true});
    }
    controller_set_score(page.controller, setup.score);
}

static void open_game(Slice text) {
    const Setup setup = setup_read(take_field(&text));
    Cursor *game = read_game(text, true);
    if (game) {
        set_table(game, setup);
    }
}

/* For each seat there is a line with "here", "away" or a bot, and then one with a name. */
static void begin_game(Slice text) {
    Rules *rules = must_have(rules_copy(page.own_game->record->rules));
    Cursor *game = must_have(cursor_new(rules, rng_next(&page.rng)));
    game->record->owned_rules = rules;
    give_date(game->record->date, sizeof game->record->date);
    set_table(game, (Setup){0});
    for (SeatIndex seat = 0; seat < SEATS; seat++) {
        Name kind;
        text_copy(kind, sizeof kind, take_field(&text));
        Occupant occupant = {.away = strcmp(kind, "away") == 0};
        if (occupant.away || bot_spec_parse(kind, &occupant.bot)) {
            controller_seat(page.controller, seat, occupant);
        }
        page.setup.by_link |= occupant.away;
        controller_name(page.controller, seat, take_field(&text));
    }
}

static void begin_lessons(Slice nothing) {
    (void)nothing;
    clear_table();
    must_succeed(
        controller_teach(page.controller, must_have(rules_copy(page.own_game->record->rules))));
}

/* A link is sent to whoever must act next, so that is the seat of the one who opens it. */
static Setup setup_on_arrival(const Cursor *game) {
    const Record *record = game->record;
    const bool has_bot = record->seats[FIRST_SEAT].bot[0] || record->seats[SECOND_SEAT].bot[0];
    return (Setup){.by_link = !has_bot && !rules_solo(record->rules),
                   .own_seat = cursor_seat(game),
                   .sent = code_checksum(record)};
}

/* Opens the arrived game as a new one. The argument is its kinship, or "own" for the page's. */
static void adopt(Slice kinship) {
    Cursor *game = page.arrived;
    page.arrived = NULL;
    game->record->on_ladder = false;
    set_table(game, slice_is(kinship, "own") ? (Setup){0} : setup_on_arrival(game));
    if (slice_is(kinship, "fork")) {
        controller_say(page.controller, "This link goes another way than the game that you had, "
                                        "so both are now among your games.");
    }
}

/* Brings the open game up to date with the arrived one, which is another state of it. */
static void merge(Slice nothing) {
    (void)nothing;
    const Record *record = controller_game(page.controller)->record;
    const Setup arrival = setup_on_arrival(page.arrived);
    const Kinship kinship = record_kinship(page.arrived->record, record);
    controller_catch_up(page.controller, page.arrived->record);
    if (kinship == KIN_LATER && arrival.by_link && !page.setup.by_link) {
        page.setup = arrival;
        controller_seat(page.controller, other_seat(arrival.own_seat), (Occupant){.away = true});
    }
    if (kinship != KIN_EARLIER) {
        page.setup.sent = code_checksum(record);
    }
}

/* ---- Events in the open game ---- */

static void take_line(Slice line) {
    controller_line(page.controller, line);
}

static void take_comment(Slice text) {
    while (text.length > 0) {
        const Slice line = slice_trim(take_field(&text));
        Buffer command = {0};
        buffer_printf(&command, "note %.*s", SLICE_ARGS(line));
        if (line.length > 0) {
            controller_line(page.controller, whole_slice(&command));
        }
        buffer_destroy(&command);
    }
}

static void take_own_name(Slice name) {
    controller_name(page.controller, page.setup.own_seat, name);
}

/* The place is "X Y", in the drawing's own units. A finger may miss a space by a little. */
static Space space_near(Slice place) {
    const Board *board = &controller_rules(page.controller)->board;
    const int x = take_number(&place, INT_MAX);
    const int y = take_number(&place, INT_MAX);
    Space nearest = NOWHERE;
    double least = SVG_STEP;
    for (Space space = 0; space < board->spaces; space++) {
        const Point centre = svg_centre(board, space);
        const double distance = hypot(centre.x - x, centre.y - y);
        if (distance < least) {
            nearest = space;
            least = distance;
        }
    }
    return nearest;
}

static void take_tap(Slice place) {
    controller_click(page.controller, space_near(place), false);
}

static void take_arrow(Slice key) {
    controller_arrow(page.controller, slice_is(key, "right") ? 1 : -1);
}

static void take_escape(Slice nothing) {
    (void)nothing;
    controller_escape(page.controller);
}

/* The argument is the index of its button among those of html_moves. */
static void show_listed_move(Slice text) {
    const int index = take_number(&text, INT_MAX);
    Buffer unwanted = {0};
    const MoveButtons buttons =
        html_moves(&unwanted, controller_game(page.controller)->record, &(Analysis){0});
    if (index < buttons.count) {
        controller_look_at(page.controller, buttons.items[index].node);
    }
    free(buttons.items);
    buffer_destroy(&unwanted);
}

/* The argument is how far along the graph the click was, in thousandths. */
static void show_graphed_move(Slice share) {
    RecordNode *node = controller_game(page.controller)->record->end;
    const int ply = (take_number(&share, INT_MAX) * node->ply + 500) / 1000;
    while (node->ply > ply) {
        node = node->parent;
    }
    controller_look_at(page.controller, node);
}

static void note_sent(Slice how) {
    page.setup.sent = code_checksum(controller_game(page.controller)->record);
    if (how.length > 0) {
        controller_say(page.controller, "%.*s", SLICE_ARGS(how));
    }
}

static void work(Slice nothing) {
    (void)nothing;
    controller_work(page.controller, NULL);
}

static void pause_work(Slice nothing) {
    (void)nothing;
    controller_pause(page.controller);
}

static const struct {
    const char *name;
    void (*take)(Slice argument);
    bool shows_table;
} events[] = {
    {"start", start, false},          {"arrive", arrive, false},
    {"describe", describe, false},    {"open", open_game, true},
    {"new", begin_game, true},        {"lessons", begin_lessons, true},
    {"adopt", adopt, true},           {"merge", merge, true},
    {"line", take_line, true},        {"comment", take_comment, true},
    {"name", take_own_name, true},    {"tap", take_tap, true},
    {"arrow", take_arrow, true},      {"escape", take_escape, true},
    {"move", show_listed_move, true}, {"graph", show_graphed_move, true},
    {"sent", note_sent, true},        {"work", work, true},
    {"pause", pause_work, true},
};

/* A rematch swaps the seats, and playing on from a position gives both to the person here. */
static void follow_seats(void) {
    const bool has_first = seat_is_here(page.controller, FIRST_SEAT);
    page.setup.own_seat = has_first ? FIRST_SEAT : SECOND_SEAT;
    page.setup.by_link &= has_first != seat_is_here(page.controller, SECOND_SEAT);
}

static void show_table(void) {
    if (controller_job(page.controller) == JOB_TRAIN) {
        controller_work(page.controller, NULL); /* The net is at hand, so this takes no time. */
    }
    follow_seats();
    Output output = controller_take_output(page.controller);
    output_add_complaints_to_replies(&output);
    parts_write(
        &page.reply, page.controller,
        &(PageState){page.setup, page.own_game->record->rules, whole_slice(&output.replies)});
    buffer_printf(part(&page.reply, "serial"), "%d", page.serial);
    buffer_add(part(&page.reply, "learned"), whole_text(&page.lessons_done));
    output_destroy(&output);
}

char *module_input(int length) {
    free(page.input);
    page.input = allocate((size_t)length + 1);
    return page.input;
}

const char *module_take_event(void) {
    Slice rest = slice_of(page.input);
    const Slice name = slice_word(&rest, " ");
    buffer_clear(&page.reply);
    for (int i = 0; i < COUNT_OF(events); i++) {
        if (slice_is(name, events[i].name)) {
            events[i].take(slice_skip(rest, 1));
            if (events[i].shows_table && page.reply.length == 0) {
                show_table();
            }
        }
    }
    return whole_text(&page.reply);
}
