// Checking a list of squares: walk it and mark each square, then look at the ends, then at any pattern asked for.
// This shares no logic with the solvers, so it can vouch for them. It is a search too, so it can be sliced.
#pragma once

#include "../../board/foreign.hpp"
#include "../../board/verdict.hpp"
#include "../../search/search.hpp"
#include "../../support/bit_set.hpp"
#include "../types/tour.hpp"

namespace constboard::knights {
namespace detail {

enum class fault : std::uint8_t {
    none,
    tour_too_short,
    square_off_the_board,
    square_is_a_hole,
    square_visited_twice,
    not_a_knights_move,
    not_a_leap,
    square_never_visited,
    wrong_start,
    wrong_finish,
    wrong_square_at_step,
    not_closed,
    not_symmetric,
    row_sum_differs,
    column_sum_differs,
    diagonal_sum_differs,
    grid_of_wrong_size,
    number_out_of_range,
    number_stands_twice,
};

constexpr wording wording_of(fault found) {
    switch (found) {
        case fault::none: break;
        case fault::tour_too_short: return {"the tour has too few squares"};
        case fault::square_off_the_board: return {"a square is off the board", "", 1};
        case fault::square_is_a_hole: return {"the tour lands on a hole", "", 1};
        case fault::square_visited_twice: return {"a square is visited twice", "", 1};
        case fault::not_a_knights_move: return {"a step is not a knight's move", " to ", 2};
        case fault::not_a_leap: return {"a step is not a move of this piece", " to ", 2};
        case fault::square_never_visited: return {"a square is never visited"};
        case fault::wrong_start: return {"the tour does not start where the puzzle says", " instead of "};
        case fault::wrong_finish: return {"the tour does not finish where the puzzle says", " instead of "};
        case fault::wrong_square_at_step: return {"a numbered square is not visited at its step", " instead of ", 1};
        case fault::not_closed: return {"the tour is not closed: no move leads from its end to its start", " to "};
        case fault::not_symmetric: return {"the tour is not symmetric: the image of a link is not a link", " to "};
        case fault::row_sum_differs: return {"the numbers of a row do not have the magic sum", " to "};
        case fault::column_sum_differs: return {"the numbers of a column do not have the magic sum", " to "};
        case fault::diagonal_sum_differs: return {"the numbers of a diagonal do not have the magic sum", " to "};
        case fault::grid_of_wrong_size: return {"the grid does not have the rows and columns of the board"};
        case fault::number_out_of_range: return {"a square's number is out of range"};
        case fault::number_stands_twice: return {"two squares have the same number"};
    }
    return {};
}

// Whether a sound tour is also symmetric or magic. Both are read off its numbering: two squares are linked exactly when
// their numbers are consecutive, or the first and last of a closed tour.
template <std::int64_t Area>
class pattern_check {
public:
    constexpr explicit pattern_check(const puzzle& problem, bool is_wanted = true)
        : problem_(&problem), area_(is_wanted ? problem.rows() * problem.cols() : 0), numbers_(area_) {}

    constexpr void record(square at, int number) { numbers_.items[at.row * problem_->cols() + at.col] = number; }

    // The work is cut into small items: one for each square's links, then one for each square of each line.
    constexpr std::int64_t item_count() const {
        return area_ * (problem_->is_semi_magic() ? 3 : 1) + (problem_->is_magic() ? 2 * problem_->rows() : 0);
    }

    constexpr verdict check_item(std::int64_t item) {
        const int rows = problem_->rows();
        const int cols = problem_->cols();
        const auto index = static_cast<int>(item % area_);
        if (item < area_) return check_links({index / cols, index % cols});
        if (item < 2 * area_) return add(fault::row_sum_differs, {index / cols, index % cols}, rows, cols);
        if (item < 3 * area_) return add(fault::column_sum_differs, {index % rows, index / rows}, cols, rows);
        if (rows != cols) return {fault::diagonal_sum_differs, -1};
        const int row = index % rows;
        return add(fault::diagonal_sum_differs, {row, index < rows ? row : cols - 1 - row}, rows, rows);
    }

private:
    constexpr int number_on(square at) const {
        return problem_->contains(at) ? numbers_.items[at.row * problem_->cols() + at.col] : 0;
    }

