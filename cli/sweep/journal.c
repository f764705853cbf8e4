/* Keeps a sweep's finished results, one JSON object a line. */
#include "cli/sweep/journal.h"

#include "cli/console.h"
#include "cli/platform.h"
#include "support/buffer.h"
#include "support/files.h"
#include "support/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static ExitCode report_errno(const char *action, const char *path) {
    print_error("cannot %s %s: %s", action, path, strerror(errno ? errno : EIO));
    return EXIT_UNAVAILABLE;
}

/* The lock has a file of its own, since the journal is replaced when it is mended. */
static ExitCode lock_folder(const char *folder, Journal *journal) {
    if (tc_file_kind(folder) != FILE_KIND_FOLDER && !tc_folder_create(folder)) {
        return report_errno("create the folder", folder);
    }
    char *path = tc_format("%s/" SWEEP_LOCK, folder);
    if (!path) {
        return report_out_of_memory();
    }
    journal->lock = tc_file_open(path, "ab");
    ExitCode code = journal->lock ? EXIT_OK : report_errno("write", path);
    free(path);
    const LockOutcome outcome = journal->lock ? lock_file(journal->lock) : LOCK_TAKEN;
    if (outcome == LOCK_BUSY) {
        print_error("another sweep is using %s; wait for it, or choose another --output", folder);
        code = EXIT_UNAVAILABLE;
    } else if (outcome == LOCK_UNSUPPORTED) {
        tc_log_warning(print_warning, NULL, "%s cannot be locked; run one sweep in it at a time",
                       folder);
    }
    return code;
}

/* False for a line that is not a whole entry. */
static bool take_line(Journal *journal, const GrowingBuffer *line) {
    json_t *entry = json_loadb(line->data, line->bytes, 0, NULL);
    json_t *result = json_object_get(entry, "result");
    const char *key = text_in(entry, "key");
    const bool whole =
        key &&
        json_unpack_ex(result, NULL, JSON_VALIDATE_ONLY, "{ss ss sb si si s{}}", "backend", "hash",
                       "finite", "steps", "precision", "execution") == 0 &&
        json_object_set(journal->results, key, result) == 0;
    json_decref(entry);
    return whole;
}

static size_t read_lines(Journal *journal, FILE *stream) {
    GrowingBuffer line = {0};
    size_t damaged = 0;
    for (int letter = getc(stream); letter != EOF; letter = getc(stream)) {
        const char byte = (char)letter;
        tc_buffer_append(&line, &byte, 1);
        if (letter == '\n') {
            damaged += !take_line(journal, &line);
            line.bytes = 0;
        }
    }
    free(line.data);
    return damaged + (line.bytes > 0);
}

static bool write_line(FILE *stream, const char *key, json_t *result) {
    json_t *entry = json_pack("{ss sO}", "key", key, "result", result);
    const bool written = json_dumpf(entry, stream, JSON_COMPACT) == 0 && fputc('\n', stream) != EOF;
    json_decref(entry);
    return written;
}

static ExitCode rewrite(const Journal *journal) {
    OutputFile file;
    tricot_error error;
    const tricot_status status = tc_output_open(&file, journal->path, &error);
    if (status != TRICOT_OK) {
        return report_status(status, error.message);
    }
    const char *key;
    json_t *result;
    json_object_foreach(journal->results, key, result) {
        if (!write_line(file.stream, key, result)) {
            const ExitCode code = report_errno("write", journal->path);
            tc_output_discard(&file);
            return code;
        }
    }
    return report_status(tc_output_commit(&file, &error), error.message);
}

static ExitCode read_journal(Journal *journal) {
    FILE *stream = tc_file_open(journal->path, "rb");
    if (!stream) {
        return errno == ENOENT ? EXIT_OK : report_errno("read", journal->path);
    }
    const size_t damaged = read_lines(journal, stream);
    const ExitCode code = ferror(stream) ? report_errno("read", journal->path) : EXIT_OK;
    fclose(stream);
    if (code != EXIT_OK || damaged == 0) {
        return code;
    }
    tc_log_warning(print_warning, NULL, "%s: dropped %zu damaged line%s, whose runs are done again",
                   journal->path, damaged, damaged == 1 ? "" : "s");
    return rewrite(journal);
}

ExitCode open_journal(const char *folder, Journal *journal) {
    *journal = (Journal){.path = tc_format("%s/" SWEEP_JOURNAL, folder), .results = json_object()};
    if (!journal->path || !journal->results) {
        return report_out_of_memory();
    }
    ExitCode code = lock_folder(folder, journal);
    if (code == EXIT_OK) {
        code = read_journal(journal);
    }
    if (code == EXIT_OK) {
        journal->stream = tc_file_open(journal->path, "ab");
        code = journal->stream ? EXIT_OK : report_errno("write", journal->path);
    }
    return code;
}

void close_journal(Journal *journal) {
    if (journal->stream) {
        fclose(journal->stream);
    }
    if (journal->lock) {
        fclose(journal->lock);
    }
    json_decref(journal->results);
    free(journal->path);
}

ExitCode add_to_journal(Journal *journal, const char *key, json_t *result) {
    return write_line(journal->stream, key, result) && flush_to_disk(journal->stream)
               ? EXIT_OK
               : report_errno("write", journal->path);
}
