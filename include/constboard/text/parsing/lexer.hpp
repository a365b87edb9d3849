// Cuts text into tokens. It looks only at a character's neighbours, and knows nothing of the kind of board.
#pragma once

#include "error.hpp"
#include "token.hpp"

namespace constboard::detail::parsing {

// Finds the end of a FEN. Dates have slashes too, so it takes a queen, the side to move, or N ranks that all say N.
constexpr bool take_fen(cursor& text) {
    if (text.at != text.begin && !is_among(text.peek(-1), " \t\r\n\"'`:=,;([\xbf")) return false;
    cursor in = text;
    const int first_gap = cursor(in).take_number();
    int ranks = 0;
    bool has_queen = false;
    bool is_empty = true;
    do {
        const offset start = in.at;
        if (in.peek() == '0') return false;
        is_empty = in.take_number() == first_gap && is_empty;
        for (; is_digit(in.peek()) || is_among(in.peek(), "Qq#KkRrBbNnPp"); ++in.at) {
            has_queen = has_queen || to_lower(in.peek()) == 'q';
            is_empty = false;
        }
        if (in.at == start) return false;
        ++ranks;
    } while (in.take('/') || in.take("\\/"));
    if (is_letter(in.peek()) || is_among(in.peek(), "-_") || (in.peek() == '.' && in.peek(1) > ' ')) return false;
    // The fields after the ranks say nothing about queens.
    const bool has_fields = in.peek() == ' ' && is_among(in.peek(1), "wb") && in.peek(2) <= '"';
    const bool is_fen = has_fields || (has_queen && ranks > 1) || (is_empty && ranks == first_gap && ranks > 2);
    if (!is_fen) return false;
    for (int field = 0; has_fields && field < 5 && in.take(' '); ++field)
        in.skip_any_of(field < 3 ? "-KQkqabcdefghw36" : "0123456789");
    text = in;
    return true;
}

class lexer {
public:
    constexpr explicit lexer(cursor text) : in(text) {}

    // The end of the text reads as a newline.
    constexpr token next() {
        kind gap = kind::none;
        for (;;) {
            for (; in.at < in.end && in.window[in.at - in.begin] == ' '; ++in.at) gap = kind::space;
            const offset start = in.at;
            token found = start == in.end ? token{kind::newline} : scan(in.window[start - in.begin], gap);
            if (found.what == kind::space) gap = kind::space;
            if (found.what == kind::space || found.what == kind::none) continue;
            found.gap = gap;
            found.at = start;
            found.length = static_cast<int>(in.at - start);
            previous_ = found.what;
            tokens_in_line_ = found.what == kind::newline ? 0 : tokens_in_line_ + 1;
            return found;
        }
    }

    cursor in;

private:
    constexpr token scan(char first, kind gap) {
        if (in.at < marks_end_) return {kind::mark, in.window[in.at++ - in.begin]};
        if (first >= '0' && first <= '9') return scan_number();
        if (first == '.' && gap != kind::none && in.peek(1) == ' ')
            return ++in.at, token{kind::mark, '.'};  // most cells
        if (is_letter(first)) return scan_letters();
        if (is_wide_blank(first)) return in.at += 2, token{kind::mark, first};
        switch (first) {
            case '-':
            case '=': return scan_dash(first, gap);
            case '#': return scan_hash();
            case '\\': return scan_backslash();
            case '.':
                // The point of "1." and the full stop of "queen(1, 2)." are no empty squares.
                if (previous_ == kind::close && in.peek(1) < ' ') return ++in.at, token{kind::colon, '.'};
                if (gap != kind::none || in.peek(1) == '.') return ++in.at, token{kind::mark, '.'};
                if (in.at == number_end_ || previous_ == kind::close) return ++in.at, token{kind::colon, '.'};
                break;
            case '/':
                if ((previous_ == kind::newline || (gap == kind::space && previous_ != kind::bar)) && in.take("//"))
                    return {kind::comment};
                break;
            case '\r': in.at += in.peek(1) == '\n' ? 1 : 0; break;
            case '\x1b':  // a terminal's colour code
                if (!in.take("\x1b[")) break;
                in.skip_any_of("0123456789;");
                in.take('m');
                return {};
            default: break;
        }
        if (first > 0) return ++in.at, token_for(static_cast<char32_t>(first));
        const auto [code, length] = first_character(in.rest());
        in.at += length;
        return token_for(code);
    }

