// The tokens that boards are written with, and what each word and symbol stands for.
#pragma once

#include "error.hpp"

namespace constboard::detail::parsing {

enum class kind : std::uint8_t {
    // Cells.
    number,
    index,  // of a variable: the 3 of Q_3 = 6
    name,   // of a square: `value` is its rank and `second` its column
    mark,   // one letter or symbol: `value` is its code, or that of its ASCII stand-in
    fen,
    // Prose.
    word,      // `second` is the number that it spells, if any
    size,      // 5x6: `value` by `second`
    quantity,  // a fraction, a date or a time
    comment,   // only its opening
    // Separators. The first four divide fields, which may be blank.
    comma,
    semicolon,
    tab,
    bar,
    colon,  // or an equals sign, or the point of "1."
    link,   // an arrow, a slash, a hyphen between two cells
    newline,
    space,
    none,
    // The rest.
    open,
    close,
    quote,
    rule,  // a piece of a frame
};

// The words that mean something, a kind to a line: numbers that a text may state, rules, other words of captions, and
// words that may stand among cells.
// clang-format off
enum class keyword : std::uint8_t {
    none, size, rows, cols, queens, from, vertices,
    closed, toroidal, superqueens, half_turn, quarter_turn, semi_magic, magic, directed, leaper, wrapped, rules,
    open, both, start, finish, negation, by, padding, other_size, plain, solution, solutions,
    filler, step, row, col
};

// By keyword, from `size` on.
inline constexpr const char* spellings[][11] = {
    {"n", "size", "board_size", "boardsize", "gridsize", "n_queens", "nqueens", "num_queens", "numqueens", "dimension"},
    {"rows", "height"}, {"cols", "columns", "width"}, {"queens"}, {"from", "base"}, {"vertices", "nodes"},
    {"closed", "is_closed", "isclosed", "reentrant", "entrant"}, {"toroidal"}, {"superqueens"},
    {"half_turn", "half-turn"}, {"quarter_turn", "quarter-turn"}, {"semi_magic", "semi-magic", "semimagic"}, {"magic"},
    {"directed"}, {"leaper"}, {"wrapped", "wrap"}, {"rules"},
    {"open"}, {"both"}, {"start"}, {"finish"}, {"no", "not", "non", "never", "without", "isn't"}, {"by"},
    {"of", "the", "board", "chessboard"}, {"population", "pop", "tournament", "sample", "batch"},
    {"yes", "standard", "classic", "knight", "tour", "symmetric"}, {"solution", "answer"}, {"solutions"},
    {"queen", "is", "at", "in", "on", "placed", "position", "square", "model"}, {"step", "move", "order"},
    {"row", "r", "y"}, {"col", "column", "c", "x"}};
// clang-format on

constexpr keyword keyword_for(std::string_view word) {
    const char initial = word.empty() ? ' ' : to_lower(word[0]);
    for (const auto& choices : spellings) {
        for (const char* const* choice = choices; *choice != nullptr; ++choice) {
            if (**choice == initial && is_one_of(word, *choice)) return static_cast<keyword>(&choices - spellings + 1);
        }
    }
    return keyword::none;
}

constexpr bool is_rule(keyword key) { return key >= keyword::closed && key <= keyword::rules; }

inline constexpr int blank = ' ';   // the mark of an empty field
inline constexpr int shade = '%';   // a dark square, or maybe a hole
inline constexpr int missing = -1;  // stands for a whole board, in a place that should have one

struct token {
    kind what = kind::none;
    int value = 0;
    int second = 0;
    kind gap = kind::none;        // what parts it from the cell before
    keyword key = keyword::none;  // a word's meaning, or the heading that a number stands under
    int length = 0;
    offset at = 0;

    constexpr bool is_mark(int symbol) const { return what == kind::mark && value == symbol; }
    constexpr bool is_field_end() const { return what >= kind::comma && what <= kind::bar; }
    constexpr cursor spelling(const cursor& text) const { return text.within(at, at + length); }
};

constexpr bool is_mark_among(int mark, const char* set) {
    return mark > 0 && mark < 0x80 && is_among(static_cast<char>(mark), set);
}

// Like std::span, at a fraction of its cost in the compiler.
struct tokens {
    const token* items = nullptr;
    int count = 0;

