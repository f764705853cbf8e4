/* Child processes on Windows and on POSIX systems. */
#include "cli/system/process.h"

#include "cli/platform.h"

#include <errno.h>
#include <stdlib.h>

#ifdef _WIN32
#include "support/buffer.h"
#include "support/wide.h"

/* As CommandLineToArgvW reads it: backslashes are doubled only before a quote. */
static void append_quoted(GrowingBuffer *line, const char *word) {
    tc_buffer_append_text(line, line->bytes > 0 ? " \"" : "\"");
    for (size_t backslashes = 0;; word++) {
        for (size_t i = 0; (*word == '"' || !*word) && i < backslashes + (*word == '"'); i++) {
            tc_buffer_append_text(line, "\\");
        }
        tc_buffer_append(line, *word ? word : "\"", 1);
        if (!*word) {
            return;
        }
        backslashes = *word == '\\' ? backslashes + 1 : 0;
    }
}

static HANDLE create_inherited(const char *path) {
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    wchar_t wide[MAX_WIDE];
    return CreateFileW(widen(path, wide), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                       &inherited, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
}

/* The job's one handle closes when this process ends, however it does, and that ends the child. */
static void end_with_parent(HANDLE child) {
    static HANDLE job;
    if (!job) {
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                           JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
        job = CreateJobObjectW(NULL, NULL);
        SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    }
    AssignProcessToJobObject(job, child);
}

bool start_process(const char *const *words, const char *output, const char *messages,
                   Process *process) {
    GrowingBuffer line = {0};
    for (; *words; words++) {
        append_quoted(&line, *words);
    }
    wchar_t wide[MAX_WIDE];
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdOutput = create_inherited(output),
                            .hStdError = create_inherited(messages)};
    PROCESS_INFORMATION child = {0};
    /* The child inherits this, so that a crash opens no dialogue. */
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    const bool started = !line.failed && startup.hStdOutput != INVALID_HANDLE_VALUE &&
                         startup.hStdError != INVALID_HANDLE_VALUE &&
                         CreateProcessW(NULL, widen(line.data, wide), NULL, NULL, TRUE, 0, NULL,
                                        NULL, &startup, &child);
    CloseHandle(startup.hStdOutput);
    CloseHandle(startup.hStdError);
    if (started) {
        end_with_parent(child.hProcess);
        CloseHandle(child.hThread);
    }
    free(line.data);
    *process = (Process){.handle = (intptr_t)child.hProcess};
    errno = started ? 0 : ENOEXEC;
    return started;
}

bool has_ended(Process *process) {
    HANDLE handle = (HANDLE)process->handle;
    DWORD code = 0;
    if (!process->ended && WaitForSingleObject(handle, 0) == WAIT_OBJECT_0) {
        GetExitCodeProcess(handle, &code);
        CloseHandle(handle);
        *process = (Process){.ended = true, .crashed = code > UINT8_MAX, .code = code};
    }
    return process->ended;
}

static void terminate(const Process *process) {
    TerminateProcess((HANDLE)process->handle, UINT32_MAX);
}

static double processor_seconds(void) {
    FILETIME times[4] = {{0}}; /* of creation and exit, in the kernel and outside it; in 100 ns */
    GetProcessTimes(GetCurrentProcess(), &times[0], &times[1], &times[2], &times[3]);
    return 1e-7 * (0x1p32 * ((double)times[2].dwHighDateTime + times[3].dwHighDateTime) +
                   times[2].dwLowDateTime + times[3].dwLowDateTime);
}

static DWORD WINAPI end_when_spent(void *seconds) {
    while (processor_seconds() < (double)(uintptr_t)seconds) {
        pause_for(0.1);
    }
    return TerminateProcess(GetCurrentProcess(), UINT32_MAX);
}

static LONG WINAPI end_quietly(EXCEPTION_POINTERS *exception) {
    (void)exception;
    return EXCEPTION_EXECUTE_HANDLER;
}

/* The child watches its own time, so that it ends even if its parent is killed. It needs the
 * filter under Wine, which starts a debugger whatever the error mode. */
static void confine(unsigned seconds) {
    SetUnhandledExceptionFilter(end_quietly);
    CloseHandle(CreateThread(NULL, 0, end_when_spent, (void *)(uintptr_t)seconds, 0, NULL));
}

bool survives(const Trial *trial, const char *argument) {
    char *program = executable_path();
    const char *const words[] = {program, trial->word, argument, NULL};
    Process child;
    const bool started = program && start_process(words, "NUL", "NUL", &child);
    free(program);
    while (started && !has_ended(&child)) {
        pause_for(0.005);
    }
    return !started || child.code == 0;
}

bool set_variable(const char *name, const char *value) {
    wchar_t wide_name[MAX_WIDE];
    wchar_t wide_value[MAX_WIDE];
    return _wputenv_s(widen(name, wide_name), widen(value, wide_value)) == 0;
}

#else
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

bool start_process(const char *const *words, const char *output, const char *messages,
                   Process *process) {
    const int replacing = O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC;
    const int files[] = {open(output, replacing, 0666), open(messages, replacing, 0666)};
    const bool ready = files[0] >= 0 && files[1] >= 0 && access(words[0], X_OK) == 0;
    const pid_t child = ready ? fork() : -1;
    if (child == 0) {
#ifdef __linux__
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
        dup2(files[0], STDOUT_FILENO);
        dup2(files[1], STDERR_FILENO);
        execv(words[0], (char *const *)words);
        _exit(127);
    }
    const int failure = errno;
    for (size_t i = 0; i < 2; i++) {
        if (files[i] >= 0) {
            close(files[i]);
        }
    }
    *process = (Process){.handle = child};
    errno = failure;
    return child > 0;
}

bool has_ended(Process *process) {
    int status = 0;
    if (!process->ended && waitpid((pid_t)process->handle, &status, WNOHANG) != 0) {
        const bool crashed = WIFSIGNALED(status);
        *process = (Process){.ended = true,
                             .crashed = crashed,
                             .code = (uint32_t)(crashed ? WTERMSIG(status) : WEXITSTATUS(status))};
    }
    return process->ended;
}

static void terminate(const Process *process) {
    kill((pid_t)process->handle, SIGKILL);
}

static void confine(unsigned seconds) {
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds});
}

bool survives(const Trial *trial, const char *argument) {
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
        undergo(trial, argument);
        _exit(0);
    }
    int status = 0;
    return child < 0 || waitpid(child, &status, 0) < 0 || status == 0;
}

bool set_variable(const char *name, const char *value) {
    return setenv(name, value, 1) == 0;
}

#endif

void kill_process(Process *process) {
    if (!has_ended(process)) {
        terminate(process);
    }
    for (int tries = 0; tries < 500 && !has_ended(process); tries++) {
        pause_for(0.01);
    }
}

void undergo(const Trial *trial, const char *argument) {
    confine(trial->seconds);
    trial->call(argument);
}
