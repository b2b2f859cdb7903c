# What the tests and checks run with where pip can't install requirements-dev.txt.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - anthropic=1.4.0
  - graphql-core=3.2.8
  - hatchling=1.32.4
  - httpx=0.28.1
  - mypy=2.3.0
  - openai=2.29.0
  - opentelemetry-api=1.44.0
  - pip=26.2.1
  - pydantic=2.14.1
  - pytest=9.1.1
  - ruff=0.16.9
  - websockets=16.0
