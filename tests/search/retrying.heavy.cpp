// A user's steps and entries may cost far more than they say. Each case here overflows its first slice.
#include <constboard/generic.hpp>

using namespace constboard;

constexpr unsigned counted_up(unsigned value) {
    for (int round = 0; round < 100'000; ++round) value = (value + 2) - 1;
    return value;
}

struct modest {
    unsigned value = 0;
    constexpr bool done() const { return value == 2'400'000; }
    constexpr work step() {
        value = counted_up(value);
        return CONSTBOARD_SLICE_WORK / 24;
    }
    static constexpr modest start() { return {}; }
};
static_assert(sliced_v<modest>.done() &&
              detail::allowance<detail::own_search<modest, detail::default_compiler_work>, 1> < CONSTBOARD_SLICE_WORK);

constexpr unsigned entry(std::size_t index) { return counted_up(static_cast<unsigned>(index)); }
static_assert(tabulate_v<24, entry>[0] == 100'000 && tabulate_v<24, entry>[23] == 100'023);
