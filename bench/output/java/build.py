from target import Build, Runner


def prepare(build: Build) -> Runner:
    sources = [*build.translate("java").glob("*/src/main/java/**/*.java"), *build.here.glob("*.java")]
    classes = build.work / "classes"
    build.run("javac", "-encoding", "UTF-8", "-d", classes, *sources)
    # One collector thread, and a nursery that the warm-up has touched, so that CPU time is the work itself.
    # The JIT compiles a running loop in the first round, and the whole method only in later ones.
    return Runner(["java", "-XX:+UseSerialGC", "-Xmn16m", "-cp", classes, "Main"], lacks=["json"], warm_up=4)
