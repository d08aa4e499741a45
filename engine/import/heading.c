#include "import/heading.h"

#include "config/builtin.h"
#include "import/guess.h"
#include "import/result_claim.h"
#include "variant/keys.h"

#include <string.h>

#define DECORATION " \t*_`|\""

typedef struct {
    Slice key;
    Slice value;
    bool bracketed;
} Pair;

static Slice without_decoration(Slice text) {
    while (text.length > 0 && strchr(DECORATION, text.at[0])) {
        text = slice_skip(text, 1);
    }
    while (text.length > 0 && strchr(DECORATION ",;", text.at[text.length - 1])) {
        text.length--;
    }
    return text;
}

/* Returns TAG_COUNT for a key that names no tag. */
static Tag tag_named(Slice key) {
    static const char *const names[TAG_COUNT][5] = {
        [TAG_VARIANT] = {"variant", "rules", "ruleset", "extends"},
        [TAG_ORANGE] = {"orange", "white", "player 1"},
        [TAG_BLUE] = {"blue", "black", "player 2"},
        [TAG_DATE] = {"date"},
        [TAG_SEED] = {"seed"},
        [TAG_RESULT] = {"result", "winner"},
    };
    Tag tag = 0;
    while (tag < TAG_COUNT && slice_among(key, names[tag]) < 0) {
        tag++;
    }
    return tag;
}

/* The key is empty if the line is no pair. A spreadsheet's separator counts after a known key. */
static Pair split_pair(Slice line) {
    const Token first = token_peek(line);
    const Slice text = slice_trim(slice_from(line, first.text.at));
    const int quote = slice_find(text, "\"");
    if (text.at > line.at && text.at[-1] == '[' && quote < text.length &&
        text.at[text.length - 1] == ']') {
        return (Pair){without_decoration((Slice){text.at, quote}),
                      without_decoration((Slice){text.at + quote, text.length - quote - 1}), true};
    }
    int split = slice_find(text, ":=,;|\t");
    if (tag_named(without_decoration((Slice){text.at, split})) == TAG_COUNT) {
        split = slice_find(text, ":=");
    }
    if (split == text.length || first.kind == TOKEN_NOTE) {
        return (Pair){0};
    }
    return (Pair){without_decoration((Slice){text.at, split}),
                  without_decoration(slice_skip(text, split + 1)), false};
}

bool heading_is_tag(Slice line) {
    const Pair pair = split_pair(line);
    const Tag tag = tag_named(pair.key);
    const bool of_player = tag == TAG_ORANGE || tag == TAG_BLUE;
    return pair.bracketed ||
           (tag != TAG_COUNT &&
            !(of_player && (looks_like_moves(pair.value) || tag_named(pair.value) != TAG_COUNT)));
}

static bool is_date(Slice text) {
    return text.length == (int)strlen("2026-12-25") && is_digit(text.at[0]) && text.at[4] == '-' &&
           text.at[7] == '-';
}

/* Cuts the text at the last `opening`, and returns what followed that, which may be empty. */
static Slice take_last(Slice *text, const char *opening) {
    for (int at = text->length - 1; at > 0; at--) {
        const Slice end = slice_skip(*text, at);
        if (slice_starts(end, opening)) {
            text->length = at;
            return slice_skip(end, slice_of(opening).length);
        }
    }
    return slice_of("");
}

/* Takes apart the title that `replay` prints: "Duel, Orange: Ada, Blue: Bo, 2026-12-25". */
static Slice take_players_and_date(Slice text, HeadingLine *heading) {
    Slice undated = text;
    const Slice date = take_last(&undated, ", ");
    if (is_date(date)) {
        heading->values[TAG_DATE] = date;
        text = undated;
    }
    heading->values[TAG_BLUE] = take_last(&text, " Blue: ");
    heading->values[TAG_ORANGE] = without_decoration(take_last(&text, " Orange: "));
    return without_decoration(text);
}

