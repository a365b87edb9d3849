// Semi-magic and fully magic tours of large boards, by the scheme of mirrors.hpp. Detours are listed, short ones first,
// and each pair of a half detour and a quarter detour gets some brief searches for a strand between them. Those
// do better than one long one, which would spend its time under an early mistake.
#pragma once

#include "../../search/solver.hpp"
#include "../types/tour.hpp"
#include "strand.hpp"

namespace constboard::knights::detail::magic {

// The columns can be evened out only if the quarter has an even number of rows.
constexpr bool suits_mirrors(const puzzle& problem) {
    return problem.rows() % 2 == 0 && problem.cols() % 2 == 0 && problem.length() % 8 == 0 &&
           shorter_side(problem) >= 8 && greater(problem.rows(), problem.cols()) <= mirrored_board::longest_side &&
           problem.required_symmetry() == symmetry::identity;
}

// Few columns are easier to even out than many.
constexpr mirrored_board upright(const puzzle& problem) {
    const int longer = greater(problem.rows(), problem.cols());
    return longer % 4 == 0 ? mirrored_board{longer, shorter_side(problem)}
                           : mirrored_board{shorter_side(problem), longer};
}

template <class Tour>
class mirror_search : public solver<Tour> {
public:
    constexpr explicit mirror_search(const puzzle& problem) : solver<Tour>(Tour(problem)), problem_(problem) {}

    template <class Observer = unobserved>
    constexpr work step(Observer observe = {}) {
        if (strand_.found()) return write_answer(observe);
        if (moves_left_ != 0 && !strand_.done()) return extend_strand();
        if (pairs_left_ != 0) return begin_next_pair();
        if (detours_.done()) return list_other_detours();
        const work used = detours_.step();
        return detours_.found() ? used + take(detours_.answer()) : used;
    }

private:
    static constexpr std::int64_t quarter_extent = extent_from(Tour::area_extent, Tour::area_extent / 4);
    static constexpr int most_half_detours = 512;
    static constexpr int attempts_per_pair = 50;
    static constexpr work work_per_move = 16;
    static constexpr work work_per_pair = 250;

    constexpr work list_other_detours() {
        if (listing_ == joint::quarter) ++reach_;
        const bool wants_half_detours = reach_ < detour::most_reach && half_detours_.count < most_half_detours;
        listing_ = listing_ == joint::quarter && wants_half_detours ? joint::half : joint::quarter;
        if (reach_ > detour::most_reach || (half_detours_.count == 0 && !wants_half_detours)) {
            this->give_up("no tour of the mirrored kind that the magic search builds was found for this puzzle");
        } else {
            detours_ = {board_, listing_, reach_};
        }
        return 20;
    }

    constexpr work take(const detour& met) {
        if (met.where == joint::quarter) {
            quarter_detour_ = met;
            pairs_left_ = 2 * half_detours_.count;
        } else if (half_detours_.count < most_half_detours && keeps_lines(met) && orientation_for(met) != nullptr) {
            half_detours_.push_back(met);
        }
        return 200;
    }

    // A half detour's image mixes the least numbers with the greatest, and these must offset each other as well.
    constexpr bool keeps_lines(const detour& half_detour) const {
        line_excess excess;
        half_detour.number(board_, [&](square at, int number) { excess.add(board_, at, number); });
        for (int row = 0; row < board_.rows; ++row) {
            if (excess.of_row[row] != 0) return false;
        }
        for (int col = 0; col < board_.cols / 2; ++col) {
            if (excess.of_col[col] + excess.of_col[board_.cols - 1 - col] != 0) return false;
        }
        return !problem_.is_magic() || excess.of_diagonal + excess.of_antidiagonal == 0;
    }

    // How to lay the tour on the puzzle's board so that its ends, which the half detour fixes, fall where they should.
    // Null if there is no way.
    constexpr const symmetry* orientation_for(const detour& half_detour) const {
        const square first = board_.upside_down(half_detour.path[half_detour.reach - 1]);
        const square last = board_.upside_down(half_detour.path[half_detour.reach]);
        for (const symmetry& how : all_symmetries) {
            const auto falls_on = [&](square end, square wanted) {
                return !is_given(wanted) || transformed(end, how, board_.rows, board_.cols) == wanted;
            };
            if ((swaps_sides(how) ? board_.cols : board_.rows) != problem_.rows()) continue;
            if (falls_on(first, problem_.first) && falls_on(last, problem_.last)) return &how;
        }
        return nullptr;
    }

    constexpr const detour& half_detour() const { return half_detours_.items[pairs_left_ / 2]; }

    // Of a quarter detour's four images, two begin on the colour that the strand will reach.
    constexpr work begin_next_pair() {
        --pairs_left_;
        const detour& other = half_detour();
        for (int k = 0; k < 2 * other.reach; ++k) {
            for (int j = 0; j < 2 * quarter_detour_.reach; ++j) {
                if (board_.cell_of(other.path[k]) == board_.cell_of(quarter_detour_.path[j])) return work_per_pair;
            }
        }
        const int moves = board_.quarter() + 1 - quarter_detour_.reach - other.reach;
        const int colour = (colour_of(board_.upside_down(other.path[0])) + moves) % 2;
        const auto reflect = [this](symmetry how) {
            for (square& at : quarter_detour_.path) at = transformed(at, how, board_.rows, board_.cols);
        };
        if (pairs_left_ % 2 == 0) reflect(symmetry::half_turn);
        if (colour_of(quarter_detour_.path[0]) != colour) reflect(symmetry::mirror_left_right);
        strand_.begin(other, quarter_detour_);
        moves_left_ = attempts_per_pair * moves_per_attempt_;
        return 2 * work_per_pair + 7 * static_cast<work>(board_.quarter());
    }

    constexpr work extend_strand() {
        work used = 0;
        do {
            strand_.advance();
            used += work_per_move;
        } while (--moves_left_ % moves_per_attempt_ != 0 && used < 2000 && !strand_.done());
        if (moves_left_ % moves_per_attempt_ != 0 || strand_.done()) return used;
        strand_.restart();
        return used + 5 * static_cast<work>(board_.quarter());
    }

    template <class Observer>
    constexpr work write_answer([[maybe_unused]] Observer observe) {
        const symmetry how = *orientation_for(half_detour());
        const auto put = [&](square at, int number) {
            const int cell = cell_of(problem_, transformed(at, how, board_.rows, board_.cols));
            this->answer_.cells.items[number - 1] = static_cast<typename Tour::stored_type>(cell);
        };
        half_detour().number(board_, put);
        quarter_detour_.number(board_, put);
        strand_.number(put);
        if constexpr (is_watching<Observer>) {
            for (const square at : this->answer_) observe(event{event_kind::placed, at});
        }
        this->succeed();
        return 4 * static_cast<work>(board_.quarter());
    }

    puzzle problem_;
    mirrored_board board_ = upright(problem_);

    int reach_ = detour::least_reach;
    joint listing_ = joint::half;
    detour_search<quarter_extent> detours_{board_, listing_, reach_};
    sequence<detour, extent_from(quarter_extent, most_half_detours)> half_detours_;
    detour quarter_detour_{};
    int pairs_left_ = 0;

    strand_search<quarter_extent> strand_{board_, problem_.is_magic()};
    // On the smallest boards one attempt is then enough to try every strand, and is not repeated.
    int moves_per_attempt_ = greater(8 * board_.quarter(), 4000);
    int moves_left_ = 0;
};

}  // namespace constboard::knights::detail::magic
