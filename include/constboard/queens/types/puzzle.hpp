// The question: N queens on an N x N board, some of them given, some squares blocked, and perhaps other rules.
#pragma once

#include "../../board/printing.hpp"
#include "../../board/symmetry.hpp"

namespace constboard::queens {

using constboard::operator<<;

namespace detail {
using namespace constboard::detail;
}

// The standard rule: two different squares on one row, column or diagonal.
constexpr bool attacks(square a, square b) {
    const auto down = static_cast<long long>(a.row) - b.row;
    const auto across = static_cast<long long>(a.col) - b.col;
    return a != b && (down == 0 || across == 0 || down == across || down == -across);
}

struct puzzle {
    static constexpr int largest_size = 100'000'000;
    static constexpr int largest_region_size = 32;

    constexpr puzzle() = default;

    constexpr puzzle(detail::integer auto size) : side(detail::saturated(size)) {
        detail::require(side >= 0 && side <= largest_size, "the size of a queens puzzle must be from 0 to 10^8",
                        {{"size", size}, {"limit", largest_size}});
    }

    // A copy in which a queen must stand on that square.
    [[nodiscard]] constexpr puzzle with(square queen) const {
        puzzle changed = *this;
        changed.given.insert(queen, side, side);
        return changed;
    }

    // A copy in which none may.
    [[nodiscard]] constexpr puzzle without(square at) const {
        puzzle changed = *this;
        changed.blocked.insert(at, side, side);
        return changed;
    }

    // A copy on a torus: opposite edges are joined, so diagonals and knight's moves wrap.
    [[nodiscard]] constexpr puzzle toroidal() const { return with_rule(&puzzle::wraps); }

    // A copy in which each queen also moves as a knight.
    [[nodiscard]] constexpr puzzle superqueens() const { return with_rule(&puzzle::leaps); }

    [[nodiscard]] constexpr int size() const { return side; }
    [[nodiscard]] constexpr bool is_given(square at) const { return given.contains(at); }
    [[nodiscard]] constexpr bool is_blocked(square at) const { return blocked.contains(at); }
    [[nodiscard]] constexpr bool is_toroidal() const { return wraps; }
    [[nodiscard]] constexpr bool has_superqueens() const { return leaps; }
    [[nodiscard]] constexpr bool has_regions() const { return is_divided; }
    [[nodiscard]] constexpr bool has_standard_rules() const { return !wraps && !leaps && !is_divided; }
    [[nodiscard]] constexpr bool is_constrained() const { return given.size != 0 || blocked.size != 0; }
    [[nodiscard]] constexpr bool is_plain() const { return has_standard_rules() && !is_constrained(); }

    // Regions are numbered from 0, in the order in which they are first met row by row.
    [[nodiscard]] constexpr int region_of(square at) const {
        detail::require(is_divided, "this puzzle has no regions");
        detail::require_on_board(at, side, side);
        return regions[at.row * side + at.col];
    }

    // Whether this puzzle's rules forbid queens on both squares.
    [[nodiscard]] constexpr bool attacks(square a, square b) const;

    // Those that take a square also take `{row, col}` of any integer types.
    [[nodiscard]] constexpr puzzle with(detail::coordinates pair) const { return with(detail::square_at(pair)); }
    [[nodiscard]] constexpr puzzle without(detail::coordinates pair) const { return without(detail::square_at(pair)); }
    [[nodiscard]] constexpr bool is_given(detail::coordinates pair) const { return is_given(detail::square_at(pair)); }
    [[nodiscard]] constexpr bool is_blocked(detail::coordinates pair) const {
        return is_blocked(detail::square_at(pair));
    }
    [[nodiscard]] constexpr int region_of(detail::coordinates pair) const { return region_of(detail::square_at(pair)); }

    friend constexpr bool operator==(const puzzle&, const puzzle&) = default;
    friend constexpr int answer_length(const puzzle& problem) { return problem.size(); }
    friend constexpr void add_to(auto& hash, const puzzle& self) {
        hash.add(self.side).add(self.wraps).add(self.leaps).add_each(self.given.rows).add_each(self.blocked.rows);
        if (self.is_divided) hash.add_each(self.regions);
    }

