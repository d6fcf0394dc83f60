package io.github.benchsuite.internal.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.benchsuite.internal.files.AtomicFile;
import io.github.benchsuite.internal.fork.ForkFolders;
import io.github.benchsuite.internal.host.Failures;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** JMH classes in real forks. JMH's processor never sees them. */
class JmhRunTest {
  private static final String SLEEPER =
      """
      @State(Scope.Benchmark)
      public class Codec {
        @Setup public void open() throws Exception { %s }
        @Benchmark public void work() throws Exception { Thread.sleep(%s); }
      }
      """;

  private ChangingModule module;

  @BeforeEach
  void makeAModule(@TempDir Path folder) throws IOException {
    module = new ChangingModule(folder);
  }

  @Test
  void eachModeAndCombinationIsARowWithItsValuesAndItsForksArguments() throws IOException {
    module.hasJmhClass(
        "classes",
        "Codec",
        """
        @State(Scope.Thread)
        @Fork(value = 0, jvmArgsPrepend = "-Dzone=a", jvmArgsAppend = "-Dzone=b")
        public class Codec extends Base {
          public enum Format { JSON }
          @Param({"10", "0.50"}) public double size;
          @Param public Format format;
          @Benchmark public void parse() throws Exception {
            Files.writeString(Path.of(format + "-" + size), System.getProperty("zone"));
          }
          public static class Inner {
            @Benchmark @BenchmarkMode({Mode.SampleTime, Mode.SingleShotTime}) public int both() { return 1; }
          }
        }
        abstract class Base {
          @Benchmark public int inherited() { return 1; }
        }
        """);

    assertThat(module.run(Goal.RUN, "effort=smoke", "exclude=inherited@size10")).isEmpty();

    assertThat(module.results().results())
        .allMatch(row -> row.kind() == Row.Kind.JMH && row.timing().meanTimeNs() > 0)
        .extracting(Row::benchmarkId)
        .containsExactly(
            "Codec:inherited@format=JSON@size0.50",
            "Codec:parse@format=JSON@size10",
            "Codec:parse@format=JSON@size0.50",
            "Codec$Inner:both@mode=sample",
            "Codec$Inner:both@mode=ss");
    assertThat(List.of(module.file("JSON-10.0"), module.file("JSON-0.5")))
        .allSatisfy(file -> assertThat(file).hasContent("b"));
    assertThat(module.printed()).contains("Codec:parse by size at format=JSON");
  }

  @Test
  void stubsAreCompiledAgainOnlyIfWhatTheyCallHasChanged() throws IOException {
    ForkFolders folders = new ForkFolders(module.file("target/benchmarks"));
    String declaration = "public class Codec { @Benchmark public %s }";
    List<Integer> compiled = new ArrayList<>();
    for (String method :
        List.of("int a() { return 1; }", "int a() { return 2; }", "long a() { return 2; }")) {
      module.hasJmhClass("test-classes", "Codec", declaration.formatted(method));
      assertThat(module.run(Goal.RUN, "effort=smoke")).isEmpty();
      compiled.add(folders.stubs().size());
    }

    assertThat(compiled).containsExactly(1, 1, 2);
  }

  @Test
  void aThroughputIsTheTimeOfOneOperationOnOneThread() throws IOException {
    module.hasJmhClass(
        "test-classes",
        "Codec",
        """
        public class Codec {
          @State(Scope.Thread) public static class Slow {
            @Setup(Level.Invocation) public void prepare() throws Exception { Thread.sleep(40); }
          }
          @Benchmark @Threads(4) @OperationsPerInvocation(100) @OutputTimeUnit(TimeUnit.HOURS)
          public void threads() throws Exception { Thread.sleep(5); }
          @Benchmark @BenchmarkMode(Mode.AverageTime) @Measurement(batchSize = 1000) public void batch() throws Exception { Thread.sleep(1); }
          @Benchmark public Object fixture(Slow slow) { return slow; }
          @Benchmark public Object allocates() { return new byte[10_000]; }
          static final ExecutorService POOL = Executors.newSingleThreadExecutor();
          @Benchmark public Object handsOver() throws Exception { return POOL.submit(() -> new byte[1_000_000]).get(); }
          @Benchmark @Group("pair") @GroupThreads(2) public void left() throws Exception { Thread.sleep(1); }
          @Benchmark @Group("pair") public void right() throws Exception { Files.writeString(Path.of("right"), "ran"); }
        }
        """);

    assertThat(module.run(Goal.RUN, "jmhJson=jmh.json")).isEmpty();

    // Any mistake about the threads or the operations is a factor of 4 or more below, or 100 above.
    assertThat(row("threads").timing().meanTimeNs()).isBetween(50e3, 4e6);
    assertThat(row("batch").timing().meanTimeNs()).isBetween(1e9, 100e9);
    assertThat(row("fixture").timing().meanTimeNs()).isLessThan(40e6);
    assertThat(row("allocates").metrics().get(Row.ALLOCATION)).isCloseTo(10_016, within(100.0));
    assertThat(row("handsOver").metrics().get(Row.ALLOCATION)).isCloseTo(1e6, within(1e5));
    assertThat(List.of(row("threads").threads(), row("pair").threads())).containsExactly(4, 3);
    assertThat(module.file("right")).exists();

    List<Row> measured = module.results().results();
    assertThat(module.importFiles("inputs=jmh.json")).isEqualTo(Failures.NONE);
    assertThat(module.results().results())
        .usingRecursiveFieldByFieldElementComparatorOnFields(
            "benchmarkId", "threads", "metrics", "timing.meanTimeNs", "timing.samples")
        .isEqualTo(measured);
  }

