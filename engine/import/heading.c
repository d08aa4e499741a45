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

/* TAG_COUNT for any other key. */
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

/* Takes ", KEY: value" off the end of the text. */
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

/* The first line that `replay` prints: "Duel, Orange: Ada, Blue: Bo, 2026-12-25". */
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

static Slice without_colour(Slice name) {
    Slice bare = name;
    const Slice aside = take_last(&bare, " (");
    return slice_is(aside, "orange)") || slice_is(aside, "blue)") ? bare : name;
}

static bool split_players(Slice both, HeadingLine *heading) {
    static const char *const joints[] = {" vs. ", " vs ", " v ", " against ", " and ", " - ", ", "};
    for (int i = 0; i < COUNT_OF(joints); i++) {
        const Slice blue = take_last(&both, joints[i]);
        if (blue.length > 0) {
            const bool blue_first =
                slice_alike(take_last(&(Slice){both.at, both.length}, " ("), slice_of("Blue)")) ||
                slice_alike(take_last(&(Slice){blue.at, blue.length}, " ("), slice_of("Orange)"));
            heading->values[TAG_ORANGE] = without_colour(blue_first ? blue : both);
            heading->values[TAG_BLUE] = without_colour(blue_first ? both : blue);
            heading->by_seat = without_colour(both).length == both.length &&
                               without_colour(blue).length == blue.length;
            return true;
        }
    }
    return false;
}

static bool is_setting(Slice line, Slice name) {
    const Key key = key_find_dotted(name) != KEY_NONE ? key_find_dotted(name) : key_named(name);
    return slice_find(line, "=") < slice_find(line, ":") || key_is_rule(key);
}

/* PGN writes ? and * for what is not known. */
static void set_tag(HeadingLine *heading, Tag tag, Slice value) {
    Slice rest = value;
    ResultClaim claim;
    const bool unreadable_seed = tag == TAG_SEED && !slice_to_u64(value, &(uint64_t){0});
    if (token_peek(value).kind == TOKEN_END) {
        return;
    }
    if (unreadable_seed || (tag == TAG_RESULT && (!result_claim_take(NULL, &rest, &claim) ||
                                                  claim.has_prose || rest.length > 0))) {
        heading->kind = HEADING_REMARK;
    }
    heading->values[tag] = unreadable_seed ? slice_of("") : value;
}

/* Also in a comment, which is how Markdown writes a heading. */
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
    const Pair pair = split_pair((Slice){line.at, (int)(text.at + text.length - line.at)});
    const Tag tag = tag_named(pair.key);
    heading.mention = mentioned_variant(token_peek(line).opener == '#' ? line : text);
    Slice after_word = text;
    const bool says_variant = tag_named(slice_word(&after_word, " ")) == TAG_VARIANT;
    const Slice name = says_variant ? slice_trim(after_word) : text;
    if (tag != TAG_COUNT) {
        heading.by_seat = slice_is(slice_cut(pair.key, (int)strlen("player")), "player");
        set_tag(&heading, tag,
                slice_is(pair.key, "winner")
                    ? (Slice){pair.key.at, (int)(pair.value.at + pair.value.length - pair.key.at)}
                    : pair.value);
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
