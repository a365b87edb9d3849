// warnsdorff, euler, loop_merging and neural_network, and paths that the caller has begun.
#include <algorithm>
#include <set>
#include <vector>

#include <constboard/knights/methods/euler.hpp>
#include <constboard/knights/methods/loop_merging.hpp>
#include <constboard/knights/methods/neural_network.hpp>
#include <constboard/knights/methods/warnsdorff.hpp>
#include <constboard/trace.hpp>

#include "support/catch.hpp"

using namespace constboard::knights;
using constboard::event;
using constboard::event_kind;
using constboard::limits;
using constboard::random_generator;
using constboard::square;
using constboard::status;

namespace {

template <class Method>
bool solves(const puzzle& problem, Method how) {
    const auto found = solve(problem, how);
    return found && verify(problem, *found);
}

template <class Action>
void for_each_repairing_method(Action act) {
    act(euler{});
    act(euler{.look_ahead = false});
    act(loop_merging{});
    act(neural_network{});
}

square any_square(const puzzle& board, random_generator& random) {
    return {random.below(board.rows()), random.below(board.cols())};
}

// A small board with some holes, and each kind of demand on the ends.
puzzle any_small_puzzle(random_generator& random) {
    puzzle problem{3 + random.below(2), 4 + random.below(2)};
    for (int holes = random.below(5); holes > 0; --holes) problem = problem.without(any_square(problem, random));
    if (random.below(3) == 0) problem = problem.from(any_square(problem, random));
    if (random.below(3) == 0) problem = problem.to(any_square(problem, random));
    return random.below(4) == 0 ? problem.closed() : problem;
}

std::vector<square> walk_until_stuck(const puzzle& board, random_generator& random) {
    std::vector<square> path{{0, 0}};
    for (;;) {
        std::vector<square> open;
        for (int cell = 0; cell < board.length(); ++cell) {
            const square to{cell / board.cols(), cell % board.cols()};
            if (is_move(path.back(), to) && std::count(path.begin(), path.end(), to) == 0) open.push_back(to);
        }
        if (open.empty()) return path;
        path.push_back(open[static_cast<std::size_t>(random.below(static_cast<int>(open.size())))]);
    }
}

}  // namespace

TEST_CASE("Warnsdorff's rule fails where it is known to") {
    const warnsdorff plain{.ties = tie_break::first};
    CHECK(solve(puzzle{5}.from({4, 2}), plain).status() == status::gave_up);
    CHECK(solve(puzzle{6}.from({2, 3}), plain).status() == status::gave_up);
    CHECK(solve(puzzle{8}.from({5, 4}), plain).status() == status::gave_up);

    std::vector<int> failures;
    for (int side = 5; side <= 75; ++side) {
        if (!solves(side, plain)) failures.push_back(side);
    }
    CHECK(failures == std::vector{41, 52, 59, 60, 66, 74});

    int failing_starts = 0;
    for (int cell = 0; cell < 49; cell += 2)
        failing_starts += solves(puzzle{7}.from({cell / 7, cell % 7}), warnsdorff{}) ? 0 : 1;
    CHECK(failing_starts == 10);
}

TEST_CASE("Pohl's tie-break tours the chessboard from every square") {
    for (int cell = 0; cell < 64; ++cell)
        CHECK(solves(puzzle{8}.from({cell / 8, cell % 8}), warnsdorff{tie_break::pohl}));
}

TEST_CASE("with pohl_sum, each move has the fewest onward moves, and then the least sum of those after them") {
    const auto path = *solve(12, warnsdorff{tie_break::pohl_sum});
    puzzle left{12};
    for (std::size_t step = 1; step < path.size(); ++step) {
        const auto choices = move_graph(left).neighbours(path[step - 1]);
        left = left.without(path[step - 1]);
        const auto cost = [graph = move_graph(left)](square to) {
            int sum = 0;
            for (const square next : graph.neighbours(to)) sum += graph.degree(next);
            return std::pair(graph.degree(to), sum);
        };
        for (const square other : choices) CHECK(cost(path[step]) <= cost(other));
    }
}

TEST_CASE("Squirrel and Cull's orders fail only on 74") {
    for (int side = 5; side <= 130; ++side) CHECK(solves(side, warnsdorff{tie_break::squirrel_cull}) == (side != 74));
}

TEST_CASE("Squirrel and Cull's orders go on to 400", "[.heavy]") {
    for (int side = 131; side <= 400; ++side) CHECK(solves(side, warnsdorff{tie_break::squirrel_cull}));
}

