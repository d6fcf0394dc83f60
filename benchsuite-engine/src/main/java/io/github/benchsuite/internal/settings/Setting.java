package io.github.benchsuite.internal.settings;

import static io.github.benchsuite.internal.stack.Frames.name;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** Every setting there is. Help, name checks and suggestions all read this list. */
public enum Setting {
  ONLY("only", "Globs over suite, name or row id. Only what matches runs."),
  EXCLUDE("exclude", "Globs like those of only. What matches does not run."),
  SCALE("scale", "Points by benchmark, such as sort=1k,10k;tpch=0.1,0.5.", "scales"),
  REQUIRED_RESULTS("requiredResults", "Names or ids that must be present and ok."),
  INCLUDES("includes", "Class names of suites. Default: *Bench,*Benchmark,*Benchmarks,Bench*."),
  EFFORT("effort", "smoke, quick, normal (the default) or thorough."),
  FORKS("forks", "JVMs for each point. The default comes from effort."),
  MIN_SAMPLES("minSamples", "Samples over all forks of a point. The default comes from effort."),
  MIN_RUNTIME("minRuntime", "Timed work over all forks of a point. The default comes from effort."),
  TIMEOUT("timeout", "How long one fork may work, such as 90s. Default: 5m, and for tasks none."),
  BASELINE("baseline", "The baseline to save or to compare with. Default: main."),
  AGAINST(
      "against",
      "Old code to compare with: git:REF, merge-base:REF or dep:GROUP:ARTIFACT:VERSION."),
  SAVE_BASELINE("saveBaseline", "A baseline that run also saves."),
  COMPARE_BASELINE("compareBaseline", "A baseline whose stored numbers run also compares with."),
  METHOD("method", "auto (the default), paired or stored."),
  REGRESSION_THRESHOLD_PERCENT(
      "regressionThresholdPercent", "A slowdown above this is a regression. Default: 5."),
  THRESHOLDS("thresholds", "Thresholds by glob, such as Text*=15. The longest glob wins."),
  FAIL_ON_REGRESSION("failOnRegression", "Fail the build on a regression. Default: false."),
  FAIL_ON_INCONCLUSIVE(
      "failOnInconclusive", "Fail the build on an inconclusive verdict. Default: false."),
  METER("meter", "What scaling gates measure: work, time or both (the default)."),
  FAIL_ON_SKIP("failOnSkip", "Fail the build on a skipped gate or task benchmark. Default: false."),
  PROVIDER("provider", "The participants of task benchmarks that run.", "providers"),
  ITERATIONS("iterations", "Tasks for each participant, or for each of its phases."),
  CONCURRENCY("concurrency", "The most tasks in flight."),
  STAGGER_DELAY_MS(
      "staggerDelayMs", "Milliseconds between the starts of tasks, or between rounds."),
  GROUP_BY("groupBy", "The order of tasks: participant or round."),
  SHAPE("shape", "The variant of a task benchmark that runs."),
  REPORT_SLUG("reportSlug", "Another slug for the one task benchmark that runs."),
  REPORT_NAME("reportName", "Another name for it."),
  FLAG("flag", "Values for the flags that task benchmarks declare, as flag.NAME.", "flags"),
  MIN_SUCCESS_RATE("minSuccessRate", "Fail the build if fewer tasks pass, such as 0.95 or 95%."),
  WORKLOAD("workload", "A YAML file with bindings and scenarios."),
  SCENARIO("scenario", "The scenario of that file that runs. Default: the one named default."),
  DRIVER("driver", "The slug of the one task benchmark that runs, or stdout to print bindings."),
  CYCLES("cycles", "The range of a workload, such as 1000, 500..1000, 500..+100 or 1.5M."),
  STRIDE("stride", "So many cycles in a row run in order on one thread. Default: 1."),
  RATE("rate", "Cycles that start each second, over all clients."),
  CLIENT("client", "Which process this is, such as 3/7. Default: BENCHSUITE_CLIENT, or 1/1."),
  SPLIT_BINDINGS("splitBindings", "Deal the strides round-robin: 3/7, or true. It is the default."),
  SPLIT_STRIDES("splitStrides", "Take a contiguous share of whole strides: 3/7, or true."),
  SPLIT_CYCLES("splitCycles", "Take a contiguous share of the cycles: 3/7, or true."),
  SHARD("shard", "Take a share of the points and gates: 2/4, or true for the client's."),
  START_AT("startAt", "When the first task starts, such as 2030-01-31T12:00:00Z."),
  CLIENTS("clients", "How many commands split prints."),
  INPUTS("inputs", "The files, folders or globs that merge, import, report, docs or upload reads."),
  GOOD("good", "For bisect, a git ref at which the benchmark was still fast."),
  BAD("bad", "For bisect, a later git ref at which it is slow. Default: HEAD."),
  DOCS_FILES("docsFiles", "The Markdown files or globs that docs rewrites. Default: README.md."),
  DOCS_CHECK("docsCheck", "Have docs write nothing, and fail if a file is stale. Default: false."),
  RUN_KEY("runKey", "Processes with the same key add to one run on the team's server."),
  NO_INGEST("noIngest", "Send nothing to the team's server. Default: false.", "dryRun"),
  JMH_TIMINGS("jmhTimings", "Give JMH benchmarks the forks and iterations of their annotations."),
  JMH_JSON("jmhJson", "A file that gets the timed rows in JMH's JSON format."),
  PROPERTY_FILES("propertyFiles", "Files with values for ${NAME}. The environment beats them."),
  JVM("jvm", "The java executable, or a JDK's folder, for the forks."),
  JDK_TOOLCHAIN(
      "jdkToolchain", "A JDK from toolchains.xml, such as 21 or version=21;vendor=temurin."),
  JVM_ARGS("jvmArgs", "Arguments for the forks' JVMs."),
  ENVIRONMENT("environment", "Extra variables for the forks, such as MODE=fast;REGION=eu."),
  SKIP("skip", "Do nothing. Default: false."),
  CONFIG_FILE("configFile", "The file to read in place of nornir.toml."),
  OUTPUT_DIRECTORY("outputDirectory", "Where the reports go. Default: target/benchmarks."),
  BASELINE_DIRECTORY(
      "baselineDirectory", "Where the baselines are. Default: benchmarks/baselines."),
  HISTORY_DIRECTORY("historyDirectory", "Where each run is kept. Default: .benchsuite/history."),
  SUMMARY_JSON("summaryJson", "A file that gets the rows and the comparison together.");

