// Answers and tables among Hana's containers.
//
// Placements and tours of a fixed size are Foldable, Iterable and Searchable, since their types have their lengths.
// The elements are plain values, as in a std::array, and may be known only at run time.
//
// The tables for N = 6 and N = 8 have different types, so no array can hold both, and no function can return whichever
// a run-time N asks for. A Hana map holds them, and a visitor, compiled once for each, receives the one that is wanted.
#pragma once

#include "../queens/solutions.hpp"
#include "constants.hpp"

namespace constboard::meta {
namespace detail {

// Every answer of the library names its counterpart of any size.
template <class T>
concept fixed_answer = requires { typename T::dynamic_type; } && T::extent != dynamic;

}  // namespace detail

// A Hana map from `hana::int_c<N>` to `queens::solutions_v<N>`, for each constant of a Foldable.
constexpr auto queens_tables(const auto& sizes) {
    return hana::unpack(sizes, []<class... Size>(Size... /*size*/) {
        static_assert((detail::integer_constant<Size> && ...),
                      "constboard: meta::queens_tables takes constants, such as hana::tuple_c<int, 4, 6, 8>");
        return hana::make_map(hana::make_pair(hana::int_c<Size::value>, queens::solutions_v<Size::value>)...);
    });
}

// Calls the visitor with the table that a map has for this size, or else with `solve(size)`. Returns its reply by
// value, since a computed table is gone by then.
template <std::size_t First = 0, class Tables, detail::integer Size, class Visitor, class Solver>
constexpr auto visit_table(const Tables& tables, Size size, Visitor&& visitor, Solver&& solve)
    -> std::remove_cvref_t<decltype(visitor(solve(size)))> {
    using keys = decltype(hana::keys(tables));
    if constexpr (First == decltype(hana::length(keys{}))::value) {
        return visitor(solve(size));
    } else {
        constexpr auto key = hana::at_c<First>(keys{});
        if (std::cmp_equal(+size, +key.value)) return visitor(tables[key]);
        return meta::visit_table<First + 1>(tables, size, visitor, solve);
    }
}

// The same for `queens_tables`, with `queens::solutions` as the solver.
template <class Tables, detail::integer Size, class Visitor>
constexpr auto visit_solutions(const Tables& tables, Size size, Visitor&& visitor) {
    return meta::visit_table(tables, size, visitor, [](Size missing) { return queens::solutions(missing); });
}

}  // namespace constboard::meta

namespace boost::hana {

// The elements are temporaries, so the function's result is returned by value.
template <constboard::meta::detail::fixed_answer Answer>
struct unpack_impl<Answer> {
    static constexpr auto apply(const Answer& answer, auto&& function) {
        return [&]<int... Index>(std::integer_sequence<int, Index...>) {
            return std::forward<decltype(function)>(function)(answer[Index]...);
        }(std::make_integer_sequence<int, Answer::extent>{});
    }
};

template <constboard::meta::detail::fixed_answer Answer>
struct is_empty_impl<Answer> {
    static constexpr auto apply(const Answer& /*answer*/) { return bool_c<(Answer::extent == 0)>; }
};

template <constboard::meta::detail::fixed_answer Answer>
struct at_impl<Answer> {
    template <class Index>
    static constexpr auto apply(const Answer& answer, const Index& /*index*/) {
        static_assert(std::cmp_greater_equal(Index::value, 0) && std::cmp_less(Index::value, Answer::extent),
                      "constboard: hana::at was given an index outside the placement or tour");
        return answer[Index::value];
    }
};

// Part of a placement is not a placement, so what remains is a tuple.
template <constboard::meta::detail::fixed_answer Answer>
struct drop_front_impl<Answer> {
    static constexpr auto apply(const Answer& answer, auto n) { return hana::drop_front(to_tuple(answer), n); }
};

template <constboard::meta::detail::fixed_answer Answer>
struct any_of_impl<Answer> {
    static constexpr auto apply(const Answer& answer, auto&& predicate) {
        using reply = std::remove_cvref_t<decltype(predicate(answer[0]))>;
        if constexpr (Constant<reply>::value) {
            // The elements have one type, so the predicate says the same of them all.
            return bool_c<(Answer::extent != 0 && hana::value<reply>())>;
        } else {
            for (const auto element : answer) {
                if (predicate(element)) return true;
            }
            return false;
        }
    }
};

}  // namespace boost::hana
