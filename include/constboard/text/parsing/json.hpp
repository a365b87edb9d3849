// JSON, and the boards in its objects. As in CSV, every value has a name, which says whether it is a board, a statement
// or neither, and what a record states holds for all of that record, wherever it stands.
#pragma once

#include "captions.hpp"
#include "rows.hpp"

namespace constboard::detail::parsing {

enum class json_event : std::uint8_t { begin_array, end_array, begin_object, end_object, key, string, scalar, error };

// The text of a scalar, or of a string or a key without its quotes, lies between `from` and `to`.
struct json_item {
    json_event event;
    offset from;
    offset to = 0;
    int number = -1;  // a scalar's value, if it is only digits
};

// A pull parser, exactly as RFC 8259 has it. It knows nothing of boards, and keeps no text.
class json_parser {
public:
    // Inside how many arrays and objects the next item is. A value is complete when this is 0 again.
    constexpr int depth() const { return depth_; }
    constexpr bool is_in_object() const { return has_bit(objects_, 0); }
    constexpr const char* fault() const { return depth_ == deepest_nesting ? nested_too_deeply : invalid_json; }

    constexpr json_item next(cursor& in) {
        in.skip_white_space();
        const offset start = in.at;
        const bool in_object = is_in_object();
        if (depth_ != 0 && state_ != state::after_key && in.take(in_object ? '}' : ']')) {
            --depth_;
            objects_ >>= 1;
            state_ = state::after_value;
            return {in_object ? json_event::end_object : json_event::end_array, start};
        }
        if (depth_ != 0 && state_ != state::opened && !in.take(state_ == state::after_key ? ':' : ','))
            return {json_event::error, start};
        in.take(' ');  // the usual case, which is then quick
        in.skip_white_space();
        const bool is_key = in_object && state_ != state::after_key;
        state_ = is_key ? state::after_key : state::after_value;
        if (in.take('"')) return take_string(in, is_key ? json_event::key : json_event::string);
        const offset from = in.at;
        if (is_key) return {json_event::error, from};
        if (const int number = in.take('0') ? 0 : in.take_number();
            in.at != from && (in.peek() == ',' || in.peek() == ']'))
            return {json_event::scalar, from, in.at, number};
        in.at = from;
        if (depth_ < deepest_nesting && (in.take('[') || in.take('{'))) {
            ++depth_;
            objects_ = objects_ << 1 | mask{in.peek(-1) == '{'};
            state_ = state::opened;
            return {is_in_object() ? json_event::begin_object : json_event::begin_array, from};
        }
        const bool is_read = in.peek() > '9' ? in.take("true") || in.take("false") || in.take("null") : take_number(in);
        return {is_read ? json_event::scalar : json_event::error, from, in.at};
    }

private:
    enum class state : std::uint8_t { opened, after_key, after_value };

    static constexpr bool take_number(cursor& in) {
        in.take('-');
        if (!in.take('0') && !in.take_digits()) return false;
        if (in.take('.') && !in.take_digits()) return false;
        if (!in.take('e') && !in.take('E')) return true;
        if (!in.take('+')) in.take('-');
        return in.take_digits();
    }

    static constexpr json_item take_string(cursor& in, json_event event) {
        const offset start = in.at;
        for (offset at = start; !in.take('"'); at = in.at) {
            const bool is_escape = in.peek() == '\\';
            if (is_escape ? take_escape(in) == invalid_escape : static_cast<unsigned char>(in.peek()) < ' ')
                return {json_event::error, at};
            if (!is_escape) ++in.at;
        }
        return {event, start, in.at - 1};
    }

