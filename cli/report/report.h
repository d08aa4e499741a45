/* A playtest's report, in each of its forms. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "lab/figures.h"
#include "lab/findings.h"
#include "system/say.h"
#include "system/terminal.h"

typedef enum { REPORT_TEXT, REPORT_JSON, REPORT_CSV, REPORT_HTML, REPORT_JSONL } ReportFormat;

enum { MOST_COLUMNS = 5 };

typedef struct {
    FILE *out;
    const Look *look;
    const Playtest *playtest;
    const char *folder; /* where the findings' games are, or NULL */
    bool force;         /* they may replace anything */
} Report;

/* Makes the folder, if there is one, so that a bad name fails before any game is played. */
Status report_prepare_folder(const char *folder);

/* Saves the games if there is a folder, and prints. Of JSONL there is nothing left to print. */
Status report_publish(const Report *report, ReportFormat format);

void report_text(const Report *report);
void report_comparison(const Report *report);
Status report_json(const Report *report);
void report_csv(const Report *report);
void report_html(const Report *report);

/* "400 games (398 distinct), search:600 against itself, seed 1". */
void write_method(Buffer *out, const Playtest *playtest, const Variant *variant);

/* "circling.slither", with the variant's number before it if there are several. */
void write_game_file_name(Buffer *out, const Playtest *playtest, int variant, const char *id);

/* The largest count of a heat map, and at least 1. */
int64_t hottest(const Board *board, const int64_t *counts);

/* The figures that a comparison shows. Returns how many. */
int comparison_columns(const Playtest *playtest, Figure columns[MOST_COLUMNS]);

/* The first valid variant, which the others are compared with. */
int baseline_of(const Playtest *playtest);

/* 1 or -1 where the figure is above or below the baseline's beyond chance. */
int difference_of(const Playtest *playtest, int variant, Figure figure);

#endif
