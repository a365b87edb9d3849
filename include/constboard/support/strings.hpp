// Text that works in constant expressions, where std::string does not on every pairing of compiler and library.
// `owned_text` grows on the heap. `fixed_text` has its size in its type, so it can be kept in a constexpr variable or
// be a template argument, and `text_v` turns the one into the other.
#pragma once

#include <string_view>

#include "text_buffer.hpp"

namespace constboard {
namespace detail {

// What both kinds of text offer, given `data()` and `size()`.
template <class Text>
class text_interface {
    friend Text;
    constexpr text_interface() = default;
    constexpr const Text& self() const { return static_cast<const Text&>(*this); }  // nvcc needs it above its uses

public:
    [[nodiscard]] constexpr std::string_view view() const { return {self().data(), self().size()}; }
    [[nodiscard]] constexpr const char* c_str() const { return self().data(); }
    [[nodiscard]] constexpr const char* begin() const { return self().data(); }
    [[nodiscard]] constexpr const char* end() const { return self().data() + self().size(); }
    [[nodiscard]] constexpr bool empty() const { return self().size() == 0; }

    [[nodiscard]] constexpr bool contains(std::string_view part) const {
        for (std::string_view rest = view(); !rest.starts_with(part); rest.remove_prefix(1)) {
            if (rest.empty()) return false;
        }
        return true;
    }

    constexpr operator std::string_view() const { return view(); }

    // To std::string, which is not named here since <string> is slow to include.
    template <class String>
        requires std::is_same_v<typename String::traits_type, std::char_traits<char>> && requires {
            typename String::allocator_type;
            String::npos;
        }
    operator String() const {
        return String(view());
    }

    friend constexpr bool operator==(const Text& a, std::string_view b) { return a.view() == b; }
    friend auto& operator<<(char_stream auto& out, const Text& text) { return out << text.view(); }
};

}  // namespace detail

// Takes a long text a stretch at a time, so that it need not all be in memory.
using text_sink = void (*)(std::string_view);

class owned_text : public detail::text_interface<owned_text>, public detail::text_buffer {
public:
    constexpr owned_text() = default;
    constexpr explicit owned_text(std::string_view start) { append(start); }

    // Appends characters, strings and whole numbers.
    constexpr owned_text& append(const auto&... items) {
        basic_text_buffer::append(items...);
        return *this;
    }

    // From now on only the text's last stretch stays here.
    constexpr void drain_into(text_sink sink) {
        sink_ = sink;
        drain_ = sink == nullptr ? nullptr : &drain;
    }

    friend constexpr bool operator==(const owned_text& a, const owned_text& b) { return a.view() == b.view(); }

private:
    static void drain(const basic_text_buffer& full) {
        static_cast<const owned_text&>(full).sink_({full.data(), full.size()});
    }

    text_sink sink_ = nullptr;
};

template <std::size_t Size>
struct fixed_text : detail::text_interface<fixed_text<Size>> {
    // From a literal, plain or u8.
    template <class Char>
        requires(sizeof(Char) == 1)
    constexpr fixed_text(const Char (&literal)[Size + 1]) {
        for (std::size_t i = 0; i <= Size; ++i) letters[i] = static_cast<char>(literal[i]);
    }

    constexpr explicit fixed_text(const owned_text& text) {
        detail::require(text.size() == Size, "the text is not of the size in the type", {{"size", text.size()}});
        const char* from = text.data();
        for (std::size_t i = 0; i <= Size; ++i) letters[i] = from[i];
    }

    [[nodiscard]] constexpr const char* data() const { return letters; }
    static constexpr std::size_t size() { return Size; }

    // Public only because a template argument's members must be.
    char letters[Size + 1]{};
};

template <class Char, std::size_t Length>
fixed_text(const Char (&)[Length]) -> fixed_text<Length - 1>;

// What a lambda without captures writes, computed by the compiler: `text_v<[] { return to_svg(...); }>`.
// A heap value cannot outlive its constant expression, so the text is written twice: for its size, then to keep.
template <auto Write>
inline constexpr auto text_v = [] {
    constexpr std::size_t size = decltype(Write)()().size();
    return fixed_text<size>(decltype(Write)()());
}();

}  // namespace constboard
