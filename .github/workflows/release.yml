name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # Zig links against an older C library than the runner's own.
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu, flags: --zig --compatibility manylinux_2_28 }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, flags: --zig --compatibility manylinux_2_28 }
          - { runner: macos-latest, target: aarch64-apple-darwin, flags: "" }
          - { runner: macos-latest, target: x86_64-apple-darwin, flags: "" }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build the wheel, and pack the binary that is in it
        run: |
          rustup update stable --no-self-update
          rustup target add "$TARGET"
          python3 -m venv target/tools
          source target/tools/bin/activate
          pip install --constraint .ci/requirements.txt maturin uv ziglang
          maturin build --release --target "$TARGET" --out dist ${{ matrix.flags }}
          unzip -j dist/*.whl '*/scripts/judge' -d target/unpacked
          tar -czf "dist/judge-$TARGET.tar.gz" LICENSE README.md -C target/unpacked judge
      - name: Judge a sample with each
        if: matrix.target != 'x86_64-apple-darwin'
        run: |
          target/unpacked/judge run submissions/python.py
          target/tools/bin/uv tool run --from dist/*.whl judge run submissions/python.py
      - uses: actions/upload-artifact@v6
        with:
          name: judge-${{ matrix.target }}
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum judge-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes judge-* SHA256SUMS
