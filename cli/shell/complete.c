#include "shell/complete.h"

#include "shell/verbs.h"
#include "text/notation.h"

#include <string.h>

typedef struct {
    Buffer *candidates;
    Slice line;
    int word_length;
} Completion;

static void offer(const Completion *completion, const char *prefix, const char *whole) {
    char text[64];
    snprintf(text, sizeof text, "%s%s", prefix, whole);
    const int length = completion->line.length;
    if (slice_of(text).length >= length) {
        const char kept = text[length];
        text[length] = '\0';
        const bool matches = slice_is(completion->line, text);
        text[length] = kept;
        if (matches) {
            buffer_printf(completion->candidates, "%s\n", text + length - completion->word_length);
        }
    }
}

static void offer_moves(const Completion *completion, const Game *game) {
    MoveIterator iterator;
    game_open_moves(game, &iterator);
    for (Move move; (move = move_iterator_next(&iterator)) != NO_MOVE;) {
        const MoveText written = move_text(&game_rules(game)->board, move);
        offer(completion, "", written.text);
        if (move_kind(move) == MOVE_PLACE && completion->line.length > 0) {
            offer(completion, "", written.text + sizeof "place");
        }
    }
}

void complete_line(Buffer *candidates, const Shell *shell, Slice line, int word_length) {
    while (line.length > 0 && line.at[0] == ' ') {
        line = slice_skip(line, 1);
    }
    const Completion completion = {candidates, line, word_length};
    for (const Verb *verb = verbs; verb->name; verb++) {
        if (verb->modes & shell->mode) {
            offer(&completion, line.length > word_length ? "help " : "", verb->name);
        }
    }
    if (shell->mode == MODE_PLAY) {
        offer_moves(&completion, shell_game(shell));
    }
}

Slice file_name_typed(Slice line) {
    const Verb *verb = verb_named(slice_word(&line, " "));
    if (!verb || !strstr(verb->arguments, "FILE")) {
        return (Slice){0};
    }
    while (slice_starts(line, " ")) {
        line = slice_skip(line, 1);
    }
    return line;
}
