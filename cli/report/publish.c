#include "report/publish.h"

#include "lab/findings.h"
#include "lab/match.h"
#include "os/files.h"
#include "os/memory.h"
#include "os/progress_bar.h"
#include "report/balance_report.h"
#include "report/data.h"
#include "report/document_html.h"
#include "report/document_text.h"
#include "report/playtest_report.h"
#include "store/replacing.h"
#include "store/save_file.h"
#include "json/json.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static Status save_example(const Report *report, const char *path, const Record *example) {
    if (!report->force && file_has_content(path) && !is_untouched_example(path)) {
        return say_failure("%s exists, and was left as it is; without --force, only a playtest's "
                           "own untouched game is replaced",
                           path);
    }
    const int error = save_file_once(path, example, report->force);
    return error == 0 ? STATUS_DONE
                      : say_failure("cannot save %s: %s", path, save_error_text(error));
}

static Status save_game(const Report *report, int variant, const Finding *finding) {
    const Playtest *playtest = report->playtest;
    Buffer path = {0};
    write_game_path(&path, report, variant, finding->id);
    Cursor *game =
        must_have(example_game(playtest->variants[variant], finding->match, finding->example));
    example_add_note(game->record, playtest->seed, finding->text);
    const Status status = save_example(report, whole_text(&path), game->record);
    cursor_free(game);
    buffer_destroy(&path);
    return status;
}

static Status save_games(const Report *report) {
    const Playtest *playtest = report->playtest;
    bool ok = true;
    atomic_llong *done = progress_begin("Saving games", "variants", playtest->variant_count, NULL);
    for (int i = 0; i < playtest->variant_count; i++) {
        Findings findings;
        findings_with_extremes(&findings, playtest->variants[i]);
        for (int item = 0; item < findings.count; item++) {
            ok &= save_game(report, i, &findings.items[item]) == STATUS_DONE;
        }
        *done = i + 1;
    }
    progress_end();
    return ok ? STATUS_DONE : STATUS_FAILED;
}

Status report_prepare_folder(const char *folder) {
    if (!folder) {
        return STATUS_DONE;
    }
    Buffer path = {0};
    buffer_printf(&path, "%s/", folder);
    int error = make_parent_folders(whole_text(&path), 0777);
    if (error == 0 && access(whole_text(&path), W_OK) != 0) {
        error = errno;
    }
    buffer_destroy(&path);
    return error == 0 ? STATUS_DONE
                      : say_failure("cannot save games in %s: %s", folder, strerror(error));
}

static Document document_for(const Report *report, ReportFormat format) {
    return (Document){format == REPORT_HTML ? &html_document : &text_document, report->out,
                      .style = report->style};
}

Status report_publish(const Report *report, ReportFormat format) {
    const Status saved = report->folder ? save_games(report) : STATUS_DONE;
    if (format == REPORT_TEXT || format == REPORT_HTML) {
        Document document = document_for(report, format);
        write_playtest_report(&document, report);
        document_end(&document);
    } else if (format == REPORT_JSON) {
        report_json(report);
    } else if (format == REPORT_CSV) {
        report_csv(report);
    }
    return saved;
}

void balance_publish(const Report *report, ReportFormat format, Balance *balance,
                     const Rules *rules) {
    must_succeed(balance_conclude(balance, rules));
    if (format == REPORT_JSON) {
        print_json(report->out, balance_json(balance, rules));
        return;
    }
    Document document = document_for(report, format);
    write_balance_report(&document, balance, rules, report->full);
    document_end(&document);
}
