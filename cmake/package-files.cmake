# Run by cpack on the staged files, before it packs them.
set(prefix ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
set(documents ${prefix}/share/doc/gridwright)

# The command holds code of these libraries, whose notices must go with it.
foreach(package libboost-dev libfmt-dev libjpeg62-turbo-dev libjpeg-turbo8-dev libpng-dev
        libpugixml-dev libsqlite3-dev libsqlitecpp-dev libtomlplusplus-dev libxxhash-dev
        nlohmann-json3-dev)
    if(EXISTS /usr/share/doc/${package}/copyright)
        configure_file(/usr/share/doc/${package}/copyright ${documents}/notices/${package} COPYONLY)
    endif()
endforeach()

if(NOT CPACK_GENERATOR STREQUAL DEB)
    return()
endif()

# The rest is Debian's policy.
file(RENAME ${documents}/LICENSE ${documents}/copyright)
file(RENAME ${prefix}/share/zsh/site-functions ${prefix}/share/zsh/vendor-completions)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${documents}/changelog "gridwright (${CPACK_PACKAGE_VERSION}) stable; urgency=medium

  * Release ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
execute_process(COMMAND gzip -9n ${documents}/changelog ${prefix}/share/man/man1/gridwright.1
    COMMAND_ERROR_IS_FATAL ANY)

file(WRITE ${prefix}/share/lintian/overrides/gridwright
    "# Each shared library would slow every start of the command.
gridwright: embedded-library *
# One package has the command, the shared library and what is needed to link it.
gridwright: link-to-shared-library-in-wrong-package *
gridwright: package-name-doesnt-match-sonames *
gridwright: pkg-config-unavailable-for-cross-compilation *
# CPack writes scripts that call ldconfig, in place of a trigger.
gridwright: lacks-ldconfig-trigger *
gridwright: maintscript-calls-ldconfig *
")
execute_process(COMMAND chmod -R go=u,go-w ${prefix} COMMAND_ERROR_IS_FATAL ANY)
