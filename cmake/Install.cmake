# `cmake --install`, and the .deb that CPack makes of it.

include(GNUInstallDirs)
install(TARGETS secondturn secondturn-window RUNTIME BUNDLE DESTINATION .)
set(doc_dir ${CMAKE_INSTALL_DATADIR}/doc/secondturn)
install(FILES README.md CHANGELOG.md CONTRIBUTING.md CITATION.cff DESTINATION ${doc_dir})
install(DIRECTORY docs DESTINATION ${doc_dir})
install(FILES resources/desktop/copyright DESTINATION ${doc_dir})
install(PROGRAMS scripts/score.py scripts/reward-loop.py DESTINATION ${doc_dir}/examples)

if(APPLE OR NOT UNIX)
    return()
endif()

set(app_id org.secondturn.SecondTurn)
install(FILES resources/desktop/${app_id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/desktop/${app_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES resources/desktop/${app_id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/icons/secondturn.svg RENAME ${app_id}.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

set(man_page ${PROJECT_SOURCE_DIR}/resources/desktop/secondturn.1)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${man_page})
file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/secondturn.1.gz PATHS ${man_page}
    FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
install(FILES ${PROJECT_BINARY_DIR}/secondturn.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME secondturn)
set(CPACK_PACKAGE_CONTACT "The SecondTurn project" CACHE STRING "The package's Maintainer field")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "label clarification dialogues by playing the user")
set(CPACK_PACKAGE_DESCRIPTION [[Annotators answer an assistant's clarifying question, see where the
conversation ends, and only then rank. Researchers chart agreement and
clarification rates, and export preference sets for reward-model training.]])
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${PROJECT_BINARY_DIR}/lib/secondturn)
# What is loaded at run time, which dpkg-shlibdeps can't see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, shared-mime-info, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji, ca-certificates")
include(CPack)
