// Calls a C++ solution: reads `arguments` as the types that it takes, and writes `answer`.
// It includes as little as it can, since any header may clash with one of the user's globals.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>
#include <type_traits>
#include <vector>

namespace judge_driver {

template <std::size_t Index, class First, class... Rest> struct Nth : Nth<Index - 1, Rest...> {};
template <class First, class... Rest> struct Nth<0, First, Rest...> {
    using type = std::decay_t<First>;
};

// For `decltype`: the type of a function's or a method's parameter.
template <std::size_t Index, class Result, class... Params>
typename Nth<Index, Params...>::type parameter(Result (*)(Params...));
template <std::size_t Index, class Result, class Class, class... Params>
typename Nth<Index, Params...>::type parameter(Result (Class::*)(Params...));
template <std::size_t Index, class Result, class Class, class... Params>
typename Nth<Index, Params...>::type parameter(Result (Class::*)(Params...) const);

[[noreturn]] inline void leave(const std::string &answer) {
    std::FILE *file = std::fopen("answer", "wb");
    if (file != nullptr) {
        std::fwrite(answer.data(), 1, answer.size(), file);
        std::fclose(file);
    }
    std::exit(0);
}

// The next token's tag, which must be one of `tags`, and its word or string.
inline char token(const char *tags, std::string &text) {
    static std::FILE *const file = std::fopen("arguments", "rb");
    char line[64] = "";
    if (file == nullptr || std::fgets(line, sizeof line, file) == nullptr ||
        __builtin_strchr(tags, line[0]) == nullptr) {
        leave("!");
    }
    text = line + 2;
    if (line[0] == 's') {
        text.resize(std::strtoul(line + 2, nullptr, 10) + 1);
        text.resize(std::fread(&text[0], 1, text.size(), file) - 1);
    }
    return line[0];
}

template <class T> void read(T &value) {
    std::string text;
    if constexpr (std::is_same_v<T, std::string>) {
        token("s", value);
    } else if constexpr (std::is_same_v<T, char>) {
        token("s", text);
        value = text[0];
    } else if constexpr (std::is_floating_point_v<T>) {
        token("ild", text);
        value = static_cast<T>(std::strtod(text.c_str(), nullptr));
    } else if constexpr (std::is_integral_v<T>) {
        token("ilb", text);
        value = static_cast<T>(std::strtoll(text.c_str(), nullptr, 10));
    } else {
        using Item = typename T::value_type;
        if constexpr (std::is_same_v<Item, char>) {
            if (token("as", text) == 's') {
                value.assign(text.begin(), text.end());
                return;
            }
        } else {
            token("a", text);
        }
        for (auto left = std::strtoul(text.c_str(), nullptr, 10); left > 0; left--) {
            Item item{};
            judge_driver::read(item);
            value.push_back(static_cast<Item &&>(item));
        }
    }
}

template <class T> void write(const T &value, std::string &out) {
    char word[64];
    if constexpr (std::is_same_v<T, char>) {
        judge_driver::write(std::string(1, value), out);
    } else if constexpr (std::is_convertible_v<T, std::string>) {
        const std::string &text = value;
        std::snprintf(word, sizeof word, "s %zu\n", text.size());
        out.append(word).append(text).append("\n");
    } else if constexpr (std::is_same_v<T, bool>) {
        out.append(value ? "b 1\n" : "b 0\n");
    } else if constexpr (std::is_floating_point_v<T>) {
        std::snprintf(word, sizeof word, "d %.17g\n", static_cast<double>(value));
        out.append(word);
    } else if constexpr (std::is_unsigned_v<T>) {
        std::snprintf(word, sizeof word, "i %llu\n", static_cast<unsigned long long>(value));
        out.append(word);
    } else if constexpr (std::is_integral_v<T>) {
        std::snprintf(word, sizeof word, "i %lld\n", static_cast<long long>(value));
        out.append(word);
    } else {
        std::snprintf(word, sizeof word, "a %zu\n", value.size());
        out.append(word);
        for (const auto &item : value) {
            judge_driver::write<typename T::value_type>(item, out);
        }
    }
}

template <class T> [[noreturn]] void finish(const T &answer) {
    std::string out;
    judge_driver::write(answer, out);
    leave(out);
}

} // namespace judge_driver
