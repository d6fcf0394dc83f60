package io.github.benchsuite.internal.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.benchsuite.internal.gate.GateAxis;
import io.github.benchsuite.internal.gate.Load;
import io.github.benchsuite.internal.gate.Status;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Scaling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Execution(ExecutionMode.CONCURRENT)
class GateRunIT {
  /** In a suite's body, these declare a linear gate and a quadratic twin for it. */
  private static final String GATE =
      """
      ScalingGate<String> gate = ScalingGate.of((i, size) -> "private,".repeat(size), line -> line.replace(",", "")).baseSize(125);
      Operation<String> twin = line -> { String all = ""; for (String field : line.split(",")) all += field; return all; };
      """;

  private ChangingModule module;

  @BeforeEach
  void makeModule(@TempDir Path directory) throws IOException {
    module = new ChangingModule(directory);
  }

  @Test
  void aGateThatThrowsExitsOrHangsFailsAloneAndNoReportHoldsItsInput() throws IOException {
    module.registers(
        GATE
            + """
            b.gate("throws", ScalingGate.<String>of((i, size) -> "private", Integer::parseInt));
            b.gate("halts", ScalingGate.of((i, size) -> "private", text -> { System.out.println(text); Runtime.getRuntime().halt(3); return 0; }));
            b.gate("hangs", ScalingGate.of((i, size) -> sleep(600_000), millis -> millis).timeout(java.time.Duration.ofSeconds(5)));
            b.gate("sound", gate.firesOn(twin));
            """);

    String failures = module.run(Goal.SCALING_GATE, "meter=work");

    assertThat(module.scaling().gates())
        .extracting(Scaling.Gate::status)
        .containsExactly(Status.FAILED, Status.FAILED, Status.FAILED, Status.PASSED);
    assertThat(failures)
        .contains(
            "Bench:throws threw java.lang.NumberFormatException from the function",
            "Bench:halts ended the JVM with exit code 3",
            "Bench:hangs was stopped after 5 s, in Bench.sleep(");
    assertThat(
            List.of(
                failures,
                module.printed(),
                Files.readString(module.file("target/benchmarks/scaling.md")),
                Json.write(module.scaling())))
        .noneMatch(text -> text.contains("private"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"work", "time"})
  void anExponentialFunctionIsStoppedAsOverTheCeiling(String meter) throws IOException {
    module.registers(
        """
        class Fibonacci { static long of(int n) { return n < 2 ? n : of(n - 1) + of(n - 2); } }
        b.gate("fib", ScalingGate.<Integer>of((i, size) -> size, Fibonacci::of).baseSize(20));
        """);

    assertThat(module.run(Goal.SCALING_GATE, "meter=" + meter))
        .contains("times the " + meter + ", and was stopped in Bench$1Fibonacci.of(Bench.java:");
    assertThat(module.scaling().gates().get(0).axes())
        .filteredOn(axis -> axis.axis() == GateAxis.SIZE)
        .extracting(Scaling.Axis::reason, Scaling.Axis::stopped)
        .containsExactly(tuple("over-ceiling", true));
  }

  @Test
  void theCountIsExactAndLeavesOutFirstUsesAndThreadsThatWereHandedNothing() throws IOException {
    module.registers(
        """
        Thread busy = new Thread(() -> { while (true) new Object().toString(); });
        busy.setDaemon(true);
        busy.start();
        b.gate("loop", ScalingGate.of((i, size) -> size, new Operation<Integer>() {
          int largest;
          public Object apply(Integer boxed) {
            int size = boxed;
            if (size > largest) { largest = size; java.time.Year.parse("2020"); int[] table = new int[size * size]; }
            int[] cells = new int[size];
            for (int i = 0; i < size; i++) cells[i] = i;
            cells.clone();
            return null;
          }
        }).baseCount(10).baseSize(100));
        """);

    assertThat(module.run(Goal.SCALING_GATE, "meter=work")).isEmpty();
    // For each input: a bridge method and apply are entered, and each cell is made, set and copied.
    assertThat(module.scaling().gates().get(0).axes())
        .extracting(Scaling.Axis::base, Scaling.Axis::scaled)
        .containsExactly(tuple(10 * 302.0, 40 * 302.0), tuple(10 * 302.0, 10 * 1_202.0));
  }

  @ParameterizedTest
  @MethodSource("jdks")
  void theCountIsTheSameInEveryRunAndWhetherOrNotTheCodeIsCompiled(String jdk) throws IOException {
    module.registers(
        """
        b.gate("text", ScalingGate.of((i, size) -> ("\\u017c\\u00f3\\u0142w " + i + " deja,").repeat(size), line -> {
          String[] fields = line.toUpperCase(Locale.ROOT).split("[ ,]");
          Arrays.sort(fields);
          var sum = new java.util.concurrent.atomic.AtomicLong();
          for (String field : fields) sum.addAndGet(field.hashCode());
          byte[] bytes = String.join("", fields).getBytes("UTF-8");
          return String.format("%s %f", Arrays.equals(bytes, bytes.clone()), Math.log(new HashSet<>(List.of(fields)).size()));
        }).baseCount(5).baseSize(50));
        """);

    module.run(Goal.SCALING_GATE, "meter=work", "jvm=" + jdk);
    List<Scaling.Gate> compiled = module.scaling().gates();
    module.run(Goal.SCALING_GATE, "meter=work", "jvm=" + jdk, "jvmArgs=-XX:-UseCompiler");

    assertThat(module.scaling().gates())
        .isEqualTo(compiled)
        .extracting(Scaling.Gate::status)
        .containsExactly(Status.PASSED);
  }

  @Test
  void theHotSpotIsTheLoopAndNotTheEqualsThatItCalls() throws IOException {
    module.registers(
        """
        record Key(String text) { public boolean equals(Object other) { return text.equals(((Key) other).text); } }
        class Keys { static Object distinct(int size) { List<Key> all = new ArrayList<>(); for (int i = 0; i < size; i++) { Key key = new Key("key" + (1000 + i)); if (!all.contains(key)) all.add(key); } return all; } }
        b.gate("keys", ScalingGate.<Integer>of((i, size) -> size, Keys::distinct).baseSize(125));
        """);

    assertThat(module.run(Goal.SCALING_GATE, "meter=work"))
        .containsPattern("Keys.distinct\\(Bench.java:\\d+\\), calling ArrayList.contains");
  }

  @Test
  void theHotSpotIsTheLoopThatGrowsWithItsCallerAndMayBeAccepted() throws IOException {
    module.registers(
        """
        class Parser {
          static int parse(String text) { int sum = 0; for (int i = 0; i < text.length(); i++) sum += findEnd(text, i); return sum; }
          static int findEnd(String text, int from) { int j = from; while (j < text.length() && charAt(text, j) != ';') j++; return j; }
          static char charAt(String text, int j) { return Character.toLowerCase(text.charAt(j)); }
        }
        ScalingGate<String> gate = ScalingGate.of((i, size) -> "a".repeat(size), Parser::parse).baseCount(2).baseSize(100);
        b.gate("blamed", gate.accept("Bench$1Parser.charAt", "It is a helper."));
        b.gate("accepted", gate.accept("Bench$1Parser.findEnd", "Lines are short."));
        """);

    assertThat(module.run(Goal.SCALING_GATE, "meter=work"))
        .startsWith("Bench:blamed is over")
        .endsWith(
            "above all in Bench$1Parser.findEnd(Bench.java:12), called from the loop in Bench$1Parser.parse(Bench.java:11).");
    assertThat(module.scaling().gates().get(0).axes().get(1).hotPath())
        .containsExactly(
            "Bench$1Parser.parse(Bench.java:11)", "Bench$1Parser.findEnd(Bench.java:12)");
    assertThat(module.printed())
        .contains(
            "Bench:blamed accepts Bench$1Parser.charAt, which was not found",
            "That is accepted: Lines are short.",
            "1 passed, 1 FAILED");
  }

  @Test
  void anExponentIsJudgedByCountsEvenIfOnlyTimeWasAskedFor() throws IOException {
    module.registers(
        """
        b.gate("gentle", ScalingGate.<Integer>of((i, size) -> size, size -> new int[(int) Math.pow(size, 1.3)]).maxExponent(1.2));
        """);

    assertThat(module.run(Goal.SCALING_GATE, "meter=time"))
        .contains("over the ceiling of 5.28 that maxExponent(1.2) sets: 4 times the size took 6.0");
  }

  @Test
  @EnabledIfEnvironmentVariable(named = "JAVA25_HOME", matches = ".+")
  void workOnVirtualThreadsIsCounted() throws IOException {
    module.registers(
        GATE
            + """
        java.util.concurrent.ExecutorService pool;
        try { pool = (java.util.concurrent.ExecutorService) java.util.concurrent.Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null); }
        catch (ReflectiveOperationException e) { throw new AssertionError(e); }
        b.gate("linear", ScalingGate.of((i, size) -> "a,".repeat(size), line -> pool.submit(() -> line.split(",")).get()));
        b.gate("quadratic", ScalingGate.of((i, size) -> "a,".repeat(size), line -> pool.submit(() -> twin.apply(line)).get()));
        """);

    assertThat(module.run(Goal.SCALING_GATE, "meter=work", "jvm=" + System.getenv("JAVA25_HOME")))
        .contains("Bench:quadratic is over the ceiling", "calling String concatenation")
        .doesNotContain("Bench:linear");
  }

  @Test
  void aFixtureThatIsTooSmallFailsWithASizeThatWouldDo() throws IOException {
    module.registers(GATE + "b.gate(\"small\", gate.baseSize(3).firesOn(twin));");
    assertThat(module.run(Goal.SCALING_GATE, "meter=work")).contains("The fixture is too small.");
    Load suggested = module.scaling().gates().get(0).selfCheck().suggestedBase();

    module.registers(GATE + "b.gate(\"small\", gate." + suggested + ".firesOn(twin));");

    assertThat(module.run(Goal.SCALING_GATE, "meter=work")).isEmpty();
  }

  @Test
  void aSkipIsLoudAndFailsTheBuildOnlyIfAskedTo() throws IOException {
    module.registers(
        "b.gate(\"tiny\", ScalingGate.of((i, size) -> sleep(5), millis -> millis).baseCount(1));");

    assertThat(module.run(Goal.SCALING_GATE, "meter=time")).isEmpty();
    assertThat(module.printed())
        .contains("[STDERR] Bench:tiny SKIPPED its time meter (phase-too-short)")
        .doesNotContain("passed");
    assertThat(module.run(Goal.SCALING_GATE, "meter=time", "failOnSkip=true"))
        .contains("which failOnSkip forbids");
    assertThat(module.run(Goal.SCALING_GATE, "meter=time", "requiredResults=tiny"))
        .contains("which requiredResults forbids");
  }

  @Test
  void checkRunsTheRowsAndThenTheGatesAndRunOnlyTheRows() throws IOException {
    module.registers(
        GATE
            + "costs(\"join\", 1); b.gate(\"join\", ScalingGate.of((i, size) -> \"a,\".repeat(size), twin));");

    assertThat(module.run(Goal.RUN)).isEmpty();
    assertThat(module.file("target/benchmarks/scaling.json")).doesNotExist();
    assertThat(module.run(Goal.CHECK, "meter=work"))
        .contains("Bench:join is over the ceiling of 8");
    assertThat(module.printed()).containsSubsequence("1 row, in", "1 gate: 1 FAILED, in");
  }

  static Stream<String> jdks() {
    return Stream.of(System.getProperty("java.home"), System.getenv("JAVA25_HOME"))
        .filter(Objects::nonNull);
  }
}
