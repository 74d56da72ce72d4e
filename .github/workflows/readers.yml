# Plays the web page under real NVDA and VoiceOver, with Guidepup. It is started by hand.
name: Screen readers

on: workflow_dispatch

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: packaging/build-readers
      - uses: actions/upload-artifact@v7
        with:
          name: readers
          path: build/readers

  play:
    needs: site
    name: ${{ matrix.reader }} in ${{ matrix.browser }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - { reader: NVDA, browser: chromium, system: windows-2022 }
          - { reader: NVDA, browser: firefox, system: windows-2022 }
          - { reader: VoiceOver, browser: webkit, system: macos-15 }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: readers
      - name: Install the screen reader and the browser
        run: |
          npm ci
          npx @guidepup/setup setup --ci
          npx @guidepup/setup install
          npx playwright install ${{ matrix.browser }}
      - run: npx playwright test --project ${{ matrix.browser }}
