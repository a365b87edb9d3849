// Region grids, numbered tour puzzles, other rules and graphs, as text and as pictures.
#include <string>

#include <constboard/svg.hpp>
#include <constboard/text.hpp>

#include "support/catch.hpp"

using namespace constboard;

namespace {

bool mentions(const auto& parsed, const char* cause) { return !parsed && describe(parsed).contains(cause); }

}  // namespace

TEST_CASE("a region grid is read however it is spelled") {
    const queens::region_puzzle level{0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3};
    for (
        const char* text : {
            "AABB\nAABB\nCCDD\nCCDD",
            "\ufeffA A B B\r\nA A B B\r\nC C D D\r\nC C D D\r\n\r\n",
            "0011\n0011\n2233\n2233\n",
            "10,10,11,11\n10,10,11,11\n12,12,13,13\n12,12,13,13\n",
            "Level 7 (4x4)\n\n# easy\na\ta\tb\tb\na\ta\tb\tb\nc\tc\td\td\nc\tc\td\td",
            "4\n1 1 2 2\n1 1 2 2\n3 3 4 4\n3 3 4 4",
            "red;red;blue;blue\nred;red;blue;blue\ntan;tan;grey;grey\ntan;tan;grey;grey",
            "🟥🟥⬜\ufe0f⬜\ufe0f\n🟥🟥⬜\ufe0f⬜\ufe0f\n🟦🟦🟩🟩\n🟦🟦🟩🟩",
            "[[0,0,1,1],\n [0,0,1,1],\n [2,2,3,3],\n [2,2,3,3]]",
            "[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]",
            R"(["AABB", "AABB", "CCDD", "CCDD"])",
            R"(['A', 'A', 'B', 'B', 'A', 'A', 'B', 'B', 'C', 'C', 'D', 'D', 'C', 'C', 'D', 'D'])",
            R"(["A A B B", "A A B B", "C C D D", "C C D D"])",
            "sky blue,sky blue,red,red\nsky blue,sky blue,red,red\nsky,sky,tan,tan\nsky,sky,tan,tan",
            "Colours, in rows\nred red tan tan\nred red tan tan\nsky sky fog fog\nsky sky fog fog",
            "HARD\nAABB\nAABB\nCCDD\nCCDD",
            "\"sky blue\",\"sky blue\",red,red,\n\"sky blue\",\"sky blue\",red,red,\nsky,sky,ox,ox,\nsky,sky,ox,ox,",
            R"({"name": "[x]", "size": 4, "colorRegions": [["A","A","B","B"],["A","A","B","B"],["C","C","D","D"],["C","C","D","D"]]})",
        }) {
        INFO(text);
        REQUIRE(describe(queens::parse_regions(text)) == "solved");
        CHECK(*queens::parse_regions(text) == level);
        CHECK(*queens::parse_puzzle(text) == level);
    }
    const auto marked = level.with({0, 1}).without({3, 3});
    CHECK(*queens::parse_puzzle(queens::to_text(marked)) == marked);
    const auto made = *queens::make_region_puzzle(9, 1);
    CHECK(*queens::parse_regions(queens::to_text(made)) == made);
}

