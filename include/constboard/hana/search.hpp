// Backtracking in the type system. A state is a type with no data, so a call does nothing: the search is the
// compiler working out the call's return type, and each node of the search tree is one instantiation.
//
// A state has a constant `complete`, `choices()`, a Foldable of what may come next, `after(choice)` and `answer()`.
// Queens and the knight are two ordinary states. Both try their choices from the least, so they find what the library's
// `backtracking` methods find.
#pragma once

#include "constants.hpp"

namespace constboard::meta {
namespace detail {

template <class State>
concept state = std::is_empty_v<State> && requires { typename std::bool_constant<State::complete>; } &&
                ((State::complete && requires { State{}.answer(); }) ||
                 (!State::complete && requires { requires hana::Foldable<decltype(State{}.choices())>::value; }));

template <bool StopsAtOne, class State>
constexpr auto complete_states(State from);

// Hana's algorithms would instantiate the search below every choice. `if constexpr` leaves the later ones alone.
constexpr auto first_complete_state(auto from, auto untried) {
    if constexpr (decltype(hana::is_empty(untried))::value) {
        return hana::make_tuple();
    } else {
        auto found = detail::complete_states<true>(from.after(hana::front(untried)));
        if constexpr (decltype(hana::is_empty(found))::value) {
            return detail::first_complete_state(from, hana::drop_front(untried));
        } else {
            return found;
        }
    }
}

// A tuple of the complete states below this one. `chain` maps each choice to its tuple, and joins them in order.
template <bool StopsAtOne, class State>
constexpr auto complete_states(State from) {
    static_assert(state<State>,
                  "constboard: a state for meta::solve has no data members. It has `static constexpr bool complete`, "
                  "`answer()`, `choices()`, which gives a Hana tuple or range, and `after(choice)`");
    if constexpr (!state<State>) {
        return hana::make_tuple();
    } else if constexpr (State::complete) {
        return hana::make_tuple(from);
    } else if constexpr (StopsAtOne) {
        return detail::first_complete_state(from, hana::to_tuple(from.choices()));
    } else {
        return hana::chain(hana::to_tuple(from.choices()),
                           [](auto choice) { return detail::complete_states<false>(State{}.after(choice)); });
    }
}

// A set of choices as a tuple of constants, least first. It is instantiated once for each set, where `hana::filter`
// would instantiate its predicate again at every node.
template <mask Set>
constexpr auto as_tuple() {
    if constexpr (Set == 0) {
        return hana::make_tuple();
    } else {
        return hana::prepend(as_tuple<(Set & (Set - 1))>(), hana::int_c<lowest_index(Set)>);
    }
}

// The masks are the squares of the next row that are attacked: down a column, and along each diagonal.
template <int Size, mask Down = 0, mask Rightward = 0, mask Leftward = 0, int... Columns>
struct queens_so_far {
    static constexpr bool complete = Down == first_bits(Size);

    static constexpr auto answer() { return hana::tuple_c<int, Columns...>; }
    static constexpr auto choices() { return as_tuple<first_bits(Size) & ~(Down | Rightward | Leftward)>(); }

    template <class Column>
    static constexpr auto after(Column /*column*/) {
        constexpr mask queen = bit(Column::value);
        return queens_so_far<Size, Down | queen, (Rightward | queen) * 2, (Leftward | queen) / 2, Columns...,
                             Column::value>{};
    }
};

// Where the knight may go from a cell, `row * cols + col`: nowhere, if the path is hopeless. A node costs the compiler
// milliseconds, so that is worth finding out.
//
// The rest of a tour enters every open cell and leaves all but the last. So it cannot take in two cells that have
// fewer than two links left, nor one that is parted from all the other open ones.
constexpr mask hopeful_moves(int knight, mask open, int rows, int cols) {
    int dead_ends = 0;
    for (mask rest = open; rest != 0; rest &= rest - 1) {
        const mask around = knights::detail::leaps_from(lowest_index(rest), rows, cols);
        if ((around & open) == 0 && bit_count(open) > 1) return 0;
        if (bit_count(around & (open | bit(knight))) < 2) ++dead_ends;
    }
    return dead_ends > 1 ? 0 : knights::detail::leaps_from(knight, rows, cols) & open;
}

// `Open` is the cells not yet visited, and `Next` those of them that are worth trying now.
template <int Rows, int Cols, mask Open = first_bits(Rows * Cols), mask Next = Open, int... Path>
struct path_so_far {
    static constexpr bool complete = Open == 0;

    static constexpr auto answer() { return hana::make_tuple(square_c<Path / Cols, Path % Cols>...); }
    static constexpr auto choices() { return as_tuple<Next>(); }

    template <class Cell>
    static constexpr auto after(Cell /*cell*/) {
        constexpr mask open = Open & ~bit(Cell::value);
        return path_so_far<Rows, Cols, open, hopeful_moves(Cell::value, open, Rows, Cols), Path..., Cell::value>{};
    }
};

// The value of a size that is a constant from 0 to `Most`, or else -1. Past the bounds below, the compiler would need
// minutes and gigabytes.
template <class Size, int Most>
inline constexpr int size_within = -1;

template <integer_constant Size, int Most>
    requires(saturated(Size::value) >= 0 && saturated(Size::value) <= Most)
inline constexpr int size_within<Size, Most> = saturated(Size::value);

}  // namespace detail

// A tuple of every answer below a state, in the order of the choices. Only the search's type is asked for, so no code
// is generated for it.
constexpr auto solutions(auto start) {
    using found = decltype(detail::complete_states<false>(start));
    return hana::transform(found{}, [](auto complete) { return complete.answer(); });
}

// `hana::just` the first of them, or `hana::nothing`.
constexpr auto solve(auto start) {
    using found = decltype(detail::complete_states<true>(start));
    return hana::unpack(found{}, [](auto... complete) { return hana::make_optional(complete.answer()...); });
}

// Every solution: a tuple of tuples of columns.
template <class Size>
constexpr auto queens_solutions(Size /*size*/) {
    constexpr int n = detail::size_within<Size, 8>;
    static_assert(n >= 0,
                  "constboard: meta::queens_solutions takes a constant from 0 to 8, such as hana::int_c<6>; "
                  "for a larger board use meta::lift<queens::solutions_v<N>>");
    return meta::solutions(detail::queens_so_far<detail::greater(n, 0)>{});
}

// The first of them: `hana::just` a tuple of columns, or `hana::nothing`.
template <class Size>
constexpr auto queens_placement(Size /*size*/) {
    constexpr int n = detail::size_within<Size, 13>;
    static_assert(n >= 0,
                  "constboard: meta::queens_placement takes a constant from 0 to 13, such as hana::int_c<8>; "
                  "for a larger board use meta::lift<&queens::solve_v<N>>");
    return meta::solve(detail::queens_so_far<detail::greater(n, 0)>{});
}

// The first tour: `hana::just` a tuple of squares, each a pair of row and column, or `hana::nothing`.
template <class Rows, class Cols>
constexpr auto knights_tour(Rows /*rows*/, Cols /*cols*/) {
    constexpr int rows = detail::size_within<Rows, 30>;
    constexpr int cols = detail::size_within<Cols, 30>;
    constexpr bool in_range = rows >= 1 && cols >= 1 && rows * cols <= 30;
    static_assert(in_range,
                  "constboard: meta::knights_tour takes two positive constants, such as hana::int_c<5>, that make at "
                  "most 30 squares; for a larger board use meta::lift<&knights::solve_v<P>>");
    return meta::solve(detail::path_so_far<(in_range ? rows : 1), (in_range ? cols : 1)>{});
}

}  // namespace constboard::meta
