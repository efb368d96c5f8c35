#!/bin/sh
# Installs a release build: install.sh BUILD_FOLDER PREFIX [DESTDIR]. `make install` calls it.
# `make dist` also sets SYSTEM and OBJCOPY for another platform, and MOVABLE for an archive.
set -eu
built=$1
case $2 in
/* | ?:*) prefix=$2 ;;
*) prefix=$PWD/$2 ;;
esac
root=${3:-}$prefix
here=$(dirname "$0")
version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$here/../../Cargo.toml")
package=$root/lib/cmake/hexad
licences=$root/share/licenses/hexad

mkdir -p "$root/include" "$root/lib/pkgconfig" "$root/lib/hexad-static" "$package" "$licences"
install -m 644 "$here"/../include/hexad.h "$here"/../include/hexad.hpp "$root/include"
install -m 644 "$here"/hexad-config.cmake "$here"/hexad-targets.cmake "$package"
install -m 644 "$here"/../../LICENSE-* "$here"/../../NOTICES.txt "$licences"

programs() {
    mkdir -p "$root/bin"
    install "$@" "$root/bin"
}

case ${SYSTEM:-$(uname -s)} in
macos | Darwin)
    programs "$built/hexad"
    install "$built/libhexad.dylib" "$root/lib"
    system_libs="-liconv -lm" mangling=_
    ;;
windows | MINGW* | MSYS* | CYGWIN*)
    programs "$built/hexad.exe" "$built/hexad.dll"
    for library in hexad.lib hexad.dll.lib libhexad.dll.a; do
        [ ! -f "$built/$library" ] || install -m 644 "$built/$library" "$root/lib"
    done
    system_libs="-ladvapi32 -lbcrypt -ldbghelp -lkernel32 -lntdll -luserenv -lws2_32"
    ;;
android) system_libs="-ldl -llog -lm -lunwind" ;;
ios) system_libs="-liconv -lm" mangling=_ ;;
*)
    programs "$built/hexad"
    install "$built/libhexad.so" "$root/lib/libhexad.so.2"
    ln -sf libhexad.so.2 "$root/lib/libhexad.so"
    system_libs="-lpthread -ldl -lm -lrt -lutil"
    ;;
esac

if [ -f "$built/libhexad.a" ]; then
    install -m 644 "$built/libhexad.a" "$root/lib"
    ln -sf ../libhexad.a "$root/lib/hexad-static"
    # Every Rust static library defines this symbol, so two in one program would clash.
    if command -v "${OBJCOPY:=objcopy}" >/dev/null; then
        symbol=rust_eh_personality
        "$OBJCOPY" --redefine-sym "${mangling:-}$symbol=${mangling:-}hexad_$symbol" \
            --redefine-sym "DW.ref.$symbol=DW.ref.hexad_$symbol" "$root/lib/libhexad.a"
    fi
fi

# Spaces are escaped for pkg-config, and then everything for sed.
escaped=$(printf '%s' "$prefix" | sed 's/ /\\ /g; s/[\\&|]/\\&/g')
[ -z "${MOVABLE:-}" ] || escaped='${pcfiledir}/../..'
fill() {
    sed "s|@PREFIX@|$escaped|; s|@VERSION@|$version|; s|@SYSTEM_LIBS@|$system_libs|" "$here/$1.in" >"$2/$1"
    chmod 644 "$2/$1"
}
fill hexad.pc "$root/lib/pkgconfig"
fill hexad-link.pc "$root/lib/pkgconfig"
fill hexad-config-version.cmake "$package"