TEST_CASE("a wrong region grid is refused with its cause") {
    for (const auto& [text, cause] : {
             std::pair{"AABB\nAABB\nCCCC\nCCCC", "side 4 must have as many regions, and this has 3"},
             {"AABB\nAABB\nCCDD\nCCDE", "this has 5"},
             {"AABB\nAABB\nCCDD", "this is 3 x 4"},
             {"AABB\nAABB\nAABB\nCCDD\nCCDD", "this is 5 x 4"},
             {"EEEE\nAABB\nAABB\nCCDD\nCCDD", "this is 5 x 4"},
             {"AABBB\nAABBB\nCCDDE\nCCDDE\nEE", "line 5, column 1: this row has 2 cells"},
             {"F,F,A,B,B\nA,A,B,B,\nA,A,B,B,\nC,C,D,D,\nC,C,D,D,", "line 1, column 1: this row has 5 cells"},
             {"AABB\nAABB\nCCDD\nCCDD\n\n....\n....\n....\n....", "this is 8 x 4"},
             {"# toroidal\nAABB\nAABB\nCCDD\nCCDD", "rule is not understood"},
             {"AABB\nAAB\nCCDD\nCCDD", "line 2, column 1: this row has 3 cells"},
             {"AABB\nAA.B\nCCDD\nCCDD", "line 2, column 3"},
             {"5x5\nAABB\nAABB\nCCDD\nCCDD", "states a side of 5"},
             {R"({"size": 5, "regions": ["AABB", "AABB", "CCDD", "CCDD"]})", "states a side of 5"},
         }) {
        INFO(text << "\n" << describe(queens::parse_puzzle(text)));
        CHECK(mentions(queens::parse_regions(text), cause));
        CHECK(mentions(queens::parse_puzzle(text), cause));
    }
    CHECK(mentions(queens::parse_regions(R"({"regions": ["A"],})"), "not valid JSON"));
    CHECK(mentions(queens::parse_regions(std::string(1'000'000, 'A')), "at most 32 x 32"));
    CHECK(mentions(queens::parse_puzzle(". . . .\n. . .\n. . . .\n. . . ."), "line 2"));
}

TEST_CASE("a partly numbered grid is a puzzle") {
    const auto wanted = knights::puzzle{3, 4}.at(1, {0, 0}).at(12, {1, 0}).at(8, {2, 3});
    for (const char* text :
         {" 1  .  .  .\n12  .  .  .\n .  .  .  8", "1,,,\n12,,,\n,,,8", "1 0 0 0\n12 0 0 0\n0 0 0 8",
          " 1 __ __ __\n12 __ __ __\n__ __ __  8", "01 .. .. ..\n12 .. .. ..\n.. .. .. 08",
          "[[1,0,0,0],[12,0,0,0],[0,0,0,8]]", "3 | 1 . . .\n2 | 12 . . .\n1 | . . . 8\n    a b c d"}) {
        INFO(text << "\n" << knights::parse_puzzle(text));
        CHECK(*knights::parse_puzzle(text) == wanted);
    }
    CHECK(*knights::parse_puzzle("..\n..\nN.") == knights::puzzle{3, 2}.from({2, 0}));
    CHECK(mentions(knights::parse_puzzle("1 . . .\n. 13 . .\n. . . ."), "line 2, column 3: there is no step 13"));
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const auto made =
            *knights::make_puzzle(seed % 2 == 0 ? knights::puzzle{5} : knights::puzzle{5, 6}.closed(), seed);
        for (const notation style : {notation::ascii, notation::unicode})
            CHECK(*knights::parse_puzzle(to_text(made, style)) == made);
    }
}

TEST_CASE("other rules survive being written") {
    for (const auto& problem :
         {knights::puzzle{10}.leaper(2, 3).closed(), knights::puzzle{4, 5}.wrapped(knights::wrap::cols).closed(),
          knights::puzzle{5}.leaper(0, 1).wrapped(knights::wrap::both)}) {
        CHECK(*knights::parse_puzzle(to_text(problem)) == problem);
        const auto tour = *knights::solve(problem);
        for (const notation style :
             {notation::ascii, notation::unicode, notation::list, notation::algebraic, notation::csv, notation::json}) {
            INFO(to_text(tour, style));
            const auto read = *knights::parse(to_text(tour, style));
            CHECK(read == tour);
            CHECK(knights::verify(read));
        }
        CHECK(!to_svg(tour).contains("'wrong'"));
        CHECK(!knights::verify(knights::tour<>(tour.rows(), tour.cols(), tour)));
    }
    const auto torus = queens::puzzle{13}.toroidal().superqueens().with({0, 0});
    CHECK(*queens::parse_puzzle(to_text(torus)) == torus);
    CHECK(!queens::parse_puzzle("non-toroidal 5x5")->is_toroidal());
}