    constexpr const token* begin() const { return items; }
    constexpr const token* end() const { return items + count; }
};

// clang-format off
constexpr token token_for(char32_t code) {
    const auto value = static_cast<int>(code);
    switch (code) {
        case '\n': case '\r': return {kind::newline};
        case '\t': return {kind::tab};
        case ',': case '&': case 0x3001: case 0xff0c: return {kind::comma};
        case ';': return {kind::semicolon};
        case '|': case 0x2502: case 0x2503: case 0x2551: case 0xff5c: return {kind::bar};
        case ':': case '=': case 0xff1a: return {kind::colon, ':'};
        case '/': case '<': case '>': case 0x2192: case 0x21d2: case 0x2794: case 0x27a1: case 0x27f6: return {kind::link};
        case '(': case '[': case '{': return {kind::open, value};
        case ')': return {kind::close, '('};
        case ']': case '}': return {kind::close, value - 2};
        case '"': case '\'': case '`': case 0x2018: case 0x2019: case 0x201c: case 0x201d: case 0x201e: return {kind::quote};
        case 0x265b: case 0x2655: case 0x1f451: return {kind::mark, 'Q'};  // both queens, a crown
        case 0x265e: case 0x2658: return {kind::mark, 'N'};
        case 0xb7: case 0x2022: case 0x2219: case 0x22c5: case 0x25e6: case 0x30fb: case 0x25cb:  // dots, light squares
        case 0x25a1: case 0x25a2: case 0x25ab: case 0x25fb: case 0x25fd: case 0x2610: case 0x2b1c: return {kind::mark, '.'};
        case 0x25a0: case 0x25aa: case 0x25fc: case 0x25fe: case 0x2b1b:  // dark squares
        case 0x2588: case 0x2591: case 0x2592: case 0x2593: return {kind::mark, shade};
        case 0x2026: return {kind::word};  // an ellipsis
        case 0xd7: return {kind::mark, 'x'};
        case 0x2010: case 0x2011: case 0x2013: case 0x2014: case 0x2212: return {kind::mark, '-'};
        case ' ': case '\f': case '\v': case 0xa0: case 0x202f: case 0x3000: return {kind::space};
        case 0x1a: case 0x200b: case 0x200e: case 0x200f: case 0x2060: case 0xfe0e: case 0xfe0f: case 0xfeff:
            return {kind::none};  // invisible
        default: break;
    }
    if (code >= 0x2000 && code <= 0x200a) return {kind::space};
    if (code >= 0x2500 && code < 0x2580) return {kind::rule};
    const bool is_in_an_alphabet = (code >= 0xc0 && code < 0x2000) || (code >= 0x3040 && code < 0xd800);
    return {is_in_an_alphabet ? kind::word : kind::mark, value};
}
// clang-format on

constexpr bool is_at_exponent(cursor in) {
    return (in.take('e') || in.take('E')) && (in.has_form("+?N") || in.has_form("-N"));
}

// 40, 40.0, 4e1 and 400e-1 are one number. Anything but a whole number below 10^9 is a quantity.
constexpr token take_decimal(cursor& in) {
    cursor digits = in;
    in.take_number();
    offset whole_digits = in.at - digits.at;
    int points = 0;
    while (in.take_form(".N")) ++points;
    digits.end = in.at;
    if (int power = 0; is_at_exponent(in) && in.take_form("W+?-?N", &power))
        whole_digits += in.from(digits.end).has_form("W-") ? -power : power;
    int value = 0;
    for (; whole_digits > 0 && (value != 0 || digits.at < digits.end); --whole_digits) {
        if (value >= 100'000'000) return {kind::quantity};
        digits.take('.');
        value = value * 10 + (digits.at < digits.end ? digits.window[digits.at++ - digits.begin] - '0' : 0);
    }
    return {digits.skip_any_of(".0") || points > 1 ? kind::quantity : kind::number, value};
}

// 2024-01-02, 1/2/2024, 10:11:12 or 1,234,567: three numbers, and no fourth.
constexpr bool take_date(cursor& in, char separator) {
    const char form[] = {separator, 'N', '\0'};
    cursor date = in;
    const bool has_three = date.take_digits() && date.take_form(form) && date.take_form(form) && !date.has_form(form);
    const bool is_date = has_three && date.at - in.at >= 7 && in.peek(-1) != separator;
    if (is_date) in = date;
    return is_date;
}

}  // namespace constboard::detail::parsing
