// The host for native programs: `host PROGRAM` starts the program as a new process for each case, so that all the
// cases share one sandbox. It reads the cases from standard input, and writes each result to the file `answers`.
// `mod.rs` has the protocol.
#include <ctype.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

// A case with a longer answer is left to a sandbox of its own.
enum { LONGEST_ANSWER = 1 << 22 };
// A crash that used more memory may have overflowed the stack, which is smaller here than for a case alone.
enum { SURE_CRASH_KIB = 32 << 10 };

#ifdef __APPLE__
enum { MEMORY_UNITS_PER_KIB = 1024 };
#else
enum { MEMORY_UNITS_PER_KIB = 1 };
#endif

static void copy(FILE *from, FILE *to, long length) {
    char buffer[1 << 14];
    while (length > 0) {
        size_t count = fread(buffer, 1, length < (long)sizeof buffer ? (size_t)length : sizeof buffer, from);
        if (count == 0 || fwrite(buffer, 1, count, to) != count) {
            exit(1);
        }
        length -= (long)count;
    }
}

// Copies the next `length` bytes of standard input to a new file. A negative length means that there is no such file.
static void receive(const char *name, long length) {
    if (length < 0) {
        return;
    }
    unlink(name);
    FILE *file = fopen(name, "wb");
    if (file == NULL) {
        exit(1);
    }
    copy(stdin, file, length);
    fclose(file);
}

// Runs one case, and gives its wait status. What a program prints becomes the file `answer`.
static int run(char **command, int has_input, int is_program, struct rusage *usage) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, has_input ? "standard-input" : "/dev/null", O_RDONLY, 0);
    if (is_program) {
        posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "answer", O_WRONLY | O_CREAT | O_APPEND, 0600);
    }
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "standard-error", O_WRONLY | O_CREAT | O_TRUNC, 0600);
    pid_t child;
    int status;
    if (posix_spawn(&child, command[0], &files, NULL, command, environ) != 0 || wait4(child, &status, 0, usage) < 0) {
        exit(1);
    }
    posix_spawn_file_actions_destroy(&files);
    return status;
}

// Copies the case's standard error to the host's, where it counts against the output limit, and gives a digest of it.
// The digest leaves out digits, which differ between crashes of one kind.
static unsigned forward_errors(void) {
    FILE *errors = fopen("standard-error", "rb");
    if (errors == NULL) {
        exit(1);
    }
    unsigned digest = 0;
    unsigned char buffer[1 << 14];
    for (size_t count; (count = fread(buffer, 1, sizeof buffer, errors)) > 0;) {
        fwrite(buffer, 1, count, stderr);
        for (size_t index = 0; index < count; index++) {
            digest = isdigit(buffer[index]) ? digest : digest * 31 + buffer[index];
        }
    }
    fclose(errors);
    return digest;
}

int main(int argc, char **argv) {
    FILE *answers = fopen("answers", "wbe");
    char header[64];
    long arguments;
    long input;
    int end;
    while (argc > 1 && answers != NULL && fgets(header, sizeof header, stdin) != NULL &&
           sscanf(header, "%ld %ld%n", &arguments, &input, &end) == 2) {
        if (header[end] == ' ') {
            setenv("JUDGE_EDIT", header + end + 1, 1);
        }
        receive("arguments", arguments);
        receive("standard-input", input);
        struct rusage usage;
        struct stat answer;
        int status = run(argv + 1, input >= 0, arguments < 0, &usage);
        unsigned errors = forward_errors();
        FILE *file = status == 0 ? fopen("answer", "rb") : NULL;
        int is_clean = file != NULL && fstat(fileno(file), &answer) == 0 && answer.st_size <= LONGEST_ANSWER;
        long length = is_clean ? (long)answer.st_size : -1;
        long seconds = usage.ru_utime.tv_sec + usage.ru_stime.tv_sec;
        long microseconds = seconds * 1000000 + usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
        long memory = usage.ru_maxrss / MEMORY_UNITS_PER_KIB;
        fprintf(answers, "%ld %ld %ld", microseconds, memory, length);
        if (status != 0 && memory < SURE_CRASH_KIB) {
            fprintf(answers, " %d-%x", status, errors);
        }
        fputc('\n', answers);
        if (file != NULL) {
            copy(file, answers, length);
            fclose(file);
        }
        fflush(answers);
        unlink("answer");
    }
    return 0;
}
