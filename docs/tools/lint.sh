#!/usr/bin/env bash
# Lints and type-checks the project's JavaScript, CSS and HTML. `npm run lint` runs it.
set -euo pipefail
cd "$(dirname "$0")/../.."

tools=$PWD/docs/tools
page=crates/classroom/page

git ls-files '*.js' '*.ts' '*.css' | xargs prettier --config "$tools/package.json" --check
git ls-files '*.js' | xargs eslint --config "$tools/eslint.config.js"
git ls-files '*.css' | xargs stylelint --config "$tools/node_modules/stylelint-config-recommended/index.js"
html-validate --config "$tools/htmlvalidate.json" "$page/web/page.html"
tsc --project "$tools/tsconfig.json"
tsc --project "$tools/tsconfig.node.json"
