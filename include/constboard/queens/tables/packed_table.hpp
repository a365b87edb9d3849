// A table of solutions at four bits a column. It is a random-access range, which unpacks a placement when it is read.
// A plain board's rows are packed to begin with. Any other table is made as usual, and then packed.
#pragma once

#include "plain_table.hpp"

namespace constboard::queens {

// The type of `packed_solutions_v`.
template <int Size, std::size_t Rows>
struct packed_table {
    using value_type = placement<Size>;
    using iterator = detail::indexed_iterator<packed_table>;
    using const_iterator = iterator;

    static constexpr std::size_t size() { return Rows; }
    static constexpr bool empty() { return Rows == 0; }
    [[nodiscard]] constexpr iterator begin() const { return {this, 0}; }
    [[nodiscard]] constexpr iterator end() const { return {this, static_cast<std::ptrdiff_t>(Rows)}; }
    [[nodiscard]] constexpr value_type front() const { return (*this)[0]; }
    [[nodiscard]] constexpr value_type back() const { return (*this)[Rows - 1]; }

    constexpr value_type operator[](detail::integer auto index) const {
        const auto upper = detail::packed_row{high[index]} << 8 * sizeof(middle_type) | middle[index];
        return detail::unpacked(upper << 8 * sizeof(low_type) | low[index], value_type{});
    }

    // A row's bytes are cut into three integers, since the evaluators charge for each that they store. All this is
    // public only because a template argument's members must be.
    using low_type = detail::number_below<1LL << (Size > 10 ? 32 : Size > 6 ? 16 : 8)>;
    using middle_type = detail::number_below<1 << (Size > 12 || Size == 9 || Size == 10 ? 16 : 8)>;
    using high_type = detail::number_below<1 << (Size > 14 ? 16 : 8)>;

    low_type low[Rows == 0 ? 1 : Rows];
    middle_type middle[Rows == 0 ? 1 : Rows];
    high_type high[Rows == 0 ? 1 : Rows];
};

namespace detail {

// From parts that are lists of packed rows. It is one constant expression, in which Clang counts braces.
template <int Size, class Rows, class Table = packed_table<Size, Rows::row_count>,
          int Middle = 8 * sizeof(Table::low[0]), int High = Middle + 8 * sizeof(Table::middle[0])>
inline constexpr Table packed = [] {
    Table table{};
    packed_row row = 0;
    int end = 0;
    for (const auto* part : all_parts<Rows, Rows::parts>) {
        for (int k = 0, count = part->count; k != count; ++k, ++end)
            table.low[end] = static_cast<typename Table::low_type>(row = part->items[k]),
            table.middle[end] = static_cast<typename Table::middle_type>(row >> Middle),
            table.high[end] = static_cast<typename Table::high_type>(row >> High);
    }
    return table;
}();

// The rows of another question's table.
template <class Listing, work Cap>
struct packing {
    static constexpr std::size_t row_count = compiled_answer<Listing, Cap>.size();
    static constexpr int room = static_cast<int>(lesser<work>(slice_work / 100, row_count)) + 1;
    static constexpr int parts = static_cast<int>(row_count) / room + 1;

    static constexpr sequence<packed_row, room> part(int index) {
        sequence<packed_row, room> rows;
        for (auto k = static_cast<std::size_t>(index) * room; k != row_count && rows.count != room; ++k) {
            packed_row row = 0;
            for (const int column : compiled_answer<Listing, Cap>[k]) row = row << 4 | static_cast<unsigned>(column);
            rows.push_back(row);
        }
        return rows;
    }
};

CONSTBOARD_DETAIL_REFUSAL(
    packing_refusal,
    "constboard: too much work for the compiler, or too many rows. packed_solutions_v takes plain "
    "boards up to N = 14, and others up to N = 16 and 100,000 rows. Use solutions<P>(), which may "
    "wait for run time, or constboard_table in CMake");

// `Listing` is the question for the same table unpacked.
template <class Listing>
struct packing_question {
    static constexpr int size = Listing::answer_type::extent;
    static constexpr limits bounds = Listing::bounds;
    static constexpr bool is_plain = std::is_same_v<Listing, plain_table_question<every_solution, size, bounds>>;
    using refusal = packing_refusal<typename Listing::answer_type>;

    template <work Cap>
    static constexpr bool fits() {
        if constexpr (is_plain) {
            return Listing::is_in_reach;
        } else {
            return fits_within<Listing, (size <= largest_packed_size ? Cap : 0)>;
        }
    }

    template <work Cap>
    static constexpr const auto& compiled() {
        if constexpr (is_plain) Listing::require_within_bounds();
        return packed<size, std::conditional_t<is_plain, ordering<every_solution, size>, packing<Listing, Cap>>>;
    }
};

}  // namespace detail
}  // namespace constboard::queens
