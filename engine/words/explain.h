/* Explains a variant's rules in plain sentences, made from its settings. */
#ifndef WORDS_EXPLAIN_H
#define WORDS_EXPLAIN_H

#include "variant/rules.h"

typedef enum {
    TOPIC_BOARD,
    TOPIC_RINGS,
    TOPIC_START,
    TOPIC_MOVE,
    TOPIC_BODY,
    TOPIC_DASH,
    TOPIC_BITE,
    TOPIC_GROWTH,
    TOPIC_FOOD,
    TOPIC_LENGTH,
    TOPIC_GOAL,
    TOPIC_EXCEPTIONS,
    TOPIC_WINNING,
    TOPIC_LIMITS,
    TOPICS
} Topic;

/* Writes the topic as it is for that player, with a blank after each sentence; or nothing. */
void explain_topic(Buffer *out, const Rules *rules, Topic topic, Player player);

/* Writes a line for each topic, with its label. Where the colours differ, each has a line. */
void explain_rules(Buffer *out, const Rules *rules);
/* Writes only the lines that a first game cannot do without. */
void explain_essentials(Buffer *out, const Rules *rules);
/* Writes the aim of the game, and the rule that matters most in it, in two or three sentences. */
void explain_aim(Buffer *out, const Rules *rules);

/* Names a growth space: "b3", "e6+f5+f7+g6", or "the centre". */
void explain_area(Buffer *out, const Rules *rules, int area);

#endif
