// Both games, played in the compiler.
#include <constboard/game.hpp>

namespace {

namespace queens = constboard::queens;
namespace knights = constboard::knights;
using constboard::prospect;
using constboard::square;

constexpr queens::game two_queens = [] {
    queens::game board{4};
    board.place({3, 2});
    board.place({0, 1});
    return board;
}();
static_assert(two_queens.safe_squares().size() == 2 && two_queens.attacker_of({2, 3}) == square{3, 2});
static_assert(*two_queens.hint() == square{1, 3});

// The longest game that needs no heap.
constexpr queens::game dithering = [] {
    queens::game board{4};
    for (int moves = 0; moves < 256; moves += 2) {
        board.place({0, 0});
        board.remove({0, 0});
    }
    return board;
}();
static_assert(dithering.placed().empty() && dithering.outlook() == prospect::possible);

constexpr knights::game one_move = [] {
    knights::game board{knights::puzzle{8}.from({0, 0}).closed()};
    board.move_to({1, 2});
    return board;
}();
static_assert(one_move.legal_moves()[0] == knights::legal_move{{0, 4}, 3});
static_assert(one_move.outlook() == prospect::possible);

// Both ways into the far corner are used up.
constexpr knights::game cut_off = [] {
    knights::game board{8};
    for (const square to : {square{5, 6}, {4, 4}, {6, 5}, {5, 3}}) board.move_to(to);
    return board;
}();
static_assert(cut_off.path().size() == 4 && cut_off.outlook() == prospect::impossible);
static_assert(cut_off.diagnose()->squares[0] == square{7, 7} && cut_off.diagnose()->moves_back == 2);

static_assert([] {
    queens::game board{8};
    return board.place({3, 3}) && board.finish() && board.is_solved();
}());

}  // namespace