/* Takes " (Orange)" or " (Blue)" off the end of a name. Returns NOBODY if neither is there. */
static Player take_colour(Slice *name) {
    static const char *const colours[] = {[ORANGE] = "orange)", [BLUE] = "blue)", NULL};
    Slice bare = *name;
    const int colour = slice_among(take_last(&bare, " ("), colours);
    if (colour < 0) {
        return NOBODY;
    }
    *name = bare;
    return (Player)colour;
}

static bool split_players(Slice first, HeadingLine *heading) {
    static const char *const joints[] = {" vs. ", " vs ", " v ", " against ", " and ", " - ", ", "};
    for (int i = 0; i < COUNT_OF(joints); i++) {
        Slice second = take_last(&first, joints[i]);
        if (second.length > 0) {
            const Player first_colour = take_colour(&first);
            const Player second_colour = take_colour(&second);
            const bool blue_first = first_colour == BLUE || second_colour == ORANGE;
            heading->values[TAG_ORANGE] = blue_first ? second : first;
            heading->values[TAG_BLUE] = blue_first ? first : second;
            heading->by_seat = first_colour == NOBODY && second_colour == NOBODY;
            return true;
        }
    }
    return false;
}

static bool is_setting(Slice line, Slice name) {
    return slice_find(line, "=") < slice_find(line, ":") || key_is_rule(key_find_dotted(name)) ||
           key_is_rule(key_named(name));
}

static void set_tag(HeadingLine *heading, Tag tag, Slice value) {
    if (token_peek(value).kind == TOKEN_END) {
        return; /* PGN writes ? and * for what is not known. */
    }
    if (tag == TAG_SEED && !slice_to_u64(value, &(uint64_t){0})) {
        heading->kind = HEADING_REMARK;
        return;
    }
    heading->values[tag] = value;
    ResultClaim claim;
    if (tag == TAG_RESULT &&
        (!result_claim_take(NULL, &value, &claim) || claim.has_prose || value.length > 0)) {
        heading->kind = HEADING_REMARK;
    }
}

/* Looks in a comment too, since Markdown begins a title with "#". */
static Slice mentioned_variant(Slice text) {
    while (slice_starts(text, "#") || slice_starts(text, " ")) {
        text = slice_skip(text, 1);
    }
    text = take_players_and_date(without_decoration(text), &(HeadingLine){0});
    const Pair pair = split_pair(text);
    const Slice name = pair.key.length > 0 ? pair.value : text;
    return builtin_find_titled(name) ? name : slice_of("");
}

HeadingLine heading_read(Slice line) {
    const bool commented = take_last(&line, " # ").length > 0;
    HeadingLine heading = {.kind = commented ? HEADING_REMARK : HEADING_TAGS};
    const Slice text = take_players_and_date(
        without_decoration(slice_from(line, token_peek(line).text.at)), &heading);
    const Pair pair = split_pair(slice_between(line.at, slice_end(text)));
    const Tag tag = tag_named(pair.key);
    heading.mention = mentioned_variant(token_peek(line).opener == '#' ? line : text);
    Slice after_word = text;
    const bool says_variant = tag_named(slice_word(&after_word, " ")) == TAG_VARIANT;
    const Slice name = says_variant ? slice_trim(after_word) : text;
    if (tag != TAG_COUNT) {
        heading.by_seat = slice_is(slice_cut(pair.key, (int)strlen("player")), "player");
        /* A claim of a result needs the word "Winner" to make sense of the name after it. */
        const Slice with_key = slice_between(pair.key.at, slice_end(pair.value));
        set_tag(&heading, tag, slice_is(pair.key, "winner") ? with_key : pair.value);
    } else if (builtin_find_titled(name) && token_peek(line).kind != TOKEN_NOTE) {
        heading.values[TAG_VARIANT] = name;
    } else if (pair.key.length == 0) {
        heading.kind = HEADING_TITLE;
    } else if (!slice_is(pair.key, "players") || !split_players(pair.value, &heading)) {
        heading.kind =
            !pair.bracketed && is_setting(line, pair.key) ? HEADING_SETTING : HEADING_REMARK;
    }
    return heading;
}
