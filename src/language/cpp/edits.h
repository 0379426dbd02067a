// What a C or C++ file with edits in it calls. `language/spelling.rs` describes them.
#ifdef __cplusplus
extern "C" {
#endif

extern int judge_edit;
void judge_tick(void);

#ifdef __cplusplus
}
#endif
