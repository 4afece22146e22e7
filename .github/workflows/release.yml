name: Test and release

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, platform: linux }
          - { os: windows-latest, platform: win }
          - { os: macos-latest, platform: mac }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 75
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - if: matrix.platform == 'linux'
        name: Let Chromium's sandbox start in a checkout, and install what the slow tests use
        run: |
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          sudo apt-get update
          sudo apt-get install --no-install-recommends wine wine64 nsis
      - if: matrix.platform == 'linux'
        uses: mamba-org/setup-micromamba@v2
      - run: npm ci
      - if: matrix.platform == 'linux'
        run: npm run lint && npm run check
      - run: npm test
      - if: matrix.platform == 'linux'
        run: npm run test:slow
      - name: Package
        env:
          PLATFORM: ${{ matrix.platform }}
        run: npm run package -- "--$PLATFORM" "--config.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          if-no-files-found: error
          path: |
            dist/*.exe
            dist/*.dmg
            dist/*.deb
            dist/*.AppImage
            dist/*.tar.gz
            !dist/*-development.*

  # Each package on a machine of its own, which has no checkout.
  self-test:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, platform: linux, package: deb }
          - { os: ubuntu-24.04, platform: linux, package: AppImage }
          - { os: ubuntu-24.04, platform: linux, package: tar.gz }
          - { os: windows-latest, platform: win, package: setup }
          - { os: windows-latest, platform: win, package: portable }
          - { os: macos-latest, platform: mac, package: arm64 }
          - { os: macos-15-intel, platform: mac, package: x64 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: ${{ matrix.platform }}
      - if: matrix.package == 'deb'
        run: |
          sudo apt-get update
          sudo apt-get install --no-install-recommends ./*.deb
          xvfb-run quadrille self-test
      - if: matrix.package == 'AppImage'
        run: |
          sudo apt-get update
          sudo apt-get install libfuse2t64
          chmod +x ./*.AppImage
          xvfb-run ./*.AppImage --self-test
      - if: matrix.package == 'tar.gz'
        run: |
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          tar xzf ./*.tar.gz --strip-components=1
          xvfb-run ./quadrille self-test
      - if: matrix.package == 'setup'
        shell: pwsh
        run: |
          Start-Process -Wait (Get-Item *-setup.exe).FullName "/S /D=$env:RUNNER_TEMP\Quadrille"
          & "$env:RUNNER_TEMP\Quadrille\bin\quadrille.cmd" self-test
      - if: matrix.package == 'portable'
        shell: pwsh
        run: exit (Start-Process -Wait -PassThru (Get-Item *-portable.exe).FullName '--self-test').ExitCode
      - if: matrix.platform == 'mac'
        env:
          ARCH: ${{ matrix.package }}
        run: |
          hdiutil attach ./*-"$ARCH".dmg -mountpoint image
          cp -R image/Quadrille.app /Applications
          /Applications/Quadrille.app/Contents/Resources/bin/quadrille self-test

  draft:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: self-test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - name: Draft the release
        working-directory: packages
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- * > ../SHA256SUMS
          gh release create "$GITHUB_REF_NAME" ./* ../SHA256SUMS --draft --verify-tag --generate-notes