    // Public only because a template argument's members must be.
    int side = 0;
    detail::square_set given;
    detail::square_set blocked;
    bool wraps = false;
    bool leaps = false;
    bool is_divided = false;
    std::uint8_t regions[largest_region_size * largest_region_size]{};  // row by row, with no gaps

private:
    constexpr puzzle with_rule(bool puzzle::* rule) const {
        detail::require(!is_divided, "a region puzzle cannot be toroidal or have superqueens");
        puzzle changed = *this;
        changed.*rule = true;
        return changed;
    }
};

namespace detail {

// What can be wrong with a board. The sentences are in queens/verify.hpp.
enum class fault : std::uint8_t {
    none,
    wrong_number_of_queens,
    queen_off_the_board,
    queens_share_a_row,
    queens_share_a_column,
    queens_share_a_diagonal,
    queens_share_a_wrapped_diagonal,
    queens_a_knights_move_apart,
    queens_share_a_region,
    queens_touch,
    queen_on_blocked_square,
    given_queen_missing,
    grid_of_wrong_size,
    queens_share_a_square,
};

// The rules, a pair of squares at a time. The searches have them a row at a time.
constexpr fault attack_between(const puzzle& problem, square a, square b) {
    const int down = distance_between(a.row, b.row);
    const int across = distance_between(a.col, b.col);
    if (down == 0) return across == 0 ? fault::none : fault::queens_share_a_row;
    if (across == 0) return fault::queens_share_a_column;
    if (problem.has_regions()) {
        if (problem.region_of(a) == problem.region_of(b)) return fault::queens_share_a_region;
        return down == 1 && across == 1 ? fault::queens_touch : fault::none;
    }
    if (down == across) return fault::queens_share_a_diagonal;
    if (problem.wraps && down + across == problem.side) return fault::queens_share_a_wrapped_diagonal;
    // Of two different distances, only 1 and 2 add up to 3.
    const int apart =
        problem.wraps ? lesser(down, problem.side - down) + lesser(across, problem.side - across) : down + across;
    return problem.leaps && apart == 3 ? fault::queens_a_knights_move_apart : fault::none;
}

constexpr bool preserves(symmetry how, const std::derived_from<puzzle> auto& problem) {
    const int size = problem.size();
    int image_of[puzzle::largest_region_size]{};  // plus one. Regions may trade places.
    for (int cell = 0; problem.has_regions() && cell < size * size; ++cell) {
        const square at = transformed({cell / size, cell % size}, how, size, size);
        const int image = problem.regions[at.row * size + at.col] + 1;
        if (const int before = exchange_for(image_of[problem.regions[cell]], image); before != 0 && before != image)
            return false;
    }
    return constboard::detail::preserves(how, problem.given, size, size) &&
           constboard::detail::preserves(how, problem.blocked, size, size);
}

inline constexpr int largest_diagram = 2048;
inline constexpr int largest_printed_diagram = 64;  // past this, `<<` prints a list

// `is_queen(square)` is called in row-major order.
constexpr void write_diagram(auto& out, int size, const puzzle& problem, grid_style style, auto is_queen) {
    require(size <= largest_diagram, "the board is too large for a diagram: use notation::list",
            {{"size", size}, {"limit", largest_diagram}});
    const bool is_unicode = style == grid_style::framed;
    write_grid(out, {size, size}, style, [&](square at) -> grid_cell {
        if (is_queen(at)) return {is_unicode ? "\u265b" : "Q"};
        return {problem.is_blocked(at) ? "#" : is_unicode ? "\u00b7" : "."};
    });
}

// A letter for each region. After it, * is a given queen and # a blocked square.
constexpr void write_regions(auto& out, const puzzle& problem) {
    const int size = problem.size();
    for (int cell = 0; cell < size * size; ++cell) {
        const square at{cell / size, cell % size};
        const int region = problem.region_of(at);
        out.append(static_cast<char>(region < 26 ? 'A' + region : 'a' + region - 26));
        const char* note = problem.is_given(at) ? "*" : problem.is_blocked(at) ? "#" : "";
        out.append(note);
        if (at.col + 1 < size) out.append(problem.is_constrained() && *note == '\0' ? "  " : " ");
        if (at.col + 1 == size && at.row + 1 < size) out.append('\n');
    }
}

// The template forms take a puzzle or a size. Checking a size here lets the compiler's error show its value.
template <auto Size>
constexpr puzzle checked_puzzle() {
    if constexpr (integer<decltype(Size)>) {
        constexpr bool in_range = saturated(Size) >= 0 && saturated(Size) <= puzzle::largest_size;
        static_assert(in_range, "constboard: the size of a queens puzzle must be from 0 to 10^8");
        return in_range ? Size : 0;
    } else {
        static_assert(std::is_convertible_v<decltype(Size), puzzle>, "constboard: expected a size or a queens::puzzle");
        return Size;
    }
}

template <auto Size>
inline constexpr puzzle as_puzzle = checked_puzzle<Size>();

}  // namespace detail

constexpr bool puzzle::attacks(square a, square b) const {
    detail::require_on_board(a, side, side);
    detail::require_on_board(b, side, side);
    return detail::attack_between(*this, a, b) != detail::fault::none;
}

constexpr void print_to(auto& out, const std::derived_from<puzzle> auto& problem, detail::grid_style style = {}) {
    if (problem.has_regions()) return detail::write_regions(out, problem);
    if (problem.is_toroidal()) out.append("# toroidal\n");
    if (problem.has_superqueens()) out.append("# superqueens\n");
    detail::write_diagram(out, problem.size(), problem, style, [&](square at) { return problem.is_given(at); });
}

}  // namespace constboard::queens
