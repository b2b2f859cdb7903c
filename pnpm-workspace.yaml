packages:
  - services/*
  - packages/*
  - examples/*

# None of these needs its install script, and some of the scripts reach for a compiler.
allowBuilds:
  "@apollo/protobufjs": false
  cpu-features: false
  esbuild: false
  protobufjs: false
  rs-module-lexer: false
  ssh2: false

# Scripts and benchmarks import these. The root can't list them: npm reads its package.json to install
# from a git URL, and knows no `workspace:`.
publicHoistPattern:
  - "@reins/*"

# The Claude Agent SDK's 300 MB program. Only one test needs it, so `npm test` fetches it and `npm start` doesn't.
ignoredOptionalDependencies:
  - "@anthropic-ai/claude-agent-sdk-*"
