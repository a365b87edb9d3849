# constboard_check(<name> QUEENS <file>... | KNIGHTS <file>... [CLOSED] [SIZE <n> | SIZE <rows>x<cols>]
#                  [[COMPLETE] [BOARDS <n>] [PUZZLE <file>] | UNIQUE])
#
# Adds the target <name> to the default build. It fails, with the cause, unless every board in each file is valid and,
# with COMPLETE, the file has every answer once. With UNIQUE each file is a puzzle, and must have exactly one answer.
# SIZE and BOARDS are what each file must have, whatever it says of itself.
# It checks a file again when the file changes.
# A small program reads the files, so CMake never sees what is in them.
# When cross-compiling without an emulator the compiler reads them instead, as hexadecimal escapes.

# As a script: writes the source that has the compiler check SOLUTION.
if(CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
  function(read_as_literal path variable)
    file(READ "${path}" bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    set(${variable} "\"${bytes}\"" PARENT_SCOPE)
  endfunction()

  read_as_literal("${SOLUTION}" solution)
  if(ENDS STREQUAL "closed")
    set(demands ".closed()")
  endif()
  set(source "#include <constboard/text.hpp>\nusing namespace constboard::${PIECE};\n")
  set(expected ".boards = ${BOARDS}")
  set(sides "${ROWS}, ${COLS}")
  set(sides_found "problem.rows(), problem.cols()")
  if(PIECE STREQUAL "queens")
    set(sides "${ROWS}")
    set(sides_found "problem.size()")
  endif()
  if(PUZZLE)
    read_as_literal("${PUZZLE}" puzzle)
    set(problem "parse_puzzle_v<${puzzle}>")
  elseif(EXTENT STREQUAL "unique")
    set(problem "parse_puzzle_v<text>")
  elseif(ROWS GREATER 0)
    set(problem "puzzle(${sides})")
  endif()
  string(APPEND source "constexpr constboard::fixed_text text = ${solution};\n")
  if(NOT DEFINED problem)
    string(APPEND source "constexpr constboard::expectation expected{${expected}};\n")
  else()
    string(APPEND source "constexpr puzzle problem = ${problem};\n"
                         "constexpr constboard::expectation expected{.size = {${sides_found}}, ${expected}};\n")
    if(ROWS GREATER 0)
      string(APPEND source "static_assert(puzzle(${sides_found}) == puzzle(${sides}), \"the puzzle is not of that SIZE\");\n")
    endif()
    set(given problem)
  endif()
  if(EXTENT STREQUAL "unique")
    file(WRITE "${OUTPUT}" "${source}static_assert(require_unique<problem${demands}>);\n")
    return()
  endif()
  if(EXTENT STREQUAL "complete")
    set(check "require_complete<asked, table>")
  else()
    set(check "are_valid<0, table.size()>()")
  endif()
  file(WRITE "${OUTPUT}" "${source}constexpr auto table = parse_all_v<text, expected>;\n"
                         "using boards = detail::parsing::boards_in<detail::grammar, text, expected, true>;\n"
                         "constexpr puzzle asked = boards::puzzle(${given})${demands};\n"
                         "template <std::size_t Row> constexpr auto row = table[Row];\n"
                         "template <std::size_t First, std::size_t Count> constexpr bool are_valid() {\n"
                         "  if constexpr (Count == 0) return true;\n"
                         "  else if constexpr (Count == 1) return require_valid_at<asked, &row<First>>;\n"
                         "  else return are_valid<First, Count / 2>() && are_valid<First + Count / 2, Count - Count / 2>();\n"
                         "}\nstatic_assert(${check});\n")
  return()
endif()

function(constboard_check name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "CLOSED;COMPLETE;UNIQUE" "PUZZLE;SIZE;BOARDS" "QUEENS;KNIGHTS")
  if(DEFINED arg_QUEENS AND NOT DEFINED arg_KNIGHTS AND NOT arg_CLOSED)
    set(piece queens)
  elseif(DEFINED arg_KNIGHTS AND NOT DEFINED arg_QUEENS)
    set(piece knights)
  else()
    set(piece "")
  endif()
  set(side "([1-9][0-9]*)")
  if(NOT piece OR DEFINED arg_UNPARSED_ARGUMENTS OR DEFINED arg_KEYWORDS_MISSING_VALUES
     OR (arg_UNIQUE AND (arg_COMPLETE OR DEFINED arg_PUZZLE OR DEFINED arg_BOARDS))
     OR NOT "${arg_BOARDS}" MATCHES "^(0|[1-9][0-9]*)?$" OR NOT "${piece} ${arg_SIZE}" MATCHES " ${side}?$|^knights ${side}x${side}$")
    message(FATAL_ERROR "usage: constboard_check(<name> QUEENS <file>... | KNIGHTS <file>... [CLOSED] [SIZE <n> | SIZE <rows>x<cols>] "
                        "[[COMPLETE] [BOARDS <n>] [PUZZLE <file>] | UNIQUE])")
  endif()
  # -1 is for what is not stated.
  set(rows -1)
  set(cols -1)
  set(boards -1)
  if(DEFINED arg_SIZE)
    string(REGEX MATCH "^[0-9]+" rows "${arg_SIZE}")
    string(REGEX MATCH "[0-9]+$" cols "${arg_SIZE}")
  endif()
  if(DEFINED arg_BOARDS)
    set(boards ${arg_BOARDS})
  endif()
  set(ends any)
  if(arg_CLOSED)
    set(ends closed)
  endif()
  set(extent some)
  if(arg_COMPLETE)
    set(extent complete)
  elseif(arg_UNIQUE)
    set(extent unique)
  endif()
  set(puzzle "")
  if(DEFINED arg_PUZZLE)
    get_filename_component(puzzle "${arg_PUZZLE}" ABSOLUTE)
  endif()

  set(can_run TRUE)
  if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
    set(can_run FALSE)
  elseif(NOT TARGET constboard_checker)
    add_executable(constboard_checker EXCLUDE_FROM_ALL "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/constboard-check.cpp")
    target_link_libraries(constboard_checker PRIVATE constboard::constboard)
  endif()

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}.checks")
  file(MAKE_DIRECTORY "${folder}")
  set(outputs "")
  foreach(given IN LISTS arg_QUEENS arg_KNIGHTS)
    get_filename_component(solution "${given}" ABSOLUTE)
    get_filename_component(label "${given}" NAME)
    string(MAKE_C_IDENTIFIER "${label}" label)
    # Named after the whole question, so that asking another is never taken as answered.
    string(MD5 question "${piece} ${ends} ${extent} ${rows} ${cols} ${boards} ${solution} ${puzzle}")
    string(SUBSTRING "${question}" 0 8 question)
    if(can_run)
      set(output "${folder}/${label}-${question}.passed")
      add_custom_command(OUTPUT "${output}" DEPENDS constboard_checker "${solution}" ${puzzle}
                         COMMAND constboard_checker ${piece} ${ends} ${extent} ${rows} ${cols} ${boards} "${solution}" ${puzzle}
                         COMMAND "${CMAKE_COMMAND}" -E touch "${output}" COMMENT "Checking ${label}" VERBATIM)
    else()
      set(output "${folder}/${label}-${question}.cpp")
      add_custom_command(OUTPUT "${output}" DEPENDS "${solution}" ${puzzle} COMMENT "Checking ${label}" VERBATIM
                         COMMAND "${CMAKE_COMMAND}" -DPIECE=${piece} -DENDS=${ends} -DEXTENT=${extent} "-DSOLUTION=${solution}"
                                 -DROWS=${rows} -DCOLS=${cols} -DBOARDS=${boards}
                                 "-DPUZZLE=${puzzle}" "-DOUTPUT=${output}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
    endif()
    list(APPEND outputs "${output}")
  endforeach()

  if(can_run)
    add_custom_target(${name} ALL DEPENDS ${outputs})
  else()
    if(arg_COMPLETE AND NOT DEFINED arg_SIZE AND NOT DEFINED arg_PUZZLE)
      message(STATUS "constboard_check(${name}): COMPLETE assumes the size of each file's first board; state it with SIZE")
    endif()
    add_library(${name} OBJECT ${outputs})
    target_link_libraries(${name} PRIVATE constboard::constboard)
  endif()
endfunction()
