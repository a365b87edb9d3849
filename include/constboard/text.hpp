// Boards as text: reading what people type, and writing what they want to see. All of it is constexpr.
#pragma once

#include <version>

#include "support/compiler.hpp"

CONSTBOARD_BEGIN_INCLUDES
#include "support/report.hpp"  // first, so that few lines of includes stand above its errors

#include "knights/text.hpp"
#include "queens/text.hpp"

#include "graphs.hpp"
#include "knights.hpp"
#include "queens.hpp"
#include "text/graphs.hpp"

namespace constboard::detail {

// What `<<` prints, or `to_text` for a notation.
constexpr owned_text printed(const auto& value, std::optional<notation> style) {
    if constexpr (requires { to_text(value, *style); }) {
        if (style) return to_text(value, *style);
    } else if constexpr (requires { outcome_of(value); }) {
        if (value) return printed(*value, style);
    }
    return described(value);
}

// What `std::formatter` shares with that of {fmt}. `Base` is either's formatter for a string_view.
// The format is a notation, or that of a string, or the one and then a colon and the other: "{:fen:>40}".
template <class Base>
class board_formatter {
public:
    constexpr auto parse(auto& context) {
        auto end = context.begin();
        while (end != context.end() && *end != '}' && *end != ':') ++end;
        style_ = notation_named({context.begin(), end});
        if (style_) context.advance_to(end != context.end() && *end == ':' ? end + 1 : end);
        return base_.parse(context);
    }

    auto format(const auto& value, auto& context) const {
        const owned_text text = printed(value, style_);
        return base_.format(text.view(), context);
    }

private:
    Base base_;  // not a base class, or a list of boards would put each in quotes
    std::optional<notation> style_;
};

// C++23 formats a sequence as it does any range.
template <class T>
concept has_own_format = printable<T>
#if __cplusplus > 202002L && (defined(__cpp_lib_format_ranges) || defined(_LIBCPP_VERSION))
                         && !requires(T& list) { list.pop_back(); }
#endif
;

}  // namespace constboard::detail

// libc++ 17 and 18 have <format>, but do not say so.
#if defined(__cpp_lib_format) || (defined(_LIBCPP_VERSION) && _LIBCPP_VERSION >= 170000)
#include <format>

template <constboard::detail::has_own_format T>
struct std::formatter<T, char> : constboard::detail::board_formatter<std::formatter<std::string_view, char>> {};

template <>
struct std::formatter<constboard::owned_text, char> : std::formatter<std::string_view, char> {};

template <std::size_t Size>
struct std::formatter<constboard::fixed_text<Size>, char> : std::formatter<std::string_view, char> {};

// Answers are ranges too, and the standard's formatter for ranges must not compete.
#if __cplusplus > 202002L && (defined(__cpp_lib_format_ranges) || defined(_LIBCPP_VERSION))
template <int Size>
inline constexpr auto std::format_kind<constboard::queens::placement<Size>> = std::range_format::disabled;

template <int Length>
inline constexpr auto std::format_kind<constboard::graphs::path<Length>> = std::range_format::disabled;

template <int Rows, int Cols, int Length, class Piece>
inline constexpr auto std::format_kind<constboard::knights::tour<Rows, Cols, Length, Piece>> =
    std::range_format::disabled;
#endif

#endif
CONSTBOARD_END_INCLUDES
