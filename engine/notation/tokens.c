#include "notation/tokens.h"

#include "base/utf8.h"
#include "variant/space_list.h"

static const struct {
    const char *word;
    Keyword keyword;
} keywords[] = {
    {"place", KEYWORD_PLACE},    {"move", KEYWORD_MOVE},       {"dash", KEYWORD_DASH},
    {"resign", KEYWORD_RESIGN},  {"draw", KEYWORD_DRAW},       {"d", KEYWORD_DASH},
    {"places", KEYWORD_PLACE},   {"moves", KEYWORD_MOVE},      {"dashes", KEYWORD_DASH},
    {"resigns", KEYWORD_RESIGN}, {"resigned", KEYWORD_RESIGN}, {"forfeit", KEYWORD_FORFEIT},
};

static const struct {
    const char *words[5]; /* The first is the abbreviation. */
    Place offset;
} directions[] = {
    {{"n", "north", "up", "↑"}, {0, 1}},    {{"ne", "northeast", "↗"}, {1, 1}},
    {{"e", "east", "right", "→"}, {1, 0}},  {{"se", "southeast", "↘"}, {1, -1}},
    {{"s", "south", "down", "↓"}, {0, -1}}, {{"sw", "southwest", "↙"}, {-1, -1}},
    {{"w", "west", "left", "←"}, {-1, 0}},  {{"nw", "northwest", "↖"}, {-1, 1}},
};

static bool opens_note(char c) {
    return c == '#' || c == ';' || c == '{' || c == '(';
}

/* Most text is ASCII, and every line is looked at many times. */
static int take_character(Slice *rest) {
    if ((unsigned char)rest->at[0] >= 0x80) {
        return utf8_take(rest);
    }
    rest->length--;
    return *rest->at++;
}

static bool is_hyphen(int code) {
    return code == '-' || (code >= 0x2010 && code <= 0x2015) || code == 0x2212;
}

static bool is_border(int code) {
    return code == '\t' || code == '|' || (code >= 0x2500 && code <= 0x257F);
}

/* Marks are punctuation, quotes, bullets, and the signs with which chess players judge a move. */
static bool is_mark(int code) {
    if (code < 0x80) {
        static const bool marks[0x80] = {
            [','] = true, ['.'] = true, [':'] = true, ['!'] = true,  ['?'] = true,
            ['*'] = true, ['_'] = true, ['"'] = true, ['\''] = true, ['`'] = true,
            ['~'] = true, ['>'] = true, ['+'] = true, ['='] = true,  ['$'] = true,
            ['/'] = true, ['['] = true, [']'] = true, [')'] = true};
        return code > 0 && marks[code];
    }
    for (Slice marks = slice_of("‘’‚“”„«»•‣⁃◦·∙▪■●○…、。，±∓⩲⩱∞□‼⁇⁈⁉†‡"); marks.length > 0;) {
        if (utf8_take(&marks) == code) {
            return true;
        }
    }
    return false;
}

static bool is_gap(int code) {
    const bool usual = (code >= 'a' && code <= 'z') || (code >= '0' && code <= '9');
    return !usual && (code == ' ' || is_hyphen(code) || is_border(code) || is_mark(code));
}

static bool is_placeholder(Slice word) {
    static const char *const signs[] = {"--", "---", "???", "????", NULL};
    return slice_among(word, signs) >= 0;
}

static bool has_placeholder(Slice gap) {
    bool found = false;
    while (!found && gap.length > 0) {
        found = is_placeholder(slice_word(&gap, " \t,.>"));
    }
    return found;
}

static Slice take_digits(Slice *rest) {
    Slice digits = {rest->at, 0};
    while (digits.length < rest->length && is_digit(rest->at[digits.length])) {
        digits.length++;
    }
    *rest = slice_skip(*rest, digits.length);
    return digits;
}

/* "(3) ne nw" is numbered, and has no note. */
static bool is_number_in_parentheses(Slice text) {
    Slice inside = slice_skip(text, 1);
    return text.at[0] == '(' && take_digits(&inside).length > 0 && slice_starts(inside, ") ") &&
           token_is_move_word(token_peek((Slice){inside.at, slice_find(inside, "(")}));
}

/* Markdown strikes text out ~~like this~~. */
static bool is_struck_out(Slice text) {
    if (text.at[0] != '~') {
        return false;
    }
    const Slice inside = slice_skip(text, 2);
    return slice_starts(text, "~~") && !slice_starts(inside, "~") &&
           slice_starts(slice_skip(inside, slice_find(inside, "~")), "~~");
}

/* Letters make up most of a log and are never a gap, so they skip the slower tests. */
static bool is_plain_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static void take_gap(Slice *rest, Token *token) {
    const char *start = rest->at;
    int blanks = 0;
    int hyphens = 0;
    int marks = 0;
    bool border = false;
    for (; rest->length > 0 && rest->at[0] == ' '; blanks++) {
        *rest = (Slice){rest->at + 1, rest->length - 1};
    }
    while (rest->length > 0 && !is_plain_letter(rest->at[0]) && !is_digit(rest->at[0])) {
        Slice after = *rest;
        const int code = take_character(&after);
        if (is_struck_out(*rest) || (!is_gap(code) && !is_number_in_parentheses(*rest))) {
            break;
        }
        *rest = after;
        if (code == '$') {
            take_digits(rest); /* PGN's "$14" is a sign too */
        }
        if (code == ' ') {
            blanks++;
        } else if (is_hyphen(code)) {
            hyphens++;
        } else {
            marks++;
        }
        border |= is_border(code);
        token->after_colon |= code == ':';
    }
    if (hyphens + marks > 1 && !border) {
        const Slice gap = {start, (int)(rest->at - start)};
        token->after_placeholder = has_placeholder(gap);
    }
    if (border || (blanks > 0 && blanks + hyphens + marks > 1)) {
        token->gap = GAP_WIDE;
    } else if (marks > 0) {
        token->gap = GAP_MARK;
    } else {
        token->gap = hyphens > 0 ? GAP_HYPHEN : GAP_BLANK;
    }
}

