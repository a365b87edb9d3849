// Searches for one answer. A solver is a search whose `step` takes an observer, and which has `take_result()`.
#pragma once

#include "../board/square.hpp"
#include "../support/result.hpp"
#include "search.hpp"

namespace constboard {

// What a search tells whoever is watching. `step` takes an observer by value and reports under
// `if constexpr (is_watching<Observer>)`, so a search that nobody watches has no trace of it.
enum class event_kind : std::uint8_t {
    rejected,    // `at` was tried and refused, because of the piece on `other`; if the puzzle forbids it, other == at
    placed,      // a queen was put on `at`, or the knight went there
    taken_back,  // `at` is empty again
    moved,       // the queen on `other` went to `at`
    linked,      // the knight's move between `at` and `other` is now in use
    unlinked,    // and now it is not
    generation,  // a population or a network completed a round
    restarted,   // the board is empty again
};

constexpr void print_to(auto& out, event_kind value) {
    out.append_name(value, "rejected placed taken_back moved linked unlinked generation restarted");
}

struct event {
    event_kind kind = event_kind::placed;
    square at{};
    square other{};

    // For `generation`: its number from 0, and the faults of its best member and of all its members together.
    std::int64_t number = 0;
    std::int64_t best = 0;
    std::int64_t total = 0;
    std::int64_t members = 0;

    [[nodiscard]] constexpr double mean() const {
        return members == 0 ? 0 : static_cast<double>(total) / static_cast<double>(members);
    }

    friend constexpr bool operator==(const event&, const event&) = default;

    friend constexpr void print_to(auto& out, const event& self) {
        out.append_record("event", ".kind", self.kind, ".at", self.at, ".other", self.other, ".number", self.number,
                          ".best", self.best, ".total", self.total, ".members", self.members);
    }
};

struct unobserved {};

template <class Observer>
inline constexpr bool is_watching = !std::is_same_v<Observer, unobserved>;

// A base for solvers: build the answer in `answer_`, then say how it went.
template <class Answer>
class solver {
public:
    constexpr solver() = default;
    constexpr explicit solver(Answer blank) : answer_(std::move(blank)) {}

    [[nodiscard]] constexpr bool done() const { return done_; }

    constexpr result<Answer> take_result() {
        if (outcome_.state == status::solved) return result<Answer>(std::move(answer_));
        return outcome_;
    }

protected:
    constexpr void succeed() { finish({status::solved}); }
    constexpr void refute(const char* reason) { finish(detail::impossible(reason)); }
    constexpr void give_up(const char* reason) { finish(detail::gave_up(reason)); }
    constexpr void finish(const detail::outcome& ending) {
        outcome_ = ending;
        done_ = true;
    }

    Answer answer_{};

private:
    detail::outcome outcome_;
    bool done_ = false;
};

namespace detail {

// Tells an observer, if there is one.
constexpr void tell(auto observe, event_kind kind, square at = {}, square other = {}) {
    if constexpr (is_watching<decltype(observe)>) observe(event{kind, at, other});
}

// A solver with nothing to do: a theorem has answered, or the method does not apply.
template <class Answer>
class settled : public solver<Answer> {
public:
    constexpr explicit settled(const outcome& ending) { this->finish(ending); }

    constexpr work step(auto... /*observe*/) { return 1; }
};

// Solves by stopping at the first answer. Running out of them is a proof that there is none.
template <enumerator Enumerator>
class first_of {
public:
    constexpr explicit first_of(Enumerator answers, const outcome& if_none = impossible("a complete search found none"))
        : answers_(std::move(answers)), if_none_(if_none) {}

    // Starts the enumerator in place: it may be large, and each move of one is a page of code to compile.
    constexpr explicit first_of(const outcome& if_none, const auto&... arguments)
        : answers_(arguments...), if_none_(if_none) {}

    constexpr bool done() const { return answers_.found() || answers_.done(); }
    constexpr const Enumerator& answers() const { return answers_; }
    constexpr work step(auto... observe) { return answers_.step(observe...); }

    constexpr result<answer_of<Enumerator>> take_result() {
        if (!answers_.found()) return if_none_;
        return result<answer_of<Enumerator>>(answers_.answer());
    }

private:
    Enumerator answers_;
    outcome if_none_;
};

}  // namespace detail
}  // namespace constboard
