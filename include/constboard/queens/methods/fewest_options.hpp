// Fewest options: every row, column and region needs exactly one queen, so branch on the unit that has the fewest safe
// squares left. A unit with one is a forced move and a unit with none a dead end, wherever on the board it lies. The
// squares of a unit cover all cases and exclude one another, so the search meets every solution once.
//
// On a roomy board an unlucky early choice can take very long to refute, though most others lead straight to a
// solution. So until it has found one, the search starts again a few times, in a new order and with twice the cutoff.
// The last attempt has no limit, which keeps it complete.
#pragma once

#include "../../search/estimate.hpp"
#include "../types/placement.hpp"
#include "constraints.hpp"

namespace constboard::queens {
namespace detail {

// A unit, and the places in it that are still to be tried.
struct unit_options {
    static constexpr int most_in_region = 6;

    constexpr square at(int place) const {
        if (kind == unit_kind::row) return {index, place};
        if (kind == unit_kind::column) return {place, index};
        const auto cell = static_cast<int>(cells >> 10 * place & 1023);
        return {cell / 32, cell % 32};
    }

    unit_kind kind = unit_kind::row;
    int index = 0;
    mask places = 0;
    std::uint64_t cells = 0;  // of a region, at ten bits each
};

template <class Placement>
class fewest_options_search {
public:
    // Done from the start on a board that is too wide for a mask: `if_none` tells that from a proof.
    constexpr explicit fewest_options_search(const puzzle& problem, std::uint64_t seed = 0)
        : problem_(problem), random_(seed) {
        if (size_ > mask_width) return;
        open_ = open_squares<Placement::extent>(problem);
        shortage_ = shortage_in(problem, open_.items);
        if (shortage_ != nullptr) return;
        answer_ = Placement(problem);
        frames_ = buffer<frame, most_frames>(size_ + 1);
        frames_.items[0].empty_rows = free_rows(problem);
        depth_ = 0;
    }

    constexpr bool done() const { return depth_ < 0; }
    constexpr bool found() const { return found_; }
    constexpr const Placement& answer() const { return answer_; }

    constexpr outcome if_none(const char* too_wide) const { return outcome_if_none(problem_, too_wide, shortage_); }

    template <class Observer = unobserved>
    constexpr work step(Observer observe = {}) {
        found_ = false;
        work used = cutoff_ == 0 ? begin_attempt(observe) : 0;
        while (used < work_per_step && depth_ >= 0 && !found_ && cutoff_ != 0)
            used += frames_.items[depth_].options.places != 0 ? place_next(observe) : take_back(observe);
        return used;
    }

    // One of Knuth's probes (search/estimate.hpp) of a search that has not begun. It counts a unit for each node.
    constexpr probe_result probe(random_generator& random) {
        probe_result sample;
        double weight = 1;
        for (frame here = frames_.items[0]; here.empty_rows != 0;) {
            sample.cost += examine(here);
            if (here.options.places == 0) return sample;
            sample.work_in_tree += weight *= bit_count(here.options.places);
            put(here, here.options.at(any_of(here.options.places, random)));
        }
        sample.answers = weight;
        return sample;
    }

private:
    struct frame {
        attack_map attacked{};  // by the queens that were chosen: `open_` allows for the given ones
        mask empty_rows = 0;
        unit_options options{};
        square chosen{};
    };

    static constexpr std::int64_t most_frames = search_extent(Placement::extent);
    static constexpr work work_per_step = 1024;
    static constexpr work work_per_node = 5;  // besides looking at the rows, twice if a column is chosen
    static constexpr int short_attempts = 8;
    static constexpr std::uint64_t first_cutoff = 256;
    static constexpr std::uint64_t unlimited = ~std::uint64_t{0};

    constexpr work begin_attempt(auto observe) {
        if (attempts_ != 0) tell(observe, event_kind::restarted);
        cutoff_ = attempts_ < short_attempts ? first_cutoff << attempts_ : unlimited;
        ++attempts_;
        for (mask givens = first_bits(size_) & ~frames_.items[0].empty_rows; givens != 0; givens &= givens - 1)
            write({lowest_index(givens), lowest_index(open_.items[lowest_index(givens)])}, observe);
        depth_ = 0;
        return static_cast<work>(size_) + examine(frames_.items[0]);
    }

    constexpr work place_next(auto observe) {
        frame& here = frames_.items[depth_];
        const mask later = here.options.places & ~first_bits(random_.below(size_));
        const int place = lowest_index(later != 0 ? later : here.options.places);
        here.options.places ^= bit(place);
        here.chosen = here.options.at(place);
        write(here.chosen, observe);
        --cutoff_;
        return examine(put(frames_.items[++depth_] = here, here.chosen));
    }

    constexpr frame& put(frame& position, square queen) const {
        position.attacked.add(problem_, queen.row, queen.col);
        position.empty_rows ^= bit(queen.row);
        return position;
    }

    constexpr work take_back(auto observe) {
        if (--depth_ >= 0) tell(observe, event_kind::taken_back, frames_.items[depth_].chosen);
        return 1;
    }

    constexpr void write(square queen, auto observe) {
        answer_.columns.items[queen.row] = static_cast<typename Placement::stored_type>(queen.col);
        tell(observe, event_kind::placed, queen);
    }

