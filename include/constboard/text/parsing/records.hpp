// Boards in JSON and in CSV. There every value has a name, which says whether it is a board, a statement or neither,
// and what a record states holds for all of that record, wherever it stands.
#pragma once

#include "captions.hpp"
#include "json.hpp"
#include "rows.hpp"

namespace constboard::detail::parsing {

constexpr bool names_a_board(std::string_view name) {
    for (cursor words = cursor_on(name); words.at < words.end; ++words.at) {
        if (is_one_of(words.take_letters(),
                      "columns cols queens square squares placement solution solutions answer tour tours path moves "
                      "board boards grid fen"))
            return true;
    }
    return false;
}

// Judges by the first tokens of a value.
constexpr bool could_be_board(cursor value, bool is_named) {
    run_length run;
    lexer ahead(value);
    for (int left = 64; left > 0 && !run.could_be_board() && ahead.in.at < value.end; --left) {
        const token next = ahead.next();
        if (next.what >= kind::word && next.what <= kind::comment && next.key < keyword::filler) return false;
        run.count(next);
        if (next.what == kind::close && run.depth == 0) break;
    }
    return run.could_be_board() || (is_named && run.numbers + run.squares + run.marks != 0);
}

// Adds what a value states to what its record does, and returns whether it is a statement. Under any other name, only
// a string such as "closed" is.
constexpr bool add_statement(keyword key, cursor value, claims& stated, parse_error& error) {
    const bool is_rule = key >= keyword::closed && key <= keyword::rules;
    const bool is_number = key == keyword::size ||
                           (key != keyword::none && key < keyword::vertices && is_among(value.peek(), "-0123456789"));
    if (!is_rule && !is_number && (value.peek() != '"' || value.end - value.at > 40)) return false;
    const claim_finder finder = claims_in(value, is_rule || key < keyword::vertices ? key : keyword::none);
    claims found = finder.found();
    const bool has_side = key != keyword::none && key < keyword::from && found != claims{} &&
                          value.end - value.at < 6;  // as "8", not "2413"
    if (!is_rule && !is_number && (!finder.is_all_understood() || (found.mentioned == 0 && !has_side))) return false;
    if (is_number && value.peek() == '[')
        for_each_member(value, [&](auto, cursor side) { found.cols = side.take_number(); });
    if (finder.error() || !finder.is_all_understood() || (is_number && found == claims{} && value.rest() != "null"))
        error = {rule_not_understood, value.at};
    if (stated.rows >= 0 && found.rows >= 0 && stated.rows != found.rows)
        error = {not_the_stated_size, value.at, stated.rows, found.rows};
    if (stated.cols >= 0 && found.cols >= 0 && stated.cols != found.cols)
        error = {not_the_stated_size, value.at, stated.cols, found.cols};
    stated.add(found);
    return true;
}

// Adds what an object's members state, and those of objects in it that have no board, such as "settings".
constexpr void add_statements(cursor object, claims& stated, parse_error& error, int levels = 2) {
    for_each_member(object, [&](std::string_view name, cursor value) {
        const keyword key = keyword_for(name);
        if (value.peek() != '{' || key == keyword::rules) return void(add_statement(key, value, stated, error));
        bool is_apart = levels == 0;
        for_each_member(value, [&](std::string_view inner, cursor member) {
            is_apart =
                is_apart || (is_among(member.peek(), "[\"") && (names_a_board(inner) || could_be_board(member, false)));
        });
        if (!is_apart) add_statements(value, stated, error, levels - 1);
    });
}

// The cells of one value, which may be a string that holds a row or a whole board.
constexpr void add_cells(cursor value, bool is_string, auto& out, keyword key = keyword::none) {
    const token quote{kind::quote, 0, 0, kind::none, keyword::none, 0, value.at};
    if (is_string) out.add(quote);
    // Most values are plain numbers, which need no lexer.
    cursor digits = value;
    const int number = digits.take_number();
    const bool is_plain = digits.at == value.end && value.at != value.end;
    if (is_plain)
        out.add({kind::number, number, 0, kind::comma, key, static_cast<int>(value.end - value.at), value.at});
    if (is_plain && !is_string) return;
    for (lexer in(is_plain ? digits : value); in.in.at < value.end;) {
        token next = in.next();
        if (next.what <= kind::fen) next.key = key;
        if (next.length != 0) out.add(next);
    }
    if (is_string) out.add(quote);
}

// Finds the boards in a JSON value, at any depth, an item at a time.
template <std::int64_t Capacity>
class json_boards {
public:
    constexpr bool is_open() const { return parser_.depth() != 0; }

