// The verify command, for both pieces. One board is shown with its verdict; of many, those that fail are listed.
#pragma once

#include <optional>
#include <string>
#include <type_traits>

#include <constboard/text.hpp>

#include "../../.cmake/constboard-checking.hpp"
#include "showing.hpp"

namespace cli {

using constboard::owned_text;

inline owned_text counted(std::int64_t count, const char* noun) {
    return owned_text().append(count, ' ', noun, count == 1 ? "" : "s");
}

inline owned_text summary_of(const constboard::queens::puzzle& problem, const auto& /*board*/) {
    owned_text out = counted(problem.size(), problem.has_superqueens() ? "superqueen" : "queen");
    return out.append(problem.is_toroidal() ? " on a torus" : problem.has_regions() ? ", one in each region" : "");
}

inline owned_text summary_of(const constboard::knights::puzzle& problem, const constboard::knights::tour<>& tour) {
    owned_text out(tour.is_closed() ? "a closed " : "an open ");
    out.append(tour.rows(), " x ", tour.cols(), " tour from ", constboard::square_name(tour.front(), tour.rows()));
    if (!problem.has_plain_moves()) out.append(", by the rules:");
    if (problem.short_leg() != 1 || problem.long_leg() != 2)
        out.append(" leaper ", problem.short_leg(), ' ', problem.long_leg());
    constexpr const char* edges[] = {"", " wrapped rows", " wrapped cols", " wrapped both"};
    out.append(edges[static_cast<int>(problem.wrapping())]);
    const int holes = tour.rows() * tour.cols() - problem.length();
    return holes == 0 ? out : out.append(", with ", counted(holes, "hole"));
}

inline const char* default_format(const constboard::queens::position& board) {
    return board.size() <= 64 ? "ascii" : "list";
}

// A few squares can imply a vast board, whose grid would be nearly all empty.
inline const char* default_format(const constboard::knights::tour<>& tour) {
    return tour.size() * 4 + 4096 < static_cast<std::size_t>(tour.rows()) * static_cast<std::size_t>(tour.cols())
               ? "algebraic"
               : "ascii";
}

// A sentence of the library's as a string of JSON. None has a control character.
inline owned_text quoted(std::string_view sentence) {
    owned_text out("\"");
    for (const char letter : sentence) out.append(letter == '"' || letter == '\\' ? "\\" : "", letter);
    return out.append('"');
}

// The start of an object in JSON.
inline owned_text json_verdict(bool is_valid, std::string_view sentence) {
    return owned_text(R"({"valid": )").append(is_valid ? "true" : "false", R"(, "verdict": )", quoted(sentence));
}

// What a verdict rests on: more lines, or more members of its object.
inline owned_text notes_on(const constboard::check_report& report, bool is_json) {
    owned_text out;
    if (report.skipped_lines != 0 && is_json) out.append(R"(, "skipped_lines": )", report.skipped_lines);
    if (report.skipped_lines != 0 && !is_json)
        out.append("skipped: ", counted(report.skipped_lines, "line"), " with no board\n");
    if (report.assumed_size.empty()) return out;
    return is_json ? out.append(R"(, "assumed_size": )", quoted(report.assumed_size))
                   : out.append("assumed: the size is ", report.assumed_size,
                                ", as the first board's is; --size states it\n");
}

// The verdict goes above the board, or inside it where the format is a whole document.
void show_verdict(const auto& problem, const auto& answer, const owned_text& fault,
                  const constboard::check_report& report, const options& given) {
    const std::string sentence = fault.empty() ? owned_text("valid: ").append(summary_of(problem, answer)) : fault;
    const std::string format = given.format.value_or(default_format(answer));
    if (format == "json") {
        print(json_verdict(fault.empty(), sentence).append(notes_on(report, true), ", "));
        print(to_text(answer, constboard::notation::json).append('\n').view().substr(1));
    } else {
        if (format != "svg") print(owned_text(sentence).append('\n', notes_on(report, false)));
        show(problem, answer, format, sentence);
    }
}

// Failures are printed as they are found, except in JSON, which lists the first thousand.
class failure_list {
public:
    explicit failure_list(bool is_json) : is_json_(is_json) {}

    void add(std::int64_t board, int line, const owned_text& fault) {
        if (!is_json_) print(owned_text("board ").append(board, ", line ", line, ": ", fault, '\n'));
        if (is_json_ && ++count_ <= 1000)
            kept_.append(count_ == 1 ? "" : ", ", R"({"board": )", board, R"(, "line": )", line, R"(, "verdict": )",
                         quoted(fault), '}');
    }

