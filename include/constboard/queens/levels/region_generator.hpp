// Making a region puzzle with one solution.
//
// Place queens at random, each alone in her region: that has one solution. Then grow the regions a square at a time,
// and keep it so: a square may join a region only if no solution would have a queen on it. When no square may join, one
// is let in all the same, after each solution that it would bring has been spoiled by taking another square away.
//
// For a level of a given grade, make such puzzles until one has it. About one in twenty is hard.
//
// Games store seeds, so the level that a seed gives must never change. Every random draw has a part in it, and so has
// the work that `fewest_options_search` reports.
#pragma once

#include "../methods/fewest_options.hpp"
#include "../types/region_puzzle.hpp"
#include "deduction_search.hpp"

namespace constboard::queens::detail {

struct graded_seed {
    std::uint64_t seed = 0;
    difficulty grade = difficulty::easy;
};

// A region has the number of its queen's row. A square that has no region yet is blocked, so at every stage the board
// is a puzzle that can be searched.
template <class Made, int Extent, class Seed>
class region_generator : public solver<Made> {
public:
    constexpr region_generator(const puzzle& board, Seed seed)
        : size_(board.size()), wanted_{seed}, seeds_(wanted_.seed), random_(is_graded ? seeds_.next() : wanted_.seed) {
        require(wanted_.grade < difficulty::beyond, "a level can be made easy, medium or hard");
        if (size_ < 5 && wanted_.grade != difficulty::easy)
            this->give_up("a medium or hard level needs at least 5 x 5");
        if (size_ == 2 || size_ == 3) this->refute("on a board of size 2 or 3, some two queens always touch");
        if (size_ > puzzle::largest_region_size) this->give_up("a region puzzle is at most 32 x 32");
    }

    constexpr work step() {
        if constexpr (is_graded) {
            if (!grading_.done()) return grade();
        }
        if (next_.region < 0) return restart();
        // A square whose trial takes too long is refused. That also keeps the puzzle from being very hard to solve.
        if (!search_.done() && !search_.found() && spent_ < area() * static_cast<work>(size_) * (is_graded ? 32 : 4)) {
            const work used = search_.step();
            spent_ += used;
            return used;
        }
        if (search_.done()) {
            extend(next_);
        } else if (!is_forced_ || !search_.found()) {
            refused_.items[cell_of(next_.at)] |= bit(next_.region);
        } else {
            remove(square_to_spoil(search_.answer()));
            if (neighbours_in(next_.region, next_.at) != 0) return try_next();
        }
        return choose_next();
    }

private:
    // A square without a region, and the region of a neighbour.
    struct extension {
        square at{};
        int region = -1;  // if there is none
    };

    static constexpr bool is_graded = std::same_as<Seed, graded_seed>;
    static constexpr int enough_squares = is_graded ? 4 : 2;  // published levels have few regions of less than four
    static constexpr square steps[4] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

    constexpr work area() const { return static_cast<work>(size_) * static_cast<work>(size_); }
    constexpr int cell_of(square at) const { return at.row * size_ + at.col; }

    // A random permutation is tried until no two queens touch, which is so of about one in seven.
    constexpr work restart() {
        board_ = puzzle(size_);
        queens_ = placement<Extent>(board_);
        mask columns = first_bits(size_);
        for (int row = 0; row < size_; ++row) {
            const int col = any_of(columns, random_);
            if (row != 0 && distance_between(col, queens_[row - 1]) == 1) return area();
            columns ^= bit(col);
            queens_.columns.items[row] = static_cast<number_below<Extent>>(col);
            board_.blocked.rows[row] = first_bits(size_);
        }
        board_.is_divided = true;
        board_.blocked.size = forced_left_ = size_ * size_;
        sizes_ = decltype(sizes_)(size_);
        refused_ = decltype(refused_)(size_ * size_);
        for (int row = 0; row < size_; ++row) extend({{row, queens_[row]}, row});
        return choose_next();
    }

    constexpr work choose_next() {
        next_ = most_urgent(false);
        is_forced_ = next_.region < 0;
        if (is_forced_ && forced_left_-- != 0) next_ = most_urgent(true);
        if (board_.blocked.size == 0 && regions_below(2) <= 1 && regions_below(enough_squares) <= greater(size_ / 4, 1))
            complete();
        return try_next();
    }

    // Searches for the solutions that the extension would add.
    constexpr work try_next() {
        spent_ = 0;
        if (next_.region >= 0) {
            puzzle trial = board_.with(next_.at);
            open(trial, next_);
            search_ = fewest_options_search<placement<Extent>>(trial);
        }
        return 1 + work_to_start(board_) + (grading_.done() ? 3 : 6) * area();
    }

