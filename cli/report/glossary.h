/* Explains the reports' own words, for --help and for someone who was only sent a page. */
#ifndef REPORT_GLOSSARY_H
#define REPORT_GLOSSARY_H

#define GLOSSARY                                                                                   \
    "score\twins, and half of the draws. A range in brackets is a 95% interval.\n"                 \
    "crowd:N\tbots of varied tastes, which weigh N to 4N positions (nodes) for a move.\n"          \
    "trained\tbots that have first learned the variant, by playing thousands of games.\n"          \
    "probe\ta side match that asks one question.\n"                                                \
    "4x thought\ta bot's score against itself with a quarter of the nodes. At 50%, skill does "    \
    "not count.\n"                                                                                 \
    "circler\ta bot that only runs round a small loop, to see whether that is safe.\n"             \
    "mcts\ta bot that goes by the results of random games, and knows nothing else.\n"              \
    "by a body\tthe loser's head ran into the winner's body, and not into its head or a wall.\n"   \
    "pressure\tturns on which the other snake takes away one of the mover's moves.\n"              \
    "escape\tfinding the only move that does not lose within two turns, and living on.\n"          \
    "bunched\tthe greatest share of games that end within the same five turns.\n"                  \
    "pie rule\tone player places both snakes, and the other, the chooser, picks a colour.\n"

#endif
