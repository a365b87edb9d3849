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
        switch (seen.kind) {
            case event_kind::rejected: ++rejections; break;
            case event_kind::placed: ++nodes; break;
            case event_kind::taken_back: ++backtracks; break;
            case event_kind::moved: ++moves; break;
            case event_kind::linked: ++links_made; break;
            case event_kind::unlinked: ++links_broken; break;
            case event_kind::generation: ++generations; break;
            case event_kind::restarted: ++restarts; break;
        }
    }

    friend constexpr bool operator==(const trace_totals&, const trace_totals&) = default;

    friend constexpr void print_to(auto& out, const trace_totals& self) {
        out.append_record("trace_totals", ".rejections", self.rejections, ".nodes", self.nodes, ".backtracks",
                          self.backtracks, ".moves", self.moves, ".links_made", self.links_made, ".links_broken",
                          self.links_broken, ".generations", self.generations, ".restarts", self.restarts);
    }
};

namespace detail {

struct event_recorder {
    sequence<event>* queue;

    constexpr void operator()(const event& seen) const { queue->push_back(seen); }
};

template <class Answer, class Solver>
class event_stream {
public:
    using value_type = event;

    constexpr event_stream(Solver started, work limit) : solver_(std::move(started)), limit_(limit) {}
    constexpr explicit event_stream(const outcome& refusal) : result_(refusal) {}

    // A second loop over the trace goes on from the event at which the first one stopped.
    constexpr stream_iterator<event_stream> begin() {
        if (!std::exchange(begun_, true)) fetch();
        return stream_iterator<event_stream>(this);
    }
    [[nodiscard]] constexpr stream_end end() const { return {}; }

    // Of the events so far, the current one included.
    [[nodiscard]] constexpr trace_totals totals_so_far() const { return totals_; }

    // These two run the search to its end, passing over the events that are left.
    [[nodiscard]] constexpr trace_totals totals() {
        run_to_end();
        return totals_;
    }

    constexpr constboard::result<Answer> result() {
        run_to_end();
        return result_;
    }

private:
    friend stream_iterator<event_stream>;

    constexpr const event& current() const { return queue_[position_]; }
    constexpr bool ended() const { return position_ == queue_.size(); }

    constexpr void pull() {
        ++position_;
        fetch();
    }

    constexpr void fetch() {
        while (ended() && solver_.get() != nullptr) refill(*solver_.get());
        if (!ended()) totals_.add(current());
    }

    constexpr void refill(Solver& running) {
        leave_to_run_time();
        queue_.clear();
        position_ = 0;
        if (used_ < limit_ && !running.done()) {
            used_ += running.step(event_recorder{&queue_});
        } else {
            result_ = result_of(std::move(running));
            solver_ = {};
        }
    }

    constexpr void run_to_end() {
        begin();
        while (!ended()) pull();
    }

    box<Solver> solver_;  // empty once the result is known
    work limit_ = 0;
    work used_ = 0;
    sequence<event> queue_;
    std::size_t position_ = 0;
    bool begun_ = false;
    trace_totals totals_;
    constboard::result<Answer> result_;
};

template <class Answer, class Puzzle, class Method>
constexpr auto trace_of(const Puzzle& problem, const Method& method, limits bounds) {
    using stream = event_stream<Answer, decltype(method.template start<Answer>(problem))>;
    leave_to_run_time();
    if (!fits_memory(problem, method, bounds)) return stream(out_of_memory);
    return stream(method.template start<Answer>(problem), constboard::work_limit(problem, method, bounds));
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
