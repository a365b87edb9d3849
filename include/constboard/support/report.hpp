// A compile error that reads out a computed sentence. It is raised by
//
//     inline constexpr auto require_something = passed{}.operator decltype(report<Check>())();
//
// `Check` has `passes`, `explain(text_buffer&)`, and a `fault`: an enumerator, for compilers that print no strings.
//
// Before C++26 a static_assert cannot have such a message, so the sentence goes into a type, and the error is that
// nothing converts to that type. It is the one error in which Clang does not cut a long string short.
#pragma once

#include "refusal.hpp"
#include "text_buffer.hpp"

namespace constboard::detail {

template <auto Why>
struct failed {
    constexpr operator bool() const { return true; }  // so that the report is the only error
};

// A heap value cannot outlive its constant expression, so the sentence is written twice: for its size, then to keep.
template <class Check, class Text = text_buffer>
constexpr auto sentence_of() {
    constexpr auto written = [] {
        Text out;
        Check::explain(out);
        return out;
    };
    constexpr std::size_t size = written().size();
    return sentence<size>(written().data());
}

template <class Check>
constexpr auto report() {
    if constexpr (Check::passes) {
        return true;
    } else {
#if __cplusplus > 202302L && __cpp_static_assert >= 202306L
        return failed<sentence_of<Check>()>{};
#elif defined(__clang__) && __clang_major__ < 16
        return static_cast<failed<Check::fault>*>(nullptr);
#else
        return static_cast<failed<sentence_of<Check>()>*>(nullptr);
#endif
    }
}

struct passed {
    constexpr explicit operator bool() const { return true; }

#if __cplusplus > 202302L && __cpp_static_assert >= 202306L
    template <auto Why>
    constexpr explicit operator failed<Why>() const {
        static_assert(false, Why);
        return {};
    }
#endif
};

}  // namespace constboard::detail
