// Storage is a parameter. `buffer<T, 8>` is an array, and can outlive a constant expression; `buffer<T>` is on the
// heap, and can have any size. Code written against `.items[i]` serves both.
//
// `items` is a raw array or pointer because indexing a std::array costs the evaluators three to six times as much.
#pragma once

#include "error.hpp"

namespace constboard {

// The extent of anything whose size is known only at run time.
inline constexpr int dynamic = -1;

// The extent of storage derived from another extent: `extent_from(N, 2 * N - 1)` stays dynamic if N is.
constexpr std::int64_t extent_from(std::int64_t basis, std::int64_t extent) {
    return basis == dynamic ? dynamic : detail::greater<std::int64_t>(extent, 0);
}

// Room for `size` value-initialised elements. A fixed buffer does not remember the size, only its extent.
template <class T, std::int64_t Extent = dynamic>
struct buffer {
    static_assert(Extent >= 0, "constboard: an extent is a size, or constboard::dynamic");

    constexpr buffer() = default;
    constexpr explicit buffer(std::int64_t size) {
        detail::require(size <= Extent, "a fixed buffer is too small", {{"size", size}, {"extent", Extent}});
    }

    static constexpr std::int64_t size() { return Extent; }

    T items[static_cast<std::size_t>(Extent > 0 ? Extent : 1)]{};
};

template <class T>
struct buffer<T, dynamic> {
    constexpr buffer() = default;
    constexpr explicit buffer(std::int64_t size) : items(allocate(size)), size_(size) {}
    constexpr buffer(const buffer& other) : buffer(other.size_) {
        for (std::int64_t i = 0; i < size_; ++i) items[i] = other.items[i];
    }
    constexpr buffer(buffer&& other) noexcept
        : items(detail::exchange_for(other.items, nullptr)), size_(detail::exchange_for(other.size_, 0)) {}
    constexpr buffer& operator=(buffer other) noexcept {
        other.items = detail::exchange_for(items, other.items);
        size_ = other.size_;
        return *this;
    }
    constexpr ~buffer() { delete[] items; }

    [[nodiscard]] constexpr std::int64_t size() const { return size_; }

    T* items = nullptr;

private:
    static constexpr T* allocate(std::int64_t size) {
        constexpr auto most = static_cast<std::int64_t>(PTRDIFF_MAX / sizeof(T));
        if (size < 0 || size > most) detail::fail("a buffer cannot have this size", {{"size", size}, {"limit", most}});
        return size == 0 ? nullptr : new T[static_cast<std::size_t>(size)]{};
    }

    std::int64_t size_ = 0;
};

}  // namespace constboard
