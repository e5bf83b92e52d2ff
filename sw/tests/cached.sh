#!/bin/sh
# Wraps a compiler's command in ccache while the tests run, as they build one library many times.
#
# Paths are made relative to the folder that holds `build`, so that a copy of the checkout finds
# what the checkout compiled. CMake remembers this wrapper, so without the tests it does nothing.
[ -n "${GLS254_CCACHE-}" ] || exec "$@"
export CCACHE_BASEDIR="${PWD%/build/*}" CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1
export CCACHE_SLOPPINESS=include_file_ctime,include_file_mtime # the copies are new
export CCACHE_DIR="${CCACHE_DIR:-${0%/sw/tests/*}/build/cache/ccache}"
exec "$GLS254_CCACHE" "$@"
