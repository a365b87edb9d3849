// The shapes in which other people's solvers hold a board: any list, a list of pairs, or rows of cells.
#pragma once

#include <string_view>

#include "../support/ranges.hpp"
#include "square.hpp"

namespace constboard::detail {

// The size of a range if its type tells it, else `dynamic`.
template <class Range>
constexpr int extent_of() {
    if constexpr (std::is_array_v<Range>) {
        return saturated(std::extent_v<Range>);
    } else if constexpr (requires { Range::extent + 0; }) {
        return Range::extent + 1 == 0 ? dynamic : saturated(Range::extent);  // std::dynamic_extent wraps to 0 too
    } else if constexpr (requires { std::tuple_size<Range>::value; }) {
        return saturated(std::tuple_size<Range>::value);
    } else {
        return dynamic;
    }
}

template <class T>
concept pair_like =
    !sized_range<T> && (std::is_same_v<T, square> || requires { requires std::tuple_size<T>::value == 2; });

template <class T>
concept string_like = std::is_convertible_v<const T&, std::string_view>;

template <class Range>
concept pair_range = sized_range<Range> && pair_like<element_of<Range>>;

template <class Range>
concept number_rows = sized_range<Range> && sized_range<element_of<Range>> && !string_like<element_of<Range>> &&
                      std::is_integral_v<element_of<element_of<Range>>>;

// Rows of two numbers are pairs. The one grid that has them, of 2 x 2, is no solution either way.
template <class Rows>
constexpr bool holds_pairs(const Rows& rows) {
    if constexpr (number_rows<Rows>) {
        for (const auto& cells : rows) {
            if (std::size(cells) != 2) return false;
        }
        return std::size(rows) != 0;
    }
    return pair_range<Rows>;
}

constexpr int as_int(auto number) { return saturated(+number); }

// Each pair is (row, column), counted from 0.
template <class Pairs, class Squares = sequence<square>>
constexpr Squares squares_of_pairs(const Pairs& pairs) {
    Squares squares;
    for (const auto& pair : pairs) {
        if constexpr (pair_range<Pairs>) {
            const auto& [row, col] = pair;
            squares.push_back({as_int(row), as_int(col)});
        } else if constexpr (number_rows<Pairs>) {
            auto next = std::begin(pair);
            squares.push_back({as_int(*next), as_int(*++next)});
        }
    }
    return squares;
}

// A string in an array of characters need not fill it, nor have a terminator.
template <class Row>
constexpr decltype(auto) cells_of(const Row& cells) {
    if constexpr (std::is_array_v<Row> && string_like<Row>) {
        std::size_t length = 0;
        while (length < std::extent_v<Row> && cells[length] != '\0') ++length;
        return std::string_view(cells, length);
    } else if constexpr (string_like<Row>) {
        return std::string_view(cells);
    } else {
        return (cells);
    }
}

}  // namespace constboard::detail
