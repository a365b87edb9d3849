// A growing array. It stands in for std::vector, which is slow to include, is not freestanding, and fails in
// constant expressions on some pairings of compiler and standard library.
//
// Its storage is a parameter, as a buffer's is. With a fixed capacity it can be part of a sliced search, and the unused
// end costs the compiler nothing.
#pragma once

#include "buffer.hpp"

namespace constboard {

// A namespace of its own, so that a call with a sequence does not find the functions of `detail`.
namespace detail::storage {

// A buffer whose first `count` items are in use.
template <class T, std::int64_t Capacity, class Count = int>
struct filled_buffer : buffer<T, Capacity> {
    Count count = 0;
};

template <class T, class Count>
struct filled_buffer<T, dynamic, Count> : buffer<T> {
    constexpr filled_buffer() = default;
    constexpr filled_buffer(const filled_buffer&) = default;
    constexpr filled_buffer(filled_buffer&& other) noexcept { *this = std::move(other); }
    constexpr filled_buffer& operator=(const filled_buffer&) = default;
    constexpr filled_buffer& operator=(filled_buffer&& other) noexcept {
        count = exchange_for(other.count, 0);
        buffer<T>::operator=(std::move(other));
        return *this;
    }
    constexpr ~filled_buffer() = default;

    constexpr void reserve(std::int64_t capacity) {
        if (capacity <= buffer<T>::size()) return;
        require(count != INT_MAX, "a sequence holds fewer than 2^31 elements");
        buffer<T> larger(lesser<std::int64_t>(capacity, INT_MAX));
        for (int i = 0; i < count; ++i) larger.items[i] = std::move(this->items[i]);
        buffer<T>::operator=(std::move(larger));
    }

    Count count = 0;
};

}  // namespace detail::storage

template <class T, std::int64_t Capacity = dynamic>
struct sequence : detail::storage::filled_buffer<T, Capacity> {
    using value_type = T;

    [[nodiscard]] constexpr std::size_t size() const { return static_cast<std::size_t>(this->count); }
    [[nodiscard]] constexpr bool empty() const { return this->count == 0; }
    [[nodiscard]] constexpr std::int64_t capacity() const { return buffer<T, Capacity>::size(); }
    [[nodiscard]] constexpr const T* data() const { return this->items; }
    [[nodiscard]] constexpr const T* begin() const { return this->items; }
    [[nodiscard]] constexpr const T* end() const { return this->count == 0 ? this->items : this->items + this->count; }
    constexpr T* data() { return this->items; }
    constexpr T* begin() { return this->items; }
    constexpr T* end() { return this->count == 0 ? this->items : this->items + this->count; }
    [[nodiscard]] constexpr const T& front() const& { return this->items[0]; }
    [[nodiscard]] constexpr const T& back() const& { return this->items[this->count - 1]; }
    constexpr T& back() & { return this->items[this->count - 1]; }
    constexpr const T& operator[](std::size_t index) const& { return this->items[index]; }
    constexpr T& operator[](std::size_t index) & { return this->items[index]; }

    // A temporary gives copies, since in `for (int column : solutions(8)[3])` it is gone before the loop begins.
    [[nodiscard]] constexpr T front() const&& { return this->items[0]; }
    [[nodiscard]] constexpr T back() const&& { return this->items[this->count - 1]; }
    constexpr T operator[](std::size_t index) const&& { return this->items[index]; }

    constexpr void push_back(T value) {
        if constexpr (Capacity == dynamic) {
            if (this->count == buffer<T>::size()) this->reserve(2 * std::int64_t{this->count} + 16);
        }
        this->items[this->count++] = static_cast<T&&>(value);  // std::move would cost the evaluators a call
    }
    constexpr void pop_back() { --this->count; }
    constexpr void clear() { this->count = 0; }

    constexpr void erase(int first, int length) {
        this->count -= length;
        for (int i = first; i < this->count; ++i) this->items[i] = this->items[i + length];
    }

    friend constexpr bool operator==(const sequence& a, const sequence& b) {
        bool same = a.count == b.count;
        for (int i = 0; same && i < a.count; ++i) same = a.items[i] == b.items[i];
        return same;
    }
};

}  // namespace constboard
