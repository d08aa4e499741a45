#include "report/shards.h"

#include "base/utf8.h"
#include "config/rules_file.h"
#include "config/rules_write.h"
#include "os/memory.h"
#include "os/progress_bar.h"
#include "slither.h"
#include "json/json.h"

#include <errno.h>
#include <inttypes.h>

enum { SHARD_FORMAT = 1, MOST_SHARDS = 100000, LONGEST_LINE = 16 << 20, MOST_NAMED = 20 };

/* Reads "2/8". */
static bool shard_parse(const char *text, Shard *shard) {
    const Slice whole = slice_of(text);
    const int slash = slice_find(whole, "/");
    int number = 0;
    if (!slice_to_int(slice_skip(whole, slash + 1), 1, MOST_SHARDS, &shard->count) ||
        !slice_to_int((Slice){text, slash}, 1, shard->count, &number)) {
        return false;
    }
    shard->index = number - 1;
    return true;
}

bool option_shard(const Options *options, Shard *shard) {
    const char *text = options->value[OPTION_SHARD];
    return !text || shard_parse(text, shard) ||
           say_refusal("--shard takes I/N with I from 1 to N, such as 2/8, not \"%s\"", text);
}

/* ---- Writing ---- */

void shard_writer_init(ShardWriter *writer, FILE *out, Shard shard, json_t *plan) {
    *writer = (ShardWriter){
        out, shard,
        .plan = json_pack("{si ss}", "format", SHARD_FORMAT, "version", slither_version())};
    json_object_update_new(writer->plan, plan);
    Buffer text = {0};
    write_json(&text, json_incref(writer->plan));
    text_format(writer->run, sizeof writer->run, "%016" PRIx64, checksum(whole_slice(&text)));
    buffer_destroy(&text);
}

json_t *shard_line(const ShardWriter *writer) {
    return json_pack("{ss so}", "run", writer->run, "shard",
                     json_sprintf("%d/%d", writer->shard.index + 1, writer->shard.count));
}

static void print_with_plan(ShardWriter *writer, json_t *line) {
    json_object_set_new(line, "plan", writer->plan);
    writer->plan = NULL;
    print_json(writer->out, line);
}

void shard_write(ShardWriter *writer, const Buffer *lines) {
    const char *text = whole_text(lines);
    if (writer->plan && text[0]) {
        const size_t length = strcspn(text, "\n") + 1;
        print_with_plan(writer, json_loadb(text, length, 0, NULL));
        text += length;
    }
    fputs(text, writer->out);
}

void shard_writer_finish(ShardWriter *writer) {
    if (writer->plan) {
        print_with_plan(writer, shard_line(writer));
    }
}

json_t *shard_rules_json(const Rules *rules) {
    Buffer text = {0};
    settings_write(&text, &rules->settings, (RulesStyle){.with_wants = true});
    json_t *string = json_string(whole_text(&text));
    buffer_destroy(&text);
    return string;
}

/* ---- Reading ---- */

struct ShardReader {
    const ShardKind *kinds;
    int kind_count;
    const ShardKind *kind; /* This and the next three come from the first line. */
    char run[17];
    int shard_count;
    bool *seen;
    const char *path;
    long line;
};

bool shard_refuse(const ShardReader *reader, const char *format, ...) {
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(message, sizeof message, format, arguments);
    va_end(arguments);
    fflush(stdout);
    print_clean_line(stderr, "%s:%ld: error: %s", reader->path, reader->line, message);
    return false;
}

const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

/* A shard, like a code, may not name any other file. */
Rules *shard_rules(const json_t *object) {
    Diagnostics diagnostics = {0};
    Source source = {0};
    Rules *rules = NULL;
    if (source_from_bytes(&source, "rules", slice_of(text_at(object, "rules")), &diagnostics)) {
        source.from_code = true;
        rules = rules_from_source(&source, (RulesRequest){.without_tables = true}, &diagnostics);
    }
    must_succeed(!diagnostics.out_of_memory);
    source_destroy(&source);
    diagnostics_destroy(&diagnostics);
    return rules;
}

