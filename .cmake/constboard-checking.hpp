// Checking every board of a text or a file, for constboard_check, the constboard program and the playground. A wrong
// board is read and then judged, so it does not end the reading of the others. A file passes through a window, and may
// be of any length.
#pragma once

#include <cstdio>

#include <constboard/text.hpp>

namespace constboard {

// `Puzzle` is `queens::puzzle` or `knights::puzzle`. With neither a puzzle nor a size, each board brings its own.
template <class Puzzle>
struct check_options {
    expectation expected{};
    std::optional<Puzzle> puzzle{};
    bool is_complete = false;  // the text must have every answer once
};

// One board of a text. Its puzzle and its answer are of one size, and last as long as the call that is given them.
template <class Puzzle>
struct checked_board {
    using answer_type = std::conditional_t<std::same_as<Puzzle, queens::puzzle>, queens::position, knights::tour<>>;

    const Puzzle& problem;
    const answer_type& answer;
    int line;
    int column;
    int first_number;             // 0 or 1, as the text counts
    sequence<int> numbers{};      // of a tour: the number written on each of its squares
    owned_text fault{};           // empty if it is valid
    sequence<square> culprits{};  // the squares at fault
};

// What became of a whole text. It tests true if all is well.
struct check_report {
    std::int64_t boards = 0;
    std::int64_t failures = 0;
    std::int64_t skipped_lines = 0;
    owned_text fault;         // of the boards together: too few or too many, or not the complete set
    owned_text assumed_size;  // if the complete set was asked for with no size
    owned_text stopped;       // why reading did, if not at the end
    int line = 0;             // and where
    int column = 0;

    explicit operator bool() const { return failures == 0 && fault.empty() && stopped.empty(); }
};

namespace detail::parsing {

// A text, or as much of a file as must be in memory. The caller asks `ferror` whether the file could be read.
class window {
public:
    explicit window(std::string_view text) : first(cursor_on(as_utf8(text, converted_))) {}

    explicit window(std::FILE* file) : file_(file) {
        read_more();
        // UTF-16 is converted whole.
        const bool is_wide = as_utf8(bytes().substr(0, 2), converted_).data() != bytes().data();
        while (is_wide && has_more && bytes_.size() <= largest_text) read_more();
        converted_ = {};
        is_too_long = is_wide && has_more;
        first = cursor_on(as_utf8(bytes(), converted_));
    }

    // Drops what comes before `oldest`, and reads on to a line's end that leaves enough to look ahead in.
    void move(cursor& in, offset oldest, bool needs_much_more) {
        const offset begin = greater(in.begin, oldest - 4);
        bytes_.erase(0, static_cast<int>(begin - in.begin));
        const std::size_t least =
            bytes_.size() + stride + (needs_much_more ? lesser(bytes_.size(), largest_text / 8) : 0);
        std::size_t end = std::string_view::npos;
        for (; has_more && end == std::string_view::npos && bytes_.size() <= largest_text; read_more()) {
            if (bytes_.size() > least) end = bytes().find_first_of("\r\n", bytes_.size() - stride);
        }
        is_too_long = has_more && end == std::string_view::npos;
        in = {bytes_.items, begin, begin + bytes_.count, in.at};
        safe = begin + static_cast<offset>(has_more ? end : 0);
    }

private:
    static constexpr std::size_t stride = 1 << 16;

    [[nodiscard]] std::string_view bytes() const { return {bytes_.items, bytes_.size()}; }

    void read_more() {
        if (bytes_.capacity() < bytes_.count + offset{stride})
            bytes_.reserve(2 * offset{bytes_.count} + offset{stride});
        const std::size_t count = std::fread(bytes_.items + bytes_.count, 1, stride, file_);
        bytes_.count += static_cast<int>(count);
        has_more = count == stride;
    }

