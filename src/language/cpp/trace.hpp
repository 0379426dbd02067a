// What a probed C++ file calls. `language/probes.rs` describes the trace that it writes.
// It includes as little as it can, since any header may clash with one of the user's globals.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <type_traits>
#include <vector>

namespace judge_trace {

struct Trace {
    std::FILE *file = std::fopen("trace", "w");
    long side = std::atol(std::getenv("JUDGE_TRACE_SIDE"));
    long budget = std::atol(std::getenv("JUDGE_TRACE_EVENTS"));
    long calls = 0;
    std::vector<std::string> ids;
    std::vector<std::string> last;
};

inline Trace &trace() {
    static Trace *const only = new Trace;
    return *only;
}

inline bool at(int site, int line, int depth, int inner) {
    if (--trace().budget == 0) {
        std::fputs("~\n", trace().file);
        if (std::getenv("JUDGE_TRACE_STOP") != nullptr) {
            std::exit(0);
        }
    }
    if (trace().budget <= 0 && (depth > 0 || trace().calls > 1)) {
        return false;
    }
    std::fprintf(trace().file, "@ %d %d %d %d\n", site, line, depth, inner);
    return true;
}

struct Call {
    explicit Call(int function) {
        trace().calls++;
        if (trace().budget > 0) {
            std::fprintf(trace().file, "> %d\n", function);
        }
    }
    ~Call() {
        trace().calls--;
        if (trace().budget > 0) {
            std::fputs("<\n", trace().file);
        }
    }
};

template <class T> struct Row {
    const T *first;
    const T *last;
    const T *begin() const { return first; }
    const T *end() const { return last; }
};

template <class T> Row<T> row(const T *first, std::size_t bytes) { return {first, first + bytes / sizeof(T)}; }

template <class T> std::vector<Row<T>> grid(const T *first, std::size_t bytes, std::size_t row_bytes) {
    std::vector<Row<T>> rows;
    for (std::size_t at = 0; at < bytes && static_cast<long>(rows.size()) < trace().side; at += row_bytes) {
        rows.push_back(row(first + at / sizeof(T), row_bytes));
    }
    return rows;
}

template <class T, class = void> constexpr bool is_range = std::is_array_v<T>;
template <class T> constexpr bool is_range<T, std::void_t<decltype(std::declval<const T &>().begin())>> = true;
template <class T, class = void> constexpr bool is_pair = false;
template <class T> constexpr bool is_pair<T, std::void_t<typename T::first_type>> = true;

template <class T> void show(const T &value, std::string &out, bool is_outermost) {
    if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        out += std::to_string(static_cast<long long>(value));
    } else if constexpr (is_pair<T>) {
        out += "{\"first\":";
        judge_trace::show(value.first, out, false);
        out += ",\"second\":";
        judge_trace::show(value.second, out, false);
        out += '}';
    } else if constexpr (is_range<T>) {
        long count = 0;
        out += '[';
        for (const auto &item : value) {
            const bool is_flat = is_outermost && std::is_integral_v<std::decay_t<decltype(item)>>;
            if (count == trace().side * (is_flat ? 40 : 1)) {
                break;
            }
            out += count++ > 0 ? "," : "";
            judge_trace::show(item, out, false);
        }
        out += ']';
    } else {
        out += "null";
    }
}

inline void record(const char *id, const std::string &json) {
    std::size_t index = 0;
    while (index < trace().ids.size() && trace().ids[index] != id) {
        index++;
    }
    if (index == trace().ids.size()) {
        trace().ids.emplace_back(id);
        trace().last.emplace_back();
    }
    const bool changed = trace().last[index] != json;
    std::fprintf(trace().file, "= %s%s%s\n", id, changed ? " " : "", changed ? json.c_str() : "");
    trace().last[index] = json;
}

template <class T> void see([[maybe_unused]] const char *id, [[maybe_unused]] const T &value) {
    if constexpr (is_range<T>) {
        std::string json;
        judge_trace::show(value, json, true);
        record(id, json);
    }
}

} // namespace judge_trace
