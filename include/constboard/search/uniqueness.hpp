// How to prove that a puzzle has one answer: enumerate until a second one turns up, or none is left.
#pragma once

#include "../board/printing.hpp"
#include "../support/report.hpp"
#include "counting.hpp"

namespace constboard::detail {

template <enumerator Enumerator>
class first_two {
public:
    constexpr explicit first_two(Enumerator answers) : answers_(std::move(answers)) {}

    constexpr bool done() const { return count_ == 2 || answers_.done(); }
    constexpr std::uint64_t total() const { return count_; }

    constexpr work step() {
        const work used = answers_.step();
        if (answers_.found()) met_[count_++] = answers_.answer();
        return used;
    }

    constexpr int first_difference() const {
        int step = 0;
        while (met_[0][step] == met_[1][step]) ++step;
        return step;
    }

    // A tour lists squares and a path vertices, but a placement only the column of each row.
    constexpr auto square_at(int which, int step) const {
        if constexpr (requires { met_[which].columns; }) {
            return square{step, met_[which][step]};
        } else {
            return met_[which][step];
        }
    }

private:
    Enumerator answers_;
    answer_of<Enumerator> met_[2]{};
    unsigned count_ = 0;
};

constexpr bool has_one_answer(enumerator auto answers, limits bounds) {
    return count_directly(first_two(std::move(answers)), bounds) == 1;
}

// `List` has `bounds`, and `start()` for an enumerator with fixed storage, in any order.
template <class List>
struct count_to_two {
    static constexpr limits bounds = List::bounds;
    static constexpr bool is_hopeless(work /*cap*/) { return false; }
    static constexpr auto start() { return first_two(List::start()); }
    static std::uint64_t at_run_time() { return count_directly(start(), bounds); }
};

template <class List>
using uniqueness_question = count_question<count_to_two<List>>;

enum class uniqueness_fault : std::uint8_t { has_no_answer, has_several_answers, too_much_work };

// For `require_unique` (support/report.hpp).
template <class List>
struct uniqueness_check {
    static constexpr const auto& met = finished<uniqueness_question<List>, compiler_cap<List>>;
    static constexpr bool passes = met.done() && met.total() == 1;
    static constexpr uniqueness_fault fault = !met.done()        ? uniqueness_fault::too_much_work
                                              : met.total() == 0 ? uniqueness_fault::has_no_answer
                                                                 : uniqueness_fault::has_several_answers;

    static constexpr void explain(auto& out) {
        if (!met.done()) {
            out.append("the search is not done within its work limit; pass a larger limits{.work = ...}");
        } else if (met.total() == 0) {
            out.append("the puzzle has no answer");
        } else {
            out.append("the puzzle has more than one answer: one has ");
            write_element(out, met.square_at(0, met.first_difference()));
            write_element(out.append(" where another has "), met.square_at(1, met.first_difference()));
        }
    }
};

}  // namespace constboard::detail
