# Writes FILES, which are all text, into OUTPUT as the table behind client/assets/assets.hpp.
set(rows "")
list(LENGTH FILES count)
foreach(file IN LISTS FILES)
    file(RELATIVE_PATH name "${CMAKE_CURRENT_LIST_DIR}" "${file}")
    file(READ "${file}" text)
    string(APPEND rows "    {\"${name}\"sv, R\"embedded(${text})embedded\"sv},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"client/assets/assets.hpp\"
#include <array>
using namespace std::string_view_literals;
std::span<const buckshot::Asset> buckshot::all_assets() {
    static constexpr std::array<Asset, ${count}> table{{
${rows}    }};
    return table;
}
")
