#include "web/parts.h"

#include "base/code.h"
#include "controller/controller.h"
#include "controller/view.h"
#include "game/variations.h"
#include "notation/move_text.h"
#include "record/game_code.h"
#include "record/log_write.h"
#include "web/fragments.h"
#include "words/markup.h"
#include "words/result.h"

#include <inttypes.h>

static Buffer *part(Buffer *out, const char *name) {
    buffer_printf(out, "\f%s\n", name);
    return out;
}

static void write_button(Buffer *out, const char *command, const char *label) {
    buffer_printf(out, "<button data-command='%s'>%s</button>\n", command, label);
}

static void write_main_button(Buffer *out, const char *command, const char *verb,
                              const char *object) {
    buffer_printf(out, "<button class='primary' data-command='%s'>%s %s</button>\n", command, verb,
                  object);
}

/* For what Enter would play. It keeps its place while there is nothing to confirm. */
static void write_confirmation(Buffer *out, const Controller *controller) {
    const Move move = choice_move(&controller->choice);
    if (move == NO_MOVE || !controller_takes_picks(controller)) {
        buffer_add(out, "<button class='primary' disabled>Confirm</button>\n");
    } else if (move_kind(move) == MOVE_PLACE) {
        write_main_button(out, "", "Place", "here");
    } else {
        write_main_button(out, "", "Play",
                          move_text(&controller_rules(controller)->board, move).text);
    }
}

static void write_lesson_buttons(Buffer *out, const Controller *controller) {
    if (controller->quiz.state == QUIZ_ASKING) {
        write_confirmation(out, controller);
        write_button(out, "hint", "Hint");
        write_button(out, "threats", "Threats");
    } else {
        write_main_button(out, "", controller->quiz.state == QUIZ_SOLVED ? "Go on" : "Try again",
                          "");
    }
    write_button(out, "skip", "Skip");
    buffer_add(out, "<button data-action='resume'>Leave</button>\n");
}

static void write_replay_buttons(Buffer *out, const Controller *controller) {
    buffer_add(out, "<button data-command='back' aria-label='Back'>&#8249;</button>\n"
                    "<button data-command='next' aria-label='Next'>&#8250;</button>\n");
    if (controller->choice.picked != NO_MOVE) {
        write_confirmation(out, controller);
    } else if (controller->analysis.verdicts) {
        write_button(out, "mistake", "Next mistake");
    } else {
        write_button(out, "review", "Review");
    }
    write_button(out, "play", "Play from here");
}

static void write_play_buttons(Buffer *out, const Controller *controller) {
    if (game_over(controller_game(controller))) {
        write_main_button(out, "review", "Review", "");
        write_button(out, "rematch", "Rematch");
        write_button(out, "undo", "Undo");
        return;
    }
    if (bot_is_to_act(controller) && controller->paused) {
        write_main_button(out, "", "Go on", "");
    } else if (controller_task(controller) == TASK_CHOOSE_COLOUR && !bot_is_to_act(controller)) {
        write_main_button(out, "choose orange", "Take", "Orange");
        write_main_button(out, "choose blue", "Take", "Blue");
    } else {
        write_confirmation(out, controller);
    }
    write_button(out, "undo", "Undo");
    write_button(out, "hint", "Hint");
    if (game_moves_made(controller_game(controller)) == 0) {
        write_button(out, "lessons", "Lessons");
    } else {
        write_button(out, "resign", "Resign");
    }
}

static void write_buttons(Buffer *out, const Controller *controller) {
    if (controller->question.answered) {
        write_main_button(out, "yes", "Yes", "");
        write_button(out, "no", "No");
    } else {
        (controller->mode == MODE_PLAY     ? write_play_buttons
         : controller->mode == MODE_REPLAY ? write_replay_buttons
                                           : write_lesson_buttons)(out, controller);
    }
}

/* For what is wanted less often, and has no room under a phone's board. */
static void write_options(Buffer *out, const Controller *controller) {
    const Game *game = controller_game(controller);
    if (controller->mode == MODE_PUZZLE || controller->question.answered || game_over(game) ||
        game_moves_made(game) == 0 || rules_solo(game_rules(game))) {
        return;
    }
    write_button(out, "threats", controller->threats ? "Hide threats" : "Show threats");
    if (controller->mode == MODE_PLAY) {
        write_button(out, "draw", "Offer a draw");
    }
}

static void write_complaints(Buffer *out, const Buffer *complaints) {
    Slice rest = buffer_slice(complaints);
    for (Slice line; (line = slice_word(&rest, "\n")).length > 0;) {
        buffer_add(out, "<p class='complaint'>");
        markup_escape(out, line);
        buffer_add(out, "</p>\n");
    }
}

