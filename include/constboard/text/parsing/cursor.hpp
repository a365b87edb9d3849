// Characters, and a place among them. Text is UTF-8; a byte that is not is taken as Latin-1, so nothing is undecodable.
#pragma once

#include <string_view>

#include "../../support/strings.hpp"

namespace constboard::detail {

struct character {
    char32_t code;
    int length;  // in bytes
};

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }

constexpr bool is_among(char c, const char* set) {
    while (*set != '\0' && *set != c) ++set;
    return *set != '\0';
}

// The first character of a text that is not empty.
constexpr character first_character(std::string_view text) {
    const char32_t lead = static_cast<unsigned char>(text[0]);
    const int length = lead >= 0xf5 ? 1 : lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : lead >= 0xc2 ? 2 : 1;
    if (length == 1 || text.size() < static_cast<std::size_t>(length)) return {lead, 1};
    char32_t code = lead & (0x7fU >> length);
    for (const char byte : text.substr(1, static_cast<std::size_t>(length - 1))) {
        const char32_t next = static_cast<unsigned char>(byte);
        if ((next & 0xc0U) != 0x80) return {lead, 1};
        code = (code << 6) | (next & 0x3fU);
    }
    const char32_t least = length == 2 ? 0x80 : length == 3 ? 0x800 : 0x10000;
    return code < least || code > 0x10ffff ? character{lead, 1} : character{code, length};
}

constexpr void write_utf8(owned_text& out, char32_t code) {
    const int trailing = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    const char32_t lead = trailing == 0 ? 0 : 0xff80U >> trailing;
    out.append(static_cast<char>(lead | (code >> (6 * trailing))));
    for (int left = trailing - 1; left >= 0; --left)
        out.append(static_cast<char>(0x80U | ((code >> (6 * left)) & 0x3fU)));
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

namespace parsing {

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

    constexpr std::string_view between(offset from, offset to) const {
        return {window + (from - begin), static_cast<std::size_t>(to - from)};
    }
    constexpr std::string_view rest() const { return between(at, end); }
    constexpr cursor within(offset from, offset to) const { return {window + (from - begin), from, to, from}; }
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

    // Returns whether there were any.
    constexpr bool skip_any_of(const char* set) {
        const offset from = at;
        while (at < end && is_among(window[at - begin], set)) ++at;
        return at != from;
    }

    // Up to its end, which is left.
    constexpr cursor take_line() {
        const offset from = at;
        while (!ends_line()) ++at;
        return within(from, at);
    }

    constexpr std::string_view take_letters() {
        const offset from = at;
        while (at < end && is_letter(window[at - begin])) ++at;
        return between(from, at);
    }

    // A number too large for an int stays too large.
    constexpr int take_number() {
        int value = 0;
        for (; at < end && window[at - begin] >= '0' && window[at - begin] <= '9'; ++at)
            value = value >= INT_MAX / 10 ? INT_MAX : value * 10 + (window[at - begin] - '0');
        return value;
    }
};

constexpr cursor cursor_on(std::string_view text) {
    return {text.data(), 0, static_cast<offset>(text.size()), text.starts_with("\xef\xbb\xbf") ? 3 : 0};
}

inline constexpr const char* white_space = " \t\r\n";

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

// The longest end of a name that is one of them, apart from digits: the "Regions" of "colorRegions2".
constexpr std::string_view ending_among(std::string_view name, const char* choices) {
    while (!name.empty() && is_digit(name.back())) name.remove_suffix(1);
    while (!name.empty() && !is_one_of(name, choices)) name.remove_prefix(1);
    return name;
}

// 0 for a, 26 for aa. More than six letters are off any board.
constexpr int column_named(std::string_view letters) {
    if (letters.size() > 6) return INT_MAX - 1;
    int column = 0;
    for (const char letter : letters) column = column * 26 + (to_lower(letter) - 'a' + 1);
    return column - 1;
}

inline constexpr char32_t invalid_escape = 0xffffffff;

// The character that the escape at the cursor stands for.
constexpr char32_t take_escape(cursor& in) {
    const auto take_unit = [&in] {
        char32_t unit = 0;
        for (int count = 0; count < 4; ++count, ++in.at) {
            const char digit = to_lower(in.peek());
            if (!is_digit(digit) && (digit < 'a' || digit > 'f')) return invalid_escape;
            unit = unit * 16 + static_cast<char32_t>(is_digit(digit) ? digit - '0' : digit - 'a' + 10);
        }
        return unit;
    };
    if (in.take("\\u")) {
        const char32_t high = take_unit();
        if (high >> 10 != 0x36 || !in.take("\\u")) return high;
        const char32_t low = take_unit();
        return low == invalid_escape ? low : from_surrogates(high, low);
    }
    ++in.at;
    for (const char* pair = "\"\"\\\\//b\bf\fn\nr\rt\t"; *pair != '\0'; pair += 2) {
        if (in.take(pair[0])) return static_cast<char32_t>(pair[1]);
    }
    return invalid_escape;
}

}  // namespace parsing
}  // namespace constboard::detail