  private final String key;
  private final String meaning;
  private final String alias;

  Setting(String key, String meaning) {
    this(key, meaning, key);
  }

  Setting(String key, String meaning, String alias) {
    this.key = key;
    this.meaning = meaning;
    this.alias = alias;
  }

  /** The name in the pom and on the command line. */
  public String key() {
    return key;
  }

  /** One line of help. */
  public String meaning() {
    return meaning;
  }

  /** The name in {@code nornir.toml}. */
  public String fileKey() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether the value is a table, whose keys each source may add to. */
  public boolean isTable() {
    return this == SCALE
        || this == THRESHOLDS
        || this == ENVIRONMENT
        || this == JDK_TOOLCHAIN
        || this == FLAG;
  }

  /** Whether the value is a list, so that the jar may take the option several times. */
  public boolean isList() {
    return switch (this) {
      case ONLY,
          EXCLUDE,
          REQUIRED_RESULTS,
          INCLUDES,
          PROVIDER,
          JVM_ARGS,
          INPUTS,
          DOCS_FILES,
          PROPERTY_FILES ->
          true;
      default -> false;
    };
  }

  /** Whether its name alone means true. */
  public boolean isSwitch() {
    return switch (this) {
      case FAIL_ON_REGRESSION,
          FAIL_ON_INCONCLUSIVE,
          FAIL_ON_SKIP,
          DOCS_CHECK,
          NO_INGEST,
          JMH_TIMINGS,
          SKIP,
          SPLIT_BINDINGS,
          SPLIT_STRIDES,
          SPLIT_CYCLES,
          SHARD ->
          true;
      default -> false;
    };
  }

  /** Whether it takes any text, so that what is expanded into it may be a secret. */
  public boolean isFreeText() {
    return this == FLAG || this == JVM_ARGS || this == ENVIRONMENT;
  }

  /** The setting of this name, whatever its letter case and however its words are joined. */
  public static Optional<Setting> named(String name) {
    String bare = name.strip().replace("_", "").replace("-", "");
    return Arrays.stream(values())
        .filter(
            setting -> setting.key.equalsIgnoreCase(bare) || setting.alias.equalsIgnoreCase(bare))
        .findFirst();
  }
}
