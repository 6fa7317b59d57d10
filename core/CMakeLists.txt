file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(agreement_core STATIC ${sources})
target_include_directories(agreement_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(agreement_core PRIVATE Boost::headers Threads::Threads)
