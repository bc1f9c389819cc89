"""Runs a function from a user's file: FILE NAMES.

Each line of input is the JSON of a board and the side to move, and gets a line of JSON back.
"""

import json
import os
import sys
import types

LONGEST = 1500


def failure(error: BaseException) -> "dict[str, object]":
    """The end of the traceback, without this file's frames."""
    import traceback

    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    text = "".join(traceback.format_exception(type(error), error, frames))
    return {"error": "it raised an error:\n" + text.strip()[-LONGEST:]}


def plain(value: object) -> object:
    """What JSON can hold of a NumPy value or of an object with fields."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return vars(value)


def required(function: object) -> int:
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    if not isinstance(function, (types.FunctionType, types.MethodType)):
        return 1
    bound = isinstance(function, types.MethodType)
    return function.__code__.co_argcount - len(function.__defaults__ or ()) - bound


def load(path: str) -> types.ModuleType:
    module = types.ModuleType("bot")
    module.__file__ = os.path.abspath(path)
    sys.modules["bot"] = module
    sys.argv = [path]
    sys.path.insert(0, os.path.dirname(module.__file__))
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec")
    try:
        exec(code, vars(module))  # noqa: S102 (running the file is the purpose)
    except (EOFError, SystemExit):
        pass  # The file starts a game of its own. Its functions are defined by then.
    return module


def main() -> None:
    path, names = sys.argv[1], sys.argv[2].split(",")
    # The user's code gets no input, and what it prints goes to standard error.
    questions, answers = os.fdopen(os.dup(0)), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    def send(text: str) -> None:
        os.write(answers, text.encode() + b"\n")

    try:
        module = load(path)
    except BaseException as error:  # noqa: BLE001 (whatever it is, it is reported)
        return send(json.dumps(failure(error)))
    found = [name for name in names if callable(getattr(module, name, None))]
    usable = [name for name in found if required(getattr(module, name)) in (1, 2)]
    if not usable:
        wanted = f"{(found or names)[0]}(board) or (board, player)"
        hint = "name the one that picks a move, as in python:FILE:FUNCTION"
        return send(json.dumps({"error": f"it has no function {wanted}; {hint}"}))
    function = getattr(module, usable[0])
    count = required(function)
    send(json.dumps({"shown": f"{usable[0]}({', '.join(['board', 'player'][:count])})"}))

    encode = json.JSONEncoder(default=plain, allow_nan=False).encode
    for question in questions:
        try:
            result = function(*json.loads(question)[:count])
            shown = repr(result)[:80]
        except BaseException as error:  # noqa: BLE001 (whatever it is, it is reported)
            send(json.dumps(failure(error)))
            continue
        try:
            send(encode({"result": result, "shown": shown}))
        except (TypeError, ValueError, RecursionError):
            send(encode({"shown": shown}))


main()