  @ParameterizedTest
  @CsvSource({
    "jmhTimings=true, AverageTime, (Tw2w2m3m3m3t){3}",
    "jmhTimings=false, SingleShotTime, Tw0w0m0m0m0t",
    "jmhTimings=false, Throughput, Tw0w20(w\\d+)*(m25)+t",
    "effort=smoke, Throughput, Tm0t"
  })
  void theAnnotationsSetTheIterationsOnlyOnRequestOrForSingleShots(
      String setting, String mode, String expected) throws IOException {
    module.hasJmhClass(
        "test-classes",
        "Codec",
        """
        @State(Scope.Benchmark) @Fork(value = 2, warmups = 1) @BenchmarkMode(Mode.MODE)
        @Warmup(iterations = 2, time = 2, timeUnit = TimeUnit.MILLISECONDS)
        @Measurement(iterations = 3, time = 3, timeUnit = TimeUnit.MILLISECONDS)
        public class Codec {
          StringBuilder log = new StringBuilder();
          @Setup public void open() { log.append("T"); }
          @Setup(Level.Iteration) public void next(IterationParams it) {
            log.append(it.getType().name().equals("WARMUP") ? "w" : "m").append(it.getTime().convertTo(TimeUnit.MILLISECONDS));
          }
          @TearDown public void close() throws Exception {
            Files.writeString(Path.of("log"), log + "t", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
          }
          @Benchmark public int work() { return 1; }
        }
        """
            .replace("MODE", mode));

    assertThat(module.run(Goal.RUN, setting)).isEmpty();

    assertThat(module.file("log")).content().matches(expected);
    assertThat(row("work").timing().samples()).hasSize(setting.endsWith("true") ? 2 : 1);
  }

  @Test
  void whatThrowsExitsSpinsOrIsRefusedFailsItsOwnRow() throws IOException {
    module.hasJmhClass(
        "test-classes",
        "Codec",
        """
        public class Codec {
          @State(Scope.Thread) public static class Torn { @TearDown public void close() { throw new Error("torn"); } }
          @State(Scope.Thread) public static class Blank { @Param({}) public int size; }
          @Benchmark public void blank(Blank blank) {}
          @Benchmark public void exits() { System.exit(0); }
          @Benchmark public void sound() {}
          @Benchmark public java.util.stream.IntStream lazy() { return "text".chars(); }
          @Benchmark public void spins() { while (true) {} }
          @Benchmark public void tears(Torn torn) {}
          @Benchmark @Threads(2) public void throwing() { throw new IllegalStateException("no"); }
        }
        """);
    module.hasJmhClass(
        "test-classes",
        "Rogue",
        "public class Rogue { int field; @Benchmark public void work() {} }");

    assertThat(module.run(Goal.RUN, "effort=smoke", "timeout=4s"))
        .contains("7 of 8 rows failed")
        .contains(
            "Rogue:register threw java.lang.IllegalArgumentException: JMH refuses it: demo.Rogue.field")
        .contains("Codec:blank has no value for its @Param size")
        .contains("lazy returns a lazy IntStream, whose work JMH would not run")
        .contains("Codec:exits called System.exit(0), in Codec.exits(Codec.java:")
        .contains("Codec:spins was stopped after 4 s, in Codec.spins(Codec.java:")
        .contains("Codec:tears threw java.lang.Error: torn, in Codec$Torn.close(")
        .contains("Codec:throwing threw java.lang.IllegalStateException: no, in Codec.throwing(");
    assertThat(module.run(Goal.RUN, "effort=smoke", "only=blank", "scale=Codec:blank@size=1k"))
        .isEmpty();
    assertThat(row("blank@size1000").metrics()).containsEntry("size", 1000.0);
  }

