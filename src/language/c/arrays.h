// Reads and writes the values of a C function, whose arrays are bare pointers.
#pragma once

#include "driver.h"

struct judge_type {
    // What is innermost: `i` for integers, `d`, `b`, `c` for characters, `s` for strings, or `n` for nodes.
    char kind;
    // Of that, in bytes.
    unsigned long size;
    int arrays;
    const struct judge_nodes *nodes;
};

// The lengths of an array and of those inside it.
struct judge_shape {
    unsigned long length;
    struct judge_shape *rows;
};

void judge_c_read(void *to, struct judge_type type, struct judge_shape *shape);
void judge_c_write(const void *from, struct judge_type type, struct judge_shape shape);
void *judge_c_zeroed(unsigned long size);

// The length of the first row, and those of all rows.
unsigned long judge_c_width(struct judge_shape shape);
int *judge_c_widths(struct judge_shape shape);

// That of an answer, as its function gave it: `widths` may be null.
struct judge_shape judge_c_shape(int length, const int *widths);
// That of the right answer, for a function that gives none.
struct judge_shape judge_c_due_shape(int arrays);
