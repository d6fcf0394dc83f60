package io.github.benchsuite.internal.stack;

import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One frame of a stack that a message is to name, with its callers and what it called.
 *
 * @param stack innermost first
 * @param depth where in it that frame is
 */
public record CallPath(List<StackTraceElement> stack, int depth) {
  /** A native method's work is counted just before it, in a hook that is named after it. */
  private static final Map<String, String> NATIVE_CALLS =
      Map.of("Hooks.arraycopy", "System.arraycopy", "Hooks.cloneArray", "an array's clone");

  private static final Map<String, Boolean> OWN_CLASSES = new ConcurrentHashMap<>();

  /**
   * Picks the innermost frame that is wanted, among those of the user and their libraries. Failing
   * that, it picks any of those, and then the outermost of the JDK's that they or we called.
   */
  public static Optional<CallPath> to(
      Predicate<StackTraceElement> wanted, List<StackTraceElement> stack) {
    Predicate<StackTraceElement> measured = Frames::isMeasured;
    return Stream.of(measured.and(wanted), measured)
        .flatMap(
            test ->
                IntStream.range(0, stack.size())
                    .filter(depth -> test.test(stack.get(depth)))
                    .limit(1)
                    .boxed())
        .findFirst()
        .or(() -> entryIntoTheJdk(stack))
        .map(depth -> new CallPath(stack, depth));
  }

  public StackTraceElement frame() {
    return stack.get(depth);
  }

  /** The frames of the user and their libraries that lead here, innermost first. */
  public List<StackTraceElement> callers() {
    return stack.stream().skip(depth + 1L).filter(Frames::isMeasured).toList();
  }

  /** The names of those and of the frame, outermost first, and each once. */
  public List<String> names() {
    List<StackTraceElement> frames = new ArrayList<>(callers());
    Collections.reverse(frames);
    frames.removeIf(frame()::equals);
    frames.add(frame());
    return frames.stream().distinct().map(Frames::name).toList();
  }

  /** The nearest line of the user's own. Theirs is the code in a class folder or a fresh jar. */
  public Optional<StackTraceElement> usersLine() {
    return stack.stream().skip(depth).filter(CallPath::isOwn).findFirst();
  }

  /** What the frame called, such as {@code String.substring}, if that is the JDK's. */
  public Optional<String> jdkCall() {
    for (int i = depth - 1; i >= 0 && !Frames.isMeasured(stack.get(i)); i--) {
      StackTraceElement callee = stack.get(i);
      if (Frames.isJdk(callee)) {
        boolean plus = callee.getClassName().startsWith("java.lang.StringConcatHelper");
        return Optional.of(plus ? "String concatenation (+)" : Frames.method(callee));
      }
      String nativeCall = NATIVE_CALLS.get(Frames.method(callee));
      if (nativeCall != null) {
        return Optional.of(nativeCall);
      } else if (Frames.method(callee).startsWith("Hooks.")) {
        break;
      }
    }
    return Optional.empty();
  }

  private static Optional<Integer> entryIntoTheJdk(List<StackTraceElement> stack) {
    return IntStream.range(0, stack.size())
        .dropWhile(depth -> !Frames.isJdk(stack.get(depth)))
        .takeWhile(depth -> Frames.isJdk(stack.get(depth)))
        .boxed()
        .reduce((inner, outer) -> outer);
  }

  private static boolean isOwn(StackTraceElement frame) {
    return Frames.isMeasured(frame)
        && OWN_CLASSES.computeIfAbsent(frame.getClassName(), CallPath::isBuiltHere);
  }

  private static boolean isBuiltHere(String className) {
    URL file = ClassLoader.getSystemResource(className.replace('.', '/') + ".class");
    return file != null
        && (file.getProtocol().equals("file") || file.getPath().matches(".*/target/[^/]+!/.*"));
  }
}
