"""Validate a tree against the model, and turn pydantic's errors into findings."""

from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from missiondeck.load.tree import Tree
from missiondeck.model import FORMAT, FieldError, Model, name_from_key
from missiondeck.support import Finding

AnyModel = TypeVar("AnyModel", bound=Model)


def unpack(tree: Tree) -> Any:
    if tree.form == "text":
        return tree.text
    if tree.form == "list":
        return [unpack(child) for _, child in tree.present()]
    if tree.form == "items":
        return [unpack_item(key, child) for key, child in tree.present()]
    if tree.form == "entries":
        return {child.label or key: unpack(child) for key, child in tree.present()}
    return {key: unpack(child) for key, child in tree.present()}


def unpack_item(item_id: str, tree: Tree) -> dict[str, Any]:
    name = {"name": name_from_key(tree.label)} if tree.label and "unit" not in tree.children else {}
    return {**name, **unpack(tree), "id": item_id}


def validate(model: type[AnyModel], tree: Tree, data: Any, problems: list[Finding]) -> AnyModel | None:
    try:
        valid = model.model_validate(data)
    except ValidationError as error:
        # What a fault has already taken out of the tree would be reported again as missing.
        details = [detail for detail in error.errors() if isinstance(detail["input"], str) or not tree.is_broken()]
        problems.extend(_finding(tree, detail) for detail in details)
        return None
    return None if problems and tree.is_broken() else valid


def _finding(tree: Tree, detail: ErrorDetails) -> Finding:
    cause = detail.get("ctx", {}).get("error")
    for step in (*detail["loc"], *(cause.path.split(".") if isinstance(cause, FieldError) else ())):
        children = list(tree.present())
        matches = children[step : step + 1] if isinstance(step, int) else children
        tree = next((child for key, child in matches if isinstance(step, int) or step in (key, child.label)), tree)
    return Finding("bad-value", tree.at, *_explain(detail, cause))


def _explain(detail: ErrorDetails, cause: Exception | None) -> tuple[str, str]:
    if cause is not None:
        # Our validators say what is wrong, and then in a last sentence what to do.
        message, _, help = str(cause).rpartition(". ")
        return f"{message}.", help
    if detail["type"] == "missing":
        key = detail["loc"][-1]
        return f"`{key}` is missing here.", f"Add `format: {FORMAT}`." if key == "format" else "Add it."
    fix = (
        detail["msg"].replace("Input should be", "Write").replace("'", "`").replace("Write less", "Write a number less")
    )
    return f'"{detail["input"]}" is not allowed here.', f"{fix.replace('Write greater', 'Write a number greater')}."
