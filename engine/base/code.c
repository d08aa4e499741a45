#include "base/code.h"

#include "base/base64.h"
#include "base/rng.h"

#include <limits.h>
#include <string.h>

#define PREFIX "sl1"

enum {
    PREFIX_LENGTH = sizeof PREFIX - 1,
    SHORTEST = 12,
    CHECK_BYTES = 4,
    FIRST_PHRASE = 128,
    ESCAPE = 255
};

#define THEN_EACH(first, a, b, c, d) first a "\n", first b "\n", first c "\n", first d "\n"
#define STEPS(a, b, c, d)                                                                          \
    a " ", b " ", c " ", d " ", THEN_EACH("", a, b, c, d), THEN_EACH("dash ", a, b, c, d),         \
        THEN_EACH(a " ", a, b, c, d), THEN_EACH(b " ", a, b, c, d), THEN_EACH(c " ", a, b, c, d),  \
        THEN_EACH(d " ", a, b, c, d)

/* Codes are stored, so these can never change under this prefix. */
static const char *const phrases[] = {
    STEPS("ne", "se", "sw", "nw"),
    STEPS("n", "e", "s", "w"),
    "[game]\n",
    "seed = ",
    "orange",
    "blue",
    "_bot",
    " = ",
    "\n[variant]\nextends = ",
    "[moves]\n",
    "place ",
    "choose ",
    "resign\n",
    "[board]\n",
    "[setup]\n",
    "[move]\n",
    "[dash]\n",
    "[growth]\n",
    "[food]\n",
    "[contact]\n",
    "[end]\n",
    "[variant]\n",
    "name",
    "size",
    "steps",
    "length",
    "spaces",
    " when ",
    "classic",
    "level:",
    "medium",
    "hunger",
    "shrink",
    "shorter",
    "longer",
};

_Static_assert(FIRST_PHRASE + COUNT_OF(phrases) <= ESCAPE, "each phrase has a byte");

static void add_byte(Buffer *out, uint64_t byte) {
    buffer_add_bytes(out, (const char *)&(uint8_t){(uint8_t)byte}, 1);
}

static void pack(Buffer *out, Slice text) {
    while (text.length > 0) {
        int length = 1;
        int byte = (uint8_t)text.at[0];
        for (int i = 0; i < COUNT_OF(phrases); i++) {
            const Slice phrase = slice_of(phrases[i]);
            if (phrase.length > length && slice_equal(phrase, slice_cut(text, phrase.length))) {
                length = phrase.length;
                byte = FIRST_PHRASE + i;
            }
        }
        if (length == 1 && byte >= FIRST_PHRASE) {
            add_byte(out, ESCAPE);
        }
        add_byte(out, (uint64_t)byte);
        text = slice_skip(text, length);
    }
}

/* Unlike text, they may have a NUL among them. */
static Slice bytes_of(const Buffer *buffer) {
    return (Slice){buffer->data ? buffer->data : "", buffer->length};
}

static void add_check(Buffer *bytes) {
    const uint64_t sum = scramble(checksum(bytes_of(bytes)));
    for (int i = 0; i < CHECK_BYTES; i++) {
        add_byte(bytes, sum >> CHAR_BIT * i);
    }
}

void code_write(Buffer *out, Slice text) {
    Buffer bytes = {0};
    pack(&bytes, text);
    add_check(&bytes);
    buffer_add(out, PREFIX);
    base64_write(out, bytes_of(&bytes));
    out->failed |= bytes.failed;
    buffer_destroy(&bytes);
}

static bool is_among(char c, const char *set) {
    return c != '\0' && strchr(set, c);
}

/* Mail folds a long code, a sentence puts marks round it, and an editor a byte order mark before
 * it. */
#define FOLDS " \t\r\n"
#define MARKS FOLDS "<>()\"'.,\xEF\xBB\xBF"

Slice code_in(Slice text) {
    while (text.length > 0 && is_among(text.at[0], MARKS)) {
        text = slice_skip(text, 1);
    }
    while (text.length > 0 && is_among(text.at[text.length - 1], MARKS)) {
        text.length--;
    }
    const int hash = slice_find(text, "#" FOLDS);
    text =
        hash > 0 && hash < text.length && text.at[hash] == '#' ? slice_skip(text, hash + 1) : text;
    bool fits = slice_find(text, FOLDS) >= SHORTEST && lower(text.at[0]) == 's' &&
                lower(text.at[1]) == 'l' && is_digit(text.at[2]);
    for (int i = 0; fits && i < text.length; i++) {
        fits = is_among(text.at[i], BASE64_DIGITS FOLDS);
    }
    return fits ? text : slice_of("");
}

static void unpack(Buffer *out, Slice bytes) {
    for (int i = 0; i < bytes.length; i++) {
        const int phrase = (uint8_t)bytes.at[i] - FIRST_PHRASE;
        if (phrase >= 0 && phrase < COUNT_OF(phrases)) {
            buffer_add(out, phrases[phrase]);
        } else {
            i += phrase >= 0 && i + 1 < bytes.length;
            buffer_add_bytes(out, &bytes.at[i], 1);
        }
    }
}

bool code_read(Buffer *out, Slice code, Problem *problem) {
    if (code.length > MAX_CODE_LENGTH) {
        return problem_at(
            problem, NULL,
            "this code is longer than the limit of %d characters; send the game as a file",
            MAX_CODE_LENGTH);
    }
    if (code.at[PREFIX_LENGTH - 1] != PREFIX[PREFIX_LENGTH - 1]) {
        return problem_at(problem, NULL,
                          "this code is from a later version of Slither, or its start is damaged");
    }
    Buffer bytes = {0};
    base64_read(&bytes, slice_skip(code, PREFIX_LENGTH));
    const Slice packed = {bytes.data, max_int(bytes.length - CHECK_BYTES, 0)};
    Buffer checked = {0};
    buffer_add_bytes(&checked, packed.at, packed.length);
    add_check(&checked);
    out->failed |= bytes.failed || checked.failed;
    const bool sound = out->failed || slice_equal(bytes_of(&checked), bytes_of(&bytes));
    if (sound) {
        unpack(out, packed);
    }
    buffer_destroy(&bytes);
    buffer_destroy(&checked);
    return sound || problem_at(problem, NULL,
                               "this code is damaged or cut short; copy all of it again, with its "
                               "capitals as they are");
}

bool code_may_go_on(Slice text) {
    const Slice code = code_in(text);
    Buffer log = {0};
    Problem problem;
    const bool unfinished =
        code.length > 0 && code.length <= MAX_CODE_LENGTH && !code_read(&log, code, &problem);
    buffer_destroy(&log);
    return unfinished;
}
