// Backtracking: try every move from the last square, in row-major order, and step back when none is left. It meets
// every tour, in lexicographic order, and cuts nothing short, so it suits only the smallest boards.
//
// A cycle would be met once for each start and direction. Only the spelling of graphs/normal_form.hpp is accepted.
#pragma once

#include "../types/knight_graph.hpp"

namespace constboard::knights {
namespace detail {

template <class Tour>
class move_by_move {
public:
    constexpr explicit move_by_move(const puzzle& problem) : board_(problem, true), path_(problem) {}

    constexpr bool done() const { return depth_ == 0 && starts_left_ == 0; }
    constexpr bool found() const { return found_; }
    constexpr const Tour& answer() const { return path_; }

    template <class Observer = unobserved>
    constexpr work step(Observer observe = {}) {
        found_ = false;
        if (!board_.is_filled()) return board_.fill();
        if (depth_ == 0) return begin_next_path(observe);
        work used = 0;
        do {
            extend_or_retreat(observe);
            used += work_per_visit;
        } while (used < step_work && depth_ != 0 && depth_ != board_.length);
        return used + judge();
    }

private:
    static constexpr work work_per_visit = 2;

    constexpr work begin_next_path(auto observe) {
        const int cell = has_one_start_ ? board_.anchor() : board_.size - starts_left_;
        --starts_left_;
        if (board_.contains(cell)) visit(cell, observe);
        return work_per_visit + judge();
    }

    constexpr void extend_or_retreat(auto observe) {
        const auto cell = static_cast<int>(path_.cells.items[depth_ - 1]);
        const int row = board_.row_of(cell);
        for (mask rest = untried_.items[depth_ - 1]; rest != 0; rest &= rest - 1) {
            const int to = cell + board_.arcs.items[row + lowest_index(rest)].stride;
            if (visited_.items[to]) continue;
            untried_.items[depth_ - 1] = static_cast<std::uint8_t>(rest & (rest - 1));
            return visit(to, observe);
        }
        visited_.items[cell] = false;
        --depth_;
        if constexpr (is_watching<decltype(observe)>) board_.report(observe, event_kind::taken_back, cell);
    }

    constexpr void visit(int cell, [[maybe_unused]] auto observe) {
        visited_.items[cell] = true;
        untried_.items[depth_] = board_.ports.items[cell];
        path_.cells.items[depth_++] = static_cast<typename Tour::stored_type>(cell);
        if constexpr (is_watching<decltype(observe)>) board_.report(observe, event_kind::placed, cell);
    }

    constexpr work judge() {
        if (depth_ != board_.length) return 0;
        const bool asks_for_more = beyond_simple_methods(board_.problem) != nullptr;
        found_ = has_right_ends() && (!asks_for_more || knights::verify(board_.problem, path_));
        return asks_for_more ? 40 * static_cast<work>(board_.length) : 8;
    }

    constexpr bool has_right_ends() const {
        const square finish = board_.problem.last;
        if (is_given(finish) && finish != path_.back()) return false;
        if (board_.problem.is_closed() && !path_.is_closed()) return false;
        if (!may_run_either_way(board_.problem)) return true;
        return is_given(finish) ? path_.front() < path_[board_.length - 2] : path_[1] < path_.back();
    }

    knight_graph<Tour> board_;
    bool has_one_start_ =
        board_.start != no_vertex || (may_run_either_way(board_.problem) && board_.finish == no_vertex);
    int starts_left_ = board_.length == 0 ? 0 : has_one_start_ ? 1 : board_.size;
    int depth_ = 0;
    Tour path_;
    buffer<std::uint8_t, Tour::extent> untried_{board_.length};  // the moves left at each step
    buffer<bool, Tour::area_extent> visited_{board_.size};
    bool found_ = false;
};

}  // namespace detail

struct backtracking {
    template <class Tour>
    [[nodiscard]] constexpr auto start(const puzzle& problem) const {
        return detail::first_of(detail::move_by_move<Tour>(problem), detail::impossible("every path has been tried"));
    }

    // On a huge board it would take gigabytes only to give up.
    static constexpr work default_work(const puzzle& problem) {
        return problem.length() > 20'000'000 ? 0 : 1'000'000'000;
    }
    static constexpr std::uint64_t memory(const puzzle& problem) { return detail::bytes_for(problem, 7); }

    friend constexpr void print_to(auto& out, const backtracking& /*self*/) { out.append_record("backtracking"); }
};

}  // namespace constboard::knights
