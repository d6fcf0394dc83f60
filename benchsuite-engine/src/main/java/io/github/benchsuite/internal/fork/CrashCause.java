package io.github.benchsuite.internal.fork;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Explains a fork that ended without saying why, from its exit code and its last output. */
final class CrashCause {
  private static final Pattern FATAL_ERROR =
      Pattern.compile(
          "A fatal error has been detected.*\\R#\\R#\\s+(.+?)(?: at pc=.*|, pid=.*)?\\R");
  private static final Pattern PROBLEMATIC_FRAME =
      Pattern.compile("# Problematic frame:\\R#\\s+\\S+\\s+(.+)");
  private static final int KILLED_BY_SIGKILL = 128 + 9;
  private static final int EVIDENCE_LENGTH = 300;

  private CrashCause() {}

  /** For a JVM that never reached the controller. */
  static String ofFailedStart(int exitCode, String output) {
    boolean tooOld =
        output.contains("UnsupportedClassVersionError")
            || output.contains("Could not find or load main class @")
            || output.contains("Unrecognized VM option 'ErrorFileToStderr'");
    return "could not start its JVM"
        + (tooOld
            ? ", which is older than JDK 17. Choose a newer one with jvm or jdkToolchain"
            : " (exit code " + exitCode + ")" + lastWords(output) + ". Check jvm and jvmArgs");
  }

  /** For a JVM that vanished in the middle of a command. */
  static String ofSuddenEnd(int exitCode, String output, boolean quotable) {
    Matcher fatal = FATAL_ERROR.matcher(output);
    if (fatal.find()) {
      Matcher frame = PROBLEMATIC_FRAME.matcher(output);
      return "crashed the JVM with "
          + fatal.group(1)
          + (frame.find() ? ", in " + frame.group(1) : "");
    }
    if (exitCode == KILLED_BY_SIGKILL) {
      return "was killed (exit code 137), as the system does when memory runs out."
          + " If so, set a smaller -Xmx in jvmArgs";
    }
    return "ended the JVM with exit code "
        + exitCode
        + " before it was done"
        + (quotable ? lastWords(output) : "");
  }

  private static String lastWords(String output) {
    String text = output.strip();
    String end = text.substring(Math.max(0, text.length() - EVIDENCE_LENGTH));
    return end.isEmpty() ? "" : ", after printing \"" + end.replaceAll("\\s+", " ") + "\"";
  }
}
