/* File operations that take UTF-8 paths, on Windows and on POSIX systems. */
#include "support/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <direct.h>
#include <io.h>
#include <windows.h>

#include "support/wide.h"

FileKind tc_file_kind(const char *path) {
    if (_stricmp(path, "nul") == 0 || _stricmp(path, "con") == 0) {
        return FILE_KIND_DEVICE;
    }
    wchar_t wide[MAX_WIDE];
    const DWORD attributes = GetFileAttributesW(widen(path, wide));
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return FILE_KIND_ABSENT;
    }
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_KIND_FOLDER : FILE_KIND_REGULAR;
}

FILE *tc_file_open(const char *path, const char *mode) {
    wchar_t wide_path[MAX_WIDE];
    wchar_t wide_mode[MAX_WIDE];
    return _wfopen(widen(path, wide_path), widen(mode, wide_mode));
}

FILE *tc_file_create(const char *path) {
    wchar_t wide[MAX_WIDE];
    const int descriptor =
        _wopen(widen(path, wide), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return descriptor < 0 ? NULL : _fdopen(descriptor, "wb");
}

bool tc_file_replace(const char *from, const char *to) {
    wchar_t wide_from[MAX_WIDE];
    wchar_t wide_to[MAX_WIDE];
    if (MoveFileExW(widen(from, wide_from), widen(to, wide_to), MOVEFILE_REPLACE_EXISTING)) {
        return true;
    }
    errno = EACCES;
    return false;
}

void tc_file_remove(const char *path) {
    wchar_t wide[MAX_WIDE];
    _wremove(widen(path, wide));
}

bool tc_folder_create(const char *path) {
    wchar_t wide[MAX_WIDE];
    return _wmkdir(widen(path, wide)) == 0;
}

bool tc_file_same(const char *a, const char *b) {
    wchar_t wide[MAX_WIDE];
    wchar_t full_a[MAX_WIDE];
    wchar_t full_b[MAX_WIDE];
    return _wfullpath(full_a, widen(a, wide), MAX_WIDE) &&
           _wfullpath(full_b, widen(b, wide), MAX_WIDE) && _wcsicmp(full_a, full_b) == 0;
}

char *tc_file_resolve(const char *path) {
    return tc_format("%s", path);
}

static bool is_separator(char letter) {
    return letter == '/' || letter == '\\';
}

static bool same_but_for_case(const char *a, const char *b) {
    return _stricmp(a, b) == 0;
}

#else
#include <libgen.h>
#include <limits.h>
#include <strings.h>
#include <unistd.h>

enum {
    MAX_LINKS = 40 /* as Linux follows */
};

FileKind tc_file_kind(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return FILE_KIND_ABSENT;
    }
    if (S_ISDIR(status.st_mode)) {
        return FILE_KIND_FOLDER;
    }
    return S_ISREG(status.st_mode) ? FILE_KIND_REGULAR : FILE_KIND_DEVICE;
}

FILE *tc_file_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

FILE *tc_file_create(const char *path) {
    return fopen(path, "wbx");
}

bool tc_file_replace(const char *from, const char *to) {
    struct stat status;
    if (stat(to, &status) == 0) {
        chmod(from, status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
    return rename(from, to) == 0;
}

void tc_file_remove(const char *path) {
    remove(path);
}

bool tc_folder_create(const char *path) {
    return mkdir(path, 0777) == 0;
}

static bool same_inode(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/* Follows symbolic links, also to a file that does not exist, which realpath refuses. */
static void follow_links(const char *path, char followed[PATH_MAX]) {
    snprintf(followed, PATH_MAX, "%s", path);
    for (int i = 0; i < MAX_LINKS; i++) {
        char target[PATH_MAX];
        const ssize_t length = readlink(followed, target, sizeof target);
        if (length <= 0) {
            return;
        }
        const size_t folder = *target == '/' ? 0 : (size_t)(tc_file_name(followed) - followed);
        snprintf(followed + folder, PATH_MAX - folder, "%.*s", (int)length, target);
    }
}

/* Files that are yet to come are the same if they have one name in one folder. */
bool tc_file_same(const char *a, const char *b) {
    if (same_inode(a, b)) {
        return true;
    }
    char first[PATH_MAX];
    char second[PATH_MAX];
    follow_links(a, first);
    follow_links(b, second);
    return strcmp(basename(first), basename(second)) == 0 &&
           same_inode(dirname(first), dirname(second));
}

char *tc_file_resolve(const char *path) {
    char *resolved = realpath(path, NULL);
    return resolved ? resolved : tc_format("%s", path);
}

static bool is_separator(char letter) {
    return letter == '/';
}

static bool same_but_for_case(const char *a, const char *b) {
    return strcasecmp(a, b) == 0;
}

#endif

const char *tc_file_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1])) {
        name--;
    }
    return name;
}

bool tc_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && same_but_for_case(dot + 1, extension);
}

char *tc_file_beside(const char *document, const char *file) {
    const bool absolute = file[0] == '/' || file[0] == '\\' || (file[0] && file[1] == ':');
    const int folder_length = absolute ? 0 : (int)(tc_file_name(document) - document);
    char *path = tc_format("%.*s%s", folder_length, document, file);
    if (path && tc_file_kind(path) == FILE_KIND_ABSENT) {
        for (char *slash = strchr(path + folder_length, '\\'); slash; slash = strchr(slash, '\\')) {
            *slash = '/';
        }
    }
    return path;
}

char *tc_format_list(const char *format, va_list values) {
    va_list own;
    va_copy(own, values);
    const int length = vsnprintf(NULL, 0, format, own);
    va_end(own);
    char *text = length < 0 ? NULL : malloc((size_t)length + 1);
    if (text) {
        va_copy(own, values);
        vsnprintf(text, (size_t)length + 1, format, own);
        va_end(own);
    }
    return text;
}

char *tc_format(const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = tc_format_list(format, values);
    va_end(values);
    return text;
}

bool tc_file_starts_with(const char *path, const char *magic) {
    FILE *file = tc_file_kind(path) == FILE_KIND_REGULAR ? tc_file_open(path, "rb") : NULL;
    if (!file) {
        return false;
    }
    while (*magic && fgetc(file) == (unsigned char)*magic) {
        magic++;
    }
    fclose(file);
    return *magic == '\0';
}
