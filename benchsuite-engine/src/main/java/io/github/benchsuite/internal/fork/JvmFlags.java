package io.github.benchsuite.internal.fork;

import io.github.benchsuite.internal.timing.Blackhole;
import io.github.benchsuite.internal.wire.Reply;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The arguments that every fork gets, ahead of the user's own so that those win. */
public final class JvmFlags {
  /**
   * A heap that is touched in advance keeps page faults out of the samples. Touching takes time in
   * each fork, so this is enough for a young generation and no more. The maximum is left alone.
   */
  private static final long PRETOUCHED_MEGABYTES = 256;

  /**
   * G1 likes to multiply the heap in the first seconds, and touching what it adds stalls a sample
   * for up to a second. At 0 it adds only what the live objects need.
   */
  private static final String G1_GROWTH = "G1ExpandByPercentOfAvailable";

  /**
   * Even so, G1 adds a region whenever collecting takes 1% of the time, and touching that doubles
   * the cost of collection. This makes it put up with the most that it can: it takes 0 for its
   * default. To other collectors it means something else.
   */
  private static final String G1_PATIENCE = "-XX:GCTimeRatio=1";

  private static final Pattern OTHER_COLLECTOR =
      Pattern.compile("-XX:(\\+Use(?!G1)\\w+GC|-UseG1GC)");

  /** Options that a JVM must be asked about first, since it would not start on an unknown one. */
  public static final List<String> OPTIONAL =
      Stream.concat(Stream.of(G1_GROWTH), JitDraw.options().stream()).toList();

  private static final Pattern HEAP_SIZE =
      Pattern.compile("-Xm[sxn].*|-XX:(Max|Min|Initial|SoftMax)(HeapSize|RAM\\w*)=.*");

  /** A crash report joins the fork's output, and leaves nothing in the user's folder. */
  private static final List<String> CRASH =
      List.of("-XX:+ErrorFileToStderr", "-XX:-CreateCoredumpOnCrash");

  /**
   * A fork that reads JMH classes or compiles their stubs, and soon ends. Their own {@code @Fork}
   * may enable what they need to load, but cannot be read until they do.
   */
  public static final List<String> READING_JMH =
      List.of("--add-modules=ALL-SYSTEM", "--enable-preview", "-XX:TieredStopAtLevel=1");

  /**
   * A fork that is profiled. Without DebugNonSafepoints, a sample names the nearest safepoint's
   * line.
   */
  static final List<String> PROFILED =
      List.of(
          "-XX:+UnlockDiagnosticVMOptions",
          "-XX:+DebugNonSafepoints",
          "-XX:FlightRecorderOptions=stackdepth=512");

  private JvmFlags() {}

  /** What the harness needs in any fork. */
  static List<String> harness() {
    return Stream.concat(Blackhole.JVM_ARGUMENTS.stream(), CRASH.stream()).toList();
  }

  /** The arguments of a JVM that did not come from {@link #harness}. */
  public static List<String> usersOwn(Reply.Described jvm) {
    List<String> arguments = new ArrayList<>(jvm.arguments());
    harness().forEach(arguments::remove);
    return arguments;
  }

  /**
   * The heap of a fork that is timed. Its size is ours to set only if the user set none, since an
   * initial size above their maximum would stop the JVM.
   *
   * @param jvm a JVM that was started with the user's settings
   * @param more arguments that this fork gets besides
   */
  public static List<String> heap(Reply.Described jvm, List<String> more) {
    List<String> given = Stream.concat(jvm.arguments().stream(), more.stream()).toList();
    List<String> flags = new ArrayList<>(List.of("-XX:+AlwaysPreTouch"));
    if (given.stream().noneMatch(HEAP_SIZE.asMatchPredicate())) {
      flags.add("-Xms" + Math.min(PRETOUCHED_MEGABYTES, jvm.maxHeapBytes() >> 20) + "m");
    }
    if (jvm.knownOptions().contains(G1_GROWTH)
        && given.stream().noneMatch(OTHER_COLLECTOR.asMatchPredicate())) {
      flags.add("-XX:" + G1_GROWTH + "=0");
      flags.add(G1_PATIENCE);
    }
    return flags;
  }

  /**
   * Fixes the number of cores that a fork's code sees. HotSpot otherwise asks the system which
   * cores the calling thread may use, and a comparison holds that thread on one.
   */
  public static String cores(Reply.Described jvm) {
    return "-XX:ActiveProcessorCount=" + jvm.cores();
  }

  /**
   * A fork that counts work. The optimizing compiler replaces many of the JDK's loops with code of
   * its own, in which nothing counts. The simple one does so only to atomic updates, which the
   * agent leaves out, and to the loop that is named here.
   */
  public static List<String> counting(Path agent) {
    return List.of(
        "-Xbootclasspath/a:" + agent,
        "-javaagent:" + agent,
        "-XX:+TieredCompilation",
        "-XX:TieredStopAtLevel=1",
        "-XX:+UnlockDiagnosticVMOptions",
        "-XX:-UseVectorizedMismatchIntrinsic",
        // A sample from deep in a recursion must still reach the user's line.
        "-XX:MaxJavaStackTraceDepth=10000");
  }

  /** A fork that is watched for uses of what a watchlist names. */
  static List<String> watching(Path agent, Path watchlist) {
    return List.of("-Xbootclasspath/a:" + agent, "-javaagent:" + agent + "=" + watchlist);
  }
}