    constexpr work examine(frame& position) {
        found_ = position.empty_rows == 0;
        if (found_) cutoff_ = unlimited;  // to start again now would meet this solution twice
        const int rows = bit_count(position.empty_rows);
        position.options = smallest_line(position.attacked, position.empty_rows);
        if (is_standard_)
            return work_per_node + static_cast<work>(rows * (position.options.kind == unit_kind::row ? 2 : 3) / 2);
        if (problem_.has_regions() && bit_count(position.options.places) > 1)
            position.options = or_smaller_region(position.options, position.empty_rows);
        return 2 * work_per_node + static_cast<work>(rows) * (1 + work_per_row(problem_, rows));
    }

    // The row or column with the fewest safe squares. It has no places at a dead end, or if no row is empty. Rows are
    // masks, so their squares are simply counted. Columns are counted all at once, in masks of those with more
    // than 0, 1, 2 and 3 squares. Past that, the choice hardly matters.
    constexpr unit_options smallest_line(const attack_map& attacked, mask empty_rows) {
        unit_options best;
        int fewest = mask_width + 1;
        mask more_than[4]{};
        for (mask rest = empty_rows; rest != 0; rest &= rest - 1) {
            const int row = lowest_index(rest);
            const mask safe = safe_.items[row] = is_standard_ ? open_.items[row] & ~attacked.in_row(row)
                                                              : attacked.safe_among(problem_, row, open_.items[row]);
            if (safe == 0) return {};
            more_than[3] |= more_than[2] & safe;
            more_than[2] |= more_than[1] & safe;
            more_than[1] |= more_than[0] & safe;
            more_than[0] |= safe;
            if (const int count = bit_count(safe); count < fewest) {
                fewest = count;
                best = {unit_kind::row, row, safe};
            }
        }
        if (bit_count(more_than[0]) != bit_count(empty_rows)) return {};
        for (int count = 1; count < lesser(fewest, 4); ++count) {
            if (more_than[count - 1] == more_than[count]) continue;
            best = {unit_kind::column, lowest_index(more_than[count - 1] & ~more_than[count])};
            for (mask rest = empty_rows; rest != 0; rest &= rest - 1)
                if (has_bit(safe_.items[lowest_index(rest)], best.index)) best.places |= rest & (0 - rest);
            break;
        }
        return best;
    }

    // The region with the fewest safe squares, if it has fewer than `best`.
    constexpr unit_options or_smaller_region(unit_options best, mask empty_rows) const {
        int counts[puzzle::largest_region_size]{};
        std::uint64_t cells[puzzle::largest_region_size]{};
        for (mask rows = empty_rows; rows != 0; rows &= rows - 1) {
            const int row = lowest_index(rows);
            for (mask rest = safe_.items[row]; rest != 0; rest &= rest - 1) {
                const int col = CONSTBOARD_DETAIL_LOWEST_INDEX(rest);
                const int region = problem_.regions[row * size_ + col];
                cells[region] = cells[region] << 10 | static_cast<unsigned>(32 * row + col);
                counts[region] += 1;
            }
        }
        int regions_left = 0;
        int fewest = lesser(bit_count(best.places), unit_options::most_in_region + 1);
        for (int region = 0; region < size_; ++region) {
            if (counts[region] == 0) continue;
            ++regions_left;
            if (counts[region] >= fewest) continue;
            fewest = counts[region];
            best = {unit_kind::region, region, first_bits(fewest), cells[region]};
        }
        if (regions_left != bit_count(empty_rows)) return {};
        // Before a guess, it pays to look for some rows or columns that share too few regions.
        const bool is_guess = fewest > 1 && regions_left > 6;
        return is_guess && !has_enough_regions(problem_, safe_.items, empty_rows) ? unit_options{} : best;
    }

    puzzle problem_;
    int size_ = problem_.size();
    bool is_standard_ = problem_.has_standard_rules();
    int depth_ = -1;
    int attempts_ = 0;
    std::uint64_t cutoff_ = 0;  // how many more queens this attempt may place
    bool found_ = false;
    const char* shortage_ = nullptr;
    random_generator random_;
    buffer<mask, most_frames> open_;
    buffer<mask, most_frames> safe_{lesser(size_, mask_width)};  // in the position last examined
    buffer<frame, most_frames> frames_;
    Placement answer_;
};

// What it costs to start a search in the middle of another.
constexpr work work_to_start(const puzzle& problem) {
    return static_cast<work>(problem.size()) * (6 + 2 * work_per_row(problem, problem.size()));
}

}  // namespace detail

// Branches on the row, column or region with the fewest safe squares. Complete, on boards of up to 64 x 64.
struct fewest_options {
    template <class Placement>
    [[nodiscard]] constexpr auto start(const puzzle& problem) const {
        detail::fewest_options_search<Placement> search(problem);
        const detail::outcome if_none = search.if_none(
            problem.has_superqueens() && !problem.is_toroidal()
                ? "fewest_options takes boards of up to 64 x 64; min_conflicts places superqueens on larger ones"
                : "fewest_options takes boards of up to 64 x 64");
        return detail::first_of(std::move(search), if_none);
    }

    static constexpr bool takes(const puzzle& /*problem*/) { return true; }

    friend constexpr void print_to(auto& out, const fewest_options& /*self*/) { out.append_record("fewest_options"); }
};

}  // namespace constboard::queens
