// Reads and writes the values of a C function, whose arrays are bare pointers. The `main` that `call.rs` writes
// describes each value with a `judge_type`, and keeps the lengths of its arrays in a `judge_shape`.
#pragma once

#include "driver.h"

struct judge_type {
    // The innermost items: `i` for integers, `d` for reals, `b` for truth values, `c` for characters, `s` for strings,
    // or `n` for nodes.
    char kind;
    // The bytes of one innermost item.
    unsigned long size;
    // How many levels of arrays are around the items.
    int arrays;
    const struct judge_nodes *nodes;
};

// The length of an array, and the shape of each row if its items are arrays.
struct judge_shape {
    unsigned long length;
    struct judge_shape *rows;
};

// Reads the next argument into the variable at `to`, and its lengths into `shape`.
void judge_c_read(void *to, struct judge_type type, struct judge_shape *shape);
// Writes the variable at `from` as the answer.
void judge_c_write(const void *from, struct judge_type type, struct judge_shape shape);
// New memory with a zero in each byte, and in one byte more.
void *judge_c_zeroed(unsigned long size);

// The length of a table's first row, and an array of the lengths of all its rows.
unsigned long judge_c_width(struct judge_shape shape);
int *judge_c_widths(struct judge_shape shape);

// The shape of an answer, from the lengths that its function gave. `widths` may be null.
struct judge_shape judge_c_shape(int length, const int *widths);
// The shape of the right answer, from the file `lengths`, for a function that gives no lengths.
struct judge_shape judge_c_due_shape(int arrays);
