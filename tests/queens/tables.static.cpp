#include <ranges>

#include <constboard/queens.hpp>

using namespace constboard;
using queens::placement;

constexpr auto& packed = queens::packed_solutions_v<10>;
static_assert(std::ranges::random_access_range<decltype(packed)> && std::ranges::sized_range<decltype(packed)>);
static_assert(std::same_as<decltype(packed[0]), placement<10>> && sizeof(packed) == 724 * 10 / 2);
static_assert(packed.front() == queens::solutions_v<10>[0] && packed.back() == queens::solutions_v<10>[723]);
static_assert(queens::packed_solutions_v<3>.empty() && queens::packed_solutions_v<0>.size() == 1);

static_assert(index_of(packed, queens::solutions_v<10>[500]) == 500U);
static_assert(index_of(queens::solutions_v<4>, {2, 0, 3, 1}) == 1U && !index_of(queens::solutions_v<4>, {0, 1, 2, 3}));

static_assert(queens::solutions(9)[200] == queens::solutions_v<9>[200]);
static_assert(*queens::nth_solution(7, 25) == queens::solutions_v<7>[25] && !queens::nth_solution(6, 4));
static_assert(queens::verify(*queens::random_solution(6, 1)));

// a8, e7, h6, f5, c4, g3, b2 and d1.
static_assert(queens::solutions_v<8>[0].bitboard() == 0x01'10'80'20'04'40'02'08);
static_assert(placement<4>{1, 3, 0, 2}.bitboard() == 0x02'08'01'04 && placement<0>{}.bitboard() == 0);

// The released sequence.
static_assert(random_generator(7).below(1000) == 389);

// A table's bytes are written four at a time, or singly if they do not come out even.
static_assert(queens::fundamentals_v<9>.size() * 9 % 4 != 0 &&
              queens::fundamentals_v<9>[45] == queens::fundamentals(9)[45]);

// Clang fills its largest table in another way.
using nine_in_order = queens::detail::ordering<queens::detail::every_solution, 9>;
static_assert(queens::detail::filled_in_place<9, nine_in_order>(std::make_integer_sequence<int, 9>{}).table ==
              queens::solutions_v<9>);

// Each size of a packed row.
template <int... Size>
constexpr bool has_no_padding = ((sizeof(queens::packed_table<Size, 4>) == 4 * ((Size + 1) / 2)) && ...);
static_assert(has_no_padding<5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16>);

// settings.static.cpp turns this off.
#if defined(__clang__) && __clang_major__ >= 19 && defined(__linux__) && defined(__x86_64__) && \
    !defined(CONSTBOARD_NO_WIDE_INTEGERS)
static_assert(queens::detail::has_wide_search<11>);
#endif

// The word of a target that has no 128-bit integer must fit a slice too.
constexpr std::uint64_t solutions_in_narrow_part(int part) {
    std::uint64_t sum = 0;
    const auto add = [&sum](queens::detail::packed_row met) {
        queens::detail::if_leads_class(met, 11, [&sum](unsigned pairs, auto... /*images*/) { sum += 2ULL * pairs; });
    };
    queens::detail::class_search<decltype(add), 11, std::uint64_t>(11, add).run(part,
                                                                                queens::detail::class_search_parts(11));
    return sum;
}
static_assert(solutions_in_narrow_part(0) == 2680);
