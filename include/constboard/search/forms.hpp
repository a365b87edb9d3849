// Every question has three forms:
//
//   f(p)     an ordinary constexpr function; a template only so that nothing is compiled until it is called
//   f_v<P>   answered by the compiler, in as many slices as it takes
//   f<P>()   answered by the compiler if that is cheap, and otherwise on the first call
//
// The last two are written once, here. They take it as a type, a `Question`, which has:
//
//   bounds            the caller's limits
//   first_slice()     its search (sliced.hpp), and
//   is_hopeless(cap)  whether a bound or an estimate puts that far past so much work; or, in place of both,
//   fits<Cap>()       whether the compiler answers it within so much work
//   compiled<Cap>()   that answer
//   at_run_time()     the same answer from the direct driver
//   refusal           the error for a question that does not fit (support/refusal.hpp)
#pragma once

#include "../support/refusal.hpp"
#include "sliced.hpp"

namespace constboard::detail {

// The work that the `_v` form may do. A caller's own limit replaces the default, and the question keeps to it.
template <class Question>
inline constexpr work compiler_cap =
    Question::bounds.work == limits::by_default ? default_compiler_work : limits::none - 1;

// A question may give a reference to a variable of its own, since each copy of a large table costs GCC 100 MB.
template <class Question, work Cap>
inline constexpr decltype(auto) compiled_answer = Question::template compiled<Cap>();

// In a concept, `&&` does not even compile its right side if the left is false. So a hopeless search is never begun.
template <class Question, work Cap>
concept stops_within = !Question::is_hopeless(Cap) && is_sound<Question, last_slice<Question, Cap>()> &&
                       (slice<Question, last_slice<Question, Cap>()>.used < Cap);

template <class Question, work Cap>
concept fits_within = Cap != 0 && (stops_within<Question, Cap> || Question::template fits<Cap>());

// A question that needs a header which has not been included. It never fits, so its refusal is the only error.
template <class Refusal, class Answer = void>
struct lacks_a_header {
    using refusal = Refusal;
    using answer_type = Answer;
    static constexpr limits bounds{};
    static auto at_run_time() { return Refusal::value; }
};

template <class Question>
struct acceptance {
    static constexpr const auto& value = compiled_answer<Question, compiler_cap<Question>>;
};

// `f_v<P>`
template <class Question>
inline constexpr const auto& in_compiler = std::conditional_t<fits_within<Question, compiler_cap<Question>>,
                                                              acceptance<Question>, typename Question::refusal>::value;

template <class Question>
const auto& on_first_call() {
    static const auto answer = Question::at_run_time();
    return answer;
}

// `f<P>()`. The budget is a template argument so that files which disagree about it call different functions.
template <class Question, work Budget>
constexpr const auto& compile_or_run() {
    if constexpr (fits_within<Question, Budget>) {
        return compiled_answer<Question, greater(Budget, compiler_cap<Question>)>;
    } else {
        return on_first_call<Question>();
    }
}

}  // namespace constboard::detail
