version: "2"
linters:
  default: standard
  enable: [errorlint, misspell, nilerr, unconvert, unparam]
  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
  exclusions:
    rules:
      # Tests make typing mistakes on purpose, and name a size even where one would do.
      - path: _test\.go$
        linters: [misspell, unparam]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
run:
  allow-parallel-runners: true
