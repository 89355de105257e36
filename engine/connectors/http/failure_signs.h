#pragma once

namespace penstock::http {

/// A jq program that holds for a reply with the usual signs of a failure, whatever its status. Some APIs
/// spell false as text, and XML has nothing else.
constexpr auto failureSigns =
    R"(type == "object" and (([.ok, .success] | any(. == false or . == "false")) or .status == "error" )"
    R"(or ([.error, .errors] | any(. == true or (. and . != "false" and length > 0)))))";

} // namespace penstock::http
