// What `driver.c` gives to the drivers of C++ and C. It includes nothing, since any header may clash with a global.
#pragma once

// Where a kind of node has its parts. A list's has one link, and a tree's two.
struct judge_nodes {
    void *(*make)(long long val);
    unsigned long val, links[2], link_count;
};

int judge_driver_next_is_text(void);
long long judge_driver_integer(void);
double judge_driver_real(void);
unsigned long judge_driver_count(void);
// Valid until the next call.
const char *judge_driver_text(unsigned long *length);
void *judge_driver_nodes(const struct judge_nodes *kind);

void judge_driver_put_bool(int value);
void judge_driver_put_integer(long long value);
void judge_driver_put_unsigned(unsigned long long value);
void judge_driver_put_real(double value);
void judge_driver_put_count(unsigned long count);
void judge_driver_put_text(const char *text, unsigned long length);
void judge_driver_put_nodes(const struct judge_nodes *kind, void *root);

// Says that the function cannot be called.
__attribute__((noreturn)) void judge_driver_refuse(void);
__attribute__((noreturn)) void judge_driver_finish(void);