    std::FILE* file_ = nullptr;
    sequence<char> bytes_;
    owned_text converted_;

public:
    cursor first;
    offset safe = 0;  // up to here, the window need not move
    bool has_more = false;
    bool is_too_long = false;
};

// Gives `accept(board, cursor, location)` each board.
outcome read_through(window& text, auto& boards, auto accept) {
    cursor& in = boards.in.source.in;
    location passed;
    while (!boards.done() && !text.is_too_long) {
        if (text.has_more && (in.at >= text.safe || boards.in.needs_more)) {
            passed.advance(in, boards.in.oldest());
            text.move(in, passed.at, boards.in.needs_more);
        }
        boards.in.has_more = text.has_more;
        boards.step([&](parsed_board& board) {
            passed.advance(in, board.at);
            return accept(board, in, passed);
        });
    }
    const parse_error error = text.is_too_long ? parse_error{text_too_long, passed.at} : boards.in.out.error;
    return error ? located(error, in, passed) : outcome{status::solved, no_error};
}

template <class Puzzle>
class text_check {
public:
    static constexpr bool is_queens = std::same_as<Puzzle, queens::puzzle>;
    using grammar = std::conditional_t<is_queens, queens_grammar, knights_grammar>;

    // A size is a whole board with the ordinary moves: the text may add demands, but loosen none.
    explicit text_check(const check_options<Puzzle>& asked) : options(asked) {
        sides& size = options.expected.size;
        if constexpr (is_queens) {
            if (size.rows >= 0 && !options.puzzle) options.puzzle = size.rows;
            if (options.puzzle) size = options.puzzle->size();
            if (options.puzzle && options.puzzle->has_regions()) wanted = purpose::answer_among_regions;
        } else {
            if (size.rows >= 0 && !options.puzzle) options.puzzle = Puzzle(size.rows, size.cols);
            if (options.puzzle) size = {options.puzzle->rows(), options.puzzle->cols()};
        }
    }

    // A puzzle is large, so it is made again only if it may differ.
    parse_error choose_puzzle(parsed_board& board, auto& demands) {
        const bool fits =
            options.puzzle && board.rows == options.expected.size.rows && board.cols == options.expected.size.cols;
        board.stated.sides = board.sides();
        if (made_for_ == board.stated && board.blocked.empty()) return {};
        if (const parse_error error = fits ? parse_error{} : grammar::puzzle_of(board, wanted, problem_)) return error;
        if (fits) grammar::add_demands(board.stated, problem_ = *options.puzzle);
        if (fits || !board.flaw) problem_ = demands(problem_);
        made_for_ = board.blocked.empty() && !board.flaw ? board.stated : claims{};
        if (table_ && !board.flaw && problem_ != first_problem_ && report.fault.empty())
            report.fault.append("invalid: board ", report.boards + 1, " has not the size and rules of the first");
        return {};
    }

    void add(parsed_board& board, const cursor& in, const location& where, auto& visit) {
        auto answer = grammar::answer_of(board, board.squares);
        checked_board<Puzzle> checked{problem_, answer, where.line, where.column, board.base};
        if constexpr (!is_queens) {
            answer.moves = problem_.moves;
            if (board.form != layout::grid) checked.first_number = 1;
            checked.numbers = std::move(board.numbers);
            while (checked.numbers.count < board.squares.count)
                checked.numbers.push_back(checked.numbers.count + checked.first_number);
        }
        if (board.flaw) {
            checked.fault.append("invalid",
                                 described(located(board.flaw, in, where)).view().substr(sizeof "unreadable" - 1));
            for (const square at : board.culprits) {
                if (is_on_board(at, board.rows, board.cols)) checked.culprits.push_back(at);
            }
            const char* separator = ": ";
            for (const square at : checked.culprits)
                checked.fault.append(std::exchange(separator, " and "), square_name(at, board.rows));
        } else if (const verdict found = verify(problem_, answer); !found) {
            checked.fault = describe(found.at_step(found.step() - 1 + checked.first_number), answer);
            for (const square at : found.squares()) checked.culprits.push_back(at);
        }
        report.failures += checked.fault.empty() ? 0 : 1;
        if (report.boards++ == 0 && options.is_complete && report) {
            table_.emplace(first_problem_ = problem_);
            if (!options.puzzle) report.assumed_size.append(board.rows, " x ", board.cols);
        }
        if (table_ && report) table_->add(answer);
        visit(std::as_const(checked));
    }

