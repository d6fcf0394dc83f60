package io.github.benchsuite.internal.profile;

import io.github.benchsuite.internal.stack.Frames;
import io.github.benchsuite.internal.timing.Stopwatch;
import java.util.List;
import java.util.Optional;
import jdk.jfr.consumer.RecordedClass;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedObject;
import jdk.jfr.consumer.RecordedStackTrace;
import org.jspecify.annotations.Nullable;

/**
 * The part of a recorded stack that is the benchmark's work.
 *
 * @param frames innermost first, and none if it is the harness or a fixture that works
 * @param driven whether it is of a thread that the harness runs the benchmark on
 */
record RecordedStack(List<StackTraceElement> frames, boolean driven) {
  private static final String TIMING = Stopwatch.class.getPackageName();

  static RecordedStack of(RecordedStackTrace recorded) {
    List<StackTraceElement> all =
        recorded.getFrames().stream()
            .filter(frame -> !frame.getMethod().isHidden())
            .map(RecordedStack::frameOf)
            .toList();
    return new RecordedStack(
        all.subList(0, endOfWork(all)).stream().filter(frame -> !Frames.isHarness(frame)).toList(),
        all.stream().anyMatch(Frames::isHarness));
  }

  /** How many of the frames lie within the benchmark. */
  private static int endOfWork(List<StackTraceElement> stack) {
    int outermostOfUser = -1;
    boolean driven = false;
    for (int i = 0; i < stack.size(); i++) {
      StackTraceElement frame = stack.get(i);
      String type = frame.getClassName();
      if (type.startsWith(TIMING) || type.endsWith("_jmhTest")) {
        // Beside their timing loops, these call only fixtures and clocks.
        return frame.getMethodName().equals("timeCalls")
                || frame.getMethodName().endsWith("_jmhStub")
            ? i
            : 0;
      } else if (type.startsWith("jdk.jfr.")) {
        return 0;
      } else if (Frames.isHarness(frame)) {
        driven = true;
      } else if (!Frames.isJdk(frame)) {
        outermostOfUser = i;
      }
    }
    return driven ? outermostOfUser + 1 : stack.size();
  }

  /** A lambda's number changes with each that is added before it, so both sides do without. */
  static String withoutLambdaNumber(String method) {
    return method.replaceFirst("(\\blambda\\$.*)\\$\\d+$", "$1");
  }

  private static StackTraceElement frameOf(RecordedFrame frame) {
    RecordedClass type = frame.getMethod().getType();
    return new StackTraceElement(
        null,
        moduleOf(type),
        null,
        type.getName(),
        withoutLambdaNumber(frame.getMethod().getName()),
        null,
        frame.getLineNumber());
  }

  private static @Nullable String moduleOf(RecordedClass type) {
    return Optional.ofNullable(type.<RecordedObject>getValue("package"))
        .map(owner -> owner.<RecordedObject>getValue("module"))
        .map(module -> module.getString("name"))
        .orElse(null);
  }
}
