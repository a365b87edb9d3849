// A list that grows at its end. On the heap it is kept in pages of one size, so that growing to gigabytes copies
// nothing, and what one list frees another can use. With a fixed extent it is an array, whose unused end costs the
// compiler nothing.
#pragma once

#include "../../support/sequence.hpp"

namespace constboard::knights::detail::sweep {

template <class T, std::int64_t Extent>
class paged_vector {
public:
    constexpr std::int64_t size() const { return size_; }
    constexpr bool has_room_for(std::int64_t more) const { return size_ + more <= Extent; }

    constexpr T& operator[](std::int64_t index) { return store_.items[index]; }
    constexpr const T& operator[](std::int64_t index) const { return store_.items[index]; }
    constexpr void push(T value) { store_.items[size_++] = value; }

    // Adds at most a page of elements side by side, if need be after a gap. The caller must assign them.
    constexpr T* extend(std::int64_t count) { return store_.items + ((size_ += count) - count); }

private:
    buffer<T, Extent> store_;
    std::int64_t size_ = 0;
};

template <class T>
class paged_vector<T, dynamic> {
public:
    constexpr std::int64_t size() const { return size_; }
    constexpr bool has_room_for(std::int64_t more) const { return size_ + more <= INT32_MAX; }

    constexpr T& operator[](std::int64_t index) const {
        const auto at = static_cast<std::size_t>(index);
        return pages_.items[at / page_size].items->items[at % page_size];
    }
    constexpr void push(T value) { *extend(1) = value; }

    constexpr T* extend(std::int64_t count) {
        if (const std::int64_t room = pages_.count * std::int64_t{page_size}; size_ + count > room) {
            size_ = room;
            pages_.push_back(buffer<page>(1));
        }
        return &(*this)[(size_ += count) - count];
    }

private:
    static constexpr std::size_t page_size = sizeof(T) <= 8 ? 16384 / sizeof(T) : 1024;

    struct page {
        constexpr page() {}  // NOLINT(modernize-use-equals-default): that would clear what is about to be written

        T items[page_size];
    };

    sequence<buffer<page>> pages_;
    std::int64_t size_ = 0;
};

}  // namespace constboard::knights::detail::sweep
