// Slices of a user's own computation, whose steps may cost anything. To pass the compiler's limit inside a requirement
// is not an error. So each slice is first tried, and one that overflows is tried again at a quarter of the size.
// Later slices keep the size that fitted.
#pragma once

#include "../support/argument.hpp"
#include "../support/report.hpp"
#include "listing.hpp"

// The most bytes that all the copies of a state may have together. Each byte can cost the compiler sixty.
#ifndef CONSTBOARD_SLICE_BYTES
#define CONSTBOARD_SLICE_BYTES 32'000'000
#endif

namespace constboard {
namespace detail {

template <class Question>
concept is_retried =
    requires { typename Question::retries_slices; } || requires { typename Question::method_type::retries_slices; };

// A trial must not double the work. GCC remembers the result of a call. Clang does not, but it keeps what a reference
// is bound to, and a reference that cannot be initialised in time is no error. Being pure, it is not left to run time.
#ifdef __clang__
template <class Question, int Index, work Allowance>
[[gnu::pure]] constexpr auto resumed() {
    return slice<Question, Index - 1>.next(Allowance);
}

template <class Question, int Index, work Allowance>
inline const auto& attempt = resumed<Question, Index, Allowance>();

template <class Question, int Index, work Allowance>
concept fits_a_slice = requires { typename std::bool_constant<attempt<Question, Index, Allowance>.stopped()>; };
#else
template <class Question, int Index, work Allowance>
inline constexpr auto attempt = slice<Question, Index - 1>.next(Allowance);

template <class Question, int Index, work Allowance>
concept fits_a_slice = requires { typename std::bool_constant<slice<Question, Index - 1>.next(Allowance).stopped()>; };
#endif

// 0 if not even one step fits.
template <class Question, int Index, work Allowance>
constexpr work fitting_allowance() {
    if constexpr (fits_a_slice<Question, Index, Allowance>) {
        return Allowance;
    } else if constexpr (fits_a_slice<Question, Index, 1>) {
        return fitting_allowance<Question, Index, (Allowance + 3) / 4>();
    } else {
        static_assert(sizeof(Question) == 0,
                      "constboard: a single step does not fit any slice. Either it does more than one constant "
                      "expression may, and must be split, or it has a mistake: the next error says which");
        return 0;
    }
}

template <class Question, int Index>
inline constexpr work allowance = fitting_allowance<Question, Index, allowance<Question, Index - 1>>();

template <class Question>
inline constexpr work allowance<Question, 0> = slice_work;

// A step that fits no slice is left to the ordinary `slice`, whose error shows what is wrong with it.
template <class Question, int Index>
    requires(Index > 0 && is_retried<Question> && allowance<Question, Index> != 0)
inline constexpr const auto& slice<Question, Index> = attempt<Question, Index, allowance<Question, Index>>;

enum class own_fault : std::uint8_t { too_much_work, state_too_large };

// The slices of `sliced_v`, and what support/report.hpp says if they do not reach the end.
template <class Start, work Limit>
struct own_search {
    using retries_slices = void;
    static constexpr auto first_slice() { return before_start(Start::start()); }

    static constexpr std::size_t bytes = sizeof(Start::start());
    static constexpr int most_slices = greater(saturated(CONSTBOARD_SLICE_BYTES / (bytes + 200)), 2);
    static constexpr int last = last_slice<own_search, Limit, 0, most_slices>();
    static constexpr bool passes = !goes_on<own_search, last, limits::none>;
    static constexpr own_fault fault = last == most_slices ? own_fault::state_too_large : own_fault::too_much_work;

    static constexpr void explain(auto& out) {
        if (fault == own_fault::too_much_work) {
            out.append("the search is not done within its work limit; pass sliced_v a larger one");
        } else {
            out.append("each slice keeps a copy of the state, which has ", bytes, " bytes, and ", last,
                       " slices were not enough. Make the state smaller, or cut the work into independent parts with "
                       "join_v, or raise CONSTBOARD_SLICE_BYTES");
        }
    }

    static constexpr auto state() {
        if constexpr (is_sound<own_search, last>) return slice<own_search, last>.state;
    }
};

template <std::size_t Size, auto Function>
struct tabulation {
    static_assert(Size <= 500'000, "constboard: tabulate_v makes up to 500,000 entries");
    // It cannot be wrapped, since GCC 12 wraps no plain function. One member cannot be taken for another.
    static_assert(!confusable<decltype(Function)> || sizeof(Function) == alignof(decltype(Function)),
                  "constboard: this GCC can take one function object for another. Call it from a lambda");

    using retries_slices = void;
    using entry = std::remove_cvref_t<decltype(Function(std::size_t{}))>;
    static constexpr work work_per_entry = 25;  // a first guess

    // What a slice holds. Only `used`, the number of entries so far, is carried on.
    struct entries {
        work used;
        std::size_t count;
        entry found[slice_work / work_per_entry + 1];

        constexpr bool stopped() const { return used == Size; }

        constexpr entries next(work allowed) const {
            const auto first = static_cast<std::size_t>(used);
            const std::size_t size = lesser(static_cast<std::size_t>(allowed / work_per_entry + 1), Size - first);
            entries fresh{first + size, size, {}};
            for (std::size_t k = 0; k != size; ++k) fresh.found[k] = Function(first + k);
            return fresh;
        }
    };

    static constexpr entries first_slice() { return {}; }

    static constexpr auto table() {
        constexpr int last = last_slice<tabulation>();
        if constexpr (is_sound<tabulation, last>) {
            return joined<tabulation, entry, Size>(std::make_integer_sequence<int, last + 1>{});
        }
    }
};

}  // namespace detail

// The finished search that `Start::start()` returns, run by the compiler however long it takes.
template <class Start, work Limit = detail::default_compiler_work>
inline constexpr auto sliced_v =
    (void(detail::passed{}.operator decltype(detail::report<detail::own_search<Start, Limit>>())()),
     detail::own_search<Start, Limit>::state());

// The std::array of `Function(0)` to `Function(Size - 1)`, however much work they are together.
template <std::size_t Size, auto Function>
inline constexpr auto tabulate_v = detail::tabulation<Size, Function>::table();

}  // namespace constboard
