#!/usr/bin/env bash
# install.sh GROUP...: installs the Debian packages that the groups lack, and build/env from environment.yml.
# The group "test" also puts the file servers into build/servers.
set -euo pipefail
cd "$(dirname "$0")/.."

declare -A packages=(
    [build]="g++ cmake ninja-build ccache mold ca-certificates tzdata
             qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools libqt6opengl6-dev
             qt6-charts-dev qt6-httpserver-dev qt6-networkauth-dev qt6-websockets-dev
             qtkeychain-qt6-dev unixodbc-dev libqt6sql6-sqlite qt6-qpa-plugins libavro-dev libmosquitto-dev librabbitmq-dev
             bootstrap-icons fonts-dejavu-core fonts-inter"
    [test]="odbc-postgresql tdsodbc postgresql-15 openssl eatmydata gnome-keyring dbus-daemon dbus-bin
            libfaketime systemd
            curl iproute2 openssh-client libnss-wrapper libwrap0 libaio1 liburing2 libnuma1 libedit2 libncurses6"
    [lint]="git clang-format clang-tidy shellcheck"
    [bench]="postgresql-15 openssl pgcopydb sqlite3 time eatmydata libpopt0 libaio1 liburing2 libnuma1 libedit2 libncurses6"
    [package]="dpkg-dev file jq patchelf"
    [package-check]="debootstrap postgresql-15 openssl xvfb imagemagick appstream desktop-file-utils man-db zsh fish"
)

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# A link is an environment shared between checkouts; the checkout that it points into keeps it current.
environment_is_current() {
    [ -L build/env ] || cmp -s environment.yml build/env/environment.yml
}

install_packages() {
    local group package missing=() as_root=()
    for group in "$@"; do
        for package in ${packages[$group]}; do
            [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
        done
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    command -v apt-get >/dev/null || fail "./dev installs packages on Debian 12 only. It needs: ${missing[*]}"
    if [ "$(id -u)" != 0 ]; then
        command -v sudo >/dev/null || fail "Packages are missing. As root, run:" "  apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

find_conda() {
    # Set up as shell functions, these tools are not on the PATH, but they name themselves in a variable.
    conda=$(command -v micromamba mamba conda "${MAMBA_EXE:-}" "${CONDA_EXE:-}" | head -n 1) || true
    [ -n "$conda" ] || fail "Penstock takes Arrow and DuckDB from conda-forge, so it needs micromamba, mamba or conda." \
        "Install one and run this again: https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
}

install_environment() {
    echo "Installing the libraries of environment.yml into build/env" >&2
    rm -rf build/env build/release/build.ninja build/release/CMakeCache.txt
    CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true "$conda" env create --quiet --prefix "$PWD/build/env" --file environment.yml
    cp environment.yml build/env/environment.yml
}

# unpack FOLDER PACKAGE...
unpack() {
    local package
    apt-get download -qq "${@:2}" ||
        fail "The packages could not be fetched. As root, run apt-get update, and then this again."
    for package in *.deb; do
        dpkg-deb --extract "$package" "$1"
    done
    rm -- *.deb
}

# Debian's OpenSSH and vsftpd are only unpacked: installing them would add users and start services.
install_servers() {
    echo "Putting MinIO, OpenSSH and vsftpd into build/servers" >&2
    find_conda
    rm -rf build/servers/{minio,debian}
    "$conda" create --yes --quiet --prefix "$PWD/build/servers/minio" --override-channels --channel conda-forge minio-server
    (
        cd build/servers
        unpack debian openssh-server vsftpd
        touch complete
    )
}

# MariaDB is only unpacked too.
install_mysql() {
    echo "Putting MariaDB and MySQL into build/servers" >&2
    find_conda
    rm -rf build/servers/{mariadb,mysql}
    "$conda" create --yes --quiet --prefix "$PWD/build/servers/mysql" --override-channels --channel conda-forge mysql-server=8.4
    mkdir build/servers/mariadb
    (
        cd build/servers/mariadb
        unpack . mariadb-server-core mariadb-server mariadb-client-core
        touch complete
    )
}

install_seaweedfs() {
    echo "Putting SeaweedFS, an Iceberg catalog with its S3 store, into build/servers" >&2
    find_conda
    rm -rf build/servers/seaweedfs
    "$conda" create --yes --quiet --prefix "$PWD/build/servers/seaweedfs" --override-channels --channel conda-forge \
        seaweedfs=4.18
}

install_brokers() {
    echo "Putting RabbitMQ, Mosquitto and the brokers' own clients into build/servers" >&2
    find_conda
    rm -rf build/servers/brokers
    "$conda" create --yes --quiet --prefix "$PWD/build/servers/brokers" --override-channels --channel conda-forge \
        rabbitmq-server=4.2 mosquitto=2.0 kafkacat=1.7
    (
        cd build/servers/brokers
        unpack debian amqp-tools
        touch complete
    )
}

install_python() {
    echo "Putting Python and the packages of tests/services/environment.yml into build/servers" >&2
    find_conda
    rm -rf build/servers/python
    CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true "$conda" env create --quiet --prefix "$PWD/build/servers/python" \
        --file tests/services/environment.yml
    cp tests/services/environment.yml build/servers/python/
}

install_node() {
    echo "Putting Node and the packages of tests/services/package.json into build/servers" >&2
    find_conda
    local node=$PWD/build/servers/node
    rm -rf "$node"
    "$conda" create --yes --quiet --prefix "$node" --override-channels --channel conda-forge nodejs=20
    cp tests/services/package.json "$node"
    PATH=$node/bin:$PATH npm install --prefix "$node" --ignore-scripts --no-audit --no-fund --loglevel error
    cp tests/services/package.json "$node/installed.json"
}

environment_is_current || find_conda
install_packages "$@"
environment_is_current || install_environment
[[ " $* " != *" test "* ]] || [ -e build/servers/complete ] || install_servers
[[ ! " $* " =~ " "(test|bench)" " ]] || [ -e build/servers/mariadb/complete ] || install_mysql
[[ ! " $* " =~ " "(test|lint|bench)" " ]] || cmp -s tests/services/environment.yml build/servers/python/environment.yml ||
    install_python
[[ " $* " != *" test "* ]] || cmp -s tests/services/package.json build/servers/node/installed.json || install_node
[[ ! " $* " =~ " "(test|bench)" " ]] || [ -x build/servers/seaweedfs/bin/weed ] || install_seaweedfs
[[ ! " $* " =~ " "(test|bench)" " ]] || [ -e build/servers/brokers/complete ] || install_brokers
