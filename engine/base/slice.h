/* Borrowed pieces of text, and ways to split them, compare them and forgive their spelling. */
#ifndef BASE_SLICE_H
#define BASE_SLICE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *at;
    int length;
} Slice;

/* These expand to the two arguments of a "%.*s". The second cuts a long quotation short. */
#define SLICE_ARGS(slice) (slice).length, (slice).at
#define QUOTED_ARGS(slice) slice_cut(slice, 60).length, (slice).at

static inline Slice slice_between(const char *start, const char *end) {
    return (Slice){start, (int)(end - start)};
}

static inline const char *slice_end(Slice slice) {
    return slice.at + slice.length;
}

Slice slice_of(const char *text);
Slice slice_trim(Slice slice);
Slice slice_skip(Slice slice, int count);

/* Returns the part from `at` on, which must lie in the slice or just after it. */
Slice slice_from(Slice slice, const char *at);

bool slice_starts(Slice slice, const char *prefix);
bool slice_equal(Slice a, Slice b);

/* Keeps at most `most` bytes, without splitting a character. */
Slice slice_cut(Slice slice, int most);

/* These look for the first of the characters. Without one, the index is the slice's length. */
int slice_find(Slice slice, const char *characters);
bool slice_has(Slice slice, const char *characters);
Slice slice_before(Slice slice, const char *characters);
Slice slice_after(Slice slice, const char *characters);

/* Takes the prefix off `rest`, if it is there, and says whether it was. */
bool slice_take_prefix(Slice *rest, const char *prefix);

/* Takes the next word off `rest`; it is empty at the end. */
Slice slice_word(Slice *rest, const char *separators);

/* These compare without regard to letter case, and treat `-` and `_` alike. */
bool slice_is(Slice slice, const char *word);
bool slice_alike(Slice a, Slice b);

/* Returns the index of the word in a list that ends with NULL, or -1. */
int slice_among(Slice slice, const char *const *words);

/* These accept decimal digits only, with no sign. */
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

/* Extends an FNV-1a checksum, which detects accidental damage. */
uint64_t checksum_add(uint64_t sum, Slice bytes);

static inline uint64_t checksum(Slice bytes) {
    return checksum_add(EMPTY_CHECKSUM, bytes);
}

#endif
