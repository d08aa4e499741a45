/*
 * Splits a line of moves into tokens. Whatever documents, mail and spreadsheets put between words
 * (bullets, quotes, dashes, cell borders, `!` and `?`) is only a gap.
 */
#ifndef NOTATION_TOKENS_H
#define NOTATION_TOKENS_H

#include "variant/settings.h"

typedef enum {
    TOKEN_END,
    TOKEN_NOTE,  /* after # or ;, in braces or parentheses, or struck out */
    TOKEN_SCORE, /* 1-0, 0-1 or 1/2-1/2 */
    TOKEN_NUMBER,
    TOKEN_KEYWORD,
    TOKEN_DIRECTION,
    TOKEN_SPACE,
    TOKEN_WORD, /* any other */
} TokenKind;

typedef enum {
    GAP_HYPHEN, /* ne-nw */
    GAP_BLANK,  /* ne nw */
    GAP_MARK,   /* ne,nw */
    GAP_WIDE,   /* several blanks, a tab, a cell border, or a mark with a blank */
} Gap;

typedef enum {
    KEYWORD_PLACE,
    KEYWORD_MOVE,
    KEYWORD_DASH,
    KEYWORD_RESIGN,
    KEYWORD_DRAW,
    KEYWORD_FORFEIT
} Keyword;

typedef struct {
    TokenKind kind;
    Slice text; /* A note's text leaves out its brackets. */
    Gap gap;    /* It comes before the token. */
    bool after_colon;
    bool after_placeholder; /* The gap has "--" or "???", which may stand for a lost move. */

    Keyword keyword;
    Place place;  /* a space; or for a direction, its change of column and row */
    bool in_full; /* A direction was spelt out, as "north" and not "n". */
    char opener;  /* of a note */
    bool closed;  /* The note does not go on past this text. */
} Token;

Token token_take(Slice *rest);

/* Takes the inside of a brace note that an earlier line opened. */
Token token_take_open_note(Slice *rest);

/* Returns the keyword that a misspelt word most likely meant, or NULL. */
const char *keyword_guess(Slice word);

static inline Token token_peek(Slice rest) {
    return token_take(&rest);
}

static inline bool token_is_step(Token token) {
    return token.kind == TOKEN_DIRECTION || token.kind == TOKEN_SPACE;
}

static inline bool token_is_move_word(Token token) {
    return token_is_step(token) || token.kind == TOKEN_KEYWORD;
}

static inline bool token_is_keyword(Token token, Keyword keyword) {
    return token.kind == TOKEN_KEYWORD && token.keyword == keyword;
}

#endif