    constexpr void complete() {
        sequence<number_below<Extent>> labels;
        for (int cell = 0; cell < size_ * size_; ++cell) labels.push_back(board_.regions[cell]);
        this->answer_ = Made(labels);
        if constexpr (is_graded) {
            grading_ = decltype(grading_)(this->answer_, wanted_.grade);
            random_ = random_generator(seeds_.next());
        } else {
            this->succeed();
        }
    }

    constexpr work grade() {
        const work used = grading_.step();
        if (grading_.done() && grading_.grade() == wanted_.grade) this->succeed();
        return used;
    }

    // Among the most urgent regions each edge is as likely as another, so hollows tend to fill.
    constexpr extension most_urgent(bool even_if_refused) {
        random_argmax<extension> best;
        for (int row = 0; row < size_; ++row) {
            for (mask rest = board_.blocked.rows[row]; rest != 0; rest &= rest - 1) {
                const square at{row, lowest_index(rest)};
                for (const square step : steps) {
                    const int region = region_at(at.row + step.row, at.col + step.col);
                    if (region < 0 || (!even_if_refused && has_bit(refused_.items[cell_of(at)], region))) continue;
                    best.offer({at, region}, urgency_of(region), random_);
                }
            }
        }
        return best.winner;
    }

    // A few large regions among many small ones leave fewer solutions than regions of like size. So once all have
    // enough, every third region grows, and those still short of 2 to 7 squares.
    constexpr int urgency_of(int region) const {
        if (sizes_.items[region] < enough_squares) return 1 + enough_squares - sizes_.items[region];
        return region % 3 == 1 || sizes_.items[region] < 2 + queens_[region] % 6 ? 1 : 0;
    }

    // Another solution is spoiled by taking one of its squares out of its region. A square at the tip of a region is
    // best, since whatever it cuts off from the queen goes too.
    constexpr square square_to_spoil(const placement<Extent>& other) {
        random_argmax<square> tip;
        for (int row = 0; row < size_; ++row) {
            const square at{row, other[row]};
            const int region = region_at(row, at.col);
            if (at.col != queens_[row] && region >= 0) tip.offer(at, neighbours_in(region, at) == 1 ? 1 : 0, random_);
        }
        return tip.winner;
    }

    // Empties the region, and regrows it from its queen over what it had, but for one square.
    constexpr void remove(square lost) {
        const int region = board_.regions[cell_of(lost)];
        const auto former = squares_where(size_, size_, [&](square at) { return region_at(at.row, at.col) == region; });
        for (const square at : former) {
            board_.blocked.insert(at, size_, size_);
            refused_.items[cell_of(at)] = 0;
        }
        sizes_.items[region] = 0;
        extend({{region, queens_[region]}, region});
        for (int before = 0; before != sizes_.items[region];) {
            before = sizes_.items[region];
            for (const square at : former)
                if (at != lost && board_.is_blocked(at) && neighbours_in(region, at) != 0) extend({at, region});
        }
    }

    constexpr void extend(extension next) {
        open(board_, next);
        ++sizes_.items[next.region];
    }

    constexpr void open(puzzle& board, extension next) const {
        board.regions[cell_of(next.at)] = static_cast<std::uint8_t>(next.region);
        board.blocked.rows[next.at.row] ^= bit(next.at.col);
        --board.blocked.size;
    }

    constexpr int region_at(int row, int col) const {
        if (row < 0 || row == size_ || col < 0 || col == size_) return -1;
        return (board_.blocked.rows[row] >> col & 1) != 0 ? -1 : board_.regions[row * size_ + col];
    }

    constexpr int neighbours_in(int region, square at) const {
        int count = 0;
        for (const square step : steps) count += region_at(at.row + step.row, at.col + step.col) == region ? 1 : 0;
        return count;
    }

    constexpr int regions_below(int squares) const {
        int count = 0;
        for (int region = 0; region < size_; ++region) count += sizes_.items[region] < squares ? 1 : 0;
        return count;
    }

    int size_;
    graded_seed wanted_;
    random_generator seeds_;  // one for each puzzle that is graded
    random_generator random_;
    puzzle board_;
    placement<Extent> queens_;
    buffer<int, Extent> sizes_;
    buffer<mask, extent_from(Extent, Extent* Extent)> refused_;  // by square: the regions that it has failed to join
    extension next_;
    work spent_ = 0;
    bool is_forced_ = false;
    int forced_left_ = 0;  // before starting again
    fewest_options_search<placement<Extent>> search_{puzzle()};
    deduction_search<!is_graded ? 0 : Extent == dynamic ? puzzle::largest_region_size : Extent> grading_;
};

}  // namespace constboard::queens::detail