  @Test
  void theJitGetsTodaysHintsAndNoStaleOnes() throws IOException {
    module.hasJmhClass(
        "classes",
        "Helper",
        "public class Helper { @CompilerControl(CompilerControl.Mode.DONT_INLINE) static void fresh() {} }");
    module.hasJmhClass(
        "test-classes",
        "Codec",
        SLEEPER.formatted(
            "Files.write(Path.of(\"arguments\"), java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments());",
            0));
    AtomicFile.write(
        module.file("target/test-classes/META-INF/CompilerHints"),
        "exclude,demo/Codec.work\ndontinline,library/Sink.take\n");

    assertThat(module.run(Goal.RUN, "effort=smoke")).isEmpty();

    assertThat(module.file("arguments"))
        .content()
        .contains(
            "dontinline,demo/Helper.fresh",
            "inline,demo/Codec.work",
            "blackhole,org/openjdk/jmh",
            "library/Sink.take")
        .doesNotContain("exclude,demo");
  }

  @Test
  void twoForksTakeTurnsEachWithItsOwnMainClasses() throws IOException {
    module.hasJmhClass("classes", "Codec", SLEEPER.formatted("", 2));
    assertThat(module.run(Goal.SAVE_BASELINE)).isEmpty();
    module.hasJmhClass("classes", "Codec", SLEEPER.formatted("", 8));

    assertThat(module.run(Goal.COMPARE, "failOnRegression=true")).contains("1 result regressed");

    assertThat(module.onlyEntry().method()).isEqualTo(Comparison.Method.PAIRED);
    assertThat(module.onlyEntry().notes()).noneMatch(note -> note.contains("whole JVMs"));
  }

  @Test
  void aBenchmarkThatHoldsALockAlternatesWholeJvms() throws IOException {
    String lock =
        "System.getProperties().put(\"held\", java.util.Objects.requireNonNull(new java.io.FileOutputStream(\"lock\").getChannel().tryLock()));";
    module.hasJmhClass("test-classes", "Codec", SLEEPER.formatted(lock, 2));
    assertThat(module.run(Goal.SAVE_BASELINE)).isEmpty();

    assertThat(module.run(Goal.COMPARE, "regressionThresholdPercent=1000", "measureUntouched=true"))
        .isEmpty();

    assertThat(module.onlyEntry().notes())
        .anyMatch(
            note ->
                note.startsWith("Beside the other side, one threw") && note.contains("whole JVMs"));
  }

  @Test
  void argumentsInFilesCountAsAnyOthersAndAMissingFileFailsOnlyItsRow() throws IOException {
    Files.writeString(
        module.file("opens.txt"),
        "--add-opens java.base/java.lang=ALL-UNNAMED -Xmx64m -Dtoken=hunter22");
    Files.writeString(module.file("zone.txt"), "-Dzone=\"a b\"");
    module.hasJmhClass(
        "test-classes",
        "Codec",
        """
        public class Codec {
          @Benchmark @BenchmarkMode(Mode.SingleShotTime) @Fork(jvmArgsAppend = "@opens.txt")
          public void opens() throws Exception {
            String.class.getDeclaredField("value").setAccessible(true);
            Files.writeString(Path.of("zone"), System.getProperty("zone"));
          }
          @Benchmark @Fork(jvmArgs = "@gone.txt") public void lost() {}
        }
        """);

    assertThat(module.run(Goal.RUN, "jvmArgs=@zone.txt"))
        .contains("1 of 2 rows failed", "Codec:lost could not start its JVM", "@gone.txt");

    assertThat(module.file("zone")).hasContent("a b");
    assertThat(row("opens").jvmArgs()).contains("-Xmx64m", "-Dtoken=***");
  }

  private Row row(String name) throws IOException {
    return module.results().results().stream()
        .filter(row -> row.name().equals(name))
        .findFirst()
        .orElseThrow();
  }
}
