// The answer: one queen in each row, so a list of columns says it all.
#pragma once

#include "puzzle.hpp"

namespace constboard::queens {
namespace detail {
template <class Range>
concept column_range = sized_range<Range> && integer<element_of<Range>>;
}

// Every queen is on the board; whether they attack each other is for `verify` to say.
template <int Size = dynamic>
struct placement {
    static constexpr int extent = Size;
    using value_type = int;
    using stored_type = detail::number_below<Size>;
    using iterator = detail::indexed_iterator<placement>;
    using const_iterator = iterator;
    using dynamic_type = placement<dynamic>;

    constexpr placement() = default;

    // Every queen in column 0, for a solver to fill in.
    constexpr explicit placement(const puzzle& problem) : columns(problem.size()) {}

    constexpr placement(std::initializer_list<int> list) { assign(list); }

    template <detail::column_range Range>
    constexpr explicit(Size != dynamic || !requires { typename Range::dynamic_type; }) placement(const Range& list) {
        assign(list);
    }

    [[nodiscard]] constexpr std::size_t size() const { return static_cast<std::size_t>(columns.size()); }
    [[nodiscard]] constexpr bool empty() const { return size() == 0; }
    [[nodiscard]] constexpr const stored_type* data() const { return columns.items; }
    [[nodiscard]] constexpr iterator begin() const { return {this, 0}; }
    [[nodiscard]] constexpr iterator end() const { return {this, side()}; }
    [[nodiscard]] constexpr int front() const { return (*this)[0]; }
    [[nodiscard]] constexpr int back() const { return (*this)[side() - 1]; }

    constexpr int operator[](detail::integer auto row) const { return static_cast<int>(columns.items[row]); }

    [[nodiscard]] constexpr placement transformed(symmetry how) const {
        if (swaps_sides(how)) require_distinct_columns();
        placement image = *this;
        for (int row = 0; row < side(); ++row) {
            const square queen = constboard::transformed({row, (*this)[row]}, how, side(), side());
            image.columns.items[queen.row] = static_cast<stored_type>(queen.col);
        }
        return image;
    }

    // Turned a quarter clockwise, and mirrored left to right.
    [[nodiscard]] constexpr placement rotated() const { return transformed(symmetry::quarter_turn); }
    [[nodiscard]] constexpr placement reflected() const { return transformed(symmetry::mirror_left_right); }

    // The least of its eight images: equal for two placements exactly when one is an image of the other.
    [[nodiscard]] constexpr placement canonical() const {
        placement least = *this;
        for (const symmetry how : all_symmetries) {
            if (placement image = transformed(how); image < least) least = std::move(image);
        }
        return least;
    }

    // As chess programs have it: a1 is bit 0, h1 bit 7 and a8 bit 56. A smaller board lies in the a1 corner.
    [[nodiscard]] constexpr std::uint64_t bitboard() const {
        detail::require(side() <= 8, "a bitboard holds a board of at most 8 x 8", {{"size", side()}});
        std::uint64_t queens = 0;
        for (int row = 0; row < side(); ++row) queens = queens << 8 | detail::bit((*this)[row]);
        return queens;
    }

    template <int M>
    constexpr bool operator==(const placement<M>& other) const {
        return std::is_eq(*this <=> other);
    }

    template <int M>
    constexpr std::strong_ordering operator<=>(const placement<M>& other) const {
        return detail::compare_elements(*this, other);
    }

    // For structured bindings.
    template <std::size_t Row>
        requires(Size != dynamic && Row < static_cast<std::size_t>(Size))
    [[nodiscard]] constexpr int get() const {
        return (*this)[Row];
    }

    friend constexpr void add_to(detail::hasher& hash, const placement& self) { hash.add_each(self); }

    // Public only because a template argument's members must be.
    buffer<stored_type, Size> columns;

private:
    constexpr int side() const { return static_cast<int>(columns.size()); }

    constexpr void assign(const auto& list) {
        const int count = detail::saturated(std::size(list));
        detail::require(Size == dynamic || count == Size, "a placement needs one column for each row",
                        {{"columns", count}, {"rows", Size}});
        if constexpr (Size == dynamic) columns = buffer<stored_type, Size>(count);
        int row = 0;
        for (const auto column : list) {
            const square queen{row, detail::saturated(column)};
            if (queen.col < 0 || queen.col >= count) detail::require_on_board(queen, count, count);
            columns.items[row++] = static_cast<stored_type>(column);
        }
    }

    constexpr void require_distinct_columns() const {
        buffer<bool, Size> taken(side());
        for (int row = 0; row < side(); ++row) {
            if (detail::exchange_for(taken.items[columns.items[row]], true)) {
                detail::fail("a placement with two queens in one column cannot be turned on its side", {{"row", row}});
            }
        }
    }
};

template <int Size>
constexpr void print_to(detail::text_buffer& out, const placement<Size>& board) {
    const int size = detail::saturated(board.size());
    if (size == 0 || size > detail::largest_printed_diagram) return write_list(out, board);
    detail::write_diagram(out, size, {}, {}, [&](square at) { return board[at.row] == at.col; });
}

}  // namespace constboard::queens

template <int Size>
    requires(Size >= 0)
struct std::tuple_size<constboard::queens::placement<Size>> : std::integral_constant<std::size_t, std::size_t{Size}> {};

template <std::size_t Row, int Size>
struct std::tuple_element<Row, constboard::queens::placement<Size>> : std::type_identity<int> {};
