// What `driver.c` gives to the drivers of C++ and C. It includes nothing, since any header may clash with one of the
// user's globals.
#pragma once

// How to make one kind of node, and the offsets of its value and its links. A list has one link, and a tree two.
struct judge_nodes {
    void *(*make)(long long val);
    unsigned long val, links[2], link_count;
};

// These functions read the arguments. A token of another type ends the run through `judge_driver_refuse`.
int judge_driver_next_is_text(void);
long long judge_driver_integer(void);
double judge_driver_real(void);
unsigned long judge_driver_count(void);
// The text is valid until the next call.
const char *judge_driver_text(unsigned long *length);
void *judge_driver_nodes(const struct judge_nodes *kind);

// These functions write the answer. An array is its count, followed by that many values.
void judge_driver_put_bool(int value);
void judge_driver_put_integer(long long value);
void judge_driver_put_unsigned(unsigned long long value);
void judge_driver_put_real(double value);
void judge_driver_put_count(unsigned long count);
void judge_driver_put_text(const char *text, unsigned long length);
void judge_driver_put_nodes(const struct judge_nodes *kind, void *root);

// Answers `!`, which says that the function cannot be called with these arguments, and exits.
__attribute__((noreturn)) void judge_driver_refuse(void);
// Closes the answer, and exits.
__attribute__((noreturn)) void judge_driver_finish(void);
