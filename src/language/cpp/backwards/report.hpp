// What became of one plan. It lies in memory that is shared with the first process, so it outlasts a crash.
// `grading/backwards.rs` reads it, as a line of JSON on standard error.
#pragma once
#include <cstdio>

namespace backwards {

constexpr int MOST_SITES = 512;
constexpr int MOST_LETTERS = 16;

struct SiteReport {
    long long visits;
    // The last bounds and the last value. A word's are those of its length.
    long long low, high, value;
    // The site's cells, as a grid whose rows are lines or words.
    long long rows, columns;
    // The site that was read just before it on the same line, or -1.
    int previous;
    bool is_word;
    char name[MOST_LETTERS + 1];
    // The characters that its words may have, if they are few.
    char letters[MOST_LETTERS + 1];
};

struct Report {
    bool has_ended, has_read_all, is_too_heavy, is_capped, has_tests, has_open_loop;
    long long weight, size, failed_checks, failures, printed;
    SiteReport sites[MOST_SITES];
    // The numbers of the sites that were reached, in that order.
    int reached[MOST_SITES];
    int reached_count;

    void print() const {
        std::fprintf(stderr, R"({"has_ended":%s,"is_too_heavy":%s,"is_capped":%s,"has_tests":%s,)", word(has_ended),
                     word(is_too_heavy), word(is_capped), word(has_tests));
        std::fprintf(stderr, R"("has_read_all":%s,"has_open_loop":%s,)", word(has_read_all), word(has_open_loop));
        std::fprintf(stderr, R"("printed":%lld,)", printed);
        std::fprintf(stderr, R"("weight":%lld,"size":%lld,"failed_checks":%lld,"failures":%lld,"sites":[)", weight, size,
                     failed_checks, failures);
        const char *comma = "";
        for (int index = 0; index < reached_count; index++) {
            int number = reached[index];
            const SiteReport &site = sites[number];
            std::fprintf(stderr, R"(%s{"number":%d,"visits":%lld,"low":%lld,"high":%lld,"value":%lld,)", comma, number,
                         site.visits, site.low, site.high, site.value);
            std::fprintf(stderr, R"("rows":%lld,"columns":%lld,)", site.rows, site.columns);
            std::fprintf(stderr, R"("previous":%d,"is_word":%s,"name":"%s","letters":[)", site.previous,
                         word(site.is_word), site.name);
            for (const char *letter = site.letters; *letter != '\0'; letter++) {
                std::fprintf(stderr, letter == site.letters ? "%d" : ",%d", *letter);
            }
            std::fputs("]}", stderr);
            comma = ",";
        }
        std::fputs("]}\n", stderr);
        std::fflush(stderr);
    }

  private:
    static const char *word(bool flag) { return flag ? "true" : "false"; }
};

}  // namespace backwards