TEST_CASE("a graph is read from the usual files") {
    const graphs::puzzle house{5, {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 0}, {1, 4}, {0, 3}}};
    for (
        const auto& [text, first] : {
            std::pair{"0 1\n1 2\n2 3\n3 4\n4 0\n1 4\n0 3\n1 0\n", 0},
            {"source,target\r\n1,2\r\n2,3\r\n3,4\r\n4,5\r\n5,1\r\n2,5\r\n1,4\r\n", 1},
            {"# a house\n0 1 {}\n1 2 {}\n2 3 {}\n3 4 {}\n4 0 {}\n1 4 {}\n0 3 {}", 0},
            {"5 7\n1 2\n2 3\n3 4\n4 5\n5 1\n2 5\n1 4", 1},
            {"5\n0-1 1-2 2-3\n3 -- 4\n4-0, 1-4, 0-3", 0},
            {"0: 1 4 3\n1: 2 4\n2: 3\n3: 4\n4:", 0},
            {"{0: [1, 4, 3], 1: [2, 4],\n 2: [3], 3: [4], 4: []}", 0},
            {"0\u20131 1\u20132 2\u20133 3\u20134 4\u20130 1\u20134 0\u20133", 0},
            {"[(0, 1), (1, 2), (2, 3), (3, 4), (4, 0), (1, 4), (0, 3)]", 0},
            {R"({"n": 5, "edges": [[0,1],[1,2],[2,3],[3,4],[4,0],[1,4],[0,3]]})", 0},
            {"Edges: 0-1 1-2 2-3 3-4\n4-0 1-4 0-3", 0},
            {"Graph 1\nVertices: 5\n0 <-> 1\n1 2 % a wall\n2 3\n3 4\n4 0\n1 4\n0 3", 0},
            {">>graph6<<Dls\n", 0},
            {"Dls", 0},
            {"From;To;km\n0;1;9\n1;2;\n2;3;\"1;5\"\n;;\n3;4;\n4;0;\n1;4;\n0;3;", 0},
            {R"({"graph": {"directed": false, "nodes": [{"id": 5}, {"id": 4}, {"id": 3}, {"id": 2}, {"id": "1"}], "links": [
                 {"source": 1, "target": 2, "weight": 9}, {"target": 3, "source": 2}, {"source": 3, "target": 4},
                 {"source": 4, "target": 5}, {"source": 5, "target": 1}, {"source": 2, "target": 5},
                 {"source": 1, "target": 4}]}})",
             1},
            {"NAME: h(2,4)\nTYPE: HCP\nDIMENSION: 5\nEDGE_DATA_SECTION\n1 2\n2 3\n3 4\n4 5\n5 1\n2 5\n1 "
             "4\n-1\nDISPLAY_DATA_SECTION\n1 0.5 -2\nEOF",
             1},
            {"c a house [1, 3)\np edge 5 7\ne 1 2\ne 2 3\ne 3 4\nc half\ne 4 5\ne 5 1\ne 2 5\ne 1 4", 1},
            {"NAME : house\nCOMMENT : 5 vertices (a small one\nTYPE : HCP\nDIMENSION : 5\nEDGE_DATA_FORMAT : "
             "EDGE_LIST\n"
             "EDGE_DATA_SECTION\n 1 2\n 2 3\n 3 4 4 5\n 5 1\n 2 5\n 1 4\n-1\nEOF\n",
             1},
            {"TYPE: HCP\nDIMENSION: 5\nEDGE_DATA_FORMAT: ADJ_LIST\nEDGE_DATA_SECTION\n1 2 5\n4 -1\n2 3 5 -1\n3 4 "
             "-1\n4 5 -1\n-1\n",
             1},
        }) {
        INFO(text);
        const auto read = graphs::parse_puzzle(text);
        REQUIRE(describe(read) == "solved");
        CHECK(*read == (read->is_closed() ? house.closed() : house));
        CHECK(read->first_vertex == first);
        CHECK(read->is_closed() == (std::string(text).find("HCP") != std::string::npos));
    }
    for (const auto& asked : {house, house.closed().through(1, 4), house.from(2).to(0)})
        CHECK(*graphs::parse_puzzle(to_text(asked)) == asked);
    for (const std::string keyword : {"FIXED_EDGES :", "FIXED_EDGES_SECTION"}) {
        const auto fixed = *graphs::parse_puzzle("DIMENSION: 3\nEDGE_DATA_SECTION\n1 2\n-1\n" + keyword + "\n3 2\n-1");
        CHECK(fixed == graphs::puzzle(3, {{0, 1}, {1, 2}}).through(1, 2));
    }
    CHECK(graphs::parse_puzzle(R"({"nodes": [0, 1, 2], "edges": [[0, 1]]})")->size() == 3);
    CHECK(graphs::parse_puzzle("0: 1,100,200\n"
                               "1: 300,400,500\n# n = 501")
              ->has_edge(1, 400));
    for (const auto& [text, cause] : {
             std::pair{"3\n0 1\n1 3", "line 3, column 3: vertex 3 is not in the graph"},
             {"0 1\n1 2 7", "line 2, column 1: an edge is two vertices"},
             {"0 1\n1 -2", "not a vertex"},
             {"0-1-2-3", "an edge is two vertices"},
             {"edges = [(0, 1), (1,)]", "an edge is two vertices"},
             {"0 1\nx 2", "not a vertex"},
             {"4 3\n1 2\n2 3\n2 4", "ambiguous"},
             {"p edge 3 3\ne 1 2\ne 2 3", "states 3 edges, and has 2"},
             {"TYPE: TSP\nDIMENSION: 3", "HCP"},
             {"TYPE: HCP\nDIMENSION: 3\nEDGE_DATA_SECTION\n1 2\n2 3\n-1\n3 1\nEOF",
              "line 7, column 1: this has no place"},
             {"TYPE: HCP\nDIMENSION: 3\nEDGE_DATA_SECTION\n1 2\n2 3\nEOF\n3 1", "line 7, column 1: this has no place"},
             {"TYPE: HCP\nDIMENSION: 3\nEDGE_DATA_SECTION\n1 2\n2 3", "has no place"},
             {"TYPE: HCP\nDIMENSION: 3\nEDGE_DATA_SECTION\n1 2 3\n2 3 1\n-1", "line 4, column 5: an edge is two"},
             {"TYPE: HCP\nCAPACITY: 3", "line 2"},
             {"p edge 3 2\ne 1 2\nx 2 3", "line 3, column 1"},
             {"p edge 3 2\ne 1 2 9\ne 2 3", "line 2, column 1: an edge is two"},
             {"p sp 3 2\na 1 2 5\na 2 3 5", "directed"},
             {"0 -> 1\n2 -> 1", "line 1, column 3: the graph is directed"},
             {"0 \u2192 1", "directed"},
             {"# Directed graph: roads\n0 1\n1 2", "directed"},
             {R"({"directed": true, "links": [{"source": 0, "target": 1}]})", "directed"},
             {"digraph { 0 -> 1 }", "directed"},
             {"graph G {\n0 -- 1\n}", "DOT"},
             {"graph [\n node [ id 0 ]\n]", "GML"},
             {"<?xml version='1.0'?>", "GraphML"},
             {":Fa@x^", "sparse6"},
             {"DQ", "graph6"},
             {"DQc\nDQc", "line 2, column 1: this is not one graph"},
             {"2 4\n4 6\n6 2", "there is no vertex 1"},
             {"from,to\nNA,1\n1,2", "line 2"},
             {"from,to\nunknown,1\n1,2", "line 2"},
             {"0,1\n1,\n2,0", "line 2"},
             {",1\n1,2", "line 1"},
             {"n/a,1\n1,2", "line 1"},
             {"0,1\n#N/A,1\n1,2", "line 2"},
             {"from,to,note\n0,1,\"a\n1,2,b", "line 2, column 5: this quote"},
             {"from,to\n0,1,2", "this has 3 fields"},
             {"Weights: 4 2\n0 1", "line 1"},
             {"0 1\nand so on\n1 2", "line 2"},
             {R"({"edges": [[0, 1], [1, null]]})", "not a vertex"},
             {R"({"links": [{"source": 0, "target": 1}, {"source": 1}]})", "an edge is two"},
             {R"({"nodes": [{"id": "x"}], "links": []})", "not a vertex"},
             {R"({"nodes": [0, 1], "edges": [[0, 1], [1, 2]]})", "vertex 2 is not in the graph"},
             {R"({"edges": [[0, 1]],})", "not valid JSON"},
             {"0 2000000000", "limit"},
             {"", "no board"},
         }) {
        INFO(text << "\n" << describe(graphs::parse_puzzle(text)));
        CHECK(mentions(graphs::parse_puzzle(text), cause));
    }
}

