find_package(JPEG REQUIRED)

add_library(gridtune_scenes STATIC saved.cpp scenes.cpp)
gridtune_defaults(gridtune_scenes)
target_include_directories(gridtune_scenes PUBLIC ..)
target_link_libraries(gridtune_scenes PUBLIC gridtune::core PRIVATE JPEG::JPEG)
