// Defines what `edits.h` declares. `JUDGE_EDIT` holds two numbers: the edit to run, and the fuel, which is how many
// loop turns and calls the run may take.
#include <stdlib.h>
#include <unistd.h>

int judge_edit;
static long long fuel;

// This runs before the file's own globals are set up, since they may have edits too.
__attribute__((constructor(101))) static void choose(void) {
    char *setting = getenv("JUDGE_EDIT");
    if (setting != NULL) {
        judge_edit = (int)strtol(setting, &setting, 10);
        fuel = strtoll(setting, NULL, 10);
    }
}

void judge_tick(void) {
    if (--fuel < 0) {
        _exit(1);
    }
}
