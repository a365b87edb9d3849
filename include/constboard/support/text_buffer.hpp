// Characters that grow on the heap, without <string> or even <string_view>, so that every header can print.
#pragma once

#include "buffer.hpp"

namespace constboard::detail {

constexpr int digit_count(std::int64_t number) {
    int digits = 1;
    for (; number >= 10; number /= 10) ++digits;
    return digits;
}

class text_buffer {
public:
    constexpr text_buffer() = default;
    constexpr text_buffer(const text_buffer&) = default;
    constexpr text_buffer(text_buffer&& other) noexcept
        : drain_(other.drain_), room_(std::move(other.room_)), size_(std::exchange(other.size_, 0)) {}
    constexpr text_buffer& operator=(const text_buffer&) = default;
    constexpr text_buffer& operator=(text_buffer&& other) noexcept {
        room_ = std::move(other.room_);
        std::swap(size_, other.size_);
        drain_ = other.drain_;
        return *this;
    }
    constexpr ~text_buffer() = default;

    constexpr const char* data() const { return size_ == 0 ? "" : room_.items; }
    constexpr std::size_t size() const { return static_cast<std::size_t>(size_); }

    // Appends characters, strings and whole numbers.
    template <class... Items>
    constexpr text_buffer& append(const Items&... items) {
        (put(items), ...);
        return *this;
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
    void (*drain_)(const text_buffer&) = nullptr;

private:
    template <class Value>
    constexpr void put_members(const char* name, const Value& value, const auto&... others) {
        append(name, " = ");
        if constexpr (std::is_same_v<Value, bool>) {
            append(value ? "true" : "false");
        } else if constexpr (integer<Value>) {
            put(value);
        } else {
            print_to(*this, value);
        }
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
        const buffer<char> outgrown = make_room(count);  // kept alive, in case `from` points into this text
        for (char *to = room_.items + size_, *end = to + count; to != end;) *to++ = *from++;
        size_ += count;
    }

    constexpr void put(integer auto number) {
        const fact value("", number);
        if (value.negative) put('-');
        int digits = 1;
        for (std::uint64_t rest = value.magnitude; rest >= 10; rest /= 10) ++digits;
        char* first = extend(digits);
        for (std::uint64_t rest = value.magnitude; digits > 0; rest /= 10) {
            first[--digits] = static_cast<char>('0' + rest % 10);
        }
    }

    constexpr char* extend(std::int64_t count) {
        if (size_ + count >= room_.size()) make_room(count);
        size_ += count;
        return room_.items + (size_ - count);
    }

    // Fresh room is zeroed, and one byte always stays free, so the text is always terminated.
    constexpr buffer<char> make_room(std::int64_t count) {
        if (size_ + count < room_.size()) return {};
        const bool is_drained = drain_ != nullptr && size_ > 1 << 16;
        if (is_drained) drain_(*this), size_ = 0;
        buffer<char> other(2 * (size_ + count) + (is_drained ? 1 << 17 : 32));
        for (std::int64_t i = 0; i < size_; ++i) other.items[i] = room_.items[i];
        std::swap(room_, other);
        return other;
    }

    buffer<char> room_;
    std::int64_t size_ = 0;
};

}  // namespace constboard::detail
