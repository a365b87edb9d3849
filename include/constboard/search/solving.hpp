// `solve` in its three forms, for any puzzle and any method.
//
// A method is a value with `start<Answer>(puzzle)`, which returns a solver. It may also have:
//   default_work(puzzle)                 when to give up, if it could run for ever; at 0 it is not even started
//   memory(puzzle)                       the bytes that it needs, if more than the answer's
//   start_fixed<Answer, Puzzle, Self>()  a static start, if its storage depends on more than the answer's size
#pragma once

#include "../support/argument.hpp"
#include "../support/ranges.hpp"
#include "forms.hpp"
#include "solver.hpp"

namespace constboard {

// The work at which `solve` gives up.
template <class Puzzle, class Method>
constexpr work work_limit(const Puzzle& problem, const Method& method, limits bounds = {}) {
    if constexpr (requires { method.default_work(problem); }) {
        return detail::limit_or(bounds.work, method.default_work(problem));
    } else {
        return detail::limit_or(bounds.work, limits::none);
    }
}

namespace detail {

template <class Method, class Puzzle, class Answer>
concept method_for = requires(const Method& method, const Puzzle& problem) { method.template start<Answer>(problem); };

constexpr std::uint64_t memory_needed(const auto& problem, const auto& method) {
    if constexpr (requires { method.memory(problem); }) {
        return method.memory(problem);
    } else {
        return sizeof(std::uint32_t) * static_cast<std::uint64_t>(answer_length(problem));
    }
}

constexpr bool fits_memory(const auto& problem, const auto& method, limits bounds) {
    return memory_needed(problem, method) <= bounds.memory;
}

inline constexpr outcome out_of_memory = gave_up("the method needs more memory than limits::memory allows");
inline constexpr outcome out_of_work = gave_up("the search reached its work limit; limits::work raises it");

constexpr auto result_of(auto&& stopped) -> decltype(stopped.take_result()) {
    if (!stopped.done()) return out_of_work;
    return stopped.take_result();
}

template <class Answer, class Puzzle, class Method>
constexpr result<Answer> solve_directly(const Puzzle& problem, const Method& method, limits bounds) {
    leave_to_run_time();
    if constexpr (requires { requires std::same_as<Method, typename Method::chooses_a_method>; }) {
        return Method::with_chosen(problem,
                                   [&](auto chosen) { return solve_directly<Answer>(problem, chosen, bounds); });
    } else {
        if (!fits_memory(problem, method, bounds)) return out_of_memory;
        const work limit = constboard::work_limit(problem, method, bounds);
        if (limit == 0 && bounds.work == limits::by_default) return out_of_work;
        auto running = method.template start<Answer>(problem);
        constboard::advance(running, limit);
        return result_of(running);
    }
}

// `Puzzle` and `Method` may be wrapped (support/argument.hpp).
template <class Answer, auto Puzzle, auto Method>
constexpr auto start_fixed() {
    using method_type = std::remove_cvref_t<decltype(value_of(Method))>;
    if constexpr (requires {
                      requires is_told_apart<method_type>;
                      method_type::template start_fixed<Answer, Puzzle, method_type(value_of(Method))>();
                  }) {
        return method_type::template start_fixed<Answer, Puzzle, method_type(value_of(Method))>();
    } else {
        return value_of(Method).template start<Answer>(value_of(Puzzle));
    }
}

// Each slice copies the whole answer, and Clang allows no array much longer than a million elements.
inline constexpr int longest_compiled_answer = 250'000;

CONSTBOARD_DETAIL_REFUSAL(solve_refusal,
                          "constboard: too much work for the compiler. Use solve<P>(), which may wait for run time, or "
                          "constboard_table in CMake, or pass a larger limits{.work = ...} (none is enough for an "
                          "answer of over 250,000 squares). "
                          "If an error stands above this one, that is the cause");

// The question of one answer (forms.hpp).
template <class Answer, auto Puzzle, auto Method, limits Bounds>
struct solve_question {
    using method_type = std::remove_cvref_t<decltype(value_of(Method))>;
    using refusal = solve_refusal<Answer>;
    static constexpr limits bounds = Bounds;

    static constexpr auto first_slice() {
        // If the method's own members are wrong, this test is false, and starting the method says why.
        if constexpr (requires {
                          typename std::enable_if_t<!fits_memory(value_of(Puzzle), value_of(Method), Bounds)>;
                      }) {
            return before_start(settled<Answer>(out_of_memory));
        } else {
            return before_start(detail::start_fixed<Answer, Puzzle, Method>(),
                                constboard::work_limit(value_of(Puzzle), value_of(Method), Bounds));
        }
    }

    // There is no estimate, since the size of a tree says nothing of how soon its first answer comes.
    static constexpr bool is_hopeless(work cap) {
        return length_of<Answer>() > longest_compiled_answer || work{length_of<Answer>()} > cap;
    }

    template <work Cap>
    static constexpr result<Answer> compiled() {
        auto stopped = finished<solve_question, Cap>;
        return result_of(stopped);
    }

    // On the heap, since the search for a large answer would overflow the stack.
    static result<Answer> at_run_time() {
        if constexpr (requires { typename Answer::dynamic_type; }) {
            return result<Answer>(
                solve_directly<typename Answer::dynamic_type>(value_of(Puzzle), value_of(Method), Bounds));
        } else {
            return solve_directly<Answer>(value_of(Puzzle), value_of(Method), Bounds);
        }
    }
};

// The argument after the puzzle is a method, or else the limits.
template <class Automatic, auto Second>
constexpr auto method_among() {
    using type = std::remove_cvref_t<decltype(Second.get())>;
    static_assert(std::is_class_v<type>,
                  "constboard: expected a method or limits; for a rectangle write puzzle{rows, cols}");
    if constexpr (std::is_class_v<type> && !std::same_as<type, limits>) {
        return Second;
    } else {
        return argument(Automatic{});
    }
}

constexpr limits limits_among(limits second, limits /*third*/) { return second; }
constexpr limits limits_among(const auto& /*method*/, limits third) { return third; }

// `solve_v<Puzzle, Second, Third>`
template <class Answer, class Automatic, auto Puzzle, argument Second, limits Third>
using solve_with = solve_question<Answer, Puzzle, method_among<Automatic, Second>(), limits_among(Second.get(), Third)>;

}  // namespace detail
}  // namespace constboard
