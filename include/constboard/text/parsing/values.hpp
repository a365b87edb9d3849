// From text to values, in one go or in the compiler's slices. The way there, one file of this folder at a time:
//   lexer, json       cut the text into tokens
//   scanner           sets captions aside, and has the rest gathered into rows of cells
//   reader            groups the rows into boards, and holds each to what is stated
//   queens, knights   pick a board's notation, and read it
#pragma once

#include <array>
#include <span>

#include "../../search/sliced.hpp"
#include "reader.hpp"

namespace constboard::detail::parsing {

// From bytes to a result, by way of `parser(cursor, value)`, which returns an error.
template <class Value>
constexpr result<Value> read_whole(std::string_view bytes, auto parser) {
    if (bytes.size() > largest_text) return located({text_too_long}, {});
    leave_to_run_time();
    owned_text storage;
    const cursor text = cursor_on(as_utf8(bytes, storage));
    Value value;
    if (const parse_error error = parser(text, value)) return located(error, text);
    return result<Value>(std::move(value));
}

// `Value` is an answer, a sequence of them, or a puzzle.
template <class Grammar, class Value>
constexpr parse_error read_into(cursor text, purpose wanted, const expectation& expected, Value& value) {
    constexpr bool takes_many = std::is_same_v<Value, sequence<typename Grammar::answer>>;
    reader<Grammar> boards(text, wanted, expected, takes_many);
    const auto accept = [&](const parsed_board& board) -> parse_error {
        if (board.flaw && (wanted == purpose::puzzle || !Grammar::can_hold(board))) return board.flaw;
        if constexpr (takes_many) {
            value.push_back(Grammar::answer_of(board, board.squares));
        } else if constexpr (std::is_same_v<Value, typename Grammar::answer>) {
            value = Grammar::answer_of(board, board.squares);
        } else {
            return Grammar::puzzle_of(board, wanted, value);
        }
        return {};
    };
    while (!boards.done()) boards.step(accept);
    return boards.in.out.error;
}

template <class Grammar, class Value>
constexpr result<Value> read(std::string_view bytes, auto expected, purpose wanted = purpose::solution) {
    return read_whole<Value>(bytes, [&](cursor text, Value& value) {
        return read_into<Grammar>(text, wanted, expectation{expected}, value);
    });
}

template <fixed_text Text>
inline constexpr auto utf8_v = text_v<[] {
    owned_text storage;
    as_utf8(Text, storage);
    return storage;
}>;

// A bound on the cells of a text. Each slice copies this much room, so it pays to leave out what cannot begin one.
constexpr std::int64_t most_cells(const char* text, std::int64_t size, bool may_split_numbers) {
    std::int64_t cells = size + size / 4 + 64;
    if (size > 200'000 || may_split_numbers) return cells;
    cells = 2;
    for (const char* end = text + size; text != end; ++text)
        cells += *text == ' ' || *text == ']' || *text == '[' ||
                         (*text >= '0' && *text <= '9' && text[1] >= '0' && text[1] <= '9')
                     ? 0
                     : 1;
    return cells + cells / 8 + 64;
}

// A search that keeps the squares of all boards, which must be alike in size, and the rest of the first.
template <class Grammar, std::int64_t Capacity>
struct board_collector {
    constexpr bool done() const { return boards.done(); }

    constexpr work step() {
        return boards.step([this](const parsed_board& board) -> parse_error {
            if (board.flaw && (takes_many || !Grammar::can_hold(board))) return board.flaw;
            if (++count > 1 && (board.rows != rows || board.cols != cols || board.squares.count != length ||
                                board.stated.affirmed != stated.affirmed))
                return {boards_differ_in_size, board.at};
            for (int i = 0; i < board.squares.count; ++i) squares.items[squares.count++] = board.squares.items[i];
            if (count > 1) return {};
            rows = board.rows, cols = board.cols, length = board.squares.count, form = board.form,
            stated = board.stated;
            for (int i = 0; i < lesser<std::int64_t>(board.blocked.count, blocked.capacity()); ++i)
                blocked.push_back(board.blocked.items[i]);
            for (const square culprit : board.culprits) culprits.push_back(culprit);
            return {};
        });
    }

    reader<Grammar, Capacity> boards;
    bool takes_many;
    int rows;
    int cols;
    int length = 0;
    int count = 0;
    layout form{};
    claims stated{};
    sequence<square, Capacity> squares{};
    sequence<square, lesser<std::int64_t>(Capacity, mask_width* mask_width)> blocked{};
    sequence<square, 2> culprits{};
};

// For support/report.hpp: the boards of a text. Where it is wrong they are empty, so that its error is the only one.
template <class Grammar, fixed_text Text, expectation Expected, bool TakesMany>
struct boards_in {
    struct question {
        static constexpr auto first_slice() {
            using collector = board_collector<Grammar, most_cells(Text.letters, Text.size(), Grammar::is_square)>;
            cursor text = cursor_on(Text);
            if constexpr (Text.letters[0] == '\xff' || Text.letters[0] == '\xfe') text = cursor_on(utf8_v<Text>);
            return before_start(collector{{text, purpose::solution, Expected, TakesMany},
                                          TakesMany,
                                          greater(Expected.size.rows, 1),
                                          greater(Expected.size.cols, 1)});
        }
    };

    static constexpr const auto& read = finished<question>;
    static constexpr parse_error error = read.boards.in.out.error;
    static constexpr bool passes = !error;
    static constexpr parse_errc fault = error.code;
    static constexpr void explain(text_buffer& out) { print_to(out, located(error, read.boards.in.source.in)); }

    static constexpr auto board(int index) {
        constexpr int length = read.length;
        using answer = decltype(Grammar::template fixed_answer<read.rows, read.cols, length, read.stated>());
        return Grammar::template answer_of<answer>(read, {read.squares.items + index * length, std::size_t{length}});
    }

    static constexpr auto value() {
        std::array<decltype(board(0)), std::size_t{!TakesMany ? 0 : passes ? read.count : 0}> boards{};
        for (std::size_t index = 0; index != boards.size(); ++index) boards[index] = board(static_cast<int>(index));
        if constexpr (TakesMany)
            return boards;
        else
            return board(0);
    }

    // For constboard_check: the caller's puzzle with the text's demands, or else that of the first board.
    static constexpr auto puzzle(std::optional<typename Grammar::puzzle> given = {}) {
        auto problem = given.value_or(1);
        parsed_board first{.rows = read.rows, .cols = read.cols, .stated = read.stated};
        for (const square hole : read.blocked) first.blocked.push_back(hole);
        given ? Grammar::add_demands(read.stated, problem)
              : void(Grammar::puzzle_of(first, purpose::solution, problem));
        return problem;
    }
};

// The same for a puzzle, which is small and has no size in its type.
template <auto Parse, fixed_text Text>
struct puzzle_in {
    static constexpr auto parsed = Parse(Text);
    static constexpr bool passes = parsed.has_value();
    static constexpr auto fault = static_cast<parse_errc>(outcome_of(parsed).details[0]);
    static constexpr void explain(text_buffer& out) { print_to(out, outcome_of(parsed)); }
    static constexpr auto value() { return parsed.value_or({}); }
};

}  // namespace constboard::detail::parsing
