#pragma once

namespace penstock::http {

/// A jq program that holds for a reply with the usual signs of a failure, whatever its status.
constexpr auto failureSigns =
    R"(type == "object" and (.ok == false or .success == false or .status == "error" )"
    R"(or ([.error, .errors] | any(. == true or (. and length > 0)))))";

} // namespace penstock::http
