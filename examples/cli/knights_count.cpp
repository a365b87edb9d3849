// constboard knights count
#include <algorithm>
#include <vector>

#include <constboard/parallel.hpp>

#include "arguments.hpp"
#include "counting.hpp"

namespace knights = constboard::knights;

namespace cli {
namespace {

// Only for holes and numbered squares, which a huge board cannot have.
std::vector<constboard::square> squares_where(const knights::puzzle& problem, auto is_wanted) {
    std::vector<constboard::square> squares;
    for (int cell = 0; (problem.has_holes() || problem.has_clues()) && cell < problem.rows() * problem.cols(); ++cell) {
        const constboard::square at{cell / problem.cols(), cell % problem.cols()};
        if (is_wanted(at)) squares.push_back(at);
    }
    return squares;
}

// Everything that can change the count.
std::string rules_of(const knights::puzzle& problem, bool classes) {
    const auto named = [&](constboard::square at) { return constboard::square_name(at, problem.rows()); };
    using knights::wrap;
    const wrap edges = problem.wrapping();
    constboard::owned_text rules;
    rules.append(classes ? " fundamental" : "", problem.is_closed() ? " closed" : "");
    rules.append(problem.is_magic() ? " magic" : problem.is_semi_magic() ? " semi-magic" : "");
    if (problem.required_symmetry() == constboard::symmetry::half_turn) rules.append(" half_turn");
    if (problem.required_symmetry() == constboard::symmetry::quarter_turn) rules.append(" quarter_turn");
    if (!problem.has_plain_moves()) rules.append(" leaper ", problem.short_leg(), ',', problem.long_leg());
    rules.append(edges == wrap::rows || edges == wrap::both ? " wrap rows" : "",
                 edges == wrap::cols || edges == wrap::both ? " wrap cols" : "");
    if (const auto start = problem.start()) rules.append(" from ", named(*start));
    if (const auto finish = problem.finish()) rules.append(" to ", named(*finish));
    const auto numbered = squares_where(problem, [&](constboard::square at) { return problem.step_at(at) != 0; });
    for (int step = 1; !numbered.empty() && step <= problem.rows() * problem.cols(); ++step) {
        for (const constboard::square at : numbered) {
            // `step_at` tells of one step, but a square may have been given more, unless all 256 numbers are in use.
            if (numbered.size() == 256 ? problem.step_at(at) == step : problem.at(step, at) == problem)
                rules.append(" at ", step, ':', named(at));
        }
    }
    for (const auto hole : squares_where(problem, [&](constboard::square at) { return !problem.contains(at); }))
        rules.append(" without ", named(hole));
    return rules;
}

// Only the search for magic tours has parts that cost nothing to keep apart.
std::uint64_t shard_count_for(const knights::puzzle& problem) {
    if (!problem.is_semi_magic() || problem.rows() * problem.cols() > 128) return 1;
    if (knights::try_count(problem, constboard::parallel{.threads = 1}, {.work = 1})) return 1;  // a theorem settles it
    return problem.length() <= 48 || std::min(problem.rows(), problem.cols()) == 4 ? 64 : 1 << 16;
}

}  // namespace

exit_code count_tours(const knights::puzzle& problem, const options& given) {
    const constboard::limits bounds = limits_in(given);
    const auto count = [&](constboard::shard share, const constboard::parallel& how) {
        return given.fundamental ? knights::count_fundamental(problem, share, how, bounds)
                                 : knights::count_wide(problem, share, how, bounds);
    };
    const std::string board = "knights " + std::to_string(problem.rows()) + "x" + std::to_string(problem.cols());
    return print_count({board, rules_of(problem, given.fundamental), shard_count_for(problem), count}, given);
}

}  // namespace cli
