// A method made of methods. Each takes a turn; an answer or a proof ends the search, and giving up passes it on.
//
// A portfolio is its first method and a portfolio of the rest. Its solver only forwards steps, so it can be sliced,
// traced and put in another portfolio.
#pragma once

#include "constants.hpp"

namespace constboard::meta {
namespace detail {

// Held in place of a method with no settings, which may have an empty base: GCC 12 cannot cast one
// (support/argument.hpp).
struct no_settings {
    constexpr no_settings() = default;
    constexpr explicit no_settings(const auto& /*method*/) {}
};

}  // namespace detail

template <class... Methods>
struct portfolio;

// When no method is left.
template <>
struct portfolio<> {
    [[nodiscard]] constexpr portfolio each_within(work /*allowance*/) const { return {}; }
    static constexpr std::uint64_t memory(const auto& /*problem*/) { return 0; }

    template <class Answer>
    static constexpr auto start(const auto& /*problem*/) {
        return detail::settled<Answer>(detail::gave_up("every method of the portfolio gave up"));
    }
};

template <class First, class... Rest>
struct portfolio<First, Rest...> {
    constexpr portfolio() = default;
    constexpr explicit portfolio(First one, Rest... others) : held(one), rest{others...} {}
    constexpr explicit portfolio(const hana::tuple<First, Rest...>& in_order)
        : portfolio(hana::unpack(in_order, [](auto... each) { return portfolio(each...); })) {}

    // A copy in which each method gets this much work, in place of its own default.
    [[nodiscard]] constexpr portfolio each_within(work allowance) const {
        portfolio changed = *this;
        changed.rest = rest.each_within(allowance);
        changed.per_turn = allowance;
        return changed;
    }

    template <class Answer, class Puzzle>
        requires(detail::method_for<First, Puzzle, Answer> && (detail::method_for<Rest, Puzzle, Answer> && ...))
    [[nodiscard]] constexpr auto start(const Puzzle& problem) const {
        return detail::or_else<First, portfolio<Rest...>>{first(), rest, per_turn}.template start<Answer>(problem);
    }

    // With template arguments, each method can size its storage.
    template <class Answer, auto Puzzle, auto Self>
    static constexpr auto start_fixed() {
        return detail::in_turn([] { return detail::start_fixed<Answer, Puzzle, detail::argument(Self.first())>(); },
                               constboard::work_limit(detail::value_of(Puzzle), Self.first(), {Self.per_turn}),
                               [] { return detail::start_fixed<Answer, Puzzle, detail::argument(Self.rest)>(); });
    }

    [[nodiscard]] constexpr std::uint64_t memory(const auto& problem) const {
        return detail::memory_needed(problem, first()) + rest.memory(problem);
    }

    // Public only because a template argument's members must be.
    std::conditional_t<std::is_empty_v<First>, detail::no_settings, First> held{};
    portfolio<Rest...> rest{};
    work per_turn = limits::by_default;

private:
    constexpr First first() const {
        if constexpr (std::is_empty_v<First>) {
            return {};
        } else {
            return held;
        }
    }
};

template <class... Methods>
portfolio(Methods...) -> portfolio<Methods...>;

template <class... Methods>
portfolio(hana::tuple<Methods...>) -> portfolio<Methods...>;

}  // namespace constboard::meta
