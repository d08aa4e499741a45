#include "web/module.h"

#include "ai/builtin_bots.h"
#include "ai/net.h"
#include "base/base64.h"
#include "base/utf8.h"
#include "controller/controller.h"
#include "controller/games.h"
#include "controller/quiz.h"
#include "controller/replay.h"
#include "controller/seats.h"
#include "import/load.h"
#include "picture/svg.h"
#include "web/fragments.h"
#include "web/parts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A page brings the one net that it needs. */
const ShippedNet shipped_nets[] = {{0}};

static struct {
    Controller controller;
    char *input;
    int input_length;
    Buffer parts;
    Buffer net;
    Name today;
    PageState state;
} page;

/* ---- What the controller asks of its front end ---- */

static void leave(Controller *controller, bool to_replay_it) {
    (void)controller;
    page.state.game_serial += !to_replay_it;
}

static void write_today(char *date, size_t size) {
    text_format(date, size, "%s", page.today);
}

static bool learn(Controller *controller, const atomic_bool *stop) {
    (void)stop;
    Rules *rules = controller->cursor->record->owned_rules;
    const size_t size = (size_t)page.net.length;
    if (!rules->learned && net_from_bytes(page.net.data, size, rules)) {
        Net *net = malloc(size);
        rules->learned = net ? memcpy(net, page.net.data, size) : NULL;
    }
    rules->learned_is_usual = true;
    return rules->learned ||
           !(bot_is_trained(controller->seats[FIRST_SEAT].spec) ||
             bot_is_trained(controller->seats[SECOND_SEAT].spec)) ||
           controller_fail(controller, "this page was made without --trained for these rules");
}

static bool has_learned(Controller *controller, const char *lesson) {
    (void)controller;
    Slice rest = buffer_slice(&page.state.lessons_done);
    for (Slice done; (done = slice_word(&rest, " ")).length > 0;) {
        if (slice_is(done, lesson)) {
            return true;
        }
    }
    return false;
}

static void remember(Controller *controller, const Exercise *exercise, bool solved) {
    if (solved && !has_learned(controller, exercise->key)) {
        buffer_printf(&page.state.lessons_done, " %s", exercise->key);
    }
}

static const Host host = {.leave = leave,
                          .today = write_today,
                          .learn = learn,
                          .remember = remember,
                          .has_learned = has_learned};

/* ---- Events. Each has an Action's shape. ---- */

static int number_in(Slice *text) {
    int number = 0;
    slice_to_int(slice_word(text, " "), 0, INT_MAX, &number);
    return number;
}

static bool take_net(Controller *controller, Slice digits) {
    (void)controller;
    base64_read(&page.net, digits);
    return true;
}

static bool take_date(Controller *controller, Slice date) {
    (void)controller;
    text_copy(page.today, sizeof page.today, date);
    return true;
}

static bool take_seed(Controller *controller, Slice seed) {
    controller->rng = rng_stream((uint64_t)number_in(&seed), 0);
    return true;
}

static bool take_lessons_done(Controller *controller, Slice lessons) {
    (void)controller;
    buffer_add_clean(&page.state.lessons_done, lessons);
    return true;
}

static bool open_log(Controller *controller, Slice log) {
    Cursor *cursor = log_from_text(log.at);
    if (!cursor) {
        return controller_fail(controller, "that game cannot be read");
    }
    const Rng rng = controller->rng;
    controller_destroy(controller);
    *controller = (Controller){&host, .mode = MODE_PLAY, .board_input = BOARD_TAPPED,
                               .trained = true, .rng = rng};
    controller_open(controller, cursor);
    seats_take_logged_opponent(controller);
    page.state.game_serial++;
    return true;
}

/* "FIRST SECOND": a bot or "off" for each seat. */
static bool begin_game(Controller *controller, Slice seats) {
    if (!games_leave(controller, false)) {
        return false;
    }
    quiz_destroy(&controller->quiz);
    controller->mode = MODE_PLAY;
    for (SeatIndex seat = 0; seat < SEATS; seat++) {
        Name name;
        BotSpec spec;
        text_copy(name, sizeof name, slice_word(&seats, " "));
        seats_fill(controller, seat, bot_spec_parse(name, &spec) ? spec : (BotSpec){0}, NULL);
        controller->cursor->record->seats[seat].name[0] = '\0';
    }
    return games_begin(controller, NULL);
}

