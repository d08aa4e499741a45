#include "base/slice.h"

#include "base/util.h"

#include <string.h>

enum { LONGEST_GUESS = 31 };

Slice slice_of(const char *text) {
    return (Slice){text, (int)strlen(text)};
}

Slice slice_skip(Slice slice, int count) {
    count = min_int(count, slice.length);
    /* An empty slice may point to NULL, to which not even 0 may be added. */
    return count == 0 ? slice : (Slice){slice.at + count, slice.length - count};
}

Slice slice_from(Slice slice, const char *at) {
    return slice_skip(slice, (int)(at - slice.at));
}

bool slice_starts(Slice slice, const char *prefix) {
    const size_t length = strlen(prefix);
    return (size_t)slice.length >= length && memcmp(slice.at, prefix, length) == 0;
}

bool slice_equal(Slice a, Slice b) {
    return a.length == b.length && (a.length == 0 || memcmp(a.at, b.at, (size_t)a.length) == 0);
}

static bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

Slice slice_trim(Slice slice) {
    while (slice.length > 0 && is_blank(slice.at[0])) {
        slice = slice_skip(slice, 1);
    }
    while (slice.length > 0 && is_blank(slice.at[slice.length - 1])) {
        slice.length--;
    }
    return slice;
}

Slice slice_cut(Slice slice, int most) {
    if (slice.length > most) {
        slice.length = most;
        while (slice.length > 0 && (slice.at[slice.length] & 0xC0) == 0x80) {
            slice.length--;
        }
    }
    return slice;
}

int slice_find(Slice slice, const char *characters) {
    int index = 0;
    while (index < slice.length && !strchr(characters, slice.at[index])) {
        index++;
    }
    return index;
}

bool slice_has(Slice slice, const char *characters) {
    return slice_find(slice, characters) < slice.length;
}

Slice slice_before(Slice slice, const char *characters) {
    return (Slice){slice.at, slice_find(slice, characters)};
}

Slice slice_after(Slice slice, const char *characters) {
    return slice_skip(slice, slice_find(slice, characters) + 1);
}

bool slice_take_prefix(Slice *rest, const char *prefix) {
    const bool found = slice_starts(*rest, prefix);
    if (found) {
        *rest = slice_skip(*rest, (int)strlen(prefix));
    }
    return found;
}

Slice slice_word(Slice *rest, const char *separators) {
    while (rest->length > 0 && strchr(separators, rest->at[0])) {
        *rest = slice_skip(*rest, 1);
    }
    const Slice word = {rest->at, slice_find(*rest, separators)};
    *rest = slice_skip(*rest, word.length);
    return word;
}

static bool alike(char a, char b) {
    return lower(a) == lower(b) || (a == '-' && b == '_') || (a == '_' && b == '-');
}

bool slice_alike(Slice a, Slice b) {
    bool same = a.length == b.length;
    for (int i = 0; same && i < a.length; i++) {
        same = alike(a.at[i], b.at[i]);
    }
    return same;
}

bool slice_is(Slice slice, const char *word) {
    /* Most words differ in their first letter, and then need not be measured. */
    return (slice.length == 0 || alike(slice.at[0], word[0])) && slice_alike(slice, slice_of(word));
}

int slice_among(Slice slice, const char *const *words) {
    for (int i = 0; words[i]; i++) {
        if (slice_is(slice, words[i])) {
            return i;
        }
    }
    return -1;
}

bool slice_to_u64(Slice slice, uint64_t *value) {
    uint64_t sum = 0;
    for (int i = 0; i < slice.length; i++) {
        const uint64_t digit = (uint64_t)(slice.at[i] - '0');
        if (!is_digit(slice.at[i]) || sum > (UINT64_MAX - digit) / 10) {
            return false;
        }
        sum = sum * 10 + digit;
    }
    *value = sum;
    return slice.length > 0;
}

bool slice_to_int(Slice slice, int low, int high, int *value) {
    uint64_t wide = 0;
    if (!slice_to_u64(slice, &wide) || wide < (uint64_t)low || wide > (uint64_t)high) {
        return false;
    }
    *value = (int)wide;
    return true;
}

/* Counts the letters added, dropped or changed. Two swapped neighbours count as one slip. */
static int slips_between(Slice a, Slice b) {
    int cost[LONGEST_GUESS + 1][LONGEST_GUESS + 1] = {{0}};
    for (int i = 0; i <= a.length; i++) {
        for (int j = 0; j <= b.length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const int changed = cost[i - 1][j - 1] + (alike(a.at[i - 1], b.at[j - 1]) ? 0 : 1);
            cost[i][j] = min_int(min_int(cost[i - 1][j], cost[i][j - 1]) + 1, changed);
            if (i > 1 && j > 1 && alike(a.at[i - 1], b.at[j - 2]) &&
                alike(a.at[i - 2], b.at[j - 1])) {
                cost[i][j] = min_int(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a.length][b.length];
}

void guess_offer(Guess *guess, const char *word) {
    const Slice typed = slice_cut(guess->typed, LONGEST_GUESS);
    const Slice known = slice_cut(slice_of(word), LONGEST_GUESS);
    const int allowed = max_int(1, max_int(typed.length, known.length) / 3);
    int distance = slips_between(typed, known);
    if (typed.length >= 3 && slips_between(typed, slice_cut(known, typed.length)) == 0) {
        distance = min_int(distance, allowed); /* It may be short for the known word. */
    }
    if (distance <= allowed && (!guess->best || distance < guess->distance)) {
        guess->best = word;
        guess->distance = distance;
    }
}

const char *guess_among(Slice typed, const char *const *words) {
    Guess guess = {.typed = typed};
    for (int i = 0; words[i]; i++) {
        guess_offer(&guess, words[i]);
    }
    return guess.best;
}

uint64_t checksum_add(uint64_t sum, Slice bytes) {
    for (int i = 0; i < bytes.length; i++) {
        sum = (sum ^ (unsigned char)bytes.at[i]) * UINT64_C(0x100000001B3);
    }
    return sum;
}