/* A plan that names no command is of the first kind. */
static bool begin_run(ShardReader *reader, Shard shard, json_t *line) {
    json_t *plan = json_object_get(line, "plan");
    if (json_integer_value(json_object_get(plan, "format")) > SHARD_FORMAT) {
        shard_refuse(reader, "this was written by a newer slither; make the report with that one");
        return false;
    }
    reader->kind = reader->kinds;
    for (int i = 0; i < reader->kind_count; i++) {
        if (strcmp(text_at(plan, "command"), reader->kinds[i].command) == 0) {
            reader->kind = &reader->kinds[i];
        }
    }
    text_format(reader->run, sizeof reader->run, "%s", text_at(line, "run"));
    reader->shard_count = shard.count;
    reader->seen = allocate((size_t)shard.count * sizeof *reader->seen);
    return reader->kind->begin(reader->kind->context, plan, shard.count) ||
           shard_refuse(reader, "the plan of the run, which begins a shard, is missing or damaged");
}

static bool read_object(ShardReader *reader, json_t *line) {
    Shard shard;
    if (!shard_parse(text_at(line, "shard"), &shard)) {
        return shard_refuse(reader, "this is not a whole line of a shard; was the file cut short?");
    }
    if (!reader->seen && !begin_run(reader, shard, line)) {
        return false;
    }
    if (strcmp(text_at(line, "run"), reader->run) != 0 || shard.count != reader->shard_count) {
        return shard_refuse(reader, "this shard is of a different run: its rules, options, version "
                                    "or number of shards are not the first one's");
    }
    if (json_object_get(line, "plan") && reader->seen[shard.index]) {
        return shard_refuse(reader, "shard %d/%d is repeated; give each once", shard.index + 1,
                            shard.count);
    }
    reader->seen[shard.index] = true;
    return reader->kind->take(reader, reader->kind->context, shard, line);
}

/* False at the end of the file. An overlong line is cut, and so fails as JSON. */
static bool next_line(FILE *file, Buffer *line) {
    char part[4096];
    buffer_clear(line);
    while (line->length < LONGEST_LINE && fgets(part, sizeof part, file)) {
        buffer_add(line, part[0] ? part : "?"); /* A NUL byte must not pass for the end. */
        if (strchr(part, '\n')) {
            break;
        }
    }
    return whole_text(line)[0] != '\0';
}

static bool read_file(ShardReader *reader, const char *path) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    const bool piped = strcmp(path, "-") == 0;
    FILE *file = piped ? stdin : fopen(path, "r");
    Buffer line = {0};
    bool ok = file != NULL;
    reader->path = piped ? "<stdin>" : path;
    for (reader->line = 1; ok && next_line(file, &line); reader->line++) {
        const char *text = whole_text(&line);
        if (slice_starts(whole_slice(&line), byte_order_mark)) {
            text += strlen(byte_order_mark);
        }
        if (text[strspn(text, " \r\n")]) {
            json_t *object = json_loads(text, 0, NULL);
            ok = read_object(reader, object);
            json_decref(object);
        }
    }
    if (!file || ferror(file)) {
        say_failure("cannot read %s: %s", path, strerror(errno));
        ok = false;
    }
    if (file && !piped) {
        fclose(file);
    }
    buffer_destroy(&line);
    return ok;
}

static bool check_all_there(const ShardReader *reader) {
    if (!reader->kind) {
        say_failure("there is nothing to report on; give what --shard or --format jsonl wrote");
        return false;
    }
    Buffer names = {0};
    int lacking = 0;
    for (Shard shard = {0, reader->shard_count}; shard.index < shard.count; shard.index++) {
        const bool seen = reader->seen[shard.index];
        if (seen && reader->kind->is_whole(reader->kind->context, shard)) {
            continue;
        }
        if (lacking < MOST_NAMED) {
            buffer_printf(&names, "%s%d/%d%s", lacking > 0 ? ", " : "", shard.index + 1,
                          shard.count, seen ? " (cut short)" : "");
        } else if (lacking == MOST_NAMED) {
            buffer_add(&names, " and more");
        }
        lacking++;
    }
    if (lacking > 0) {
        say_failure("%d shard%s missing: %s", lacking, lacking == 1 ? " is" : "s are",
                    whole_text(&names));
    }
    buffer_destroy(&names);
    return lacking == 0;
}

const ShardKind *shards_read(Words paths, const ShardKind *kinds, int kind_count) {
    ShardReader reader = {kinds, .kind_count = kind_count};
    bool ok = true;
    atomic_llong *done = progress_begin("Reading", "files", paths.count, NULL);
    for (int i = 0; ok && i < paths.count; i++) {
        ok = read_file(&reader, paths.items[i]);
        *done = i + 1;
    }
    progress_end();
    ok = ok && check_all_there(&reader);
    free(reader.seen);
    return ok ? reader.kind : NULL;
}
