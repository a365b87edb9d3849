// A user's value as a template argument.
//
// GCC before 16 names such an argument after the elements that were assigned, and leaves out where they stand. So
// {1, 3, 0, 2} and {1, 3, 2, 0} can become one argument, silently. A bit_cast assigns every element, which keeps them
// apart. What cannot be cast, or cannot be a template argument at all, is held by its address instead.
#pragma once

#include <type_traits>

namespace constboard::detail {

template <auto>
struct takes_value;

template <class T>
concept structural = requires { typename takes_value<T{}>; } || !std::is_default_constructible_v<T>;

#if defined(__GNUC__) && !defined(__clang__) && !defined(__EDG__) && __GNUC__ < 16

template <class T>
concept confusable = (std::is_class_v<T> || std::is_union_v<T>) && !std::is_empty_v<T>;

#else

template <class T>
concept confusable = false;

#endif

template <class T>
struct bytes_of {
    unsigned char items[sizeof(T)]{};
};

template <class From, class To>
concept castable = std::is_trivially_copyable_v<From> && requires {
    typename takes_value<__builtin_bit_cast(To, __builtin_bit_cast(From, bytes_of<From>{}))>;
};

// Whether `argument<T>::value` may itself be passed on as a template argument.
template <class T>
concept is_told_apart = !std::is_array_v<T> && structural<T> && (!confusable<T> || castable<T, T>);

template <class T>
struct argument {
    constexpr argument(const T& given) : address(&given) {}
    constexpr argument(const T&& /*given*/) {
        static_assert(
            sizeof(T) == 0,
            "constboard: this compiler cannot take a temporary of this type as a template argument, or cannot "
            "tell two apart. Give it a name first: static constexpr auto start = ...;");
    }
    constexpr const T& get() const { return *address; }

    const T* address = nullptr;
};

template <is_told_apart T>
struct argument<T> {
    // Clang 14 binds no reference to a literal here.
    constexpr argument(std::conditional_t<std::is_class_v<T>, const T&, T> given) : value(copy_of(given)) {}
    constexpr const T& get() const { return value; }

    static constexpr T copy_of(const T& given) {
        if constexpr (confusable<T>) {
            return __builtin_bit_cast(T, given);
        } else {
            return given;
        }
    }

    T value;
};

// GCC takes no cast value that has an empty base, so there the bytes stand beside the value.
template <confusable T>
    requires(structural<T> && !castable<T, T> && castable<T, bytes_of<T>>)
struct argument<T> {
    constexpr argument(const T& given) : value(given), bytes(__builtin_bit_cast(bytes_of<T>, given)) {}
    constexpr const T& get() const { return value; }

    T value;
    bytes_of<T> bytes;
};

template <class T>
argument(const T&) -> argument<std::conditional_t<std::is_function_v<T>, T*, T>>;

// The value of a template argument, whether or not it is wrapped.
template <class T>
constexpr const T& value_of(const T& plain) {
    return plain;  // NOLINT(bugprone-return-const-ref-from-parameter): a template argument has static storage
}

template <class T>
constexpr const T& value_of(const argument<T>& wrapped) {
    return wrapped.get();
}

}  // namespace constboard::detail