    constexpr bool leads_to(square from, square to) const {
        const int number = number_on(from);
        const bool wraps = problem_->is_closed() && number == problem_->length();
        return number != 0 && number_on(to) == (wraps ? 1 : number + 1);
    }

    constexpr verdict check_links(square from) const {
        const symmetry turn = problem_->required_symmetry();
        if (turn == symmetry::identity) return {};
        if (swaps_sides(turn) && problem_->rows() != problem_->cols()) return {fault::not_symmetric, -1};
        for (int move = 0; move < move_count; ++move) {
            const square to = problem_->moves.after(from, move, problem_->rows(), problem_->cols());
            if (to == from || !leads_to(from, to)) continue;
            const square one = image_on(*problem_, from, turn);
            const square other = image_on(*problem_, to, turn);
            if (leads_to(one, other) || leads_to(other, one)) return {};
            return {fault::not_symmetric, number_on(to) - 1, from, to};
        }
        return {};
    }

    // Adds a square to the current line, which is one of `lines` that share the sum of all the numbers equally.
    constexpr verdict add(fault if_wrong, square at, int lines, int line_length) {
        if (squares_in_line_++ == 0) line_start_ = at;
        line_sum_ += number_on(at);
        if (squares_in_line_ < line_length) return {};
        const std::int64_t total = std::int64_t{problem_->length()} * (problem_->length() + 1) / 2;
        const bool is_fair_share = total % lines == 0 && line_sum_ == total / lines;
        squares_in_line_ = 0;
        line_sum_ = 0;
        return is_fair_share ? verdict{} : verdict{if_wrong, -1, line_start_, at};
    }

    const puzzle* problem_;
    std::int64_t area_;
    buffer<int, Area> numbers_;
    square line_start_;
    int squares_in_line_ = 0;
    std::int64_t line_sum_ = 0;
};

template <square_range Range>
class tour_check {
public:
    // `problem` and `squares` must outlive the check.
    constexpr tour_check(const puzzle& problem, const Range& squares)
        : problem_(&problem),
          next_(std::begin(squares)),
          size_(saturated(std::size(squares))),
          visited_(is_far_too_short() ? 0 : area()),
          pattern_(problem, asks_for_pattern(problem) && !is_far_too_short()) {
        if (size_ == 0 || is_far_too_short()) verdict_ = {fault::tour_too_short, size_};
        // A grid that was read from text may have numbers that no list of squares can show.
        if constexpr (requires { squares.misnumbered; }) {
            const auto [one, other] = squares.misnumbered;
            const auto at = [&](int cell) { return square{cell / squares.cols(), cell % squares.cols()}; };
            if (one >= 0) verdict_ = {fault::number_out_of_range, -1, at(one)};
            if (other >= 0) verdict_ = {fault::number_stands_twice, -1, at(one), at(other)};
        }
    }

    constexpr bool done() const { return !verdict_ || item_ == pattern_.item_count(); }
    constexpr verdict conclusion() const { return verdict_; }

    constexpr work step() {
        if (step_ < size_) return walk();
        if (size_ < problem_->length()) return find_unvisited();
        verdict_ = item_ < 0 ? check_ends() : pattern_.check_item(item_);
        ++item_;
        return work_per_item;
    }

private:
    static constexpr int squares_per_step = 256;
    static constexpr work work_per_square = 3;
    static constexpr work work_per_item = 40;

    // A board with holes may be larger than its tour, but not larger than this.
    static constexpr int largest_holed_area = mask_width * mask_width;
    // Past half a million squares the numbering would be too much for a stack.
    static constexpr int extent = extent_of<Range>() > (1 << 19) ? dynamic : extent_of<Range>();
    static constexpr std::int64_t room = extent_from(extent, greater(extent, largest_holed_area));

