/* The files behind a recording, and the renames that make it durable. */
#include "io/trace/checkpoint.h"

#include "support/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define COPY_BYTES ((size_t)1 << 20)

static bool healthy(const WorkingFile *file) {
    return file->store.status == TRICOT_OK;
}

static void fail_with_errno(WorkingFile *file) {
    tc_store_fail(&file->store, TRICOT_ERROR_OUTPUT, "cannot write the trace: %s", strerror(errno));
}

static bool is_at(const struct stat *identity, const char *path) {
    struct stat other;
    return path && stat(path, &other) == 0 && other.st_dev == identity->st_dev &&
           other.st_ino == identity->st_ino;
}

static void choose_paths(WorkingFile *file, const char *path, const char *source) {
    struct stat existing;
    bool exists = stat(path, &existing) == 0;
    if (exists && !S_ISREG(existing.st_mode)) {
        tc_store_fail(&file->store, TRICOT_ERROR_OUTPUT,
                      "cannot write the trace: it is not a regular file");
    } else if (exists && access(path, W_OK) != 0) {
        fail_with_errno(file);
    }
    file->permissions = exists ? (int)(existing.st_mode & 0777) : -1;
    /* An existing trace must survive a failed run, unless this run resumes it: then each checkpoint
     * has all its frames, and may replace it. */
    bool must_outlast = exists && !is_at(&existing, source);
    file->path = tc_file_resolve(path);
    if (file->path) {
        file->working_path = tc_format("%s.working", file->path);
        file->checkpoint_path = tc_format("%s%s", file->path, must_outlast ? ".unfinished" : "");
    }
    if (!file->working_path || !file->checkpoint_path) {
        tc_store_fail(&file->store, TRICOT_ERROR_MEMORY, "out of memory");
    }
}

/* Takes an exclusive lock to prove that no other run has the file, then downgrades it to a shared
 * one. The lock is still held just after the rename, when an exclusive one would block HDF5's
 * readers. On a file system without locks this succeeds. */
static bool lock(int descriptor) {
    bool held =
        flock(descriptor, LOCK_EX | LOCK_NB) == 0 && flock(descriptor, LOCK_SH | LOCK_NB) == 0;
    return held || errno != EWOULDBLOCK;
}

/* The working file has a fixed name, so that a run reuses the one that a killed run left. Only a
 * live run holds its lock, so the file is truncated only after the lock is taken. */
static void claim(WorkingFile *file, const char *source) {
    int descriptor = open(file->working_path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    struct stat identity;
    if (descriptor < 0 || fstat(descriptor, &identity) != 0) {
        fail_with_errno(file);
    } else if (!lock(descriptor) || !is_at(&identity, file->working_path)) {
        tc_store_fail(&file->store, TRICOT_ERROR_OUTPUT, "another run is writing this trace");
    } else if (is_at(&identity, source)) {
        tc_store_fail(&file->store, TRICOT_ERROR_ARGUMENT,
                      "%s is a working file: resume from the checkpoint beside it", source);
    } else {
        file->locked = true;
        file->store.descriptor = descriptor;
        if (ftruncate(descriptor, 0) != 0) {
            fail_with_errno(file);
        }
        if (file->permissions >= 0) {
            /* Some file systems have no permissions, and that is no reason to stop. */
            (void)fchmod(descriptor, (mode_t)file->permissions);
        }
    }
    if (descriptor >= 0 && !file->locked) {
        close(descriptor);
    }
}

static void release(WorkingFile *file) {
    close(file->store.descriptor);
    file->locked = false;
}

static bool write_all(int descriptor, const char *bytes, ssize_t count) {
    while (count > 0) {
        ssize_t written = write(descriptor, bytes, (size_t)count);
        if (written < 0) {
            return false;
        }
        bytes += written;
        count -= written;
    }
    return true;
}

static void copy_from(WorkingFile *file, const char *source) {
    char *block = tc_store_allocate(&file->store, COPY_BYTES, 1);
    if (!block) {
        return;
    }
    int input = open(source, O_RDONLY | O_CLOEXEC);
    ssize_t count = -1;
    if (input >= 0) {
        do {
            count = read(input, block, COPY_BYTES);
        } while (count > 0 && write_all(file->store.descriptor, block, count));
    }
    if (count != 0) {
        fail_with_errno(file);
    }
    if (input >= 0) {
        close(input);
    }
    free(block);
}

static void start(WorkingFile *file, const char *source) {
    if (healthy(file)) {
        claim(file, source);
    }
    if (source) {
        copy_from(file, source);
    }
    /* HDF5 writes the file's first block as it opens it, and must not fail there. */
    int cause = healthy(file) ? posix_fallocate(file->store.descriptor, 0, 4096) : 0;
    if (cause != 0) {
        errno = cause;
        fail_with_errno(file);
    }
    tc_store_open(&file->store, file->working_path, source ? STORE_EXTEND : STORE_CREATE);
}

/* The bytes reach the disk before the name does, so after a power cut the name leads either to the
 * old file or to the new one. */
static bool publish(WorkingFile *file, const char *path) {
    if (!file->store.file) {
        return false;
    }
    tc_store_close(&file->store);
    if (file->store.damaged) {
        return false;
    }
    if (fsync(file->store.descriptor) != 0 || rename(file->working_path, path) != 0) {
        fail_with_errno(file);
        return false;
    }
    release(file);
    return true;
}

void tc_working_file_open(WorkingFile *file, const char *path, const char *source) {
    *file = (WorkingFile){.store.label = path};
    choose_paths(file, path, source);
    start(file, source);
}

bool tc_working_file_checkpoint(WorkingFile *file) {
    if (!publish(file, file->checkpoint_path)) {
        return false;
    }
    file->checkpointed = true;
    start(file, file->checkpoint_path);
    return true;
}

void tc_working_file_close(WorkingFile *file) {
    if (healthy(file) && publish(file, file->path) && file->checkpointed &&
        strcmp(file->checkpoint_path, file->path) != 0) {
        unlink(file->checkpoint_path);
    }
    tc_store_close(&file->store);
    if (file->locked) {
        unlink(file->working_path);
        release(file);
    }
    free(file->path);
    free(file->working_path);
    free(file->checkpoint_path);
}
