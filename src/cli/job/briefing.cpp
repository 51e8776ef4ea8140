#include "cli/job/briefing.hpp"

#include "cli/job/migration.hpp"
#include "gridwright/version.hpp"
#include "jobs/packing.hpp"

namespace gridwright::commands {

std::string Briefing::pack() const {
    std::string bytes;
    jobs::Packer packer(bytes);
    packer.text(version()).text(manifest.to_json());
    for (const auto& [name, content] : files) {
        packer.text(name).text(content);
    }
    return bytes;
}

Briefing Briefing::unpack(std::string_view bytes) {
    jobs::Unpacker from(bytes);
    if (const std::string theirs(from.text()); theirs != version()) {
        throw Error("this worker has version " + std::string(version()) + " and its coordinator " +
                    theirs + "; install the same on both");
    }
    Briefing briefing = {jobs::Manifest::from_json(from.text(), "", newest_version)};
    if (briefing.manifest.version != newest_version(briefing.manifest.command)) {
        throw Error(
            "this worker cuts the job otherwise than its coordinator, which is older; install the "
            "same on both");
    }
    while (!from.at_end()) {
        const std::string name(from.text());
        briefing.files[name] = from.text();
    }
    return briefing;
}

}  // namespace gridwright::commands
