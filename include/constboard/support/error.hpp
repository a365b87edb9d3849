// One way to fail, at compile time and at run time. `require` calls a function that is not constexpr when its condition
// is false. A constant expression stops there, and the compiler prints the call, sentence and all. A program throws.
#pragma once

#include <initializer_list>

// Firmware may have no C++ run-time library, and so neither std::exception nor std::abort.
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#include <new>  // the cheapest header that defines std::exception
#elif __STDC_HOSTED__
#include <cstdlib>
#include <new>
#else
#define CONSTBOARD_DETAIL_BARE_METAL
#endif

#include "integers.hpp"

namespace constboard {
namespace detail {

// A value that an error message quotes.
struct fact {
    template <integer T>
    constexpr fact(const char* label, T value) : name(label), magnitude(static_cast<std::uint64_t>(value)) {
        if constexpr (has_sign<T>) negative = value < 0;
        if (negative) magnitude = 0 - magnitude;
    }

    const char* name;
    std::uint64_t magnitude;
    bool negative = false;
};

}  // namespace detail

// A wrong argument. The message lives inside the object, so reporting an error needs no heap.
#ifdef CONSTBOARD_DETAIL_BARE_METAL
class error {
public:
    [[nodiscard]] const char* what() const noexcept { return message_; }
#else
class error : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return message_; }
#endif

    explicit error(const char* sentence, std::initializer_list<detail::fact> facts = {}) noexcept {
        append("constboard: ");
        append(sentence);
        for (const detail::fact& quoted : facts) {
            append(&quoted == facts.begin() ? " (" : ", ");
            append(quoted.name);
            append(quoted.negative ? " = -" : " = ");
            append_digits(quoted.magnitude);
        }
        if (facts.size() != 0) append(")");
    }

private:
    void append(const char* text) {
        while (*text != '\0' && length_ + 1 < capacity) message_[length_++] = *text++;
    }

    void append_digits(std::uint64_t number) {
        if (number >= 10) append_digits(number / 10);
        if (length_ + 1 < capacity) message_[length_++] = static_cast<char>('0' + number % 10);
    }

    static constexpr int capacity = 320;
    char message_[capacity]{};
    int length_ = 0;
};

using error_handler = void (*)(const error&);

namespace detail {

inline error_handler current_error_handler = nullptr;

[[noreturn]] inline void fail(const char* sentence, std::initializer_list<fact> facts = {}) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    throw error(sentence, facts);
#else
    if (current_error_handler != nullptr) current_error_handler(error(sentence, facts));
#ifdef CONSTBOARD_DETAIL_BARE_METAL
    __builtin_trap();
#else
    std::abort();
#endif
#endif
}

constexpr void require(bool condition, const char* sentence, std::initializer_list<fact> facts = {}) {
    if (!condition) fail(sentence, facts);
}

}  // namespace detail

// Without exceptions, an error calls this handler and then aborts. Set it before starting threads. Returns the old one.
inline error_handler set_error_handler(error_handler handler) noexcept {
    return detail::exchange_for(detail::current_error_handler, handler);
}

}  // namespace constboard