/* Returns the index of the ")" that closes an open "(", or the length if there is none. */
static int find_closing_parenthesis(Slice text) {
    int depth = 1;
    for (int i = 0; i < text.length; i++) {
        if (text.at[i] == '(') {
            depth++;
        } else if (text.at[i] == ')' && --depth == 0) {
            return i;
        }
    }
    return text.length;
}

static void take_note(Slice *rest, Token *token, char opener) {
    const bool to_line_end = opener == '#' || opener == ';';
    int length = rest->length;
    if (opener == '(') {
        length = find_closing_parenthesis(*rest);
    } else if (opener == '{') {
        length = slice_find(*rest, "}");
    }
    token->kind = TOKEN_NOTE;
    token->opener = opener;
    token->text = (Slice){rest->at, length};
    token->closed = to_line_end || length < rest->length;
    *rest = slice_skip(*rest, length + 1);
}

static bool take_score(Slice *rest, Token *token) {
    static const char *const halves[][2] = {{"1/2", "1/2"}, {"½", "½"}, {"1", "0"}, {"0", "1"}};
    for (int i = 0; i < COUNT_OF(halves); i++) {
        if (rest->at[0] != halves[i][0][0]) {
            continue;
        }
        Slice after = slice_trim(slice_skip(*rest, slice_of(halves[i][0]).length));
        if (!slice_starts(*rest, halves[i][0]) || after.length == 0) {
            continue;
        }
        const int joint = utf8_take(&after);
        after = slice_trim(after);
        if ((is_hyphen(joint) || joint == ':') && slice_starts(after, halves[i][1])) {
            const int length = (int)(after.at - rest->at) + slice_of(halves[i][1]).length;
            if (length == rest->length || !is_digit(rest->at[length])) {
                token->kind = TOKEN_SCORE;
                token->text = (Slice){rest->at, length};
                *rest = slice_skip(*rest, length);
                return true;
            }
        }
    }
    return false;
}

static Slice take_word(Slice *rest) {
    const char *start = rest->at;
    int letters = 0;
    while (letters < rest->length && is_plain_letter(start[letters])) {
        letters++;
    }
    *rest = slice_skip(*rest, letters);
    for (Slice after = *rest; after.length > 0 && after.at[0] != ' ' && !opens_note(after.at[0]) &&
                              !is_gap(take_character(&after));) {
        *rest = after;
    }
    return (Slice){start, (int)(rest->at - start)};
}

static bool take_number(Slice *rest, Token *token) {
    static const char *const ordinals[] = {"st", "nd", "rd", "th", NULL};
    Slice after = *rest;
    token->text = take_digits(&after);
    Slice beyond = after;
    if (token->text.length == 0 || (after.length > 0 && is_plain_letter(after.at[0]) &&
                                    slice_among(take_word(&beyond), ordinals) >= 0)) {
        return false;
    }
    token->kind = TOKEN_NUMBER;
    *rest = after;
    return true;
}

static TokenKind classify_word(Token *token) {
    if (place_parse(token->text, &token->place)) {
        return TOKEN_SPACE;
    }
    const char first = lower(token->text.at[0]);
    for (int i = 0; i < COUNT_OF(directions); i++) {
        if (is_plain_letter(first) && first != directions[i].words[0][0] &&
            first != directions[i].words[2][0]) {
            continue;
        }
        const int spelling = slice_among(token->text, directions[i].words);
        if (spelling >= 0) {
            token->place = directions[i].offset;
            token->in_full = spelling > 0;
            return TOKEN_DIRECTION;
        }
    }
    for (int i = 0; i < COUNT_OF(keywords); i++) {
        if (first == keywords[i].word[0] && slice_is(token->text, keywords[i].word)) {
            token->keyword = keywords[i].keyword;
            return TOKEN_KEYWORD;
        }
    }
    return TOKEN_WORD;
}

Token token_take(Slice *rest) {
    Token token = {.kind = TOKEN_END};
    take_gap(rest, &token);
    token.text = (Slice){rest->at, 0};
    if (rest->length == 0) {
        return token;
    }
    if (is_struck_out(*rest)) {
        token.text.length = slice_find(slice_skip(*rest, 2), "~") + 4;
        token = (Token){TOKEN_NOTE, token.text, token.gap, .opener = '~', .closed = true};
        *rest = slice_skip(*rest, token.text.length);
    } else if (opens_note(rest->at[0])) {
        const char opener = rest->at[0];
        *rest = slice_skip(*rest, 1);
        take_note(rest, &token, opener);
    } else if (is_plain_letter(rest->at[0]) ||
               (!take_score(rest, &token) && !take_number(rest, &token))) {
        token.text = take_word(rest);
        token.kind = classify_word(&token);
    }
    return token;
}

Token token_take_open_note(Slice *rest) {
    Token token = {.gap = GAP_WIDE};
    take_note(rest, &token, '{');
    return token;
}

const char *keyword_guess(Slice word) {
    Guess guess = {.typed = word};
    for (int i = 0; word.length > 2 && i < COUNT_OF(keywords); i++) {
        guess_offer(&guess, keywords[i].word);
    }
    return guess.best;
}
