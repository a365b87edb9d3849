// Every table is in lexicographic order, so an answer's row is found by binary search.
#pragma once

#include <optional>

#include "../support/ranges.hpp"

namespace constboard {

// The row of a table that equals the answer, if any. The answer may be any indexable range of columns or squares.
template <class Table, class Answer = detail::element_of<Table>, class Index = std::optional<std::size_t>>
constexpr Index index_of(const Table& table, const Answer& answer) {
    for (std::size_t low = 0, high = std::size(table); low != high;) {
        const std::size_t middle = low + (high - low) / 2;
        const auto& row = table[middle];
        std::strong_ordering order = std::strong_ordering::equal;
        if constexpr (requires { row <=> answer; }) {
            order = row <=> answer;
        } else {
            order = detail::compare_elements(row, answer);
        }
        if (std::is_eq(order)) return middle;
        if (std::is_lt(order)) low = middle + 1;
        if (std::is_gt(order)) high = middle;
    }
    return std::nullopt;
}

}  // namespace constboard
