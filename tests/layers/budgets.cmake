# Holds each public header to a budget of the library's lines that it includes. Raise one only with a reason.
cmake_minimum_required(VERSION 3.21)
set(budgets
    catch2.hpp=24500
    fmt.hpp=24400
    game.hpp=19100
    generic.hpp=2900
    graphs.hpp=5400
    hana.hpp=19100
    knights.hpp=12800
    knights/count.hpp=8500
    knights/levels.hpp=7100
    knights/solutions.hpp=7300
    knights/solve.hpp=3800
    knights/text.hpp=11500
    knights/verify.hpp=7900
    parallel.hpp=15600
    queens.hpp=9200
    queens/count.hpp=5100
    queens/levels.hpp=4600
    queens/solutions.hpp=2800
    queens/solve.hpp=3900
    queens/text.hpp=7300
    queens/verify.hpp=2800
    svg.hpp=20400
    text.hpp=24400
    trace.hpp=20000
    version.hpp=50)

file(GLOB public RELATIVE "${ROOT}" "${ROOT}/*.hpp" "${ROOT}/queens/*.hpp" "${ROOT}/knights/*.hpp")
if(NOT public)
  message(FATAL_ERROR "There are no headers in ${ROOT}")
endif()
foreach(header IN LISTS public)
  set(reached "${header}")
  set(unread "${header}")
  set(lines 0)
  while(unread)
    list(POP_FRONT unread next)
    file(READ "${ROOT}/${next}" text)
    string(REGEX MATCHALL "\n" newlines "${text}")
    list(LENGTH newlines count)
    math(EXPR lines "${lines} + ${count}")
    get_filename_component(folder "${next}" DIRECTORY)
    string(REGEX MATCHALL "#include \"[^\"]+" includes "${text}")
    foreach(included IN LISTS includes)
      string(REPLACE "#include \"" "" included "${included}")
      cmake_path(APPEND folder "${included}" OUTPUT_VARIABLE included)
      cmake_path(NORMAL_PATH included)
      if(NOT included IN_LIST reached)
        list(APPEND reached "${included}")
        list(APPEND unread "${included}")
      endif()
    endforeach()
  endwhile()
  message(STATUS "${header}=${lines}")
  if(NOT ";${budgets}" MATCHES ";${header}=([0-9]+)")
    message(SEND_ERROR "${header} is public, and has no budget")
  elseif(lines GREATER CMAKE_MATCH_1)
    message(SEND_ERROR "${header} includes ${lines} lines, and its budget is ${CMAKE_MATCH_1}")
  endif()
endforeach()
