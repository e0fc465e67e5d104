# Publishes the static site without a release, as for a fork. docs/hosting/site.md has the steps.
# Not at each push: Pages ignores a second deployment of one commit, which would be its release.
name: Site

on: workflow_dispatch

permissions:
  contents: read

concurrency:
  group: site

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read
    steps:
      - name: Pages is on
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if [ "$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .build_type)" != workflow ]; then
            echo "::error::First choose GitHub Actions as the source under Settings, Pages."
            exit 1
          fi
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/tools
      - env:
          SERVER: ${{ vars.HUETABLE_SERVER }}
        run: uv run --frozen --no-dev huetable site public ${SERVER:+--server "$SERVER"}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: public

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
