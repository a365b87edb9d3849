// Characters, and a place among them. Text is UTF-8; a byte that is not is taken as Latin-1, so nothing is undecodable.
#pragma once

#include "../../support/strings.hpp"

namespace constboard::detail::parsing {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }

constexpr bool is_among(char c, const char* set) {
    while (*set != '\0' && *set != c) ++set;
    return *set != '\0';
}

constexpr void write_utf8(owned_text& out, char32_t code) {
    const int trailing = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    const char32_t lead = trailing == 0 ? 0 : 0xff80U >> trailing;
    out.append(static_cast<char>(lead | (code >> (6 * trailing))));
    for (int k = trailing - 1; k >= 0; --k) out.append(static_cast<char>(0x80U | ((code >> (6 * k)) & 0x3fU)));
}

constexpr char32_t from_surrogates(char32_t high, char32_t low) {
    return 0x10000 + ((high & 0x3ffU) << 10) + (low & 0x3ffU);
}

// The bytes themselves, unless a byte-order mark says UTF-16, as PowerShell and Excel write it.
constexpr std::string_view as_utf8(std::string_view bytes, owned_text& storage) {
    if (!bytes.starts_with("\xff\xfe") && !bytes.starts_with("\xfe\xff")) return bytes;
    const std::size_t high = bytes[0] == '\xff' ? 1 : 0;
    const auto unit = [&](std::size_t at) {
        return char32_t{static_cast<unsigned char>(bytes[at + high])} << 8 |
               static_cast<unsigned char>(bytes[at + 1 - high]);
    };
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const bool is_pair = unit(at) >> 10 == 0x36 && at + 3 < bytes.size() && unit(at + 2) >> 10 == 0x37;
        write_utf8(storage, is_pair ? from_surrogates(unit(at), unit(at + 2)) : unit(at));
        if (is_pair) at += 2;
    }
    if (bytes.size() % 2 != 0) write_utf8(storage, 0xfffd);
    return storage;
}

using offset = std::int64_t;  // in bytes, from the start of the whole text

// Only a window of the text need be in memory. Looking outside it gives '\0', so no caller checks bounds.
struct cursor {
    const char* window = nullptr;  // holds the bytes from `begin` to `end`
    offset begin = 0;
    offset end = 0;
    offset at = begin;  // nvcc cannot evaluate this default, so a cursor that the compiler uses states it

    constexpr char peek(offset ahead = 0) const {
        return at + ahead >= begin && at + ahead < end ? window[at + ahead - begin] : '\0';
    }

    constexpr std::string_view between(offset first, offset to) const {
        return {window + (first - begin), static_cast<std::size_t>(to - first)};
    }
    constexpr std::string_view rest() const { return between(at, end); }
    constexpr cursor within(offset first, offset to) const { return {window + (first - begin), first, to, first}; }
    constexpr cursor from(offset place) const { return {window, begin, end, place}; }
    constexpr bool ends_line() const { return at == end || peek() == '\n' || peek() == '\r'; }

    constexpr bool take(char expected) {
        if (at == end || window[at - begin] != expected) return false;
        ++at;
        return true;
    }

    constexpr bool take(std::string_view expected) {
        const bool is_there = peek() == expected[0] && rest().starts_with(expected);
        if (is_there) at += static_cast<offset>(expected.size());
        return is_there;
    }

    // Returns whether anything is left after them.
    constexpr bool skip_any_of(const char* set) {
        while (at < end && is_among(window[at - begin], set)) ++at;
        return at < end;
    }

    constexpr bool skip_white_space() { return at < end && (window[at - begin] > ' ' || skip_any_of(" \t\r\n")); }

    constexpr char32_t take_character() {
        const char32_t lead = static_cast<unsigned char>(window[at++ - begin]);
        if (lead < 0xc2 || lead >= 0xf5) return lead;
        const int trailing = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
        char32_t code = lead & (0x3fU >> trailing);
        for (int k = 0; k < trailing; ++k) {
            if ((peek(k) & 0xc0) != 0x80) return lead;
            code = code << 6 | static_cast<char32_t>(peek(k) & 0x3f);
        }
        if (code < (trailing == 1 ? 0x80 : trailing == 2 ? 0x800 : 0x10000) || code > 0x10ffff) return lead;
        at += trailing;
        return code;
    }

