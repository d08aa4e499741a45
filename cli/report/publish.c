#include "report/publish.h"

#include "lab/findings.h"
#include "lab/match.h"
#include "os/files.h"
#include "os/progress_bar.h"
#include "report/data.h"
#include "report/document_html.h"
#include "report/document_text.h"
#include "report/playtest_report.h"
#include "store/replacing.h"
#include "store/save_file.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static Status save_example(const Report *report, const char *path, const Record *example) {
    const char *objection =
        report->force ? NULL
                      : overwrite_objection((Overwrite){path, WRITING_EXAMPLE, .game = example});
    if (objection) {
        return say_failure("%s %s, and was left as it is; without --force, only a playtest's own "
                           "untouched game is replaced",
                           path, objection);
    }
    const int error = save_file_once(path, example, report->force);
    return error == 0 ? STATUS_DONE
                      : say_failure("cannot save %s: %s", path, save_error_text(error));
}

static Status save_game(const Report *report, int variant, const Finding *finding) {
    const Playtest *playtest = report->playtest;
    Buffer path = {0};
    write_game_path(&path, report, variant, finding->id);
    Cursor *game = example_game(playtest->variants[variant], finding->match, finding->example);
    const Status status =
        game && !path.failed && example_add_note(game->record, playtest->seed, finding->text)
            ? save_example(report, path.data, game->record)
            : say_no_memory();
    cursor_free(game);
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
        variant_hold(playtest->variants[i]);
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
    int error = path.failed ? ENOMEM : make_parent_folders(buffer_text(&path), 0777);
    error = error == 0 && folder && access(buffer_text(&path), W_OK) != 0 ? errno : error;
    buffer_destroy(&path);
    return error == 0 ? STATUS_DONE
                      : say_failure("cannot save games in %s: %s", folder, strerror(error));
}

Status report_publish(const Report *report, ReportFormat format) {
    const Status saved = report->folder ? save_games(report) : STATUS_DONE;
    Status printed = STATUS_DONE;
    if (format == REPORT_TEXT || format == REPORT_HTML) {
        Document document = {format == REPORT_HTML ? &html_document : &text_document, report->out,
                             .style = report->style};
        write_playtest_report(&document, report);
        printed = document_end(&document);
    } else if (format == REPORT_JSON) {
        printed = report_json(report);
    } else if (format == REPORT_CSV) {
        report_csv(report);
    }
    return printed != STATUS_DONE ? printed : saved;
}
