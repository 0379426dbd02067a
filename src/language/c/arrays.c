// Reads the arguments and writes the answer of a C function, on top of `driver.c`. `arrays.h` describes each function.
#include "arrays.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *judge_c_zeroed(unsigned long size) {
    void *memory = calloc(size + 1, 1);
    if (memory == NULL) {
        abort();
    }
    return memory;
}

static struct judge_type element_of(struct judge_type type) {
    type.arrays--;
    return type;
}

static size_t size_of(struct judge_type type) { return type.arrays > 0 ? sizeof(void *) : type.size; }

static struct judge_shape shape_of(size_t length, int has_rows) {
    return (struct judge_shape){length, has_rows ? judge_c_zeroed(length * sizeof(struct judge_shape)) : NULL};
}

void judge_c_read(void *to, struct judge_type type, struct judge_shape *shape) {
    unsigned long length;
    if (type.arrays > 0) {
        struct judge_type element = element_of(type);
        *shape = shape_of(judge_driver_count(), element.arrays > 0);
        char *items = *(void **)to = judge_c_zeroed(shape->length * size_of(element));
        for (size_t index = 0; index < shape->length; index++) {
            judge_c_read(items + index * size_of(element), element, shape->rows == NULL ? NULL : &shape->rows[index]);
        }
    } else if (type.kind == 'n') {
        *(void **)to = judge_driver_nodes(type.nodes);
    } else if (type.kind == 's') {
        const char *text = judge_driver_text(&length);
        *(void **)to = memcpy(judge_c_zeroed(length), text, length);
    } else if (type.kind == 'd' && type.size == sizeof(float)) {
        *(float *)to = (float)judge_driver_real();
    } else if (type.kind == 'd') {
        *(double *)to = judge_driver_real();
    } else {
        // Every machine that the judge runs on keeps the low bytes first.
        long long integer = type.kind == 'c' ? judge_driver_text(&length)[0] : judge_driver_integer();
        memcpy(to, &integer, type.size < sizeof integer ? type.size : sizeof integer);
    }
}

static long long integer_at(const void *from, size_t size) {
    switch (size) {
    case sizeof(char):
        return *(const signed char *)from;
    case sizeof(short):
        return *(const short *)from;
    case sizeof(int):
        return *(const int *)from;
    default:
        return *(const long long *)from;
    }
}

void judge_c_write(const void *from, struct judge_type type, struct judge_shape shape) {
    if (type.arrays > 0) {
        struct judge_type element = element_of(type);
        const char *items = *(char *const *)from;
        size_t length = items == NULL ? 0 : shape.length;
        judge_driver_put_count(length);
        for (size_t index = 0; index < length; index++) {
            judge_c_write(items + index * size_of(element), element, shape.rows ? shape.rows[index] : shape_of(0, 0));
        }
    } else if (type.kind == 'n') {
        judge_driver_put_nodes(type.nodes, *(void *const *)from);
    } else if (type.kind == 's') {
        const char *text = *(char *const *)from == NULL ? "" : *(char *const *)from;
        judge_driver_put_text(text, strlen(text));
    } else if (type.kind == 'c') {
        judge_driver_put_text(from, 1);
    } else if (type.kind == 'd') {
        judge_driver_put_real(type.size == sizeof(float) ? *(const float *)from : *(const double *)from);
    } else if (type.kind == 'b') {
        judge_driver_put_bool(integer_at(from, type.size) != 0);
    } else {
        judge_driver_put_integer(integer_at(from, type.size));
    }
}

unsigned long judge_c_width(struct judge_shape shape) { return shape.length > 0 ? shape.rows[0].length : 0; }

int *judge_c_widths(struct judge_shape shape) {
    int *widths = judge_c_zeroed(shape.length * sizeof *widths);
    for (size_t index = 0; index < shape.length; index++) {
        widths[index] = (int)shape.rows[index].length;
    }
    return widths;
}

struct judge_shape judge_c_shape(int length, const int *widths) {
    struct judge_shape shape = shape_of(length < 0 ? 0 : (size_t)length, widths != NULL);
    for (size_t index = 0; widths != NULL && index < shape.length; index++) {
        shape.rows[index].length = (size_t)widths[index];
    }
    return shape;
}

struct judge_shape judge_c_due_shape(int arrays) {
    static FILE *lengths;
    size_t length;
    if ((lengths == NULL && (lengths = fopen("lengths", "r")) == NULL) || fscanf(lengths, "%zu", &length) != 1) {
        judge_driver_refuse();
    }
    struct judge_shape shape = shape_of(length, arrays > 1);
    for (size_t index = 0; arrays > 1 && index < length; index++) {
        shape.rows[index] = judge_c_due_shape(arrays - 1);
    }
    return shape;
}