    void finish(const outcome& ended, auto& demands) {
        const char* code = ended.reason;
        if (options.is_complete && options.puzzle && report.boards == 0 && (code == no_error || code == no_board)) {
            table_.emplace(demands(*options.puzzle));
        } else if (code == wrong_number_of_boards) {
            const owned_text sentence = described(ended);
            report.fault = owned_text("invalid").append(sentence.view().substr(sentence.view().rfind(':')));
        } else if (code != no_error) {
            report.stopped = described(ended);
            report.line = ended.line;
            report.column = ended.column;
        }
        if (!table_ || !report) return;
        const auto found = table_->finish();
        if (found.step() >= 0)
            report.fault.append("invalid: board ", found.step() + 1, " is the same as an earlier one");
        if (found.step() < 0 && !found) report.fault = describe(found);
    }

    check_options<Puzzle> options;
    purpose wanted = purpose::solution;
    check_report report;

private:
    using checker = std::conditional_t<is_queens, queens::detail::checker, knights::detail::checker>;

    Puzzle problem_;
    Puzzle first_problem_;
    claims made_for_;
    std::optional<table_verifier<checker, Puzzle>> table_;
};

}  // namespace detail::parsing

// Gives `visit(checked_board)` each board of a text, or of a `std::FILE*`. `demands(puzzle)` returns a board's puzzle
// with any further rules of the caller's.
template <class Puzzle, class Demands = Puzzle (*)(const Puzzle&)>
check_report check_boards(
    const auto& source, const check_options<Puzzle>& options, auto visit,
    Demands demands = [](const Puzzle& problem) { return problem; }) {
    using namespace detail::parsing;
    window text(source);
    text_check check(options);
    reader<typename text_check<Puzzle>::grammar> boards(text.first, check.wanted, check.options.expected);
    const auto ended = read_through(text, boards, [&](parsed_board& board, const cursor& in, const location& where) {
        const parse_error error = check.choose_puzzle(board, demands);
        if (!error) check.add(board, in, where, visit);
        return error;
    });
    check.report.skipped_lines = boards.in.skipped_lines;
    check.finish(ended, demands);
    return check.report;
}

// Why a puzzle of queens or a knight is no good as a level, or nothing if it has exactly one answer.
template <class Puzzle>
owned_text check_unique(const Puzzle& problem, limits bounds = {}) {
    constexpr bool is_knight = std::same_as<Puzzle, knights::puzzle>;
    if constexpr (is_knight) knights::detail::require_listable(problem, bounds);
    detail::first_two answers([&] {
        if constexpr (is_knight)
            return knights::detail::start_enumerator<knights::detail::every_solution, knights::tour<>, false>(problem);
        else
            return queens::detail::start_any_order<queens::placement<>>(problem);
    }());
    advance(answers, detail::limit_or(bounds.work, detail::default_search_work));
    detail::require(answers.done(), "the puzzle is too hard to decide within limits::work");
    if (answers.total() != 2) return owned_text(answers.total() == 0 ? "invalid: the puzzle has no answer" : "");
    const auto name = [&](int which) {
        const square at = answers.place_of(which);
        if constexpr (is_knight) {
            return square_name(at, problem.rows());
        } else {
            return square_name(at, problem.size());
        }
    };
    return owned_text("invalid: the puzzle has more than one answer: one has ")
        .append(name(0), " where another has ", name(1));
}

}  // namespace constboard
