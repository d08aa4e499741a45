#include "lab/tally.h"

enum { BUCKETS_A_DOUBLING = EXACT_LENGTHS / 2 };

static int length_of_bucket(int bucket) {
    const int doublings = max_int(bucket / BUCKETS_A_DOUBLING - 1, 0);
    return (bucket - doublings * BUCKETS_A_DOUBLING) << doublings;
}

void tally_add_length(Tally *tally, int plies) {
    int doublings = 0;
    while (plies >> doublings >= EXACT_LENGTHS) {
        doublings++;
    }
    tally->lengths[doublings * BUCKETS_A_DOUBLING + (plies >> doublings)]++;
}

static bool goes_before(Sort sort, Sample a, Sample b) {
    if (sort >= SORT_SHORTEST && a.plies != b.plies) {
        return (a.plies < b.plies) == (sort == SORT_SHORTEST);
    }
    return a.index < b.index;
}

void tally_offer(Tally *tally, Sort sort, Sample sample) {
    Shortlist *list = &tally->shortlists[sort];
    const int room = sort >= SORT_SHORTEST ? 1 : SHORTLIST;
    int at = list->count;
    list->count = min_int(list->count + 1, room);
    for (; at > 0 && goes_before(sort, sample, list->samples[at - 1]); at--) {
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

void tally_merge(Tally *into, const Tally *from) {
    into->games += from->games;
    into->bot_losses += from->bot_losses;
    add_counts(into->fates, from->fates, FATE_COUNT);
    add_counts(into->endings, from->endings, ENDING_COUNT);
    add_counts(into->lengths, from->lengths, LENGTH_BUCKETS);
    add_counts(into->area_games, from->area_games, MAX_GROWTH_AREAS);
    add_counts(into->heads, from->heads, MAX_SPACES);
    add_counts(into->crashes, from->crashes, MAX_SPACES);
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        ratio_merge(&into->measures[measure], &from->measures[measure]);
    }
    for (Sort sort = 0; sort < SORT_COUNT; sort++) {
        for (int i = 0; i < from->shortlists[sort].count; i++) {
            tally_offer(into, sort, from->shortlists[sort].samples[i]);
        }
    }
}

bool tally_example(const Tally *tally, Sort sort, Sample *sample) {
    const Shortlist *list = &tally->shortlists[sort];
    for (int i = 0; i < list->count; i++) {
        int shorter = 0;
        for (int other = 0; other < list->count; other++) {
            shorter += goes_before(SORT_SHORTEST, list->samples[other], list->samples[i]);
        }
        if (shorter == list->count / 2) {
            *sample = list->samples[i];
        }
    }
    return list->count > 0;
}

int tally_percentile(const Tally *tally, int percent) {
    const int shortest = tally->shortlists[SORT_SHORTEST].samples[0].plies;
    if (percent == 100) {
        return tally->shortlists[SORT_LONGEST].samples[0].plies;
    }
    int bucket = 0;
    for (int64_t games = tally->lengths[0]; games * 100 < tally->games * percent;) {
        games += tally->lengths[++bucket];
    }
    return max_int(length_of_bucket(bucket), shortest);
}

int64_t tally_games_between(const Tally *tally, int low, int high) {
    int64_t games = 0;
    for (int bucket = 0; bucket < LENGTH_BUCKETS; bucket++) {
        const int plies = max_int(length_of_bucket(bucket), tally_percentile(tally, 0));
        games += plies >= low && plies < high ? tally->lengths[bucket] : 0;
    }
    return games;
}
