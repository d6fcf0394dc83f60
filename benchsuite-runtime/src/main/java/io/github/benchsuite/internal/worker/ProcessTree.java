package io.github.benchsuite.internal.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Kills whatever a fork started. A process whose parent died is nobody's descendant any more, so on
 * Linux it is recognized by a variable that it inherited from the fork.
 */
public final class ProcessTree {
  /** The environment variable that marks a fork and all that it starts. */
  public static final String MARKER = "BENCHSUITE_FORK";

  private ProcessTree() {}

  /** Kills the descendants of a fork, and the orphans that carry its mark, but not the fork. */
  public static void killChildren(ProcessHandle fork, String mark) {
    if (fork.isAlive()) {
      fork.descendants().forEach(ProcessHandle::destroyForcibly);
    }
    if (Files.isDirectory(Path.of("/proc/self"))) {
      ProcessHandle.allProcesses()
          .filter(process -> !process.equals(fork) && carries(process, MARKER + "=" + mark))
          .forEach(ProcessHandle::destroyForcibly);
    }
  }

  private static boolean carries(ProcessHandle process, String variable) {
    try {
      byte[] environment = Files.readAllBytes(Path.of("/proc/" + process.pid() + "/environ"));
      return new String(environment, UTF_8).contains(variable);
    } catch (IOException goneOrNotOurs) {
      return false;
    }
  }
}
