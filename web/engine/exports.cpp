// The C interface of the WebAssembly file, which module/wasm.ts calls.

#include <algorithm>
#include <new>
#include <string>

#include "calls.hpp"
#include "gridwright/version.hpp"

namespace gridwright::web {
namespace {

void dispatch(const Request& request, JsonLine& json) {
    const std::string_view name = request.text("call");
    for (const std::span<const Call> calls : {sudoku_calls(), nonogram_calls()}) {
        if (const auto found = std::ranges::find(calls, name, &Call::name); found != calls.end()) {
            found->answer(request, json);
            return;
        }
    }
    if (name == "read") {
        read_puzzles(request, json);
    } else if (name == "version") {
        json.add("version", version());
    } else {
        throw Error("there is no call " + std::string(name));
    }
}

JsonText failure(const Error& error) {
    return JsonLine::object([&](JsonLine& json) {
        json.add("error", JsonLine::object([&](JsonLine& parts) { add_error(parts, error); }));
    });
}

JsonText answer(std::string_view bytes) {
    // The runtime's own `new` may have been built without exceptions: see Runtime.cmake.
    std::set_new_handler([] { throw std::bad_alloc(); });
    try {
        return JsonLine::object([&](JsonLine& json) { dispatch(Request(bytes), json); });
    } catch (const Error& error) {
        return failure(error);
    } catch (const std::bad_alloc&) {
        return failure(Error("there is not enough memory"));
    } catch (const std::exception& error) {
        return failure(Error(error.what()));
    }
}

}  // namespace

void add_error(JsonLine& json, const Error& error) {
    json.add("message", std::string_view(error.what())).add("file", error.file());
    json.add("line", JsonText{std::to_string(error.line())}).add("cause", error.cause());
}

}  // namespace gridwright::web

extern "C" {

/// A buffer for a request, which `gridwright_call` replaces with the answer.
std::string* gridwright_new(std::size_t size) {
    return new std::string(size, '\0');
}

void gridwright_delete(std::string* buffer) {
    delete buffer;
}

char* gridwright_data(std::string* buffer) {
    return buffer->data();
}

/// Returns the size of the answer: a JSON object, which has only the key `error` after a failure.
std::size_t gridwright_call(std::string* buffer) {
    *buffer = gridwright::web::answer(*buffer).text;
    return buffer->size();
}
}
