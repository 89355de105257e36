# The libraries that Debian 12 lacks or ships too old. `./dev` installs them into build/env.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - libarrow=25
  - libduckdb=1.5
  - duckdb-cli=1.5
  - libpq=18
  - libparquet=25
  - libcurl=8
  - librdkafka=2
  - libssh2=1
  - simdjson=4
  - minizip=4
  - jq=1.8
  - mariadb-connector-c=3.4
  - libsqlite=3
  - openssl=3
  - xxhash=0.8
  - yaml-cpp=0.8
  - zstd=1.5
