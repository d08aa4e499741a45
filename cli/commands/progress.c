#include "store/progress.h"
#include "coach/lessons.h"
#include "commands/command.h"
#include "config/builtin.h"
#include "draw/paragraph.h"
#include "words/ink.h"
#include "json/json.h"

enum { FORMAT_TEXT, FORMAT_JSON };

typedef struct {
    Ladders ladders;
    json_t *achievements;
    int lessons_done;
    int solved;
    int missed;
    Buffer next; /* a line for each: a command, a tab, and why */
} Standing;

static void suggest(Standing *standing) {
    const Ladder *latest = standing->ladders.count > 0 ? standing->ladders.items : NULL;
    const Builtin *variant = latest ? builtin_find_titled(slice_of(latest->variant)) : NULL;
    if (standing->lessons_done < lessons_in_course()) {
        buffer_printf(&standing->next, "slither lessons\t%s\n",
                      standing->lessons_done == 0 ? "learn the game" : "go on with the course");
    }
    const int rung = ladder_next(variant ? latest : NULL);
    buffer_printf(
        &standing->next, "slither --rules %s --blue %s\tyour next to beat: level %d of %d\n",
        variant ? variant->name : RECOMMENDED_VARIANT, level_names[rung], rung + 1, BOT_LEVELS);
    buffer_printf(&standing->next, "slither puzzles\t%s\n",
                  standing->missed > 0 ? "those that you missed come back" : "new ones");
}

static Status print_as_json(FILE *out, const Standing *standing) {
    json_t *results = json_array();
    json_t *lessons = json_object();
    json_t *next = json_array();
    for (int i = 0; i < standing->ladders.count * BOT_LEVELS; i++) {
        const Ladder *ladder = &standing->ladders.items[i / BOT_LEVELS];
        const int rung = i % BOT_LEVELS;
        if (ladder->rungs[rung].won + ladder->rungs[rung].lost + ladder->rungs[rung].drawn > 0) {
            json_push(&results, json_pack("{ss ss si si si si}", "variant", ladder->variant, "bot",
                                          level_names[rung], "level", rung + 1, "won",
                                          ladder->rungs[rung].won, "lost", ladder->rungs[rung].lost,
                                          "drawn", ladder->rungs[rung].drawn));
        }
    }
    for (const Builtin *lesson = builtin_lessons; lesson->name; lesson++) {
        json_put(&lessons, lesson->name,
                 json_boolean(lesson_is_done(standing->achievements, lesson->name)));
    }
    for (Slice rest = buffer_slice(&standing->next), line;
         (line = slice_word(&rest, "\n")).length > 0;) {
        json_push(&next, json_stringn(line.at, (size_t)slice_find(line, "\t")));
    }
    return print_json(out, json_pack("{so so s{si si} so}", "results", results, "lessons", lessons,
                                     "puzzles", "solved", standing->solved, "missed",
                                     standing->missed, "next", next));
}

static Status print_as_text(const Call *call, const Standing *standing) {
    Buffer text = {0};
    for (const Ladder *ladder = standing->ladders.items;
         ladder < standing->ladders.items + standing->ladders.count; ladder++) {
        buffer_printf(&text, "%s%s%s\n", IN_INK(INK_STRONG, ladder->variant));
        for (int rung = 0; rung < BOT_LEVELS; rung++) {
            if (ladder->rungs[rung].won + ladder->rungs[rung].lost + ladder->rungs[rung].drawn >
                0) {
                buffer_printf(&text, "  %-8s won %d, lost %d, drew %d\n", level_names[rung],
                              ladder->rungs[rung].won, ladder->rungs[rung].lost,
                              ladder->rungs[rung].drawn);
            }
        }
    }
    buffer_add(&text, standing->ladders.count == 0
                          ? "You have finished no game against the computer yet.\n"
                          : "");
    buffer_printf(&text,
                  "\nLessons: %d of %d done.\nPuzzles: %d solved at the first try, and %d to try "
                  "again.\n\n%s%s%s\n",
                  standing->lessons_done, lessons_in_course(), standing->solved, standing->missed,
                  IN_INK(INK_STRONG, "Next"));
    for (Slice rest = buffer_slice(&standing->next), line;
         (line = slice_word(&rest, "\n")).length > 0;) {
        const Slice command = slice_word(&line, "\t");
        buffer_printf(&text, "  %-42.*s%.*s\n", SLICE_ARGS(command),
                      SLICE_ARGS(slice_skip(line, 1)));
    }
    print_unfolded(call->out, &call->style, buffer_slice(&text));
    buffer_destroy(&text);
    return STATUS_DONE;
}

static Status run(const Call *call) {
    Standing standing = {0};
    if (!ladders_read(&standing.ladders, INT_MAX)) {
        return say_no_memory();
    }
    standing.achievements = achievements_read();
    for (const Builtin *lesson = builtin_lessons; lesson->name; lesson++) {
        standing.lessons_done += lesson_is_done(standing.achievements, lesson->name);
    }
    const char *code = NULL;
    const json_t *solved = NULL;
    json_object_foreach(puzzles_tried(standing.achievements), code, solved) {
        (*(json_is_true(solved) ? &standing.solved : &standing.missed))++;
    }
    suggest(&standing);
    const Status status = call->format == FORMAT_JSON ? print_as_json(call->out, &standing)
                                                      : print_as_text(call, &standing);
    json_decref(standing.achievements);
    buffer_destroy(&standing.next);
    return status;
}

const Command progress_command = {
    .name = "progress",
    .operands = "",
    .summary = "your results, lessons and puzzles, and what is next",
    .details =
        "Results against each level are worked out from the saved games, by their variant's name.",
    .options = WITH(OUTPUT),
    .formats = {[FORMAT_TEXT] = "text", [FORMAT_JSON] = "json"},
    .run = run,
};
