// Cuts text into tokens. It looks only at a character's neighbours, and knows nothing of the kind of board.
#pragma once

#include "token.hpp"

namespace constboard::detail::parsing {

// Finds the end of a FEN. Dates have slashes too, so it takes a queen, the side to move, or N ranks that all say N.
constexpr bool take_fen(cursor& text, offset from) {
    cursor in = text.from(from);
    if (from != in.begin && !is_among(in.peek(-1), " \t\r\n\"'`:=,;([\xbf")) return false;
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
    if (!has_fields && (has_queen ? ranks < 2 : !is_empty || ranks != first_gap || ranks < 3)) return false;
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
        if (first == '.' && gap != kind::none && in.peek(1) == ' ' && in.take('.')) return {kind::mark, '.'};
        if (first == ',' && in.take(',')) return {kind::comma};
        if (is_letter(first)) return scan_letters();
        switch (first) {
            case '_':
            case '.': return take_wide_blank(first) ? token{kind::mark, first} : scan_point(first, gap);
            case '-':
            case '=': return take_wide_blank(first) ? token{kind::mark, first} : scan_dash(first, gap);
            case '#': return scan_hash();
            case '\\': return scan_backslash();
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
        return token_for(in.take_character());
    }

    // Among numbers of two digits, an empty square may be as wide: "12 .. 35".
    constexpr bool take_wide_blank(char first) {
        const auto is_edge = [](char next) { return next == '\0' || is_among(next, " \t\r\n"); };
        if (in.peek(1) != first || first == '=' || !is_edge(in.peek(-1)) || !is_edge(in.peek(2))) return false;
        // Alone on its line, or after a label, it is a row of two.
        const bool has_neighbour = in.peek(2) == ' ' && in.peek(in.peek(3) == ' ' ? 4 : 3) > ' ';
        return (has_neighbour || tokens_in_line_ > 1) && in.take(first) && in.take(first);
    }

    // The point of "1." and the full stop of "queen(1, 2)." are no empty squares.
    constexpr token scan_point(char first, kind gap) {
        const bool is_attached = (in.at++ == number_end_ || previous_ == kind::close) && gap == kind::none;
        const bool is_stop = (is_attached && in.peek() != '.') || (previous_ == kind::close && in.ends_line());
        return {is_stop && first == '.' ? kind::colon : kind::mark, first};
    }

    constexpr token scan_number() {
        const offset start = in.at;
        const int value = in.take_number();
        const char next = in.peek();
        if ((next == ',' && (previous_ != kind::colon || is_among(in.peek(3), ", \n"))) || next == '\n' ||
            next == ']' || next == ')' || next == '\0' || (next == ' ' && in.peek(1) < 'b'))
            return {kind::number, value};
        const offset end = exchange_for(in.at, start);
        const char before = in.peek(-1);
        if (take_fen(in, in.at)) return {kind::fen};
        if (is_among(next, "-/:,") && take_date(in, next)) return {kind::quantity};
        if (value == 0 && (next | 0x20) == 'q') marks_end_ = end;  // 00Q0
        if (start < marks_end_) return scan('0', kind::none);
        if (is_at_exponent(in.from(end)) || (before != '.' && in.from(end).has_form(".N"))) return take_decimal(in);
        in.at = end;
        if ((next | 0x20) == 'x' && is_digit(in.peek(1)) && in.take(next)) return {kind::size, value, in.take_number()};
        if (int last = 0; value <= 1 && before == '(' && in.take_form("..N,", &last) && last < most_text_symbols)
            return {kind::size, last - value + 1, last - value + 1};  // MiniZinc's array1d(1..8, [...])
        if (before != '.') number_end_ = end;
        return {kind::number, value};
    }

    constexpr token scan_letters() {
        const offset start = in.at;
        const bool is_in_bracket = in.peek(-1) == '(';
        const std::string_view letters = in.take_letters();
        cursor after = in;
        const int rank = in.peek() == '0' ? 0 : after.take_number();
        // Most names and marks are followed by a comma or another cell, and then nothing else need be tried.
        const char next = after.peek() == ' ' ? after.peek(1) : '\0';
        const bool is_in_list = after.peek() == ',' || next == '.' || (is_letter(next) && after.peek(2) > ' ');
        if (!is_in_list && take_fen(in, start)) return {kind::fen};
        if (int index = 0; !is_in_list && take_index(is_in_bracket, index)) return {kind::index, index};
        // b4d3 is two names, and array1d none.
        const bool ends_name =
            is_in_list || after.has_form("WN") || !(is_letter(after.peek()) || is_among(after.peek(), "(:_"));
        if (const int column = rank != 0 && ends_name ? column_of(letters) : -1; column >= 0) {
            in = after;
            return {kind::name, rank, column};
        }
        if (letters == "v" && previous_ == kind::newline && in.peek() == ' ' && is_among(in.peek(1), "-0123456789"))
            return {kind::space};  // a line of a SAT solver's model
        if (are_marks(letters) && in.peek() != '(' && !is_assigned_to()) {
            if (letters.size() == 1 && (letters[0] | 0x20) == 'q') in.skip_any_of("0");
            marks_end_ = exchange_for(in.at, start);
            return scan(letters[0], kind::none);
        }
        const auto is_in_word = [](char letter) { return is_letter(letter) || is_digit(letter); };
        while (is_in_word(in.peek()) || (is_among(in.peek(), "_.'") && is_in_word(in.peek(1)))) ++in.at;
        if (!in.take("-turn")) in.take("-magic");
        return scan_word(in.between(start, in.at));
    }

    constexpr token scan_word(std::string_view word) {
        if (int side = 0; is_one_of(word, "queens n_queens nqueens") && in.take_form("(N ,? W)", &side))
            return {kind::size, side, side};  // Prolog's queens(8, Qs)
        // What a program wraps round values: queen(, vec![, Point {, dtype=int32, (define-fun. Not "> solve(8)".
        const bool is_command = tokens_in_line_ <= 3 && in.has_form("(N).?;? $");
        if ((in.peek() == '(' && !is_letter(in.peek(1)) && !is_command) || (in.peek(1) == '[' && in.take('!')) ||
            (in.peek(1) == '{' && previous_ != kind::word && in.take(' ')) || (word == "define" && in.take("-fun")))
            return {kind::space};
        while (word == "dtype" && !in.ends_line() && in.peek() != ')') ++in.at;
        if (word == "dtype") return {kind::space};
        if (word == "and" && previous_ != kind::word) return {kind::link};
        if (const int truth = index_among(word, "true false null none nan na nil undefined"); truth >= 0)
            return {kind::mark, truth == 0 ? '1' : truth == 1 ? '0' : '.'};
        const int numeral =
            index_among(word, "four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen");
        const bool is_title = is_one_of(word, "queen") && in.peek() == ' ';
        if (is_title && is_one_of(in.from(in.at + 1).take_letters(), "problem puzzle")) word = "queens";
        return {.what = kind::word, .second = numeral < 0 ? 0 : numeral + 4, .key = keyword_for(word)};
    }

    // What follows the letters of "Q_3 =", "q[3] =", "x3 =", "Q_3 () Int" or "(q3 6)".
    constexpr bool take_index(bool is_in_bracket, int& index) {
        cursor after = in;
        if (!after.take_form(in.peek() == '[' ? "[N] " : "_?N ", &index)) return false;
        const bool is_index = (is_in_bracket && after.has_form("N)")) || after.take("() Int") ||
                              (after.peek() == '=' && after.peek(1) != '>');
        if (is_index) in = after;
        return is_index;
    }

    // Letters before = are a variable, and so are those before a colon unless they label a row of marks.
    constexpr bool is_assigned_to() const {
        cursor after = in;
        after.skip_any_of("\"' ");
        if (!after.take_form(": ")) return after.peek() == '=' && after.peek(1) != '>';
        return after.ends_line() || is_among(after.peek(), "0123456789[({");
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
        if (previous_ == kind::newline && in.peek() == ' ' && in.has_form(" N$")) return {kind::space};  // YAML
        if (!is_digit(in.peek()) || before == '-' || in.peek(1) == '-') return {kind::mark, '-'};
        token negative = take_decimal(in);
        negative.value = -negative.value;
        return negative;
    }

    // A comment has something other than cells before any further #, so a row that starts with a hole is a row.
    constexpr token scan_hash() {
        if (take_fen(in, in.at)) return {kind::fen};
        ++in.at;
        // A vector in Lisp, or the number of a board.
        if (in.peek() == '(' || (previous_ == kind::newline && is_digit(in.peek()) && in.peek(1) != '.'))
            return {kind::space};
        if (in.peek() != ' ' && (in.peek() < 'a' || in.peek() > 'z')) return {kind::mark, '#'};
        lexer ahead(in);
        while (!ahead.in.ends_line() && ahead.in.peek() != '#') ++ahead.in.at;
        ahead.in = in.within(in.at, ahead.in.at);
        for (token next = ahead.next(); next.what != kind::newline; next = ahead.next()) {
            const bool is_prose = next.what >= kind::name && next.what <= kind::quantity && next.what != kind::mark;
            const bool is_punctuation = next.what == kind::colon || next.what >= kind::open;
            if (is_prose || (is_punctuation && previous_ == kind::newline)) return {kind::comment};
        }
        return {in.rest().starts_with(" --") || in.has_form(" N x N $") ? kind::comment : kind::mark, '#'};
    }

    // What a LaTeX table has besides its cells, or an escape in a string.
    constexpr token scan_backslash() {
        const bool is_table_end = in.take("\\begin{") || in.take("\\end{");
        if (is_table_end) in.take_line();
        if (is_table_end || in.take("\\hline") || in.take("\\\\")) return {kind::space};
        const char32_t code = take_escape(in);
        return code == invalid_escape ? token{kind::mark, '\\'} : token_for(code);
    }

    kind previous_ = kind::newline;
    offset tokens_in_line_ = 0;
    offset marks_end_ = 0;    // up to here, each letter or digit is a mark
    offset number_end_ = -1;  // of the last number that a point may follow
};

}  // namespace constboard::detail::parsing
