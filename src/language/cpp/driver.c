// The half of the C++ and C drivers that is the same for every file, and so is compiled once. It reads the file
// `arguments` and writes the file `answer`, in the tokens of `execute/wire.rs`. `driver.h` describes each function.
#include "driver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static FILE *answer(void) {
    static FILE *file;
    if (file == NULL && (file = fopen("answer", "wb")) == NULL) {
        exit(0);
    }
    return file;
}

void judge_driver_finish(void) {
    fclose(answer());
    exit(0);
}

void judge_driver_refuse(void) {
    fputc('!', answer());
    judge_driver_finish();
}

static FILE *arguments(void) {
    static FILE *file;
    if (file == NULL && (file = fopen("arguments", "rb")) == NULL) {
        judge_driver_refuse();
    }
    return file;
}

// The word of the next token, whose tag must be one of `tags`.
static const char *word(const char *tags) {
    static char line[64];
    if (fgets(line, sizeof line, arguments()) == NULL || strchr(tags, line[0]) == NULL) {
        judge_driver_refuse();
    }
    return line + 2;
}

int judge_driver_next_is_text(void) { return ungetc(fgetc(arguments()), arguments()) == 's'; }
long long judge_driver_integer(void) { return strtoll(word("ilb"), NULL, 10); }
double judge_driver_real(void) { return strtod(word("ild"), NULL); }
size_t judge_driver_count(void) { return strtoul(word("a"), NULL, 10); }

const char *judge_driver_text(size_t *length) {
    static char *text;
    *length = strtoul(word("s"), NULL, 10);
    free(text);
    text = malloc(*length + 1);
    if (text == NULL || fread(text, 1, *length + 1, arguments()) <= *length) {
        abort();
    }
    text[*length] = '\0';
    return text;
}

void judge_driver_put_bool(int value) { fprintf(answer(), "b %d\n", value); }
void judge_driver_put_integer(long long value) { fprintf(answer(), "i %lld\n", value); }
void judge_driver_put_unsigned(unsigned long long value) { fprintf(answer(), "i %llu\n", value); }
void judge_driver_put_real(double value) { fprintf(answer(), "d %.17g\n", value); }
void judge_driver_put_count(size_t count) { fprintf(answer(), "a %zu\n", count); }

void judge_driver_put_text(const char *text, size_t length) {
    fprintf(answer(), "s %zu\n", length);
    fwrite(text, 1, length, answer());
    fputc('\n', answer());
}

static void *resized(void *memory, size_t count, size_t size) {
    void *larger = realloc(memory, count * size);
    if (larger == NULL) {
        abort();
    }
    return larger;
}

static char **link_of(const struct judge_nodes *kind, char *node, size_t link) {
    return (char **)(void *)(node + kind->links[link]);
}

void *judge_driver_nodes(const struct judge_nodes *kind) {
    size_t count = strtoul(word(kind->link_count == 1 ? "L" : "T"), NULL, 10) / (1 + kind->link_count);
    // A node comes after its parent, so `places` has for each number the link that is to point to that node.
    char ***places = resized(NULL, count + 2, sizeof *places);
    char *root = NULL;
    places[1] = &root;
    for (size_t number = 1; number <= count; number++) {
        char *node = *places[number] = kind->make(judge_driver_integer());
        for (size_t link = 0; link < kind->link_count; link++) {
            *link_of(kind, node, link) = NULL;
            places[judge_driver_integer()] = link_of(kind, node, link);
        }
    }
    free(places);
    return root;
}

struct row {
    char *node;
    int val;
};

struct table {
    struct row *rows;
    size_t count;
};

// A node's number, counted from 1, for which a new node is added to the table. While a node is in the table, its `val`
// is overwritten with its index there, which shows without a search whether the node has been seen.
static size_t number_of(const struct judge_nodes *kind, char *node, struct table *table) {
    if (node == NULL) {
        return 0;
    }
    int *val = (int *)(void *)(node + kind->val);
    if ((size_t)*val >= table->count || table->rows[*val].node != node) {
        if ((table->count & (table->count + 1)) == 0) {
            table->rows = resized(table->rows, 2 * table->count + 2, sizeof *table->rows);
        }
        table->rows[table->count] = (struct row){node, *val};
        *val = (int)table->count++;
    }
    return (size_t)*val + 1;
}

void judge_driver_put_nodes(const struct judge_nodes *kind, void *root) {
    struct table table = {NULL, 0};
    number_of(kind, root, &table);
    for (size_t index = 0; index < table.count; index++) {
        for (size_t link = 0; link < kind->link_count; link++) {
            number_of(kind, *link_of(kind, table.rows[index].node, link), &table);
        }
    }
    fprintf(answer(), "%c %zu\n", kind->link_count == 1 ? 'L' : 'T', table.count * (1 + kind->link_count));
    for (size_t index = 0; index < table.count; index++) {
        judge_driver_put_integer(table.rows[index].val);
        for (size_t link = 0; link < kind->link_count; link++) {
            judge_driver_put_unsigned(number_of(kind, *link_of(kind, table.rows[index].node, link), &table));
        }
    }
    for (size_t index = 0; index < table.count; index++) {
        memcpy(table.rows[index].node + kind->val, &table.rows[index].val, sizeof(int));
    }
    free(table.rows);
}
