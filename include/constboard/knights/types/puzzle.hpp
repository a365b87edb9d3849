// The question: a board, and what is asked of a tour on it. Each call returns a changed copy.
#pragma once

#include "../../board/printing.hpp"
#include "../../board/symmetry.hpp"
#include "../../support/sorting.hpp"
#include "moves.hpp"

namespace constboard::knights {

using constboard::operator<<;

namespace detail {

// A puzzle's end that is left free is off the board.
constexpr bool is_given(square end) { return end.row >= 0; }

// <optional> is dear, and `solve` has no use for it. So std::optional is not named here, but found when it is needed:
// it is what `make_optional` gives for a type in std.
template <template <class> class Optional, class InStd>
constexpr Optional<square> as_optional(square end, Optional<InStd> /*example*/) {
    return is_given(end) ? Optional<square>(end) : Optional<square>();
}

template <class InStd>
constexpr auto optional_end(square end) {
    static_assert(
        requires { make_optional(InStd{}); }, "constboard: for start() and finish(), add #include <optional>");
    if constexpr (requires { make_optional(InStd{}); }) return as_optional(end, make_optional(InStd{}));
}

// The numbered squares of a puzzle, in the order of their steps. They can be part of a template argument.
struct clue {
    int step;  // from 1
    square at;

    friend constexpr bool operator==(const clue&, const clue&) = default;
};

struct clue_list {
    static constexpr int capacity = 256;

    constexpr void insert(clue added) {
        const auto code = static_cast<std::uint32_t>(added.step << 12 | added.at.row << 6 | added.at.col);
        insert_in_order(codes, size, code);
        require(size <= capacity, "a puzzle can have at most 256 numbered squares");
    }

    constexpr clue operator[](int index) const {
        const auto code = static_cast<int>(codes[index]);
        return {code >> 12, {code >> 6 & 63, code & 63}};
    }

    friend constexpr bool operator==(const clue_list&, const clue_list&) = default;

    int size = 0;
    std::uint32_t codes[capacity + 1]{};  // the spare one takes a clue too many, before it is refused
};

}  // namespace detail

struct puzzle {
    static constexpr int largest_area = 1 << 28;

    constexpr puzzle() = default;

    CONSTBOARD_DETAIL_INLINE constexpr puzzle(detail::integer auto side) : puzzle(side, side) {}

    CONSTBOARD_DETAIL_INLINE constexpr puzzle(detail::integer auto rows, detail::integer auto cols)
        : height(detail::saturated(rows)), width(detail::saturated(cols)) {
        detail::require(height >= 1 && width >= 1, "the sides of a knight's board must be at least 1",
                        {{"rows", rows}, {"columns", cols}});
        detail::require(height <= largest_area / width, "a knight's board can have at most 2^28 squares",
                        {{"rows", rows}, {"columns", cols}, {"limit", largest_area}});
    }

    [[nodiscard]] CONSTBOARD_DETAIL_INLINE constexpr puzzle from(square at) const {
        detail::require_on_board(at, height, width);
        puzzle copy = copied();
        copy.first = at;
        return copy;
    }

    [[nodiscard]] CONSTBOARD_DETAIL_INLINE constexpr puzzle to(square at) const {
        detail::require_on_board(at, height, width);
        puzzle copy = copied();
        copy.last = at;
        return copy;
    }

    [[nodiscard]] CONSTBOARD_DETAIL_INLINE constexpr puzzle closed() const {
        puzzle copy = copied();
        copy.must_close = true;
        return copy;
    }

    [[nodiscard]] constexpr puzzle without(square hole) const {
        puzzle copy = *this;
        copy.holes.insert(hole, height, width);
        return copy;
    }

    // The tour must be on that square at that step, counted from 1 as `numbering()` does.
    [[nodiscard]] constexpr puzzle at(detail::integer auto step, square where) const {
        detail::require_on_board(where, height, width);
        detail::require(height <= detail::mask_width && width <= detail::mask_width,
                        "numbered squares need a board of at most 64 x 64", {{"rows", height}, {"columns", width}});
        detail::require(detail::saturated(step) >= 1 && detail::saturated(step) <= height * width,
                        "steps count from 1 to the number of squares", {{"step", step}, {"squares", height * width}});
        puzzle copy = *this;
        copy.clues.insert({static_cast<int>(step), where});
        return copy;
    }