    constexpr int area() const { return problem_->rows() * problem_->cols(); }
    constexpr bool is_far_too_short() const { return area() > greater(size_, largest_holed_area); }

    constexpr work walk() {
        const int rows = problem_->rows();
        const int cols = problem_->cols();
        const bool has_holes = problem_->has_holes();
        const bool has_pattern = asks_for_pattern(*problem_);
        const int clue_count = problem_->clues.size;
        const bool is_knight = problem_->has_plain_moves();
        const int count = lesser(size_ - step_, squares_per_step);
        for (const int end = step_ + count; step_ < end; ++step_, ++next_) {
            const square at = *next_;
            if (at.row < 0 || at.row >= rows || at.col < 0 || at.col >= cols) [[unlikely]]
                return stop(fault::square_off_the_board, at);
            if (has_holes && !problem_->contains(at)) return stop(fault::square_is_a_hole, at);
            if (!visited_.insert(at.row * cols + at.col)) return stop(fault::square_visited_twice, at);
            // The sides of a knight's move are 1 and 2, the only whole numbers whose product is 2.
            const int product = (last_.row - at.row) * (last_.col - at.col);
            if (step_ != 0 && !(is_knight ? product == 2 || product == -2 : problem_->is_move(last_, at)))
                return stop(is_knight ? fault::not_a_knights_move : fault::not_a_leap, last_, at);
            for (; clue_ != clue_count && problem_->clues[clue_].step == step_ + 1; ++clue_) {
                if (problem_->clues[clue_].at != at)
                    return stop(fault::wrong_square_at_step, at, problem_->clues[clue_].at);
            }
            if (has_pattern) pattern_.record(at, step_ + 1);
            last_ = at;
        }
        return work_per_square * (is_knight ? 1 : 4) * static_cast<work>(count);
    }

    constexpr work find_unvisited() {
        const square at{cell_ / problem_->cols(), cell_ % problem_->cols()};
        if (problem_->contains(at) && !visited_.contains(cell_)) return stop(fault::square_never_visited, at);
        ++cell_;
        return work_per_square;
    }

    constexpr verdict check_ends() const {
        const square start = problem_->first;
        const square finish = problem_->last;
        if (is_given(start) && first_ != start) return {fault::wrong_start, 0, first_, start};
        if (is_given(finish) && last_ != finish) return {fault::wrong_finish, size_ - 1, last_, finish};
        if (clue_ != problem_->clues.size) return {fault::wrong_square_at_step, -1, problem_->clues[clue_].at};
        const bool closes = size_ > 2 && problem_->is_move(last_, first_);
        if (problem_->is_closed() && !closes) return {fault::not_closed, size_ - 1, last_, first_};
        return {};
    }

    constexpr work stop(fault found, auto... at) {
        verdict_ = {found, step_, at...};
        return 1;
    }

    const puzzle* problem_;
    iterator_of<Range> next_;
    int size_;
    int step_ = 0;
    int cell_ = 0;
    int clue_ = 0;
    std::int64_t item_ = -1;  // -1 stands for the ends, the rest for the items of the pattern
    square first_ = size_ == 0 ? square{} : square{*next_};
    square last_;
    verdict verdict_;
    bit_set<room> visited_;
    pattern_check<room> pattern_;
};

}  // namespace detail

// Whether a list of squares solves the puzzle, and if not, which squares are at fault.
template <detail::square_range Range = std::initializer_list<square>>
constexpr verdict verify(const puzzle& problem, const Range& squares) {
    detail::tour_check<Range> checking(problem, squares);
    constboard::advance(checking);
    return checking.conclusion();
}

// Demands the tour's whole rectangle, and nothing else.
template <int Rows, int Cols, int Length, class Piece>
constexpr verdict verify(const tour<Rows, Cols, Length, Piece>& path) {
    return knights::verify(path.empty() ? puzzle{} : detail::board_of(path), path);
}

}  // namespace constboard::knights
