package io.github.benchsuite.internal.reach;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The changes for which a row must not be paired, or else skipping would save nothing. */
@Execution(ExecutionMode.CONCURRENT)
class UntouchedRowsIT {
  static Stream<PlantedChange> outOfReach() {
    return Stream.of(
        new PlantedChange("what only another row of its suite calls")
            .runs("return new ArrayList<>(List.of(\"a\" + calls)).toString();")
            .changesTheOtherRow(),
        new PlantedChange("a method of the same signature, in another class that is loaded")
            .registers("b.measure(\"first\", Twin::work); b.measure(\"row\", Lib::work);")
            .has(
                """
                class Lib { static int work() { return 1; } }
                class Twin { static int work() { return {{1|2}}; } }"""),
        new PlantedChange("other methods of a class that it uses")
            .has(
                """
                class Lib {
                  static int work() { return 1; }
                  static int edited() { return {{1|2}}; }
                  {{|public int added() { return 3; } }}
                }"""),
        new PlantedChange("a resource and a manifest that it never asks for")
            .runs("return lib.Lib.work();")
            .with(
                "lib.jar/lib/Lib.java",
                "package lib; public class Lib { public static int work() { return 1; } }")
            .with("lib.jar/lib/unread.txt", "{{1|2}}")
            .with("lib.jar/META-INF/MANIFEST.MF", "Build-Time: {{1|2}}\n"));
  }

  static Stream<PlantedChange> neverUsed() {
    return Stream.of(
        new PlantedChange("a branch that it never takes")
            .runs("return calls < 0 ? Lib.work() : 0;")
            .has("class Lib { static int work() { return {{1|2}}; } }"),
        new PlantedChange("the fields of a class that it loads and never initializes")
            .runs("return Kind.values()[0].maker.get();")
            .has(
                """
                class Used {}
                class Unused { {{|long added;}} }
                enum Kind {
                  USED(Used::new), UNUSED(Unused::new);
                  final Supplier<Object> maker;
                  Kind(Supplier<Object> maker) { this.maker = maker; }
                }"""),
        new PlantedChange("the neighbour of a resource that it reads from a jar")
            .runs(
                "try (InputStream in = Bench.class.getResourceAsStream(\"a/read.txt\")) { return in.read(); }")
            .with("lib.jar/a/read.txt", "same")
            .with("lib.jar/a/unread.txt", "{{1|2}}")
            .with("lib.jar/META-INF/MANIFEST.MF", "Build-Time: {{1|2}}\n"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("outOfReach")
  void aBriefRunClearsARowOf(PlantedChange change, @TempDir Path folder) throws IOException {
    assertThat(change.select(folder, false)).isInstanceOf(Reach.Untouched.class);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("neverUsed")
  void onlyALongerRunClearsARowOf(PlantedChange change, @TempDir Path folder) throws IOException {
    assertThat(change.select(folder.resolve("briefly"), false))
        .isEqualTo(
            Reach.Reached.inDoubt(
                "it could reach a change, and was not watched for longer: it cannot take turns, or the time budget is short."));
    assertThat(change.select(folder.resolve("longer"), true)).isInstanceOf(Reach.Untouched.class);
  }
}
