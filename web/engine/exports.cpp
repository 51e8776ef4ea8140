// The C interface of the WebAssembly file, which module/wasm.ts calls.

#include <algorithm>
#include <new>
#include <string>

#include "engine.hpp"
#include "gridwright/version.hpp"

namespace gridwright::web {
namespace {

std::string dispatch(const Request& request) {
    const std::string name = request.text("call");
    for (const std::span<const Call> calls : {sudoku_calls(), nonogram_calls()}) {
        if (const auto found = std::ranges::find(calls, name, &Call::name); found != calls.end()) {
            return found->answer(request);
        }
    }
    return name == "read"      ? read_puzzles(request)
           : name == "version" ? JsonLine::value(version())
                               : throw Error("there is no call " + name);
}

std::string answer(std::string_view bytes) {
    // The runtime's own `new` may have been built without exceptions: see Runtime.cmake.
    std::set_new_handler([] { throw std::bad_alloc(); });
    const auto failure = [](const Error& error) {
        return "{\"error\":" + error_json(error).text + '}';
    };
    try {
        return "{\"value\":" + dispatch(Request(bytes)) + '}';
    } catch (const Error& error) {
        return failure(error);
    } catch (const std::bad_alloc&) {
        return failure(Error("there is not enough memory"));
    } catch (const std::exception& error) {
        return failure(Error(error.what()));
    }
}

}  // namespace

JsonText error_json(const Error& error) {
    return JsonLine::object([&](JsonLine& json) {
        json.add("message", error.what()).add("file", error.file());
        json.add("line", JsonText{std::to_string(error.line())}).add("cause", error.cause());
    });
}

JsonText format_json(std::string_view name, std::string_view summary, std::string_view extension,
                     const Names& left_out) {
    return JsonLine::object([&](JsonLine& json) {
        json.add("name", name).add("summary", summary);
        json.add("extension", extension.empty() ? ".txt" : extension).add("left_out", left_out);
    });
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

/// Returns the size of the answer: a JSON object with the key `value`, or else `error`.
std::size_t gridwright_call(std::string* buffer) {
    *buffer = gridwright::web::answer(*buffer);
    return buffer->size();
}
}
