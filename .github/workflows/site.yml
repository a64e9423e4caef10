name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# One at a time, so that an older site never replaces a newer one.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
      - uses: actions/configure-pages@v5
        id: pages
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Install mdBook
        run: cargo install --locked --debug --version '^0.5' mdbook
      - name: Build the site
        run: node docs/tools/site.js --address "$ADDRESS" --repository "$REPOSITORY" --downloads "$REPOSITORY/releases/latest"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
          REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
          # Ubuntu does not let the runner's Chromium start its sandbox.
          CHROMIUM: /usr/bin/google-chrome
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v4
        id: deployment
