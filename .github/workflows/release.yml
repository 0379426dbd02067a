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
          # The oldest images, so that the binaries ask for the oldest C library.
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Build
        run: |
          rustup update stable --no-self-update
          rustup target add "$TARGET"
          cargo build --locked --release --target "$TARGET"
          tar -czf "judge-$TARGET.tar.gz" LICENSE README.md -C "target/$TARGET/release" judge
      - name: Judge a sample with it
        if: matrix.target != 'x86_64-apple-darwin'
        run: '"target/$TARGET/release/judge" run submissions/python.py'
      - uses: actions/upload-artifact@v4
        with:
          name: judge-${{ matrix.target }}
          path: judge-*.tar.gz

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum judge-*.tar.gz > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes judge-*.tar.gz SHA256SUMS