    // Returns false, with nothing read, at an object that goes on past a window that is not the last.
    constexpr bool step(cursor& in, bool has_more, auto& out, claims& stated) {
        const json_parser before = parser_;
        const offset start = in.at;
        const int depth = before.depth();
        const bool is_member = before.is_in_object();
        const bool is_in_board = depth == 0 || has_bit(boards_, depth - 1);
        const auto [event, from, to] = parser_.next(in);
        switch (event) {
            case json_event::error: out.error = parser_.error_at(from); break;
            case json_event::key: read_key(in.within(from, to)); break;
            case json_event::begin_object: {
                const cursor object = in.within(from, in.end);
                if (cursor rest = object; has_more && take_json_value(rest).end == in.end)
                    return parser_ = before, in.at = start, false;
                set_level(depth, is_in_board && !is_member && depth != 0);
                claims own;
                add_statements(object, own, out.error);
                outer_.push_back(stated);
                stated.add(own);
                break;
            }
            case json_event::end_object:
                out.end_row(true);
                stated = outer_.items[--outer_.count];
                break;
            case json_event::begin_array:
                set_level(depth, is_member ? begins_board(in.within(from, in.end), out) : is_in_board);
                if (has_bit(boards_, depth)) out.add({kind::open, '[', 0, kind::none, keyword::none, 1, from});
                break;
            case json_event::end_array:
                if (is_in_board) out.add({kind::close, '[', 0, kind::none, keyword::none, 0, -1});
                if (is_in_board && parser_.is_in_object()) out.end_row();
                break;
            default:
                if (is_member) {
                    read_member(in, from, to, event == json_event::string, is_in_board, out);
                } else if (is_in_board) {
                    add_cells(in.within(from, to), event == json_event::string, out);
                    out.add({kind::comma});
                }
        }
        return true;
    }

private:
    constexpr void set_level(int depth, bool is_board) {
        boards_ = is_board ? boards_ | bit(depth) : boards_ & ~bit(depth);
    }

    constexpr void read_key(cursor text) {
        owned_text storage;
        const std::string_view name = unescaped(text, storage);
        key_ = keyword_for(name);
        index_ = is_digit(text.peek()) ? cursor_on(name).take_number() : -1;
        is_named_ = names_a_board(name);
        shape_ = shape_with(static_cast<std::uint32_t>(parser_.depth()), name);
    }

    constexpr bool begins_board(cursor value, auto& out) {
        if (key_ == keyword::size || (key_ >= keyword::closed && key_ <= keyword::rules)) return false;
        const bool is_list = value.peek() == '[';
        const bool is_board = (is_list && is_named_) || could_be_board(value, is_named_);
        if (!is_board && !places_.needs_board(shape_, value.at)) return false;
        out.add_missing_board(places_.add_board(shape_));
        if (!is_board && !is_list) out.add_missing_board(value.at);
        out.end_row();
        out.divide(divider::caption);
        return is_board || is_list;
    }

    // A member that is no array or object: a coordinate, a statement, a board in a string, or nothing of ours.
    constexpr void read_member(const cursor& in, offset from, offset to, bool is_string, bool is_entry, auto& out) {
        const cursor text = in.within(from, to);
        const token first = lexer(text).next();
        const bool is_whole = first.at + first.length == to;
        const bool is_index = index_ >= 0 && is_whole && first.what == kind::number;
        claims known;  // since the object began
        parse_error clash;
        if (is_index) out.add({kind::index, index_, 0, kind::comma, keyword::none, 0, from});
        if (is_index || (is_entry && key_ > keyword::filler && first.what != kind::name)) {
            add_cells(text, false, out, key_);
            if (is_index) out.end_row(true);
        } else if (is_named_ && is_whole && first.what == kind::name) {
            add_cells(text, false, out);
        } else if ((is_string || key_ == keyword::none) &&
                   !add_statement(key_, is_string ? in.within(from - 1, to + 1) : text, known, clash) &&
                   begins_board(is_string ? text : in.within(from, from), out)) {
            add_cells(text, true, out);
            out.end_row();
        }
    }

    json_parser parser_;
    mask boards_ = 0;  // a bit for each level: whether it is part of a board
    sequence<claims, extent_from(Capacity, deepest_nesting)> outer_;  // what held before each open object
    board_places places_;
    // Of the last key.
    keyword key_ = keyword::none;
    std::uint32_t shape_ = 0;
    int index_ = -1;
    bool is_named_ = false;
};

// One record of CSV, as RFC 4180 has it, but with any delimiter and with spaces allowed round a field.
struct csv_record {
    constexpr explicit csv_record(cursor line, char known, int most_fields) : in(line), delimiter(known) {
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
        const bool is_closed = !is_quoted || in.take('"');
        if (delimiter != ' ') in.skip_any_of(" ");
        if (!is_closed || (!in.ends_line() && in.peek() != delimiter)) error = {misplaced_quote, start};
    }

    cursor in;  // after the record
    char delimiter;
    sequence<cursor> fields;
    parse_error error;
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
        const csv_record record(line, delimiter_, most_text_symbols);
        const int count = record.fields.count;
        const bool is_prose = first >= kind::word && first <= kind::quantity && (count == 1 || delimiter_ == ' ');
        if (first == kind::comment || first == kind::newline || is_prose || csv_table(line).is_known) return false;
        cursor rest = line.within(line.at, record.in.at);
        const bool is_blank = rest.skip_any_of(",;\t|\" ") && rest.at == rest.end;
        claims own;
        out.error = record.error;
        // Only a column that is skipped may be left off, and only empty fields may be added.
        for (int k = 0; k < greater(count, width_) && !is_blank && !out.error; ++k) {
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
            if (std::exchange(solution_, number) != number) out.divide(divider::bracket);
        } else if (key == keyword::by || key >= keyword::filler) {
            if (field.at == field.end) out.fail(cell_not_understood, field.at);
            add_cells(field, false, out, key > keyword::filler ? key : keyword::none);
        } else if (key == keyword::solution || (key == keyword::queens && could_be_board(field, false))) {
            out.end_row();
            out.divide(divider::caption);
            could_be_board(field, true) ? add_cells(field, false, out) : out.add_missing_board(field.at);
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
