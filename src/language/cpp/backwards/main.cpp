// Runs a validator backwards, once for each plan on standard input.
//
// `registerValidation` opens every validator. Here it forks for each plan, and only the child returns into the
// validator. The parent then prints the child's report. A check that fails does not end the child, so the reports of
// two plans show which one breaks fewer checks. The validator may then crash or never end, and a timer stops it.
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <memory>

#include "drawer.hpp"
#include "validator.hpp"

namespace backwards {
namespace {

// The CPU time that a run may take for each value of its plan's `most`, and besides: before a check fails, and after.
constexpr double SECONDS_PER_VALUE = 4e-6;
constexpr double SECONDS_IF_LEGAL = 0.2;
constexpr double SECONDS_IF_ILLEGAL = 0.01;

Plan plan;
Report *report = nullptr;
std::unique_ptr<Drawer> drawer;
std::string text;
std::set<int> failed_lines;
int previous_site = -1;

void stop_after(double seconds) {
    seconds += SECONDS_PER_VALUE * static_cast<double>(std::min(plan.most_weight, UNBOUNDED));
    itimerval timer{};
    timer.it_value.tv_sec = static_cast<time_t>(seconds);
    timer.it_value.tv_usec = static_cast<suseconds_t>(std::fmod(seconds, 1) * 1e6);
    setitimer(ITIMER_PROF, &timer, nullptr);
}

void add_weight(long long weight) {
    report->weight += weight;
    if (report->weight > plan.most_weight) {
        report->is_too_heavy = true;
        _exit(0);
    }
}

SiteReport &visit(int number, Text name) {
    if (number >= MOST_SITES) {
        _exit(0);
    }
    SiteReport &site = report->sites[number];
    if (site.visits++ == 0) {
        report->reached[report->reached_count++] = number;
        site.previous = previous_site;
        for (int index = 0; index < MOST_LETTERS && std::isalpha(name.letters[index] & 0x7f) != 0; index++) {
            site.name[index] = static_cast<char>(name.letters[index] & 0x7f);
        }
    }
    previous_site = number;
    return site;
}

long long integer(int number, long long low, long long high, Text name) {
    if (drawer->has_stopped(number)) {
        add_weight(1);
        return std::clamp(std::atoll(plan.stop.c_str()), low, std::max(low, high));
    }
    SiteReport &site = visit(number, name);
    site.low = low;
    site.high = high;
    if (low > high) {
        fail(-number - 1);
    }
    add_weight(1);
    return site.value = drawer->integer(number, low, std::max(low, high));
}

void print(const std::string &value) {
    if (plan.prints) {
        text += value;
    }
}

void finish() {
    report->has_ended = true;
    report->printed = static_cast<long long>(std::fwrite(text.data(), 1, text.size(), stdout));
    std::fflush(stdout);
    _exit(0);
}

// Gives `true` in a child, which is to run the validator, and `false` in the parent once that child has ended.
bool is_child(const Report &counted) {
    *report = Report{};
    if (fork() != 0) {
        wait(nullptr);
        return false;
    }
    // Whatever the validator or the C library has to say must not get among the reports.
    close(STDERR_FILENO);
    drawer = std::make_unique<Drawer>(plan, *report, counted);
    stop_after(SECONDS_IF_LEGAL);
    std::atexit(finish);
    return true;
}

template <class Integer>
std::vector<Integer> draw_row(int site, int count, Integer low, Integer high, Text name) {
    std::vector<Integer> row;
    for (int index = 0; index < count; index++) {
        if (index > 0) {
            put(' ');
        }
        row.push_back(static_cast<Integer>(draw_integer(site, low, high, name)));
    }
    return row;
}

}  // namespace

long long draw_integer(int site, long long low, long long high, Text name) {
    long long value = integer(site, low, high, name);
    if (plan.prints) {
        text += std::to_string(value);
    }
    return value;
}

// Whole numbers are within most bounds, and are printed alike everywhere.
double draw_real(int site, double low, double high, int decimals, Text name) {
    long long value = integer(site, std::llround(std::ceil(low)), std::llround(std::floor(high)), name);
    print(std::to_string(value) + (decimals > 0 ? "." + std::string(decimals, '0') : ""));
    return static_cast<double>(value);
}

std::string draw_word(int number, Text shape, Text name) {
    if (drawer->has_stopped(number)) {
        add_weight(1);
        print(plan.stop);
        return plan.stop;
    }
    SiteReport &site = visit(number, name);
    site.is_word = true;
    std::string word = drawer->word(number, shape.letters);
    site.value = static_cast<long long>(word.size());
    add_weight(std::max(site.value, 1LL));
    print(word);
    return word;
}

char put(char separator) {
    if (separator == '\n') {
        drawer->end_line();
        previous_site = -1;
    }
    if (plan.prints) {
        text += separator;
    }
    return separator;
}

bool is_at_end() {
    report->has_open_loop = true;
    return drawer->is_at_end();
}

void note_end_of_input() { report->has_read_all = true; }

void fail(int line) {
    if (report->failures++ == 0) {
        stop_after(SECONDS_IF_ILLEGAL);
    }
    report->failed_checks += failed_lines.insert(line).second;
    // Nobody wants the text of an illegal input.
    if (plan.prints) {
        _exit(0);
    }
}

std::vector<int> Reader::readInts(int count, int low, int high, Text name, int) const {
    return draw_row(site, count, low, high, name);
}

std::vector<long long> Reader::readLongs(int count, long long low, long long high, Text name, int) const {
    return draw_row(site, count, low, high, name);
}

}  // namespace backwards

void registerValidation(int, char **) {
    using namespace backwards;
    void *shared = mmap(nullptr, sizeof(Report), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    report = static_cast<Report *>(shared);
    std::setvbuf(stderr, nullptr, _IOFBF, BUFSIZ);
    std::istringstream lines(std::string(std::istreambuf_iterator<char>(std::cin), {}));
    for (std::string line; std::getline(lines, line);) {
        Report counted{};
        plan = Plan(line);
        if (plan.needs_counts()) {
            bool prints = std::exchange(plan.prints, false);
            if (is_child(counted)) {
                return;
            }
            counted = *report;
            plan.prints = prints;
        }
        if (is_child(counted)) {
            return;
        }
        report->print();
    }
    _exit(0);
}

void setTestCase(int) { backwards::report->has_tests = true; }

std::string format(const char *shape, ...) {
    char letters[1024];
    va_list values;
    va_start(values, shape);
    std::vsnprintf(letters, sizeof letters, shape, values);
    va_end(values);
    return letters;
}
