"""The public declarations of the C++ headers, a line for each, as Clang reads them."""

import json
import re
import subprocess
from pathlib import Path

INCLUDE = Path(__file__).parents[2] / "include"
CLANG = ["clang++-19", "-std=c++20", "-x", "c++"]
SCOPES = {"NamespaceDecl", "CXXRecordDecl", "EnumDecl"}


def output_of(options, source):
    return subprocess.run(
        [*CLANG, *options, "-"], input=source, stdout=subprocess.PIPE, check=True
    ).stdout


def documents(text):
    decoder = json.JSONDecoder()
    while text := text.lstrip():
        document, end = decoder.raw_decode(text)
        yield document
        text = text[end:]


def spelling(node, source):
    """The declaration as written, without any body."""
    parts = node.get("inner", [])
    # A template with only `auto` parameters has no start of its own.
    first, last = node["range"]["begin"] or parts[-1]["range"]["begin"], node["range"]["end"]
    begin, end = first["offset"], last["offset"] + last["tokLen"]
    if node["kind"] in ("FriendDecl", "FunctionTemplateDecl"):
        parts = [part for child in parts for part in child.get("inner", [])]
    bodies = [part["range"]["begin"] for part in parts if part["kind"] == "CompoundStmt"]
    end = min([end, *(body["offset"] for body in bodies if "offset" in body)])
    text = " ".join(source[begin:end].decode().split())
    # Clang leaves out the last letter of `default`.
    return re.sub(r"(\)( noexcept)?) (: .*|= default?)$", r"\1", text)


def lines_of(scope, prefix, source):
    is_public = scope.get("tagUsed") != "class"
    place = 0
    for node in scope.get("inner", []):
        kind = node["kind"]
        if kind == "ClassTemplateDecl":
            node = next(child for child in node["inner"] if child["kind"] == "CXXRecordDecl")
            kind = "CXXRecordDecl"
        if kind == "AccessSpecDecl":
            is_public = node["access"] == "public"
        elif not is_public or node.get("isImplicit") or not kind.endswith("Decl"):
            continue
        elif kind in SCOPES:
            name = f"{prefix}::{node['name']}"
            if node.get("completeDefinition") or kind == "EnumDecl":
                bases = "".join(f" : {base['type']['qualType']}" for base in node.get("bases", []))
                yield f"{name}{bases}"
            yield from lines_of(node, name, source)
        elif kind in ("FieldDecl", "EnumConstantDecl"):
            place += 1
            yield f"{prefix} #{place}: {spelling(node, source)}"
        else:
            yield f"{prefix}: {spelling(node, source)}"


def surface():
    headers = sorted(str(path.relative_to(INCLUDE)) for path in INCLUDE.rglob("*.hpp"))
    includes = "".join(f"#include <{header}>\n" for header in headers)
    source = output_of(["-E", "-P", f"-I{INCLUDE}"], includes.encode())
    dump = ["-fsyntax-only", "-w", "-Xclang", "-ast-dump=json"]
    dump += ["-Xclang", "-ast-dump-filter=gridwright"]
    yield from includes.splitlines()
    for namespace in documents(output_of(dump, source).decode()):
        if namespace["kind"] == "NamespaceDecl":
            yield from lines_of(namespace, namespace["name"], source)
