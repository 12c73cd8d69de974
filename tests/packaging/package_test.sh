#!/bin/bash
# Usage: package_test.sh BUILD_DIR CHECK, where CHECK is `prefix` or `debs`. Installs nothing outside
# a temporary directory.
set -euo pipefail

build=$1
scratch=$(mktemp -d "${TMPDIR:-/tmp}/buckshot package.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# The game and the server run from the prefix $1, and the desktop entry names things that are there.
check_tree() {
    local entry=$1/share/applications/spider-buckshot.desktop
    SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy "$1/bin/$(sed -n 's/^Exec=//p' "$entry")" \
        --start --autoplay --quit-after 2 --data-dir data --report played.json
    grep -q '"joined": true' played.json || fail "the game did not play"
    grep -q '<path' "$1/share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$entry").svg" ||
        fail "there is no icon"

    # The unit's own command, with every line of the sample switched on.
    sed 's/^#\([a-z]\)/\1/' "$1/share/spider-buckshot-server/server.toml" >server.toml
    local command
    read -ra command < <(sed -n 's/^ExecStart=//; T; s/${[A-Z_]*}/./g; p' \
        "$1/lib/systemd/system/spider-buckshot-server.service")
    "$1/bin/${command[0]}" "${command[@]:1}" --bind 127.0.0.1 --port 0 --quit-after 0.2 </dev/null >served.txt
    grep -q 'listening on 127.0.0.1' served.txt || fail "the server did not listen"
}

prefix() {
    # By component, so that the manifest of a real installation is not overwritten.
    for component in game headless; do
        DESTDIR=$scratch/root cmake --install "$build" --prefix /opt/game --component "$component"
    done
    [[ $(ls root) == opt ]] || fail "it wrote outside the prefix"
    check_tree root/opt/game
}

debs() {
    cpack --config "$build/CPackConfig.cmake" -B .
    local game=(spider-buckshot_*.deb) server=(spider-buckshot-server_*.deb)
    [[ $(dpkg-deb --field "${game[0]}" Depends) == *libsdl2* ]] || fail "the game does not ask for SDL"
    [[ $(dpkg-deb --field "${game[0]}" Recommends) == *unifont* ]] || fail "the game does not recommend Unifont"
    [[ $(dpkg-deb --field "${server[0]}" Depends) == *libenet* ]] || fail "the server does not ask for ENet"
    [[ $(dpkg-deb --field "${server[0]}" Depends) != *libsdl* ]] || fail "the server asks for SDL"
    dpkg-deb --extract "${game[0]}" root
    [[ -x root/usr/games/spider-buckshot ]] || fail "the game is not in /usr/games"
    dpkg-deb --raw-extract "${server[0]}" server
    [[ -f server$(<server/DEBIAN/conffiles) ]] || fail "the configuration is not a conffile"
    ! grep -E '(systemctl|deb-systemd-[a-z]+)( +--[a-z]+)* +(start|restart|enable|preset)' server/DEBIAN/postinst ||
        fail "installing starts it"
    grep -q '^StartLimitBurst=' server/usr/lib/systemd/system/*.service || fail "a failing service restarts for ever"
    cp -r server/usr root
    check_tree root/usr
    if [[ -d $build/web/site ]]; then
        diff -r "$build/web/site" root/usr/share/spider-buckshot/web || fail "the game lacks the site"
        root/usr/bin/spider-buckshot-server --web --bind 127.0.0.1 --port 0 --data-dir data --quit-after 0.2 \
            </dev/null >served.txt
        grep -q 'link: http' served.txt || fail "the server did not find its site"
    fi
    local manual page picture
    for manual in root/usr/share/doc/spider-buckshot{,-server}; do
        [[ -s $manual/copyright ]] || fail "$manual has no copyright file"
        for page in "$manual"/*/*.md; do
            while read -r picture; do
                [[ -f ${page%/*}/$picture ]] || fail "$page lacks $picture"
            done < <(grep -ohE '[a-z./_-]+[.](png|gif)[")]' "$page" | tr -d '")')
        done
    done
}

"$2"
