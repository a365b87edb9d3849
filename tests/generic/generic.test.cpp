#include <algorithm>
#include <bit>
#include <cstdint>
#include <forward_list>
#include <vector>

#include <constboard/generic.hpp>
#include <constboard/trace.hpp>

#include "../../examples/models/covering.hpp"
#include "../../examples/models/langford.hpp"
#include "../../examples/models/queens.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"

using namespace constboard;

namespace {

// Queens that remember where they stand, and so costly that a step is a few nodes and pauses everywhere.
template <int N, int Cost>
struct placed_queens {
    static constexpr int work_per_node = Cost;

    queens_model<N> attacks;
    int rows = 0;
    std::uint64_t columns = 0;

    [[nodiscard]] constexpr bool complete() const { return rows == N; }
    [[nodiscard]] constexpr unsigned choices() const { return attacks.choices(); }
    [[nodiscard]] constexpr placed_queens after(int column) const {
        return {attacks.after(column), rows + 1, columns | static_cast<std::uint64_t>(column) << 4 * rows};
    }
};

// The same queens, with their choices in a container.
template <int N, int Cost, class Container>
struct listed_queens : placed_queens<N, Cost> {
    [[nodiscard]] constexpr Container choices() const {
        sequence<int, N> open;
        for (int column = 0; column < N; ++column) {
            if ((this->attacks.choices() >> column & 1) != 0) open.push_back(column);
        }
        if constexpr (std::is_same_v<Container, sequence<int, N>>) {
            return open;
        } else {
            return Container(open.begin(), open.end());
        }
    }
    [[nodiscard]] constexpr listed_queens after(int column) const { return {placed_queens<N, Cost>::after(column)}; }
};

// And with a column at every ninth bit of the widest integer, down from its top.
template <int N, int Cost>
struct spread_queens : placed_queens<N, Cost> {
    static constexpr int lowest = 8 * int{sizeof(detail::widest_integer)} - 1 - 9 * (N - 1);

    [[nodiscard]] constexpr detail::widest_integer choices() const {
        detail::widest_integer open = 0;
        for (int column = 0; column < N; ++column) {
            open |= detail::widest_integer{this->attacks.choices() >> column & 1} << (lowest + 9 * column);
        }
        return open;
    }
    [[nodiscard]] constexpr spread_queens after(int bit) const {
        return {placed_queens<N, Cost>::after((bit - lowest) / 9)};
    }
};

// Each queen pays a toll for its square.
template <int N, int Cost>
struct paying_queens : placed_queens<N, Cost> {
    int seed = 0;
    int paid = 0;

    [[nodiscard]] constexpr int cost() const { return paid; }
    [[nodiscard]] constexpr paying_queens after(int column) const {
        const int toll = (seed * (this->rows + 3) * (column + 5) + column) % 7;
        return {placed_queens<N, Cost>::after(column), seed, paid + toll};
    }
};

template <class Range>
std::vector<oracle::columns> listed(Range&& positions) {
    std::vector<oracle::columns> all;
    for (const auto& position : positions) {
        all.emplace_back();
        for (int row = 0; row < position.rows; ++row)
            all.back().push_back(static_cast<int>(position.columns >> 4 * row & 15));
    }
    return all;
}

template <int N, int Cost, class Model = placed_queens<N, Cost>>
void check_every_form() {
    CAPTURE(N, Cost);
    static constexpr Model start{};
    const auto all = oracle::queens(N);
    CHECK(listed(generic::solutions(start)) == all);
    CHECK(listed(generic::each_solution(start)) == all);
    CHECK(listed(generic::solutions_v<start>) == all);
    CHECK(listed(generic::solutions<start, limits{}, 0>()) == all);
    CHECK(generic::count(start) == all.size());
    CHECK(generic::count_v<start> == all.size());
    CHECK(generic::count<start, limits{}, 0>() == all.size());
    for (const auto& found : {generic::solve(start), generic::solve_v<start>, generic::solve<start, limits{}, 0>()}) {
        CHECK(found.status() == (all.empty() ? status::impossible : status::solved));
        if (found) CHECK(listed(std::vector{*found}).front() == all.front());
    }
}

struct endless {
    [[nodiscard]] constexpr bool complete() const { return false; }
    [[nodiscard]] constexpr generic::choice_set choices() const { return generic::choice_set{1} << 63; }
    [[nodiscard]] constexpr endless after(int /*choice*/) const { return {}; }
};

}  // namespace

