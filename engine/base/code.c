#include "base/code.h"

#include "base/base64.h"
#include "base/rng.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define PREFIX "sl1"

enum {
    PREFIX_LENGTH = sizeof PREFIX - 1,
    SHORTEST_CODE = 12,
    MOST_TRIES = 100,
    LONGEST_TRY = 16 * MAX_CODE_LENGTH,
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

static void add_byte(Buffer *out, unsigned byte) {
    buffer_add_bytes(out, &(char){(char)byte}, 1);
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
        add_byte(out, (unsigned)byte);
        text = slice_skip(text, length);
    }
}

/* Unlike buffer_slice, this does not stop at a NUL. */
static Slice bytes_of(const Buffer *buffer) {
    return (Slice){buffer->data ? buffer->data : "", buffer->length};
}

void code_write(Buffer *out, Slice text) {
    Buffer bytes = {0};
    pack(&bytes, text);
    const uint32_t check = (uint32_t)scramble(checksum(bytes_of(&bytes)));
    for (int i = 0; i < CHECK_BYTES; i++) {
        add_byte(&bytes, check >> CHAR_BIT * i);
    }
    buffer_add(out, PREFIX);
    base64_write(out, bytes_of(&bytes));
    buffer_destroy_into(&bytes, out);
}

static void unpack(Buffer *out, Slice bytes) {
    for (int i = 0; i < bytes.length; i++) {
        const int phrase = (uint8_t)bytes.at[i] - FIRST_PHRASE;
        if (phrase >= 0 && phrase < COUNT_OF(phrases)) {
            buffer_add(out, phrases[phrase]);
            continue;
        }
        if (phrase >= 0 && i + 1 < bytes.length) {
            i++; /* This is the escape before a byte that is not ASCII. */
        }
        buffer_add_bytes(out, &bytes.at[i], 1);
    }
}

/* Returns how many of the bytes are followed by their own check, or 0 if none are. */
static int checked_length(Slice bytes) {
    uint64_t sum = EMPTY_CHECKSUM;
    for (int length = 1; length + CHECK_BYTES <= bytes.length; length++) {
        sum = checksum_add(sum, (Slice){bytes.at + length - 1, 1});
        uint32_t check = 0;
        for (int i = 0; i < CHECK_BYTES; i++) {
            check |= (uint32_t)(uint8_t)bytes.at[length + i] << CHAR_BIT * i;
        }
        if (check == (uint32_t)scramble(sum)) {
            return length;
        }
    }
    return 0;
}

/* If the digits begin with a sound code, adds its log and returns its length; otherwise 0. */
static int decode(Buffer *log, Slice digits) {
    Buffer bytes = {0};
    base64_read(&bytes, slice_cut(slice_skip(digits, PREFIX_LENGTH), LONGEST_TRY));
    const int length = checked_length(bytes_of(&bytes));
    unpack(log, (Slice){bytes.data, length});
    buffer_destroy_into(&bytes, log);
    return length == 0 ? 0 : PREFIX_LENGTH + base64_length(length + CHECK_BYTES);
}

/* A phone may give a message a capital letter. The digit is the code's version. */
static bool has_prefix(Slice text) {
    return text.length >= PREFIX_LENGTH && lower(text.at[0]) == 's' && lower(text.at[1]) == 'l' &&
           is_digit(text.at[2]);
}

/* The text of a log or a rules file is never searched, whatever its names and notes hold. */
static bool is_section(Slice line) {
    static const char *const sections[] = {"[game]", "[variant]", "[moves]", NULL};
    return slice_among(slice_word(&line, " \t"), sections) >= 0;
}

static bool begins_note(Slice line, int at) {
    const Slice rest = slice_skip(line, at);
    const bool after_blank = at == 0 || line.at[at - 1] == ' ' || line.at[at - 1] == '\t';
    return slice_starts(rest, "{") || (after_blank && slice_starts(rest, "; ")) ||
           (after_blank && slice_starts(rest, "#") && !has_prefix(slice_skip(rest, 1)));
}

