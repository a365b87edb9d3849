// Users' graphs in the compiler.
#include <array>

#include <constboard/graphs.hpp>

namespace {

using namespace constboard::graphs;
using constboard::status;

// Two rings joined by spokes. The inner one skips a vertex.
template <std::size_t Ring>
constexpr auto generalised_petersen() {
    std::array<edge, 3 * Ring> edges{};
    constexpr int size = Ring;
    for (int k = 0; k < size; ++k) {
        edges[static_cast<std::size_t>(k)] = {k, (k + 1) % size};
        edges[Ring + static_cast<std::size_t>(k)] = {k, size + k};
        edges[2 * Ring + static_cast<std::size_t>(k)] = {size + k, size + (k + 2) % size};
    }
    return puzzle{2 * Ring, edges};
}

constexpr auto petersen = generalised_petersen<5>();
static_assert(count_v<petersen> == 240 && count<petersen.closed()>() == 0);
static_assert(solve_v<petersen.closed()>.status() == status::impossible);
static_assert(require_valid_at<petersen, &solve_v<petersen>>);

constexpr auto dodecahedron = generalised_petersen<10>().closed();
static_assert(count_v<dodecahedron> == 30 && solutions_v<dodecahedron>.size() == 30);
static_assert(verify(dodecahedron, solutions_v<dodecahedron>[29]) && !is_unique_v<dodecahedron>);
static_assert(solve(dodecahedron) == solve<dodecahedron>());

constexpr puzzle kite{4, {{0, 1}, {1, 2}, {2, 0}, {2, 3}, {1, 0}, {3, 3}}};
static_assert(kite.edges().size() == 4 && count(kite) == 4 && require_unique<kite.from(0).to(3)>);
static_assert(solutions<path<4>>(kite)[3] == solutions_v<kite>[3]);
static_assert(require_valid<kite, std::array{3, 2, 0, 1}> && !verify(kite, {3, 2, 0, 0}));
static_assert(count_v<kite.through(0, 2)> == 2 && solutions_v<kite.through(0, 2)>[0][0] == 1);
static_assert(solutions_v<kite.through(1, 2)>[0][0] == 0 && !verify(kite.through(1, 2), {1, 0, 2, 3}));

// A user's method needs only `start` to wrap the library's.
struct reseeded {
    template <class Path>
    constexpr auto start(const auto& problem) const {
        return automatic{.seed = 3}.start<Path>(problem);
    }
};
static_assert(solve_v<petersen, reseeded{}> == solve(petersen, automatic{.seed = 3}));
static_assert(solve(petersen, reseeded{}) == solve_v<petersen, automatic{.seed = 3}>);

// The hub has more edges than a word has bits.
constexpr auto wheel = [] {
    int edges[140][2]{};
    for (int k = 0; k < 140; ++k) {
        edges[k][0] = k % 70;
        edges[k][1] = k < 70 ? (k + 1) % 70 : 70;
    }
    return puzzle{71, edges}.closed();
}();
static_assert(require_valid_at<wheel, &solve_v<wheel>>);

}  // namespace
