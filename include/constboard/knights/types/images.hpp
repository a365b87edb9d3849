// Turning and reflecting tours, and the least image of a tour, which stands for its class.
//
// A puzzle's symmetries are those of the board that keep its holes, wrapping, numbers and given ends, with or without
// reversing the tour. On a cycle, one given square only says how to write it, so it need not stay in place.
#pragma once

#include "../checks/tour_check.hpp"

namespace constboard::knights {
namespace detail {

// One way to write a tour again: from its step `origin`, forwards or backwards, on a board that has been moved.
struct reading {
    symmetry how = symmetry::identity;
    int origin = 0;
    int direction = 1;

    constexpr square at(const auto& path, int step) const {
        const auto length = static_cast<int>(path.size());
        return transformed(path[(origin + length + direction * step) % length], how, path.rows(), path.cols());
    }

    constexpr bool precedes(const reading& other, const auto& path) const {
        for (int step = 0; step < static_cast<int>(path.size()); ++step) {
            if (const auto order = at(path, step) <=> other.at(path, step); std::is_neq(order))
                return std::is_lt(order);
        }
        return false;
    }

    template <class Tour>
    constexpr Tour written(const Tour& path, Tour image) const {
        for (int step = 0; step < static_cast<int>(path.size()); ++step) {
            const square to = at(path, step);
            image.cells.items[step] = static_cast<typename Tour::stored_type>(to.row * image.cols() + to.col);
        }
        return image;
    }
};

class puzzle_symmetries {
public:
    constexpr explicit puzzle_symmetries(const puzzle& problem)
        : is_cycle_(may_run_either_way(problem)), anchor_is_last_(is_given(problem.last)) {
        for (const symmetry how : all_symmetries) {
            if (!preserves(how, problem.holes, problem.rows(), problem.cols())) continue;
            if (swaps_sides(how) && problem.moves != problem.moves.transposed()) continue;
            square source = anchor_of(problem);
            for (int k = 0; k < 3; ++k) source = image_on(problem, source, how);  // three times undoes any symmetry
            goes_to_anchor_[static_cast<int>(how)] = cell_of(problem, source);
            if (is_cycle_ || keeps_steps(problem, how, false)) members_[count_++] = {how, 0, +1};
            if (is_cycle_ || (keeps_steps(problem, how, true) && keeps_sums_backwards(problem)))
                members_[count_++] = {how, problem.length() - 1, -1};
        }
    }

    constexpr int size() const { return count_; }

    // The least cell to which a symmetry that keeps (+1) or reverses (-1) a path takes this one, or else the area.
    constexpr int least_image(const puzzle& problem, int cell, int direction) const {
        const square at{cell / problem.cols(), cell % problem.cols()};
        int least = problem.rows() * problem.cols();
        for (int index = 0; index < count_ && !is_cycle_; ++index) {
            const reading& one = members_[index];
            if (one.direction == direction) least = lesser(least, cell_of(problem, image_on(problem, at, one.how)));
        }
        return least;
    }

    // The cells on which the least tour of a class can start, on a board of up to 64.
    constexpr mask least_starts(const puzzle& problem) const {
        mask starts = ~mask{0};
        for (int cell = 0; cell < problem.rows() * problem.cols(); ++cell) {
            if (least_image(problem, cell, +1) < cell) starts &= ~bit(cell);
        }
        return starts;
    }

