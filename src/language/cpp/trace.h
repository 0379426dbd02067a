// What a probed C or C++ file calls. It includes nothing, since any header may clash with one of the user's globals.
#ifdef __cplusplus
extern "C" {
#endif

typedef long judge_depth;

int judge_at(int site, int line, int depth, int inner);
judge_depth judge_enter(int function);
void judge_leave(const judge_depth *outer);

// A value is put together from these, and then recorded.
void judge_put(const char *text);
void judge_put_number(long long number, int is_character);
void judge_record(const char *id);
long judge_most_items(int is_flat);
void judge_scalar(const char *id, long long number);

// `kind` is that of its cells. With a `row` of no bytes, it has one dimension.
void judge_array(const char *id, const void *first, int kind, unsigned long cell, unsigned long row, unsigned long all);

#ifdef __cplusplus
}
#endif

#define JUDGE_KIND(cell) \
    _Generic((cell), char: 'c', _Bool: 'i', signed char: 'i', short: 'i', int: 'i', long: 'i', long long: 'i', default: 0)
