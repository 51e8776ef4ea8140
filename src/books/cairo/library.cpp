#include "books/cairo/library.hpp"

#include <dlfcn.h>

#include <string>

#include "gridwright/error.hpp"

namespace gridwright::draw::cairo {
namespace {

#ifdef __APPLE__
constexpr const char* library_name = "libpangocairo-1.0.0.dylib";
#else
constexpr const char* library_name = "libpangocairo-1.0.so.0";
#endif

void* or_explain(void* loaded) {
    if (loaded == nullptr) {
        // NOLINTNEXTLINE(concurrency-mt-unsafe): each thread has its own message
        const std::string cause = ::dlerror();
        throw Error(
            "PDF and PNG need pango and cairo 1.16 or later: install libpangocairo-1.0-0 (Debian, "
            "Ubuntu) or pango (elsewhere), or write SVG, which needs neither. " +
            cause);
    }
    return loaded;
}

}  // namespace

void* find_function(const char* name) {
    // It brings the others with it. It is never closed, since GLib cannot be unloaded.
    static void* const handle = or_explain(::dlopen(library_name, RTLD_LAZY | RTLD_LOCAL));
    return or_explain(::dlsym(handle, name));
}

const Library& library() {
    static const Library functions;
    return functions;
}

void check(int status) {
    if (status != success) {
        throw Error(std::string("cannot draw: ") + library().status_text(status));
    }
}

}  // namespace gridwright::draw::cairo