    // Among numbers of two digits, an empty square may be as wide: "12 .. 35".
    constexpr bool is_wide_blank(char first) const {
        if (in.peek(1) != first || !is_among(first, "._-")) return false;
        const auto is_edge = [](char next) { return next == '\0' || is_among(next, " \t\r\n"); };
        // Alone on its line, or after a label, it is a row of two.
        const bool has_neighbour = in.peek(2) == ' ' && in.peek(in.peek(3) == ' ' ? 4 : 3) > ' ';
        return is_edge(in.peek(-1)) && is_edge(in.peek(2)) && (has_neighbour || tokens_in_line_ > 1);
    }

    constexpr token scan_number() {
        const offset start = in.at;
        const int value = in.take_number();
        const char next = in.peek();
        if ((next == ',' && (previous_ != kind::colon || is_among(in.peek(3), ", \n"))) || next == '\n' ||
            next == ']' || (next == ' ' && in.peek(1) < 'b'))
            return {kind::number, value};
        const offset end = std::exchange(in.at, start);
        const char before = in.peek(-1);
        if (take_fen(in)) return {kind::fen};
        if (is_among(next, "-/:,") && take_date(in)) return {kind::quantity};
        if (value == 0 && (next | 0x20) == 'q') marks_end_ = end;  // 00Q0
        if (start < marks_end_) return scan('0', kind::none);
        in.at = end;
        if (is_at_exponent(in) || (next == '.' && before != '.' && is_digit(in.peek(1)))) {
            in.at = start;
            return take_decimal(in);
        }
        if ((next | 0x20) == 'x' && is_digit(in.peek(1))) return ++in.at, token{kind::size, value, in.take_number()};
        if (cursor range = in; value <= 1 && before == '(' && range.take("..") && is_digit(range.peek())) {
            const int side = range.take_number() - value;  // MiniZinc's array1d(1..8, [...])
            if (range.take(',') && side < most_text_symbols) return in = range, token{kind::size, side + 1, side + 1};
        }
        if (before != '.') number_end_ = end;
        return {kind::number, value};
    }

    constexpr token scan_letters() {
        const offset start = in.at;
        const bool is_in_bracket = in.peek(-1) == '(';
        const std::string_view letters = in.take_letters();
        cursor after = in;
        const int rank = in.peek() == '0' ? 0 : after.take_number();
        // Most names are followed by a comma or another name, and then nothing else need be tried.
        const char next = after.peek(after.peek() == ' ' ? 1 : 0);
        const bool is_in_list = next == ',' || (after.peek() == ' ' && is_letter(next) && after.peek(2) > ' ');
        if (!is_in_list) {
            if (cursor fen = {in.window, in.begin, in.end, start}; take_fen(fen)) return in = fen, token{kind::fen};
            if (const token variable = scan_index(is_in_bracket); variable.what == kind::index) return variable;
        }
        if (const int column = rank == 0 ? -1 : column_of(letters); column >= 0 && (is_in_list || ends_name(after))) {
            in = after;
            return {kind::name, rank, column};
        }
        if (letters == "v" && previous_ == kind::newline && in.peek() == ' ' && is_among(in.peek(1), "-0123456789"))
            return {kind::space};  // a line of a SAT solver's model
        if (are_marks(letters) && in.peek() != '(' && !is_assigned_to()) {
            if (letters.size() == 1 && (letters[0] | 0x20) == 'q') in.skip_any_of("0");
            marks_end_ = std::exchange(in.at, start);
            return scan(letters[0], kind::none);
        }
        while (is_letter(in.peek()) || is_digit(in.peek()) ||
               (is_among(in.peek(), "_.'") && (is_letter(in.peek(1)) || is_digit(in.peek(1)))))
            ++in.at;
        if (!in.take("-turn")) in.take("-magic");
        return scan_word(in.between(start, in.at));
    }

