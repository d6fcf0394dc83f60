package io.github.benchsuite.internal.jmh;

import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.declare.JmhDeclaration;
import io.github.benchsuite.internal.timing.ResultType;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Group;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Defaults;
import org.openjdk.jmh.runner.IterationType;
import org.openjdk.jmh.runner.WorkloadParams;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.util.Version;

/** One benchmark in one mode, with JMH's defaults for what its annotations leave out. */
record ListEntry(BenchmarkListEntry entry) {
  static ListEntry parse(String line) {
    return new ListEntry(new BenchmarkListEntry(line));
  }

  static List<Declaration> declarations(List<BenchmarkListEntry> entries, BenchmarkClass owner) {
    Map<String, Map<Mode, BenchmarkListEntry>> byName = new TreeMap<>();
    for (BenchmarkListEntry entry : entries) {
      Set<Mode> modes =
          entry.getMode() == Mode.All
              ? EnumSet.complementOf(EnumSet.of(Mode.All))
              : Set.of(entry.getMode());
      for (Mode mode : modes) {
        byName
            .computeIfAbsent(entry.getUsername(), any -> new EnumMap<>(Mode.class))
            .put(mode, entry.cloneWith(mode));
      }
    }
    return byName.values().stream()
        .flatMap(
            modes ->
                modes.values().stream()
                    .map(entry -> new ListEntry(entry).declaration(modes.size() > 1, owner)))
        .toList();
  }

  private Declaration declaration(boolean hasOtherModes, BenchmarkClass owner) {
    // Only this mode runs a fixture of Level.Invocation once for a whole batch.
    boolean samplesBatches = entry.getMode() == Mode.SampleTime && measurement().getBatchSize() > 1;
    Map<String, List<String>> parameters = new TreeMap<>();
    entry
        .getParams()
        .orElse(Map.of())
        .forEach((name, values) -> parameters.put(name, Stream.of(values).distinct().toList()));
    JmhDeclaration jmh =
        new JmhDeclaration(
            entry.toLine(),
            Version.getPlainVersion(),
            entry.getUsername(),
            entry.getMode().shortLabel(),
            hasOtherModes,
            parameters,
            new JmhDeclaration.Timings(
                warmUpForks(), forks(), iterations(warmUp()), iterations(measurement())),
            entry.getJvm().hasValue(),
            !samplesBatches && !owner.canTellItsMode());
    return new Declaration(
        name(),
        Optional.empty(),
        isSingleShot() ? Declaration.Mode.SINGLE_SHOT : Declaration.Mode.STEADY,
        threads(),
        false,
        Optional.empty(),
        jvmArgs(),
        Optional.empty(),
        Optional.of(jmh));
  }

  /** Returns it in the one mode in which JMH makes a given number of calls. */
  ListEntry counted() {
    return new ListEntry(entry.cloneWith(Mode.SingleShotTime));
  }

  /** What JMH runs it by. Whatever unit it prints its results in, they are read in nanoseconds. */
  BenchmarkParams params(Map<String, String> values) {
    WorkloadParams workload = new WorkloadParams();
    values.forEach((name, value) -> workload.put(name, value, 0));
    return new BenchmarkParams(
        entry.getUsername(),
        entry.generatedTarget(),
        !isSingleShot(),
        threads(),
        entry.getThreadGroups(),
        entry.getThreadGroupLabels().orElse(List.of()),
        forks(),
        warmUpForks(),
        warmUp(),
        measurement(),
        entry.getMode(),
        workload,
        TimeUnit.NANOSECONDS,
        entry.getOperationsPerInvocation().orElse(1),
        ProcessHandle.current().info().command().orElse("java"),
        jvmArgs(),
        System.getProperty("java.version"),
        System.getProperty("java.vm.name"),
        System.getProperty("java.vm.version"),
        Version.getPlainVersion(),
        entry.getTimeout().orElse(Defaults.TIMEOUT));
  }

  /**
   * Refuses a method that returns a stream or the like. JMH would time only its making, so work
   * that it puts off could get any slower unseen.
   */
  void requireEagerResult(Class<?> owner) {
    for (Method method : owner.getMethods()) {
      Group group = method.getAnnotation(Group.class);
      if (method.isAnnotationPresent(Benchmark.class)
          && name().equals(group == null ? method.getName() : group.value())
          && ResultType.isLazy(method.getReturnType())) {
        throw new UnsupportedOperationException(
            method.getName()
                + " returns a lazy "
                + method.getReturnType().getSimpleName()
                + ", whose work JMH would not run. Pass each element to a Blackhole, or the result"
                + " itself to time only its making");
      }
    }
  }

  private String name() {
    return entry.getUsername().substring(entry.getUserClassQName().length() + 1);
  }

  private boolean isSingleShot() {
    return entry.getMode() == Mode.SingleShotTime;
  }

  /** Every group is whole. */
  private int threads() {
    int asked = entry.getThreads().orElse(Defaults.THREADS);
    int wanted = asked == Threads.MAX ? Runtime.getRuntime().availableProcessors() : asked;
    int group = IntStream.of(entry.getThreadGroups()).sum();
    return (wanted + group - 1) / group * group;
  }

  private List<String> jvmArgs() {
    return Stream.of(entry.getJvmArgsPrepend(), entry.getJvmArgs(), entry.getJvmArgsAppend())
        .flatMap(arguments -> arguments.orElse(List.of()).stream())
        .toList();
  }

  /** No forks means JMH's own JVM, and here that is a fork. */
  private int forks() {
    return Math.max(1, entry.getForks().orElse(Defaults.MEASUREMENT_FORKS));
  }

  private int warmUpForks() {
    return entry.getWarmupForks().orElse(Defaults.WARMUP_FORKS);
  }

  private IterationParams warmUp() {
    return new IterationParams(
        IterationType.WARMUP,
        entry
            .getWarmupIterations()
            .orElse(
                isSingleShot()
                    ? Defaults.WARMUP_ITERATIONS_SINGLESHOT
                    : Defaults.WARMUP_ITERATIONS),
        isSingleShot() ? TimeValue.NONE : entry.getWarmupTime().orElse(Defaults.WARMUP_TIME),
        entry.getWarmupBatchSize().orElse(Defaults.WARMUP_BATCHSIZE));
  }

  private IterationParams measurement() {
    return new IterationParams(
        IterationType.MEASUREMENT,
        Math.max(
            1,
            entry
                .getMeasurementIterations()
                .orElse(
                    isSingleShot()
                        ? Defaults.MEASUREMENT_ITERATIONS_SINGLESHOT
                        : Defaults.MEASUREMENT_ITERATIONS)),
        isSingleShot()
            ? TimeValue.NONE
            : entry.getMeasurementTime().orElse(Defaults.MEASUREMENT_TIME),
        entry.getMeasurementBatchSize().orElse(Defaults.MEASUREMENT_BATCHSIZE));
  }

  private static JmhDeclaration.Iterations iterations(IterationParams params) {
    return new JmhDeclaration.Iterations(
        params.getCount(), Duration.ofNanos(params.getTime().convertTo(TimeUnit.NANOSECONDS)));
  }
}
