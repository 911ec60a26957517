name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions: {}

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@249970729cb0ef3589644e2896645e5dc5ba9c38 # v6.5.0
        with:
          node-version: 24
          package-manager-cache: false
      - name: Check that the tag is the package's version
        run: |
          version=v$(jq -r .version package.json)
          if [ "$version" != "$GITHUB_REF_NAME" ]; then
            echo "::error::package.json says $version. Set its version, and tag that commit."
            exit 1
          fi
      - run: .ci/run
      - name: Check that dist/ is what the source builds
        run: npm run bundle && git add dist && git diff --cached --exit-code --stat

  # A job of its own, so that no dependency runs beside a token that can write.
  move-major-tag:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 5
    concurrency:
      group: release
      queue: max
    permissions:
      contents: write
    steps:
      - name: Move the major tag, unless a later release has it
        env:
          GH_TOKEN: ${{ github.token }}
        shell: bash
        run: |
          major=${GITHUB_REF_NAME%%.*}
          git="repos/$GITHUB_REPOSITORY/git"
          tags=$(gh api --paginate "$git/matching-refs/tags/$major" --jq '.[].ref | ltrimstr("refs/tags/")')
          newest=$(grep -Ex "$major\.[0-9]+\.[0-9]+" <<< "$tags" | sort -V | tail -n 1)
          if [ "$newest" != "$GITHUB_REF_NAME" ]; then
            echo "$newest is newer, so $major stays."
          elif grep -qx "$major" <<< "$tags"; then
            gh api --method PATCH "$git/refs/tags/$major" -f sha="$GITHUB_SHA" -F force=true
          else
            gh api "$git/refs" -f ref="refs/tags/$major" -f sha="$GITHUB_SHA"
          fi
