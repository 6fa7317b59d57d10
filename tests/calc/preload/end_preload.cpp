// Preloaded after ASan, so that the programs which the office starts don't get it too. GnuPG's, which it starts on
// opening a file, hang under ASan.

#include <cerrno>
#include <cstdlib>
#include <string_view>

namespace {

[[gnu::constructor]] void end_preload() {
    // Its launchers must still hand ASan on.
    if (std::string_view(program_invocation_short_name) == "soffice.bin") {
        unsetenv("LD_PRELOAD");
    }
}

} // namespace
