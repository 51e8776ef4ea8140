find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
    OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(gridwright_python NOMINSIZE NB_SUPPRESS_WARNINGS)
gridwright_find_sources(sources)
gridwright_add_sources(gridwright_python ${sources})
gridwright_configure(gridwright_python)
target_link_libraries(gridwright_python PRIVATE gridwright gridwright_image)
# Another module in the process, built from another release, must not share our functions.
target_link_options(gridwright_python PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
target_compile_options(nanobind-static PRIVATE $<$<CONFIG:Checked>:-O0>)

# The build folder holds a whole package, for PYTHONPATH, whose Python files are links.
set(package ${CMAKE_CURRENT_BINARY_DIR}/gridwright)
set_target_properties(gridwright_python PROPERTIES
    OUTPUT_NAME _core
    LIBRARY_OUTPUT_DIRECTORY ${package})
file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/gridwright
    gridwright/*.py gridwright/py.typed)
file(MAKE_DIRECTORY ${package})
foreach(entry IN LISTS entries ITEMS nonogram sudoku)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/gridwright/${entry} ${package}/${entry} SYMBOLIC)
endforeach()

# The stub is read off the module, so the two cannot differ.
nanobind_add_stub(gridwright_python_stub MODULE _core OUTPUT ${package}/_core.pyi
    PYTHON_PATH ${package} DEPENDS gridwright_python)

if(SKBUILD)
    install(TARGETS gridwright_python LIBRARY DESTINATION gridwright COMPONENT wheel)
    install(FILES ${package}/_core.pyi DESTINATION gridwright COMPONENT wheel)
    install(TARGETS gridwright_cli RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT wheel)
endif()
