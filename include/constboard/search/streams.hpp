// An enumerator as a lazy range: each increment runs it to its next answer, and nothing is stored.
#pragma once

#include "listing.hpp"

namespace constboard::detail {

struct stream_end {};

template <enumerator Enumerator>
class answer_stream {
public:
    using value_type = answer_of<Enumerator>;

    struct iterator {
        using value_type = answer_of<Enumerator>;
        using difference_type = std::ptrdiff_t;
        using iterator_concept = std::input_iterator_tag;

        constexpr const value_type& operator*() const { return stream->answers_.answer(); }
        constexpr const value_type* operator->() const { return &**this; }
        constexpr iterator& operator++() {
            stream->pull();
            return *this;
        }
        constexpr void operator++(int) { stream->pull(); }
        constexpr bool operator==(stream_end /*end*/) const { return !stream->has_answer_; }

        answer_stream* stream = nullptr;
    };

    constexpr answer_stream(Enumerator answers, limits bounds) : answers_(std::move(answers)), bounds_(bounds) {}

    // A second loop goes on from the answer at which the first one stopped.
    constexpr iterator begin() {
        if (!has_answer_) pull();
        return {this};
    }
    [[nodiscard]] constexpr stream_end end() const { return {}; }

protected:
    constexpr void pull() {
        leave_to_run_time();
        has_answer_ = false;
        while (!has_answer_ && !answers_.done()) {
            if (used_ >= bounds_.work) require_list_within(used_, bounds_);
            used_ += answers_.step();
            has_answer_ = answers_.found();
        }
    }

    Enumerator answers_;

private:
    limits bounds_;
    work used_ = 0;
    bool has_answer_ = false;
};

}  // namespace constboard::detail
