#include "jobs/manifest.hpp"

#define XXH_STATIC_LINKING_ONLY
#include <xxhash.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/format.hpp"
#include "gridwright/count.hpp"
#include "gridwright/error.hpp"
#include "gridwright/version.hpp"
#include "io/byte_source.hpp"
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

std::uint64_t known_version(const Json& number, const char* key, std::uint64_t newest) {
    if (number < 1 || number > newest) {
        throw Error(core::format(
            "this job has {} version {}, and gridwright {} knows none past {}; use the release "
            "that planned it, or a later one",
            key, number.dump(), version(), newest));
    }
    return number.get<std::uint64_t>();
}

Json json_of_earlier(const Earlier& earlier) {
    Json withdrawn = Json::array();
    for (const Range range : earlier.withdrawn.ranges()) {
        withdrawn.push_back(
            {{"first", std::to_string(range.first)}, {"last", std::to_string(range.last)}});
    }
    return {{"cut", earlier.cut}, {"identity", earlier.identity}, {"withdrawn", withdrawn}};
}

Earlier earlier_of_json(const Json& json) {
    Earlier earlier = {json.at("cut").get<std::uint64_t>(), json.at("identity").get<std::string>()};
    for (const Json& range : json.at("withdrawn")) {
        earlier.withdrawn.add({wide_number(range.at("first")), wide_number(range.at("last"))});
    }
    return earlier;
}

Manifest read_fields(const Json& json) {
    known_version(json.at("format"), "format", folder_format);
    Manifest manifest = {.command = names_of_json(json.at("command")),
                         .output = name_of_json(json.at("output")),
                         .layout = {wide_number(json.at("units")), wide_number(json.at("grain"))}};
    if (manifest.command.size() < 2) {
        throw Error("damaged: it names no command");
    }
    const auto [cut, reading] = newest_version(manifest.command);
    manifest.version = {known_version(json.at("cut"), "cut", cut),
                        known_version(json.value("reading", Json(1)), "reading", reading)};
    for (const Json& earlier : json.value("earlier", Json::array())) {
        manifest.earlier.push_back(earlier_of_json(earlier));
    }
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

std::string hexadecimal(XXH128_hash_t hash) {
    return core::format("{:016x}{:016x}", hash.high64, hash.low64);
}

}  // namespace

std::string digest_of(std::string_view bytes) {
    return hexadecimal(XXH3_128bits(bytes.data(), bytes.size()));
}

std::string digest_of(io::ByteSource& source) {
    XXH3_state_t state = {};
    XXH3_128bits_reset(&state);
    std::vector<char> buffer(std::size_t{1} << 18);
    while (const std::size_t bytes = source.read(buffer)) {
        XXH3_128bits_update(&state, buffer.data(), bytes);
    }
    return hexadecimal(XXH3_128bits_digest(&state));
}

std::string Manifest::identity() const {
    std::string bytes;
    Packer packer(bytes);
    packer.number(version.cut).number(layout.units).number(layout.grain);
    packer.number(seed ? 1 : 0).number(seed.value_or(0)).number(command.size());
    for (const std::string& word : command) {
        packer.text(word);
    }
    for (const JobInput& input : inputs) {
        packer.text(input.name).text(input.copy).number(input.shared ? 1 : 0).text(input.digest);
    }
    if (version.reading > 1) {  // the first manifests had no such key
        packer.number(version.reading);
    }
    return digest_of(bytes);
}

const JobInput* Manifest::find_input(std::string_view name) const {
    const auto found = std::ranges::find(inputs, name, &JobInput::name);
    return found != inputs.end() ? &*found : nullptr;
}

std::string Manifest::to_json() const {
    Json json;
    json["format"] = folder_format;
    json["cut"] = version.cut;
    json["reading"] = version.reading;
    json["planned_by"] = std::string(gridwright::version());
    json["command"] = json_of_names(command);
    json["seed"] = seed ? Json(std::to_string(*seed)) : Json();
    json["units"] = std::to_string(layout.units);
    json["grain"] = std::to_string(layout.grain);
    json["inputs"] = Json::array();
    for (const JobInput& input : inputs) {
        Json& entry = json["inputs"].emplace_back();
        entry["name"] = json_of_name(input.name);
        entry["paths"] = json_of_names(input.paths);
        entry["copy"] = input.copy;
        entry["shared"] = input.shared;
        entry["xxh128"] = input.digest;
    }
    json["output"] = json_of_name(output);
    json["identity"] = identity();
    for (const Earlier& each : earlier) {
        json["earlier"].push_back(json_of_earlier(each));
    }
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
    return from_json(io::read_all(*io::open_file(path)), path.string());
}

}  // namespace gridwright::jobs
