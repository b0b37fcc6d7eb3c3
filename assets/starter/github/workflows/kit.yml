name: Kit
on: [push, pull_request]

permissions:
  contents: read

jobs:
  kit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - run: npx --no-install kitpress check --strict --format github
      - run: npx --no-install kitpress build
      - uses: actions/upload-artifact@v4
        with:
          name: print-and-play
          path: out/*.pdf
          if-no-files-found: error

  changes:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2 # a pull request is checked out merged, so HEAD^ is its base
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - run: npx --no-install kitpress diff HEAD^ --format markdown >> "$GITHUB_STEP_SUMMARY"
      - run: npx --no-install kitpress diff HEAD^ --format html > changes.html
      - uses: actions/upload-artifact@v4
        with:
          name: changes
          path: changes.html
