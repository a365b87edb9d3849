// Checking boards and whole tables, in any shape that a solver may hold them. A board is first made a list of columns.
#pragma once

#include "../support/compiler.hpp"

CONSTBOARD_BEGIN_INCLUDES
#include "../support/report.hpp"  // first, so that few lines of includes stand above its errors

#include "../search/table_check.hpp"
#include "../support/bit_set.hpp"
#include "methods/plain_search.hpp"

namespace constboard::queens {
namespace detail {

constexpr wording wording_of(fault found) {
    switch (found) {
        case fault::none: break;
        case fault::wrong_number_of_queens: return {"the number of queens is not the size of the board"};
        case fault::queen_off_the_board: return {"a queen is off the board"};
        case fault::queens_share_a_row: return {"two queens attack each other along a row"};
        case fault::queens_share_a_column: return {"two queens attack each other along a column"};
        case fault::queens_share_a_diagonal: return {"two queens attack each other along a diagonal"};
        case fault::queens_share_a_wrapped_diagonal:
            return {"two queens attack each other along a diagonal that wraps"};
        case fault::queens_a_knights_move_apart: return {"two queens attack each other by a knight's move"};
        case fault::queens_share_a_region: return {"two queens stand in one region"};
        case fault::queens_touch: return {"two queens touch"};
        case fault::queen_on_blocked_square: return {"a queen stands on a blocked square"};
        case fault::given_queen_missing: return {"a given queen is missing"};
        case fault::grid_of_wrong_size: return {"the grid does not have the rows and columns of the board"};
        case fault::queens_share_a_square: return {"two queens stand on one square"};
    }
    return {};
}

// Checking a list of columns. Each queen claims her column, and her two diagonals or her region, and a line claimed
// twice is an attack. Short-range attacks come only from the two rows above or, on a torus, the first two. This shares
// no logic with the solvers, so it can vouch for them. It is a search too, so it can be sliced.
template <column_range Range>
class placement_check {
public:
    // `problem` and `columns` must outlive the check.
    constexpr placement_check(const puzzle& problem, const Range& columns)
        : problem_(&problem),
          first_(std::begin(columns)),
          size_(saturated(std::size(columns))),
          claimed_(size_ == problem.size() ? lines_per_row * size_ : 0) {
        if (size_ != problem.size()) conclude({fault::wrong_number_of_queens, -1});
    }

    constexpr bool done() const { return row_ == size_; }
    constexpr verdict conclusion() const { return verdict_; }

    constexpr work step() {
        for (int visits = 0; visits != rows_per_step && row_ != size_; ++visits) {
            const square queen{row_++, saturated(*next_)};
            ++next_;
            if (attacked_.row < 0) {
                check_next(queen);
            } else if (const fault found = attack_between(*problem_, queen, attacked_); found != fault::none) {
                conclude({found, attacked_.row, queen, attacked_});
            }
        }
        return (is_standard_ ? 3 : 12) * rows_per_step;
    }

private:
    static constexpr int rows_per_step = 256;
    static constexpr std::int64_t lines_per_row = 5;  // N columns, and 2N diagonals each way
    // Past four million queens the marks would be too much for a stack.
    static constexpr int extent = extent_of<Range>() > (1 << 22) ? dynamic : extent_of<Range>();

    constexpr void check_next(square queen) {
        const int row = queen.row;
        const int col = queen.col;
        if (col < 0 || col >= size_) return conclude({fault::queen_off_the_board, row, queen});
        if (row < mask_width && problem_->is_constrained()) {
            const mask others = problem_->given.rows[row] & ~bit(col);
            if (problem_->is_blocked(queen)) return conclude({fault::queen_on_blocked_square, row, queen});
            if (others != 0) return conclude({fault::given_queen_missing, row, square{row, lowest_index(others)}});
        }
        if (is_standard_
                ? claimed_.insert(col) && claimed_.insert(size_ + row + col) && claimed_.insert(4 * size_ + row - col)
                : obeys_other_rules(queen))
            return;
        // The marks do not say who made them: read the list again to find out.
        attacked_ = queen;
        next_ = first_;
        row_ = 0;
    }

    constexpr bool obeys_other_rules(square queen) {
        const auto [row, col] = queen;
        for (int k = 0; k < lesser(row, 4); ++k) {
            if (attack_between(*problem_, neighbours_[k], queen) != fault::none) return false;
        }
        neighbours_[row < 2 ? row : 2 + row % 2] = queen;
        if (problem_->has_regions()) return claimed_.insert(col) && claimed_.insert(size_ + problem_->region_of(queen));
        const int diagonals = problem_->is_toroidal() ? size_ : 2 * size_;
        return claimed_.insert(col) && claimed_.insert(size_ + (row + col) % diagonals) &&
               claimed_.insert(3 * size_ + (size_ + row - col) % diagonals);
    }

    constexpr void conclude(const verdict& found) {
        verdict_ = found;
        row_ = size_;
    }