TEST_CASE("a model's answers are the same in every form, wherever its search pauses") {
    check_every_form<0, 1>();
    check_every_form<3, 1>();
    check_every_form<8, 1>();
    check_every_form<6, 700>();
    check_every_form<5, 4000>();
}

TEST_CASE("choices may be a wide integer or a range") {
    check_every_form<6, 700, spread_queens<6, 700>>();
    check_every_form<5, 700, listed_queens<5, 700, sequence<int, 5>>>();

    // However they are given, the search does the same work.
    const auto work_of = [](auto start) {
        detail::backtracker running(start);
        return constboard::advance(running);
    };
    constexpr listed_queens<7, 300, std::forward_list<int>> on_the_heap;
    CHECK(listed(generic::solutions(on_the_heap)) == oracle::queens(7));
    CHECK(work_of(on_the_heap) == work_of(placed_queens<7, 300>{}));
    CHECK(work_of(spread_queens<7, 300>{}) == work_of(placed_queens<7, 300>{}));
}

TEST_CASE("a count by symmetry is the number of solutions") {
    const auto agrees = [](auto start) { return generic::count(start) == generic::solutions(start).size(); };
    CHECK((agrees(queens_model<1>{}) && agrees(queens_model<8>{}) && agrees(queens_model<9>{})));
    for (int column = 0; column < 9; ++column) CHECK(agrees(queens_model<9>{}.after(column)));
}

TEST_CASE("minimum gives the first of the cheapest answers") {
    const auto check_seed = [](auto start) {
        const auto all = generic::solutions(start);
        const auto* cheapest = std::min_element(all.begin(), all.end(), [](auto a, auto b) { return a.paid < b.paid; });
        CHECK(generic::minimum(start)->columns == cheapest->columns);
    };
    for (int seed = 0; seed < 14; ++seed) {
        check_seed(paying_queens<8, 1>{{}, seed});
        check_seed(paying_queens<7, 4000>{{}, seed});
    }
    static constexpr paying_queens<6, 1> start{{}, 3};
    CHECK(generic::minimum_v<start>->columns == generic::minimum(start)->columns);
    CHECK(generic::minimum<start, limits{}, 0>()->columns == generic::minimum(start)->columns);
    CHECK(generic::minimum(paying_queens<0, 1>{})->paid == 0);
    CHECK(generic::minimum(paying_queens<3, 1>{}).status() == status::impossible);
    CHECK_FAILS_WITH(generic::minimum(paying_queens<6, 1>{{}, -1}), "must never fall");

    // An answer in hand is not yet known to be the cheapest.
    CHECK(std::popcount(generic::minimum(covering_model{})->queens) == 5);  // OEIS A075458
    CHECK(generic::solve(covering_model{}, {.work = 10'000}));
    CHECK(generic::minimum(covering_model{}, {.work = 10'000}).status() == status::gave_up);
}

TEST_CASE("Langford pairs have their published counts") {  // OEIS A014552
    CHECK(generic::count(langford_model<3>{}) == 1);
    CHECK(generic::count(langford_model<4>{}) == 1);
    CHECK(generic::count(langford_model<7>{}) == 26);
    CHECK(generic::count<langford_model<11>{}>() == 17792);
}

TEST_CASE("limits hold for a model") {
    constexpr limits little{.work = 100};
    CHECK(generic::solve(queens_model<20>{}, little).status() == status::gave_up);
    CHECK(generic::solve_v<queens_model<20>{}, little>.status() == status::gave_up);
    CHECK(generic::solve(queens_model<8>{}, {.memory = 10}).status() == status::gave_up);
    CHECK_FAILS_WITH(generic::count(queens_model<12>{}, little), "limits::work");
    CHECK_FAILS_WITH(generic::solutions(queens_model<8>{}, {.memory = 1000}), "limits::memory");
    CHECK_FAILS_WITH(generic::solve(endless{}), "max_depth = 100");
}

TEST_CASE("a model's trace is that of backtracking") {
    const auto moves_of = [](auto&& events) {
        std::vector<event> moves;
        for (const event& seen : events) {
            if (seen.kind != event_kind::rejected) moves.push_back(seen);
        }
        return moves;
    };
    CHECK(moves_of(generic::trace(placed_queens<8, 700>{})) == moves_of(queens::trace(8, queens::backtracking{})));
    CHECK(moves_of(generic::trace(placed_queens<3, 4000>{})) == moves_of(queens::trace(3, queens::backtracking{})));
    CHECK(generic::trace(queens_model<8>{}).totals().nodes == 113);
}
