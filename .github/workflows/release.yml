# Builds everything that users install. A tag such as v1.2.3 also drafts a release of those files.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  native:
    name: The command and the C library, ${{ matrix.platform }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # What is built on glibc 2.28 also runs on the older systems that contests use.
          - platform: linux-x86_64
            runner: ubuntu-24.04
            container: quay.io/pypa/manylinux_2_28_x86_64
            libraries: libddz_c.so libddz_c.a
          - platform: linux-aarch64
            runner: ubuntu-24.04-arm
            container: quay.io/pypa/manylinux_2_28_aarch64
            libraries: libddz_c.so libddz_c.a
          - platform: macos-x86_64
            runner: macos-15-intel
            libraries: libddz_c.dylib libddz_c.a
          - platform: macos-aarch64
            runner: macos-15
            libraries: libddz_c.dylib libddz_c.a
          - platform: windows-x86_64
            runner: windows-2025
            libraries: ddz_c.dll ddz_c.lib ddz_c_static.lib
            exe: .exe
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      # Users need not install the Visual C++ runtime. The static library then links with /MT.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@stable
      - run: cargo test --locked
      - run: cargo test --locked -p ddz-c
      - name: Build
        env:
          PLATFORM: ${{ matrix.platform }}
          LIBRARIES: ${{ matrix.libraries }}
          EXE: ${{ matrix.exe }}
        run: |
          # One at a time, so that the library does not get the command's features.
          cargo build --locked --release -p ddz-cli
          cargo rustc --locked --release -p ddz-c -- --print native-static-libs=static-flags.txt
          test "$(echo 333BR | target/release/ddz count)" = 2

          command=ddz-$PLATFORM library=ddz-c-$PLATFORM
          mkdir -p dist "$command" "$library/lib"
          cp "target/release/ddz$EXE" README*.md LICENSE-* "$command"
          cp -r crates/ddz-c/include docs/c.md LICENSE-* "$library"
          if [ "$RUNNER_OS" = Windows ]; then
            # The plain name goes to the DLL's import library, which is what -lddz_c should find.
            mv target/release/ddz_c.lib target/release/ddz_c_static.lib
            mv target/release/ddz_c.dll.lib target/release/ddz_c.lib
          fi
          for file in $LIBRARIES; do cp "target/release/$file" "$library/lib"; done
          cp static-flags.txt "$library/lib"
          for folder in "$command" "$library"; do
            if [ "$RUNNER_OS" = Windows ]; then
              7z a "dist/$folder.zip" "$folder"
            else
              tar czf "dist/$folder.tar.gz" "$folder"
            fi
          done
      - uses: actions/upload-artifact@v4
        with:
          name: native-${{ matrix.platform }}
          path: dist/*
          if-no-files-found: error

  wheels:
    name: The wheel, ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15-intel, macos-15, windows-2025]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          args: --locked --release --out dist
          manylinux: "2_28"
      - if: matrix.runner == 'ubuntu-24.04'
        uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - name: Solve a hand
        run: |
          python -m pip install dist/*.whl
          python -c 'import ddz; assert ddz.Solver("noip").min_plays("333BR") == 2'
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.runner }}
          path: dist/*
          if-no-files-found: error

  web:
    name: The npm package and the page
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: wasm32-unknown-unknown
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Build
        run: |
          cargo install --locked wasm-bindgen-cli --version "$(cargo pkgid wasm-bindgen | cut -d@ -f2)"
          cargo xtask web
          mkdir dist
          npm pack ./web/npm --pack-destination dist
          cp -r web/dist ddz-page
          zip -r dist/ddz-page.zip ddz-page
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: dist/*
          if-no-files-found: error

  release:
    name: Draft the release
    if: github.ref_type == 'tag'
    needs: [native, wheels, web]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          (cd dist && sha256sum -- * >../SHA256SUMS)
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes dist/* SHA256SUMS
