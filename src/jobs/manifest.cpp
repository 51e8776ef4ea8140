#include "jobs/manifest.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/byte_source.hpp"
#include "gridwright/count.hpp"
#include "gridwright/error.hpp"
#include "gridwright/version.hpp"
#include "jobs/digest.hpp"
#include "jobs/packing.hpp"

namespace gridwright::jobs {
namespace {

using Json = nlohmann::ordered_json;

/// A file's name need not be UTF-8, and is then kept as a list of bytes.
Json json_of_name(const std::string& name) {
    Json string = name;
    try {
        static_cast<void>(string.dump());
        return string;
    } catch (const Json::type_error&) {
        return std::vector<unsigned char>(name.begin(), name.end());
    }
}

std::string name_of_json(const Json& json) {
    if (!json.is_array()) {
        return json.get<std::string>();
    }
    const auto bytes = json.get<std::vector<unsigned char>>();
    return {bytes.begin(), bytes.end()};
}

Json json_of_names(const std::vector<std::string>& names) {
    Json list = Json::array();
    for (const std::string& name : names) {
        list.push_back(json_of_name(name));
    }
    return list;
}

std::vector<std::string> names_of_json(const Json& list) {
    std::vector<std::string> names;
    for (const Json& name : list) {
        names.push_back(name_of_json(name));
    }
    return names;
}

/// Such numbers are strings, since many readers of JSON round them.
std::uint64_t wide_number(const Json& json) {
    return Count::parse(json.get<std::string>()).to_uint64();
}

void check_version(const Json& json, const char* key, std::uint64_t known) {
    if (json.at(key) != known) {
        throw Error(std::string("this job has ") + key + " version " + json.at(key).dump() +
                    ", and gridwright " + std::string(version()) + " knows only version " +
                    std::to_string(known) + "; use the release that planned it, or a later one");
    }
}

Manifest read_fields(const Json& json) {
    check_version(json, "format", folder_format);
    check_version(json, "cut", cut_version);
    Manifest manifest = {.command = names_of_json(json.at("command")),
                         .output = name_of_json(json.at("output")),
                         .layout = {wide_number(json.at("units")), wide_number(json.at("grain"))}};
    if (!json.at("seed").is_null()) {
        manifest.seed = wide_number(json.at("seed"));
    }
    for (const Json& input : json.at("inputs")) {
        manifest.inputs.push_back({.name = name_of_json(input.at("name")),
                                   .paths = names_of_json(input.at("paths")),
                                   .copy = input.at("copy").get<std::string>(),
                                   .shared = input.at("shared").get<bool>(),
                                   .digest = input.at("xxh128").get<std::string>()});
    }
    if (json.at("identity") != manifest.identity()) {
        throw Error("it was changed after the job was planned; only its paths may be edited");
    }
    return manifest;
}

}  // namespace

std::string Manifest::identity() const {
    std::string bytes;
    Packer packer(bytes);
    packer.number(cut_version).number(layout.units).number(layout.grain);
    packer.number(seed ? 1 : 0).number(seed.value_or(0)).number(command.size());
    for (const std::string& word : command) {
        packer.text(word);
    }
    for (const Input& input : inputs) {
        packer.text(input.name).text(input.copy).number(input.shared ? 1 : 0).text(input.digest);
    }
    return digest_of(bytes);
}

const Input* Manifest::find_input(std::string_view name) const {
    const auto found = std::ranges::find(inputs, name, &Input::name);
    return found != inputs.end() ? &*found : nullptr;
}

std::string Manifest::to_json() const {
    Json json;
    json["format"] = folder_format;
    json["cut"] = cut_version;
    json["planned_by"] = std::string(version());
    json["command"] = json_of_names(command);
    json["seed"] = seed ? Json(std::to_string(*seed)) : Json();
    json["units"] = std::to_string(layout.units);
    json["grain"] = std::to_string(layout.grain);
    json["inputs"] = Json::array();
    for (const Input& input : inputs) {
        Json& entry = json["inputs"].emplace_back();
        entry["name"] = json_of_name(input.name);
        entry["paths"] = json_of_names(input.paths);
        entry["copy"] = input.copy;
        entry["shared"] = input.shared;
        entry["xxh128"] = input.digest;
    }
    json["output"] = json_of_name(output);
    json["identity"] = identity();
    return json.dump(2) + '\n';
}

Manifest Manifest::from_json(std::string_view text, const std::string& file) {
    const auto damaged = [&](std::uint64_t line, std::string_view what) {
        // The library's messages start with a code in brackets.
        return Error(file, line, std::string("damaged: ").append(what.substr(what.find(' ') + 1)));
    };
    try {
        return read_fields(Json::parse(text));
    } catch (const Json::parse_error& error) {
        throw damaged(1 + std::ranges::count(text.substr(0, error.byte), '\n'), error.what());
    } catch (const Json::exception& error) {
        throw damaged(0, error.what());
    } catch (const Error& error) {
        throw Error(file, 0, error.cause());
    }
}

Manifest Manifest::load(const std::filesystem::path& folder) {
    const std::filesystem::path path = manifest_path(folder);
    std::error_code failure;
    if (!std::filesystem::exists(path, failure) && !failure) {
        throw Error(folder.string(), 0, "there is no job here; make one with 'job plan'");
    }
    return from_json(core::read_all(*core::open_file(path)), path.string());
}

}  // namespace gridwright::jobs
