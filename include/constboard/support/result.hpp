// An answer, or why there is none. A puzzle without an answer is not an error.
#pragma once

#include <string_view>

#include "text_buffer.hpp"

namespace constboard {

enum class status : std::uint8_t {
    solved,
    impossible,  // proved
    gave_up,     // the method stopped, or does not apply: nothing is proved
    unreadable,  // text
};

constexpr void print_to(auto& out, status value) { out.append_name(value, "solved impossible gave_up unreadable"); }

namespace detail {

// How a question ended. Text that is unreadable also says where, and puts its own details into words.
struct outcome {
    status state = status::gave_up;
    const char* reason = "nothing has been tried";
    int line = 0;
    int column = 0;
    int details[3]{};
    void (*explain)(text_buffer&, const outcome&) = nullptr;
};

constexpr void print_to(auto& out, const outcome& ended) {
    if (ended.state == status::unreadable) return ended.explain(out, ended);
    if (ended.state != status::solved) out.append(ended.state == status::impossible ? "impossible: " : "gave up: ");
    out.append(ended.reason);
}

constexpr outcome impossible(const char* reason) { return {status::impossible, reason}; }
constexpr outcome gave_up(const char* reason) { return {status::gave_up, reason}; }

// `->` loses sight of whether its object is a temporary, so `parse_all(text)->back()` would lend a part of something
// that is about to go. A type that has such accessors specialises this, with ones that give copies.
template <class T>
struct temporary {};

template <class T>
struct temporary<sequence<T>> : sequence<T> {
    [[nodiscard]] constexpr T front() const { return sequence<T>::front(); }
    [[nodiscard]] constexpr T back() const { return sequence<T>::back(); }
};

template <class T>
struct arrow {
    constexpr const temporary<T>* operator->() const { return &value; }
    temporary<T> value;
};

}  // namespace detail

template <class T>
class [[nodiscard]] result {
public:
    using value_type = T;

    constexpr result() = default;
    constexpr explicit result(T value) : value_(std::move(value)), outcome_{constboard::status::solved, "solved"} {}
    constexpr result(const detail::outcome& failure) : outcome_(failure) {}

    // Between a fixed and a run-time size. The value is built in place: it may be too large for the stack.
    template <class Other>
        requires std::constructible_from<T, const Other&>
    constexpr explicit result(const result<Other>& other) : value_(other ? T(*other) : T()), outcome_(other.outcome_) {}

    constexpr explicit operator bool() const { return outcome_.state == constboard::status::solved; }
    [[nodiscard]] constexpr constboard::status status() const { return outcome_.state; }
    [[nodiscard]] constexpr std::string_view reason() const { return outcome_.reason; }

    // Where text was unreadable, counted from 1. Otherwise 0.
    [[nodiscard]] constexpr int line() const { return outcome_.line; }
    [[nodiscard]] constexpr int column() const { return outcome_.column; }

    constexpr const T& operator*() const& {
        require_value();
        return value_;
    }

    // By value, so that `for (int column : *solve(8))` does not outlive its range.
    constexpr T operator*() && {
        require_value();
        return std::move(value_);
    }

    constexpr const T* operator->() const& { return &**this; }
    constexpr auto operator->() const&&
        requires std::is_base_of_v<T, detail::temporary<T>>
    {
        return detail::arrow<T>{{**this}};
    }

    // As std::optional has them.
    [[nodiscard]] constexpr bool has_value() const { return static_cast<bool>(*this); }
    [[nodiscard]] constexpr const T& value() const& { return **this; }
    [[nodiscard]] constexpr T value() && { return *std::move(*this); }

    template <class Other = T>
    [[nodiscard]] constexpr T value_or(Other&& fallback) const {
        if (has_value()) return value_;
        return static_cast<T>(std::forward<Other>(fallback));
    }

    template <class Other>
    constexpr bool operator==(const result<Other>& other) const {
        return status() == other.status() && reason() == other.reason() && (!*this || value_ == *other);
    }

    friend constexpr const detail::outcome& outcome_of(const result& self) { return self.outcome_; }

private:
    template <class>
    friend class result;

    constexpr void require_value() const {
        detail::require(static_cast<bool>(*this), "this result holds no answer: test it first, or ask its reason()");
    }

    T value_{};
    detail::outcome outcome_;
};

// The answer, or why there is none.
template <class T>
constexpr auto print_to(detail::text_buffer& out, const result<T>& ended) -> decltype(print_to(out, *ended)) {
    if (!ended) return print_to(out, outcome_of(ended));
    print_to(out, *ended);
}

}  // namespace constboard
