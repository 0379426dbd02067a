// What a C or C++ file with edits in it uses: see `language/spelling.rs`.
#ifdef __cplusplus
extern "C" {
#endif

// The number of the edit to run.
extern int judge_edit;
// Counts a loop turn or a call, and ends the run once there have been too many.
void judge_tick(void);

#ifdef __cplusplus
}
#endif
