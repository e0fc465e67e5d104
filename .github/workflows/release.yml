# A tag such as v2.0 builds and tries everything, and only then publishes it. Run by hand, it publishes nothing.
# CONTRIBUTING.md has the steps and the repository's settings.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: release-${{ github.event_name }}

defaults:
  run:
    shell: bash

jobs:
  plan:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      contents: read
      pages: read
      actions: read # For an environment's rules.
    outputs:
      pypi: ${{ steps.targets.outputs.pypi }}
      pages: ${{ steps.targets.outputs.pages }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: The tag, the version and the changelog agree
        env:
          TAG: ${{ github.event_name == 'push' && github.ref_name || '' }}
          HUETABLE_SOURCE: ${{ github.server_url }}/${{ github.repository }}
        run: scripts/release-notes ${TAG:+"$TAG"} > notes.md
      - id: targets
        name: Where this repository can publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          HUETABLE_PYPI: ${{ vars.HUETABLE_PYPI }}
        run: .github/targets
      - uses: actions/upload-artifact@v6
        with:
          name: notes
          path: notes.md

  tests:
    needs: plan
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/tools
      - run: ./test --quick

  package:
    needs: plan
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/tools
      - env:
          HUETABLE_SOURCE: ${{ github.server_url }}/${{ github.repository }}
          HUETABLE_SERVER: ${{ vars.HUETABLE_SERVER }}
        run: scripts/build-package
      - run: python -m zipfile --create dist/huetable-site.zip dist/site
      - uses: actions/upload-artifact@v6
        with:
          name: file-package
          path: dist/package/huetable-*
          if-no-files-found: error
      - uses: actions/upload-artifact@v6
        with:
          name: file-site
          path: dist/huetable-site.zip
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site
          retention-days: 30 # As long as a failed job can be run again.

  program:
    needs: plan
    strategy:
      fail-fast: false
      matrix:
        # A program needs the system that it was built on, or a later one. docs/hosting/start.md names these.
        include:
          - { name: windows, runner: windows-2022, program: huetable/huetable.exe }
          - { name: macos-apple-silicon, runner: macos-15, program: huetable.app/Contents/MacOS/huetable }
          - { name: macos-intel, runner: macos-15-intel, program: huetable.app/Contents/MacOS/huetable }
          - { name: linux, runner: ubuntu-22.04, program: huetable/huetable }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    env:
      ARCHIVE: huetable-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/tools
      - run: scripts/build-program

      - name: Play both games with the built program
        env:
          HUETABLE_PROGRAM: dist/${{ matrix.program }}
        # With CI set a skip would fail, and Windows skips the test that needs a pseudo-terminal.
        run: CI='' uv run --frozen python -m pytest tests/desktop

      - if: runner.os == 'Windows'
        working-directory: dist
        run: 7z a "$ARCHIVE.zip" huetable
      - if: runner.os == 'macOS'
        working-directory: dist
        # ditto keeps the app's links and signature.
        run: |
          mkdir "$ARCHIVE"
          mv huetable.app huetable/licenses "$ARCHIVE"
          ditto -c -k --keepParent "$ARCHIVE" "$ARCHIVE.zip"
      - if: runner.os == 'Linux'
        working-directory: dist
        run: tar --create --gzip --file "$ARCHIVE.tar.gz" huetable

      - uses: actions/upload-artifact@v6
        with:
          name: file-${{ matrix.name }}
          path: |
            dist/*.zip
            dist/*.tar.gz
          if-no-files-found: error

  image:
    needs: plan
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: amd64, runner: ubuntu-24.04 }
          - { name: arm64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    env:
      IMAGE: huetable:${{ matrix.name }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/tools
      - run: docker build --tag "$IMAGE" --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" .
      - name: Play both games in a container
        run: |
          docker run --detach --name huetable --publish 127.0.0.1:8000:8000 "$IMAGE" \
            serve --pace 0 --limit messages-per-second=10000
          trap 'docker logs huetable' EXIT
          uv run --frozen python -m tests.release.play http://127.0.0.1:8000
      - run: docker save --output image.tar "$IMAGE"
      - uses: actions/upload-artifact@v6
        with:
          name: image-${{ matrix.name }}
          path: image.tar

  # The jobs below publish what was tried above, and run none of the project's code.
  # PyPI is first, since only it can refuse for a reason that the plan cannot see.
  pypi:
    needs: [plan, tests, package, program, image]
    if: github.event_name == 'push' && needs.plan.outputs.pypi == 'true'
    runs-on: ubuntu-24.04
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: file-package
          path: dist
      - uses: pypa/gh-action-pypi-publish@release/v1
        with:
          skip-existing: true # So that an upload that broke off can be run again.

  ghcr:
    needs: [plan, tests, package, program, image, pypi]
    # Without these two functions, leaving out PyPI would leave out this job too.
    if: github.event_name == 'push' && !failure() && !cancelled() && !contains(needs.*.result, 'cancelled')
    runs-on: ubuntu-24.04
    permissions:
      packages: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: image-*
      - env:
          TOKEN: ${{ github.token }}
        run: |
          name=ghcr.io/${GITHUB_REPOSITORY,,} version=${GITHUB_REF_NAME#v}
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<< "$TOKEN"
          for processor in amd64 arm64; do
            docker load --input "image-$processor/image.tar"
            docker tag "huetable:$processor" "$name:$version-$processor"
            docker push "$name:$version-$processor"
          done
          docker buildx imagetools create --tag "$name:$version" --tag "$name:latest" "$name:$version"-{amd64,arm64}

  pages:
    needs: [plan, ghcr]
    if: ${{ !cancelled() && needs.ghcr.result == 'success' && needs.plan.outputs.pages == 'true' }}
    runs-on: ubuntu-24.04
    concurrency: site
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    permissions:
      pages: write
      id-token: write
    steps:
      - id: pages
        uses: actions/deploy-pages@v4

  # Last, so that nobody is told of a release of which a part is missing.
  announce:
    needs: [ghcr, pages]
    if: ${{ !cancelled() && needs.ghcr.result == 'success' && contains(fromJSON('["success", "skipped"]'), needs.pages.result) }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: "{file-*,notes}"
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum huetable-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --title "huetable ${GITHUB_REF_NAME#v}" \
            --notes-file notes.md huetable-* SHA256SUMS
