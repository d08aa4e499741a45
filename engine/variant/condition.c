#include "variant/condition.h"

#include "variant/space_list.h"

#include <string.h>

enum { LARGEST_NAMED = 99999 };

typedef enum {
    WORD_ORANGE,
    WORD_BLUE,
    WORD_LONGER,
    WORD_SHORTER,
    WORD_LENGTH,
    WORD_MOVE,
    WORD_AFTER,
    WORD_ON,
} Word;

static const char *const words[] = {"orange", "blue",  "longer", "shorter", "length",
                                    "move",   "after", "on",     NULL};

#define CONDITIONS "orange, blue, longer, shorter, after dash, length 5..8, move 1 and on b3 c4"

bool range_parse(Range *range, Slice text, int least, int most) {
    const Slice low = slice_trim(slice_before(text, ".-"));
    const Slice rest = slice_skip(text, slice_find(text, ".-"));
    Slice high = low;
    bool is_whole = low.length > 0;
    if (slice_starts(rest, "..")) {
        high = slice_trim(slice_skip(rest, 2));
        is_whole = low.length > 0 || high.length > 0;
    } else if (rest.length > 0) {
        high = slice_trim(slice_skip(rest, 1));
        is_whole = rest.at[0] == '-' && low.length > 0 && high.length > 0;
    }
    return is_whole && (low.length == 0 || slice_to_int(low, least, most, &range->low)) &&
           (high.length == 0 || slice_to_int(high, least, most, &range->high)) &&
           range->low <= range->high;
}

void range_write(Buffer *out, Range range) {
    if (range.low > 0) {
        buffer_printf(out, "%d", range.low);
    }
    if (range.high == NO_LIMIT) {
        buffer_add(out, "..");
    } else if (range.high != range.low) {
        buffer_printf(out, "..%d", range.high);
    }
}

/* Takes the words up to the next "and", and returns whether there was one. */
static bool take_term(Slice *rest, Slice *term) {
    *term = (Slice){slice_trim(*rest).at, 0};
    Slice word = slice_word(rest, " ");
    while (word.length > 0 && !slice_is(word, "and")) {
        *term = slice_between(term->at, slice_end(word));
        word = slice_word(rest, " ");
    }
    return word.length > 0;
}

static bool narrow(Range *range, Slice name, Slice text, Problem *problem) {
    Range named = {0, NO_LIMIT};
    if (!range_parse(&named, text, 1, LARGEST_NAMED)) {
        return problem_at(
            problem, text.at,
            "%.*s takes a number from 1 or a range, as in \"%.*s 5\", \"5..8\", \"5..\" or \"..8\"",
            SLICE_ARGS(name), SLICE_ARGS(name));
    }
    *range = (Range){max_int(range->low, named.low), min_int(range->high, named.high)};
    return true;
}

static bool refuse_term(Slice word, Problem *problem) {
    const char *meant = guess_among(word, words);
    if (slice_is(word, "or") || slice_is(word, "not")) {
        return problem_at(problem, word.at,
                          "conditions have no \"%.*s\"; write a line for each case, with the plain "
                          "line for the rest",
                          SLICE_ARGS(word));
    }
    if (word.length == 0) {
        return problem_at(problem, word.at,
                          "a condition is missing; the conditions are " CONDITIONS);
    }
    if (meant) {
        return problem_at(problem, word.at, "\"%.*s\" is not a condition; did you mean \"%s%s\"?",
                          QUOTED_ARGS(word), meant, meant == words[WORD_AFTER] ? " dash" : "");
    }
    return problem_at(problem, word.at,
                      "\"%.*s\" is not a condition; the conditions are " CONDITIONS,
                      QUOTED_ARGS(word));
}

static bool parse_spaces(Condition *condition, Slice text, Problem *problem) {
    SpaceList list = {0};
    if (condition->spaces[0]) {
        return problem_at(problem, text.at, "a line may have only one \"on\"; make it one list");
    }
    if (!space_list_parse(&list, TYPE_SPACES, text, problem)) {
        return false;
    }
    if (list.count == 0) {
        return problem_at(problem, text.at,
                          "\"on\" takes spaces, as in \"on centre\" or \"on *b3\"");
    }
    Buffer written = buffer_in(condition->spaces, sizeof condition->spaces);
    space_list_write(&written, &list);
    return !buffer_is_cut(&written) ||
           problem_at(problem, text.at, "\"on\" has room for %d characters; * mirrors an item",
                      CONDITION_SPACES_SIZE - 1);
}

