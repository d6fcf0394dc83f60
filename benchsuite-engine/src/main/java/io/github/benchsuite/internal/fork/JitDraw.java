package io.github.benchsuite.internal.fork;

import io.github.benchsuite.internal.wire.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One way for a JVM's luck with the JIT to fall, which another JVM can share.
 *
 * <p>What HotSpot compiles first, and from which profile, depends on a race with the running code.
 * Under {@code -Xbatch} the code waits for each compilation, so that the same calls give the same
 * compilations. Random thresholds then stand in for the race.
 */
public record JitDraw(List<String> jvmArguments) {

  /** The counts at which HotSpot compiles a method, with their defaults. */
  private static final SortedMap<String, Integer> THRESHOLDS =
      new TreeMap<>(
          Map.of(
              "Tier3InvocationThreshold", 200,
              "Tier3MinInvocationThreshold", 100,
              "Tier3CompileThreshold", 2_000,
              "Tier3BackEdgeThreshold", 60_000,
              "Tier4InvocationThreshold", 5_000,
              "Tier4MinInvocationThreshold", 600,
              "Tier4CompileThreshold", 15_000,
              "Tier4BackEdgeThreshold", 40_000));

  private static final double LEAST_FACTOR = 0.35;
  private static final double GREATEST_FACTOR = 1.4;

  private static final Pattern JIT_FLAG =
      Pattern.compile(
          "-X(int|comp|mixed|batch)|-XX:[+-]?\\w*(Tier|Compil|JVMCI|Inlin|OnStackReplace|Interpreter).*");

  /** The {@code -XX} options that a draw sets. */
  static List<String> options() {
    return List.copyOf(THRESHOLDS.keySet());
  }

  public static JitDraw from(RandomGenerator random) {
    List<String> arguments = new ArrayList<>(List.of("-Xbatch"));
    THRESHOLDS.forEach(
        (option, usual) -> {
          long drawn = Math.round(usual * random.nextDouble(LEAST_FACTOR, GREATEST_FACTOR));
          arguments.add("-XX:" + option + "=" + drawn);
        });
    return new JitDraw(List.copyOf(arguments));
  }

  /**
   * Whether a JVM has the options, and the user has left its JIT alone.
   *
   * @param jvm a JVM that was started with the user's settings
   * @param more arguments that the benchmark's forks get besides
   */
  public static boolean suits(Reply.Described jvm, List<String> more) {
    return jvm.knownOptions().containsAll(THRESHOLDS.keySet())
        && Stream.concat(JvmFlags.usersOwn(jvm).stream(), more.stream())
            .noneMatch(JIT_FLAG.asMatchPredicate());
  }
}
