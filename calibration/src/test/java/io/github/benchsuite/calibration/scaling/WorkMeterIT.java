package io.github.benchsuite.calibration.scaling;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.calibration.OwnForks;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.gate.Explanation;
import io.github.benchsuite.internal.gate.GateAxis;
import io.github.benchsuite.internal.gate.GateResult;
import io.github.benchsuite.internal.gate.Meter;
import io.github.benchsuite.internal.gate.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The work meter on every function of the calibration. It reads no clock, so this cannot flake. */
class WorkMeterIT {
  private static final Path SOURCE =
      Path.of("src/main/java", Quadratic.class.getName().replace('.', '/') + ".java");

  @ParameterizedTest
  @MethodSource("clean")
  void aCleanFunctionPasses(Gates jdk, String name) {
    GateResult outcome = jdk.run(Clean.class, name, Gates.SMALL, Meter.Kind.WORK);

    assertThat(outcome.status()).as(Explanation.inFull(outcome)).isEqualTo(Status.PASSED);
  }

  @ParameterizedTest
  @MethodSource("quadratic")
  void aQuadraticOneFailsAtItsGuiltyLine(Gates jdk, String name) throws IOException {
    List<String> source = Files.readAllLines(SOURCE);
    String mark = "// " + name + ": ";
    String guilty = source.stream().filter(line -> line.contains(mark)).findFirst().orElseThrow();

    GateResult outcome = jdk.run(Quadratic.class, name, Gates.SMALL, Meter.Kind.WORK);

    assertThat(outcome.readings())
        .as(Explanation.inFull(outcome))
        .filteredOn(reading -> reading.status() != Status.PASSED)
        .singleElement()
        .satisfies(
            reading -> {
              assertThat(reading.axis())
                  .isEqualTo(name.equals("seenBefore") ? GateAxis.COUNT : GateAxis.SIZE);
              assertThat(reading.hotSpot().orElseThrow().text())
                  .endsWith(
                      "(Quadratic.java:"
                          + (source.indexOf(guilty) + 1)
                          + "), calling "
                          + guilty.substring(guilty.indexOf(mark) + mark.length()));
            });
  }

  static Stream<Arguments> clean() throws ForkFailure {
    return onEachJdk(Clean.gates().keySet());
  }

  static Stream<Arguments> quadratic() throws ForkFailure {
    return onEachJdk(Quadratic.gates().keySet());
  }

  private static Stream<Arguments> onEachJdk(Set<String> names) throws ForkFailure {
    List<OwnForks> jdks = new ArrayList<>(List.of(OwnForks.onThisJdk()));
    if (System.getenv("JAVA25_HOME") != null) {
      jdks.add(OwnForks.on(Path.of(System.getenv("JAVA25_HOME"))));
    }
    return jdks.stream()
        .flatMap(
            jdk ->
                names.stream()
                    .map(
                        name ->
                            Arguments.of(Named.of(jdk.jvm().javaVersion(), new Gates(jdk)), name)));
  }
}
