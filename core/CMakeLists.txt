# The library. The backends' folders add their sources to tricot_objects. backends.c stays outside
# it, so that a test build can put its own list of backends in its place.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM sources "${CMAKE_CURRENT_SOURCE_DIR}/api/backends.c")
add_library(tricot_objects OBJECT ${sources})
tricot_configure(tricot_objects)
target_link_libraries(tricot_objects PUBLIC ${CMAKE_DL_LIBS} $<$<NOT:$<BOOL:${MSVC}>>:m>)
if(NOT MSVC)
    target_compile_options(tricot_objects PRIVATE -fno-math-errno)
endif()

add_library(tricot api/backends.c $<TARGET_OBJECTS:tricot_objects>)
add_library(Tricot::tricot ALIAS tricot)
tricot_configure(tricot)
target_include_directories(tricot PUBLIC "$<BUILD_INTERFACE:${Tricot_SOURCE_DIR}/include>")
target_compile_definitions(tricot PRIVATE
    $<TARGET_PROPERTY:tricot_objects,INTERFACE_COMPILE_DEFINITIONS>)
target_link_libraries(tricot PRIVATE ${CMAKE_DL_LIBS} PUBLIC $<$<NOT:$<BOOL:${MSVC}>>:m>)
if(BUILD_SHARED_LIBS)
    target_compile_definitions(tricot_objects PRIVATE TRICOT_BUILDING_SHARED)
endif()
