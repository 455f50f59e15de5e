# Sourced by ./run and ./check, from the repository's root: makes .venv and installs Hukum in it.

UV_VERSION=0.13.15

fail() {
    echo "hukum: $*" >&2
    exit 1
}

# Installs Debian packages. Only root can, so anyone else gets status 1.
install_system_packages() {
    [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null || return 1
    apt-get update -qq &&
        DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

find_python() {
    for name in python3 python python3.14 python3.13 python3.12 python3.11; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            "$name" -c 'import sys; print(sys.executable)'
            return
        fi
    done
    fail "Python 3.11 or newer is needed, and none is on the PATH"
}

install_uv() {
    # Debian and Ubuntu ship Python's venv module as a package of its own.
    "$PYTHON" -c 'import ensurepip' 2>/dev/null || install_system_packages python3-venv ||
        fail "this Python cannot make a virtual environment: install python3-venv"
    "$PYTHON" -m venv --clear .tools
    .tools/bin/python -m pip install --quiet --disable-pip-version-check "uv==$UV_VERSION"
}

# Installs the pinned versions, and rebuilds the client if its sources have changed.
# Any arguments go to `uv pip install`.
install_hukum() {
    PYTHON=$(find_python)
    [ -x .venv/bin/hukum ] || echo "Installing and building Hukum. The first time takes a minute or two."
    .tools/bin/uv --version >/dev/null 2>&1 || install_uv
    [ -x .venv/bin/python ] || .tools/bin/uv venv --quiet --clear --python "$PYTHON" .venv
    [ -f src/hukum/webroot/index.html ] || set -- --reinstall-package hukum "$@"
    # Named on the command line, the project would be rebuilt every time.
    echo "--editable ." | .tools/bin/uv pip install --quiet --python .venv --requirements - \
        --constraints requirements.txt --build-constraints requirements.txt "$@"
    PATH="$PWD/.venv/bin:$PATH"
}
