/* Limits the child process, loads Assimp into it, and has that read the file. */
#include "io/import/assimp/child.h"

#include "io/import/assimp/convert.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

/* What the child may use: a fixed amount, and more for a larger file. */
enum {
    BASE_SECONDS = 20,
    SECONDS_PER_MEBIBYTE = 4,
    BASE_MEBIBYTES = 2048,
    BYTES_PER_BYTE = 100
};

typedef void (*AnyFunction)(void);

static void limit(int resource, rlim_t most) {
    const struct rlimit both = {most, most};
    setrlimit(resource, &both); /* a failure leaves a limit that is lower already */
}

/* The child begins with all of its parent's address space, so its allowance comes on top. */
static void limit_memory(size_t file_size) {
    char pages[64] = "";
    FILE *sizes = fopen("/proc/self/statm", "r");
    if (sizes && fgets(pages, sizeof pages, sizes)) {
        limit(RLIMIT_AS, strtoull(pages, NULL, 10) * (rlim_t)sysconf(_SC_PAGESIZE) +
                             ((rlim_t)BASE_MEBIBYTES << 20) + (rlim_t)BYTES_PER_BYTE * file_size);
    }
    if (sizes) {
        fclose(sizes);
    }
}

/* A crash must not reach the program's own handlers, its terminal or a core file. */
static void isolate(size_t file_size) {
    static const int endings[] = {SIGSEGV, SIGBUS, SIGFPE,  SIGILL,
                                  SIGABRT, SIGINT, SIGTERM, SIGALRM};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        signal(endings[i], SIG_DFL);
    }
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    limit(RLIMIT_CORE, 0);
    const rlim_t seconds = BASE_SECONDS + SECONDS_PER_MEBIBYTE * (rlim_t)(file_size >> 20);
    limit(RLIMIT_CPU, seconds);
    alarm((unsigned)(10 * seconds)); /* in case it blocks */
    limit_memory(file_size);
}

static AnyFunction function_of(void *library, const char *name) {
    void *address = library ? dlsym(library, name) : NULL;
    if (!address) {
        tc_reply_failure(
            TRICOT_ERROR_UNAVAILABLE,
            "this format needs Assimp (Debian: libassimp%d), which cannot be loaded: %s",
            ASSIMP_MAJOR, dlerror());
    }
    AnyFunction function;
    memcpy(&function, (const void *)&address, sizeof function);
    return function;
}

/* Assimp changes its structs between minor versions, under one SONAME. */
static void *load_assimp(void) {
    void *library = dlopen(ASSIMP_LIBRARY, RTLD_NOW);
    const unsigned minor = ((unsigned (*)(void))function_of(library, "aiGetVersionMinor"))();
    if (minor != ASSIMP_MINOR) {
        tc_reply_failure(TRICOT_ERROR_UNAVAILABLE,
                         "this build needs Assimp %d.%d, but the machine has %d.%u", ASSIMP_MAJOR,
                         ASSIMP_MINOR, ASSIMP_MAJOR, minor);
    }
    return library;
}

static const struct aiScene *read_scene(const char *path) {
    typedef const struct aiScene *(*ImportFile)(const char *, unsigned);
    void *library = load_assimp();
    const struct aiScene *scene = ((ImportFile)function_of(library, "aiImportFile"))(
        path, aiProcess_ValidateDataStructure | aiProcess_Triangulate);
    if (!scene || !scene->mRootNode) {
        tc_reply_failure(
            TRICOT_ERROR_FORMAT,
            "the file is damaged, or is not what its name says; Assimp reports: %.200s",
            ((const char *(*)(void))function_of(library, "aiGetErrorString"))());
    }
    return scene;
}

/* An FBX file says how many centimetres its unit is. */
static void scale_to_metres(const struct aiScene *scene) {
    const struct aiMetadata *notes = scene->mMetaData;
    for (unsigned i = 0; notes && i < notes->mNumProperties; i++) {
        const struct aiMetadataEntry *entry = &notes->mValues[i];
        if (strcmp(notes->mKeys[i].data, "UnitScaleFactor") != 0 ||
            (entry->mType != AI_FLOAT && entry->mType != AI_DOUBLE)) {
            continue;
        }
        const double unit =
            entry->mType == AI_FLOAT ? *(const float *)entry->mData : *(const double *)entry->mData;
        ai_real matrix[16];
        memcpy(matrix, &scene->mRootNode->mTransformation, sizeof matrix);
        for (int j = 0; j < 12; j++) {
            matrix[j] = (ai_real)(matrix[j] * unit / 100);
        }
        memcpy(&scene->mRootNode->mTransformation, matrix, sizeof matrix);
    }
}

void tc_import_in_child(const ImportJob *job, int descriptor) {
    tc_reply_to(fcntl(descriptor, F_DUPFD, STDERR_FILENO + 1));
    isolate(job->size);
    const char *fault = job->find_fault ? job->find_fault(job->bytes, job->size) : NULL;
    if (fault) {
        tc_reply_failure(TRICOT_ERROR_FORMAT, "the file is damaged: %s", fault);
    }
    Import import = {.scene = read_scene(job->path)};
    scale_to_metres(import.scene);
    tc_list_nodes(&import);
    json_t *model = tc_convert_meshes(&import, job->part);
    tc_reply_set(model, "joints", tc_convert_joints(&import));
    tc_reply_set(model, "clips", tc_convert_clips(&import));
    tc_reply(model);
}
