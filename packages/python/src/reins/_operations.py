"""Every GraphQL document that the client sends."""

_PROBLEM = "severity code message path"

_CONFIG = f"""
  hash templateHash enabled revision
  agent {{ blueprintKey blueprintVersion blueprintVersionNumber profileKey name description icon }}
  model fallbackModels parameters outputSchema
  promptParts {{ text layer {{ kind }} }} messages {{ role content }} variables
  tools disallowedTools permissionMode needsHooks
  values valuesWithSecrets workingDir commitType
  problems {{ {_PROBLEM} }}"""

_SCOPE_VARIABLES = """$project: ID, $list: ID, $task: ID, $blueprint: ID, $profile: ID,
  $blueprintVersion: String, $variables: JSONObject"""
_SCOPE = """project: $project, list: $list, task: $task, blueprint: $blueprint, profile: $profile,
  blueprintVersion: $blueprintVersion, variables: $variables"""


def _mutation(name: str, fields: str = "") -> str:
    title = name[0].upper() + name[1:]
    return f"mutation {title}($input: {title}Input!) {{ {name}(input: $input) {{ {fields} errors {{ {_PROBLEM} }} }} }}"


READ_CONFIG = f"""query ReadConfig({_SCOPE_VARIABLES}, $atLeast: Revision) {{
  effectiveConfig({_SCOPE}, atLeast: $atLeast) {{ {_CONFIG} }}
}}"""

WATCH_CONFIG = f"subscription WatchConfig({_SCOPE_VARIABLES}) {{ effectiveConfig({_SCOPE}) {{ {_CONFIG} }} }}"

FIND_STARTED_RUN = """query FindStartedRun($project: ID, $idempotencyKey: String!) {
  runs(project: $project, idempotencyKey: $idempotencyKey, status: RUNNING, first: 1) { nodes { id } }
}"""

REGISTER_BLUEPRINT = _mutation(
    "registerBlueprint", f"revision blueprint {{ version }} warnings {{ {_PROBLEM} }}"
)
HEARTBEAT = _mutation("heartbeat")
START_RUN = _mutation("startRun", f"run {{ id status config {{ {_CONFIG} }} }}")
RENEW_RUN = _mutation("renewRun")
FINISH_RUN = _mutation("finishRun")
RECORD_RUNS = _mutation("recordRuns", f"warnings {{ {_PROBLEM} }}")
SCORE_RUN = _mutation("scoreRun")