    // The piece goes so many squares one way and so many the other. The knight is {1, 2}.
    [[nodiscard]] constexpr puzzle leaper(detail::integer auto one, detail::integer auto other) const {
        puzzle copy = *this;
        copy.moves.short_leg = detail::lesser(detail::saturated(one), detail::saturated(other));
        copy.moves.long_leg = detail::greater(detail::saturated(one), detail::saturated(other));
        detail::require(copy.moves.short_leg >= 0 && copy.moves.long_leg >= 1 && copy.moves.long_leg <= largest_area,
                        "the lengths of a leap must be from 0 to 2^28, and not both 0",
                        {{"one", one}, {"other", other}});
        return copy;
    }

    // Joins opposite edges, besides any that are joined already.
    [[nodiscard]] constexpr puzzle wrapped(wrap edges) const {
        detail::require(edges <= wrap::both, "a board wraps by wrap::rows, wrap::cols or wrap::both");
        puzzle copy = *this;
        copy.moves.edges = static_cast<wrap>(static_cast<int>(moves.edges) | static_cast<int>(edges));
        return copy;
    }

    // The turn must map the tour's links onto themselves. Only a closed puzzle counts the link from end to start.
    [[nodiscard]] constexpr puzzle symmetric(symmetry how) const {
        detail::require(how == symmetry::half_turn || how == symmetry::quarter_turn,
                        "a tour can be asked to have symmetry::half_turn or symmetry::quarter_turn");
        puzzle copy = *this;
        if (turn != symmetry::quarter_turn) copy.turn = how;  // a quarter turn includes the half
        return copy;
    }

    // With the squares numbered from 1, all rows have one sum and all columns have one sum.
    [[nodiscard]] constexpr puzzle semi_magic() const {
        puzzle copy = *this;
        copy.magic_lines = true;
        return copy;
    }

    // So do both diagonals.
    [[nodiscard]] constexpr puzzle magic() const {
        puzzle copy = semi_magic();
        copy.magic_diagonals = true;
        return copy;
    }

    [[nodiscard]] constexpr int rows() const { return height; }
    [[nodiscard]] constexpr int cols() const { return width; }
    [[nodiscard]] constexpr bool is_closed() const { return must_close; }
    [[nodiscard]] CONSTBOARD_DETAIL_INLINE constexpr symmetry required_symmetry() const { return turn; }
    [[nodiscard]] CONSTBOARD_DETAIL_INLINE constexpr bool is_semi_magic() const { return magic_lines; }
    [[nodiscard]] constexpr bool is_magic() const { return magic_diagonals; }
    [[nodiscard]] CONSTBOARD_DETAIL_INLINE constexpr bool has_holes() const { return holes.size != 0; }
    [[nodiscard]] CONSTBOARD_DETAIL_INLINE constexpr bool has_clues() const { return clues.size != 0; }
    [[nodiscard]] constexpr int short_leg() const { return moves.short_leg; }
    [[nodiscard]] constexpr int long_leg() const { return moves.long_leg; }
    [[nodiscard]] constexpr wrap wrapping() const { return moves.edges; }

    // Each gives a std::optional<square>.
    template <class InStd = std::true_type>
    [[nodiscard]] constexpr auto start() const {
        return detail::optional_end<InStd>(first);
    }
    template <class InStd = std::true_type>
    [[nodiscard]] constexpr auto finish() const {
        return detail::optional_end<InStd>(last);
    }

    // Whether it is a knight, on a board that does not wrap.
    [[nodiscard]] CONSTBOARD_DETAIL_INLINE constexpr bool has_plain_moves() const {
        return moves.short_leg == 1 && moves.long_leg == 2 && moves.edges == wrap::none;
    }

    // The number that `at` gave a square, or 0.
    [[nodiscard]] constexpr int step_at(square where) const {
        for (int k = 0; k < clues.size; ++k) {
            if (clues[k].at == where) return clues[k].step;
        }
        return 0;
    }

    // Whether the piece can go from one of the puzzle's squares to another.
    [[nodiscard]] constexpr bool is_move(square one, square other) const {
        return contains(one) && contains(other) && moves.links(one, other, height, width);
    }

