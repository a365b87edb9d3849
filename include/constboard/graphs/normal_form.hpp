// How a tour is written down. Every method keeps to this, so that a cycle has one spelling whoever finds it.
//
// A cycle is read from its anchor: the given start, or else the given finish, or else its least vertex. From there it
// goes towards the lesser neighbour, and an anchor that is the finish is written last. Two given ends leave no choice.
#pragma once

#include "../search/limits.hpp"
#include "../support/hash.hpp"
#include "../support/ranges.hpp"

namespace constboard::detail {

inline constexpr int no_vertex = -1;

// The work after which a step of a tour's search returns.
inline constexpr work step_work = 1000;

// What a puzzle asks of the ends of a tour.
struct tour_ends {
    constexpr bool has_both_ends() const { return start != no_vertex && finish != no_vertex; }
    constexpr bool is_anchored_at_finish() const { return start == no_vertex && finish != no_vertex; }
    constexpr int anchor() const { return start != no_vertex ? start : finish != no_vertex ? finish : least; }

    // Whether a tour and its reverse are two spellings of one answer.
    constexpr bool may_run_either_way() const { return is_closed && !has_both_ends(); }

    int start = no_vertex;
    int finish = no_vertex;
    int least = 0;
    bool is_closed = false;
};

// What a knight's tour and a graph's path share: vertices in visiting order, each in the smallest type that fits.
// `Tour::operator[]` turns one into an `Element`.
template <class Tour, class Element, int Vertices, int Length>
struct visiting_order {  // NOLINT(bugprone-crtp-constructor-accessibility): it is an aggregate
    static constexpr int extent = Length;
    using value_type = Element;
    using stored_type = number_below<Vertices>;
    using iterator = indexed_iterator<Tour>;
    using const_iterator = iterator;

    [[nodiscard]] constexpr std::size_t size() const { return static_cast<std::size_t>(cells.size()); }
    [[nodiscard]] constexpr bool empty() const { return size() == 0; }
    [[nodiscard]] constexpr iterator begin() const { return {static_cast<const Tour*>(this), 0}; }
    [[nodiscard]] constexpr iterator end() const { return begin() + static_cast<std::ptrdiff_t>(size()); }
    [[nodiscard]] constexpr Element front() const { return static_cast<const Tour&>(*this)[0]; }
    [[nodiscard]] constexpr Element back() const { return static_cast<const Tour&>(*this)[size() - 1]; }

    // The vertices as they are stored. On a knight's board each is a cell, `row * cols + col`.
    [[nodiscard]] constexpr const stored_type* data() const { return cells.items; }

    friend constexpr void add_to(hasher& hash, const Tour& self) { hash.add_each(self); }

    // Public only because a template argument's members must be.
    buffer<stored_type, Length> cells;
};

// A stretch of a tour that is being reversed in place. A long one takes several steps.
struct reversal {
    constexpr bool done() const { return low >= high; }

    // If the vertices have `numbers` along the tour, from 1, those are kept up too. That has a loop of its own, so that
    // the swaps can go through vector registers.
    constexpr work step(auto* cells, int* numbers = nullptr) {
        constexpr int swaps_per_unit = 4;
        const int swaps = lesser((high - low + 1) / 2, swaps_per_unit * static_cast<int>(step_work));
        const int end = low + swaps;
        for (int early = low, late = high; early < end; ++early, --late) {
            const auto kept = cells[early];
            cells[early] = cells[late];
            cells[late] = kept;
        }
        for (int early = low, late = high; numbers != nullptr && early < end; ++early, --late) {
            numbers[static_cast<int>(cells[early])] = early + 1;
            numbers[static_cast<int>(cells[late])] = late + 1;
        }
        *this = {low + swaps, high - swaps};
        return 1 + static_cast<work>(swaps / swaps_per_unit);
    }

    int low = 0;
    int high = 0;
};

// Puts a finished tour into normal form. It may have been built from its finish.
class orientation {
public:
    constexpr orientation(int length, bool may_turn_cycle, bool is_backwards)
        : cycle_{1, may_turn_cycle ? length - 1 : 0}, whole_{0, is_backwards ? length - 1 : 0} {}

    constexpr bool done() const { return cycle_.done() && whole_.done(); }

    constexpr work step(auto* cells) {
        if (cycle_.done()) return whole_.step(cells);
        const bool needs_no_turn = cycle_.low == 1 && (cells[1] < cells[cycle_.high]) == whole_.done();
        if (needs_no_turn) cycle_ = {};
        return cycle_.step(cells);
    }

private:
    reversal cycle_;  // all but the anchor
    reversal whole_;
};

}  // namespace constboard::detail
