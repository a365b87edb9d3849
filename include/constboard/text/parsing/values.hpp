// From text to values, in one go or in the compiler's slices. The way there, one file of this folder at a time:
//   lexer, json, csv  cut the text into tokens
//   scanner           sets captions aside, and has the rest gathered into rows of cells
//   reader            groups the rows into boards, and holds each to what is stated
//   queens, knights   pick a board's notation, and read it
#pragma once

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
    const auto accept = [&](parsed_board& board) -> parse_error {
        if (board.flaw && (wanted == purpose::puzzle || !Grammar::hold(board, takes_many))) return board.flaw;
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
    if (size > 200'000 || may_split_numbers) return size + size / 4 + 64;
    std::int64_t cells = 2;
    for (const char* end = text + size; text != end; ++text) {
        const bool goes_on = *text >= '0' && *text <= '9' && text[1] >= '0' && text[1] <= '9';
        cells += goes_on || *text == ' ' || *text == ']' || *text == '[' ? 0 : 1;
    }
    return cells + cells / 8 + 64;
}

// A search that keeps the squares of all boards, which must be alike in size, and the rest of the first.
template <class Grammar, std::int64_t Capacity>
struct board_collector {
    constexpr bool done() const { return boards.done(); }

    constexpr work step() {
        return boards.step([this](parsed_board& board) -> parse_error {
            if (board.flaw && (boards.takes_many || !Grammar::hold(board, false))) return board.flaw;
            if (count++ == 0) {
                first = board;
                length = board.squares.count;
                for (int i = 0; i < lesser<offset>(board.blocked.count, blocked.capacity()); ++i)
                    blocked.push_back(board.blocked.items[i]);
            }
            for (int i = 0; i < board.squares.count; ++i) squares.items[squares.count++] = board.squares.items[i];
            const bool is_alike = board.sides() == first.sides() && board.stated.affirmed == first.stated.affirmed;
            return {is_alike && board.squares.count == length ? no_error : boards_differ_in_size, board.at};
        });
    }

    reader<Grammar, Capacity> boards;
    board_facts first;
    int length = 0;
    int count = 0;
    sequence<square, Capacity> squares{};
    sequence<square, lesser<std::int64_t>(Capacity, mask_width* mask_width)> blocked{};
};

// A default template argument. It depends on the text because nvcc garbles one that it can work out early.
template <class Text>
inline constexpr auto nothing_expected = expectation{};

// For support/report.hpp: the boards of a text. Where it is wrong they are empty, so that its error is the only one.
template <class Grammar, fixed_text Text, expectation Expected, bool TakesMany>
struct boards_in {
    struct question {
        static constexpr auto first_slice() {
            using collector = board_collector<Grammar, most_cells(Text.letters, Text.size(), Grammar::is_square)>;
            cursor text = cursor_on(Text);
            if constexpr (Text.letters[0] == '\xff' || Text.letters[0] == '\xfe') text = cursor_on(utf8_v<Text>);
            const board_facts empty{greater(Expected.size.rows, 1), greater(Expected.size.cols, 1)};
            return before_start(collector{{text, purpose::solution, Expected, TakesMany}, empty});
        }
    };

    static constexpr const auto& read = finished<question>;
    static constexpr parse_error error = read.boards.in.out.error;
    static constexpr bool passes = !error;
    static constexpr const char* fault = error.code;
    static constexpr void explain(text_buffer& out) { print_to(out, located(error, read.boards.in.source.in)); }

    static constexpr auto board(int index) {
        constexpr int length = read.length;
        constexpr board_facts first = read.first;
        using answer = decltype(Grammar::template fixed_answer<first.rows, first.cols, length, first.stated>());
        return Grammar::template answer_of<answer>(first, {read.squares.items + index * length, std::size_t{length}});
    }

    static constexpr auto value(bool /*reported*/) {
        std::array<decltype(board(0)), std::size_t{TakesMany && passes ? read.count : 0}> boards{};
        for (std::size_t index = 0; index != boards.size(); ++index) boards[index] = board(static_cast<int>(index));
        if constexpr (TakesMany)
            return boards;
        else
            return board(0);
    }

    // For constboard_check: the caller's puzzle with the text's demands, or else that of the first board.
    static constexpr auto puzzle(std::optional<typename Grammar::puzzle> given = {}) {
        auto problem = given.value_or(1);
        parsed_board first{read.first};
        for (const square hole : read.blocked) first.blocked.push_back(hole);
        if (!given) Grammar::puzzle_of(first, purpose::solution, problem);
        Grammar::add_demands(first.stated, problem);
        return problem;
    }
};

// The same for a puzzle, which is small and has no size in its type.
template <auto Parse, fixed_text Text>
struct puzzle_in {
    static constexpr auto parsed = Parse(Text);
    static constexpr bool passes = parsed.has_value();
    static constexpr const char* fault = outcome_of(parsed).reason;
    static constexpr void explain(text_buffer& out) { print_to(out, outcome_of(parsed)); }
    static constexpr auto value(bool /*reported*/) { return parsed.value_or({}); }
};

}  // namespace constboard::detail::parsing
