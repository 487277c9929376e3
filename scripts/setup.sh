# Shared by the other scripts: installs missing Debian packages and builds. Source it; don't run it.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
preset=${SECONDTURN_PRESET:-default}

build_packages=(
    g++ cmake ninja-build ccache mold python3-pip
    qt6-tools-dev qt6-l10n-tools qt6-translations-l10n
    qt6-base-dev qt6-qpa-plugins qt6-svg-dev libgl-dev libqcustomplot-dev libqcustomplot2.1-qt6
    libsqlite3-dev nlohmann-json3-dev libmd4c-dev libxlsxwriter-dev
    libssl-dev libarchive-dev zlib1g-dev libuchardet-dev libboost1.81-dev libcereal-dev libjemalloc-dev libeigen3-dev qtkeychain-qt6-dev
    fonts-inter fonts-dejavu-core fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
)

[[ $preset == sanitize ]] && build_packages+=(clang-16 libclang-rt-16-dev llvm-16)

install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed for you. Needed: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing missing packages: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Builds the named target. Its messages go to standard error, which leaves standard output to the program.
build() {
    install_missing "${build_packages[@]}"
    (
        cd "$root"
        cmake --preset "$preset" --log-level=WARNING >/dev/null
        cmake --build --preset "$preset" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$1"
    ) >&2
}

# Ends a test script unless its second argument contains the first.
expect() {
    [[ $2 == *"$1"* ]] || { echo "${0##*/}: “$1” is not in: $2" >&2 && exit 1; }
}