TEST_CASE("the methods reach their sizes") {
    CHECK(solves(puzzle{100}.closed(), euler{}));
    CHECK(solves(puzzle{100}.closed(), euler{.look_ahead = false}));
    CHECK(solves(puzzle{101}.from({0, 0}).to({100, 100}), euler{}));
    CHECK(solves(puzzle{302}.closed(), loop_merging{}));
    CHECK(solves(puzzle{8}.closed(), neural_network{.merge_cycles = false}));
    CHECK(solves(puzzle{24}.closed(), neural_network{}));
}

TEST_CASE("the methods reach their largest sizes", "[.heavy]") {
    CHECK(solves(puzzle{1000}.closed(), loop_merging{}));
    CHECK(solves(puzzle{40}.closed(), neural_network{}));
}

TEST_CASE("every small rectangle and pair of ends that has a tour gets one") {
    for_each_repairing_method([](auto how) {
        for (int cell = 0; cell < 100; ++cell) {
            const puzzle board{1 + cell / 10, 1 + cell % 10};
            CAPTURE(board.rows(), board.cols());
            CHECK(solves(board, how) == static_cast<bool>(solve(board)));
            CHECK(solves(board.closed(), how) == static_cast<bool>(solve(board.closed())));
        }
        for (int pair = 0; pair < 36 * 36; pair += 5) {
            const square start{pair / 36 / 6, pair / 36 % 6};
            const square finish{pair % 36 / 6, pair % 6};
            CAPTURE(pair);
            const bool colours_differ = (start.row + start.col + finish.row + finish.col) % 2 == 1;
            CHECK(solves(puzzle{6}.from(start).to(finish), how) == colours_differ);
        }
    });
}

TEST_CASE("on boards with holes no answer is wrong") {
    random_generator random(1);
    int solvable = 0;
    for (int trial = 0; trial < 1500; ++trial) {
        CAPTURE(trial);
        const puzzle problem = any_small_puzzle(random);
        const bool exists = static_cast<bool>(solve(problem, backtracking{}));
        solvable += exists ? 1 : 0;
        const auto check = [&](auto how, bool must_find) {
            const auto found = solve(problem, how);
            if (found) REQUIRE(verify(problem, *found));
            if (exists) REQUIRE(found.status() != status::impossible);
            if (exists && must_find) REQUIRE(found);
        };
        check(warnsdorff{}, false);
        check(euler{.attempts = 20}, false);
        check(loop_merging{}, true);
        check(neural_network{.epochs = 50, .attempts = 10}, false);
    }
    CHECK(solvable > 50);
}

TEST_CASE("large boards with holes") {
    puzzle problem = puzzle{64}.closed();
    for (int row = 4; row < 60; row += 3) {
        for (int col = 4; col < 58; col += 5) problem = problem.without({row, col}).without({row, col + 1});
    }
    CHECK(solves(problem, euler{}));
    CHECK(solves(problem, loop_merging{}));
}

TEST_CASE("a cycle is written from its start or its least square, towards the lesser neighbour") {
    const auto check = [](auto how, bool must_find) {
        int found = 0;
        for (int cell = 0; cell < 36; ++cell) {
            const square end{cell / 6, cell % 6};
            if (const auto from = solve(puzzle{6}.closed().from(end), how)) {
                CHECK((from->front() == end && (*from)[1] < from->back() && from->is_closed()));
                ++found;
            }
            if (const auto to = solve(puzzle{6}.closed().to(end), how)) {
                CHECK((to->back() == end && to->front() < (*to)[34] && to->is_closed()));
                ++found;
            }
        }
        CHECK(found >= (must_find ? 72 : 1));
        if (!must_find) return;
        const auto holed = *solve(puzzle{7}.without({0, 0}).closed(), how);
        CHECK((holed.front() == square{0, 1} && holed[1] < holed.back()));
    };
    check(warnsdorff{}, false);
    for_each_repairing_method([&](auto how) { check(how, true); });
}

TEST_CASE("replaying the links of a trace gives the tour") {
    for_each_repairing_method([](auto how) {
        const puzzle problem = puzzle{10}.closed();
        std::set<std::set<square>> links;
        for (const event& next : trace(problem, how)) {
            if (next.kind == event_kind::linked) REQUIRE(links.insert({next.at, next.other}).second);
            if (next.kind == event_kind::unlinked) REQUIRE(links.erase({next.at, next.other}) == 1);
            if (next.kind == event_kind::restarted) links.clear();
        }
        const auto path = *solve(problem, how);
        std::set<std::set<square>> expected;
        for (int k = 0; k < 100; ++k) expected.insert({path[k], path[(k + 1) % 100]});
        CHECK(links == expected);
    });

    std::vector<square> placed;
    for (const event& next : trace(8, warnsdorff{})) placed.push_back(next.at);
    CHECK(tour<>(8, 8, placed) == *solve(8, warnsdorff{}));

    std::vector<std::int64_t> faults;
    for (const event& next : trace(6, neural_network{})) {
        if (next.kind == event_kind::generation) faults.push_back(next.best);
    }
    CHECK((faults.front() > 0 && faults.back() == 0));
}

