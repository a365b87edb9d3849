// Users' graphs, against brute force.
#include <algorithm>
#include <set>
#include <vector>

#include <constboard/graphs.hpp>
#include <constboard/trace.hpp>

#include "support/catch.hpp"
#include "support/hamiltonian.hpp"
#include "support/sparse_graph.hpp"

namespace graphs = constboard::graphs;
using constboard::random_generator;
using constboard::status;
using support::edge_list;
using vertices = std::vector<int>;

namespace {

std::vector<vertices> by_brute_force(const graphs::puzzle<>& problem, const edge_list& edges) {
    const std::set<std::pair<int, int>> pairs(edges.begin(), edges.end());
    const auto are_adjacent = [&](int a, int b) { return pairs.contains({a, b}) || pairs.contains({b, a}); };
    vertices all(static_cast<std::size_t>(problem.size()));
    std::iota(all.begin(), all.end(), 0);
    auto paths = oracle::hamiltonian_paths<int>(all, are_adjacent);
    std::erase_if(paths, [&](const vertices& path) {
        if (problem.start().value_or(path.front()) != path.front() ||
            problem.finish().value_or(path.back()) != path.back())
            return true;
        int fixed_used = problem.is_closed() && problem.is_fixed(path.front(), path.back()) ? 1 : 0;
        for (std::size_t k = 1; k < path.size(); ++k) fixed_used += problem.is_fixed(path[k - 1], path[k]) ? 1 : 0;
        if (fixed_used != problem.fixed_edge_count()) return true;
        if (!problem.is_closed()) return false;
        if (path.size() < 3 || !are_adjacent(path.back(), path.front())) return true;
        return !(problem.start() && problem.finish()) &&
               !oracle::is_normal_form(path, problem.start().has_value(), problem.finish().has_value(), 0);
    });
    return paths;
}

std::uint64_t by_counting_edges(const graphs::puzzle<>& problem) {
    using graph = graphs::detail::user_graph<graphs::path<>>;
    using counter = graphs::detail::unordered_tours<graph, false>;
    return constboard::run(graphs::detail::start_search<graph, counter>(problem)).total();
}

bool is_solved(const graphs::puzzle<>& problem) {
    const auto found = graphs::solve(problem);
    return found && graphs::verify(problem, *found);
}

}  // namespace

TEST_CASE("small graphs get the answers of brute force") {
    random_generator random(1);
    int solvable = 0;
    for (int trial = 0; trial < 4000; ++trial) {
        CAPTURE(trial);
        const int size = 1 + random.below(9);
        edge_list edges;
        for (int left = random.below(3 * size + 1); left > 0; --left) {
            const int one = random.below(size);
            const int other = random.below(size);
            if (trial % 3 != 0 || (one + other) % 2 == 1) edges.emplace_back(one, other);
        }
        graphs::puzzle problem{size, edges};
        if (random.below(2) == 0) problem = problem.closed();
        if (random.below(3) == 0) problem = problem.from(random.below(size));
        if (random.below(3) == 0) problem = problem.to(random.below(size));
        for (int left = trial % 4 == 0 && !problem.edges().empty() ? 1 + random.below(3) : 0; left > 0; --left) {
            const auto [a, b] = problem.edges()[random.below64(problem.edges().size())];
            problem = problem.through(b, a);
        }

        const std::vector<vertices> expected = by_brute_force(problem, edges);
        std::vector<vertices> listed;
        for (const auto& path : graphs::solutions(problem)) listed.emplace_back(path.begin(), path.end());
        REQUIRE(listed == expected);
        REQUIRE(graphs::count(problem) == expected.size());
        REQUIRE(by_counting_edges(problem) == expected.size());
        REQUIRE(graphs::is_unique(problem) == (expected.size() == 1));
        REQUIRE(is_solved(problem) == !expected.empty());
        const auto found = graphs::solve(problem, graphs::automatic{.seed = 1});
        REQUIRE(found.status() == (expected.empty() ? status::impossible : status::solved));
        if (found)
            REQUIRE(std::binary_search(expected.begin(), expected.end(), vertices(found->begin(), found->end())));
        const vertices guess = support::shuffled(size, random);
        if (!problem.is_closed())
            REQUIRE(static_cast<bool>(graphs::verify(problem, guess)) ==
                    std::binary_search(expected.begin(), expected.end(), guess));
        solvable += expected.empty() ? 0 : 1;
    }
    CHECK(solvable > 500);
}