    void conclude(const owned_text& sentence, const constboard::check_report& report) const {
        if (!is_json_) {
            print(owned_text(sentence).append('\n', notes_on(report, false)));
            return;
        }
        print(json_verdict(bool{report}, sentence)
                  .append(notes_on(report, true), R"(, "boards": )", report.boards, R"(, "failed": )", report.failures,
                          R"(, "failures": [)", kept_, "]}\n"));
    }

private:
    bool is_json_;
    std::int64_t count_ = 0;
    owned_text kept_;
};

inline exit_code show_uniqueness(const owned_text& fault, const options& given, const char* grade = nullptr) {
    owned_text sentence(fault.empty() ? "valid: the puzzle has exactly one answer" : fault.view());
    if (grade != nullptr) sentence.append(", and its difficulty is ", grade);
    if (given.format == "json") {
        sentence = json_verdict(fault.empty(), sentence);
        if (grade != nullptr) sentence.append(R"(, "difficulty": )", quoted(grade));
        sentence.append('}');
    }
    print(sentence.append('\n'));
    return fault.empty() ? exit_code::success : exit_code::refuted;
}

inline const char* grade_of(const constboard::queens::puzzle& level) {
    constexpr const char* grades[] = {"easy", "medium", "hard", "beyond"};
    return level.size() > 64 ? nullptr : grades[static_cast<int>(constboard::queens::difficulty_of(level))];
}

inline const char* grade_of(const constboard::knights::puzzle& /*level*/) { return nullptr; }

// The file is a puzzle, which must have one answer.
template <class Puzzle>
exit_code verify_level(options given, const std::string& path, Puzzle (*stated_puzzle)(const options&)) {
    given.puzzle = path;
    const Puzzle problem = stated_puzzle(given);
    const owned_text fault = constboard::check_unique(problem, limits_in(given));
    return show_uniqueness(fault, given, fault.empty() ? grade_of(problem) : nullptr);
}

inline owned_text summary_of(const constboard::check_report& report, const options& given) {
    const owned_text boards = counted(report.boards, "board");
    if (report.failures != 0) return owned_text("invalid: ").append(report.failures, " of ", boards, " failed");
    if (report) return owned_text("valid: ").append(boards, given.complete ? ", the complete set" : "");
    return owned_text(report.fault).append(" (", boards, " checked)");
}

// `stated_puzzle(options)` is that of --size or --puzzle, and `constrained(puzzle, options)` adds the other options.
template <class Puzzle>
exit_code verify_file(const options& given, Puzzle (*stated_puzzle)(const options&),
                      std::type_identity_t<Puzzle (*)(Puzzle, const options&)> constrained) {
    const std::string path = given.file.value_or("-");
    if (given.unique) return verify_level(given, path, stated_puzzle);
    constboard::check_options<Puzzle> asked{.expected = {constboard::notation_named(given.notation.value_or(""))},
                                            .is_complete = given.complete};
    if (given.size || given.puzzle) asked.puzzle = stated_puzzle(given);
    if (given.boards)
        asked.expected.boards = static_cast<std::int64_t>(number_in(*given.boards, "--boards", INT64_MAX));

    const auto file = open_file(path);
    failure_list failures(given.format == "json");
    // The first board waits, since it is shown in another way if it is alone.
    Puzzle first_puzzle;
    typename constboard::checked_board<Puzzle>::answer_type first;
    owned_text first_fault;
    int first_line = 0;
    bool is_as_written = true;  // a drawing of it would have the numbers that the text has
    std::int64_t count = 0;
    const auto visit = [&](const constboard::checked_board<Puzzle>& board) {
        if (++count == 1) {
            first_puzzle = board.problem;
            first = board.answer;
            first_fault = board.fault;
            first_line = board.line;
            is_as_written = !board.fault.contains("invalid: line ");
            return;
        }
        if (given.format == "svg") throw trouble("--format svg draws one board, and the file has several");
        if (count == 2 && !first_fault.empty()) failures.add(1, first_line, first_fault);
        if (!board.fault.empty()) failures.add(count, board.line, board.fault);
    };
    const constboard::check_report report = constboard::check_boards(
        file.get(), asked, visit, [&](const Puzzle& plain) { return constrained(plain, given); });
    if (std::ferror(file.get()) != 0) fail_with_errno("cannot read " + path);
    if (!report.stopped.empty()) throw trouble((path == "-" ? "standard input" : path) + ": " + report.stopped.c_str());

    if (count == 1 && !is_as_written && given.format != "svg") {
        if (given.format == "json") failures.add(1, first_line, first_fault);
        failures.conclude(first_fault, report);
    } else if (count == 1 && (report.failures != 0 || (!given.complete && report) || given.format == "svg")) {
        show_verdict(first_puzzle, first, report.failures != 0 ? first_fault : report.fault, report, given);
    } else {
        failures.conclude(summary_of(report, given), report);
    }
    return report ? exit_code::success : exit_code::refuted;
}

}  // namespace cli
