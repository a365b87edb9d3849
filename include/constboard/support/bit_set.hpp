// Marks for `verify`: a bit each, so that checking an answer takes much less memory than the answer.
#pragma once

#include "buffer.hpp"

namespace constboard::detail {

template <std::int64_t Extent>
class bit_set {
public:
    constexpr explicit bit_set(std::int64_t size) : words_(size / mask_width + 1) {}

    constexpr bool contains(std::int64_t index) const {
        return has_bit(words_.items[index / mask_width], static_cast<int>(index % mask_width));
    }

    // Returns false if it was there already.
    constexpr bool insert(std::int64_t index) {
        mask& word = words_.items[index / mask_width];
        const mask before = word;
        word |= mask{1} << (index % mask_width);
        return word != before;
    }

private:
    buffer<mask, extent_from(Extent, Extent / mask_width + 1)> words_;
};

}  // namespace constboard::detail
