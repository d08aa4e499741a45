#include "base/utf8.h"
#include "commands/command.h"
#include "import/load.h"
#include "store/game_numbers.h"
#include "store/saved_games.h"
#include "json/json.h"

enum { FORMAT_TEXT, FORMAT_JSON };
enum { DATE_COLUMNS = 10, PLAYERS_COLUMNS = 20, VARIANT_COLUMNS = 10 };

/* Prints the text cut or padded to that many columns, with a gap after it. */
static void print_cell(FILE *out, const char *text, int columns) {
    Slice rest = slice_of(text);
    for (Slice after = rest; after.length > 0; rest = after) {
        const int width = character_width(utf8_take(&after));
        if (width > columns) {
            break;
        }
        columns -= width;
    }
    fprintf(out, "%.*s%*s", (int)(rest.at - text), text, columns + 2, "");
}

static const char *name_of(const LogSummary *summary, Player colour) {
    const Sitter *sitter = &summary->players[colour];
    return sitter->name[0] ? sitter->name : sitter->bot;
}

static const char *name_or(const LogSummary *summary, Player colour, const char *otherwise) {
    return name_of(summary, colour)[0] ? name_of(summary, colour) : otherwise;
}

static const char *winner_of(const LogSummary *summary, Player winner) {
    const bool beat_bot = summary->players[opponent(winner)].bot[0];
    return name_or(summary, winner, beat_bot ? "you" : player_name(winner));
}

static void print_result(FILE *out, const LogSummary *summary) {
    static const char *const manners[ENDING_COUNT] = {[ENDING_REPETITION] = " by repetition",
                                                      [ENDING_TURN_LIMIT] = " at the turn limit",
                                                      [ENDING_RESIGNED] = " by resignation",
                                                      [ENDING_AGREED] = " by agreement",
                                                      [ENDING_FORFEIT] = " by forfeit"};
    const Result result = summary_result(summary);
    const char *manner = manners[result.ending] ? manners[result.ending] : "";
    if (result.winner != NOBODY) {
        fprintf(out, "%s won%s\n", winner_of(summary, result.winner), manner);
    } else if (result.ending == ENDING_NONE) {
        fputs("unfinished\n", out);
    } else {
        fprintf(out, "%s%s\n", summary->alone ? "lost" : "drawn", manner);
    }
}

static json_t *text_or_null(const char *text) {
    return text[0] ? json_string(text) : json_null();
}

static json_t *row_json(const NumberedGame *game, const LogSummary *summary, bool sound) {
    return json_pack(
        "{si so so so so so si so sb}", "number", game->number, "path", clean_json(game->path),
        "date", text_or_null(summary->date), "orange", text_or_null(name_of(summary, ORANGE)),
        "blue", text_or_null(name_of(summary, BLUE)), "variant", text_or_null(summary->variant),
        "plies", summary->plies, "result", text_or_null(summary->result), "damaged", !sound);
}

static void print_row(FILE *out, int number, const LogSummary *summary, bool sound) {
    char players[sizeof summary->players + sizeof " v "];
    snprintf(players, sizeof players, "%s v %s", name_or(summary, ORANGE, "Orange"),
             name_or(summary, BLUE, "Blue"));
    fprintf(out, "%5d  ", number);
    print_cell(out, summary->date, DATE_COLUMNS);
    print_cell(out, players, PLAYERS_COLUMNS);
    print_cell(out, summary->variant, VARIANT_COLUMNS);
    fprintf(out, "%5d  ", summary->turns);
    if (sound) {
        print_result(out, summary);
    } else {
        fputs("damaged\n", out);
    }
}

static Status run(const Call *call) {
    NumberedGames games = numbered_games_list();
    json_t *rows = call->format == FORMAT_JSON ? json_array() : NULL;
    if (!rows && games.count > 0) {
        fputs(" Game  Date        Players               Variant     Turns  Result\n", call->out);
    } else if (!rows) {
        fputs("No game has been saved yet. \"slither\" starts one.\n", call->out);
    }
    for (int i = 0; i < games.count; i++) {
        LogSummary summary;
        const bool sound = saved_game_summarise(&summary, games.items[i].path);
        if (rows) {
            json_array_append_new(rows, row_json(&games.items[i], &summary, sound));
        } else {
            print_row(call->out, games.items[i].number, &summary, sound);
        }
    }
    numbered_games_destroy(&games);
    if (rows) {
        print_json(call->out, rows);
    }
    return STATUS_DONE;
}

const Command games_command = {
    .name = "games",
    .operands = "",
    .summary = "list the saved games, by number",
    .details = "A game keeps its number, which serves wherever a LOG does: \"slither replay 3\" "
               "watches it, and \"slither play 3\" goes on with it.",
    .options = WITH(OUTPUT),
    .formats = {[FORMAT_TEXT] = "text", [FORMAT_JSON] = "json"},
    .run = run,
};
