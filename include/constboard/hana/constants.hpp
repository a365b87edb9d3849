// Between values and types. `lift` turns an integer into a constant, a square into a pair, a range into a tuple, and a
// result into an optional. `lower` turns them back, and `verify` takes tuples as they are.
#pragma once

#if !__has_include(<boost/hana.hpp>)
#error "constboard/hana.hpp needs the headers of Boost 1.74 or later; with CMake, link the target constboard::hana"
#endif

// Hana uses these names. <windows.h> makes macros of two, and many a queens program of the third.
#pragma push_macro("min")
#pragma push_macro("max")
#pragma push_macro("N")
#undef min
#undef max
#undef N
#include <boost/hana.hpp>
#pragma pop_macro("N")
#pragma pop_macro("max")
#pragma pop_macro("min")

#include <iterator>

#include "../knights/verify.hpp"
#include "../queens/verify.hpp"

namespace constboard::meta {

namespace hana = boost::hana;

// A square in the type system: a pair of its row and column.
template <int Row, int Col>
inline constexpr hana::pair<hana::int_<Row>, hana::int_<Col>> square_c{};

namespace detail {

using namespace constboard::detail;

// An integer whose value is in its type, as `hana::int_c<8>` is.
template <class T>
concept integer_constant = std::is_empty_v<T> && requires { requires std::integral<decltype(T::value)>; };

// A function's parameter is never a constant expression, so a value cannot be handed down the recursion. What is
// handed down is a type whose `get()` says how to reach the value. That also keeps a large table out of every name.
template <auto Wrapped>
struct given {
    static constexpr const auto& get() { return stored<Wrapped>.get(); }
};

template <class Source>
struct content_of {
    static constexpr decltype(auto) get() { return *Source::get(); }
};

template <class Source, std::size_t Index>
struct item_of {
    static constexpr auto get() { return *std::ranges::next(std::begin(Source::get()), Index); }
};

template <class Source>
constexpr auto lifted() {
    using type = std::remove_cvref_t<decltype(Source::get())>;
    if constexpr (std::integral<type>) {
        return hana::integral_constant<type, Source::get()>{};
    } else if constexpr (std::is_same_v<type, square>) {
        return square_c<Source::get().row, Source::get().col>;
    } else if constexpr (std::is_pointer_v<type>) {
        return lifted<content_of<Source>>();
    } else if constexpr (requires(const type& found) { found.status(), *found; }) {
        if constexpr (static_cast<bool>(Source::get())) {
            return hana::optional<decltype(lifted<content_of<Source>>())>{};
        } else {
            return hana::nothing;
        }
    } else if constexpr (std::ranges::range<const type>) {
        return []<std::size_t... Index>(std::index_sequence<Index...> /*indices*/) {
            return hana::tuple<decltype(lifted<item_of<Source, Index>>())...>{};
        }(std::make_index_sequence<static_cast<std::size_t>(std::ranges::distance(Source::get()))>{});
    } else {
        static_assert(
            sizeof(type) == 0,
            "constboard: meta::lift takes integers, squares, and ranges or results of those; to lift a model, "
            "give it begin() and end()");
        return hana::nothing;
    }
}

// Declares what some constants lower to when no type is named. Constants make a placement, squares a tour on the
// least board that holds them, and tuples a table.
template <class T>
constexpr auto natural(const T& /*constants*/) {
    if constexpr (integer_constant<T>) return T::value;
}

template <integer_constant Row, integer_constant Col>
constexpr square natural(const hana::pair<Row, Col>& /*pair*/) {
    return {saturated(Row::value), saturated(Col::value)};
}

constexpr queens::placement<0> natural(const hana::tuple<>& /*empty*/) { return {}; }

template <class First, class... Rest>
constexpr auto natural(const hana::tuple<First, Rest...>& /*tuple*/) {
    using item = decltype(detail::natural(First{}));
    constexpr int length = 1 + int{sizeof...(Rest)};
    constexpr bool is_uniform =
        !std::is_void_v<item> && (std::is_same_v<item, decltype(detail::natural(Rest{}))> && ...);
    if constexpr (integer_constant<First> && (integer_constant<Rest> && ...)) {
        return queens::placement<length>{};
    } else if constexpr (is_uniform && std::is_same_v<item, square>) {
        constexpr int rows = 1 + hana::maximum(hana::make_basic_tuple(natural(First{}).row, natural(Rest{}).row...));
        constexpr int cols = 1 + hana::maximum(hana::make_basic_tuple(natural(First{}).col, natural(Rest{}).col...));
        return knights::tour<rows, cols, length>{};
    } else if constexpr (is_uniform) {
        return std::array<item, 1 + sizeof...(Rest)>{};
    }
}

template <class Target, class Constant>
constexpr Target lowered(const Constant& constant) {
    using own = decltype(detail::natural(constant));
    static_assert(std::integral<own> ? std::integral<Target> : std::is_same_v<own, Target>,
                  "constboard: meta::lower makes only an integer of an integral constant, and a square of a pair");
    return Target{detail::natural(Constant{})};
}

template <class Target, class... Items>
constexpr Target lowered(const hana::tuple<Items...>& /*tuple*/) {
    using item = typename Target::value_type;
    constexpr std::array<item, sizeof...(Items)> items{detail::lowered<item>(Items{})...};
    if constexpr (requires { Target::rows_extent; }) {
        static_assert(Target::rows_extent != dynamic, "constboard: meta::lower makes a tour<Rows, Cols>, not a tour<>");
        return Target(Target::rows_extent, Target::cols_extent, items);
    } else {
        static_assert(std::is_constructible_v<Target, decltype(items)>,
                      "constboard: meta::lower was given a type that cannot hold exactly these constants");
        return Target(items);
    }
}

template <class T>
concept hana_answer = static_cast<bool>(hana::is_a<hana::tuple_tag, T> || hana::is_a<hana::optional_tag, T>);

// A tuple, of constants or of values, as an array that `verify` takes.
template <class T>
constexpr auto plain(const T& given) {
    static_assert(!std::is_same_v<T, hana::optional<>>, "constboard: there is no answer to check");
    if constexpr (hana::is_a<hana::optional_tag, T>) {
        return detail::plain(given.value_or(hana::make_tuple()));
    } else if constexpr (hana::is_a<hana::tuple_tag, T>) {
        using item = decltype(detail::plain(hana::front(hana::append(given, 0))));
        return hana::unpack(given, [](auto... each) { return std::array<item, sizeof...(each)>{plain(each)...}; });
    } else if constexpr (hana::is_a<hana::pair_tag, T>) {
        return detail::plain(hana::unpack(given, hana::make_tuple));
    } else if constexpr (std::is_same_v<T, square>) {
        return std::array{given.row, given.col};
    } else if constexpr (integer_constant<T>) {
        return as_int(T::value);
    } else {
        return as_int(given);
    }
}

}  // namespace detail

// A value as constants. It may be given by its address, which keeps a large table out of symbol names.
template <detail::argument Value>
inline constexpr decltype(detail::lifted<detail::given<Value>>()) lift{};

// Constants as a value: the one that their shape suggests, or else an integer, square, placement, tour or std::array
// of the named type.
template <class Target = void, class Constants>
constexpr auto lower(const Constants& constants) {
    using target = std::conditional_t<std::is_void_v<Target>, decltype(detail::natural(constants)), Target>;
    static_assert(!std::is_void_v<Target> || !std::is_same_v<Constants, hana::tuple<>>,
                  "constboard: an empty tuple does not say what it is a tuple of: write meta::lower<Type>(...)");
    static_assert(!std::is_void_v<target>,
                  "constboard: meta::lower takes constants, squares, or tuples of one kind and size; "
                  "take the value out of an optional first");
    if constexpr (!std::is_void_v<target>) return detail::lowered<target>(constants);
}

}  // namespace constboard::meta

