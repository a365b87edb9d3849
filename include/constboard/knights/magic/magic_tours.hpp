// Every semi-magic or magic tour of a board of up to 128 squares, in lexicographic order. The numbers are laid from 1
// upwards, and a path is given up as soon as one of these shows:
//
//   a line's sum    its empty squares cannot make up what it lacks, even from the least or the greatest numbers left;
//   a dead end      two squares can only be the last, or one that may not be.
//
// It finds the paths that have the sums. The caller tests anything else that the puzzle asks.
//
// A *part* is the tours that begin with the same eight squares. So the search has a floor, below which it does not back
// up, and a ceiling, at which it stops: cut off at eight, it lists the parts, and a copy of it searches one.
#pragma once

#include "../../search/shards.hpp"
#include "../types/images.hpp"
#include "../types/knight_graph.hpp"

namespace constboard::knights::detail {

// A set of up to 128 cells, in two words. The least oblongs with a semi-magic tour have 72.
struct cell_set {
    static constexpr int capacity = 2 * mask_width;

    static constexpr cell_set of(int cell) {
        return cell < mask_width ? cell_set{bit(cell), 0} : cell_set{0, bit(cell - mask_width)};
    }

    constexpr bool is_empty() const { return (low | high) == 0; }
    constexpr bool meets(cell_set other) const { return ((low & other.low) | (high & other.high)) != 0; }
    constexpr bool has_several() const {
        return ((low & (low - 1)) | (high & (high - 1))) != 0 || (low != 0 && high != 0);
    }

    constexpr int take_least() {
        const int cell = low != 0 ? lowest_index(low) : mask_width + lowest_index(high);
        high &= high - (low == 0 ? 1 : 0);
        low &= low - 1;
        return cell;
    }

    constexpr cell_set operator~() const { return {~low, ~high}; }
    constexpr cell_set operator&(cell_set other) const { return {low & other.low, high & other.high}; }
    constexpr cell_set& operator&=(cell_set other) { return *this = *this & other; }
    constexpr cell_set& operator|=(cell_set other) { return *this = {low | other.low, high | other.high}; }

    mask low = 0;
    mask high = 0;
};

constexpr bool suits_magic_tours(const puzzle& problem) {
    return problem.is_semi_magic() && problem.rows() * problem.cols() <= cell_set::capacity &&
           problem.rows() + problem.cols() + 2 <= mask_width && shorter_side(problem) > 1 && problem.length() > 2;
}

// Across a side of 4, a tour goes to and fro between the outer and inner lines, but for the move between its halves.
constexpr bool has_two_halves(const puzzle& problem) {
    return shorter_side(problem) == 4 && problem.length() > 16 && problem.has_plain_moves() && !problem.has_holes();
}

template <class Tour>
class magic_tours {
public:
    // With `least_only`, it may leave out any tour that is not the least of its class.
    constexpr magic_tours(const puzzle& problem, bool least_only, shard share = {})
        : path_(problem),
          length_(problem.length()),
          share_(share),
          line_count_(problem.rows() + problem.cols() + (problem.is_magic() ? 2 : 0)),
          has_colours_(has_colours(problem)),
          is_closed_(problem.is_closed()) {
        require_shard(share);
        const int rows = problem.rows();
        const int cols = problem.cols();
        const int total = length_ * (length_ + 1) / 2;
        for (int line = 0; line < line_count_; ++line) lines_[line].lacks = total / (line < rows ? rows : cols);
        for (int cell = 0; cell < rows * cols; ++cell) add_square(problem, {cell / cols, cell % cols});
        allow_steps(problem);
        if (total % rows == 0 && total % cols == 0) frames_[0].untried = allowed_[0];
        if (least_only) leave_out_images(problem);
    }

    constexpr bool done() const { return done_; }
    constexpr bool found() const { return depth_ == ceiling_; }
    constexpr const Tour& answer() const { return path_; }

    constexpr work step(auto... /*observe*/) {
        if (found()) take_back();
        work used = 0;
        while (used < 2000 && !found() && !done_) used += frames_[depth_].untried.is_empty() ? take_back() : lay_next();
        return used + 1;
    }

