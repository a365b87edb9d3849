// Divide and conquer: cut a small block out of the board (blocks/division.hpp), search for a path through it
// (blocks/block_search.hpp), and hang the rectangles that remain on that path. Each of them is the
// same problem again.
//
// A rectangle's area says how many steps its share of the tour takes, so a block can be written straight into its final
// place, with gaps for its detours. Every square is written once, and nothing but the tour grows with the board.
#pragma once

#include "../../search/solver.hpp"
#include "blocks/block_search.hpp"

namespace constboard::knights {
namespace detail::blocks {

// A request always gets the same path, so forgetting one costs time and changes nothing. A small board has few blocks,
// and should not pay for a cache that it cannot fill.
constexpr int cache_size_for(int area) { return lesser(1 + area / 72, 32); }

// The solver. A step searches for a block's path, lays a block, or turns the finished tour.
template <class Tour>
class assembly : public solver<Tour> {
public:
    constexpr explicit assembly(const puzzle& problem)
        : plan_(problem),
          cache_(cache_size_for(problem.rows() * problem.cols())),
          orientation_(problem.length(), may_run_either_way(problem), is_anchored_at_finish(problem)),
          is_closed_(problem.is_closed()) {
        if (const infeasibility reason = infeasibility_of_rectangle(problem); reason != nullptr) {
            this->refute(reason);
        } else if (!is_plain_rectangle(problem)) {
            this->give_up(
                "divide_and_conquer tours whole rectangles with a knight, and cannot follow holes, numbered squares, "
                "another piece, a wrapped board, symmetry or magic");
        } else {
            this->answer_ = Tour(problem);
            pending_count_ = plan_.begin(pending_);
        }
    }

    template <class Observer = unobserved>
    constexpr work step(Observer observe = {}) {
        if (!search_.done()) return search(observe);
        if (pending_count_ != 0) return take_next_subboard(observe);
        if (!orientation_.done()) return orientation_.step(this->answer_.cells.items);
        if (is_closed_) tell(observe, event_kind::linked, this->answer_.back(), this->answer_.front());
        this->succeed();
        return 1;
    }

private:
    using cell = typename Tour::stored_type;

    static constexpr work work_per_block = 40;

    // A subboard whose block is new waits until the search has put that block in the cache.
    constexpr work take_next_subboard(auto observe) {
        const subboard whole = pending_[pending_count_ - 1];
        const division split = plan_.divide(whole);
        int slot = lesser(solved_count_, static_cast<int>(cache_.size())) - 1;
        while (slot >= 0 && cache_.items[slot].wanted != split.wanted) --slot;
        if (slot < 0) return work_per_block + search_.begin(split.wanted, plan_.number);
        --pending_count_;
        lay(whole, split, cache_.items[slot], observe);
        return work_per_block;
    }

    constexpr work search(auto observe) {
        const work used = search_.step();
        if (!search_.done()) return used;
        if (search_.found()) {
            cache_.items[solved_count_++ % cache_.size()] = search_.solution(this->answer_.cols());  // over the oldest
        } else if (search_.length == saturated(this->answer_.size()) && search_.length <= largest_exhausted_block) {
            this->refute("every path between these ends has been tried");
        } else if (++plan_.number < plan::count) {
            solved_count_ = 0;
            pending_count_ = plan_.begin(pending_);
            tell(observe, event_kind::restarted);
        } else {
            this->give_up("no way of cutting this narrow board into blocks leads from the start to the finish");
        }
        return used + work_per_block;
    }

    // Writes one block, and puts the rectangles beyond it on the stack.
    constexpr void lay(const subboard& whole, const division& split, const solved_block& found, auto observe) {
        const int cols = this->answer_.cols();
        const int origin = split.block.top * cols + split.block.left;
        subboard rest[side_count];
        int shift = whole.first_step;  // from a step of the block's path to that step in the tour
        int written = 0;
        for (int k = 0; k < found.hook_count; ++k) {
            const hook& detour = found.hooks[k];
            copy_run(found, origin, written, detour.after + 1, shift, observe);
            written = detour.after + 1;
            rest[detour.edge] = {split.beyond[detour.edge], split.block.to_board(detour.from), ending::at_square,
                                 split.block.to_board(detour.to), shift + written};
            shift += split.beyond[detour.edge].strand_length();
            // A link is reported with its later square, so the square that ends a detour must be known before its turn.
            if (const square& last = rest[detour.edge].to; is_watching<decltype(observe)>)
                this->answer_.cells.items[shift + written - 1] = static_cast<cell>(last.row * cols + last.col);
        }
        copy_run(found, origin, written, found.length, shift, observe);

        if (split.wanted.ends == ending::at_side) {
            const rectangle& onward = split.beyond[split.wanted.exit];
            const square entry = plan_.entry(this->answer_[shift + found.length - 1], onward, whole.to);
            rest[split.wanted.exit] = {onward, entry, ending::at_square, whole.to, shift + found.length};
        }
        for (const side edge : all_sides) {
            if (!split.beyond[edge].empty()) pending_[pending_count_++] = rest[edge];
        }
    }

    constexpr void copy_run(const solved_block& found, int origin, int begin, int end, int shift,
                            [[maybe_unused]] auto observe) {
        cell* const cells = this->answer_.cells.items + shift;
        for (int step = begin; step < end; ++step) cells[step] = static_cast<cell>(origin + found.path[step]);
        if constexpr (is_watching<decltype(observe)>) {
            for (int step = greater(shift + begin, 1); step < shift + end; ++step)
                observe(event{event_kind::linked, this->answer_[step - 1], this->answer_[step]});
        }
    }

    plan plan_;
    buffer<solved_block, extent_from(Tour::area_extent, cache_size_for(Tour::area_extent))> cache_;
    int solved_count_ = 0;
    block_search search_;

    // Subboards above and below a block are finished first, and leave one subboard at a time. So at most five ever
    // wait: the second strand, one to the left, one to the right, one below and one above.
    subboard pending_[5];
    int pending_count_ = 0;

    orientation orientation_;
    bool is_closed_;
};

}  // namespace detail::blocks

struct divide_and_conquer {
    template <class Tour>
    [[nodiscard]] constexpr auto start(const puzzle& problem) const {
        return detail::blocks::assembly<Tour>(problem);
    }

    friend constexpr void print_to(auto& out, const divide_and_conquer& /*self*/) {
        out.append_record("divide_and_conquer");
    }
};

}  // namespace constboard::knights
