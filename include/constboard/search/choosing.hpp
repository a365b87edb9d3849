// Searches and methods that are made of others: one of several, the first that suits the puzzle, or each in turn.
#pragma once

#include <optional>

#include "../support/box.hpp"
#include "solving.hpp"

namespace constboard::detail {

// A search that is one of several, chosen at run time.
template <class... Searches>
class one_of : box<Searches>... {
public:
    template <class Chosen>
        requires(std::same_as<Chosen, Searches> || ...)
    constexpr one_of(Chosen chosen) : box<Chosen>(std::move(chosen)) {}

    constexpr bool done() const {
        return visit<Searches...>([](const auto& chosen) { return chosen.done(); });
    }

    constexpr work step(auto... observe) {
        return visit<Searches...>([&](auto& chosen) -> work { return chosen.step(observe...); });
    }

    constexpr auto take_result() {
        return visit<Searches...>([](auto& chosen) { return chosen.take_result(); });
    }

    constexpr bool found() const {
        return visit<Searches...>([](const auto& chosen) { return chosen.found(); });
    }
    constexpr const auto& answer() const {
        return *visit<Searches...>([](const auto& chosen) { return &chosen.answer(); });
    }

private:
    template <class First, class... Rest, class Action>
    constexpr auto visit(Action act) const {
        if constexpr (sizeof...(Rest) != 0) {
            if (box<First>::get() == nullptr) return visit<Rest...>(act);
        }
        return act(*box<First>::get());
    }
};

// A puzzle goes to the first method whose `takes(puzzle)` is true. The last takes them all.
template <class Puzzle, class First, class... Rest>
struct first_applicable {
    template <class Answer>
    constexpr auto start(const Puzzle& problem) const {
        using any_solver = one_of<decltype(First{}.template start<Answer>(problem)),
                                  decltype(Rest{}.template start<Answer>(problem))...>;
        return with_chosen(problem, [&](auto how) { return any_solver(how.template start<Answer>(problem)); });
    }

    // Here the choice is made by `if constexpr`, so the other methods are not compiled.
    template <class Answer, auto Problem, auto Self>
    static constexpr auto start_fixed() {
        if constexpr (First::takes(Problem)) {
            return detail::start_fixed<Answer, Problem, First{}>();
        } else {
            return first_applicable<Puzzle, Rest...>::template start_fixed<Answer, Problem, Self>();
        }
    }

    static constexpr work default_work(const Puzzle& problem) {
        return with_chosen(problem, [&](auto how) { return work_limit(problem, how); });
    }

    static constexpr std::uint64_t memory(const Puzzle& problem) {
        return with_chosen(problem, [&](auto how) { return memory_needed(problem, how); });
    }

    // A method that names itself `chooses_a_method` has `solve` run its choice directly, so that the solver which can
    // be any of them is never compiled.
    static constexpr auto with_chosen([[maybe_unused]] const Puzzle& problem, auto act) {
        if constexpr (sizeof...(Rest) != 0) {
            if (!First::takes(problem)) return first_applicable<Puzzle, Rest...>::with_chosen(problem, act);
        }
        return act(First{});
    }
};

// A solver that starts a second afresh if the first gives up or uses its allowance. Each is started by a call.
template <class StartQuick, class StartThorough>
class in_turn {
public:
    constexpr in_turn(const StartQuick& start_quick, work allowance, const StartThorough& start_thorough)
        : quick_(start_quick()), left_(allowance), start_thorough_(start_thorough) {}

    constexpr bool done() const { return thorough_ ? thorough_->done() : result_.status() != status::gave_up; }

    template <class Observer = unobserved>
    constexpr work step(Observer observe = {}) {
        if (thorough_) return thorough_->step(observe);
        if (!quick_.done() && left_ != 0) {
            const work used = quick_.step(observe);
            left_ -= lesser(used, left_);
            return used;
        }
        result_ = result_of(quick_);
        if (done()) return 1;
        tell(observe, event_kind::restarted);
        thorough_.emplace(start_thorough_());
        return 1;
    }

    constexpr auto take_result() {
        if (thorough_) return thorough_->take_result();  // with `?:` GCC 12 would free the answer twice
        return std::move(result_);
    }

private:
    decltype(std::declval<const StartQuick&>()()) quick_;
    work left_;
    decltype(quick_.take_result()) result_;
    StartThorough start_thorough_;
    std::optional<decltype(std::declval<const StartThorough&>()())> thorough_;
};

// The method of that solver. For more than two, let the second be another.
template <class Quick, class Thorough>
struct or_else {
    Quick quick{};
    Thorough thorough{};
    work allowance = limits::by_default;  // of the first

    template <class Answer, class Puzzle>
    constexpr auto start(const Puzzle& problem) const {
        return in_turn([&] { return quick.template start<Answer>(problem); }, work_limit(problem, quick, {allowance}),
                       [problem, how = thorough] { return how.template start<Answer>(problem); });
    }

    // Both must have a limit of their own.
    constexpr work default_work(const auto& problem) const {
        return limit_or(allowance, quick.default_work(problem)) + thorough.default_work(problem);
    }
    constexpr std::uint64_t memory(const auto& problem) const {
        return quick.memory(problem) + thorough.memory(problem);
    }
};

}  // namespace constboard::detail