TEST_CASE("cut vertices refute a graph without a search") {
    // Cliques of seven, each given by the vertex that it shares with earlier ones.
    const auto cliques = [](const vertices& shared) {
        edge_list edges;
        int size = 1;
        for (const int joint : shared) {
            for (int one = size; one < size + 6; ++one) {
                edges.emplace_back(joint, one);
                for (int other = size; other < one; ++other) edges.emplace_back(other, one);
            }
            size += 6;
        }
        return graphs::puzzle{size, edges};
    };
    constexpr constboard::limits no_search{.work = 1};
    for (const auto& problem : {cliques({0, 0, 0}), cliques({0, 3, 3}), cliques({0, 1, 7, 8}), cliques({0, 1, 2, 3}),
                                cliques({0, 0}).from(0), cliques({0, 1, 7}).to(9), cliques({0, 1}).closed()}) {
        CHECK(graphs::solve(problem, no_search).reason().find("cut vertex") != std::string_view::npos);
        CHECK(graphs::count(problem, no_search) == 0);
    }
    CHECK(is_solved(cliques({0, 1, 7, 13})));
    CHECK(is_solved(cliques({0, 1, 7}).from(15).to(0)));
}

TEST_CASE("fixed edges are in every answer") {
    random_generator random(3);
    const edge_list edges = support::sparse_graph(1000, 1000, random);
    const edge_list fixed(edges.begin(), edges.begin() + 300);
    const graphs::puzzle problem = graphs::puzzle{1000, edges}.closed().through(fixed);
    CHECK((problem.fixed_edge_count() == 300 && is_solved(problem) && problem == problem.through(fixed)));

    const graphs::puzzle square{4, edge_list{{0, 1}, {1, 2}, {2, 3}, {3, 0}}};
    CHECK(square.through(0, 1) != square.through(1, 2));
    CHECK(graphs::verify(square.through(0, 3), {0, 1, 2, 3}).reason() ==
          "the path does not use an edge that the puzzle fixes");
    CHECK(graphs::verify(square.through(0, 3).closed(), {0, 1, 2, 3}));
    CHECK_FAILS_WITH(square.through(0, 2), "must be an edge of the graph (one = 0, other = 2)");
}

TEST_CASE("large sparse graphs") {
    random_generator random(2);
    CHECK(is_solved(graphs::puzzle{2000, support::sparse_graph(2000, 0, random)}.closed()));
    CHECK(is_solved(graphs::puzzle{3000, support::sparse_graph(3000, 3000, random)}.closed()));
    CHECK(is_solved(graphs::puzzle{2000, support::sparse_graph(2000, 2000, random)}));
}

TEST_CASE("a vertex may have any number of edges") {
    edge_list wheel;
    edge_list complete;
    for (int k = 0; k < 200; ++k) {
        wheel.insert(wheel.end(), {{k, (k + 1) % 200}, {k, 200}});
        for (int other = 0; other < k && k < 130; ++other) complete.emplace_back(other, k);
    }
    CHECK(graphs::count(graphs::puzzle{201, wheel}.closed()) == 200);
    CHECK(graphs::solutions(graphs::puzzle{201, wheel}.closed().from(200)).size() == 200);
    CHECK(is_solved(graphs::puzzle{130, complete}.from(129).to(64)));
}

TEST_CASE("bad graphs and bad paths are named") {
    const edge_list line{{0, 1}, {1, 2}};
    CHECK_FAILS_WITH((graphs::puzzle{2, line}), "not in the graph; vertices count from 0 (vertex = 2, vertices = 2)");
    CHECK_FAILS_WITH((graphs::puzzle{0, edge_list{}}), "from 1 to");
    const graphs::puzzle problem{3, line};
    CHECK_FAILS_WITH(problem.from(-1), "not in the graph");
    CHECK(graphs::solve(graphs::puzzle{100'000'000, line}).reason() == "the graph is disconnected");
    CHECK(graphs::verify(problem, {0, 1}).reason() == "the path does not have as many vertices as the graph");
    CHECK(graphs::verify(problem, {0, 1, 3}).reason() == "a vertex is not in the graph");
    CHECK(graphs::verify(problem, {0, 1, 0}).reason() == "a vertex is visited twice");
    CHECK(graphs::verify(problem, {1, 0, 2}).step() == 2);
    CHECK(!graphs::verify(problem.closed(), {0, 1, 2}));
    CHECK(graphs::trace(problem).totals().links_made == 2);
}
