#include "store/progress.h"
#include "base/utf8.h"
#include "coach/lessons.h"
#include "commands/command.h"
#include "draw/paragraph.h"
#include "os/memory.h"
#include "store/ladders.h"
#include "words/ink.h"
#include "json/json.h"

enum { FORMAT_TEXT, FORMAT_JSON };
enum { MOST_SUGGESTIONS = 3 };

typedef struct {
    Phrase command;
    Phrase reason;
} Suggestion;

typedef struct {
    Ladders ladders;
    json_t *progress;
    int lessons;
    int lessons_done;
    int puzzles[PUZZLE_SOLVED_AT_ONCE + 1]; /* It counts those in each state. */
    Suggestion next[MOST_SUGGESTIONS];
    int next_count;
} Achieved;

static void count_exercises(Achieved *achieved) {
    for (const Builtin *lesson = builtin_lessons; lesson->name; lesson++) {
        if (lesson_is_in_course(lesson)) {
            achieved->lessons++;
            if (lesson_is_done(achieved->progress, lesson->name)) {
                achieved->lessons_done++;
            }
        }
    }
    const char *code = NULL;
    const json_t *unused = NULL;
    json_object_foreach(puzzles_tried(achieved->progress), code, unused) {
        achieved->puzzles[puzzle_state(achieved->progress, code)]++;
    }
}

static void suggest(Achieved *achieved) {
    const Ladder *ladder = NULL;
    for (int i = 0; i < achieved->ladders.count && !ladder; i++) {
        if (achieved->ladders.items[i].builtin) {
            ladder = &achieved->ladders.items[i];
        }
    }
    if (achieved->lessons_done < achieved->lessons) {
        Suggestion *lessons = &achieved->next[achieved->next_count++];
        *lessons = (Suggestion){"slither lessons", "go on with the course"};
        if (achieved->lessons_done == 0) {
            text_format(lessons->reason, PHRASE_SIZE, "learn the game");
        }
    }
    Suggestion *game = &achieved->next[achieved->next_count++];
    const int level = ladder_next(ladder);
    text_format(game->command, PHRASE_SIZE, "slither --rules %s --blue %s",
                ladder ? ladder->builtin->name : RECOMMENDED_VARIANT, level_names[level - 1]);
    text_format(game->reason, PHRASE_SIZE, "your next to beat: level %d of %d", level, BOT_LEVELS);
    Suggestion *puzzles = &achieved->next[achieved->next_count++];
    *puzzles = (Suggestion){"slither puzzles", "new ones"};
    if (achieved->puzzles[PUZZLE_MISSED] > 0) {
        text_format(puzzles->reason, PHRASE_SIZE, "those that you missed come back");
    }
}

static bool is_played(Rung rung) {
    return rung.won + rung.lost + rung.drawn > 0;
}

static json_t *results_json(const Ladders *ladders) {
    json_t *results = json_array();
    for (const Ladder *ladder = ladders->items; ladder < ladders->items + ladders->count;
         ladder++) {
        for (int level = 1; level <= BOT_LEVELS; level++) {
            const Rung rung = ladder->rungs[level - 1];
            if (is_played(rung)) {
                json_array_append_new(
                    results, json_pack("{ss ss si si si si}", "variant", ladder->title, "bot",
                                       level_names[level - 1], "level", level, "won", rung.won,
                                       "lost", rung.lost, "drawn", rung.drawn));
            }
        }
    }
    return results;
}

static json_t *achieved_json(const Achieved *achieved) {
    json_t *lessons = json_object();
    json_t *next = json_array();
    for (const Builtin *lesson = builtin_lessons; lesson->name; lesson++) {
        json_object_set_new(lessons, lesson->name,
                            json_boolean(lesson_is_done(achieved->progress, lesson->name)));
    }
    for (int i = 0; i < achieved->next_count; i++) {
        json_array_append_new(next, json_string(achieved->next[i].command));
    }
    return json_pack("{so so s{si si si} so}", "results", results_json(&achieved->ladders),
                     "lessons", lessons, "puzzles", "solved",
                     achieved->puzzles[PUZZLE_SOLVED_AT_ONCE], "solved_later",
                     achieved->puzzles[PUZZLE_SOLVED_LATER], "missed",
                     achieved->puzzles[PUZZLE_MISSED], "next", next);
}

static void write_ladder(Buffer *out, const Ladder *ladder) {
    const int highest = ladder_highest(ladder);
    buffer_printf(out, "%s%s%s\n", IN_INK(INK_STRONG, ladder->title));
    for (int level = BOT_LEVELS; level >= 1; level--) {
        const Rung rung = ladder->rungs[level - 1];
        buffer_printf(out, "%s  %d  ", ink_switch(level <= highest ? INK_GOOD : INK_PLAIN), level);
        if (is_played(rung)) {
            buffer_printf(out, "%-9swon %d, lost %d, drew %d", level_names[level - 1], rung.won,
                          rung.lost, rung.drawn);
        } else {
            buffer_add(out, level_names[level - 1]);
        }
        if (level == highest) {
            buffer_add(out, "  <- the highest that you have beaten");
        }
        buffer_printf(out, "%s\n", ink_switch(INK_PLAIN));
    }
    buffer_add(out, "\n");
}

static void write_achieved(Buffer *out, const Achieved *achieved) {
    for (int i = 0; i < achieved->ladders.count; i++) {
        write_ladder(out, &achieved->ladders.items[i]);
    }
    if (achieved->ladders.count == 0) {
        buffer_add(out, "You have finished no game against the computer yet.\n\n");
    }
    buffer_printf(out, "Lessons: %d of %d done.\n", achieved->lessons_done, achieved->lessons);
    buffer_printf(out, "Puzzles: %d solved at the first try, %d later, and %d to try again.\n\n",
                  achieved->puzzles[PUZZLE_SOLVED_AT_ONCE], achieved->puzzles[PUZZLE_SOLVED_LATER],
                  achieved->puzzles[PUZZLE_MISSED]);
    buffer_printf(out, "%s%s%s\n", IN_INK(INK_STRONG, "Next"));
    for (int i = 0; i < achieved->next_count; i++) {
        buffer_printf(out, "  %-42s%s\n", achieved->next[i].command, achieved->next[i].reason);
    }
}

static Status run(const Call *call) {
    Achieved achieved = {ladders_read(INT_MAX), .progress = progress_read()};
    count_exercises(&achieved);
    suggest(&achieved);
    if (call->format == FORMAT_JSON) {
        print_json(call->out, achieved_json(&achieved));
    } else {
        Buffer text = {0};
        write_achieved(&text, &achieved);
        print_unfolded(call->out, &call->style, whole_slice(&text));
        buffer_destroy(&text);
    }
    json_decref(achieved.progress);
    ladders_destroy(&achieved.ladders);
    return STATUS_DONE;
}

const Command progress_command = {
    .name = "progress",
    .operands = "",
    .summary = "your results, lessons and puzzles, and what is next",
    .details = "Shows the eight levels as a ladder for each set of rules. A game counts if you "
               "played it here against one level from start to end.",
    .options = WITH(OUTPUT),
    .formats = {[FORMAT_TEXT] = "text", [FORMAT_JSON] = "json"},
    .run = run,
};
