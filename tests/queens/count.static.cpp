#include <array>
#include <cstdint>
#include <utility>

#include <constboard/queens.hpp>

namespace queens = constboard::queens;
using constboard::limits;
using constboard::shard;

// OEIS A000170 and A002562.
constexpr std::array<std::uint64_t, 12> published{1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680};
constexpr std::array<std::uint64_t, 11> published_classes{1, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92};

static_assert([]<std::size_t... Size>(std::index_sequence<Size...>) {
    return ((queens::count_v<Size> == published[Size]) && ...);
}(std::make_index_sequence<published.size()>{}));

static_assert([]<std::size_t... Size>(std::index_sequence<Size...>) {
    return ((queens::count_fundamental_v<Size> == published_classes[Size]) && ...);
}(std::make_index_sequence<published_classes.size()>{}));

static_assert(queens::count_v<12> == 14200);

// The other two forms.
static_assert(queens::count(0) == 1 && queens::count(1) == 1 && queens::count(3) == 0 && queens::count(9) == 352);
static_assert(queens::count_fundamental(8) == 12);
static_assert(queens::count<10>() == 724 && queens::count_fundamental<8>() == 12);

constexpr auto corner = queens::puzzle{8}.with({0, 0});
static_assert(queens::count_v<corner> == 4 && queens::count(corner) == 4 && queens::count<corner>() == 4);
static_assert(queens::count_fundamental_v<corner> == 2);
constexpr auto crowded = queens::puzzle{17}
                             .with({0, 0})
                             .with({1, 2})
                             .with({2, 4})
                             .with({3, 1})
                             .with({4, 7})
                             .with({5, 10})
                             .with({6, 14})
                             .with({7, 6});
// count.test.cpp has the same answer from a search that shares nothing with the library's.
static_assert(queens::count_v<crowded> == 1 && queens::count(crowded) == 1);

static_assert(queens::count(7, shard{.index = 0, .of = 2}) + queens::count(7, shard{.index = 1, .of = 2}) == 40);
constexpr auto no_centre = queens::puzzle{5}.without({2, 2});
static_assert(queens::count(no_centre, shard{0, 2}) + queens::count(no_centre, shard{1, 2}) == 8);

// The least limit on work that is enough. count.test.cpp has the same at run time, and compile_fail/ has one less.
constexpr limits enough_for_10{.work = 1361};
static_assert(queens::count_v<10, enough_for_10> == 724 && queens::count<10, enough_for_10>() == 724);
static_assert(queens::count(10, enough_for_10) == 724 && queens::count_v<11, limits{.work = 6138}> == 2680);

// The join with many short batches, and a band of fewer rows.
static_assert(queens::count(10, shard{3, 8}, limits{.memory = 62'000}) == queens::count(10, shard{3, 8}));
