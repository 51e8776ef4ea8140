#pragma once

#include <string>

#include "gridwright/error.hpp"

namespace gridwright::testing {

/// The message of the Error that `call` throws.
template <class Call>
std::string error_of(Call call) {
    try {
        static_cast<void>(call());
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace gridwright::testing