    // Up to its end, which is left.
    constexpr cursor take_line() {
        const offset first = at;
        while (!ends_line()) ++at;
        return within(first, at);
    }

    constexpr std::string_view take_letters() {
        const offset first = at;
        while (at < end && is_letter(window[at - begin])) ++at;
        return between(first, at);
    }

    constexpr bool take_digits() { return is_digit(peek()) && take_number() >= 0; }

    // A number too large for an int stays too large.
    constexpr int take_number() {
        int value = 0;
        for (; at < end && window[at - begin] >= '0' && window[at - begin] <= '9'; ++at)
            value = value >= INT_MAX / 10 ? INT_MAX : value * 10 + (window[at - begin] - '0');
        return value;
    }

    // Takes text of a form, such as "(N, W)", or else nothing. N is a number, W letters, a space any spaces, and $ the
    // line's end. What stands before a ? may be missing.
    constexpr bool take_form(const char* form, int* number = nullptr) {
        cursor in = *this;
        for (int last = 0; *form != '\0'; ++form) {
            const offset before = in.at;
            switch (*form) {
                case 'N': last = in.take_number(); break;
                case 'W': in.take_letters(); break;
                case ' ': in.skip_any_of(" "); continue;
                case '$': break;
                default: in.take(*form);
            }
            if (form[1] != '?' && (*form == '$' ? !in.ends_line() : in.at == before)) return false;
            if (*form == 'N' && number != nullptr) *number = last;
            if (form[1] == '?') ++form;
        }
        at = in.at;
        return true;
    }

    constexpr bool has_form(const char* form) const { return cursor(*this).take_form(form); }
};

constexpr cursor cursor_on(std::string_view text) {
    return {text.data(), 0, static_cast<offset>(text.size()), text.starts_with("\xef\xbb\xbf") ? 3 : 0};
}

// Which of some lower-case words, parted by spaces, a word is in either case. -1 if none.
constexpr int index_among(std::string_view word, const char* choices) {
    const char* letters = word.data();
    const std::size_t length = word.size();
    for (int index = 0; *choices != '\0'; ++index) {
        std::size_t matched = 0;
        while (matched < length && choices[matched] > ' ' && (letters[matched] | 0x20) == (choices[matched] | 0x20))
            ++matched;
        if (matched == length && choices[matched] <= ' ') return index;
        while (*choices > ' ') ++choices;
        if (*choices == ' ') ++choices;
    }
    return -1;
}

constexpr bool is_one_of(std::string_view word, const char* choices) { return index_among(word, choices) >= 0; }

// Whether a name ends with one of them, apart from digits, as "colorRegions2" does with "regions".
constexpr bool ends_with_one_of(std::string_view name, const char* choices) {
    while (!name.empty() && is_digit(name.back())) name.remove_suffix(1);
    while (!name.empty() && !is_one_of(name, choices)) name.remove_prefix(1);
    return !name.empty();
}

// 0 for a, 26 for aa. More than six letters are off any board.
constexpr int column_named(std::string_view letters) {
    if (letters.size() > 6) return INT_MAX - 1;
    int column = 0;
    for (const char letter : letters) column = column * 26 + (to_lower(letter) - 'a' + 1);
    return column - 1;
}

inline constexpr char32_t invalid_escape = 0xffffffff;

// The character that the escape at the cursor stands for. Two in a row may be the halves of one, as in UTF-16.
constexpr char32_t take_escape(cursor& in, bool may_be_pair = true) {
    ++in.at;
    for (const char* pair = "\"\"\\\\//b\bf\fn\nr\rt\t"; *pair != '\0'; pair += 2) {
        if (in.take(pair[0])) return static_cast<char32_t>(pair[1]);
    }
    if (!in.take('u')) return invalid_escape;
    char32_t unit = 0;
    for (int count = 0; count < 4; ++count, ++in.at) {
        const char digit = to_lower(in.peek());
        if (!is_digit(digit) && (digit < 'a' || digit > 'f')) return invalid_escape;
        unit = unit * 16 + static_cast<char32_t>(is_digit(digit) ? digit - '0' : digit - 'a' + 10);
    }
    if (!may_be_pair || unit >> 10 != 0x36 || !in.rest().starts_with("\\u")) return unit;
    const char32_t low = take_escape(in, false);
    return low == invalid_escape ? low : from_surrogates(unit, low);
}

}  // namespace constboard::detail::parsing
