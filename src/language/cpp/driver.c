// The part of the C++ driver that is the same for every file, and so is compiled once.
// `driver.hpp` declares it, and `execute/wire.rs` has the tokens.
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

_Noreturn void judge_driver_finish(void) {
    fclose(answer());
    exit(0);
}

static _Noreturn void refuse(void) {
    fputc('!', answer());
    judge_driver_finish();
}

static FILE *arguments(void) {
    static FILE *file;
    if (file == NULL && (file = fopen("arguments", "rb")) == NULL) {
        refuse();
    }
    return file;
}

// The word of the next token, whose tag must be one of `tags`.
static const char *word(const char *tags) {
    static char line[64];
    if (fgets(line, sizeof line, arguments()) == NULL || strchr(tags, line[0]) == NULL) {
        refuse();
    }
    return line + 2;
}

int judge_driver_next_is_text(void) { return ungetc(fgetc(arguments()), arguments()) == 's'; }
long long judge_driver_integer(void) { return strtoll(word("ilb"), NULL, 10); }
double judge_driver_real(void) { return strtod(word("ild"), NULL); }
size_t judge_driver_count(void) { return strtoul(word("a"), NULL, 10); }

// Valid until the next call.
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
