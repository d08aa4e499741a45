/* Parts of a line, and the ways in which people's spelling of a word may vary. */
#ifndef BASE_SLICE_H
#define BASE_SLICE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *at;
    int length;
} Slice;

/* The two arguments of a "%.*s". */
#define SLICE_ARGS(slice) (slice).length, (slice).at

/* The same for quoting in a message, where a line's worth would bury the rest. */
#define QUOTED_ARGS(slice) slice_cut(slice, 60).length, (slice).at

Slice slice_of(const char *text);
Slice slice_trim(Slice slice);
Slice slice_skip(Slice slice, int count);

/* The part from `at`, which lies in it or just after it. */
Slice slice_from(Slice slice, const char *at);

bool slice_starts(Slice slice, const char *prefix);
bool slice_equal(Slice a, Slice b);

/* At most `most` bytes, and whole characters. */
Slice slice_cut(Slice slice, int most);

/* The index of the first of these characters, or the slice's length. */
int slice_find(Slice slice, const char *characters);

/* Takes the next word off `rest`; it is empty at the end. */
Slice slice_word(Slice *rest, const char *separators);

/* Whether it is that word, in any letter case and with `-` and `_` alike. */
bool slice_is(Slice slice, const char *word);
bool slice_alike(Slice a, Slice b);

/* The index of the word in a list that ends with NULL, or -1. */
int slice_among(Slice slice, const char *const *words);

/* Decimal digits only, up to 2^64 - 1. */
bool slice_to_u64(Slice slice, uint64_t *value);
bool slice_to_int(Slice slice, int low, int high, int *value);

/* Finds the word that a typo most likely meant. Set `typed`, and offer each known word. */
typedef struct {
    Slice typed;
    const char *best; /* NULL if nothing is near enough */
    int distance;
} Guess;

void guess_offer(Guess *guess, const char *word);
const char *guess_among(Slice typed, const char *const *words);

/* Unlike <ctype.h>, these mean the same in every locale. */
static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline char lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline char upper(char c) {
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

#define EMPTY_CHECKSUM UINT64_C(0xCBF29CE484222325)

/* FNV-1a, of what was summed before and then these bytes. It tells damaged data from what it was.
 */
uint64_t checksum_add(uint64_t sum, Slice bytes);

static inline uint64_t checksum(Slice bytes) {
    return checksum_add(EMPTY_CHECKSUM, bytes);
}

#endif