    // The number of squares that a tour visits, and whether this is one of them.
    [[nodiscard]] constexpr int length() const { return height * width - holes.size; }
    [[nodiscard]] constexpr bool contains(square at) const {
        return detail::is_on_board(at, height, width) && !holes.contains(at);
    }

    // Those that take a square also take `{row, col}` of any integer types.
    [[nodiscard]] CONSTBOARD_DETAIL_INLINE constexpr puzzle from(detail::coordinates pair) const {
        return from(detail::square_at(pair));
    }
    [[nodiscard]] CONSTBOARD_DETAIL_INLINE constexpr puzzle to(detail::coordinates pair) const {
        return to(detail::square_at(pair));
    }
    [[nodiscard]] constexpr puzzle without(detail::coordinates pair) const { return without(detail::square_at(pair)); }
    [[nodiscard]] constexpr puzzle at(detail::integer auto step, detail::coordinates pair) const {
        return at(step, detail::square_at(pair));
    }
    [[nodiscard]] constexpr bool contains(detail::coordinates pair) const { return contains(detail::square_at(pair)); }
    [[nodiscard]] constexpr int step_at(detail::coordinates pair) const { return step_at(detail::square_at(pair)); }

    friend constexpr bool operator==(const puzzle&, const puzzle&) = default;
    friend constexpr int answer_length(const puzzle& problem) { return problem.length(); }
    friend constexpr void add_to(detail::hasher& hash, const puzzle& self) {
        hash.add(self.height).add(self.width).add(self.first).add(self.last).add(self.must_close).add(self.turn);
        hash.add(self.short_leg()).add(self.long_leg()).add(self.wrapping());
        hash.add_each(self.holes.rows).add_each(self.clues.codes);
    }

    // Public only because a template argument's members must be.
    int height = 1;
    int width = 1;
    square first{-1, -1};
    square last{-1, -1};
    bool must_close = false;
    bool magic_lines = false;
    bool magic_diagonals = false;
    symmetry turn = symmetry::identity;
    detail::movement moves;
    detail::square_set holes;
    detail::clue_list clues;

private:
    // GCC loses sight of the members in a chain of whole copies, so a plain rectangle is built anew (see
    // support/compiler.hpp).
    CONSTBOARD_DETAIL_INLINE constexpr puzzle copied() const {
        puzzle copy;
        if (has_holes() || has_clues() || !has_plain_moves() || magic_lines || turn != symmetry::identity) copy = *this;
        copy.height = height;
        copy.width = width;
        copy.first = first;
        copy.last = last;
        copy.must_close = must_close;
        return copy;
    }
};

namespace detail {

// Whether the puzzle asks for more than a way round the board.
CONSTBOARD_DETAIL_INLINE constexpr bool asks_for_pattern(const puzzle& problem) {
    return problem.is_semi_magic() || problem.required_symmetry() != symmetry::identity;
}

CONSTBOARD_DETAIL_INLINE constexpr bool is_plain_rectangle(const puzzle& problem) {
    return !problem.has_holes() && !asks_for_pattern(problem) && !problem.has_clues() && problem.has_plain_moves();
}

constexpr bool has_colours(const puzzle& problem) { return problem.moves.alternates(problem.rows(), problem.cols()); }
constexpr bool has_both_ends(const puzzle& problem) { return is_given(problem.first) && is_given(problem.last); }
constexpr int shorter_side(const puzzle& problem) { return lesser(problem.rows(), problem.cols()); }

// Where a symmetry takes a square of the board. An end that is not given stays so.
constexpr square image_on(const puzzle& problem, square at, symmetry how) {
    return is_given(at) ? transformed(at, how, problem.height, problem.width) : at;
}

// The template forms take a puzzle or a side. Checking a side here lets the compiler's error show its value.
template <auto Side>
constexpr puzzle checked_puzzle() {
    if constexpr (integer<decltype(Side)>) {
        constexpr bool in_range = saturated(Side) >= 1 && saturated(Side) <= (1 << 14);
        static_assert(in_range, "constboard: the side of a square knight's board must be from 1 to 16,384");
        return in_range ? Side : 1;
    } else {
        static_assert(std::is_convertible_v<decltype(Side), puzzle>,
                      "constboard: expected a side or a knights::puzzle");
        return Side;
    }
}

template <auto Side>
inline constexpr puzzle as_puzzle = checked_puzzle<Side>();

}  // namespace detail
}  // namespace constboard::knights
