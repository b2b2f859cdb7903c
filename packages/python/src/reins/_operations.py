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

# Both arms come at once, so that the client can choose for any subject.
_ARMS = "...Config trial { proposal percent controlConfig { ...Config } trialConfig { ...Config } }"
_FRAGMENT = f"fragment Config on EffectiveConfig {{ {_CONFIG} }}"

_SCOPE_VARIABLES = """$project: ID, $list: ID, $task: ID, $blueprint: ID, $profile: ID,
  $blueprintVersion: String, $variables: JSONObject"""
_SCOPE = """project: $project, list: $list, task: $task, blueprint: $blueprint, profile: $profile,
  blueprintVersion: $blueprintVersion, variables: $variables"""


def _mutation(name: str, fields: str = "", *, can_wait: bool = False) -> str:
    """With `can_wait`, a refusal that waiting helps against, such as the write rate's, is raised as `UNAVAILABLE`."""
    title = name[0].upper() + name[1:]
    errors = f"errors {{ {_PROBLEM} {'retryAfter' if can_wait else ''} }}"
    return f"mutation {title}($input: {title}Input!) {{ {name}(input: $input) {{ {fields} {errors} }} }}"


READ_CONFIG = f"""query ReadConfig({_SCOPE_VARIABLES}, $atLeast: Revision) {{
  effectiveConfig({_SCOPE}, atLeast: $atLeast) {{ {_ARMS} }}
}} {_FRAGMENT}"""

WATCH_CONFIG = f"""subscription WatchConfig({_SCOPE_VARIABLES}) {{
  effectiveConfig({_SCOPE}) {{ {_ARMS} }}
}} {_FRAGMENT}"""

FIND_STARTED_RUN = """query FindStartedRun($project: ID, $idempotencyKey: String!) {
  runs(project: $project, idempotencyKey: $idempotencyKey, status: RUNNING, first: 1) { nodes { id } }
}"""

NEWEST_REVISION = "query NewestRevision { revision }"

_PAGE_INFO = "pageInfo { hasNextPage endCursor }"

LIST_RECORDS = f"""query ListRecords($project: ID, $kinds: [ChangeKind!], $asOf: Revision, $first: Int!,
  $after: String) {{
  records(project: $project, kinds: $kinds, asOf: $asOf, first: $first, after: $after) {{
    revision nodes {{ kind key projectKey record }} {_PAGE_INFO}
  }}
}}"""

_FILTER_VARIABLES = """$project: ID, $list: ID, $task: ID, $blueprint: ID, $kinds: [ChangeKind!],
  $differences: Boolean! = false, $first: Int!"""
_FILTER = "project: $project, list: $list, task: $task, blueprint: $blueprint, kinds: $kinds"
_CHANGES = f"""totalCount {_PAGE_INFO} nodes {{
  kind key action projectKey listKey taskKey blueprintKey record
  differences @include(if: $differences) {{ path before after setToNull }}
}}"""

WATCH_CHANGES = f"""subscription WatchChanges({_FILTER_VARIABLES}, $after: Revision!) {{
  changes({_FILTER}, after: $after) {{ revision at actor actorId note changes(first: $first) {{ {_CHANGES} }} }}
}}"""

READ_CHANGES = f"""query ReadChanges($revision: Revision!, {_FILTER_VARIABLES}, $after: String) {{
  commit(revision: $revision, {_FILTER}, defaultKinds: true) {{
    changes(first: $first, after: $after) {{ {_CHANGES} }}
  }}
}}"""

REGISTER_BLUEPRINT = _mutation(
    "registerBlueprint", f"revision blueprint {{ version }} warnings {{ {_PROBLEM} }}"
)
HEARTBEAT = _mutation("heartbeat")
START_RUN = _mutation("startRun", f"run {{ id status proposal arm config {{ {_CONFIG} }} }}")
RENEW_RUN = _mutation("renewRun")
FINISH_RUN = _mutation("finishRun", can_wait=True)
RECORD_RUNS = _mutation("recordRuns", f"warnings {{ {_PROBLEM} }}", can_wait=True)
SCORE_RUN = _mutation("scoreRun", can_wait=True)
