#include "store/progress.h"

#include "base/utf8.h"
#include "import/load.h"
#include "store/json_file.h"
#include "store/saved_games.h"

#include <string.h>

#define FILE_NAME "progress"

/* -1 for any other bot. */
static int rung_of(const char *bot) {
    for (int rung = 0; rung < BOT_LEVELS; rung++) {
        Name level;
        text_format(level, sizeof level, "level:%d", rung + 1);
        if (strcmp(bot, level_names[rung]) == 0 || strcmp(bot, level) == 0) {
            return rung;
        }
    }
    return -1;
}

static void add_game(Ladders *ladders, const LogSummary *summary) {
    const Player bot = summary->players[ORANGE].bot[0] ? ORANGE : BLUE;
    const int rung = rung_of(summary->players[bot].bot);
    Ladder *ladder = ladders->items;
    while (ladder < ladders->items + ladders->count &&
           strcmp(ladder->variant, summary->variant) != 0) {
        ladder++;
    }
    const Result result = summary_result(summary);
    if (rung < 0 || summary->players[opponent(bot)].bot[0] || result.ending == ENDING_NONE ||
        summary->alone || ladder == ladders->items + MOST_LADDERS) {
        return;
    }
    ladders->count = max_int(ladders->count, (int)(ladder - ladders->items) + 1);
    memcpy(ladder->variant, summary->variant, NAME_SIZE);
    ladder->rungs[rung].won += result.winner == opponent(bot);
    ladder->rungs[rung].lost += result.winner == bot;
    ladder->rungs[rung].drawn += result.winner == NOBODY;
}

bool ladders_read(Ladders *ladders, int most_games) {
    NumberedGames games;
    const bool ok = saved_games_latest_first(&games);
    *ladders = (Ladders){0};
    for (int i = 0; i < min_int(games.count, most_games); i++) {
        Diagnostics ignored = {0};
        LogSummary summary;
        if (log_summarise(&summary, games.items[i].path, &ignored)) {
            add_game(ladders, &summary);
        }
        diagnostics_destroy(&ignored);
    }
    numbered_games_destroy(&games);
    return ok;
}

int ladder_next(const Ladder *ladder) {
    int next = 0;
    for (int rung = 0; ladder && rung < BOT_LEVELS; rung++) {
        next = ladder->rungs[rung].won > 0 ? rung + 1 : next;
    }
    return min_int(next, BOT_LEVELS - 1);
}

json_t *achievements_read(void) {
    return json_file_read(FILE_NAME);
}

bool lesson_is_done(const json_t *achievements, const char *lesson) {
    return json_is_true(json_object_get(json_object_get(achievements, "lessons"), lesson));
}

json_t *puzzles_tried(const json_t *achievements) {
    return json_object_get(achievements, "puzzles");
}

bool achievements_add(Buffer *why, const Exercise *exercise, bool solved) {
    return json_file_update(why, FILE_NAME, exercise->lesson > 0 ? "lessons" : "puzzles",
                            exercise->key, json_boolean(solved), NULL);
}
