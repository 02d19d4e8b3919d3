"""Writes openapi.yaml from the two files beside this one. scripts/lint checks that it is current.

shared.yaml has what all puzzles share, and the schemas. puzzles.yaml has each puzzle's words and
examples. This script adds what repeats: four paths for each puzzle, and the schemas that only
combine others.
"""
import json
import sys
from pathlib import Path
from typing import Any

import yaml

Node = dict[str, Any]
HERE = Path(__file__).parent
HEADING = "# Do not edit. Change src/openapi, then run: /usr/bin/python3 src/openapi/write.py\n"
DOCUMENT: Node = yaml.safe_load((HERE / "shared.yaml").read_bytes())
PUZZLES: Node = yaml.safe_load((HERE / "puzzles.yaml").read_bytes())
SCHEMAS: Node = DOCUMENT["components"]["schemas"]
JSON, TEXT, LINES = "application/json", "text/plain", "application/x-ndjson"

# `takes` and `gives` are the media types besides JSON.
OPERATIONS: Node = {
    "solve": dict(
        summary="Solve {path}",
        request="Request",
        answer="The answer. That there is no solution is an answer too.",
        takes=[TEXT, LINES],
        gives=[TEXT, "text/csv", LINES],
        get="get{name}",
    ),
    "verify": dict(
        summary="Check moves for {path}",
        request="Attempt",
        answer="The verdict. A wrong solution is an answer too.",
        takes=[LINES],
        gives=[LINES],
    ),
    "generate": dict(
        summary="Make puzzles for {path}",
        request="Order",
        answer="Different puzzles, each a body that solve and verify take.",
        takes=[],
        gives=[TEXT],
        get="get{name}Puzzles",
    ),
    "explore": dict(
        summary="List the positions of {path}",
        request="Survey",
        answer="The graph, breadth first from the start.",
        takes=[],
        gives=["text/vnd.graphviz"],
        get="get{name}Graph",
    ),
}


def ref(name: str, kind: str = "schemas") -> Node:
    return {"$ref": f"#/components/{kind}/{name}"}


def record(**properties: Node) -> Node:
    return dict(type="object", required=list(properties), properties=properties)


def add_schemas(name: str, puzzle: Node) -> None:
    fields, moves = ref(f"{name}Puzzle"), puzzle["moves"]
    nested = "The puzzle may be nested, as in a line from generate. Its other keys are ignored."
    SCHEMAS[f"{name}Entry"] = dict(description=nested, type="object", properties={"puzzle": fields})
    for kind, options in dict(Request="Solving", Attempt="Attempt", Survey="Survey").items():
        SCHEMAS[name + kind] = {"allOf": [fields, ref(options), ref(f"{name}Entry")]}
    state, move = ref(puzzle["position"]), ref(f"{moves}Move")
    listed = record(state=state, moves=dict(type="array", items=move))
    SCHEMAS[f"{moves}Solution"] = {"allOf": [ref("Solution"), listed]}
    hinted = record(state=state, hint={"oneOf": [move, {"type": "null"}]})
    SCHEMAS[f"{moves}Verdict"] = {"allOf": [ref("Verdict"), hinted]}
    entry = record(puzzle=fields, solvable={"type": "boolean"}, move_count=ref("CountOrNull"))
    entry["properties"]["prompt"] = {"type": "string"}
    batch = record(seed={"type": "integer"}, puzzles=dict(type="array", items=entry))
    batch["properties"]["id"] = ref("Id")
    SCHEMAS[f"{name}Batch"] = batch


def resolve(schema: Node) -> Node:
    return {**SCHEMAS[schema["$ref"].split("/")[-1]], **schema} if "$ref" in schema else schema


def fields_of(schema: Node) -> Node:
    schema = resolve(schema)
    fields = {key: x for part in schema.get("allOf", []) for key, x in fields_of(part).items()}
    return {**fields, **schema.get("properties", {})}