TEST_CASE("a path is read as its graph numbers it") {
    const auto ring = *graphs::parse_puzzle("1 2\n2 3\n3 4\n4 1");
    for (const char* text : {"1 2 3 4", "[1, 2, 3, 4, 1]", "1 -> 2 -> 3 -> 4", "1\n2\n3\n4\n1",
                             "TYPE: TOUR\nTOUR_SECTION\n1\n2\n3\n4\n-1\nEOF"})
        CHECK(to_text(*graphs::parse(text, ring)) == "[0, 1, 2, 3]");
    CHECK(graphs::parse_all("1 2 3\n1 2 3 4\n4 3 2 1", ring)->size() == 3);
    for (const char* two : {"[[1, 2], [3, 4]]", "First: 1 3 2 4\n1 2 3 4", "Path 1: 1 2\nPath 2: 3 4", "1 2\n\n3 4",
                            R"({"runs": [{"path": [1, 2]}, {"path": [3, 4]}]})", "TOUR_SECTION\n1 2 -1 3 4 -1\n-1"}) {
        INFO(two << "\n" << graphs::parse_all(two, ring));
        CHECK(graphs::parse_all(two, ring).value_or({}).size() == 2);
    }
    CHECK(mentions(graphs::parse("DIMENSION: 5\nTOUR_SECTION\n1 2 3 4\n-1", ring), "states 5 vertices"));
    CHECK(mentions(graphs::parse_all("TOUR_SECTION\n1 2 3 4 -12 3 4 1 -1", ring), "column 9: this is not a vertex"));
    CHECK(mentions(graphs::parse_puzzle("EDGE_DATA_FORMAT: ADJ_LIST\nEDGE_DATA_SECTION\n1 2 -12 3 -1 -1"),
                   "not a vertex"));
    CHECK(mentions(graphs::parse("TOUR_SECTION\n1 2 \x01 3 4\n-1", ring), "line 2, column 5: this is not a vertex"));
    const auto line = *graphs::parse_puzzle("1 2\n2 3");
    for (const char* open : {R"({"path": [1, 2, 3], "closed": true})", R"({"cycle": [1, 2, 3]})", "Cycle: 1 2 3",
                             "# a closed path\n1 2 3", "TYPE: TOUR\nTOUR_SECTION\n1 2 3 -1"})
        CHECK(mentions(graphs::parse(open, line), "is closed, and it is not"));
    CHECK(mentions(graphs::parse("0 1 2 3", ring), "vertex 0 is not in the graph"));
    const auto wrong = *graphs::parse("1 3 2 4", ring);
    CHECK(describe(graphs::verify(ring, wrong)) == "invalid: a step is not along an edge: 0 to 2");
    CHECK(describe(graphs::verify(ring, wrong), ring) == "invalid: a step is not along an edge: 1 to 3");
    CHECK(to_svg(ring, wrong).contains("'wrong'"));
    CHECK(!to_svg(ring, *graphs::solve(ring)).contains("'wrong'"));
}

static_assert(queens::parse_regions_v<"AABB\nAABB\nCCDD\nCCDD">.region_of({3, 3}) == 3);
static_assert(knights::parse_puzzle_v<"1 . . .\n12 . . .\n. . . 8">.step_at({1, 0}) == 12);
static_assert(knights::require_valid<knights::parse_v<"# leaper 0 1\n1 2 3\n6 5 4\n7 8 9">>);
