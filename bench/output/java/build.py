from target import Build, Runner


def prepare(build: Build) -> Runner:
    sources = [*build.translate("java").glob("*/src/main/java/**/*.java"), *build.here.glob("*.java")]
    classes = build.work / "classes"
    build.run("javac", "-encoding", "UTF-8", "-d", classes, *sources)
    # One collector thread, and a nursery that the warm-up has touched, so that CPU time is the work itself.
    return Runner(["java", "-XX:+UseSerialGC", "-Xmn16m", "-cp", classes, "Main"], lacks=["json"])
