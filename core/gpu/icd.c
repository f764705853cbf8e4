/* Reads the ICD manifests where the loaders look for them, and tries the vendors' known
 * libraries. */
#include "core/gpu/icd.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* NULL if it is unset or empty. */
static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

const char *tc_icd_choice(IcdApi api) {
    static const char *const choices[][5] = {
        [ICD_OPENCL] = {"OCL_ICD_VENDORS", "OPENCL_VENDOR_PATH", "OCL_ICD_FILENAMES"},
        [ICD_VULKAN] = {"VK_DRIVER_FILES", "VK_ICD_FILENAMES", "VK_LOADER_DRIVERS_SELECT",
                        "VK_LOADER_DRIVERS_DISABLE"}};
    const char *const *name = choices[api];
    while (*name && !variable(*name)) {
        name++;
    }
    return *name;
}

#ifdef _WIN32

void tc_visit_icds(IcdApi api, IcdVisitor visit, void *user) {
    (void)api, (void)visit, (void)user;
}

UnlistedIcds tc_unlisted_icds(IcdApi api) {
    (void)api;
    return (UnlistedIcds){0};
}

#else
#include <dirent.h>
#include <errno.h>
#include <unistd.h>

enum {
    MAX_TEXT = 4096,
    MAX_LOADED = 64,
    FAMILY_SIZE = 4
};

/* The libraries of a family drive the same devices, so the first that loads stands for all. The
 * dynamic linker expands $LIB. libGLX_nvidia needs X11's libraries, and libEGL_nvidia does not. */
static const char *const families[][MAX_UNLISTED][FAMILY_SIZE] = {
    [ICD_OPENCL] = {{"libnvidia-opencl.so.1"},
                    {"libamdocl64.so", "libamdocl64.so.2", "/opt/rocm/lib/libamdocl64.so"},
                    {"libigdrcl.so", "/usr/$LIB/intel-opencl/libigdrcl.so",
                     "/usr/local/lib/intel-opencl/libigdrcl.so"},
                    {"libintelocl.so"},
                    {"libRusticlOpenCL.so.1"},
                    {"libpocl.so.2"}},
    [ICD_VULKAN] = {{"libGLX_nvidia.so.0", "libEGL_nvidia.so.0"},
                    {"libvulkan_radeon.so"},
                    {"amdvlk64.so"},
                    {"libvulkan_intel.so"},
                    {"libvulkan_nouveau.so"},
                    {"libvulkan_lvp.so"}}};

typedef struct {
    IcdApi api;
    IcdVisitor visit; /* or NULL */
    void *user;
    void *loaded[MAX_LOADED];
    uint32_t loaded_count;
    bool listed[MAX_UNLISTED]; /* a manifest names one of this family */
    bool served[MAX_UNLISTED]; /* and it loads */
    UnlistedIcds unlisted;
} Search;

