// A list that grows at its end. On the heap it is kept in pages of one size, so that growing to gigabytes copies
// nothing, and what one list frees another can use. With a fixed extent it is an array, whose unused end costs the
// compiler nothing.
#pragma once

#include "buffer.hpp"

namespace constboard::detail {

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
    constexpr bool has_room_for(std::int64_t /*more*/) const { return true; }

    constexpr T& operator[](std::int64_t index) { return *address(index); }
    constexpr const T& operator[](std::int64_t index) const { return *address(index); }
    constexpr void push(T value) { *extend(1) = value; }

    constexpr T* extend(std::int64_t count) {
        if (room_ - size_ < count) add_page();
        return address((size_ += count) - count);
    }

private:
    static constexpr std::size_t page_size = sizeof(T) <= 8 ? 16384 / sizeof(T) : 1024;

    struct page {
        constexpr page() {}  // NOLINT(modernize-use-equals-default): that would clear what is about to be written

        T items[page_size];
    };

    constexpr T* address(std::int64_t index) const {
        const auto at = static_cast<std::size_t>(index);
        return pages_.items[at / page_size].items->items + at % page_size;
    }

    constexpr void add_page() {
        const std::int64_t count = room_ / std::int64_t{page_size};
        if (count == pages_.size()) {
            buffer<buffer<page>> longer(2 * count + 1);
            for (std::int64_t k = 0; k < count; ++k) longer.items[k] = std::move(pages_.items[k]);
            pages_ = std::move(longer);
        }
        pages_.items[count] = buffer<page>(1);
        size_ = room_;
        room_ += std::int64_t{page_size};
    }

    buffer<buffer<page>> pages_;
    std::int64_t size_ = 0;
    std::int64_t room_ = 0;
};

}  // namespace constboard::detail