static bool parse_term(Condition *condition, Slice term, Problem *problem) {
    const Slice first = slice_before(term, " -_.0123456789<>*");
    const int word = slice_among(first, words);
    Slice rest = slice_trim(slice_skip(term, first.length));
    if (word < 0) {
        return refuse_term(first.length > 0 ? first : term, problem);
    }
    for (Slice later = rest; later.length > 0;) {
        const Slice next = slice_word(&later, " ");
        if (slice_is(next, "or")) {
            return refuse_term(next, problem);
        }
    }
    switch ((Word)word) {
    case WORD_LENGTH:
        return narrow(&condition->length, first, rest, problem);
    case WORD_MOVE:
        return narrow(&condition->move, first, rest, problem);
    case WORD_ON:
        return parse_spaces(condition, rest, problem);
    case WORD_AFTER:
        if (!slice_is(slice_word(&rest, " -_"), "dash")) {
            return problem_at(problem, term.at,
                              "\"%.*s\" is not a condition; did you mean \"after dash\"?",
                              QUOTED_ARGS(term));
        }
        condition->after_dash = true;
        break;
    case WORD_ORANGE:
        condition->players &= 1U << ORANGE;
        break;
    case WORD_BLUE:
        condition->players &= 1U << BLUE;
        break;
    case WORD_LONGER:
        condition->leads &= 1U << LEAD_LONGER;
        break;
    case WORD_SHORTER:
        condition->leads &= 1U << LEAD_SHORTER;
        break;
    }
    rest = slice_trim(rest);
    return rest.length == 0 ||
           problem_at(problem, rest.at, "expected \"=\" here; join conditions with \"and\"");
}

bool condition_parse(Condition *condition, Slice text, Problem *problem) {
    const Slice when = slice_word(&text, " ");
    *condition = ALWAYS;
    if (when.length > 0 && !slice_is(when, "when")) {
        return problem_at(problem, when.at,
                          "write \"when\" before a condition, as in \"steps when shorter = 3\"");
    }
    for (bool more = when.length > 0; more;) {
        Slice term;
        more = take_term(&text, &term);
        if (!parse_term(condition, term, problem)) {
            return false;
        }
    }
    return true;
}

static void write_term(Buffer *out, int start, bool needed, const char *term) {
    if (needed) {
        buffer_printf(out, " %s %s", out->length > start ? "and" : "when", term);
    }
}

static void write_range_term(Buffer *out, int start, const char *name, Range range) {
    if (range.low > range.high) {
        write_range_term(out, start, name, (Range){range.low, NO_LIMIT});
        write_range_term(out, start, name, (Range){0, range.high});
    } else if (range.low > 0 || range.high < NO_LIMIT) {
        write_term(out, start, true, name);
        buffer_add(out, " ");
        range_write(out, range);
    }
}

void condition_write(Buffer *out, Condition condition) {
    const int start = out->length;
    write_term(out, start, !(condition.players >> BLUE & 1), "orange");
    write_term(out, start, !(condition.players >> ORANGE & 1), "blue");
    write_term(out, start, !(condition.leads >> LEAD_SHORTER & 1), "longer");
    write_term(out, start, !(condition.leads >> LEAD_LONGER & 1), "shorter");
    write_range_term(out, start, "length", condition.length);
    write_range_term(out, start, "move", condition.move);
    write_term(out, start, condition.after_dash, "after dash");
    write_term(out, start, condition.spaces[0], "on ");
    buffer_add(out, condition.spaces);
}

bool condition_holds(const Condition *condition, Situation situation) {
    return (condition->players >> situation.player & 1) &&
           (condition->leads >> situation.lead & 1) &&
           (situation.after_dash || !condition->after_dash) &&
           range_has(condition->length, situation.length) &&
           range_has(condition->move, situation.move);
}

bool conditions_equal(Condition a, Condition b) {
    return a.players == b.players && a.leads == b.leads && a.after_dash == b.after_dash &&
           a.length.low == b.length.low && a.length.high == b.length.high &&
           a.move.low == b.move.low && a.move.high == b.move.high &&
           strcmp(a.spaces, b.spaces) == 0;
}

bool condition_is_side(Condition condition) {
    condition.players = ALWAYS.players;
    return conditions_equal(condition, ALWAYS);
}
