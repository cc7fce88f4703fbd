packages:
  - packages/*
  - apps/*

engineStrict: true

# No manifest may name the private package: the libraries' are published, and npm must be able to read the root's.
publicHoistPattern:
  - '@games/internal'

allowBuilds:
  esbuild: false

# Later versions of these ESLint dependencies need Node 22.
overrides:
  flat-cache: 6.1.23
  cacheable: 2.5.0
  '@cacheable/memory': 2.2.0
  '@cacheable/utils': 2.5.0
