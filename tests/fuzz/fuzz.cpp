// The libFuzzer target for the readers of the PIECE, queens or knights. It holds any text to three promises: the reader
// does not misbehave, a refusal says where, and what was read is written and read back unchanged.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>

#include <constboard/svg.hpp>

#include "../../.cmake/constboard-checking.hpp"
#include "text/round_trip.hpp"

#ifndef PIECE
#define PIECE queens
#endif

namespace queens = constboard::queens;
namespace knights = constboard::knights;

namespace {

// A few bytes can name a board whose diagram takes megabytes.
constexpr int largest_side = 40;

void demand(bool promise, const std::string& evidence) {
    if (promise) return;
    std::fputs(evidence.c_str(), stderr);
    std::abort();
}

template <class Answer>
void check_answer(const Answer& answer, int side) {
    demand(!describe(verify(answer), answer).empty(), "a verdict has no words");
    if (side > largest_side) return;
    const std::string outcome = support::round_trip(answer);
    demand(outcome == support::reads_back, outcome);
}

[[maybe_unused]] void check(const queens::position& board, std::string_view /*text*/) {
    check_answer(board, board.size());
}

[[maybe_unused]] void check(const knights::tour<>& path, std::string_view text) {
    check_answer(path, std::max(path.rows(), path.cols()));
    const auto board = knights::parse_board(text);
    demand(!board || (board->rows() == path.rows() && board->cols() == path.cols()), "parse_board gives other sides");
}

[[maybe_unused]] void check(const queens::puzzle& problem, std::string_view /*text*/) {
    if (problem.size() == 0 || problem.size() > largest_side) return;
    demand(queens::parse_puzzle(to_text(problem)) == constboard::result(problem), to_text(problem));
}

[[maybe_unused]] void check(const knights::puzzle& problem, std::string_view /*text*/) {
    if (std::max(problem.rows(), problem.cols()) > largest_side) return;
    demand(knights::parse_puzzle(to_text(problem)) == constboard::result(problem), to_text(problem));
}

void check(const queens::region_puzzle& problem, std::string_view /*text*/) {
    demand(queens::parse_regions(to_text(problem)) == constboard::result(problem), to_text(problem));
}

void check(const constboard::graphs::puzzle<>& problem, std::string_view /*text*/) {
    if (problem.size() > largest_side) return;
    demand(constboard::graphs::parse_puzzle(to_text(problem)) == constboard::result(problem), to_text(problem));
}

template <class T>
void check_reading(const constboard::result<T>& parsed, std::string_view text) {
    if (parsed) return check(*parsed, text);
    demand(parsed.status() == constboard::status::unreadable && parsed.line() >= 1 && parsed.column() >= 1,
           describe(parsed));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    check_reading(PIECE::parse(text), text);
    check_reading(PIECE::parse_puzzle(text), text);
    check_reading(constboard::queens::parse_regions(text), text);
    check_reading(constboard::graphs::parse_puzzle(text), text);
    const auto all = PIECE::parse_all(text);
    const bool has_one = all && all->size() == 1;
    demand(PIECE::parse(text) ? has_one : !has_one || !verify(all->front()), "parse and parse_all disagree");
    static_cast<void>(constboard::graphs::parse_all(text, constboard::graphs::puzzle(3, {{0, 1}, {1, 2}})));

    // Boards that are wrong must be safe to draw.
    constboard::check_options<PIECE::puzzle> options;
    const int choice = size == 0 ? 0 : data[size - 1];
    if (choice % 4 == 1) options.expected.notation = static_cast<constboard::notation>(choice % 7);
    if (choice % 4 == 2) options.expected.size = 4;
    const auto report = constboard::check_boards(text, options, [](const auto& board) {
        if (answer_length(board.problem) <= largest_side) static_cast<void>(to_svg(board.problem, board.answer));
    });
    const auto expected = PIECE::parse_all(text, options.expected);
    demand(!report || (expected && std::cmp_equal(expected->size(), report.boards)),
           "check_boards and parse_all differ");
    return 0;
}
