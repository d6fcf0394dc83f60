package io.github.benchsuite.internal.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Row;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** JMH classes of one name in two packages. */
@Execution(ExecutionMode.CONCURRENT)
class JmhNamesakesTest {
  private static final String A = "demo.a.Codec:parse";
  private static final String B = "demo.b.Codec:parse";

  private ChangingModule module;

  @BeforeEach
  void makeAModule(@TempDir Path folder) throws IOException {
    module = new ChangingModule(folder);
    hasCodec("a", "parse");
  }

  @Test
  void bothRunAndComeBackFromAnExportWithTheirPackages() throws IOException {
    hasCodec("b", "parse");

    assertThat(module.run(Goal.RUN, "only=Codec:parse", "jmhJson=jmh.json")).isEmpty();
    assertThat(idsOf(module.results().results())).containsExactly(A, B);
    assertThat(List.of(module.file("a"), module.file("b")))
        .allSatisfy(ran -> assertThat(ran).exists());

    module.importFiles("inputs=jmh.json", "saveBaseline=main");
    assertThat(idsOf(module.baseline().results())).containsExactly(A, B);

    // Without its namesake in sight, it has the short id, and still updates its own row.
    String imported = module.baseline().results().get(0).runId();
    assertThat(module.run(Goal.SAVE_BASELINE, "includes=demo.b.*")).isEmpty();
    assertThat(idsOf(module.results().results())).containsExactly("Codec:parse");
    assertThat(idsOf(module.baseline().results())).containsExactly(A, B);
    assertThat(module.baseline().results())
        .extracting(Row::runId)
        .containsExactly(imported, module.results().runs().get(0).id());
  }

  @Test
  void aClassThatGainsANamesakeIsStillPairedWithItself() throws IOException {
    hasCodec("b", "print");
    assertThat(module.run(Goal.SAVE_BASELINE)).isEmpty();
    assertThat(idsOf(module.baseline().results())).containsExactly("Codec:parse", "Codec:print");
    assertThat(module.run(Goal.SAVE_BASELINE, "includes=demo.b.*")).isEmpty();
    assertThat(idsOf(module.baseline().results())).containsExactly("Codec:parse", "Codec:print");
    hasCodec("b", "parse");

    assertThat(
            module.run(
                Goal.COMPARE, "only=parse", "regressionThresholdPercent=1e5", "jmhJson=jmh.json"))
        .isEmpty();

    assertThat(module.comparison().comparisons())
        .extracting(
            each -> each.subject().benchmarkId(),
            each -> each.change().baselineValue() != null,
            Comparison::method)
        .containsExactly(
            tuple(A, true, Comparison.Method.PAIRED), tuple(B, false, Comparison.Method.PAIRED));

    module.importFiles("inputs=jmh.json", "saveBaseline=main");
    assertThat(idsOf(module.baseline().results())).containsExactly(A, "Codec:print", B);
  }

  private void hasCodec(String inPackage, String method) throws IOException {
    module.hasJmhClass(
        "test-classes",
        inPackage + ".Codec",
        """
        public class Codec {
          @Benchmark @BenchmarkMode(Mode.SingleShotTime)
          public void %s() throws Exception { Files.writeString(Path.of("%s"), ""); }
        }
        """
            .formatted(method, inPackage));
  }

  private static List<String> idsOf(List<Row> rows) {
    return rows.stream().map(Row::benchmarkId).toList();
  }
}