static const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool ends_with(const char *text, const char *end) {
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

/* Whatever their folders and versions. */
static bool same_library(const char *a, const char *b) {
    const size_t length = strcspn(file_name(a), ".");
    return strncmp(file_name(a), file_name(b), length + 1) == 0;
}

static void tell(const Search *search, const char *source, void *library, const char *problem) {
    if (search->visit) {
        search->visit(search->user, &(Icd){source, library, library ? NULL : problem});
    }
}

/* Notes a library that has loaded. False if it has before, under any name. */
static bool is_new(Search *search, void *library) {
    for (uint32_t i = 0; i < search->loaded_count; i++) {
        if (search->loaded[i] == library) {
            return false;
        }
    }
    if (search->loaded_count < MAX_LOADED) {
        search->loaded[search->loaded_count++] = library;
    }
    return true;
}

/* ---- Listed drivers ---- */

static void note_family(Search *search, const char *name, bool loads) {
    for (uint32_t family = 0; family < MAX_UNLISTED; family++) {
        for (const char *const *known = families[search->api][family]; *known; known++) {
            if (same_library(*known, name)) {
                search->listed[family] = true;
                search->served[family] = search->served[family] || loads;
            }
        }
    }
}

/* A machine with 32-bit drivers lists those in the same folders. */
static void load_listed(Search *search, const char *source, const char *name) {
    LoadFailure failure = {0};
    void *library = tc_try_library(name, &failure);
    note_family(search, name, library != NULL);
    if (library ? is_new(search, library) : !strstr(failure.text, "ELFCLASS")) {
        tell(search, source, library, failure.text);
    }
}

/* Leaves in `text` the value of "library_path" from a Vulkan manifest's JSON. It is empty if there
 * is none. */
static char *extract_library_path(char *text) {
    static const char key[] = "\"library_path\"";
    char *from = strstr(text, key);
    char *to = text;
    from = from ? strchr(from + strlen(key), '"') : NULL;
    while (from && *++from && *from != '"') {
        from += from[0] == '\\' && from[1];
        *to++ = *from;
    }
    *to = '\0';
    return text;
}

static char *extract_first_line(char *text) {
    text[strcspn(text, "\r\n")] = '\0';
    return text;
}

static void read_manifest(Search *search, const char *path) {
    char text[MAX_TEXT];
    FILE *file = fopen(path, "r");
    if (!file) {
        tell(search, path, NULL, strerror(errno));
        return;
    }
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    const bool vulkan = search->api == ICD_VULKAN;
    const char *name = vulkan ? extract_library_path(text) : extract_first_line(text);
    const bool beside = vulkan && name[0] != '/' && strchr(name, '/');
    char library[2 * MAX_TEXT];
    if (name[0] && snprintf(library, sizeof library, "%.*s%s",
                            beside ? (int)(file_name(path) - path) : 0, path, name) > 0) {
        load_listed(search, path, library);
    } else {
        tell(search, path, NULL, "it names no library");
    }
}

/* A place is a folder of manifests, one manifest or, for OpenCL, a library. */
static void search_place(Search *search, const char *place) {
    const char *extension = search->api == ICD_VULKAN ? ".json" : ".icd";
    struct dirent **entries = NULL;
    const int count = scandir(place, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        char path[MAX_TEXT];
        if (ends_with(entries[i]->d_name, extension) &&
            snprintf(path, sizeof path, "%s/%s", place, entries[i]->d_name) < MAX_TEXT) {
            read_manifest(search, path);
        }
        free(entries[i]);
    }
    free((void *)entries);
    if (count < 0 && ends_with(place, extension) && access(place, F_OK) == 0) {
        read_manifest(search, place);
    } else if (count < 0 && search->api == ICD_OPENCL && strstr(file_name(place), ".so")) {
        load_listed(search, place, place);
    }
}

/* Searches each place of a list with colons, with `suffix` after it. NULL is an empty list. */
static void search_list(Search *search, const char *list, const char *suffix) {
    while (list && *list) {
        const size_t length = strcspn(list, ":");
        char place[MAX_TEXT];
        if (length > 0 &&
            snprintf(place, sizeof place, "%.*s%s", (int)length, list, suffix) < MAX_TEXT) {
            search_place(search, place);
        }
        list += length + (list[length] == ':');
    }
}

static const char *variable_or(const char *name, const char *otherwise) {
    const char *value = variable(name);
    return value ? value : otherwise;
}

/* ocl-icd takes a bare "vendor.icd" from the folder of vendors. */
static void search_opencl(Search *search) {
    const char *vendors = variable_or("OPENCL_VENDOR_PATH", "/etc/OpenCL/vendors");
    const char *chosen = variable_or("OCL_ICD_VENDORS", vendors);
    char path[MAX_TEXT];
    const bool bare = !strchr(chosen, '/') && ends_with(chosen, ".icd") &&
                      snprintf(path, sizeof path, "%s/%s", vendors, chosen) < MAX_TEXT &&
                      access(path, F_OK) == 0;
    search_list(search, variable("OCL_ICD_FILENAMES"), "");
    search_place(search, bare ? path : chosen);
}

static void search_home(Search *search, const char *name, const char *from_home) {
    const char *folder = variable(name);
    search_list(search, folder ? folder : variable("HOME"), folder ? "/vulkan/icd.d" : from_home);
}

/* A driver that the loader's filters may exclude must not be loaded, so with those none is. */
static void search_vulkan(Search *search) {
    const char *chosen = variable_or("VK_DRIVER_FILES", variable("VK_ICD_FILENAMES"));
    if (variable("VK_LOADER_DRIVERS_SELECT") || variable("VK_LOADER_DRIVERS_DISABLE")) {
        return;
    }
    if (chosen) {
        search_list(search, chosen, "");
        return;
    }
    search_list(search, variable("VK_ADD_DRIVER_FILES"), "");
    search_home(search, "XDG_CONFIG_HOME", "/.config/vulkan/icd.d");
    search_list(search, variable_or("XDG_CONFIG_DIRS", "/etc/xdg"), "/vulkan/icd.d");
    search_list(search, "/etc", "/vulkan/icd.d");
    search_home(search, "XDG_DATA_HOME", "/.local/share/vulkan/icd.d");
    search_list(search, variable_or("XDG_DATA_DIRS", "/usr/local/share:/usr/share"),
                "/vulkan/icd.d");
}

/* ---- Unlisted drivers ---- */

/* Where none of the family loads, the last that is installed says why, unless a manifest has. */
static void search_family(Search *search, uint32_t family) {
    const char *broken = NULL;
    LoadFailure why = {0};
    for (const char *const *name = families[search->api][family]; *name; name++) {
        LoadFailure failure = {0};
        void *library = tc_try_library(*name, &failure);
        if (library) {
            if (is_new(search, library)) {
                UnlistedIcds *unlisted = &search->unlisted;
                unlisted->names[unlisted->count] = *name;
                unlisted->libraries[unlisted->count++] = library;
                tell(search, *name, library, NULL);
            }
            return;
        }
        if (!failure.absent) {
            broken = *name;
            why = failure;
        }
    }
    if (broken && !search->listed[family]) {
        tell(search, broken, NULL, why.text);
    }
}

static void search_all(Search *search) {
    (search->api == ICD_VULKAN ? search_vulkan : search_opencl)(search);
    for (uint32_t family = 0; family < MAX_UNLISTED && !tc_icd_choice(search->api); family++) {
        if (!search->served[family]) {
            search_family(search, family);
        }
    }
}

void tc_visit_icds(IcdApi api, IcdVisitor visit, void *user) {
    search_all(&(Search){.api = api, .visit = visit, .user = user});
}

UnlistedIcds tc_unlisted_icds(IcdApi api) {
    Search search = {.api = api};
    if (!tc_icd_choice(api)) {
        search_all(&search);
    }
    return search.unlisted;
}

#endif