    // The image of a solution under one of the symmetries, to be written as the puzzle's solutions are.
    constexpr reading image(const auto& path, int index) const {
        const reading& one = members_[index];
        if (!is_cycle_) return one;
        int origin = 0;
        while (static_cast<int>(path.cells.items[origin]) != goes_to_anchor_[static_cast<int>(one.how)]) ++origin;
        return {one.how, anchor_is_last_ ? origin + one.direction : origin, one.direction};
    }

private:
    // Those of the given ends and the numbered squares.
    static constexpr bool keeps_steps(const puzzle& problem, symmetry how, bool backwards) {
        if (image_on(problem, problem.first, how) != (backwards ? problem.last : problem.first)) return false;
        if (image_on(problem, problem.last, how) != (backwards ? problem.first : problem.last)) return false;
        for (int k = 0; k < problem.clues.size; ++k) {
            const auto [step, at] = problem.clues[k];
            const clue image{backwards ? problem.length() + 1 - step : step, image_on(problem, at, how)};
            if (problem.clues[backwards ? problem.clues.size - 1 - k : k] != image) return false;
        }
        return true;
    }

    // Reversal makes each number n into length + 1 - n, which keeps equal sums equal if the lines have equally many.
    static constexpr bool keeps_sums_backwards(const puzzle& problem) {
        if (!problem.is_semi_magic() || !problem.has_holes()) return true;
        const auto has_fair_share = [&](square at, square step, int lines) {
            int squares = 0;
            for (; is_on_board(at, problem.rows(), problem.cols()); at = {at.row + step.row, at.col + step.col})
                squares += problem.contains(at) ? 1 : 0;
            return squares * lines == problem.length();
        };
        bool fair = !problem.is_magic() || (has_fair_share({0, 0}, {1, 1}, problem.rows()) &&
                                            has_fair_share({0, problem.cols() - 1}, {1, -1}, problem.rows()));
        for (int row = 0; fair && row < problem.rows(); ++row) fair = has_fair_share({row, 0}, {0, 1}, problem.rows());
        for (int col = 0; fair && col < problem.cols(); ++col) fair = has_fair_share({0, col}, {1, 0}, problem.cols());
        return fair;
    }

    bool is_cycle_;
    bool anchor_is_last_;
    int count_ = 0;
    reading members_[2 * all_symmetries.size()]{};  // as they read a path
    int goes_to_anchor_[all_symmetries.size()]{};   // a cell, for each symmetry
};

}  // namespace detail

// The tour on a board that has been turned or reflected. Rows and columns may swap, and a fixed type cannot show that:
// convert an oblong tour to `tour<>` first.
template <int Rows, int Cols, int Length, class Piece>
constexpr tour<Rows, Cols, Length, Piece> transformed(const tour<Rows, Cols, Length, Piece>& path, symmetry how) {
    tour<Rows, Cols, Length, Piece> image = path;
    if constexpr (Rows == dynamic) {
        if (swaps_sides(how)) std::swap(image.height, image.width);
        if (swaps_sides(how)) image.moves = path.moves.transposed();
        for (int& cell : image.misnumbered) {
            if (cell < 0) continue;
            const square to =
                transformed(square{cell / path.cols(), cell % path.cols()}, how, path.rows(), path.cols());
            cell = to.row * image.cols() + to.col;
        }
    } else {
        detail::require(
            (Rows == Cols && path.moves == path.moves.transposed()) || !swaps_sides(how),
            "this symmetry swaps the sides of the board, so an oblong or cylindrical tour must be a tour<>");
    }
    return detail::reading{how}.written(path, std::move(image));
}

// So that the overload above does not hide the one for squares.
using constboard::transformed;

// The member of `fundamentals(problem)` that is an image of this solution.
template <int Rows, int Cols, int Length, class Piece>
constexpr tour<Rows, Cols, Length, Piece> canonical(const puzzle& problem,
                                                    const tour<Rows, Cols, Length, Piece>& path) {
    detail::require(path.rows() == problem.rows() && path.cols() == problem.cols() && knights::verify(problem, path),
                    "canonical needs a tour that solves the puzzle");
    const detail::puzzle_symmetries symmetries(problem);
    detail::reading least = symmetries.image(path, 0);
    for (int index = 1; index < symmetries.size(); ++index) {
        if (const auto image = symmetries.image(path, index); image.precedes(least, path)) least = image;
    }
    return least.written(path, path);
}

}  // namespace constboard::knights