def parameter(name: str, schema: Node, owner: str) -> Node:
    """A field as a query parameter. `x-query` is its schema there, if that differs."""
    schema = resolve(schema).get("x-query", schema)
    described = {key: value for key, value in resolve(schema).items() if key == "description"}
    style = {"explode": False} if resolve(schema).get("type") == "array" else {}
    schema = {key: value for key, value in schema.items() if key != "description"}
    found: Node = {"name": name, "in": "query", **described, **style, "schema": schema}
    known = DOCUMENT["components"]["parameters"]
    key = name if known.get(name, found) == found else f"{name}{owner}"
    known[key] = found
    return ref(key, "parameters")


def content(schema: str, others: list[str], examples: Node, side: str) -> Node:
    types: Node = {JSON: {"schema": ref(schema)}}
    types |= {x: {"schema": ref("Lines") if x == LINES else {"type": "string"}} for x in others}
    for title, example in examples.items():
        media = TEXT if isinstance(example["request"], str) else JSON
        types[media].setdefault("examples", {})[title] = {"value": example[side]}
    return types


def responses(description: str, types: Node, others: Node) -> Node:
    others = {**others, "422": "Refused", "503": "Unavailable", "default": "Failed"}
    answer = {"description": description, "content": types}
    return {"200": answer, **{code: ref(name, "responses") for code, name in others.items()}}


def path_item(path: str, puzzle: Node, verb: str) -> Node:
    name, operation, examples = puzzle["name"], OPERATIONS[verb], puzzle["examples"][verb]
    request, summary = name + operation["request"], operation["summary"].format(path=path)
    solution = puzzle.get("reply", puzzle["moves"] + "Solution")
    verdict = puzzle["moves"] + "Verdict"
    reply = dict(solve=solution, verify=verdict, generate=f"{name}Batch", explore="Graph")[verb]
    fields = fields_of(ref(request)) if "get" in operation else {}
    query = {key: parameter(key, x, request) for key, x in fields.items() if key != "puzzle"}
    form = ref("format", "parameters")
    post: Node = dict(operationId=verb + name, tags=[verb], summary=summary)
    if verb == "solve":
        post.update(summary=puzzle["summary"], description=puzzle["description"])
    if verb != "verify":
        post["parameters"] = [query[key] for key in ("offset", "limit") if key in query] + [form]
    body = content(request, operation["takes"], examples, "request")
    post["requestBody"] = dict(required=True, content=body)
    types = content(reply, operation["gives"], examples, "reply")
    post["responses"] = responses(
        operation["answer"], types, {"400": "Malformed", "413": "TooLarge"}
    )
    if "get" not in operation:
        return {"post": post}
    types = content(reply, [x for x in operation["gives"] if x != LINES], {}, "reply")
    get = dict(
        operationId=operation["get"].format(name=name),
        tags=[verb],
        summary=f"{summary} from the query",
        parameters=[*query.values(), form],
        responses=responses(
            "As for `POST`, with an `ETag` unless it is random.", types, {"304": "Unchanged"}
        ),
    )
    return {"post": post, "get": get}


class Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def represent_text(dumper: Dumper, text: str) -> yaml.ScalarNode:
    """Some YAML readers take a bare n for false."""
    style = "|" if "\n" in text else '"' if text == "n" else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def represent_mapping(dumper: Dumper, node: Node) -> yaml.MappingNode:
    is_short = len(json.dumps(node)) < 100 or list(node) == ["value"]
    return dumper.represent_mapping("tag:yaml.org,2002:map", node.items(), flow_style=is_short)


def document() -> str:
    paths = {}
    for path, puzzle in PUZZLES.items():
        add_schemas(puzzle["name"], puzzle)
        for verb in OPERATIONS:
            paths[path if verb == "solve" else f"{path}/{verb}"] = path_item(path, puzzle, verb)
    for schema in SCHEMAS.values():
        schema.pop("x-query", None)
    Dumper.add_representer(str, represent_text)
    Dumper.add_representer(dict, represent_mapping)
    whole = {**DOCUMENT, "paths": paths | DOCUMENT["paths"]}
    text: str = yaml.dump(whole, Dumper=Dumper, sort_keys=False, default_flow_style=None, width=140)
    return HEADING + text


if __name__ == "__main__":
    target = HERE.parents[1] / "openapi.yaml"
    if sys.argv[1:] != ["--check"]:
        target.write_text(document())
    elif target.read_text() != document():
        sys.exit("openapi.yaml is out of date. Run src/openapi/write.py.")
