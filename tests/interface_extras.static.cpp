// The second half of interface.static.cpp: the manual's other public names, page by page, with their signatures.
// Add to this file, and never alter what it says.
#include <array>
#include <concepts>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <istream>
#include <optional>
#include <ostream>
#include <ranges>
#include <span>
#include <string_view>
#include <utility>

#include <constboard/game.hpp>
#include <constboard/generic.hpp>
#include <constboard/graphs.hpp>
#include <constboard/knights.hpp>
#include <constboard/parallel.hpp>
#include <constboard/queens.hpp>
#include <constboard/svg.hpp>
#include <constboard/text.hpp>
#include <constboard/trace.hpp>
#include <constboard/version.hpp>

#if __has_include(<catch2/catch.hpp>) || __has_include(<catch2/catch_all.hpp>)
#include <constboard/catch2.hpp>
#define HAS_CATCH2
#endif

// The call compiles and gives this type, references aside. The type comes last since it may have commas.
#define GIVES(call, ...) static_assert(std::same_as<std::remove_cvref_t<decltype(call)>, __VA_ARGS__>)

namespace extras {

using namespace constboard;
using std::size_t;
using std::string_view;
using std::uint64_t;

// Compiles only if all have one type.
template <class T, std::same_as<T>... Others>
T each(const T& first, const Others&... /*others*/) {
    return first;
}

template <class Range, class Element>
concept range_of = std::ranges::input_range<Range> && std::same_as<std::ranges::range_value_t<Range>, Element>;

template <class... Types>
concept hashable = (std::is_invocable_r_v<size_t, std::hash<Types>, const Types&> && ...);

constexpr limits bounds{};
constexpr square at{0, 1};
constexpr shard share{0, 1};
constexpr expectation expected{.notation = notation::list, .size = 4, .boards = 1};
constexpr expectation oblong{.size = {3, 4}};
constexpr void (*sink)(string_view) = nullptr;

// reference.md and limits.md
void shared(const result<int>& ended, random_generator& random, std::ostream& out) {
    static_assert(CONSTBOARD_VERSION / 10000 == CONSTBOARD_VERSION_MAJOR);
    static_assert(CONSTBOARD_VERSION % 10000 / 100 == CONSTBOARD_VERSION_MINOR);
    static_assert(CONSTBOARD_VERSION % 100 == CONSTBOARD_VERSION_PATCH);
    static_assert(CONSTBOARD_SLICE_BYTES > 0);
    static_assert(hashable<square, queens::placement<>, queens::puzzle, knights::tour<>, knights::puzzle>);
    GIVES(each(ended.value(), ended.value_or(0)), int);
    GIVES(ended.has_value(), bool);
    GIVES(random.below64(2), uint64_t);
    GIVES(work_limit(queens::puzzle{4}, queens::backtracking{}, bounds), work);
    GIVES(out << status::solved << symmetry::identity << queens::genetic{} << knights::euler{}, std::ostream);
}

#ifdef HAS_CATCH2
void matchers(const queens::placement<>& board, const knights::tour<>& path) {
    GIVES(each(is_valid_placement().match(board), is_valid_placement(4).match(board)), bool);
    GIVES(each(is_valid_tour().match(path), is_valid_tour(5).match(path)), bool);
    GIVES(each(is_every_placement(4).match(std::array{board}), is_every_tour(5).match(std::array{path})), bool);
}
#endif

namespace of_queens {
using namespace constboard::queens;

constexpr region_puzzle divided{string_view{"AABBAABACCDDCCDD"}};
constexpr int table[2][4]{{2, 0, 3, 1}, {1, 3, 0, 2}};

// queens.md
void rules(const puzzle& problem, const placement<4>& answer) {
    static_assert(std::derived_from<region_puzzle, puzzle>);
    GIVES(problem.toroidal().superqueens(), puzzle);
    GIVES(each(problem.is_toroidal(), problem.has_superqueens(), problem.has_standard_rules()), bool);
    GIVES(each(problem.is_constrained(), problem.attacks(at, at), divided.has_regions()), bool);
    GIVES(divided.with(at).without({0U, 0L}), region_puzzle);
    GIVES(divided.region_of(at), int);
    GIVES(solve_v<divided>, result<placement<4>>);
    GIVES(answer.bitboard(), uint64_t);
    [[maybe_unused]] const auto [first, second, third, fourth] = answer;
    GIVES(first, int);
}

// tables.md
void tables(const placement<4>& answer) {
    GIVES((packed_solutions_v<4, bounds>), packed_table<4, 2>);
    static_assert(std::ranges::random_access_range<packed_table<4, 2>> && range_of<packed_table<4, 2>, placement<4>>);
    GIVES(each(index_of(solutions_v<4>, answer), index_of(packed_solutions_v<4>, answer)), std::optional<size_t>);
    GIVES(each(nth_solution(4, 0, bounds), random_solution(4, 1, bounds)), result<placement<>>);
}

// validation.md
void checks(const bool (&grid)[4][4], const char* const (&rows)[4], const std::array<std::pair<int, int>, 4>& pairs) {
    static_assert(require_complete<4, table> && require_valid<4, [] { return std::array{1, 3, 0, 2}; }>);
    static_assert(std::derived_from<table_verdict<placement<>>, verdict>);
    GIVES(each(verify(grid), verify(rows), verify(4, pairs), verify_all(4, table).of_row), verdict);
    GIVES(each(verify_all(4, table), verify_all(divided, table)), table_verdict<placement<>>);
    GIVES(verify_all(4, table).missing, placement<>);
}

// levels.md
void levels(const level<4>& stored, const deduction& step, const unit& line, std::ostream& out) {
    constexpr difficulty easy = difficulty::easy;
    static_assert(std::convertible_to<level<4>, region_puzzle> && std::convertible_to<region_puzzle, level<4>>);
    GIVES(each(make_puzzle(4, 1, bounds), make_puzzle_v<4, 1, bounds>, make_puzzle<4, 1, bounds>()), result<puzzle>);
    GIVES(each(make_region_puzzle(4, 1, bounds), make_region_puzzle(4, 1, easy, bounds)), result<region_puzzle>);
    GIVES(each(make_region_puzzle_v<1, 1, bounds>, make_region_puzzle_v<1, 1, easy, bounds>), result<region_puzzle>);
    GIVES(each(make_region_puzzle<1, 1, bounds>(), make_region_puzzle<1, 1, easy, bounds>()), result<region_puzzle>);
    GIVES(each(is_unique(4, bounds), is_unique_v<4, bounds>, is_unique<4, bounds>()), bool);
    GIVES(each(difficulty_of(4, bounds), difficulty_of_v<4, bounds>, difficulty_of<4, bounds>()), difficulty);
    GIVES(each(step.grade(), difficulty::medium, difficulty::hard, difficulty::beyond), difficulty);
    GIVES(each(step.rule(), deduction_rule::last_square, deduction_rule::exclusion, deduction_rule::confinement,
               deduction_rule::trial),
          deduction_rule);
    GIVES(each(line.kind, unit_kind::row, unit_kind::column, unit_kind::region), unit_kind);
    GIVES(each(stored.size(), stored.region_of(at), step.board_size(), line.index), int);
    GIVES(each(stored.is_given(at), stored.is_blocked(at), step.places_queen()), bool);
    GIVES(deductions(divided), sequence<deduction>);
    GIVES(next_deduction(divided), result<deduction>);
    GIVES(step.squares(), sequence<square>);
    GIVES(each(step.units(), step.enclosing_units()), sequence<unit>);
    GIVES(each(describe(step), describe(step, std::array{"red"})), owned_text);
    GIVES(out << step << stored << easy, std::ostream);
}

// games.md and drawing.md
void play(const game& board, const dead_end& stuck) {
    static_assert(range_of<decltype(stuck.squares), square> && std::size(region_colours) == 12);
    GIVES(board.diagnose(bounds), std::optional<dead_end>);
    GIVES(each(stuck.reason, region_colours[0].name, region_colours[0].code), string_view);
    GIVES(stuck.moves_back, int);
    static_assert(to_svg(puzzle{1}).view().ends_with("</svg>"));  // of a temporary
    GIVES(stuck.outlook_then, prospect);
    GIVES(to_svg(divided, svg_options{.sink = sink}), owned_text);
}

// text.md
void text(const position& board) {
    GIVES(parse("", expected), result<position>);
    GIVES(parse_all("", expected), result<sequence<position>>);
    GIVES(parse_regions(""), result<region_puzzle>);
    GIVES((parse_v<"1 3 0 2", expected>), basic_position<4, 4>);
    GIVES((parse_all_v<"1 3 0 2", expected>), std::array<basic_position<4, 4>, 1>);
    GIVES(parse_regions_v<"A A B B\nA A B A\nC C D D\nC C D D">, region_puzzle);
    GIVES(each(to_text(divided, board, notation::ascii, sink), to_text(divided, notation::json)), owned_text);
    GIVES(each(to_text(std::array{0}), describe(verify_all(4, table))), owned_text);
}

}  // namespace of_queens

namespace of_knights {
using namespace constboard::knights;

constexpr puzzle ring = puzzle{3, 3}.without({1, 1}).closed();
constexpr puzzle single{1};

// knights.md and magic.md
void rules(const tour<>& path, const tour<3, 4>& small, const game& board) {
    static_assert(step_colour(0, 64) == "#1a7f4b" && step_colour(63, 64) == "#a8501f");
    static_assert(warnsdorff{.ties = tie_break::pohl_sum}.ties != warnsdorff{}.ties &&
                  link_pruning{.seed = 1}.seed == 1);
    static_assert(range_of<decltype(each_solution(ring, share, bounds)), tour<>>);
    static_assert(range_of<decltype(each_fundamental(ring, share, bounds)), tour<>>);
    GIVES(ring.at(1, at).leaper(2, 3).wrapped(wrap::cols), puzzle);
    GIVES(each(ring.wrapping(), wrap::none, wrap::rows, wrap::both), wrap);
    GIVES(each(ring.step_at(at), ring.short_leg(), ring.long_leg()), int);
    GIVES(each(ring.has_clues(), ring.has_plain_moves(), ring.is_move(at, at), path.is_move(at, at)), bool);
    GIVES(tour<>(ring, path), tour<>);
    GIVES(small.data(), const std::uint8_t*);
    GIVES(path.data(), const std::uint32_t*);
    GIVES(random_solution(ring, 1, bounds), result<tour<>>);
    GIVES(index_of(solutions_v<ring>, path), std::optional<size_t>);
    GIVES(board.diagnose(bounds), std::optional<dead_end>);
}

// tour-counting.md
void long_counts(const wide_count& wide, std::istream& in, std::ostream& out) {
    const parallel team{.on_pause = [&](const std::function<void(std::ostream&)>& save) { save(out); },
                        .resume_from = &in};
    static_assert(std::totally_ordered<wide_count>);
    GIVES(each(count(3, share, bounds), count(3, team, bounds), count(3, share, team, bounds)), uint64_t);
    GIVES(each(count_fundamental(3, share, bounds), count_fundamental(3, team, bounds),
               count_fundamental(3, share, team, bounds)),
          uint64_t);
    GIVES(each(count_wide(3, bounds), count_wide(3, share, bounds), count_wide(3, team, bounds),
               count_wide(3, share, team, bounds), wide + wide),
          wide_count);
    GIVES(each(try_count(3, team, bounds), try_count(3, share, team, bounds), try_count_fundamental(3, team, bounds),
               try_count_fundamental(3, share, team, bounds)),
          result<uint64_t>);
    GIVES(each(try_count_wide(3, team, bounds), try_count_wide(3, share, team, bounds)), result<wide_count>);
    GIVES(wide_count::from_decimal(""), std::optional<wide_count>);
    GIVES(wide.narrow(), std::optional<uint64_t>);
    GIVES(out << wide, std::ostream);
}

// validation.md, levels.md and text.md
void checks(const int (&grid)[3][4], const tour<>& path) {
    static_assert(require_complete<ring, solutions_v<ring>>);
    GIVES(each(verify(grid), verify(ring, grid)), verdict);
    GIVES(verify_all(ring, solutions_v<ring>), table_verdict<tour<>>);
    GIVES(each(make_puzzle(5, 1, bounds), make_puzzle_v<single, 1, bounds>, make_puzzle<single, 1, bounds>()),
          result<puzzle>);
    GIVES(each(is_unique(ring, bounds), is_unique_v<ring, bounds>, is_unique<ring, bounds>()), bool);
    GIVES(parse("", oblong), result<tour<>>);
    GIVES(parse_all("", oblong), result<sequence<tour<>>>);
    GIVES((parse_all_v<"1 4 7 10\n12 9 2 5\n3 6 11 8", oblong>), std::array<tour<3, 4>, 1>);
    GIVES(each(to_text(ring, path, notation::ascii, sink), to_text(ring, notation::json)), owned_text);
}

}  // namespace of_knights

namespace of_graphs {
using namespace constboard::graphs;

constexpr puzzle triangle = puzzle{3, {{0, 1}, {1, 2}, {2, 0}}}.closed();
constexpr std::array walk{0, 1, 2};
static_assert(method<automatic> && range_of<path<>, int> && range_of<decltype(triangle.edges()), edge>);
static_assert(require_valid<triangle, walk> && require_valid_at<triangle, &walk> && require_unique<triangle, bounds>);

// graphs.md
void questions(const sequence<std::pair<int, int>>& pairs, const edge& joined) {
    GIVES(puzzle(3, pairs), puzzle<>);
    GIVES(triangle.from(0).to(2).through(0, 1).through(pairs), puzzle<3>);
    GIVES(each(triangle.size(), triangle.fixed_edge_count(), joined.one, joined.other), int);
    GIVES(each(triangle.has_edge(0, 1), triangle.is_fixed(0, 1), triangle.is_closed()), bool);
    GIVES(each(triangle.start(), triangle.finish()), std::optional<int>);
    GIVES(each(solve(triangle, automatic{.seed = 1}, bounds), solve(triangle, bounds)), result<path<>>);
    GIVES(each(solve_v<triangle, automatic{}, bounds>, solve<triangle, automatic{}, bounds>()), result<path<3>>);
    GIVES(solutions(triangle, bounds), sequence<path<>>);
    GIVES((solutions_v<triangle, bounds>), std::array<path<3>, 1>);
    GIVES((solutions<triangle, bounds>()), std::span<const path<3>>);
    GIVES(each(count(triangle, bounds), count_v<triangle, bounds>, count<triangle, bounds>()), uint64_t);
    GIVES(each(is_unique(triangle, bounds), is_unique_v<triangle, bounds>, is_unique<triangle, bounds>()), bool);
    GIVES(each(verify(triangle, walk), verify(triangle, {0, 1, 2})), verdict);
    static_assert(range_of<decltype(each_solution(triangle, bounds)), path<>>);
    static_assert(range_of<decltype(trace(triangle, automatic{}, bounds)), event>);
}

void text(const parsed_puzzle& read, const path<>& found, std::ostream& out) {
    static_assert(std::derived_from<parsed_puzzle, puzzle<>>);
    GIVES(parse_puzzle(""), result<parsed_puzzle>);
    GIVES(read.first_vertex, int);
    GIVES(parse("", read), result<path<>>);
    GIVES(parse_all("", read), result<sequence<path<>>>);
    GIVES(each(to_text(found), to_text(triangle), describe(verify(read, found), read)), owned_text);
    GIVES(each(to_svg(triangle, svg_options{}), to_svg(triangle, found, svg_options{})), owned_text);
    GIVES(out << found << triangle, std::ostream);
}

}  // namespace of_graphs

namespace of_models {
using namespace constboard::generic;

struct coin {
    static constexpr int max_depth = 1;
    static constexpr int work_per_node = 1;

