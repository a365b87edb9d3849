// Characters that grow on the heap, without <string> or even <string_view>, so that every header can print.
#pragma once

#include "sequence.hpp"

namespace constboard::detail {

constexpr int digit_count(integer auto number) {
    int digits = 1;
    for (; number >= 10; number /= 10) ++digits;
    return digits;
}

// A template, so that only a file that prints compiles it.
template <class Char>
class basic_text_buffer {
public:
    constexpr const char* data() const { return text_.count == 0 ? "" : text_.items; }
    constexpr std::size_t size() const { return static_cast<std::size_t>(text_.count); }

    // Appends characters, strings and whole numbers.
    constexpr basic_text_buffer& append(const auto&... items) {
        (put(items), ...);
        return *this;
    }

    // Whatever has a `print_to`, or a bool, or a number, even of type char.
    template <class Value>
    constexpr void append_value(const Value& value) {
        if constexpr (std::is_same_v<Value, bool>) {
            put(value ? "true" : "false");
        } else if constexpr (integer<Value>) {
            put(+value);
        } else {
            print_to(*this, value);
        }
    }

    // The name of an enumerator, out of all its type's names parted by spaces. One with no name gives its number.
    constexpr void append_name(auto value, const char* names) {
        for (auto skipped = static_cast<int>(value); skipped != 0 && *names != '\0';)
            skipped -= *names++ == ' ' ? 1 : 0;
        if (*names == '\0') put(static_cast<int>(value));
        while (*names > ' ') put(*names++);
    }

    // As an aggregate is written in C++, given its name and then those of its members, each before its value.
    constexpr void append_record(const char* name, const auto&... members) {
        append(name, '{');
        if constexpr (sizeof...(members) != 0) put_members(members...);
        append('}');
    }

protected:
    // If set, it is given the text whenever that has grown long, and the text starts afresh.
    void (*drain_)(const basic_text_buffer&) = nullptr;

private:
    constexpr void put_members(const char* name, const auto& value, const auto&... others) {
        append(name, " = ").append_value(value);
        if constexpr (sizeof...(others) != 0) append(", ").put_members(others...);
    }

    constexpr void put(char letter) { *extend(1) = letter; }

    constexpr void put(const char* text) {
        std::int64_t count = 0;
        while (text[count] != '\0') ++count;
        put(text, count);
    }

    template <class Text>
        requires requires(const Text& text) { text.data() + text.size(); }
    constexpr void put(const Text& text) {
        put(text.data(), static_cast<std::int64_t>(text.size()));
    }

    constexpr void put(const char* from, std::int64_t count) {
        const buffer<Char> outgrown = make_room(count);  // kept alive, in case `from` points into this text
        for (char *to = text_.items + text_.count, *end = to + count; to != end;) *to++ = *from++;
        text_.count += count;
    }

    constexpr void put(integer auto number) {
        const fact value("", number);
        if (value.negative) put('-');
        int digits = digit_count(value.magnitude);
        char* first = extend(digits);
        for (std::uint64_t rest = value.magnitude; digits > 0; rest /= 10) {
            first[--digits] = static_cast<char>('0' + rest % 10);
        }
    }

    constexpr char* extend(std::int64_t count) {
        if (text_.count + count >= text_.size()) make_room(count);
        text_.count += count;
        return text_.items + (text_.count - count);
    }

    // Fresh room is zeroed, and one byte always stays free, so the text is always terminated. Returns the old room.
    constexpr buffer<Char> make_room(std::int64_t count) {
        if (text_.count + count < text_.size()) return {};
        const bool is_drained = drain_ != nullptr && text_.count > 1 << 16;
        if (is_drained) drain_(*this);
        if (is_drained) text_.count = 0;
        buffer<Char> larger(2 * (text_.count + count) + (is_drained ? 1 << 17 : 32));
        for (std::int64_t i = 0; i < text_.count; ++i) larger.items[i] = text_.items[i];
        return exchange_for<buffer<Char>>(text_, std::move(larger));
    }

    storage::filled_buffer<Char, dynamic, std::int64_t> text_;
};

using text_buffer = basic_text_buffer<char>;

template <class Stream>
concept char_stream = std::same_as<typename Stream::char_type, char> && requires(Stream& out) { out.flush(); };

}  // namespace constboard::detail