    // A cursor (search/shards.hpp) over the parts that have so many squares in common. A part can be cut up again.
    constexpr magic_tours parts(int squares = 8) const {
        magic_tours top = *this;
        top.ceiling_ = lesser(squares, length_ - 1);
        top.advance();
        return top;
    }

    constexpr magic_tours current() const {
        magic_tours part = *this;
        part.floor_ = depth_;
        part.ceiling_ = length_;
        return part;
    }

    constexpr void advance() {
        do step();
        while (!found() && !done_);
    }

private:
    struct line_state {
        cell_set cells;
        int gap = 2;  // the least between two of its numbers: 1 only if a move can stay in the line
        int lacks = 0;
        int empty[2]{};  // by colour
    };

    // The board with so many numbers laid.
    struct frame {
        cell_set empty;
        cell_set untried;  // for the next number
        cell_set ends;     // where the last may go
    };

    constexpr void add_square(const puzzle& problem, square at) {
        if (!problem.contains(at)) return;
        const int cell = cell_of(problem, at);
        frames_[0].empty |= cell_set::of(cell);
        for (const square to : neighbours_of(problem, at)) neighbours_[cell] |= cell_set::of(cell_of(problem, to));
        latest_start_[cell] = cell_set::capacity;
        colour_[cell] = has_colours_ ? colour_of(at) : 0;
        through_[cell] = bit(at.row) | bit(problem.rows() + at.col);
        if (problem.is_magic() && at.row == at.col) through_[cell] |= bit(line_count_ - 2);
        if (problem.is_magic() && at.row + at.col == problem.cols() - 1) through_[cell] |= bit(line_count_ - 1);
        for (mask rest = through_[cell]; rest != 0; rest &= rest - 1) {
            line_state& line = lines_[lowest_index(rest)];
            line.cells |= cell_set::of(cell);
            if (line.cells.meets(neighbours_[cell])) line.gap = 1;
            ++line.empty[colour_[cell]];
        }
    }

    constexpr void allow_steps(const puzzle& problem) {
        const int outer = problem.rows() == 4 ? 0 : problem.rows();  // the first of the four long lines
        cell_set inner = lines_[outer + 1].cells;
        inner |= lines_[outer + 2].cells;
        for (int step = 0; step < length_; ++step) {
            allowed_[step] = frames_[0].empty;
            if (has_two_halves(problem)) allowed_[step] &= (step % 2 == 1) == (2 * step < length_) ? inner : ~inner;
        }
        const auto fix = [&](int number, square at) {
            const cell_set cell = cell_set::of(cell_of(problem, at));
            for (int step = 0; step < length_; ++step) allowed_[step] &= step + 1 == number ? cell : ~cell;
        };
        for (int k = 0; k < problem.clues.size; ++k) fix(problem.clues[k].step, problem.clues[k].at);
        if (is_given(problem.first)) fix(1, problem.first);
        if (is_given(problem.last)) fix(length_, problem.last);
    }

    // A tour read backwards is one too, so the least of a class does not end on an image of a square before its start.
    constexpr void leave_out_images(const puzzle& problem) {
        const puzzle_symmetries symmetries(problem);
        for (int cell = 0; cell < problem.rows() * problem.cols(); ++cell) {
            if (symmetries.least_image(problem, cell, +1) < cell) frames_[0].untried &= ~cell_set::of(cell);
            latest_start_[cell] = symmetries.least_image(problem, cell, -1);
        }
    }

    constexpr void change_lines(int cell, int number, int squares) {
        for (mask rest = through_[cell]; rest != 0; rest &= rest - 1) {
            line_state& line = lines_[lowest_index(rest)];
            line.lacks += number;
            line.empty[colour_[cell]] += squares;
        }
    }

    constexpr int cell_at(int step) const { return static_cast<int>(path_.cells.items[step]); }

    constexpr work take_back() {
        done_ = depth_ == floor_;
        if (done_) return 1;
        change_lines(cell_at(depth_ - 1), depth_, +1);
        --depth_;
        return 2;
    }

