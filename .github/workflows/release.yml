name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/check.yml

  publish:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: "20.19"
      - run: npm ci --no-audit --no-fund
      # Reads the repository and the tag from GitHub's environment, and fails if the versions disagree.
      - run: npm run package
      - name: Publish the zip and the manifest
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          # A pre-release never becomes "latest", so Foundry does not offer it as an update.
          PRERELEASE: ${{ contains(github.ref_name, '-') }}
        run: >
          gh release create "$GITHUB_REF_NAME" release/small-fortune.zip release/system.json
          --verify-tag --generate-notes --prerelease="$PRERELEASE"
