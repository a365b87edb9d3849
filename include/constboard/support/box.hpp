// Nothing, or one value on the heap. Copying the box copies the value.
#pragma once

#include "integers.hpp"

namespace constboard::detail {

template <class T>
class box {
public:
    constexpr box() = default;
    constexpr explicit box(T&& value) : value_(new T(std::move(value))) {}
    constexpr box(const box& other) : value_(other.value_ == nullptr ? nullptr : new T(*other.value_)) {}
    constexpr box(box&& other) noexcept : value_(exchange_for(other.value_, nullptr)) {}
    constexpr box& operator=(box other) noexcept {
        std::swap(value_, other.value_);
        return *this;
    }
    constexpr ~box() { delete value_; }

    constexpr T* get() const { return value_; }

private:
    T* value_ = nullptr;
};

}  // namespace constboard::detail