    mask objects_ = 0;  // a bit for each level, the innermost lowest
    int depth_ = 0;
    state state_ = state::opened;
};

// An object, or a list of them. Other lists need not be JSON.
constexpr bool opens_json(cursor in) {
    return in.skip_any_of("[ \t\r\n") && in.take('{') && in.skip_white_space() && in.peek() == '"';
}

// A string or a key that the parser has passed, without its escapes.
constexpr std::string_view unescaped(cursor in, owned_text& storage) {
    if (in.rest().find('\\') == std::string_view::npos) return in.rest();
    while (in.at < in.end) write_utf8(storage, in.peek() == '\\' ? take_escape(in) : in.take_character());
    return storage;
}

// The value at the cursor, found by its quotes and brackets alone. Whether it is JSON is for the parser to say.
constexpr cursor take_json_value(cursor& in) {
    const char* const first = in.window + (in.at - in.begin);
    const char* const last = in.window + (in.end - in.begin);
    const char* at = first;
    offset depth = 0;
    do {
        // Looking ahead must cost the compiler little, so this loop calls nothing.
        while (at != last && (*at < '[' ? *at != '"' && (depth != 0 || (*at != ',' && *at > ' '))
                                        : (*at | 0x20) != '{' && (*at | 0x20) != '}'))
            ++at;
        if (at == last || (depth == 0 && (at != first || !is_among(*at, "\"[{")))) break;
        const char met = *at++;
        while (met == '"' && at != last && *at != '"') at += *at == '\\' && at + 1 != last ? 2 : 1;
        if (met == '"' && at != last) ++at;
        if (met != '"') depth += (met | 0x20) == '{' ? 1 : -1;
    } while (depth != 0);
    in.at += at - first;
    return in.within(in.at - (at - first), in.at);
}

// Whether the next item is an object that goes on past the window.
constexpr bool is_object_cut_short(cursor in) {
    return in.skip_any_of(",: \t\r\n") && in.peek() == '{' && take_json_value(in).end == in.end;
}

// Gives `visit(name, value)` each member of an object, or each item of an array with no name.
constexpr void for_each_member(cursor in, auto visit) {
    for (++in.at; in.skip_any_of(", \t\r\n");) {
        const cursor first = take_json_value(in);
        if (first.at == first.end) return;
        const bool is_named = in.skip_white_space() && first.end - first.at > 1 && in.take(':');
        owned_text storage;
        visit(unescaped(in.within(first.at + 1, is_named ? first.end - 1 : first.at + 1), storage),
              is_named && in.skip_white_space() ? take_json_value(in) : first);
    }
}

// Whether the text is one value.
constexpr parse_error check_json(cursor in) {
    json_parser parser;
    do {
        if (const auto item = parser.next(in); item.event == json_event::error) return {parser.fault(), item.from};
    } while (parser.depth() != 0);
    return {in.skip_white_space() ? invalid_json : no_error, in.at};
}

// Adds what a value states to what its record does. Under any other name, only a string such as "closed" states.
constexpr void add_statement(keyword key, cursor value, claims& stated, parse_error& error) {
    const bool is_number = key == keyword::size ||
                           (key != keyword::none && key < keyword::vertices && is_among(value.peek(), "-0123456789"));
    const bool is_sure = is_number || is_rule(key);
    if (!is_sure && (value.peek() != '"' || value.end - value.at > 40)) return;
    const claim_finder finder = claims_in(value, is_sure || key < keyword::vertices ? key : keyword::none);
    claims found = finder.found();
    const bool is_side = key != keyword::none && key < keyword::from && value.end - value.at < 6;  // "8", not "2413"
    if (!is_sure && (!finder.is_all_understood() || (found.mentioned == 0 && !is_side))) return;
    if (is_number && value.peek() == '[')
        for_each_member(value, [&](auto, cursor side) { found.sides.col = side.take_number(); });
    if (finder.error() || !finder.is_all_understood() || (is_number && found == claims{} && value.rest() != "null"))
        error = {rule_not_understood, value.at};
    for (const auto side : {&square::row, &square::col}) {
        if (lesser(stated.sides.*side, found.sides.*side) >= 0 && stated.sides.*side != found.sides.*side)
            error = {not_the_stated_size, value.at, stated.sides.*side, found.sides.*side};
    }
    stated.add(found);
}

// What an object's members state, and those of objects in it that have no board, such as "settings".
constexpr claims statements_of(cursor object, parse_error& error, int levels = 2, claims stated = {}) {
    for_each_member(object, [&](std::string_view name, cursor value) {
        const keyword key = keyword_for(name);
        if (value.peek() != '{' || key == keyword::rules) return add_statement(key, value, stated, error);
        bool is_apart = levels == 0;
        for_each_member(value, [&](std::string_view inner, cursor member) {
            is_apart |= is_among(member.peek(), "[\"") && (names_a_board(inner) || could_be_board(member, false));
        });
        if (!is_apart) stated = statements_of(value, error, levels - 1, stated);
    });
    return stated;
}

// Offers `takes(name, value)` a value of JSON that has been checked, and then what is in it, unless it is taken.
constexpr void search_json(std::string_view name, cursor value, claims& stated, parse_error& error, auto takes) {
    if (!value.skip_white_space() || error || takes(name, value) || !is_among(value.peek(), "[{")) return;
    if (value.peek() == '{') stated = statements_of(value, error, 0, stated);
    for_each_member(value, [&](std::string_view key, cursor inner) { search_json(key, inner, stated, error, takes); });
}

// The cells of one value, which may be a string that holds a row or a whole board.
constexpr void add_cells(cursor value, bool is_string, auto& out, keyword key = keyword::none) {
    if (is_string) out.add({.what = kind::quote, .at = value.at});
    for (lexer words(value); words.in.at < value.end;) {
        token next = words.next();
        if (next.what <= kind::fen) next.key = key;
        if (next.length != 0) out.add(next);
    }
    if (is_string) out.add({.what = kind::quote, .at = value.at});
}

// Finds the boards in a JSON value, at any depth, an item at a time. An object must lie wholly in the window.
template <std::int64_t Capacity>
class json_boards {
public:
    constexpr bool is_open() const { return parser_.depth() != 0; }

