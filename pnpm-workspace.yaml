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
overrides:
  "@anthropic-ai/claude-agent-sdk>@anthropic-ai/claude-agent-sdk-darwin-arm64": "-"
  "@anthropic-ai/claude-agent-sdk>@anthropic-ai/claude-agent-sdk-darwin-x64": "-"
  "@anthropic-ai/claude-agent-sdk>@anthropic-ai/claude-agent-sdk-linux-arm64": "-"
  "@anthropic-ai/claude-agent-sdk>@anthropic-ai/claude-agent-sdk-linux-arm64-musl": "-"
  "@anthropic-ai/claude-agent-sdk>@anthropic-ai/claude-agent-sdk-linux-x64": "-"
  "@anthropic-ai/claude-agent-sdk>@anthropic-ai/claude-agent-sdk-linux-x64-musl": "-"
  "@anthropic-ai/claude-agent-sdk>@anthropic-ai/claude-agent-sdk-win32-arm64": "-"
  "@anthropic-ai/claude-agent-sdk>@anthropic-ai/claude-agent-sdk-win32-x64": "-"

# The AI SDK, which the tests run, offers instructions for coding tools. Denied, so that an install asks nothing.
permissions:
  ai:
    skills: false
