// `import constboard;` gives what the public headers do, but for their macros and those that need another library.
//
// The declarations stay in the global module, so some files of a program may import and others include.
module;

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <climits>
#include <compare>
#include <concepts>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <future>
#include <initializer_list>
#include <iosfwd>
#include <istream>
#include <iterator>
#include <mutex>
#include <new>
#include <optional>
#include <ostream>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <system_error>
#include <thread>
#include <type_traits>
#include <typeindex>
#include <utility>
#include <vector>
#include <version>
#if __has_include(<format>)
#include <format>
#endif

export module constboard;

#ifdef __clang__
#pragma clang diagnostic ignored "-Winclude-angled-in-module-purview"  // they were included above, and are now empty
#elif !defined(CONSTBOARD_NO_SIMD)
#define CONSTBOARD_NO_SIMD  // GCC drops a function's target attribute from a module
#endif

export extern "C++" {
#include "game.hpp"
#include "generic.hpp"
#include "graphs.hpp"
#include "knights.hpp"
#include "parallel.hpp"
#include "queens.hpp"
#include "svg.hpp"
#include "text.hpp"
#include "trace.hpp"
}
