// Matchers for Catch2 2 and 3: REQUIRE_THAT(board, is_valid_placement()). A failure shows the fault and the board.
#pragma once

#include <string>

// Whichever Catch2 has been included, or else whichever is found.
#if !defined(TWOBLUECUBES_SINGLE_INCLUDE_CATCH_HPP_INCLUDED) && __has_include(<catch2/matchers/catch_matchers_templated.hpp>)
#include <catch2/matchers/catch_matchers_templated.hpp>
#define CONSTBOARD_DETAIL_MATCHER_BASE Catch::Matchers::MatcherGenericBase
#else
#ifndef TWOBLUECUBES_SINGLE_INCLUDE_CATCH_HPP_INCLUDED
#include <catch2/catch.hpp>
#endif
#define CONSTBOARD_DETAIL_MATCHER_BASE Catch::Matchers::Impl::MatcherUntypedBase
#endif

#include "text.hpp"

namespace constboard {
namespace detail {

// Catch2 prints the value, then the description. It can print our own types; a grid of the user's is printed here.
template <class Check>
class verdict_matcher : public CONSTBOARD_DETAIL_MATCHER_BASE {
public:
    verdict_matcher(const char* claim, Check check) : claim_(claim), check_(std::move(check)) {}

    template <class Value>
    bool match(const Value& value) const {
        const auto found = check_(value);
        details_ = {};
        forget_description(*this);
        if (!found) details_.append('\n', constboard::describe(found));
        if constexpr (number_rows<Value> && !printable<Value>) {
            if (!found) append_rows(value);
        }
        return static_cast<bool>(found);
    }

    std::string describe() const override { return owned_text(claim_).append(details_); }

private:
    // Most versions keep the first description that they are given.
    static void forget_description(const auto& self) {
        if constexpr (requires { self.m_cachedToString; }) self.m_cachedToString.clear();
    }

    void append_rows(const auto& rows) const {
        constexpr int most_rows = 64;
        int count = 0;
        for (const auto& cells : rows) {
            if (++count > most_rows) return;
            details_.append('\n');
            for (const auto cell : cells) details_.append(' ', as_int(cell));
        }
    }

    const char* claim_;
    Check check_;
    mutable owned_text details_;
};

}  // namespace detail

// Each takes whatever `verify` or `verify_all` does.
inline auto is_valid_placement() {
    return detail::verdict_matcher("is a valid placement", [](const auto& board) { return queens::verify(board); });
}

inline auto is_valid_placement(const queens::puzzle& problem) {
    return detail::verdict_matcher("is a valid placement",
                                   [=](const auto& board) { return queens::verify(problem, board); });
}

inline auto is_every_placement(const queens::puzzle& problem) {
    return detail::verdict_matcher("is every placement, once each",
                                   [=](const auto& table) { return queens::verify_all(problem, table); });
}

inline auto is_valid_tour() {
    return detail::verdict_matcher("is a valid tour", [](const auto& path) { return knights::verify(path); });
}

inline auto is_valid_tour(const knights::puzzle& problem) {
    return detail::verdict_matcher("is a valid tour", [=](const auto& path) { return knights::verify(problem, path); });
}

inline auto is_every_tour(const knights::puzzle& problem) {
    return detail::verdict_matcher("is every tour, once each",
                                   [=](const auto& table) { return knights::verify_all(problem, table); });
}

}  // namespace constboard

#undef CONSTBOARD_DETAIL_MATCHER_BASE