/* Adds a line up to any note, with a link's escapes undone and a blank for each other character. */
static void add_words(Buffer *words, Slice line) {
    for (int at = 0; at < line.length && !begins_note(line, at); at++) {
        char character = line.at[at];
        if (character == '%' && at + 2 < line.length && isxdigit((unsigned char)line.at[at + 1]) &&
            isxdigit((unsigned char)line.at[at + 2])) {
            character = (char)strtol((char[]){line.at[at + 1], line.at[at + 2], '\0'}, NULL, 16);
            at += 2;
        }
        buffer_add_bytes(words, base64_is_digit(character) ? &character : " ", 1);
    }
    buffer_add(words, " ");
}

static bool collect_words(Buffer *words, Slice text) {
    for (Slice line = slice_word(&text, "\r\n"); line.length > 0;
         line = slice_word(&text, "\r\n")) {
        if (is_section(line)) {
            return false;
        }
        add_words(words, line);
    }
    return true;
}

/* Sets `code` to the first sound code among the digits. Fails if a different one follows it. */
static bool find_sound_code(Buffer *log, Slice digits, Slice *code) {
    Buffer other = {0};
    bool alone = true;
    for (int tries = 0; alone && digits.length > 0 && tries < MOST_TRIES;) {
        int length = 0;
        if (has_prefix(digits) && digits.at[2] == PREFIX[2]) {
            tries++;
            buffer_clear(&other);
            length = decode(&other, digits);
        }
        if (length > 0 && code->length == 0) {
            *code = (Slice){digits.at, length};
            buffer_add_bytes(log, other.data, other.length);
        } else if (length > 0) {
            alone = slice_equal(bytes_of(&other), bytes_of(log));
        }
        digits = slice_skip(digits, max_int(length, 1));
    }
    buffer_destroy_into(&other, log);
    return alone;
}

/* Finds a code-like word that is no part of the sound code, whose start a preview may repeat. */
static Slice find_stray_code(Slice words, Slice code) {
    for (Slice word = slice_word(&words, " "); word.length > 0; word = slice_word(&words, " ")) {
        if (!has_prefix(word) || word.length < SHORTEST_CODE) {
            continue;
        }
        const Slice body = slice_skip(word, PREFIX_LENGTH);
        const size_t compared = (size_t)min_int(body.length, code.length - PREFIX_LENGTH);
        if (code.length == 0 || !memmem(code.at, (size_t)code.length, body.at, compared)) {
            return word;
        }
    }
    return slice_of("");
}

static CodeSearch search_words(Buffer *log, Slice words, Problem *problem) {
    Buffer digits = {0};
    for (Slice rest = words; rest.length > 0;) {
        const Slice word = slice_word(&rest, " ");
        buffer_add_bytes(&digits, word.at, word.length);
    }
    Slice code = slice_of("");
    const bool alone = find_sound_code(log, bytes_of(&digits), &code);
    const Slice stray = find_stray_code(words, code);
    const int length = code.length;
    buffer_destroy_into(&digits, log);

    if (!alone || (length > 0 && stray.length > 0)) {
        problem_at(problem, NULL, "there are two different codes here; keep only the one you want");
        return CODE_REFUSED;
    }
    if (max_int(length, stray.length) > MAX_CODE_LENGTH) {
        problem_at(problem, NULL,
                   "this code is longer than the limit of %d characters; send the game as a file",
                   MAX_CODE_LENGTH);
        return CODE_REFUSED;
    }
    if (stray.length == 0) {
        return length > 0 ? CODE_FOUND : CODE_ABSENT;
    }
    if (stray.at[2] != PREFIX[2]) {
        problem_at(problem, NULL,
                   "this code is from a later version of Slither, or its start is damaged");
        return CODE_REFUSED;
    }
    problem_at(problem, NULL,
               "this code is damaged or cut short; copy all of it again, with its capitals as "
               "they are");
    return CODE_DAMAGED;
}

CodeSearch code_find(Buffer *log, Slice text, Problem *problem) {
    Buffer words = {0};
    CodeSearch found = CODE_ABSENT;
    if (collect_words(&words, text)) {
        found = search_words(log, bytes_of(&words), problem);
    }
    buffer_destroy_into(&words, log);
    return found;
}

bool has_code(Slice text) {
    Buffer log = {0};
    const CodeSearch found = code_find(&log, text, &(Problem){0});
    /* Whoever goes on to read the code is then told that memory ran out. */
    const bool present = found != CODE_ABSENT || log.failed;
    buffer_destroy(&log);
    return present;
}
