packages:
  - packages/*
  - apps/*

engineStrict: true

ignoredBuiltDependencies:
  - esbuild
  - protobufjs
  - msgpackr-extract

overrides:
  # Later releases need Node 22.
  knip>strip-json-comments: 5.0.3

packageExtensions:
  # It loads whichever TypeScript it finds, without declaring it.
  dependency-cruiser:
    peerDependencies:
      typescript: ^6

catalog:
  "@types/node": 20.19.43
  esbuild: 0.28.2
  fast-check: 4.11.1
  playwright-core: 1.66.1
  typescript: 7.1.2
  # Listed wherever vitest is, or vitest is given VitePress's older copy.
  vite: 8.4.5
  vitest: 4.1.12

catalogs:
  # TypeScript 7 builds in a sixth of the time. But TypeDoc, vue-tsc and the checks call the compiler
  # as a library, and AssemblyScript's types need it too, so those stay on the last one in JavaScript.
  javascript:
    typescript: 6.0.3
