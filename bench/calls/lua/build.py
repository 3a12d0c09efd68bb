import os

from target import Build, Runner


def prepare(build: Build) -> Runner:
    output = build.translate("lua")
    path = f"{output}/?.lua;{output}/?/init.lua;{build.here}/?.lua"
    lua = os.environ.get("TEMPEST_LUA", "lua5.4")
    return Runner(["env", f"LUA_PATH={path}", lua, build.here / "main.lua"])
