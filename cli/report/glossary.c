#include "report/glossary.h"

#include "words/ink.h"

#include <string.h>

static const struct {
    const char *sign; /* as a report has it, whatever the case of its first letter */
    const char *term;
    const char *meaning;
} entries[] = {
    {"rowd:", "crowd:N",
     "bots of varied tastes and strengths, which weigh a few times N positions for a move."},
    {"earch:", "search:N", "a bot that weighs N positions for a move."},
    {"rained", "trained",
     "bots that have first learned this variant, by playing thousands of games of it."},
    {"mcts", "mcts", "a bot that goes by the results of random games, and knows nothing else."},
    {"ircler", "circler", "a bot that only runs round a small loop, to see if that is safe."},
    {"pie rule", "pie rule",
     "one player places both snakes, and the other, the chooser, picks a colour."},
    [JARGON_TERMS] = {"Probe", "probe", "a side match that asks one question."},
    {"4x thought", "4x thought",
     "a bot's score against itself with a quarter of the time; 50% means that skill does not "
     "count."},
    {"y a body", "by a body",
     "the loser's head ran into the winner's body, not into its head or a wall."},
    {"ressure", "pressure", "turns on which the other snake takes away one of your moves."},
    {"scapes", "narrow escape",
     "finding the only move that does not lose within two turns, and living on."},
    {"unched", "bunched", "the greatest share of games that end within the same five turns."},
    {"core", "score", "wins, and half of the draws. A range in brackets is a 95% interval."},
};

unsigned glossary_terms_in(Slice text) {
    unsigned terms = 0;
    for (int i = 0; text.length > 0 && i < COUNT_OF(entries); i++) {
        terms |= (unsigned)(memmem(text.at, (size_t)text.length, entries[i].sign,
                                   strlen(entries[i].sign)) != NULL)
                 << i;
    }
    return terms;
}

void glossary_write(Buffer *out, unsigned terms) {
    for (int i = 0; i < COUNT_OF(entries); i++) {
        if (terms >> i & 1) {
            buffer_printf(out, "%s%s%s: %s\n", IN_INK(INK_STRONG, entries[i].term),
                          entries[i].meaning);
        }
    }
}