    const puzzle* problem_;
    iterator_of<Range> first_;
    iterator_of<Range> next_ = first_;
    int size_;
    bool is_standard_ = problem_->has_standard_rules();
    int row_ = 0;
    square neighbours_[4]{};  // the first two queens, and the latest two
    square attacked_{-1, -1};
    verdict verdict_;
    bit_set<extent_from(extent, lines_per_row* extent)> claimed_;
};

template <class Board>
concept foreign_board = sized_range<Board> && !column_range<Board> &&
                        (pair_range<Board> || number_rows<Board> || string_like<element_of<Board>>);

// Among characters a queen is Q, or for want of one anything but . - _ 0 or a space. Among numbers, anything but 0.
constexpr verdict find_queens(const auto& rows, int size, auto& queens) {
    auto others = queens;
    int row = 0;
    for (const auto& line : rows) {
        const auto& cells = cells_of(line);
        if (saturated(std::size(cells)) != size) return {fault::grid_of_wrong_size, row};
        int col = 0;
        for (const auto cell : cells) {
            const int mark = std::is_same_v<decltype(cell), const char> ? as_int(cell) : as_int(cell) != 0 ? 'Q' : '.';
            if (mark == 'Q' || mark == 'q') queens.push_back({row, col});
            if (mark != '.' && mark != '-' && mark != '_' && mark != '0' && mark != ' ' && mark != 0)
                others.push_back({row, col});
            ++col;
        }
        ++row;
    }
    if (queens.empty()) queens = std::move(others);
    return saturated(std::size(rows)) == size ? verdict{} : verdict{fault::grid_of_wrong_size, -1};
}

template <foreign_board Board, class Squares = sequence<square>>
constexpr verdict find_columns(const Board& board, int size, auto& columns) {
    Squares queens;
    if (holds_pairs(board)) {
        queens = squares_of_pairs(board);
    } else if constexpr (!pair_range<Board>) {
        if (const verdict found = find_queens(board, size, queens); !found) return found;
    }
    if (queens.count < size) return {fault::wrong_number_of_queens, -1};
    for (int row = 0; row < size; ++row) columns.push_back(-1);
    for (const square at : queens) {
        if (!is_on_board(at, size, size)) return {fault::queen_off_the_board, at.row, at};
        const int earlier = exchange_for(columns.items[at.row], at.col);
        if (earlier >= 0) return {fault::queens_share_a_row, at.row, square{at.row, earlier}, at};
    }
    return {};
}

// What search/checking.hpp and search/table_check.hpp need to know of queens.
struct checker {
    using puzzle_type = puzzle;
    using answer_type = placement<>;
    using fault = detail::fault;

    template <column_range Columns>
    using check = placement_check<Columns>;

    static constexpr puzzle puzzle_from(const puzzle& problem) { return problem; }

    // A solver that failed often gives nothing, and that is no grid.
    template <class Board>
    static constexpr puzzle implied_puzzle(const Board& board) {
        return lesser(greater(saturated(std::size(board)), foreign_board<Board> ? 1 : 0), puzzle::largest_size);
    }

    template <class Asked, class Answer = answer_type>
    static constexpr auto answers(const Asked& asked) {
        if constexpr (integer<Asked>) {
            return plain_search<Answer>(asked);
        } else {
            return start_any_puzzle<every_solution, Answer>(asked);
        }
    }

    static constexpr std::uint64_t answers_at_least(const puzzle& problem) { return solutions_at_least(problem); }
    static constexpr auto answer_of(const puzzle& /*problem*/, const auto& key) { return answer_type(key); }

    template <class Board, class Columns = sequence<int>>
    static constexpr Columns key(const puzzle& problem, const Board& board) {
        Columns columns;
        if constexpr (column_range<Board>) {
            for (const auto column : board) columns.push_back(static_cast<int>(column));
        } else if constexpr (foreign_board<Board>) {
            static_cast<void>(find_columns(board, problem.size(), columns));
        } else {
            for (const square at : board.squares()) columns.push_back(at.col);
        }
        return columns;
    }
};

template <auto Puzzle, const auto& Table>
using completeness =
    completeness_check<checker, as_puzzle<Puzzle>, Table, fixed_list<every_solution, as_puzzle<Puzzle>>>;

}  // namespace detail

// Whether a list of columns solves the puzzle, and if not, which squares are at fault.
template <detail::column_range Range = std::initializer_list<int>>
constexpr verdict verify(const puzzle& problem, const Range& columns) {
    detail::placement_check<Range> checking(problem, columns);
    constboard::advance(checking);
    return checking.conclusion();
}

// The same for rows of numbers, of bools or of characters, or for (row, column) pairs.
// The list's type is a parameter, here and elsewhere, so that Clang compiles it only for those who use it.
template <detail::foreign_board Board, class Columns = sequence<int>>
constexpr verdict verify(const puzzle& problem, const Board& board) {
    Columns columns;
    const verdict found = detail::find_columns(board, problem.size(), columns);
    return found ? queens::verify(problem, columns) : found;
}

// Without a puzzle, the board is plain, and its size is the answer's.
template <class Board = std::initializer_list<int>>
    requires detail::column_range<Board> || detail::foreign_board<Board>
constexpr verdict verify(const Board& board) {
    return queens::verify(detail::checker::implied_puzzle(board), board);
}

// True, or a compile error that says what is wrong. It takes what `verify` takes. The answer may
// also be in a result or a std::optional, or come from a function.
template <detail::argument... Arguments>
inline constexpr auto require_valid =
    detail::passed{}.operator decltype(detail::report<detail::validity_check<detail::checker, Arguments...>>())();

// The same by address, which keeps a large answer out of the error.
template <detail::argument... Arguments>
inline constexpr auto require_valid_at =
    detail::passed{}.operator decltype(detail::report<detail::validity_check<detail::checker, Arguments...>>())();

// Any range of what `verify` takes: each valid, none twice, none missing, in any order. It gives a `table_verdict`.
constexpr auto verify_all(const puzzle& problem, auto&& boards) {
    return detail::verify_table<detail::checker>(problem, boards);
}

constexpr auto verify_all(detail::integer auto size, auto&& boards) {
    return detail::verify_table<detail::checker>(size, boards);
}

// The same for static_assert, with an error that names the row at fault or an answer that is missing.
template <auto Puzzle, const auto& Table>
inline constexpr auto require_complete =
    detail::passed{}.operator decltype(detail::report<detail::completeness<Puzzle, Table>>())();

}  // namespace constboard::queens
CONSTBOARD_END_INCLUDES