    constexpr void step(cursor& in, auto& out, claims& stated) {
        const bool is_inner = is_open();
        const bool is_member = parser_.is_in_object();
        const bool is_in_board = !is_inner || has_bit(boards_, 0);
        const auto [event, from, to, number] = parser_.next(in);
        const bool is_string = event == json_event::string;
        if (event == json_event::end_object || event == json_event::end_array) boards_ >>= 1;
        switch (event) {
            case json_event::error: out.error = {parser_.fault(), from}; break;
            case json_event::key: read_key(in.within(from, to), in); break;
            case json_event::begin_object:
                boards_ = boards_ << 1 | mask{is_inner && is_in_board && !is_member};
                outer_.push_back(stated);
                stated.add(statements_of(in.from(from), out.error));
                break;
            case json_event::end_object:
                out.end_row(true);
                stated = outer_.items[--outer_.count];
                break;
            case json_event::begin_array:
                boards_ = boards_ << 1 | mask{is_member ? begins_board(in.from(from), out) : is_in_board};
                if (has_bit(boards_, 0)) out.add({.what = kind::open, .value = '[', .at = from});
                break;
            case json_event::end_array:
                if (is_in_board) out.add({kind::close, '['});
                if (is_in_board && parser_.is_in_object()) out.end_row();
                break;
            default:
                if (is_member) return read_member(in.within(from, to), is_string, is_in_board, out);
                if (!is_in_board) return;
                // Most values are plain numbers, which need no lexer.
                if (number >= 0)
                    out.add({.what = kind::number, .value = number, .length = saturated(to - from), .at = from});
                else
                    add_cells(in.within(from, to), is_string, out);
                if (in.peek() != ']') out.add({kind::comma});
        }
    }

private:
    constexpr void read_key(cursor text, cursor value) {
        owned_text storage;
        const std::string_view name = unescaped(text, storage);
        key_ = keyword_for(name);
        index_ = is_digit(text.peek()) ? cursor_on(name).take_number() : -1;
        is_named_ = value.skip_any_of(": \t\r\n") && is_among(value.peek(), "[\"") && names_a_board(name);
        shape_ = shape_with(static_cast<std::uint32_t>(parser_.depth()), name);
    }

    constexpr bool begins_board(cursor value, auto& out) {
        if (key_ == keyword::size || is_rule(key_)) return false;
        const bool is_list = value.peek() == '[';
        const bool is_board = (is_list && is_named_) || could_be_board(value, is_named_);
        if (!is_board && !places_.needs_board(shape_, value.at)) return false;
        out.add_missing_board(places_.add_board(shape_));
        if (!is_board && !is_list) out.add_missing_board(value.at);
        out.end_row_with(divider::caption);
        return is_board || is_list;
    }

    // A member that is no array or object: a coordinate, a statement, a board in a string, or nothing of ours.
    constexpr void read_member(cursor text, bool is_string, bool is_entry, auto& out) {
        const token first = lexer(text).next();
        const bool is_whole = first.at + first.length == text.end;
        const bool is_index = index_ >= 0 && is_whole && first.what == kind::number;
        if (is_index) out.add({.what = kind::index, .value = index_, .gap = kind::comma, .at = text.at});
        if (is_index || (is_entry && key_ > keyword::filler && first.what != kind::name)) {
            add_cells(text, false, out, key_);
            if (is_index) out.end_row(true);
            return;
        }
        if (is_named_ && is_whole && first.what == kind::name) return add_cells(text, false, out);
        const bool is_side = key_ != keyword::none && key_ < keyword::from && is_digit(text.peek()) && first.length < 4;
        if (is_string ? is_side && is_whole : key_ != keyword::none) return;
        if (!begins_board(is_string ? text : text.within(text.at, text.at), out)) return;
        add_cells(text, true, out);
        out.end_row();
    }

    json_parser parser_;
    mask boards_ = 0;  // a bit for each level, the innermost lowest: whether it is part of a board
    sequence<claims, extent_from(Capacity, deepest_nesting)> outer_;  // what held before each open object
    board_places places_;
    // Of the last key.
    keyword key_ = keyword::none;
    std::uint32_t shape_ = 0;
    int index_ = -1;
    bool is_named_ = false;
};

}  // namespace constboard::detail::parsing
