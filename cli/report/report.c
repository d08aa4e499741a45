#include "report/report.h"

#include <inttypes.h>

void write_method(Buffer *out, const Playtest *playtest, const Variant *variant) {
    const Match *match = main_match(variant);
    buffer_printf(out, "%" PRId64 " game%s (%" PRId64 " distinct), %s", match->stats.games,
                  plural(match->stats.games), match->distinct.count,
                  bot_name(match->bots[FIRST_SEAT]).text);
    if (match->paired) {
        buffer_printf(out, " against %s, seats swapped", bot_name(match->bots[SECOND_SEAT]).text);
    } else if (!rules_solo(variant->rules)) {
        buffer_add(out, " against itself");
    }
    buffer_printf(out, ", seed %" PRIu64, playtest->seed);
    if (playtest->shard.count > 1) {
        buffer_printf(out, ", shard %d/%d only", playtest->shard.index + 1, playtest->shard.count);
    }
    buffer_add(out, playtest->interrupted ? ", interrupted" : "");
}

void write_game_file_name(Buffer *out, const Playtest *playtest, int variant, const char *id) {
    if (playtest->variant_count > 1) {
        buffer_printf(out, "%d-", variant + 1);
    }
    buffer_printf(out, "%s.slither", id);
}

int64_t hottest(const Board *board, const int64_t *counts) {
    int64_t most = 1;
    for (Space space = 0; space < board->spaces; space++) {
        most = counts[space] > most ? counts[space] : most;
    }
    return most;
}

int comparison_columns(const Playtest *playtest, Figure columns[MOST_COLUMNS]) {
    static const Figure by_interest[] = {
        FIGURE_BOT_SCORE, FIGURE_ORANGE_SCORE, FIGURE_POINTS,  FIGURE_UNDECIDED,    FIGURE_SURVIVAL,
        FIGURE_MOVES,     FIGURE_CIRCLER,      FIGURE_THOUGHT, FIGURE_SAFE_CHOICES, FIGURE_DASHES,
    };
    int count = 0;
    for (int i = 0; i < COUNT_OF(by_interest) && count < MOST_COLUMNS; i++) {
        bool known = false;
        for (int variant = 0; variant < playtest->variant_count; variant++) {
            known |= figure_of(playtest->variants[variant], by_interest[i]).known;
        }
        if (known) {
            columns[count++] = by_interest[i];
        }
    }
    return count;
}

int baseline_of(const Playtest *playtest) {
    int variant = 0;
    while (variant + 1 < playtest->variant_count && !playtest->variants[variant]->rules) {
        variant++;
    }
    return variant;
}

int difference_of(const Playtest *playtest, int variant, Figure figure) {
    return estimate_compare(figure_of(playtest->variants[variant], figure),
                            figure_of(playtest->variants[baseline_of(playtest)], figure),
                            (playtest->variant_count - 1) * MOST_COLUMNS);
}
