// Texts of many boards: what the caller expects, wrong boards among right ones, and rules that the text states.
#include <cstdio>
#include <memory>
#include <random>
#include <string>
#include <vector>

#include <constboard/text.hpp>

#include "../../.cmake/constboard-checking.hpp"
#include "support/catch.hpp"

namespace checking {
namespace {

using namespace constboard;
using queens_check = check_options<queens::puzzle>;
using knights_check = check_options<knights::puzzle>;

// A + for each valid board and a - for each other, then whatever was said.
template <class Puzzle = queens::puzzle>
std::string checked(const auto& text, const check_options<Puzzle>& options = {}) {
    std::string signs;
    owned_text said;
    const check_report report = check_boards(text, options, [&](const checked_board<Puzzle>& board) {
        signs += board.fault.empty() ? '+' : '-';
        said.append(board.fault);
    });
    CHECK(bool{report} == said.append(report.fault, report.stopped).empty());
    return signs + " " + said.c_str();
}

struct sample {
    std::string text;
    std::string signs;
    std::string words{};  // empty if all is well
};

template <class Puzzle = queens::puzzle>
void check_samples(std::initializer_list<sample> samples, const check_options<Puzzle>& options = {}) {
    for (const auto& [text, signs, words] : samples) {
        const std::string found = checked(text, options);
        INFO(text << "\n" << found);
        CHECK((found.starts_with(signs + " ") &&
               (words.empty() ? found == signs + " " : found.find(words) != std::string::npos)));
    }
}

const std::string six = "2 4 6 1 3 5\n";
const std::string tour = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";
const std::string tour_rows = "[[1,4,7,10],[12,9,2,5],[3,6,11,8]]";

// Breaks a board in one of several ways, none of which can leave a solution of its size.
std::string broken(std::string text, std::mt19937& random) {
    const std::size_t data = text.starts_with('{') ? text.find('[') : 0;
    const char* cells = text.find('.') != std::string::npos || text.find('/') != std::string::npos ? "Q" : "0123456789";
    if (text.find("\u265b") != std::string::npos) return text.replace(text.find("\u265b"), 3, "\u00b7");
    std::size_t at = text.find_first_of(cells, data + random() % (text.size() - data));
    if (at == std::string::npos) at = text.find_first_of(cells, data);
    const std::size_t after = std::min(text.find_first_not_of(cells, at), text.size());
    const char* junk[] = {"", "NA", "-1", "?", "oops", "null", "99", "0.5"};
    return random() % 3 == 0 && data == 0 && at > 6 ? text.substr(0, at - 1)
                                                    : text.replace(at, after - at, junk[random() % 8]);
}

}  // namespace

TEST_CASE("a wrong board is judged, and the others are read") {
    check_samples({{six + "3 6 2 5 -1 4\n" + six, "+-+", "line 2, column 9: column -1 is off the board"},
                   {six + "3 6 2 5 1 4294967298\n" + six, "+-+", "column 2147483647 is off"},
                   {"3 6 2 99 1 4\n" + six + six, "-++", "column 99 is off the board, whose last column is 6"},
                   {"3 3 2 5 1 4\n" + six, "-+", "along a column: c6 and c5"},
                   {"2 2 1 4 5 3\n1 3 5 0 2 4", "-+", "along a column: c6 and c5"},
                   {"0 6 2 5 1 4\n" + six, "-+", "column 0 is off"},
                   {six + "1 3 5 0 2 4", "+-", "column 0 is off"},
                   {six + "3 6 2\n" + six, "+-+", "not of the size"},
                   {six + "3 6\n" + six, "+-+", "not of the size"},
                   {six + "1\n" + six, "++"},
                   {six + six + "6\n" + six, "+++"},
                   {six + "2 4 1 3\n" + six, "+-+", "not of the size"},
                   {"3 6 2\n" + six + six, "-++", "off the board"},
                   {"3 6 2 5 1\n" + six + six, "-++", "off the board"},
                   {six + "None\n" + six + "None", "+-+", "line 2"},
                   {"[[1,3,0,2],[],[2,0,3,1]]", "+-+", "no board"},
                   {"b4 d3 a2 c1\nb4 b4 a2 c1\nc4 a3 d2 b1", "+-+", "put on one square: b4"},
                   {"The first is: " + six + "The first is: 3 6\nThe first is: " + six, "+-+", "size"},
                   {"My try 1: 3 6\nTime: 3 ms\nMy try 2: " + six, "-+", "line 1, column 1: no board"},
                   {"Try 1: " + six + "Try 2: gave up\nTry 3: " + six, "+-+", "line 2"},
                   {R"([{"q": [1,3,0,2]}, {"q": [1,3]}, {"q": null}, {"q": [2,0,3,1]}])", "+--+", "size"},
                   {R"({"a1": [1], "a2": [2,0,3,1]})", "-+", "no board"},
                   {"id,solution\n1,2413\n2,\n3,3142", "+-+", "line 3"},
                   {"n,solution\n5,2 4 1 3\n4,2 4 1 3", "-+", "states a side of 5"}});
    check_samples(
        {{tour + "\n1 4 7 10\n12 9 2 5\n3 6 11 7\n\n" + tour, "+-+", "7 stands twice and 8 is missing: c3 and d1"},
         {"1 4 7 10\n12 9 2 5\n3 6 11 80\n" + tour + tour, "-++", "80 is out of range"},
         {tour + "\n1 4 7 10\n0 9 2 5\n3 6 11 8\n\n" + tour, "+-+", "0 is out of range and 12 is missing"},
         {"0 3 6 9\n11 8 1 5\n2 4 10 7", "-", "b3 to b1, numbers 3 to 4"},
         {tour + "\n1 4 7 10\n12 9 2 5\n\n" + tour + "\n" + tour, "+-++", "out of range"},
         {tour + "1 0 0 0\n0 0 2 0\n3 0 0 0\n" + tour, "+-+", "out of range"},
         {"3x4 from 0:\nat(1,0,0)\nat(2,-999999999,2)\nat(3,2,0)", "-", "off the board"},
         {tour + "NA NA NA NA", "-", "never visited"},
         {"1 - 3\n- - -\n- 2 -", "-", "never visited"},
         {"4 | 1 - - - | 4\n3 | - - 2 - | 3\n2 | - - - - | 2\n1 | - 3 - - | 1", "-", "never visited"}},
        knights_check{});

    int visits = 0;
    check_boards("0 3\n3 1", knights_check{.expected = {notation::ascii}}, [&](const auto& board) {
        ++visits;
        CHECK((board.first_number == 0 && board.answer[2] == square{1, 0} && board.numbers[2] == 3));
        CHECK((board.culprits.size() == 2 && board.culprits[0] == square{0, 1} && board.culprits[1] == square{1, 0}));
    });
    CHECK(visits == 1);
    const auto boards = *queens::parse_all(six + "3 6 2 5 -1 4\n3 6\n" + six);
    CHECK((boards.size() == 4 && !verify(boards[1]) && !verify(boards[2]) && verify(boards[3])));
}

TEST_CASE("parse_all keeps a wrong board for verify, and no copy of it is valid") {
    const auto judge = [](const auto& boards, auto parse) {
        REQUIRE((boards && boards->size() == 3));
        const auto& wrong = (*boards)[1];
        CHECK((verify((*boards)[0]) && verify((*boards)[2]) && wrong != (*boards)[0]));
        for (const notation style : {notation::ascii, notation::list, notation::algebraic, notation::json})
            CHECK(!verify(*parse(to_text(wrong, style))));
        return std::string(describe(verify(wrong), wrong));
    };
    const auto of_tour = [&](const std::string& wrong) {
        const auto tours = knights::parse_all(tour + "\n" + wrong + "\n\n" + tour);
        CHECK((tours && !knights::verify_all({3, 4}, *tours) && !verify((*tours)[1].reversed())));
        for (const symmetry how : all_symmetries) {
            const auto image = transformed((*tours)[1], how).reversed();
            const knights::tour<> copy(image.rows(), image.cols(), image);
            CHECK((!verify(image) && !verify(copy) && !verify(*knights::parse(to_text(image, notation::list)))));
            const square culprit = verify((*tours)[1]).squares().back();
            CHECK(verify(image).squares().back() == transformed(culprit, how, 3, 4));
        }
        return judge(tours, [](std::string_view text) { return knights::parse(text); });
    };
    CHECK(of_tour("1 4 7 10\n12 9 2 5\n3 6 11 7") == "invalid: two squares have the same number: c3 and d1");
    CHECK(of_tour("1 4 7 10\n12 9 2 5\n3 6 11 80") == "invalid: a square's number is out of range: d1");
    CHECK(of_tour("1 4 7 10\n12 9 2 5\n3 6 11 -1") == "invalid: a square's number is out of range: a2");

    const auto of_queens = [&](const std::string& right, const std::string& wrong) {
        const auto boards = queens::parse_all(right + "\n" + wrong + "\n" + right);
        REQUIRE(boards);
        CHECK(queens::verify_all(4, *boards).step() == 1);
        CHECK((!(*boards)[1].is_placement() && !verify(queens::position(4, (*boards)[1].squares()))));
        return judge(boards, [](std::string_view text) { return queens::parse(text); });
    };
    CHECK(of_queens("1 3 0 2", "1 3 -1 2") == "invalid: a queen is off the board: (2, -1)");
    CHECK(of_queens("1 3 0 2", "1 3 0") == "invalid: the number of queens is not the size of the board");
    CHECK(of_queens("b4 d3 a2 c1", "b4 d3 b4 c1") == "invalid: two queens stand on one square: b4");
    CHECK(of_queens("(0,1) (1,3) (2,0) (3,2)", "(0,1) (-1,3) (2,0) (3,2)") ==
          "invalid: a queen is off the board: (-1, 3)");
    CHECK(describe(queens::parse_all("b4 d3 a2 c1 b4")).contains("two queens are put on one square"));
}

TEST_CASE("what has the shape of data is never skipped") {
    check_samples({{"1,3,0,2\n1,n/k,n/k,n/k", "+", "line 2"},
                   {"2 4 1 3\n3 1 4 2\n[3, 1, 4\n", "++", "line 3, column 1: this bracket"},
                   {"1,3,0,2\n2,lost,lost,lost", "+-", "line 2"},
                   {"2,lost,lost,lost\n1,3,0,2", "", "line 1"},
                   {six + "3 6 2 lost lost lost", "+-", "line 2"},
                   {"row,col,note\n0,1,\n1,3,\n2,0,\n3,2,\"a\n0,0,", "", "line 5, column 5: this quote"},
                   {"row,col,note\n0,1,\"a\"b\n1,3,\n2,0,\n3,2,", "", "line 2, column 5: this quote"},
                   {"row,col\n0,1\n1,3,7\n2,0\n3,2", "", "line 3, column 1: this has 3 fields, and the header has 2"},
                   {"row,col\n0,1\n1,3\n2,0\n3,2\n3", "", "line 6, column 1: this has 1 field,"},
                   {".Q..  ..Q.\n...Q  Q...\nQ...  ...Q\n..Q.  .Q..", "", "side by side"},
                   {".Q.. ..Q.\n...Q Q...\nQ... ...Q\n..Q. .Q..", "", "side by side"},
                   {". Q . .   . . Q .\n. . . Q   Q . . .\nQ . . .   . . . Q\n. . Q .   . Q . .", "", "side by side"}});
    check_samples({{"1,3,0,2\nand then\n2,0,3,1", "+", "line 2"}, {"\"1,3,0,2", "", "quote"}},
                  queens_check{{notation::csv}});
    check_samples({{"[1,3,0,2][2,0,3,1]", "", "not valid JSON"}, {"[1,3,0,2]\n[2,0,3,1]", "++"}},
                  queens_check{{notation::json}});
    check_samples({{"1 4 7 10   3 6 11 8\n12 9 2 5   12 9 2 5\n3 6 11 8   1 4 7 10", "", "side by side"},
                   {tour + "\n1 4 7\n6 # 2\n3 8 5", "+", "not of the size"}},
                  knights_check{});
}

TEST_CASE("a stated rule holds for everything within it") {
    check_samples({{R"({"columns": [1,3,0,2], "rules": ["toroidal"]})", "-", "wraps"},
                   {R"({"runs": [{"q": [1,3,0,2]}, {"q": [2,0,3,1]}], "superqueens": true})", "--", "knight's move"},
                   {R"([{"toroidal": true, "q": [1,3,0,2]}, {"q": [2,0,3,1]}])", "-+", "wraps"},
                   {R"({"toroidal": false, "rules": null, "q": [1,3,0,2]})", "+"},
                   {R"({"solutions": [[1,3,0,2], [2,0,3,1]], "n": 5})", "--", "states a side of 5"},
                   {R"({"rules": ["hexagonal"], "q": [1,3,0,2]})", "", "rule is not understood"},
                   {R"({"rules": {"hex": true}, "q": [1,3,0,2]})", "", "rule is not understood"},
                   {R"({"size": "large", "q": [1,3,0,2]})", "", "rule is not understood"},
                   {"Rules: hexagonal\n1 3 0 2", "", "rule is not understood"},
                   {"[1,3,0,2] # toroidal\n[2,0,3,1] # not toroidal", "-+", "wraps"},
                   {"solution,rules\n2413,toroidal\n3142,toroidal", "--", "wraps"}});
    check_samples({{"2413\n# toroidal\n3142", "+-", "wraps"}}, queens_check{.is_complete = true});
    check_samples({{"# toroidal\n2413", "-", "wraps"}}, queens_check{.puzzle = 4});
    check_samples({{"Closed tour (no square twice)\n" + tour, "-", "is closed, and it is not"},
                   {"A closed tour, not an open one\n" + tour, "-", "is closed"},
                   {"Closed: no repeats\n" + tour, "-", "is closed"},
                   {"Is it closed? No\n" + tour, "+"},
                   {R"({"a": {"b": {"tour": )" + tour_rows + R"(}}, "closed": "yes"})", "-", "is closed"},
                   {R"({"closed": true, "tours": [)" + tour_rows + "," + tour_rows + "]}", "--", "is closed"},
                   {R"({"closed": "perhaps", "tour": )" + tour_rows + "}", "", "rule is not understood"},
                   {"# semi-magic\n" + tour, "-", "magic sum"},
                   {"# leaper 2\n" + tour, "", "line 1, column 3: this rule is not understood"},
                   {"# wrapped sideways\n" + tour, "", "rule is not understood"}},
                  knights_check{});
}

TEST_CASE("what the caller expects holds") {
    check_samples({{"1", "", "no board"},
                   {"2 4 1 3", "-", "should have a side of 6, and has 4"},
                   {"2 4 6\n1 3 5", "+"},
                   {"Six queens: [2, 4, 6, 1, 3, 5]\nWith 3 queens there are none", "+"},
                   {"6\n4\n" + six + "4", "+"},
                   {"Enter the two corners to draw: 1 1 6 6\n" + six, "+"},
                   {R"({"size": 4, "columns": [1, 3, 5, 0, 2, 4]})", "-", "states a side of 4"}},
                  queens_check{{.size = 6}});
    check_samples(
        {{"2413\n3142", "++"}, {"2413", "+", "the text has 1 board, and should have 2"}, {"none", "", "has 0 boards"}},
        queens_check{{.boards = 2}});
    check_samples(
        {{"No solution", ""}, {"[]", ""}, {"0", ""}, {R"({"n": 3, "solutions": []})", ""}, {"0 2 1", "-", "diagonal"}},
        queens_check{.expected = {.size = 3}, .is_complete = true});
    check_samples({{"No solution", "", "an answer is missing"}},
                  queens_check{.expected = {.size = 4}, .is_complete = true});
    check_samples({{"No tour", ""}}, knights_check{.expected = {.size = 4}, .is_complete = true});
    check_samples({{"0 0\n" + tour, "+"},
                   {"4x4 is too hard, so:\n" + tour, "+"},
                   {"1 # # #\n# # 2 #\n3 # # #", "-", "never visited"},
                   {"# leaper 0 1\n1 2 3 4\n8 7 6 5\n9 10 11 12", "-", "not a knight's move"},
                   {"1 12 3\n4 9 6\n7 2 11\n10 5 8", "-", "should have a side of 3"}},
                  knights_check{{.size = {3, 4}}});
    check_samples(
        {{"A#BB\nAAB#\n#CDD\nCC#D\nTime: 3 ms", "+"}, {"A * B B\nA A B B\n* C D D\nC C * D", "-", "number of queens"}},
        queens_check{.puzzle = *queens::parse_puzzle("AABB\nAABB\nCCDD\nCCDD")});

    const auto ignore = [](const auto& /*board*/) {};
    const check_report report =
        check_boards("Hello\n\n# a note\n2413\n3142\n2", queens_check{.is_complete = true}, ignore);
    CHECK((report && report.skipped_lines == 3 && report.assumed_size == "4 x 4"));
    CHECK(!queens::verify(*queens::parse("2 4 1 3", {.size = 8})));
    CHECK(!queens::parse("Q", {.size = 8}));
    CHECK(queens::parse_all("No solution", {.size = 3})->empty());
    CHECK(describe(queens::parse_all("2413", {.boards = 2})).contains("should have 2"));
    CHECK(knights::parse("a1 b3", {.size = {5, 6}})->cols() == 6);
}

TEST_CASE("one broken board among many is never valid, in any notation") {
    std::mt19937 random(1848);
    const auto boards = queens::solutions(8);
    const auto tours = knights::solutions(knights::puzzle{3, 7});
    const auto check = [&](const auto& answers, notation style, auto options) {
        const char* const leads[] = {"", "", "Solution 7:\n", "Found: "};
        const std::string lead = leads[random() % (style >= notation::list && style != notation::csv ? 4 : 3)];
        const std::size_t wrong = random() % 4;
        std::string right_text;
        std::string text;
        for (std::size_t index = 0; index < 4; ++index) {
            std::string written = to_text(answers[random() % answers.size()], style);
            written = written.substr(0, written.find(" w "));
            right_text += lead + written + "\n";
            text += lead + (index == wrong ? broken(written, random) : written) + "\n";
        }
        INFO(text);
        REQUIRE(checked(right_text, options) == "++++ ");
        const std::string found = checked(text, options);
        CHECK(found.size() > found.find(' ') + 1);
    };
    for (int round = 0; round < 700; ++round) {
        const auto style = static_cast<notation>(round % 7);
        const bool states_size = round % 2 == 0;
        check(boards, style, states_size ? queens_check{{.size = 8}} : queens_check{});
        if (style != notation::fen && style != notation::unicode)
            check(tours, style, states_size ? knights_check{{.size = {3, 7}}} : knights_check{});
    }
}

TEST_CASE("a file is read through a window, and a statement at its far end still holds") {
    std::string text = R"({"solutions": [)";
    for (int count = 0; count < 20'000; ++count) text += "[1, 3, 0, 2],\n";
    text += R"([2, 0, 3, 1]], "toroidal": true})";
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::tmpfile(),
                                                               [](std::FILE* open) { return std::fclose(open); });
    REQUIRE(file != nullptr);
    REQUIRE(std::fwrite(text.data(), 1, text.size(), file.get()) == text.size());
    REQUIRE(std::fseek(file.get(), 0, SEEK_SET) == 0);
    int last_line = 0;
    const check_report report =
        check_boards(file.get(), queens_check{}, [&](const auto& board) { last_line = board.line; });
    CHECK((report.boards == 20'001 && report.failures == 20'001 && last_line == 20'001));
}

}  // namespace checking