static void write_message(Buffer *out, const Controller *controller, const View *view) {
    const Output *output = &controller->output;
    const Job job = controller_job(controller);
    write_complaints(out, &output->errors);
    write_complaints(out, &output->warnings);
    markup_paragraphs(out, buffer_slice(&output->replies));
    if (controller->question.answered) {
        markup_element(out, "p", " class='result'", buffer_text(&controller->question.text));
    } else if (controller->mode == MODE_REPLAY) {
        html_caption(out, controller->cursor, &controller->analysis);
    } else {
        markup_paragraphs(out, buffer_slice(&output->events));
        markup_paragraphs(out, buffer_slice(&view->notes));
    }
    markup_paragraphs(out, buffer_slice(&view->caption));
    markup_paragraphs(out, buffer_slice(&view->guidance));
    markup_paragraphs(out, buffer_slice(&output->page));
    markup_paragraphs(out, buffer_slice(&output->code));
    if (job != JOB_NONE) {
        markup_element(out, "p", " class='note'",
                       job == JOB_ANALYSIS ? "Going through the game, which takes a moment…"
                                           : "Thinking…");
    }
}

typedef struct {
    const RecordNode *node;
    int count;
    int index;
} Finder;

static void find_index(void *context, RecordNode *node, int parent) {
    (void)parent;
    Finder *finder = context;
    finder->index = node == finder->node ? finder->count : finder->index;
    finder->count++;
}

/* One game has all that another has if this text of it begins with the other's. It is empty if
 * there are variations, which it cannot vouch for. */
static void write_course(Buffer *out, const Record *record) {
    if (variations_deepest(record) > 0) {
        return;
    }
    buffer_printf(out, "%" PRIu64 " ", record->seed);
    for (const RecordNode *node = &record->start; node; node = record_next(record, node)) {
        buffer_printf(out, "%s,",
                      node->parent ? move_text(&record->rules->board, node->effect.move).text : "");
        for (const Note *note = node->notes; note; note = note->next) {
            buffer_printf(out, "%s,", note->text);
        }
    }
}

static void write_title(Buffer *out, const Record *record) {
    const Result result = record->end->result;
    for (Player colour = ORANGE; colour < rules_players(record->rules); colour++) {
        const char *name = record_player_name(record, colour);
        buffer_printf(out, "%s%s", colour == ORANGE ? "" : " v ",
                      name[0] ? name : player_name(colour));
    }
    buffer_printf(out, "%s%s: %s", record->date[0] ? ", " : "", record->date,
                  result.ending == ENDING_NONE ? "unfinished"
                                               : result_text(record->rules, result).text);
}

static void write_game(Buffer *out, const Controller *controller) {
    Record *record = controller->cursor->record;
    Finder finder = {.node = controller->cursor->node};
    Buffer code = {0};
    html_moves(part(out, "moves"), record, &controller->analysis,
               (MoveVisitor){find_index, &finder});
    buffer_printf(part(out, "current"), "%d", finder.index);
    html_graph(part(out, "graph"), &controller->analysis, record->rules);
    buffer_printf(part(out, "plies"), "%d", record->end->ply);
    buffer_add(part(out, "begun"),
               record->end->ply > 0 || record->start.notes || record->start.next ? "yes" : "");
    log_write(part(out, "log"), record);
    write_course(part(out, "course"), record);
    write_title(part(out, "title"), record);
    game_code_write(&code, record, record->end, true);
    buffer_add(part(out, "code"), code.length > MAX_CODE_LENGTH ? "" : buffer_text(&code));
    buffer_add(part(out, "first"), record->seats[FIRST_SEAT].name);
    buffer_add(part(out, "second"), record->seats[SECOND_SEAT].name);
    out->failed |= code.failed;
    buffer_destroy(&code);
}

void parts_write(Buffer *out, const Controller *controller, const PageState *state) {
    const Rules *rules = controller_rules(controller);
    View view;
    view_init(&view, controller, slice_of(""), true);
    view.scene.glides = true;
    markup_paragraphs(part(out, "standing"), buffer_slice(&view.standing));
    html_status(part(out, "status"), &view.status, rules);
    html_board(part(out, "board"), &view.scene);
    write_buttons(part(out, "buttons"), controller);
    write_message(part(out, "message"), controller, &view);
    html_key(part(out, "key"), &view.scene);
    write_options(part(out, "options"), controller);
    part(out, "rules");
    if (controller->mode != MODE_PUZZLE) { /* a lesson tells each rule when it is needed */
        html_essential_rules(out, rules);
    }
    html_rules(out, rules, false);
    buffer_printf(part(out, "ply"), "%d", game_ply(controller_game(controller)));
    buffer_add(part(out, "busy"), controller_job(controller) != JOB_NONE ? "yes" : "");
    buffer_add(part(out, "learned"), buffer_text(&state->lessons_done));
    buffer_printf(part(out, "serial"), "%d", state->game_serial);
    if (controller->mode != MODE_PUZZLE) {
        write_game(out, controller);
    }
    view_destroy(&view);
}
