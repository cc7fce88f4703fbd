packages:
  - packages/*
  - apps/*

engineStrict: true

allowBuilds:
  esbuild: false

# Later versions of these ESLint dependencies need Node 22.
overrides:
  flat-cache: 6.1.23
  cacheable: 2.5.0
  '@cacheable/memory': 2.2.0
  '@cacheable/utils': 2.5.0
