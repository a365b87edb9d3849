// The sliced driver. Compilers limit each constant expression, not the translation unit, and the initialiser of each
// variable is an expression of its own. So slice k is a variable that copies slice k - 1 and works a little further.
// There can be any number of them, and each has a full allowance. Work that falls into independent parts is simpler
// still: each part is a variable, and none copies another.
//
// Both are named by a type and an index, never by their state: a template argument ends up in symbols and debug data.
// A user's own search, `sliced_v`, is in retrying.hpp.
#pragma once

#include "search.hpp"

namespace constboard::detail {

// What a slice holds: a search, and how far it has come.
template <search Search>
struct paused {
    Search state;
    work limit = limits::none;
    work used = 0;

    constexpr bool stopped() const { return state.done() || used >= limit; }

    constexpr paused next(work allowance) const {
        paused resumed = *this;
        resumed.used += constboard::advance(resumed.state, lesser(allowance, limit - used));
        return resumed;
    }
};

template <search Search>
constexpr paused<Search> before_start(Search started, work limit = limits::none) {
    return {std::move(started), limit};
}

// `Question::first_slice()` gives a `paused` search, or anything else with `next`, `stopped` and `used`.
template <class Question, int Index>
inline constexpr auto slice = slice<Question, Index - 1>.next(slice_work);

template <class Question>
inline constexpr auto slice<Question, 0> = Question::first_slice();

// False if the slice's evaluation was an error. Every later slice would report it again, so there are no more.
template <class Question, int Index>
concept is_sound = requires { typename std::bool_constant<slice<Question, Index>.stopped()>; };

template <class Question, int Index, work Cap>
concept goes_on =
    is_sound<Question, Index> && !slice<Question, Index>.stopped() && (slice<Question, Index>.used <= Cap);

// Goes on from slice `From` for at most `Span` more, until the search stops or has used more than `Cap`.
// Going half the way twice evaluates the slices in order while templates nest only log(Span) deep.
template <class Question, work Cap = limits::none, int From = 0, int Span = 1 << 20>
constexpr int last_slice() {
    static_assert(sizeof(slice<Question, From>) != 0);  // made here, since inside a concept its error might be hidden
    if constexpr (!goes_on<Question, From, Cap>) {
        return From;
    } else if constexpr (Span == 1) {
        return From + 1;
    } else {
        constexpr int halfway = last_slice<Question, Cap, From, Span / 2>();
        return last_slice<Question, Cap, halfway, Span - Span / 2>();
    }
}

// The search as it stands in the last slice.
template <class Question, work Cap = limits::none>
inline constexpr const auto& finished = slice<Question, last_slice<Question, Cap>()>.state;

// Independent parts. `Parts::part(index)` computes one.
template <class Parts, int Index>
inline constexpr auto part = Parts::part(Index);

template <class Parts, class Indices>
struct part_list;

template <class Parts, int... Index>
struct part_list<Parts, std::integer_sequence<int, Index...>> {
    static constexpr const decltype(Parts::part(0))* items[sizeof...(Index)] = {&part<Parts, Index>...};
};

// The addresses of the first `Count` parts, as an array.
template <class Parts, int Count>
inline constexpr const auto& all_parts = part_list<Parts, std::make_integer_sequence<int, Count>>::items;

}  // namespace constboard::detail
