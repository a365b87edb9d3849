// A sum of parts (search/shards.hpp) on several threads, and the options that govern it. Each thread takes the next
// part when it is free, so none is idle until the very end. A part takes far longer than handing it out, so one mutex
// is all the scheduling there is.
#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <iosfwd>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>
#include <version>

#include "../search/shards.hpp"
#include "../support/result.hpp"

namespace constboard {

// How much of a count is finished, in parts of like size, so that the fraction follows the time.
struct progress {
    std::uint64_t done = 0;
    std::uint64_t total = 0;

    [[nodiscard]] constexpr double fraction() const {
        return done == total ? 1.0 : static_cast<double>(done) / static_cast<double>(total);
    }

    friend constexpr void print_to(auto& out, const progress& self) {
        out.append_record("progress", ".done", self.done, ".total", self.total);
    }
};

// How a count is to use threads, report its progress and be cancelled.
struct parallel {
    static constexpr std::int64_t most_threads = 4096;

    // The calling thread is one of them. 0 is one for each core.
    std::int64_t threads = 0;

    // Called on the calling thread only: at the start, between its parts, and when all parts are done.
    std::function<void(constboard::progress)> on_progress{};

#ifdef __cpp_lib_jthread  // <thread> then has std::stop_token, as libc++'s does from version 20
    std::stop_token stop{};

    [[nodiscard]] bool stop_requested() const { return stop.stop_requested(); }
#else
    [[nodiscard]] bool stop_requested() const { return false; }
#endif

    // A sweep of tours is one long task, so it can be saved part way. This is called on the calling thread whenever
    // that is possible, with a function that writes it to a binary stream. `resume_from` carries on from such a stream.
    std::function<void(const std::function<void(std::ostream&)>& save)> on_pause{};
    std::istream* resume_from = nullptr;
};

namespace detail {

inline constexpr outcome count_cancelled = gave_up("the count was cancelled before it was complete");
inline constexpr outcome count_out_of_work = gave_up("the count reached limits::work before it was complete");

template <class Total>
Total whole(const result<Total>& counted) {
    require(static_cast<bool>(counted), outcome_of(counted).reason);
    return *counted;
}

// The system's own message, "Resource temporarily unavailable", does not say what ran out.
template <class Task>
std::future<void> start_thread(Task task, [[maybe_unused]] std::uint64_t running) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    try {
        return std::async(std::launch::async, task);
    } catch (const std::system_error&) {
        fail("the system would not start another thread; ask for fewer", {{"threads running", running}});
    }
#else
    return std::async(std::launch::async, task);
#endif
}

// An exception on one thread stops the others.
struct abandon_unless_dismissed {
    ~abandon_unless_dismissed() {
        if (flag != nullptr) *flag = true;
    }

    std::atomic<bool>* flag;
};

// What the threads of one count have in common: its options, its limit on work, and its progress.
struct thread_team {
    thread_team(const parallel& options, work most) : how(options), limit(limit_or(most, limits::none)) {
        require(threads >= 0 && threads <= parallel::most_threads,
                "parallel::threads must be from 1 to 4096, or 0 for one on each core", {{"threads", threads}});
        const std::int64_t cores = greater(std::thread::hardware_concurrency(), 1U);
        if (threads == 0) threads = lesser(cores, parallel::most_threads);
    }

    bool should_stop(work more) const { return abandoned || how.stop_requested() || cost + more > limit; }
    outcome why_stopped() const { return cost >= limit ? count_out_of_work : count_cancelled; }

    // For the calling thread only. It never reports the same figure twice.
    void report(progress now) {
        if (how.on_progress && exchange_for(reported, now.done) != now.done) how.on_progress(now);
    }

    // Every thread calls `with_part_counter(stop, use)` once. `overall` turns this sum's progress into the count's.
    template <class Cursor, class Overall = std::identity>
    result<std::uint64_t> sum(Cursor waiting, auto with_part_counter, Overall overall = {}) {
        std::uint64_t part_count = 0;
        for (Cursor parts = waiting; !parts.done(); parts.advance()) ++part_count;
        std::atomic<std::uint64_t> parts_done = 0;
        std::atomic<std::uint64_t> solutions = 0;
        std::mutex mutex;  // for `waiting`
        const auto stop = [this](work cost_of_part) { return should_stop(cost_of_part); };
        const auto take_parts = [&](bool reports) {
            abandon_unless_dismissed guard{&abandoned};
            with_part_counter(stop, [&](auto count_part) {
                for (std::unique_lock lock(mutex); !waiting.done() && !stop(0); lock.lock()) {
                    const auto part = waiting.current();
                    waiting.advance();
                    lock.unlock();
                    const subtotal counted = count_part(part);
                    cost += counted.cost;
                    solutions += counted.solutions;
                    if (counted.complete) ++parts_done;
                    if (reports) report(overall(progress{parts_done, part_count}));
                }
            });
            guard.flag = nullptr;
        };

        report(overall(progress{0, part_count}));
        std::vector<std::future<void>> helpers;  // a future's destructor waits for its thread
        abandon_unless_dismissed guard{&abandoned};
        for (std::uint64_t i = 1; i < lesser(static_cast<std::uint64_t>(threads), part_count); ++i)
            helpers.push_back(start_thread([&] { take_parts(false); }, i));
        take_parts(true);
        for (std::future<void>& helper : helpers) helper.get();
        guard.flag = nullptr;
        if (cost > limit || parts_done != part_count) return why_stopped();
        report(overall(progress{part_count, part_count}));
        return result<std::uint64_t>(solutions);
    }

    // One shard of a board that has `parts()` and `with_part_counter`.
    result<std::uint64_t> count(const auto& board, shard share = {}) {
        return sum(dealt(board.parts(), share), [&](auto stop, auto use) { board.with_part_counter(stop, use); });
    }

    const parallel& how;
    work limit;
    std::int64_t threads = how.threads;
    std::atomic<work> cost = 0;
    std::atomic<bool> abandoned = false;
    std::uint64_t reported = UINT64_MAX;
};

}  // namespace detail
}  // namespace constboard
