package io.github.benchsuite.internal.maven;

import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.codehaus.plexus.configuration.PlexusConfiguration;
import org.jspecify.annotations.Nullable;

/**
 * Declares the settings to Maven and to IDEs. The fields are never read: Maven lets the pom beat
 * the command line and drops names that it does not know, so {@link MavenSettings} reads the
 * sources.
 */
@SuppressWarnings("UnusedVariable")
abstract class PomParameters extends AbstractMojo {
  /** Globs over suite, name or row id. Only what matches runs. */
  @Parameter private @Nullable PlexusConfiguration only;

  /** Globs over suite, name or row id. What matches does not run. */
  @Parameter private @Nullable PlexusConfiguration exclude;

  /** Points by benchmark, as text or as an element for each benchmark. */
  @Parameter(alias = "scales")
  private @Nullable PlexusConfiguration scale;

  /** Names or ids that must be present and ok. */
  @Parameter private @Nullable PlexusConfiguration requiredResults;

  /** Globs for the class names of suites. */
  @Parameter private @Nullable PlexusConfiguration includes;

  /** smoke, quick, normal or thorough. */
  @Parameter private @Nullable PlexusConfiguration effort;

  /** JVMs for each point. */
  @Parameter private @Nullable PlexusConfiguration forks;

  /** Samples over all forks of a point. */
  @Parameter private @Nullable PlexusConfiguration minSamples;

  /** Timed work over all forks of a point, such as 2s. */
  @Parameter private @Nullable PlexusConfiguration minRuntime;

  /** How long one fork may work, such as 90s. */
  @Parameter private @Nullable PlexusConfiguration timeout;

  /** The baseline to save or to compare with. */
  @Parameter private @Nullable PlexusConfiguration baseline;

  /** Old code to compare with: git:REF, merge-base:REF or dep:GROUP:ARTIFACT:VERSION. */
  @Parameter private @Nullable PlexusConfiguration against;

  /** A baseline that run also saves. */
  @Parameter private @Nullable PlexusConfiguration saveBaseline;

  /** A baseline whose stored numbers run also compares with. */
  @Parameter private @Nullable PlexusConfiguration compareBaseline;

  /** auto (the default), paired or stored. */
  @Parameter private @Nullable PlexusConfiguration method;

  /** A slowdown above this is a regression. */
  @Parameter private @Nullable PlexusConfiguration regressionThresholdPercent;

  /** Thresholds by glob, such as Text*=15. The longest glob wins. */
  @Parameter private @Nullable PlexusConfiguration thresholds;

  /** Fail the build on a regression. */
  @Parameter private @Nullable PlexusConfiguration failOnRegression;

  /** Fail the build on an inconclusive verdict. */
  @Parameter private @Nullable PlexusConfiguration failOnInconclusive;

  /** The java executable, or a JDK's folder, for the forks. */
  @Parameter private @Nullable PlexusConfiguration jvm;

  /** The requirements for a JDK from toolchains.xml. */
  @Parameter private @Nullable PlexusConfiguration jdkToolchain;

  /** Arguments for the forks' JVMs. */
  @Parameter private @Nullable PlexusConfiguration jvmArgs;

  /** Extra environment variables for the forks. */
  @Parameter private @Nullable PlexusConfiguration environment;

  /** Do nothing. */
  @Parameter private @Nullable PlexusConfiguration skip;

  /** The file to read in place of nornir.toml. */
  @Parameter private @Nullable PlexusConfiguration configFile;

  /** Where the reports go. */
  @Parameter private @Nullable PlexusConfiguration outputDirectory;

  /** Where the baselines are. */
  @Parameter private @Nullable PlexusConfiguration baselineDirectory;

  /** A file that gets the rows and the comparison together. */
  @Parameter private @Nullable PlexusConfiguration summaryJson;

  /** What scaling gates measure: work, time or both. */
  @Parameter private @Nullable PlexusConfiguration meter;

  /** Fail the build on a skipped gate or task benchmark. */
  @Parameter private @Nullable PlexusConfiguration failOnSkip;

