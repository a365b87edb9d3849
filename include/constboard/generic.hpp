// Your own computation in the compiler. For a model (search/backtracking.hpp) there are `solve`, `minimum`, `solutions`
// and `count`, whose answers are complete positions. For anything else there are `sliced_v`, `tabulate_v` and `join_v`.
#pragma once

#include "support/compiler.hpp"

CONSTBOARD_BEGIN_INCLUDES
#include "support/report.hpp"  // first, so that few lines of includes stand above its errors

#include "board/printing.hpp"
#include "search/backtracking.hpp"
#include "search/counting.hpp"
#include "search/retrying.hpp"
#include "search/solving.hpp"
#include "search/streams.hpp"

namespace constboard {
namespace generic {
namespace detail {

using namespace constboard::detail;

// The one method, whose puzzle is the model.
template <goal Goal = goal::list>
struct by_backtracking {
    using retries_slices = void;

    template <class Model>
    constexpr auto start(const Model& model) const {
        return first_of(backtracker<Model, Goal>(model));
    }

    template <class Model>
    static constexpr std::uint64_t memory(const Model& /*model*/) {
        return sizeof(backtracker<Model, Goal>);
    }
};

// The search of a table or a count. `Start` is a wrapped template argument (support/argument.hpp).
template <goal Goal, auto Start, limits Bounds>
struct fixed_search {
    using retries_slices = void;
    static constexpr auto first = checked_model<Goal>(Start.get());
    using model = std::remove_const_t<decltype(first)>;
    static constexpr limits bounds = Bounds;

    static constexpr bool is_hopeless(work cap) {
        return is_far_past(lesser(cap, Bounds.work), Goal == goal::list ? most_compiled_rows : limits::none,
                           [](random_generator& random) { return probe_model<Goal>(first, random); });
    }
    static constexpr auto start() { return backtracker<model, Goal>(first); }
    static std::uint64_t at_run_time() { return count_directly(start(), Bounds); }
};

template <goal Goal, auto Start, limits Bounds, class Fixed = fixed_search<Goal, Start, Bounds>>
using solving = solve_question<typename Fixed::model, argument(Fixed::first), by_backtracking<Goal>{}, Bounds>;

template <auto Start, limits Bounds>
using listing = table_question<fixed_search<goal::list, Start, Bounds>>;

template <auto Start, limits Bounds>
using counting = count_question<fixed_search<goal::count, Start, Bounds>>;

}  // namespace detail

// Room for choices 0 to 63. Bit c is set if choice c is open.
using choice_set = std::uint64_t;

// The first answer. Each question has the three forms of search/forms.hpp.
template <class Model>
constexpr auto solve(const Model& start, limits bounds = {}) {
    auto first = detail::checked_model(start);
    return detail::solve_directly<decltype(first)>(first, detail::by_backtracking{}, bounds);
}

template <detail::argument Model, limits Bounds = limits{}>
inline constexpr const auto& solve_v = detail::in_compiler<detail::solving<detail::goal::list, Model, Bounds>>;

template <detail::argument Model, limits Bounds = limits{}, work Budget = CONSTBOARD_COMPILE_TIME_BUDGET>
constexpr const auto& solve() {
    return detail::compile_or_run<detail::solving<detail::goal::list, Model, Bounds>, Budget>();
}

// The first answer of least `cost()`, which must never fall along a path. It is `solved` only once that is proved.
template <class Model>
constexpr auto minimum(const Model& start, limits bounds = {}) {
    auto first = detail::checked_model<detail::goal::least_cost>(start);
    return detail::solve_directly<decltype(first)>(first, detail::by_backtracking<detail::goal::least_cost>{}, bounds);
}

template <detail::argument Model, limits Bounds = limits{}>
inline constexpr const auto& minimum_v = detail::in_compiler<detail::solving<detail::goal::least_cost, Model, Bounds>>;

template <detail::argument Model, limits Bounds = limits{}, work Budget = CONSTBOARD_COMPILE_TIME_BUDGET>
constexpr const auto& minimum() {
    return detail::compile_or_run<detail::solving<detail::goal::least_cost, Model, Bounds>, Budget>();
}

// Every answer, in the order of the choices.
template <class Model>
constexpr auto solutions(const Model& start, limits bounds = {}) {
    return detail::list_directly(detail::backtracker(detail::checked_model(start)), bounds);
}

template <detail::argument Model, limits Bounds = limits{}>
inline constexpr const auto& solutions_v = detail::in_compiler<detail::listing<Model, Bounds>>;

template <detail::argument Model, limits Bounds = limits{}, work Budget = CONSTBOARD_COMPILE_TIME_BUDGET>
constexpr auto solutions() {
    return detail::compile_or_run_table<detail::listing<Model, Bounds>, Budget>();
}

// The same list, found as it is read.
template <class Model>
constexpr auto each_solution(const Model& start, limits bounds = {}) {
    return detail::answer_stream(detail::backtracker(detail::checked_model(start)), bounds);
}

// The number of answers.
template <class Model>
constexpr std::uint64_t count(const Model& start, limits bounds = {}) {
    auto first = detail::checked_model(start);
    return detail::count_directly(detail::backtracker<decltype(first), detail::goal::count>(first), bounds);
}

template <detail::argument Model, limits Bounds = limits{}>
inline constexpr auto count_v = detail::in_compiler<detail::counting<Model, Bounds>>;

template <detail::argument Model, limits Bounds = limits{}, work Budget = CONSTBOARD_COMPILE_TIME_BUDGET>
constexpr std::uint64_t count() {
    return detail::compile_or_run<detail::counting<Model, Bounds>, Budget>();
}

}  // namespace generic

namespace detail {

template <int Parts, auto Function>
struct joining {
    static_assert(Parts > 0, "constboard: join_v needs at least one part");
    using range = typename tabulation<0, Function>::entry;  // which also refuses a function that GCC would confuse

    static constexpr range part(int index) { return Function(static_cast<std::size_t>(index)); }

    static constexpr auto table() {
        constexpr std::size_t size = [] {
            std::size_t sum = 0;
            for (const range* each : all_parts<joining, Parts>) sum += std::size(*each);
            return sum;
        }();
        static_assert(size <= 300'000, "constboard: join_v makes up to 300,000 entries");
        std::array<element_of<range>, size> whole{};
        auto* next = whole.data();
        for (const range* each : all_parts<joining, Parts>) {
            for (auto item = std::begin(*each), end = std::end(*each); item != end; ++item) *next++ = *item;
        }
        return whole;
    }
};

}  // namespace detail

// The ranges `Function(0)` to `Function(Parts - 1)`, end to end in one std::array. Each is made in a slice of its own.
template <int Parts, auto Function>
inline constexpr auto join_v = detail::joining<Parts, Function>::table();

}  // namespace constboard
CONSTBOARD_END_INCLUDES
