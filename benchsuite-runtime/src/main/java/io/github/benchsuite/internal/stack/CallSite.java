package io.github.benchsuite.internal.stack;

import java.net.URL;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The user's line that a stack leads through, and what that line called.
 *
 * @param line such as {@code Csv.split(Csv.java:12)}
 * @param call such as {@code ", calling String.substring"}, or empty
 * @param callers the user's lines further out
 */
public record CallSite(String line, String call, List<String> callers) {
  private static final Map<String, Boolean> OWN_CLASSES = new ConcurrentHashMap<>();

  /** A method reference has no line of the user's. Then a library's must do, or else the JDK's. */
  public static Optional<CallSite> in(List<StackTraceElement> stack) {
    Predicate<StackTraceElement> foreign = frame -> !Frames.isHarness(frame);
    return Stream.<Predicate<StackTraceElement>>of(
            CallSite::isOwn, foreign.and(frame -> !Frames.isJdk(frame)), foreign)
        .flatMap(wanted -> stack.stream().filter(wanted).limit(1))
        .findFirst()
        .map(
            frame -> {
              int depth = stack.indexOf(frame);
              return new CallSite(
                  Frames.name(frame),
                  outermostCall(stack.subList(0, depth)),
                  stack.stream()
                      .skip(depth + 1L)
                      .filter(CallSite::isOwn)
                      .map(Frames::name)
                      .toList());
            });
  }

  @Override
  public String toString() {
    return line + call;
  }

  /** If that is a library's, the JDK's under it is named too. */
  private static String outermostCall(List<StackTraceElement> callees) {
    String library = "";
    for (int i = callees.size() - 1; i >= 0; i--) {
      StackTraceElement frame = callees.get(i);
      Optional<String> jdkCall = jdkCall(frame);
      if (jdkCall.isPresent()) {
        return (library.isEmpty() ? ", calling " : library + " and under it ") + jdkCall.get();
      } else if (library.isEmpty() && !Frames.isHarness(frame)) {
        library = ", calling " + Frames.method(frame);
      }
    }
    return library;
  }

  /** A native method's work is counted just before it, in a hook that is named after it. */
  private static Optional<String> jdkCall(StackTraceElement frame) {
    if (Frames.isJdk(frame)) {
      boolean plus = frame.getClassName().startsWith("java.lang.StringConcatHelper");
      return Optional.of(plus ? "String concatenation (+)" : Frames.method(frame));
    }
    return switch (Frames.method(frame)) {
      case "Hooks.arraycopy" -> Optional.of("System.arraycopy");
      case "Hooks.cloneArray" -> Optional.of("an array's clone");
      default -> Optional.empty();
    };
  }

  private static boolean isOwn(StackTraceElement frame) {
    return !Frames.isJdk(frame)
        && !Frames.isHarness(frame)
        && OWN_CLASSES.computeIfAbsent(frame.getClassName(), CallSite::isBuiltHere);
  }

  /** The user's classes are in folders, or in a jar that a sibling module has just made. */
  private static boolean isBuiltHere(String className) {
    URL file = ClassLoader.getSystemResource(className.replace('.', '/') + ".class");
    return file != null
        && (file.getProtocol().equals("file") || file.getPath().matches(".*/target/[^/]+!/.*"));
  }
}