    [[nodiscard]] constexpr bool complete() const { return side >= 0; }
    [[nodiscard]] static constexpr choice_set choices() { return 0b11; }
    [[nodiscard]] static constexpr coin after(int choice) { return {choice}; }
    [[nodiscard]] constexpr int cost() const { return side; }
    [[nodiscard]] static constexpr int stands_for(int choice) { return choice == 0 ? 2 : 0; }

    int side = -1;
};

constexpr coin toss{};

constexpr sequence<size_t, 1> only(size_t index) {
    sequence<size_t, 1> list;
    list.push_back(index);
    return list;
}

// The tutorial's chapters 6 and 10.
void questions() {
    GIVES(each(solve(toss, bounds), solve_v<toss, bounds>, solve<toss, bounds>()), result<coin>);
    GIVES(each(minimum(toss, bounds), minimum_v<toss, bounds>, minimum<toss, bounds>()), result<coin>);
    GIVES(solutions(toss, bounds), sequence<coin>);
    GIVES((solutions_v<toss, bounds>), std::array<coin, 2>);
    GIVES((solutions<toss, bounds>()), std::span<const coin>);
    GIVES(each(count(toss, bounds), count_v<toss, bounds>, count<toss, bounds>()), uint64_t);
    static_assert(range_of<decltype(each_solution(toss, bounds)), coin>);
    static_assert(range_of<decltype(trace(toss, bounds)), event>);
    GIVES((join_v<2, only>), std::array<size_t, 2>);
    GIVES((tabulate_v<2, only>), std::array<sequence<size_t, 1>, 2>);
}

}  // namespace of_models
}  // namespace extras
