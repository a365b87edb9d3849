// Semi-magic and fully magic tours of large boards, by the scheme of mirrors.hpp. Detours are listed, short ones first,
// and each pair of a half detour and a quarter detour gets a search for a strand between them.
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
        if (!strand_.done()) return strand_.step();
        if (pairs_left_ != 0) return begin_next_pair();
        if (detours_.done()) return list_other_detours();
        const work used = detours_.step();
        return detours_.found() ? used + take(detours_.answer()) : used;
    }

private:
    static constexpr std::int64_t quarter_extent = extent_from(Tour::area_extent, Tour::area_extent / 4);
    static constexpr int most_half_detours = 512;
    static constexpr work work_per_pair = 250;

    constexpr work list_other_detours() {
        const bool was_quarter = detours_.sought.where == joint::quarter;
        const int reach = detours_.sought.reach + (was_quarter ? 1 : 0);
        const bool wants_half_detours = reach < detour::most_reach && half_detours_.count < most_half_detours;
        if (reach > detour::most_reach || (half_detours_.count == 0 && !wants_half_detours)) {
            this->give_up("no tour of the mirrored kind that the magic search builds was found for this puzzle");
        } else {
            detours_ = {board_, was_quarter && wants_half_detours ? joint::half : joint::quarter, reach};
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

    // A line's image is its mirror line, so columns count in pairs, and so do the diagonals.
    constexpr bool keeps_lines(const detour& half_detour) const {
        const auto is_on_diagonal = [this](square at) { return board_.folded_row(at) == board_.folded_col(at); };
        return half_detour.is_even_in([](square at) { return at.row; }) &&
               half_detour.is_even_in([this](square at) { return board_.folded_col(at); }) &&
               (!problem_.is_magic() || half_detour.is_even_in(is_on_diagonal));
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
        return 2 * work_per_pair + 7 * static_cast<work>(board_.quarter());
    }

    constexpr work write_answer([[maybe_unused]] auto observe) {
        const symmetry how = *orientation_for(half_detour());
        const auto put = [&](square at, int number) {
            const int cell = cell_of(problem_, transformed(at, how, board_.rows, board_.cols));
            this->answer_.cells.items[number - 1] = static_cast<typename Tour::stored_type>(cell);
        };
        half_detour().number(board_, put);
        quarter_detour_.number(board_, put);
        strand_.number(put);
        if constexpr (is_watching<decltype(observe)>) {
            for (const square at : this->answer_) observe(event{event_kind::placed, at});
        }
        this->succeed();
        return 4 * static_cast<work>(board_.quarter());
    }

    puzzle problem_;
    mirrored_board board_ = upright(problem_);

    detour_search<quarter_extent> detours_{board_, joint::half, detour::least_reach};
    sequence<detour, extent_from(quarter_extent, most_half_detours)> half_detours_;
    detour quarter_detour_{};
    int pairs_left_ = 0;
    strand_search<quarter_extent> strand_{board_, problem_.is_magic()};
};

}  // namespace constboard::knights::detail::magic