    constexpr work lay_next() {
        const int cell = frames_[depth_].untried.take_least();
        const cell_set empty = frames_[depth_].empty & ~cell_set::of(cell);
        const cell_set ends = empty & (depth_ == 0 ? ends_for_start(cell) : ends_after(empty));
        if (!empty.is_empty() && ends.is_empty()) return 3;

        path_.cells.items[depth_++] = static_cast<typename Tour::stored_type>(cell);
        change_lines(cell, -depth_, -1);
        frames_[depth_] = {empty, neighbours_[cell] & empty & allowed_[depth_], ends};
        if (!lines_can_be_filled(colour_[cell]) || (depth_ == part_length_ && !is_in_share())) take_back();
        return 6 + static_cast<work>(line_count_);
    }

    // This is `shard::scheme` 1: a hash of the part's squares, so a shard is a fair sample, whatever is pruned.
    constexpr bool is_in_share() const {
        mask hash = 0;
        for (int step = 0; step < part_length_; ++step) {
            hash = (hash + static_cast<mask>(cell_at(step)) + 1) * 0x9E37'79B9'7F4A'7C15;
            hash ^= hash >> 32;
        }
        return static_cast<std::int64_t>(hash >> 1) % share_.of == share_.index;
    }

    constexpr cell_set ends_for_start(int start) const {
        cell_set ends;
        for (cell_set rest = allowed_[length_ - 1]; !rest.is_empty();) {
            const int cell = rest.take_least();
            const bool has_its_colour = !has_colours_ || (colour_[cell] == colour_[start]) == (length_ % 2 == 1);
            if (has_its_colour && start <= latest_start_[cell]) ends |= cell_set::of(cell);
        }
        return is_closed_ ? ends & neighbours_[start] : ends;
    }

    // The squares that the path passes by lose a way in. One that has a single way left must be the last.
    constexpr cell_set ends_after(cell_set empty) const {
        const frame& before = frames_[depth_];
        cell_set ends = before.ends;
        for (cell_set rest = neighbours_[cell_at(depth_ - 1)] & empty; !rest.is_empty();) {
            const int passed = rest.take_least();
            const cell_set ways = neighbours_[passed] & before.empty;
            if (!ways.has_several()) ends &= ways.is_empty() ? ways : cell_set::of(passed);
        }
        return ends;
    }

    // A line's numbers begin at the next, or one later if no move leads there, and go up by its gap at least. Squares
    // of the other colour are then one later still. Likewise downwards from the last number.
    constexpr bool lines_can_be_filled(int latest_colour) const {
        const frame& now = frames_[depth_];
        const int next_colour = has_colours_ ? 1 - latest_colour : 0;
        const int last_colour = has_colours_ ? (latest_colour + length_ - depth_) % 2 : 0;
        const int flip = has_colours_ ? 1 : 0;
        for (const line_state* line = lines_; line != lines_ + line_count_; ++line) {
            const int count = line->empty[0] + line->empty[1];
            const int spread = count * (count - 1) * line->gap / 2;
            const int odd = line->gap - 1;
            const int late = line->cells.meets(now.untried) ? 0 : 1;
            const int early = line->cells.meets(now.ends) ? 0 : 1;
            const int least = count * (depth_ + 1 + late) + spread + odd * line->empty[1 ^ next_colour ^ (late & flip)];
            const int most = count * (length_ - early) - spread - odd * line->empty[1 ^ last_colour ^ (early & flip)];
            if (line->lacks < least || line->lacks > most) return false;
        }
        return true;
    }

    Tour path_;
    int length_;
    int depth_ = 0;
    int floor_ = 0;
    int ceiling_ = length_;
    bool done_ = false;
    int part_length_ = lesser(8, length_ - 1);
    shard share_;

    int line_count_;
    bool has_colours_;
    bool is_closed_;
    int colour_[cell_set::capacity]{};  // all 0 if the moves do not alternate
    cell_set neighbours_[cell_set::capacity]{};
    mask through_[cell_set::capacity]{};          // the lines through each square: rows, columns and diagonals
    int latest_start_[cell_set::capacity]{};      // of a tour that ends on each square
    cell_set allowed_[cell_set::capacity + 1]{};  // for each step

    line_state lines_[mask_width]{};
    frame frames_[cell_set::capacity + 1]{};
};

}  // namespace constboard::knights::detail