    constexpr token scan_word(std::string_view word) {
        if (const int side = size_in_query(word); side != 0) return {kind::size, side, side};
        // What a program wraps round its values: queen(, vec![, Point {, dtype=int32, (define-fun.
        const bool is_call = in.peek() == '(' && !is_letter(in.peek(1)) && !is_command();
        if (is_call || (in.peek(1) == '[' && in.take('!')) ||
            (in.peek(1) == '{' && previous_ != kind::word && in.take(' ')))
            return {kind::space};
        if (word == "define" && in.take("-fun")) return {kind::space};
        if (word == "dtype") {
            while (!in.ends_line() && in.peek() != ')') ++in.at;
            return {kind::space};
        }
        if (word == "and" && previous_ != kind::word) return {kind::link};
        if (const int truth = index_among(word, "true false null none nan na nil undefined"); truth >= 0)
            return {kind::mark, truth == 0 ? '1' : truth == 1 ? '0' : '.'};
        const int numeral =
            index_among(word, "four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen");
        cursor after = in;  // "the 8 queen problem"
        const bool is_title =
            is_one_of(word, "queen") && after.take(' ') && is_one_of(after.take_letters(), "problem puzzle");
        return {kind::word, 0, numeral < 0 ? 0 : numeral + 4, kind::none,
                is_title ? keyword::queens : keyword_for(word)};
    }

    // What follows the name in "> solve(8)", alone on its line.
    constexpr bool is_command() const {
        cursor after = in;
        if (tokens_in_line_ > 3 || !after.take('(') || after.take_number() == 0 || !after.take(')')) return false;
        after.skip_any_of(".; ");
        return after.ends_line();
    }

    // The 8 of Prolog's queens(8, Qs), or 0.
    constexpr int size_in_query(std::string_view word) {
        cursor after = in;
        if (!after.take('(') || !is_one_of(word, "queens n_queens nqueens")) return 0;
        const int side = after.take_number();
        after.skip_any_of(", ");
        if (side == 0 || after.take_letters().empty() || !after.take(')')) return 0;
        in = after;
        return side;
    }

    // What follows the letters of "Q_3 =", "q[3] =", "x3 =", "Q_3 () Int" or "(q3 6)".
    constexpr token scan_index(bool is_in_bracket) {
        cursor after = in;
        const bool is_subscript = after.take('[');
        after.take('_');
        if (!is_digit(after.peek())) return {};
        const int index = after.take_number();
        if (is_subscript && !after.take(']')) return {};
        after.skip_any_of(" ");
        cursor value = after;
        const bool is_paired = is_in_bracket && value.skip_any_of("0123456789") && value.take(')');
        if (!is_paired && !after.take("() Int") && (after.peek() != '=' || after.peek(1) == '>')) return {};
        in = after;
        return {kind::index, index};
    }

    // Letters before = are a variable, and so are those before a colon unless they label a row of marks.
    constexpr bool is_assigned_to() const {
        cursor after = in;
        after.skip_any_of("\"' ");
        if (!after.take(':')) return after.peek() == '=' && after.peek(1) != '>';
        after.skip_any_of(" ");
        return after.ends_line() || is_digit(after.peek()) || is_among(after.peek(), "[({");
    }

    // b4d3 is two names, and array1d none.
    static constexpr bool ends_name(cursor after) {
        return after.take_letters().empty() ? !is_among(after.peek(), "(:_") : is_digit(after.peek());
    }

