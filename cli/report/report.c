#include "report/report.h"

#include "lab/table.h"
#include "system/files.h"
#include "system/overwrite.h"
#include "system/progress.h"
#include "system/save_file.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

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

static Status save_game(const Report *report, int variant, const Finding *finding) {
    const Playtest *playtest = report->playtest;
    Buffer path = {0};
    buffer_printf(&path, "%s/", report->folder);
    write_game_file_name(&path, playtest, variant, finding->id);
    Record *record =
        example_game(playtest, playtest->variants[variant], finding->match, finding->sort);
    Status status = STATUS_DONE;
    if (!record || path.failed || !example_add_note(record, playtest->seed, finding->text)) {
        status = say_failure("cannot play the game for %s again", buffer_text(&path));
    } else if (!report->force &&
               overwrite_objection((Overwrite){path.data, WRITING_EXAMPLE, .game = record})) {
        status = say_failure(
            "%s exists and is not a playtest's own, so it was left as it is; --force replaces it",
            path.data);
    } else {
        const int error = save_file_once(path.data, record, report->force);
        status = error == 0 ? STATUS_DONE
                            : say_failure("cannot save %s: %s", path.data, save_error_text(error));
    }
    record_free(record);
    buffer_destroy(&path);
    return status;
}

static Status save_games(const Report *report) {
    const Playtest *playtest = report->playtest;
    bool ok = true;
    atomic_llong *done = progress_begin("Saving games", "variants", playtest->variant_count, NULL);
    for (int i = 0; i < playtest->variant_count; *done = ++i) {
        Findings findings;
        findings_with_extremes(&findings, playtest->variants[i]);
        if (findings.count == 0) {
            continue;
        }
        if (!variant_hold(playtest->variants[i])) {
            ok = say_no_memory() == STATUS_DONE;
            break;
        }
        for (int item = 0; item < findings.count; item++) {
            ok &= save_game(report, i, &findings.items[item]) == STATUS_DONE;
        }
        variant_release(playtest->variants[i]);
    }
    progress_end();
    return ok ? STATUS_DONE : STATUS_FAILED;
}

Status report_prepare_folder(const char *folder) {
    Buffer path = {0};
    buffer_printf(&path, "%s/", folder ? folder : ".");
    int error = make_parent_folders(buffer_text(&path), 0777);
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
