# Pushing a version's tag puts the wheel and both Windows downloads in a draft release, and
# publishes the web page. Keep all logic in packaging/build-release, which .ci/run tries.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
      - name: Install NSIS and MinGW-w64
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends nsis gcc-mingw-w64-x86-64-win32
      - run: packaging/build-release "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v7
        with:
          name: downloads
          path: dist/release
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web

  # Apart from the build, so that nothing it fetches can write to the repository.
  draft:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: downloads
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: >
          gh release create "$GITHUB_REF_NAME" ./* --draft --verify-tag
          --title "Minespeak ${GITHUB_REF_NAME#v}"
          --notes "On Windows, download the file that ends in setup.exe.
          It is unsigned: docs/install.md says how to pass SmartScreen by keyboard."

  pages:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.published.outputs.page_url }}
    steps:
      - id: published
        uses: actions/deploy-pages@v5