    // Of a, aa or AA, perhaps after the letter of a piece. -1 if the letters are no file.
    static constexpr int column_of(std::string_view letters) {
        if (letters.size() > 1 && is_among(letters[0], "QDNSK") && !is_upper(letters[1])) letters.remove_prefix(1);
        for (const char letter : letters) {
            if (is_upper(letter) != is_upper(letters[0]) || letters.size() > 5) return -1;
        }
        return column_named(letters);
    }

    // One letter, or a few usual ones, or a row such as EQEE.
    static constexpr bool are_marks(std::string_view letters) {
        const char empty = letters[letters[0] == 'Q' ? letters.size() - 1 : 0];
        bool are_usual = true;
        std::size_t others = 0;
        for (const char letter : letters) {
            are_usual = are_usual && is_among(letter, "QqDXxOoSNF");
            others += letter == empty ? 0 : letter == 'Q' ? 1 : 2;
        }
        if (letters.size() == 1 || (letters.size() > 3 && others == 1)) return true;
        return are_usual && !is_one_of(letters, "do no so of on off");
    }

    // An arrow, a piece of a frame, a hyphen, a bullet, a minus sign, or an empty square.
    constexpr token scan_dash(char first, kind gap) {
        const char before = in.peek(-1);
        in.at += in.peek(1) == first && in.peek(2) == '>' ? 2 : 1;
        if (in.take('>')) return {kind::link};
        if (first == '=') return {before == '=' || in.peek() == '=' ? kind::rule : kind::colon, ':'};
        const bool joins_numbers = previous_ == kind::number && gap == kind::none && is_digit(in.peek());
        if (joins_numbers || previous_ == kind::close || previous_ == kind::name) return {kind::link};
        if (cursor item = in;
            previous_ == kind::newline && item.take(' ') && item.skip_any_of("0123456789") && item.ends_line())
            return {kind::space};  // an item of a list in YAML
        if (!is_digit(in.peek()) || before == '-' || in.peek(1) == '-') return {kind::mark, '-'};
        token negative = take_decimal(in);
        negative.value = -negative.value;
        return negative;
    }

    // A comment has something other than cells before any further #, so a row that starts with a hole is a row.
    constexpr token scan_hash() {
        if (take_fen(in)) return {kind::fen};
        ++in.at;
        // A vector in Lisp, or the number of a board.
        if (in.peek() == '(' || (previous_ == kind::newline && is_digit(in.peek()) && in.peek(1) != '.'))
            return {kind::space};
        if (in.peek() != ' ' && (in.peek() < 'a' || in.peek() > 'z')) return {kind::mark, '#'};
        lexer ahead(in);
        while (!ahead.in.ends_line() && ahead.in.peek() != '#') ++ahead.in.at;
        ahead.in = in.within(in.at, ahead.in.at);
        int count = 0;
        bool has_times = false;
        for (token next = ahead.next(); next.what != kind::newline; next = ahead.next()) {
            has_times = has_times || (count == 1 && next.is_mark('x') && is_digit(in.peek(1)));
            ++count;
            const bool is_prose = next.what >= kind::name && next.what <= kind::quantity && next.what != kind::mark;
            const bool is_punctuation = next.what == kind::colon || next.what >= kind::open;
            if (is_prose || (is_punctuation && previous_ == kind::newline)) return {kind::comment};
        }
        return {in.rest().starts_with(" --") || (has_times && count == 3) ? kind::comment : kind::mark, '#'};
    }

    // What a LaTeX table has besides its cells, or an escape in a string.
    constexpr token scan_backslash() {
        if (in.take("\\begin{") || in.take("\\end{")) return in.take_line(), token{kind::space};
        if (in.take("\\hline") || in.take("\\\\")) return {kind::space};
        const char32_t code = take_escape(in);
        return code == invalid_escape ? token{kind::mark, '\\'} : token_for(code);
    }

    kind previous_ = kind::newline;
    offset tokens_in_line_ = 0;
    offset marks_end_ = 0;    // up to here, each letter or digit is a mark
    offset number_end_ = -1;  // of the last number that a point may follow
};

}  // namespace constboard::detail::parsing
