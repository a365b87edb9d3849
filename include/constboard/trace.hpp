// Watching a search: the events of any method, as a lazy range. They come from the very code that `solve` runs.
//
// The traced driver. It steps a solver with an observer that queues the events, hands them out one by one, and steps
// again only when the queue is empty. A step is bounded, so the queue is too, however long the search.
//
// The steps and the limits are those of the direct driver, so a trace ends in the result that `solve` gives.
#pragma once

#include "support/compiler.hpp"

CONSTBOARD_BEGIN_INCLUDES
#include "generic.hpp"
#include "graphs.hpp"
#include "knights.hpp"
#include "queens.hpp"

namespace constboard {

// How many events of each kind a trace has handed out.
struct trace_totals {
    std::uint64_t rejections = 0;
    std::uint64_t nodes = 0;       // pieces placed
    std::uint64_t backtracks = 0;  // pieces taken back
    std::uint64_t moves = 0;
    std::uint64_t links_made = 0;
    std::uint64_t links_broken = 0;
    std::uint64_t generations = 0;
    std::uint64_t restarts = 0;

    // A square that is tried is either rejected or taken.
    [[nodiscard]] constexpr std::uint64_t tried() const { return rejections + nodes; }

    constexpr void add(const event& seen) {
        std::uint64_t* const by_kind[] = {&rejections, &nodes,        &backtracks,  &moves,
                                          &links_made, &links_broken, &generations, &restarts};
        ++*by_kind[static_cast<int>(seen.kind)];
    }

    friend constexpr bool operator==(const trace_totals&, const trace_totals&) = default;

    friend constexpr void print_to(auto& out, const trace_totals& self) {
        out.append_record("trace_totals", ".rejections", self.rejections, ".nodes", self.nodes, ".backtracks",
                          self.backtracks, ".moves", self.moves, ".links_made", self.links_made, ".links_broken",
                          self.links_broken, ".generations", self.generations, ".restarts", self.restarts);
    }
};

namespace detail {

// A solver as an enumerator of its events.
template <class Answer, class Solver>
struct traced {
    constexpr bool done() const { return running.get() == nullptr; }
    constexpr bool found() const { return handed_out != 0; }
    constexpr const event& answer() const { return queue.items[handed_out - 1]; }

    constexpr work step() {
        if (handed_out == queue.count) refill(*running.get());
        if (handed_out != queue.count) totals.add(queue.items[handed_out++]);
        return 1;
    }

    constexpr void refill(Solver& solving) {
        handed_out = queue.count = 0;
        if (work_left != 0 && !solving.done()) {
            work_left -= lesser<work>(solving.step([this](const event& seen) { queue.push_back(seen); }), work_left);
        } else {
            ending = result_of(std::move(solving));
            running = {};
        }
    }

    box<Solver> running{};  // empty once the ending is known
    work work_left = 0;
    result<Answer> ending = out_of_memory;  // if it never starts
    sequence<event> queue{};
    int handed_out = 0;
    trace_totals totals{};
};

template <class Answer, class Solver>
struct event_stream : answer_stream<traced<Answer, Solver>> {
    // Of the events so far, the current one included.
    [[nodiscard]] constexpr trace_totals totals_so_far() const { return this->answers_.totals; }

    // These two run the search to its end, passing over the events that are left.
    [[nodiscard]] constexpr trace_totals totals() {
        constboard::advance(this->answers_);
        this->pull();
        return totals_so_far();
    }

    constexpr constboard::result<Answer> result() {
        static_cast<void>(totals());
        return this->answers_.ending;
    }
};

template <class Answer, class Puzzle, class Method>
constexpr auto trace_of(const Puzzle& problem, const Method& method, limits bounds) {
    using solver_type = decltype(method.template start<Answer>(problem));
    leave_to_run_time();
    traced<Answer, solver_type> events;
    if (fits_memory(problem, method, bounds))
        events = {box(method.template start<Answer>(problem)), constboard::work_limit(problem, method, bounds)};
    return event_stream<Answer, solver_type>{{std::move(events), {}}};
}

}  // namespace detail
}  // namespace constboard

namespace constboard::queens {

// The events of `solve` with the same arguments.
template <method Method = automatic>
constexpr auto trace(const puzzle& problem, const Method& how = {}, limits bounds = {}) {
    return detail::trace_of<placement<>>(problem, how, bounds);
}

template <method Method = automatic>
constexpr auto trace(const puzzle& problem, limits bounds) {
    return detail::trace_of<placement<>>(problem, Method{}, bounds);
}

}  // namespace constboard::queens

namespace constboard::knights {

// The events of `solve` with the same arguments.
template <method Method = automatic>
constexpr auto trace(const puzzle& problem, const Method& how = {}, limits bounds = {}) {
    return detail::trace_of<tour<>>(problem, how, bounds);
}

template <method Method = automatic>
constexpr auto trace(const puzzle& problem, limits bounds) {
    return detail::trace_of<tour<>>(problem, Method{}, bounds);
}

}  // namespace constboard::knights

namespace constboard::graphs {

// The events of `solve` with the same arguments. Vertex v is the square {v, 0}.
template <method Method = automatic>
constexpr auto trace(const detail::puzzle_view& problem, const Method& how = {}, limits bounds = {}) {
    return detail::trace_of<path<>>(problem, how, bounds);
}

template <method Method = automatic>
constexpr auto trace(const detail::puzzle_view& problem, limits bounds) {
    return detail::trace_of<path<>>(problem, Method{}, bounds);
}

}  // namespace constboard::graphs

namespace constboard::generic {

// An event's square is {depth, choice}.
template <class Model>
constexpr auto trace(const Model& start, limits bounds = {}) {
    using model = decltype(detail::checked_model(start));
    return detail::trace_of<model>(detail::checked_model(start), detail::by_backtracking{}, bounds);
}

}  // namespace constboard::generic
CONSTBOARD_END_INCLUDES
