// What placements and tours need to be ranges, and what `verify` needs to read anyone else's.
//
// The iterator tags and std::begin come with <array>; <iterator> would bring the streams too.
#pragma once

#include <array>
#include <compare>

#include "sequence.hpp"

namespace constboard::detail {

// A random-access iterator over anything with `operator[]`. It yields values, so storage can be packed.
template <class Range>
class indexed_iterator {
public:
    using value_type = typename Range::value_type;
    using difference_type = std::ptrdiff_t;
    using reference = value_type;
    using iterator_category = std::random_access_iterator_tag;

    struct pointer {
        value_type value;
        constexpr const value_type* operator->() const { return &value; }
    };

    constexpr indexed_iterator() = default;
    constexpr indexed_iterator(const Range* range, difference_type index) : range_(range), index_(index) {}

    constexpr value_type operator*() const { return (*range_)[index_]; }
    constexpr pointer operator->() const { return {**this}; }
    constexpr value_type operator[](difference_type offset) const { return (*range_)[index_ + offset]; }

    constexpr indexed_iterator& operator+=(difference_type offset) {
        index_ += offset;
        return *this;
    }
    constexpr indexed_iterator& operator++() {
        ++index_;
        return *this;
    }
    constexpr indexed_iterator& operator-=(difference_type offset) { return *this += -offset; }
    constexpr indexed_iterator& operator--() { return *this += -1; }
    constexpr indexed_iterator operator++(int) { return {range_, index_++}; }
    constexpr indexed_iterator operator--(int) { return {range_, index_--}; }

    friend constexpr indexed_iterator operator+(indexed_iterator at, difference_type offset) { return at += offset; }
    friend constexpr indexed_iterator operator+(difference_type offset, indexed_iterator at) { return at += offset; }
    friend constexpr indexed_iterator operator-(indexed_iterator at, difference_type offset) { return at -= offset; }
    friend constexpr difference_type operator-(indexed_iterator a, indexed_iterator b) { return a.index_ - b.index_; }
    friend constexpr bool operator==(indexed_iterator a, indexed_iterator b) { return a.index_ == b.index_; }
    friend constexpr std::strong_ordering operator<=>(indexed_iterator a, indexed_iterator b) {
        return a.index_ <=> b.index_;
    }

private:
    const Range* range_ = nullptr;
    difference_type index_ = 0;
};

template <class Range>
concept sized_range = requires(const Range& range) {
    *std::begin(range);
    std::size(range);
};

template <class Range>
using iterator_of = decltype(std::begin(std::declval<const Range&>()));

template <class Range>
using element_of = std::remove_cvref_t<decltype(*std::declval<iterator_of<Range>>())>;

template <class Range>
constexpr sequence<element_of<Range>> sequence_of(const Range& range) {
    sequence<element_of<Range>> copy;
    for (const auto& each : range) copy.push_back(each);
    return copy;
}

// The elements of an answer, for reckoning its cost. One that is not a range counts one for each four bytes.
template <class Answer>
constexpr int length_of(const Answer* answer = nullptr) {
    if constexpr (sized_range<Answer> && requires { typename Answer::dynamic_type; }) {
        return answer != nullptr ? saturated(answer->size()) : Answer::extent;
    } else {
        return saturated(sizeof(Answer) / 4);
    }
}

// Lexicographic order of two indexable ranges.
constexpr std::strong_ordering compare_elements(const auto& a, const auto& b) {
    const std::size_t common = lesser(std::size(a), std::size(b));
    for (std::size_t i = 0; i < common; ++i) {
        if (a[i] != b[i]) return a[i] <=> b[i];
    }
    return std::size(a) <=> std::size(b);
}

}  // namespace constboard::detail