  /** The participants of task benchmarks that run. */
  @Parameter(alias = "providers")
  private @Nullable PlexusConfiguration provider;

  /** Tasks for each participant, or for each of its phases. */
  @Parameter private @Nullable PlexusConfiguration iterations;

  /** The most tasks in flight. */
  @Parameter private @Nullable PlexusConfiguration concurrency;

  /** Milliseconds between the starts of tasks, or between rounds. */
  @Parameter private @Nullable PlexusConfiguration staggerDelayMs;

  /** The order of tasks: participant or round. */
  @Parameter private @Nullable PlexusConfiguration groupBy;

  /** The variant of a task benchmark that runs. */
  @Parameter private @Nullable PlexusConfiguration shape;

  /** Another slug for the one task benchmark that runs. */
  @Parameter private @Nullable PlexusConfiguration reportSlug;

  /** Another name for it. */
  @Parameter private @Nullable PlexusConfiguration reportName;

  /** Values for the flags that task benchmarks declare, as an element for each. */
  @Parameter(alias = "flags")
  private @Nullable PlexusConfiguration flag;

  /** Fail the build if fewer tasks pass, such as 0.95 or 95%. */
  @Parameter private @Nullable PlexusConfiguration minSuccessRate;

  /** A YAML file with bindings and scenarios. */
  @Parameter private @Nullable PlexusConfiguration workload;

  /** The scenario of that file that runs. */
  @Parameter private @Nullable PlexusConfiguration scenario;

  /** The slug of the one task benchmark that runs, or stdout. */
  @Parameter private @Nullable PlexusConfiguration driver;

  /** The range of a workload, such as 1000 or 500..1000. */
  @Parameter private @Nullable PlexusConfiguration cycles;

  /** So many cycles in a row run in order on one thread. */
  @Parameter private @Nullable PlexusConfiguration stride;

  /** Cycles that start each second, over all clients. */
  @Parameter private @Nullable PlexusConfiguration rate;

  /** Which process this is, such as 3/7. */
  @Parameter private @Nullable PlexusConfiguration client;

  /** Deal the strides round-robin: 3/7, or true. */
  @Parameter private @Nullable PlexusConfiguration splitBindings;

  /** Take a contiguous share of whole strides: 3/7, or true. */
  @Parameter private @Nullable PlexusConfiguration splitStrides;

  /** Take a contiguous share of the cycles: 3/7, or true. */
  @Parameter private @Nullable PlexusConfiguration splitCycles;

  /** Take a share of the points and gates: 2/4, or true. */
  @Parameter private @Nullable PlexusConfiguration shard;

  /** When the first task starts. */
  @Parameter private @Nullable PlexusConfiguration startAt;

  /** How many commands split prints. */
  @Parameter private @Nullable PlexusConfiguration clients;

  /** The files, folders or globs that merge, import, report, docs or upload reads. */
  @Parameter private @Nullable PlexusConfiguration inputs;

  /** Files with values for variables. */
  @Parameter private @Nullable PlexusConfiguration propertyFiles;

  /** Give JMH benchmarks the forks and iterations of their annotations. */
  @Parameter private @Nullable PlexusConfiguration jmhTimings;

  /** A file that gets the timed rows in JMH's JSON format. */
  @Parameter private @Nullable PlexusConfiguration jmhJson;

  /** For bisect, a git ref at which the benchmark was still fast. */
  @Parameter private @Nullable PlexusConfiguration good;

  /** For bisect, a later git ref at which it is slow. */
  @Parameter private @Nullable PlexusConfiguration bad;

  /** The Markdown files or globs that docs rewrites. */
  @Parameter private @Nullable PlexusConfiguration docsFiles;

  /** Have docs write nothing, and fail if a file is stale. */
  @Parameter private @Nullable PlexusConfiguration docsCheck;

  /** Where each run is kept. */
  @Parameter private @Nullable PlexusConfiguration historyDirectory;

  /** Processes with the same key add to one run on the team's server. */
  @Parameter private @Nullable PlexusConfiguration runKey;

  /** Send nothing to the team's server. */
  @Parameter(alias = "dryRun")
  private @Nullable PlexusConfiguration noIngest;
}
