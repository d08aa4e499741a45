#include "lab/match_stats.h"

enum { BUCKETS_A_DOUBLING = EXACT_LENGTHS / 2 };

static int length_of_bucket(int bucket) {
    const int doublings = max_int(bucket / BUCKETS_A_DOUBLING - 1, 0);
    return (bucket - doublings * BUCKETS_A_DOUBLING) << doublings;
}

void match_stats_add_length(MatchStats *stats, int plies) {
    int doublings = 0;
    while (plies >> doublings >= EXACT_LENGTHS) {
        doublings++;
    }
    stats->lengths[doublings * BUCKETS_A_DOUBLING + (plies >> doublings)]++;
}

static bool is_extreme(ExampleKind kind) {
    return kind == EXAMPLE_SHORTEST || kind == EXAMPLE_LONGEST;
}

static bool goes_before(ExampleKind kind, Sample a, Sample b) {
    if (is_extreme(kind) && a.plies != b.plies) {
        return (a.plies < b.plies) == (kind == EXAMPLE_SHORTEST);
    }
    return a.index < b.index;
}

void match_stats_offer(MatchStats *stats, ExampleKind kind, Sample sample) {
    Shortlist *list = &stats->shortlists[kind];
    const int room = is_extreme(kind) ? 1 : SHORTLIST;
    int at = list->count;
    list->count = min_int(list->count + 1, room);
    for (; at > 0 && goes_before(kind, sample, list->samples[at - 1]); at--) {
        if (at < room) {
            list->samples[at] = list->samples[at - 1];
        }
    }
    if (at < room) {
        list->samples[at] = sample;
    }
}

static void add_counts(int64_t *into, const int64_t *from, int count) {
    for (int i = 0; i < count; i++) {
        into[i] += from[i];
    }
}

void match_stats_merge(MatchStats *into, const MatchStats *from) {
    into->games += from->games;
    into->bot_losses += from->bot_losses;
    into->drawn_at_max_length += from->drawn_at_max_length;
    for (Player winner = ORANGE; winner <= NOBODY; winner++) {
        add_counts(into->wins_by[winner], from->wins_by[winner], ENDING_COUNT);
    }
    for (int clause = 0; clause < MAX_CLAUSES; clause++) {
        ratio_merge(&into->clauses[clause], &from->clauses[clause]);
    }
    add_counts(into->early_leads, from->early_leads, PLAYERS);
    add_counts(into->forfeits[FIRST_SEAT], from->forfeits[FIRST_SEAT], BOT_FAILURES);
    add_counts(into->forfeits[SECOND_SEAT], from->forfeits[SECOND_SEAT], BOT_FAILURES);
    add_counts(into->longest_snakes, from->longest_snakes, MAX_LENGTH + 1);
    add_counts(into->outcomes, from->outcomes, GAME_COUNT);
    add_counts(into->endings, from->endings, ENDING_COUNT);
    add_counts(into->lengths, from->lengths, LENGTH_BUCKETS);
    add_counts(into->area_games, from->area_games, MAX_GROWTH_AREAS);
    add_counts(into->heads, from->heads, MAX_SPACES);
    add_counts(into->crashes, from->crashes, MAX_SPACES);
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        ratio_merge(&into->measures[measure], &from->measures[measure]);
    }
    for (ExampleKind kind = 0; kind < EXAMPLE_COUNT; kind++) {
        for (int i = 0; i < from->shortlists[kind].count; i++) {
            match_stats_offer(into, kind, from->shortlists[kind].samples[i]);
        }
    }
}

int match_stats_percentile(const MatchStats *stats, double percent) {
    const int shortest = stats->shortlists[EXAMPLE_SHORTEST].samples[0].plies;
    if (percent >= 100) {
        return stats->shortlists[EXAMPLE_LONGEST].samples[0].plies;
    }
    int bucket = 0;
    for (int64_t games = stats->lengths[0]; (double)games * 100 < (double)stats->games * percent;) {
        games += stats->lengths[++bucket];
    }
    return max_int(length_of_bucket(bucket), shortest);
}

int64_t match_stats_games_between(const MatchStats *stats, int low, int high) {
    const int shortest = match_stats_percentile(stats, 0);
    int64_t games = 0;
    for (int bucket = 0; bucket < LENGTH_BUCKETS && length_of_bucket(bucket) < high; bucket++) {
        const int plies = max_int(length_of_bucket(bucket), shortest);
        if (plies >= low && plies < high) {
            games += stats->lengths[bucket];
        }
    }
    return games;
}

bool match_stats_lists(const MatchStats *stats, int index) {
    for (ExampleKind kind = 0; kind < EXAMPLE_COUNT; kind++) {
        const Shortlist *list = &stats->shortlists[kind];
        for (int i = 0; i < list->count; i++) {
            if (list->samples[i].index == index) {
                return true;
            }
        }
    }
    return false;
}

int match_stats_longest_snake(const MatchStats *stats, double share) {
    int length = 0;
    for (int64_t games = stats->longest_snakes[0];
         length < MAX_LENGTH && (games == 0 || (double)games < (double)stats->games * share);) {
        games += stats->longest_snakes[++length];
    }
    return length;
}
