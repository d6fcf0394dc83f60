package io.github.benchsuite.calibration.paired;

import io.github.benchsuite.calibration.Javac;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * A change that does no more work, and is slower only because the JIT makes less of it. A call also
 * does other work, so that the slowdown is small enough to hide.
 */
enum JitCliff {
  METHOD_TOO_BIG_TO_INLINE(
      """
      static long changed() {
        long sum = 0;
        for (int i = 0; i < 200; i++) { sum += weigh(NUMBERS[i]); }
        return sum;
      }
      static int weigh(int x) { %s return 3 * x + 1; }""",
      "", "if (x == 0) {" + " x = Math.abs(x + 1000);".repeat(40) + " }"),

  MEGAMORPHIC_CALL(
      """
      interface Step { int of(int x); }
      static final Step[] KINDS = {x -> x + 1, x -> x + 1, x -> x + 1};
      static final Step[] STEPS = new Step[120];
      static { java.util.Arrays.setAll(STEPS, i -> KINDS[i %% %s]); }
      static long changed() {
        int x = 0;
        for (Step step : STEPS) { x = step.of(x); }
        return x;
      }""",
      "2", "3"),

  ESCAPING_OBJECT(
      """
      record Range(long from, long to) {}
      static Range last;
      static int calls;
      static long changed() {
        long sum = 0;
        for (int i = 0; i < 150; i++) {
          Range range = new Range(NUMBERS[i], NUMBERS[i + 1]);
          if (++calls %% 1024 == 0) { last = %s; }
          sum += range.to() - range.from();
        }
        return sum;
      }""",
      "null", "range"),

  FREQUENT_DEOPTIMIZATION(Relinking.SOURCE, "Integer.MAX_VALUE", "8_000"),

  RARE_DEOPTIMIZATION(Relinking.SOURCE, "Integer.MAX_VALUE", "50_000");

  /** Each new target for the call site throws away the code that was compiled for the last. */
  private static final class Relinking {
    static final String SOURCE =
        """
        static final java.lang.invoke.MutableCallSite SITE = new java.lang.invoke.MutableCallSite(target());
        static final java.lang.invoke.MethodHandle CALL = SITE.dynamicInvoker();
        static int calls;
        static java.lang.invoke.MethodHandle target() {
          return java.lang.invoke.MethodHandles.constant(int.class, calls);
        }
        static long changed() {
          if (++calls %% %s == 0) { SITE.setTarget(target()); }
          try {
            long sum = 0;
            for (int i = 0; i < 100; i++) { sum += NUMBERS[i] * (int) CALL.invokeExact(); }
            return sum;
          } catch (Throwable thrown) {
            throw new IllegalStateException(thrown);
          }
        }""";
  }

  static final String BENCHMARK = "cliff";

  private static final String OTHER_WORK =
      """
      static final int[] NUMBERS = new java.util.Random(1).ints(1_500, 1, 1_000).toArray();
      static long otherWork() {
        long hash = 0;
        for (int number : NUMBERS) { hash = (hash ^ (hash >>> 29)) * 0xBF58476D1CE4E5B9L + number; }
        return hash;
      }
      """;

  private final String source;
  private final String before;
  private final String after;

  /** Takes the source, and what each side has in its one gap. */
  JitCliff(String source, String before, String after) {
    this.source = source;
    this.before = before;
    this.after = after;
  }

  Path compile(Path folder, boolean changed) throws IOException {
    return Javac.suite(
        folder,
        OTHER_WORK + source.formatted(changed ? after : before),
        "b.measure(\"" + BENCHMARK + "\", () -> changed() + otherWork());",
        List.of());
  }
}
