#include "report/report.h"

#include "lab/table.h"
#include "system/files.h"
#include "text/log.h"
#include "text/replacement.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#define SAVED_BY "From a playtest"

void write_method(Buffer *out, const Playtest *playtest, const Variant *variant) {
    const Match *match = main_match(variant);
    buffer_printf(out, "%" PRId64 " game%s (%" PRId64 " distinct), %s", match->tally.games,
                  plural(match->tally.games), match->distinct.count, bot_name(match->bots[0]).text);
    if (match->paired) {
        buffer_printf(out, " against %s, seats swapped", bot_name(match->bots[1]).text);
    } else if (!rules_solo(variant->rules)) {
        buffer_add(out, " against itself");
    }
    buffer_printf(out, ", seed %" PRIu64, playtest->seed);
    if (playtest->shard.count > 1) {
        buffer_printf(out, ", shard %d/%d only", playtest->shard.index + 1, playtest->shard.count);
    }
    buffer_add(out, playtest->interrupted ? ", interrupted" : "");
}

void write_game_file_name(Buffer *out, const Playtest *playtest, int variant, const char *id) {
    if (playtest->variant_count > 1) {
        buffer_printf(out, "%d-", variant + 1);
    }
    buffer_printf(out, "%s.slither", id);
}

int64_t hottest(const Board *board, const int64_t *counts) {
    int64_t most = 1;
    for (Space space = 0; space < board->spaces; space++) {
        most = counts[space] > most ? counts[space] : most;
    }
    return most;
}

int comparison_columns(const Playtest *playtest, Figure columns[MOST_COLUMNS]) {
    static const Figure by_interest[] = {
        FIGURE_BOT_SCORE, FIGURE_ORANGE_SCORE, FIGURE_POINTS,  FIGURE_UNDECIDED,    FIGURE_SURVIVAL,
        FIGURE_MOVES,     FIGURE_CIRCLER,      FIGURE_THOUGHT, FIGURE_SAFE_CHOICES, FIGURE_DASHES,
    };
    int count = 0;
    for (int i = 0; i < COUNT_OF(by_interest) && count < MOST_COLUMNS; i++) {
        bool known = false;
        for (int variant = 0; variant < playtest->variant_count; variant++) {
            known |= figure_of(playtest->variants[variant], by_interest[i]).known;
        }
        if (known) {
            columns[count++] = by_interest[i];
        }
    }
    return count;
}

int baseline_of(const Playtest *playtest) {
    int variant = 0;
    while (variant + 1 < playtest->variant_count && !playtest->variants[variant]->rules) {
        variant++;
    }
    return variant;
}

int difference_of(const Playtest *playtest, int variant, Figure figure) {
    return estimate_compare(figure_of(playtest->variants[variant], figure),
                            figure_of(playtest->variants[baseline_of(playtest)], figure),
                            (playtest->variant_count - 1) * MOST_COLUMNS);
}

/* An earlier playtest's game may go. Anything else, or one that has since got notes, may not. */
static bool is_replaceable(const char *path) {
    if (!file_has_content(path)) {
        return true;
    }
    Diagnostics diagnostics = {0};
    Record *record = log_load(path, (LogRequest){0}, &diagnostics).record;
    const bool ours = record && record->note_count == 1 &&
                      strncmp(record->notes[0].text, SAVED_BY, strlen(SAVED_BY)) == 0;
    record_free(record);
    diagnostics_destroy(&diagnostics);
    return ours;
}

static Status save_game(const Report *report, int variant, const Finding *finding) {
    const Playtest *playtest = report->playtest;
    Buffer path = {0};
    Buffer note = {0};
    buffer_printf(&path, "%s/", report->folder);
    write_game_file_name(&path, playtest, variant, finding->id);
    buffer_printf(&note, SAVED_BY ", seed %" PRIu64 ". %s", playtest->seed, finding->text);
    Record *record =
        example_game(playtest, playtest->variants[variant], finding->match, finding->sort);
    Status status = STATUS_DONE;
    if (!record || path.failed ||
        !record_add_note(record, 0, NOTE_ON_ITS_OWN_LINE, slice_of(buffer_text(&note)))) {
        status = say_failure("cannot play the game for %s again", buffer_text(&path));
    } else if (!is_replaceable(path.data)) {
        status =
            say_failure("%s exists and is not a playtest's, so it was left as it is", path.data);
    } else {
        const int error = log_save(record, path.data);
        status = error == 0 ? STATUS_DONE
                            : say_failure("cannot save %s: %s", path.data, strerror(error));
    }
    record_free(record);
    buffer_destroy(&path);
    buffer_destroy(&note);
    return status;
}

static Status save_games(const Report *report) {
    bool ok = true;
    for (int i = 0; i < report->playtest->variant_count; i++) {
        Findings findings;
        findings_with_extremes(&findings, report->playtest->variants[i]);
        for (int item = 0; item < findings.count; item++) {
            ok &= save_game(report, i, &findings.items[item]) == STATUS_DONE;
        }
    }
    return ok ? STATUS_DONE : STATUS_FAILED;
}

Status report_prepare_folder(const char *folder) {
    Buffer path = {0};
    buffer_printf(&path, "%s/", folder ? folder : ".");
    int error = make_parent_folders(buffer_text(&path));
    error = error == 0 && folder && access(buffer_text(&path), W_OK) != 0 ? errno : error;
    buffer_destroy(&path);
    return error == 0 ? STATUS_DONE
                      : say_failure("cannot save games in %s: %s", folder, strerror(error));
}

Status report_publish(const Report *report, ReportFormat format) {
    const Status saved = report->folder ? save_games(report) : STATUS_DONE;
    Status printed = STATUS_DONE;
    if (format == REPORT_TEXT) {
        (report->playtest->variant_count > 1 ? report_comparison : report_text)(report);
    } else if (format == REPORT_JSON) {
        printed = report_json(report);
    } else if (format == REPORT_CSV) {
        report_csv(report);
    } else if (format == REPORT_HTML) {
        report_html(report);
    }
    return printed != STATUS_DONE ? printed : saved;
}
