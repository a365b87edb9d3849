// Euler's method (1759): walk until stuck, then repair the path by reversing tails of it. It is the search of
// graphs/rotation_search.hpp, which can also begin from a path that the caller gives.
#pragma once

#include "../../graphs/rotation_search.hpp"
#include "../../search/solving.hpp"
#include "../types/knight_graph.hpp"

namespace constboard::knights {

struct euler {
    std::uint64_t seed = 0;
    int attempts = 100;
    bool look_ahead = true;  // walk by Warnsdorff's rule, which leaves less to repair than walking at random

    template <class Tour>
    [[nodiscard]] constexpr auto start(const puzzle& problem) const {
        detail::require(attempts >= 1, "euler::attempts must be at least 1", {{"attempts", attempts}});
        return detail::rotation_search<detail::knight_graph<Tour>>(problem, detail::precheck(problem), *this);
    }

    // The limit would not last a huge board's first walk.
    static constexpr work default_work(const puzzle& problem) {
        if (problem.length() > 160'000'000 && detail::precheck(problem).state == status::solved) return 0;
        return detail::lesser<work>(2'000'000 + 20'000 * static_cast<work>(problem.length()), 2'000'000'000);
    }
    static constexpr std::uint64_t memory(const puzzle& problem) { return detail::bytes_for(problem, 12); }

    friend constexpr void print_to(auto& out, const euler& self) {
        out.append_record("euler", ".seed", self.seed, ".attempts", self.attempts, ".look_ahead", self.look_ahead);
    }
};

namespace detail {

// The path must be sound. Its first `kept` squares will stay.
template <class Squares, class Tour = tour<>, class Cells = sequence<int>, class CellSet = bit_set<dynamic>>
constexpr result<Tour> carry_on(const puzzle& problem, const Squares& squares, int kept, euler how, limits bounds) {
    leave_to_run_time();
    Cells cells;
    CellSet visited(problem.rows() * problem.cols());
    square last;
    bool finishes_early = false;
    for (const square at : squares) {
        const int step = cells.count;
        const std::initializer_list<fact> where{{"step", step}, {"row", at.row}, {"column", at.col}};
        require(problem.contains(at), "the partial path leaves the board or lands on a hole", where);
        require(visited.insert(cell_of(problem, at)), "the partial path visits a square twice", where);
        require(step == 0 || problem.is_move(last, at), "a step of the partial path is not a knight's move", where);
        require(step != 0 || !is_given(problem.first) || at == problem.first,
                "the partial path is not from the puzzle's start", where);
        if (at == problem.last) finishes_early = step < lesser(kept, problem.length() - 1);
        last = at;
        cells.push_back(cell_of(problem, at));
    }
    if (cells.empty()) return solve_directly<Tour>(problem, how, bounds);
    if (!fits_memory(problem, how, bounds)) return out_of_memory;
    if (finishes_early) return impossible("the path reaches the finish too early");
    auto running = how.start<Tour>(problem.from(*std::begin(squares)));
    if (!running.done()) running.adopt(cells, kept);
    constboard::advance(running, work_limit(problem, how, bounds));
    return result_of(std::move(running));
}

}  // namespace detail

// A tour that begins with exactly these squares. Only what is added to them is ever reversed.
template <detail::square_range Range = std::initializer_list<square>>
constexpr result<tour<>> complete(const puzzle& problem, const Range& path, euler how = {}, limits bounds = {}) {
    return detail::carry_on(problem, path, detail::saturated(std::size(path)), how, bounds);
}

// A tour made from a path that may have run into a dead end, as Euler did it. Only its first square is sure to stay.
template <detail::square_range Range = std::initializer_list<square>>
constexpr result<tour<>> repair(const puzzle& problem, const Range& path, euler how = {}, limits bounds = {}) {
    return detail::carry_on(problem, path, 1, how, bounds);
}

}  // namespace constboard::knights