/* "SEAT NAME" */
static bool take_name(Controller *controller, Slice name) {
    const SeatIndex seat = number_in(&name) == 0 ? FIRST_SEAT : SECOND_SEAT;
    text_copy(controller->cursor->record->seats[seat].name, NAME_SIZE, slice_trim(name));
    return true;
}

/* "X Y", in the drawing's own units. A finger may miss a space by a little. */
static bool take_tap(Controller *controller, Slice place) {
    const Board *board = &controller_rules(controller)->board;
    const int x = number_in(&place);
    const int y = number_in(&place);
    Space nearest = NOWHERE;
    double least = SVG_STEP;
    for (int space = 0; space < board->spaces; space++) {
        const Point centre = svg_centre(board, (Space)space);
        const double distance = hypot(centre.x - x, centre.y - y);
        nearest = distance < least ? (Space)space : nearest;
        least = fmin(least, distance);
    }
    return controller_click(controller, nearest, false);
}

static bool take_arrow(Controller *controller, Slice key) {
    const bool forward = slice_is(key, "right");
    if (controller->mode == MODE_REPLAY) {
        return (forward ? do_next : do_back)(controller, slice_of(""));
    }
    controller_pick(controller, forward ? 1 : -1);
    return true;
}

static bool take_escape(Controller *controller, Slice nothing) {
    (void)nothing;
    controller_unpick(controller);
    return true;
}

static bool show_node(Controller *controller, RecordNode *node) {
    if (!node || controller->question.answered ||
        (controller->mode == MODE_PLAY && !do_replay(controller, slice_of("")))) {
        return false;
    }
    buffer_clear(&controller->output.replies);
    return replay_goto(controller, node);
}

/* Its place among the buttons of html_moves. */
static bool show_listed_move(Controller *controller, Slice index) {
    if (controller->mode == MODE_PLAY) {
        record_drop_taken_back(controller->cursor->record);
    }
    return show_node(controller, html_move_at(controller->cursor->record, number_in(&index)));
}

/* How far along the graph, in thousandths. */
static bool show_graphed_move(Controller *controller, Slice share) {
    RecordNode *node = controller->cursor->record->end;
    for (const int ply = (number_in(&share) * node->ply + 500) / 1000; node->ply > ply;) {
        node = node->parent;
    }
    return show_node(controller, node);
}

/* For what does not come from the box for typing, and so is no answer to a question. */
static bool take_command(Controller *controller, Slice line) {
    if (controller->question.answered) {
        controller_answer(controller, ANSWER_CANCELLED);
    }
    return controller_line(controller, line);
}

static bool work(Controller *controller, Slice nothing) {
    (void)nothing;
    return controller_work(controller, NULL, NULL);
}

static const struct {
    const char *name;
    Action *take;
    bool needs_no_game;
} events[] = {
    {"net", take_net, true},
    {"date", take_date, true},
    {"seed", take_seed, true},
    {"learned", take_lessons_done, true},
    {"open", open_log, true},
    {"new", begin_game, false},
    {"name", take_name, false},
    {"line", controller_line, false},
    {"command", take_command, false},
    {"tap", take_tap, false},
    {"arrow", take_arrow, false},
    {"escape", take_escape, false},
    {"move", show_listed_move, false},
    {"graph", show_graphed_move, false},
    {"work", work, false},
};

char *module_input(int length) {
    free(page.input);
    page.input_length = length;
    return page.input = calloc((size_t)length + 1, 1);
}

const char *module_take_event(void) {
    Controller *controller = &page.controller;
    Slice rest = {page.input, page.input_length};
    const Slice name = slice_word(&rest, " ");
    for (int i = 0; i < COUNT_OF(events); i++) {
        if (slice_is(name, events[i].name) && (controller->cursor || events[i].needs_no_game)) {
            events[i].take(controller, slice_trim(rest));
        }
    }
    buffer_clear(&page.parts);
    if (controller->cursor) {
        if (controller_job(controller) == JOB_LEARN) { /* which takes no time here */
            controller_work(controller, NULL, NULL);
        }
        parts_write(&page.parts, controller, &page.state);
    }
    output_clear(&controller->output);
    return page.parts.failed ? NULL : buffer_text(&page.parts);
}
