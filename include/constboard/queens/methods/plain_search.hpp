// Every solution of a plain board, or one of each class, with as little as possible to compile. A class is the images
// of a solution under the symmetries that preserve the puzzle. Keeping only the least of each needs no memory.
#pragma once

#include "../../search/search.hpp"
#include "../../support/refusal.hpp"
#include "../types/placement.hpp"

namespace constboard::queens::detail {

// The textbook's backtracking, with a frame for each row in place of recursion, so that it can pause anywhere.
template <class Placement>
class plain_search {
public:
    constexpr explicit plain_search(const puzzle& board) : size_(board.size()) {
        require(size_ <= mask_width, "solutions can be listed on boards of up to 64 x 64", {{"size", size_}});
        answer_ = Placement(board);
        frames_[0].untried = first_bits(size_);
    }

    constexpr bool done() const { return row_ < 0; }
    constexpr bool found() const { return row_ == size_ && is_begun_; }
    constexpr const Placement& answer() const { return answer_; }

    constexpr work step() {
        if (!exchange_for(is_begun_, true)) return 1;  // the empty board is solved already
        work used = 0;
        do {
            frame& here = frames_[row_];
            if (here.untried == 0) {
                --row_;
            } else {
                const mask queen = here.untried & (0 - here.untried);
                here.untried ^= queen;
                answer_.columns.items[row_] = static_cast<typename Placement::stored_type>(lowest_index(queen));
                frame& below = frames_[++row_];
                below = {here.columns | queen, (here.rightward | queen) << 1, (here.leftward | queen) >> 1};
                below.untried = first_bits(size_) & ~(below.columns | below.rightward | below.leftward);
            }
        } while (++used != 256 && row_ >= 0 && row_ != size_);
        return used;
    }

private:
    // The squares of a row that are attacked: down a column, and along each diagonal.
    struct frame {
        mask columns = 0;
        mask rightward = 0;
        mask leftward = 0;
        mask untried = 0;
    };

    int size_;
    int row_ = 0;
    bool is_begun_ = false;
    frame frames_[Placement::extent == dynamic ? mask_width + 1 : lesser(Placement::extent, mask_width) + 1]{};
    Placement answer_;
};

// The two things that can be asked for. `select` keeps them from an enumerator of all solutions.
struct every_solution {
    static constexpr unsigned largest_class = 1;
    static constexpr bool has_images = true;

    static constexpr auto select(auto solutions, const puzzle& /*problem*/) { return solutions; }
};

// As a filter, it keeps the least of each class.
struct every_class {
    static constexpr unsigned largest_class = all_symmetries.size();
    static constexpr bool has_images = false;

    static constexpr auto select(auto solutions, const auto& problem) {
        every_class least{problem.size()};
        for (const symmetry how : all_symmetries) {
            if (how != symmetry::identity && detail::preserves(how, problem)) least.symmetries[least.count++] = how;
        }
        return filtered(std::move(solutions), least);
    }

    constexpr work cost() const { return 2 * static_cast<work>(count * size); }

    constexpr bool operator()(const auto& solution) const {
        for (int k = 0; k < count; ++k) {
            if (solution.transformed(symmetries[k]) < solution) return false;
        }
        return true;
    }

    int size = 0;
    int count = 0;
    symmetry symmetries[all_symmetries.size()] = {};
};

// The known counts grow like N! / 2.54^N. This stays below all of them, and stops growing where no machine can follow.
constexpr std::uint64_t solutions_at_least(const puzzle& problem) {
    if (!problem.is_plain() || problem.size() < 8) return 0;
    std::uint64_t bound = 20;
    for (int size = 9; size <= lesser(problem.size(), 24); ++size) bound = bound * static_cast<unsigned>(size) * 5 / 13;
    return bound;
}

// Given queens, blocked squares and other rules need searches that most users of a table never compile. So this is
// defined only in methods/enumerators.hpp.
template <class Placement>
struct search_of_any_puzzle;

template <class Placement>
concept can_search_any_puzzle = requires { sizeof(search_of_any_puzzle<Placement>); };

CONSTBOARD_DETAIL_REFUSAL(header_refusal,
                          "constboard: this header alone serves the size of a plain board. For a puzzle, or for "
                          "each_solution, add #include <constboard/queens.hpp>");

// An enumerator of `Selection`, in lexicographic order.
template <class Selection, class Placement, bool MayHaveRegions = true>
constexpr auto start_any_puzzle(const puzzle& problem) {
    if constexpr (can_search_any_puzzle<Placement>) {
        return search_of_any_puzzle<Placement>::template start<Selection, MayHaveRegions>(problem);
    } else {
        static_cast<void>(header_refusal<Placement>::value);
        return plain_search<Placement>(0);
    }
}

template <class Selection, puzzle Problem>
struct fixed_list {
    using answer_type = placement<Problem.size()>;

    static constexpr auto start() {
        if constexpr (Problem.is_plain()) {
            return Selection::select(plain_search<answer_type>(Problem), Problem);
        } else {
            return start_any_puzzle<Selection, answer_type, Problem.has_regions()>(Problem);
        }
    }
};

}  // namespace constboard::queens::detail
