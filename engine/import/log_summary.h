/* What a list of games shows of one. */
#ifndef IMPORT_LOG_SUMMARY_H
#define IMPORT_LOG_SUMMARY_H

#include "base/diagnostics.h"
#include "variant/settings.h"

typedef struct {
    char names[PLAYERS][NAME_SIZE]; /* a person's, else a bot's, else empty */
    char date[NAME_SIZE];
    char variant[NAME_SIZE];
    char result[NAME_SIZE]; /* as [game] words it; empty while the game goes on */
    int plies;
} LogSummary;

/*
 * A log as the program wrote it is taken at its word, which is a hundred times quicker than
 * playing it through. False, with the reason, if the file is no sound log.
 */
bool log_summarise(LogSummary *summary, const char *path, Diagnostics *diagnostics);

#endif
