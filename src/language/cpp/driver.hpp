// The templates with which a generated `main` calls a C++ solution: `read<T>()` gives the next argument as the type
// that the function takes, and `finish(answer)` writes the answer and exits.
//
// Every file pays for compiling this header, so all that needs no template is in `driver.c`. The header includes as
// little as it can, since any header may clash with one of the user's globals.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>
#include <type_traits>
#include <vector>

extern "C" {
#include "driver.h"
}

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

template <class Node, class = void> constexpr bool is_tree = false;
template <class Node> constexpr bool is_tree<Node, std::void_t<decltype(Node::left)>> = true;

// Describes the file's own `ListNode` or `TreeNode` to `driver.c`.
template <class Node> judge_nodes nodes() {
    auto make = [](long long val) -> void * {
        if constexpr (std::is_constructible_v<Node, int>) {
            return new Node(static_cast<int>(val));
        } else {
            Node *node = new Node();
            node->val = static_cast<int>(val);
            return node;
        }
    };
    if constexpr (is_tree<Node>) {
        return {make, __builtin_offsetof(Node, val), {__builtin_offsetof(Node, left), __builtin_offsetof(Node, right)}, 2};
    } else {
        return {make, __builtin_offsetof(Node, val), {__builtin_offsetof(Node, next), 0}, 1};
    }
}

template <class T> T read() {
    [[maybe_unused]] std::size_t length = 0;
    if constexpr (std::is_same_v<T, std::string>) {
        const char *text = judge_driver_text(&length);
        return T(text, length);
    } else if constexpr (std::is_same_v<T, char>) {
        return judge_driver_text(&length)[0];
    } else if constexpr (std::is_floating_point_v<T>) {
        return static_cast<T>(judge_driver_real());
    } else if constexpr (std::is_integral_v<T>) {
        return static_cast<T>(judge_driver_integer());
    } else if constexpr (std::is_pointer_v<T>) {
        const judge_nodes kind = nodes<std::remove_const_t<std::remove_pointer_t<T>>>();
        return static_cast<T>(judge_driver_nodes(&kind));
    } else {
        using Item = typename T::value_type;
        if constexpr (std::is_same_v<Item, char>) {
            if (judge_driver_next_is_text() != 0) {
                const char *text = judge_driver_text(&length);
                return T(text, text + length);
            }
        }
        T items(judge_driver_count());
        for (auto &&item : items) {
            item = judge_driver::read<Item>();
        }
        return items;
    }
}

template <class T> void write(const T &value) {
    if constexpr (std::is_same_v<T, char>) {
        judge_driver_put_text(&value, 1);
    } else if constexpr (std::is_convertible_v<T, std::string>) {
        const std::string &text = value;
        judge_driver_put_text(text.data(), text.size());
    } else if constexpr (std::is_same_v<T, bool>) {
        judge_driver_put_bool(value ? 1 : 0);
    } else if constexpr (std::is_floating_point_v<T>) {
        judge_driver_put_real(static_cast<double>(value));
    } else if constexpr (std::is_unsigned_v<T>) {
        judge_driver_put_unsigned(static_cast<unsigned long long>(value));
    } else if constexpr (std::is_integral_v<T>) {
        judge_driver_put_integer(static_cast<long long>(value));
    } else if constexpr (std::is_pointer_v<T>) {
        using Node = std::remove_const_t<std::remove_pointer_t<T>>;
        const judge_nodes kind = nodes<Node>();
        judge_driver_put_nodes(&kind, const_cast<Node *>(value));
    } else {
        judge_driver_put_count(value.size());
        for (const auto &item : value) {
            judge_driver::write<typename T::value_type>(item);
        }
    }
}

template <class T> [[noreturn]] void finish(const T &answer) {
    judge_driver::write(answer);
    judge_driver_finish();
}

} // namespace judge_driver
