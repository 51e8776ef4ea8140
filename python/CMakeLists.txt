find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
    OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(gridwright_python NOMINSIZE NB_SUPPRESS_WARNINGS)
gridwright_find_sources(sources)
gridwright_add_sources(gridwright_python ${sources})
gridwright_configure(gridwright_python)
target_link_libraries(gridwright_python PRIVATE gridwright gridwright_books gridwright_image gridwright_jobs)
# Another module in the process, built from another release, must not share our functions.
target_link_options(gridwright_python PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
target_compile_options(nanobind-static PRIVATE $<$<CONFIG:Checked>:-O0>)

# The build folder holds a whole package, for PYTHONPATH, whose Python files are links.
set(package ${CMAKE_CURRENT_BINARY_DIR}/gridwright)
set_target_properties(gridwright_python PROPERTIES
    OUTPUT_NAME _core
    LIBRARY_OUTPUT_DIRECTORY ${package})
file(GLOB_RECURSE entries CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/gridwright
    gridwright/*.py gridwright/py.typed)
foreach(folder nonogram sudoku)
    # Through a link to the whole folder, the next step would replace the sources.
    if(IS_SYMLINK ${package}/${folder})
        file(REMOVE ${package}/${folder})
    endif()
    file(MAKE_DIRECTORY ${package}/${folder})
endforeach()
foreach(entry IN LISTS entries)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/gridwright/${entry} ${package}/${entry} SYMBOLIC)
endforeach()

# The enumerations and the stub are read off the module, so they cannot differ from it.
add_custom_command(OUTPUT ${package}/_core.pyi DEPENDS gridwright_python write_generated.py
    BYPRODUCTS ${package}/_enums.py ${package}/nonogram/_enums.py ${package}/sudoku/_enums.py
    COMMAND Python::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/write_generated.py ${package})
add_custom_target(gridwright_python_stub ALL DEPENDS ${package}/_core.pyi)

if(SKBUILD)
    install(TARGETS gridwright_python LIBRARY DESTINATION gridwright COMPONENT wheel)
    install(DIRECTORY ${package} DESTINATION . COMPONENT wheel
        FILES_MATCHING PATTERN _core.pyi PATTERN _enums.py PATTERN __pycache__ EXCLUDE)
    install(TARGETS gridwright_cli RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT wheel)
endif()