namespace constboard {

// `require_valid` takes a tuple or an optional. A Hana pair cannot be in a template argument, so the array stands in.
template <meta::detail::hana_answer Answer>
struct detail::stand_in<Answer> {
    static constexpr auto of(const Answer& given) { return meta::detail::plain(given); }
};

template <template <class...> class Container, class... Items>
    requires meta::detail::hana_answer<Container<Items...>>
struct detail::argument<Container<Items...>> : argument<decltype(meta::detail::plain(Container<Items...>{}))> {
    constexpr argument(const Container<Items...>& given)
        : argument<decltype(meta::detail::plain(given))>(meta::detail::plain(given)) {}
};

// And so does `verify`, with or without a puzzle.
namespace queens {
constexpr verdict verify(const meta::detail::hana_answer auto& board) { return verify(meta::detail::plain(board)); }
constexpr verdict verify(const puzzle& problem, const meta::detail::hana_answer auto& board) {
    return verify(problem, meta::detail::plain(board));
}
}  // namespace queens

namespace knights {
constexpr verdict verify(const meta::detail::hana_answer auto& path) { return verify(meta::detail::plain(path)); }
constexpr verdict verify(const puzzle& problem, const meta::detail::hana_answer auto& path) {
    return verify(problem, meta::detail::plain(path));
}
}  // namespace knights
}  // namespace constboard
