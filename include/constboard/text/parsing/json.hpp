// A pull parser for JSON, exactly as RFC 8259 has it. It knows nothing of boards, and keeps no text.
#pragma once

#include "error.hpp"

namespace constboard::detail::parsing {

enum class json_event : std::uint8_t { begin_array, end_array, begin_object, end_object, key, string, scalar, error };

// The text of a scalar, or of a string or a key without its quotes, lies between `from` and `to`.
struct json_item {
    json_event event;
    offset from;
    offset to = 0;
    int number = -1;  // a scalar's value, if it is only digits
};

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

}  // namespace constboard::detail::parsing
