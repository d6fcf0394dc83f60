package io.github.benchsuite.internal.change;

import java.util.Set;
import java.util.regex.Pattern;

/**
 * Knows the parts of the JDK that are self-contained: they reach the classpath only through the
 * objects that they are given. Any other call may load a class or a resource by its name, use
 * reflection, or start a process.
 */
final class JdkCalls {
  private static final Pattern SELF_CONTAINED_PACKAGES =
      Pattern.compile(
          "java/(io|lang|lang/ref|lang/runtime|math|nio|nio/charset|text|time|time/\\w+|util"
              + "|util/(concurrent|concurrent/\\w+|function|random|regex|stream))/[^/]+");

  /** The classes in those packages of which only {@link #HARMLESS_METHODS} are self-contained. */
  private static final Pattern EXCEPTIONS =
      Pattern.compile(
          "java/lang/(Class|ClassLoader|Module\\w*|Package|Process\\w*|Runtime|System|StackWalker)(\\$.*)?"
              + "|java/io/(File\\w*|RandomAccessFile|Object\\w*(Stream\\w*|Input|Output))"
              + "|java/util/(ServiceLoader|\\w*ResourceBundle)(\\$.*)?");

  private static final Set<String> HARMLESS_METHODS =
      Set.of(
          "arraycopy",
          "availableProcessors",
          "cast",
          "currentTimeMillis",
          "desiredAssertionStatus",
          "getComponentType",
          "getName",
          "getProperty",
          "getRuntime",
          "getSimpleName",
          "getenv",
          "identityHashCode",
          "isArray",
          "isAssignableFrom",
          "isInstance",
          "lineSeparator",
          "nanoTime");

  /** The bootstrap methods of these call only the handles that they are given. */
  private static final Set<String> BOOTSTRAP_CLASSES =
      Set.of("java/lang/invoke/LambdaMetafactory", "java/lang/invoke/StringConcatFactory");

  /** The services that the self-contained parts load by themselves, such as charsets. */
  static final Pattern SERVICE_FILES =
      Pattern.compile("META-INF/services/java\\.(lang|nio\\.charset|text|time|util)\\..*");

  private JdkCalls() {}

  static boolean isSelfContained(String owner, String method) {
    return owner.startsWith("[")
        || BOOTSTRAP_CLASSES.contains(owner)
        || (SELF_CONTAINED_PACKAGES.matcher(owner).matches()
            && (!EXCEPTIONS.matcher(owner).matches() || HARMLESS_METHODS.contains(method)));
  }
}