TEST_CASE("a seed decides the tour") {
    CHECK(solve(8, euler{.seed = 1}) == solve(8, euler{.seed = 1}));
    CHECK(solve(8, euler{.seed = 1}) != solve(8, euler{.seed = 2}));
    CHECK(solve(10, loop_merging{.seed = 1}) != solve(10, loop_merging{.seed = 2}));
    CHECK(solve(8, neural_network{.seed = 1}) != solve(8, neural_network{.seed = 2}));
}

TEST_CASE("what a method cannot do, it says") {
    const auto check = [](auto how) {
        CHECK(solve(puzzle{8}.semi_magic(), how).status() == status::gave_up);
        CHECK(solve(puzzle{6}.closed().symmetric(constboard::symmetry::half_turn), how).status() == status::gave_up);
        CHECK(solve(50, how, limits{.work = 100}).status() == status::gave_up);
        CHECK(solve(50, how, limits{.memory = 10'000}).status() == status::gave_up);
    };
    check(warnsdorff{});
    for_each_repairing_method(check);
    CHECK(solve(puzzle{7}.closed(), warnsdorff{}).status() == status::impossible);
    CHECK_FAILS_WITH(solve(8, euler{.attempts = 0}), "euler::attempts");
    CHECK_FAILS_WITH(solve(8, loop_merging{.rounds = -1}), "loop_merging::rounds");
    CHECK_FAILS_WITH(solve(8, neural_network{.epochs = 0}), "neural_network::epochs");
    CHECK_FAILS_WITH(solve(8, neural_network{.attempts = 0}), "neural_network::attempts");
}

TEST_CASE("a board too large for a method's own limit is given up before it is built") {
    const auto check = [](auto how) {
        CHECK(constboard::work_limit(puzzle{16000}, how) == 0);
        CHECK(solve(16000, how).reason() == "the search reached its work limit; limits::work raises it");
    };
    check(backtracking{});
    check(euler{});
    check(neural_network{});
    CHECK(solve(puzzle{16001}.closed(), euler{}).status() == status::impossible);
    CHECK(solve(puzzle{16001}.closed(), neural_network{}).status() == status::impossible);
}

TEST_CASE("repair rescues a knight that is stuck, and complete cannot") {
    random_generator random(2);
    for (int trial = 0; trial < 50; ++trial) {
        const auto stuck = walk_until_stuck(8, random);
        for (const puzzle& problem : {puzzle{8}, puzzle{8}.closed(), puzzle{8}.to({1, 2})}) {
            CHECK(verify(problem.from({0, 0}), *repair(problem, stuck)));
        }
        CHECK_FALSE(complete(8, stuck));
    }
}

TEST_CASE("complete keeps every beginning of a tour") {
    for (const puzzle& problem : {puzzle{8}, puzzle{8}.closed(), puzzle{7}.without({3, 3}).to({0, 1})}) {
        const auto whole = *solve(problem, loop_merging{});
        for (std::ptrdiff_t length = 0; length <= problem.length(); ++length) {
            CAPTURE(problem.length(), problem.is_closed(), length);
            const std::vector<square> begun(whole.begin(), whole.begin() + length);
            const auto found = complete(problem, begun);
            REQUIRE(found);
            CHECK(verify(problem, *found));
            CHECK(std::equal(begun.begin(), begun.end(), found->begin()));
        }
    }
}

TEST_CASE("a partial path must be sound") {
    CHECK_FAILS_WITH(complete(8, {{0, 0}, {1, 1}}), "not a knight's move (step = 1, row = 1, column = 1)");
    CHECK_FAILS_WITH(complete(8, {{0, 0}, {1, 2}, {0, 0}}), "visits a square twice");
    CHECK_FAILS_WITH(repair(8, {{0, 0}, {-1, 2}}), "leaves the board");
    CHECK_FAILS_WITH(repair(puzzle{8}.from({4, 4}), {{0, 0}, {1, 2}}), "not from the puzzle's start");
    CHECK(complete(puzzle{8}.to({1, 2}), {{0, 0}, {1, 2}}).status() == status::impossible);
}
