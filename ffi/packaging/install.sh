#!/bin/sh
# Installs a release build: install.sh BUILD_FOLDER PREFIX [DESTDIR]. `make install` calls it.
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

mkdir -p "$root/bin" "$root/include" "$root/lib/pkgconfig" "$package" "$root/share/licenses/hexad"
install -m 644 "$here"/../include/hexad.h "$here"/../include/hexad.hpp "$root/include"
install -m 644 "$here"/hexad-config.cmake "$here"/hexad-targets.cmake "$package"
install -m 644 "$here"/../../LICENSE-* "$root/share/licenses/hexad"

case $(uname -s) in
Darwin)
    install "$built/hexad" "$root/bin"
    install "$built/libhexad.dylib" "$root/lib"
    install -m 644 "$built/libhexad.a" "$root/lib"
    system_libs="-liconv -lm"
    ;;
MINGW* | MSYS* | CYGWIN*)
    install "$built/hexad.exe" "$built/hexad.dll" "$root/bin"
    for library in hexad.lib hexad.dll.lib libhexad.a libhexad.dll.a; do
        [ ! -f "$built/$library" ] || install -m 644 "$built/$library" "$root/lib"
    done
    system_libs="-ladvapi32 -lbcrypt -ldbghelp -lkernel32 -lntdll -luserenv -lws2_32"
    ;;
*)
    install "$built/hexad" "$root/bin"
    install "$built/libhexad.so" "$root/lib/libhexad.so.1"
    ln -sf libhexad.so.1 "$root/lib/libhexad.so"
    install -m 644 "$built/libhexad.a" "$root/lib"
    system_libs="-lpthread -ldl -lm -lrt -lutil"
    ;;
esac

# Spaces are escaped for pkg-config, and then everything for sed.
escaped=$(printf '%s' "$prefix" | sed 's/ /\\ /g; s/[\\&|]/\\&/g')
fill() {
    sed "s|@PREFIX@|$escaped|; s|@VERSION@|$version|; s|@SYSTEM_LIBS@|$system_libs|" "$here/$1.in" >"$2/$1"
    chmod 644 "$2/$1"
}
fill hexad.pc "$root/lib/pkgconfig"
fill hexad-config-version.cmake "$package"
