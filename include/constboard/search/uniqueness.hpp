// How to prove that a puzzle has one answer: enumerate until a second one turns up, or none is left.
#pragma once

#include "../board/printing.hpp"
#include "../support/report.hpp"
#include "counting.hpp"

namespace constboard::detail {

template <enumerator Enumerator>
struct first_two {
    constexpr explicit first_two(Enumerator all) : answers(std::move(all)) {}

    constexpr bool done() const { return count == 2 || answers.done(); }
    constexpr std::uint64_t total() const { return count; }

    constexpr work step() {
        const work used = answers.step();
        if (answers.found()) met[count++] = answers.answer();
        return used;
    }

    // Where one of the two is at the first step at which they differ. A placement lists only the column of each row.
    constexpr auto place_of(int which) const {
        int step = 0;
        while (met[0][step] == met[1][step]) ++step;
        if constexpr (requires { met[which].columns; }) {
            return square{step, met[which][step]};
        } else {
            return met[which][step];
        }
    }

    Enumerator answers;
    answer_of<Enumerator> met[2]{};
    unsigned count = 0;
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
    static constexpr const auto& ended = finished<uniqueness_question<List>, compiler_cap<List>>;
    static constexpr bool passes = ended.done() && ended.count == 1;
    static constexpr uniqueness_fault fault = !ended.done()      ? uniqueness_fault::too_much_work
                                              : ended.count == 0 ? uniqueness_fault::has_no_answer
                                                                 : uniqueness_fault::has_several_answers;

    static constexpr void explain(auto& out) {
        if (!ended.done()) {
            out.append("the search is not done within its work limit; pass a larger limits{.work = ...}");
        } else if (ended.count == 0) {
            out.append("the puzzle has no answer");
        } else {
            out.append("the puzzle has more than one answer: one has ").append_value(ended.place_of(0));
            out.append(" where another has ").append_value(ended.place_of(1));
        }
    }
};

}  // namespace constboard::detail
