// A search is a value: a copyable object that does a little work whenever it is asked. It has no loop of its own that
// runs to the end, so a driver can stop it, copy it and resume it, and every driver sees the same sequence of steps.
//
// This file has the direct driver. The sliced one is in sliced.hpp, the traced one in trace.hpp.
#pragma once

#include "limits.hpp"

namespace constboard {

// `step()` is called only while `done()` is false. It may return the work that it did, which otherwise counts as 1.
template <class Search>
concept search = requires(Search& running, const Search& paused) {
    Search(paused);
    static_cast<bool>(paused.done());
    requires std::is_void_v<decltype(running.step())> || requires { static_cast<work>(running.step()); };
};

namespace detail {

inline void happens_at_run_time() {}

// When optimising, GCC tries to fold any constexpr call with constant arguments, and spends seconds on a search before
// giving up. A call that it cannot fold ends the attempt at once. True constant expressions skip the call.
constexpr void leave_to_run_time() {
    if (!std::is_constant_evaluated()) happens_at_run_time();
}

}  // namespace detail

// Steps a search until it is done or has used its allowance. Returns the work done.
constexpr work advance(search auto& running, work allowance = limits::none) {
    detail::leave_to_run_time();
    work used = 0;
    if constexpr (std::is_void_v<decltype(running.step())>) {
        for (; used < allowance && !running.done(); ++used) running.step();
    } else {
        while (used < allowance && !running.done()) used += static_cast<work>(running.step());
    }
    return used;
}

// The direct driver: the finished search, at run time or within one constant expression.
template <search Search>
constexpr Search run(Search running) {
    constboard::advance(running);
    return running;
}

namespace detail {

// An enumerator's step ends early when it meets an answer: `found()` is then true until the next step, and `answer()`
// gives it. The step that makes `done()` true may have found one too.
template <class Enumerator>
concept enumerator = search<Enumerator> && requires(const Enumerator& paused) {
    paused.found();
    paused.answer();
};

template <class Enumerator>
using answer_of = std::remove_cvref_t<decltype(std::declval<const Enumerator&>().answer())>;

// Passes on only the answers that `keep` accepts. `keep.cost()` is the work of one such test.
template <enumerator Enumerator, class Filter>
class filtered {
public:
    constexpr filtered(Enumerator answers, Filter keep) : answers_(std::move(answers)), keep_(std::move(keep)) {}

    constexpr bool done() const { return answers_.done(); }
    constexpr bool found() const { return kept_; }
    constexpr decltype(auto) answer() const { return answers_.answer(); }

    // It reports nothing, since most of what it meets is no answer.
    constexpr work step(auto... /*observe*/) {
        const work used = answers_.step();
        kept_ = answers_.found() && keep_(answers_.answer());
        return answers_.found() ? used + keep_.cost() : used;
    }

private:
    Enumerator answers_;
    Filter keep_;
    bool kept_ = false;
};

}  // namespace detail
}  // namespace constboard
