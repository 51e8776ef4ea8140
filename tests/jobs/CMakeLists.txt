gridwright_tests(jobs)

if(GRIDWRIGHT_BUILD_PYTHON)
    foreach(name dask kills kinds)
        add_test(NAME Jobs.${name} COMMAND
            ${Python_EXECUTABLE} -m pytest --quiet ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py)
        set_tests_properties(Jobs.${name} PROPERTIES COST 30
            ENVIRONMENT_MODIFICATION "PATH=path_list_prepend:${PROJECT_BINARY_DIR}")
    endforeach()
endif()
