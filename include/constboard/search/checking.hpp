// `require_valid`, for any puzzle. A long list that lies in static storage is checked there, in slices, so it
// can have any size. Any other shape, and whatever a function returns, goes to `verify` in one constant expression.
//
// The puzzle's `Checker` has:
//   check<Answer>            a search with a `conclusion()`, for each kind of list
//   puzzle_from(argument)    the puzzle that a template argument names
//   implied_puzzle(answer)   the puzzle that goes without saying
//   fault                    its enumeration of faults
#pragma once

#include "../board/foreign.hpp"
#include "../board/verdict.hpp"
#include "../support/argument.hpp"
#include "../support/report.hpp"
#include "sliced.hpp"

namespace constboard::detail {

// Specialised, with `static constexpr auto of(value)`, for a type that stands for some shape that `verify` takes.
template <class T>
struct stand_in {};

enum class answer_fault : std::uint8_t { there_is_no_answer = 255 };  // apart from every puzzle's own

constexpr wording wording_of(answer_fault /*found*/) { return {"there is no answer to check"}; }

// What `judge` says of the answer. That may be behind a pointer, in a result or a std::optional, or from a function.
template <class T>
constexpr verdict with_answer(const T& given, auto judge) {
    if constexpr (requires { given(); }) {
        return detail::with_answer(given(), judge);
    } else if constexpr (std::is_pointer_v<T>) {
        return detail::with_answer(*given, judge);
    } else if constexpr (requires { given.has_value(); }) {
        return given.has_value() ? detail::with_answer(*given, judge) : verdict(answer_fault::there_is_no_answer, -1);
    } else if constexpr (requires { stand_in<T>::of(given); }) {
        return detail::with_answer(stand_in<T>::of(given), judge);
    } else {
        return judge(given);
    }
}

#if defined(__GNUC__) && !defined(__clang__) && !defined(__EDG__) && __GNUC__ < 14

// This GCC lets no template argument of class type hold a function. So it holds a copy of what the function returns.
template <class T>
struct frozen_optional {
    constexpr bool has_value() const { return is_there; }
    constexpr const T& operator*() const { return value; }

    bool is_there = false;
    T value{};
};

template <class T>
constexpr auto frozen(const T& given) {
    if constexpr (requires { given.has_value(); }) {
        using copy = frozen_optional<decltype(detail::frozen(*given))>;
        return given.has_value() ? copy{true, detail::frozen(*given)} : copy{};
    } else if constexpr (pair_like<T>) {
        const auto& [row, col] = given;
        return square{as_int(row), as_int(col)};
    } else if constexpr (requires { given.moves, given.rows(); } && !std::is_trivially_copyable_v<T>) {
        static_assert(sizeof(T) == 0,
                      "constboard: with this compiler, call a function that returns a tour<> from a lambda");
    } else if constexpr (sized_range<T> && !std::is_trivially_copyable_v<T>) {
        using element = decltype(detail::frozen(std::declval<element_of<T>>()));
        sequence<element, sized_range<element> ? 64 : 4096> copy;
        require(std::ssize(given) <= copy.capacity(), "with this compiler, call so large a function from a lambda");
        for (const auto& each : given) copy.push_back(detail::frozen(static_cast<const element_of<T>&>(each)));
        return copy;
    } else {
        return given;
    }
}

template <class Returned>
struct argument<Returned (*)()> {
    constexpr argument(Returned (*function)()) : copy(detail::frozen(function())) {}
    constexpr const auto& get() const { return copy.get(); }

    argument<decltype(detail::frozen(std::declval<Returned>()))> copy;
};

#endif

inline constexpr int longest_unsliced_list = 32;

// The address of the answer, if it is a long list of fixed size that `given` holds. Otherwise a nullptr_t.
template <class Checker, class T>
constexpr auto address_of_list(const T& given) {
    if constexpr (!requires { given(); } && (std::is_pointer_v<T> || requires { given.has_value(); })) {
        return address_of_list<Checker>(*given);
    } else if constexpr (requires {
                             typename Checker::template check<T>;
                             requires !sized_range<T> || extent_of<T>() > longest_unsliced_list;
                         }) {
        return &given;
    } else {
        return nullptr;
    }
}

// Gives a template argument an address that a paused check may keep.
template <auto Value>
inline constexpr auto stored = Value;

// For support/report.hpp. `Puzzle` is one or none.
template <class Checker, auto Answer, auto... Puzzle>
struct answer_check {
    static constexpr auto puzzle_for([[maybe_unused]] const auto& answer) {
        if constexpr (sizeof...(Puzzle) == 0) {
            return Checker::implied_puzzle(answer);
        } else {
            return Checker::puzzle_from(Puzzle.get()...);
        }
    }

    struct in_place {
        static constexpr const auto& list = *address_of_list<Checker>(stored<Answer>.get());
        static constexpr auto problem = puzzle_for(list);

        static constexpr auto first_slice() {
            return before_start(typename Checker::template check<std::remove_cvref_t<decltype(list)>>(problem, list));
        }
    };

    static constexpr verdict judge() {
        constexpr const auto& given = stored<Answer>.get();
        if constexpr (std::is_same_v<decltype(address_of_list<Checker>(given)), decltype(nullptr)>) {
            return with_answer(given, [](const auto& answer) { return verify(puzzle_for(answer), answer); });
        } else if constexpr (with_answer(given, [](const auto& /*list*/) { return verdict(); })) {
            return finished<in_place>.conclusion();
        } else {
            return {answer_fault::there_is_no_answer, -1};
        }
    }

    static constexpr verdict found = judge();
    static constexpr bool passes = static_cast<bool>(found);
    static constexpr auto fault = static_cast<typename Checker::fault>(fault_of(found));
    static constexpr void explain(auto& out) { print_to(out, found); }
};

// The caller writes the puzzle first, if at all.
template <class Checker, auto First, auto... Rest>
struct validity_check : answer_check<Checker, Rest..., First> {
    static_assert(sizeof...(Rest) <= 1, "constboard: require_valid takes an answer, or a puzzle and an answer");
};

}  // namespace constboard::detail
