// CSV: its records, and the boards in those that stand under a header.
#pragma once

#include "json.hpp"

namespace constboard::detail::parsing {

// One record, as RFC 4180 has it, but with any delimiter and with spaces allowed round a field.
struct csv_record {
    constexpr explicit csv_record(cursor line, char known = '\0', int most_fields = most_text_symbols)
        : in(line), delimiter(known) {
        for (bool is_quoted = false; delimiter == '\0'; ++line.at) {
            is_quoted = is_quoted != (line.peek() == '"');
            if (!is_quoted && is_among(line.peek(), ",;\t|")) delimiter = line.peek();
            if (line.ends_line() || line.at > in.at + 1024) delimiter = ' ';
        }
        do take_field();
        while (!error && fields.count < most_fields && in.take(delimiter));
    }

    constexpr void take_field() {
        in.skip_any_of(" ");
        const offset start = in.at;
        const bool is_quoted = in.take('"');
        while (is_quoted && in.at < in.end && (in.peek() != '"' || in.peek(1) == '"'))
            in.at += in.peek() == '"' ? 2 : 1;
        while (!is_quoted && !in.ends_line() && in.peek() != delimiter) ++in.at;
        cursor field = in.within(start + (is_quoted ? 1 : 0), in.at);
        while (field.rest().ends_with(' ')) --field.end;
        fields.push_back(field);
        is_blank = is_blank && field.at == field.end;
        const bool is_closed = !is_quoted || in.take('"');
        if (delimiter != ' ') in.skip_any_of(" ");
        if (!is_closed || (!in.ends_line() && in.peek() != delimiter)) error = {misplaced_quote, start};
    }

    cursor in;  // after the record
    char delimiter;
    sequence<cursor> fields;
    parse_error error;
    bool is_blank = true;
};

// A table whose header names a row and a column, or a square, or q1, q2, q3 and on, or a column of whole boards.
class csv_table {
public:
    constexpr csv_table() = default;

    constexpr explicit csv_table(cursor line) {
        if (is_digit(line.peek()) || is_among(line.peek(), ".[({")) return;
        csv_record header(line, '\0', widest);
        const int numbered = read_names(header.fields);
        if (numbered < 0) return;
        delimiter_ = header.delimiter;
        // Words that spaces part are more often a sentence.
        const bool is_sentence = delimiter_ == ' ' && has(keyword::none) && (!has(keyword::row) || width_ > 3);
        if (header.error || !header.in.ends_line() || is_sentence) return;
        header.in.skip_any_of("\r\n");
        const bool fits = present_ > 1 && csv_record(header.in, delimiter_, widest).fields.count == width_;
        header.in.skip_any_of("\"' ");
        has_cells_ = (has(keyword::row) && has(keyword::col)) || (width_ > 1 && has(keyword::filler)) ||
                     (numbered > 3 && is_digit(header.in.peek()));
        is_known =
            delimiter_ == ' ' ? has_cells_ && fits : has_cells_ || (fits && has(keyword::solution) && named_ > 1);
    }

    // Returns false, with nothing read, at a line that is no record: a comment, another header, or a sentence.
    constexpr bool read_record(cursor& line, auto& out, claims& stated) {
        const kind first = lexer(line).next().what;
        const csv_record record(line, delimiter_);
        const int count = record.fields.count;
        const bool is_prose = first >= kind::word && first <= kind::quantity && (count == 1 || delimiter_ == ' ');
        if (first == kind::comment || first == kind::newline || is_prose || csv_table(line).is_known) return false;
        claims own;
        out.error = record.error;
        // Only a column that is skipped may be left off, and only empty fields may be added.
        for (int k = 0; k < greater(count, width_) && !record.is_blank && !out.error; ++k) {
            if (k >= count ? keys_[k] != keyword::none : k >= width_ && !record.fields.items[k].rest().empty())
                out.error = {fields_differ, line.at, count, width_};
            if (k < lesser(count, width_)) read_field(keys_[k], record.fields.items[k], out, own);
        }
        stated.add(own);
        line.at = record.in.at;
        return true;
    }

    bool is_known = false;

private:
    static constexpr int widest = 64;

    constexpr bool has(keyword key) const { return has_bit(present_, static_cast<int>(key)); }

    // Returns how many columns are numbered as q1, q2 and on, or -1 if a name is a number.
    constexpr int read_names(const sequence<cursor>& fields) {
        int numbered = 0;
        std::string_view last_name;
        for (cursor field : fields) {
            if (field.take('\'') && field.rest().ends_with('\'')) --field.end;
            const std::string_view whole = field.rest();
            const std::string_view name = field.take_letters();
            field.take('_');
            const bool has_number = is_digit(field.peek());
            if (has_number && name.empty()) return -1;
            // Under a1, a2, a3 there would be nothing to tell a header from a wrong board.
            const bool is_numbered =
                has_number && field.take_number() - numbered <= 1 && (numbered == 0 || name == last_name);
            numbered += is_numbered && (name.size() > 1 || column_named(name) > 'h' - 'a') ? 1 : 0;
            named_ += name.empty() && width_ != 0 ? 0 : 1;
            last_name = name;
            if (!name.empty()) keys_[width_] = is_numbered ? keyword::by : has_number ? keyword::none : key_for(whole);
            present_ |= bit(static_cast<int>(keys_[width_++]));
        }
        return numbered;
    }

    // `filler` stands for a square, `solution` for a board or its number, and `by` for one of a board's columns.
    static constexpr keyword key_for(std::string_view name) {
        if (is_one_of(name, "square position")) return keyword::filler;
        if (is_one_of(name, "solution answer board tour path columns placement fen")) return keyword::solution;
        const keyword key = keyword_for(name);
        return key > keyword::filler || (key <= keyword::rules && key != keyword::from) ? key : keyword::none;
    }

    constexpr void read_field(keyword key, cursor field, auto& out, claims& own) {
        if (key == keyword::solution && has_cells_) {
            const int number = lexer(field).next().value;
            if (exchange_for(solution_, number) != number) out.divide(divider::bracket);
        } else if (key == keyword::by || key >= keyword::filler) {
            if (field.at == field.end) out.fail(cell_not_understood, field.at);
            add_cells(field, false, out, key > keyword::filler ? key : keyword::none);
        } else if (key == keyword::solution || (key == keyword::queens && could_be_board(field, false))) {
            out.end_row_with(divider::caption);
            if (!could_be_board(field, true)) return out.add_missing_board(field.at);
            add_cells(field, false, out);
        } else if (key != keyword::none && field.at != field.end) {
            add_statement(key, field, own, out.error);
        }
    }

    keyword keys_[widest]{};
    mask present_ = 0;  // a bit for each of those
    int width_ = 0;
    int named_ = 0;  // with the nameless first column of an index
    char delimiter_ = ' ';
    bool has_cells_ = false;  // a record is a square or a list, and not a board in one field
    int solution_ = 0;        // the number of the last record's board
};

}  // namespace constboard::detail::parsing
