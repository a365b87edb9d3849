// A compile error that is the only one. After a failed static_assert GCC goes on with some value, and complains of its
// uses too. It says no more of a variable whose type could not be deduced, and Clang none of a class that is broken.
#pragma once

#include "integers.hpp"

namespace constboard::detail {

// Text as a template argument, which the compiler will print.
template <std::size_t Size>
struct sentence {
    constexpr sentence(const char* letters) {
        for (std::size_t i = 0; i != Size; ++i) text[i] = letters[i];
    }
    constexpr const char* data() const { return text; }
    static constexpr std::size_t size() { return Size; }

    char text[Size + 1]{};
};

template <std::size_t Length>
sentence(const char (&)[Length]) -> sentence<Length - 1>;

template <sentence Why>
void refuse(const void*) = delete;

}  // namespace constboard::detail

// Defines a class template `name<Subject>`. To read its `value` is an error that shows the sentence.
#if defined(__GNUC__) && !defined(__clang__)
#define CONSTBOARD_DETAIL_REFUSAL(name, why)                                                             \
    template <class Subject>                                                                             \
    struct name {                                                                                        \
        static constexpr auto value = ::constboard::detail::refuse<why>(static_cast<Subject*>(nullptr)); \
    }
#else
#define CONSTBOARD_DETAIL_REFUSAL(name, why)       \
    template <class Subject>                       \
    struct name {                                  \
        static_assert(sizeof(Subject*) == 0, why); \
        static constexpr int value = 0;            \
    }
#endif
