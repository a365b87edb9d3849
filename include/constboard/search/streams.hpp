// A search as a range that is computed as it is read.
#pragma once

#include "listing.hpp"

namespace constboard::detail {

struct stream_end {};

// An input iterator over any source with `value_type`, `current()`, `pull()` and `ended()`.
template <class Source>
class stream_iterator {
public:
    using value_type = typename Source::value_type;
    using difference_type = std::ptrdiff_t;
    using iterator_concept = std::input_iterator_tag;

    constexpr stream_iterator() = default;
    constexpr explicit stream_iterator(Source* source) : source_(source) {}

    constexpr const value_type& operator*() const { return source_->current(); }
    constexpr const value_type* operator->() const { return &source_->current(); }
    constexpr stream_iterator& operator++() {
        source_->pull();
        return *this;
    }
    constexpr void operator++(int) { source_->pull(); }
    constexpr bool operator==(stream_end /*end*/) const { return source_->ended(); }

private:
    Source* source_ = nullptr;
};

// An enumerator as a lazy range: each increment runs it to its next answer, and nothing is stored.
template <enumerator Enumerator>
class answer_stream {
public:
    using value_type = answer_of<Enumerator>;

    constexpr answer_stream(Enumerator answers, limits bounds) : answers_(std::move(answers)), bounds_(bounds) {}

    constexpr stream_iterator<answer_stream> begin() {
        if (!std::exchange(begun_, true)) pull();
        return stream_iterator<answer_stream>(this);
    }
    [[nodiscard]] constexpr stream_end end() const { return {}; }

private:
    friend stream_iterator<answer_stream>;

    constexpr const value_type& current() const { return answers_.answer(); }
    constexpr bool ended() const { return !has_answer_; }

    constexpr void pull() {
        leave_to_run_time();
        has_answer_ = false;
        while (!has_answer_ && !answers_.done()) {
            require_list_within(used_, bounds_);
            used_ += answers_.step();
            has_answer_ = answers_.found();
        }
    }

    Enumerator answers_;
    limits bounds_;
    work used_ = 0;
    bool begun_ = false;
    bool has_answer_ = false;
};

}  // namespace constboard::detail
