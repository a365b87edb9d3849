// The coloured-regions game: one queen in each row, column and region, and no two touch.
//
// The regions are kept in `puzzle` itself. So every question takes them, and a copy as a `puzzle` loses nothing.
#pragma once

#include "puzzle.hpp"

namespace constboard::queens {

// A `puzzle` whose board is divided into as many regions as it has rows.
struct region_puzzle : puzzle {
    constexpr region_puzzle() { is_divided = true; }

    // N x N integers, row by row, of N different values. A region need not be connected.
    template <detail::sized_range Labels>
        requires detail::integer<detail::element_of<Labels>>
    constexpr explicit region_puzzle(const Labels& labels) : region_puzzle() {
        const int count = detail::saturated(std::size(labels));
        detail::require(count <= largest_region_size * largest_region_size, "a region puzzle is at most 32 x 32",
                        {{"labels", std::size(labels)}});
        while (side * side < count) ++side;
        detail::require(side * side == count, "the grid of a region puzzle must be square", {{"labels", count}});

        detail::element_of<Labels> seen[largest_region_size + 1]{};
        int region_count = 0;
        int cell = 0;
        for (const auto label : labels) {
            int region = 0;
            while (region < region_count && seen[region] != label) ++region;
            if (region == region_count) seen[region_count++] = label;
            if (region == largest_region_size) break;
            regions[cell++] = static_cast<std::uint8_t>(region);
        }
        detail::require(region_count == side, "an N x N region puzzle must have N regions",
                        {{"size", side}, {cell == count ? "regions" : "regions at least", region_count}});
    }

    // Once it has a name the list is no rvalue, and goes to the constructor above.
    template <detail::integer Label>
    constexpr region_puzzle(std::initializer_list<Label>&& labels) : region_puzzle(labels) {}

    [[nodiscard]] constexpr region_puzzle with(square queen) const { return region_puzzle(puzzle::with(queen)); }
    [[nodiscard]] constexpr region_puzzle without(square at) const { return region_puzzle(puzzle::without(at)); }

    // Those that take a square also take `{row, col}` of any integer types.
    [[nodiscard]] constexpr region_puzzle with(detail::coordinates pair) const { return with(detail::square_at(pair)); }
    [[nodiscard]] constexpr region_puzzle without(detail::coordinates pair) const {
        return without(detail::square_at(pair));
    }

private:
    constexpr explicit region_puzzle(const puzzle& divided) : puzzle(divided) {}
};

// A region puzzle in a byte a square, to ship with a game. Every question takes one. Reading it cannot fail, so
// that needs no run-time library.
template <int Size>
class level {
    static_assert(Size >= 1 && Size <= puzzle::largest_region_size, "constboard: a level is from 1 x 1 to 32 x 32");
    static constexpr auto area = static_cast<unsigned>(Size * Size);
    static constexpr int given = 64;
    static constexpr int blocked = 128;

    // A square, or `{row, col}` of any integer types.
    struct place {
        constexpr place(square at) : cell(detail::is_on_board(at, Size, Size) ? at.row * Size + at.col : -1) {}
        constexpr place(detail::coordinate row, detail::coordinate col) : place(square{row.value, col.value}) {}
        int cell;
    };

public:
    constexpr level() = default;

    constexpr level(const region_puzzle& problem) {
        detail::require(problem.size() == Size, "the puzzle and the level differ in size",
                        {{"size", problem.size()}, {"level", Size}});
        for (int cell = 0; cell < Size * Size; ++cell) {
            const square at{cell / Size, cell % Size};
            squares[cell] = static_cast<std::uint8_t>(problem.regions[cell] | (problem.is_given(at) ? given : 0) |
                                                      (problem.is_blocked(at) ? blocked : 0));
        }
    }

    constexpr operator region_puzzle() const {
        int labels[area]{};
        for (int cell = 0; cell < Size * Size; ++cell) labels[cell] = squares[cell] % given;
        region_puzzle problem(labels);
        for (int cell = 0; cell < Size * Size; ++cell) {
            if ((squares[cell] & given) != 0) problem.given.insert({cell / Size, cell % Size}, Size, Size);
            if ((squares[cell] & blocked) != 0) problem.blocked.insert({cell / Size, cell % Size}, Size, Size);
        }
        return problem;
    }

    [[nodiscard]] static constexpr int size() { return Size; }

    // Off the board, the region is -1.
    [[nodiscard]] constexpr int region_of(place at) const { return at.cell < 0 ? -1 : squares[at.cell] % given; }
    [[nodiscard]] constexpr bool is_given(place at) const { return at.cell >= 0 && (squares[at.cell] & given) != 0; }
    [[nodiscard]] constexpr bool is_blocked(place at) const { return at.cell >= 0 && squares[at.cell] >= blocked; }

    friend constexpr bool operator==(const level&, const level&) = default;

    // Public only because a template argument's members must be.
    std::uint8_t squares[area]{};  // row by row: the region, plus the flags
};

template <int Size>
constexpr void print_to(auto& out, const level<Size>& stored) {
    print_to(out, region_puzzle(stored));
}

}  // namespace constboard::queens
